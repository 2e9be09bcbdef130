package discord

import (
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"simon/internal/metrics"
	"simon/internal/simulator"
)

// stage is a Client and a simulated Discord, over TLS and HTTP/2 on a fake clock.
// It is also the gateway's Handler, and the client's log.
type stage struct {
	*testing.T
	sim     *simulator.Simulator
	network *simulator.Network
	client  *Client
	gateway *Gateway

	mu      sync.Mutex
	front   http.Handler // the simulator, unless a test has put something before it
	sockets []*cuttable
	offline bool
	handled []*Interaction
	log     strings.Builder
}

func onStage(t *testing.T, options simulator.Options, test func(*stage)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC))) // IDs can't tell of times before 2015
		s := &stage{T: t, sim: simulator.New(options), network: simulator.NewNetwork()}
		s.front = s.sim
		server := &httptest.Server{Listener: s.network, EnableHTTP2: true, Config: &http.Server{
			Handler: s, ErrorLog: slog.NewLogLogger(slog.DiscardHandler, 0),
		}}
		server.StartTLS()
		origin, _ := url.Parse(server.URL)
		roots := x509.NewCertPool()
		roots.AddCert(server.Certificate())
		s.client = NewClient(Config{
			Token: simulator.Token, Origin: origin, Dial: s.dial, Roots: roots, Seed: options.Seed,
			Log: slog.New(slog.NewTextHandler(s, nil)), Metrics: metrics.New(),
		})
		s.gateway = NewGateway(s.client)
		t.Cleanup(func() {
			s.client.Close()
			_ = server.Config.Close()
			time.Sleep(time.Minute) // for stalled requests to end
			if violations := s.sim.Stats().Violations; len(violations) > 0 || strings.Contains(s.logged(), simulator.Token) {
				t.Errorf("violations: %q; log:\n%s", violations, s.logged())
			}
		})
		test(s)
	})
}

// connect runs the gateway until the test ends, and waits for its first shard.
func (s *stage) connect() {
	s.Helper()
	s.runGateway()
	s.awaitUp(time.Minute)
}

func (s *stage) runGateway() {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := s.gateway.Run(s.Context(), s); !errors.Is(err, context.Canceled) {
			s.Errorf("the gateway ended: %v", err)
		}
	}()
	s.Cleanup(func() { <-ended })
}

func (s *stage) awaitUp(limit time.Duration) {
	s.Helper()
	for deadline := time.Now().Add(limit); s.gateway.Check() != nil; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("not up within %v:\n%s", limit, s.logged())
		}
	}
}

func (s *stage) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *stage) Handle(i *Interaction) { s.locked(func() { s.handled = append(s.handled, i) }) }

func (s *stage) Gap(int) {}

func (s *stage) received() (handled []*Interaction) {
	s.locked(func() { handled = s.handled })
	return handled
}

func (s *stage) Write(p []byte) (int, error) {
	s.locked(func() { s.log.Write(p) })
	return len(p), nil
}

func (s *stage) logged() (text string) {
	s.locked(func() { text = s.log.String() })
	return text
}

func (s *stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var front http.Handler
	s.locked(func() { front = s.front })
	front.ServeHTTP(w, r)
}

// intercept gives handle the requests whose path holds part, in the simulator's place.
func (s *stage) intercept(part string, handle http.HandlerFunc) {
	s.locked(func() {
		s.front = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, part) {
				handle(w, r)
			} else {
				s.sim.ServeHTTP(w, r)
			}
		})
	})
}

func (s *stage) dial(ctx context.Context, network, address string) (net.Conn, error) {
	var offline bool
	s.locked(func() { offline = s.offline })
	if offline {
		return nil, errors.New("network is unreachable")
	}
	conn, err := s.network.Dial(ctx, network, address)
	if err != nil {
		return nil, err
	}
	socket := &cuttable{Conn: conn}
	s.locked(func() { s.sockets = append(s.sockets, socket) })
	return socket, nil
}

// cuttable is a connection that loses all that is written to it, once cut.
type cuttable struct {
	net.Conn
	cut atomic.Bool
}

func (c *cuttable) Write(p []byte) (int, error) {
	if c.cut.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
