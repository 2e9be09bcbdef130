// Package discordtest puts a client before a simulated Discord, for the tests of internal/discord and its parts.
package discordtest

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

	"simon/internal/discord"
	"simon/internal/metrics"
	"simon/internal/simulator"
)

// Stage is a Client and a simulated Discord, over TLS and HTTP/2 on a fake clock.
// It is also the gateway's Handler, and the client's log.
type Stage struct {
	*testing.T
	Sim     *simulator.Simulator
	network *simulator.Network
	Client  *discord.Client

	mu      sync.Mutex
	front   http.Handler // the simulator, unless a test has put something before it
	sockets []*cuttable
	offline bool
	handled []*discord.Interaction
	log     strings.Builder
}

// Run runs test on a stage of its own. It fails on a malformed request, or a token in the log.
func Run(t *testing.T, options simulator.Options, test func(*Stage)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC))) // IDs can't tell of times before 2015
		s := &Stage{T: t, Sim: simulator.New(options), network: simulator.NewNetwork()}
		s.front = s.Sim
		server := &httptest.Server{Listener: s.network, EnableHTTP2: true, Config: &http.Server{
			Handler: s, ErrorLog: slog.NewLogLogger(slog.DiscardHandler, 0),
		}}
		server.StartTLS()
		origin, _ := url.Parse(server.URL)
		roots := x509.NewCertPool()
		roots.AddCert(server.Certificate())
		s.Client = discord.NewClient(discord.Config{
			Token: simulator.Token, Origin: origin, Dial: s.dial, Roots: roots, Seed: options.Seed,
			Log: slog.New(slog.NewTextHandler(s, nil)), Metrics: metrics.New(),
		})
		t.Cleanup(func() {
			s.Client.Close()
			_ = server.Config.Close()
			time.Sleep(time.Minute) // for stalled requests to end
			if violations := s.Sim.Stats().Violations; len(violations) > 0 || strings.Contains(s.Logged(), simulator.Token) {
				t.Errorf("violations: %q; log:\n%s", violations, s.Logged())
			}
		})
		test(s)
	})
}

// SetOffline closes every connection and refuses new ones, or allows them again.
func (s *Stage) SetOffline(offline bool) {
	s.locked(func() {
		s.offline = offline
		for _, socket := range s.sockets {
			if offline {
				_ = socket.Close()
			}
		}
	})
}

// CutFirstConnection makes it lose, in silence, all that is written to it.
func (s *Stage) CutFirstConnection() { s.locked(func() { s.sockets[0].cut.Store(true) }) }

func (s *Stage) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Handle keeps an interaction for Received.
func (s *Stage) Handle(i *discord.Interaction) { s.locked(func() { s.handled = append(s.handled, i) }) }

// Gap does nothing.
func (s *Stage) Gap(int) {}

// Received returns the interactions so far.
func (s *Stage) Received() (handled []*discord.Interaction) {
	s.locked(func() { handled = s.handled })
	return handled
}

func (s *Stage) Write(p []byte) (int, error) {
	s.locked(func() { s.log.Write(p) })
	return len(p), nil
}

// Logged returns the log so far.
func (s *Stage) Logged() (text string) {
	s.locked(func() { text = s.log.String() })
	return text
}

func (s *Stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var front http.Handler
	s.locked(func() { front = s.front })
	front.ServeHTTP(w, r)
}

// Intercept gives handle the requests whose path holds part, in the simulator's place.
func (s *Stage) Intercept(part string, handle http.HandlerFunc) {
	s.locked(func() {
		s.front = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, part) {
				handle(w, r)
			} else {
				s.Sim.ServeHTTP(w, r)
			}
		})
	})
}

func (s *Stage) dial(ctx context.Context, network, address string) (net.Conn, error) {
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

// KeepRunning runs a gateway beside the test, which fails if anything but its own end stops it.
func (s *Stage) KeepRunning(gateway func() error) {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := gateway(); !errors.Is(err, context.Canceled) {
			s.Errorf("the gateway ended: %v", err)
		}
	}()
	s.Cleanup(func() { <-ended })
}
