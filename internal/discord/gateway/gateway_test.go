package gateway

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"simon/internal/discord"
	"simon/internal/discord/discordtest"
	"simon/internal/simulator"
)

var someone = simulator.NewUser(1, "Ada")

// stage has a gateway that has yet to run.
type stage struct {
	*discordtest.Stage
	gateway *Gateway
}

func onStage(t *testing.T, options simulator.Options, test func(*stage)) {
	t.Helper()
	discordtest.Run(t, options, func(s *discordtest.Stage) { test(&stage{s, New(s.Client)}) })
}

// connect runs the gateway until the test ends, and waits for its shards.
func (s *stage) connect() {
	s.Helper()
	s.runGateway()
	s.awaitUp(time.Minute)
}

func (s *stage) runGateway() {
	s.KeepRunning(func() error { return s.gateway.Run(s.Context(), s) })
}

func (s *stage) awaitUp(limit time.Duration) {
	s.Helper()
	for deadline := time.Now().Add(limit); s.gateway.Check() != nil; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("not up within %v:\n%s", limit, s.Logged())
		}
	}
}

func TestAStartAsksForTheAddressOnceAndCallsAWaitAWait(t *testing.T) {
	onStage(t, simulator.Options{Shards: 3, GatewayLimit: simulator.Limit{Requests: 1, Window: 30 * time.Second}}, func(s *stage) {
		if _, err := s.gateway.askForInfo(s.Context(), nil); err != nil { // as the run before did
			s.Fatal(err)
		}
		s.connect()
		log := s.Logged()
		if s.Sim.Stats().RateLimited != 1 || !strings.Contains(log, "waiting for Discord's rate limit") || strings.Contains(log, "WARN") {
			s.Errorf("%d were rate limited; log:\n%s", s.Sim.Stats().RateLimited, log)
		}
	})
}

func TestEveryPressBeforeTheCallIsDeliveredOnASlowNetwork(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Latency{Least: 700 * time.Millisecond, Most: 800 * time.Millisecond}}, func(s *stage) {
		s.connect()
		since := time.Now()
		var made atomic.Int64
		var callers sync.WaitGroup
		for range 1000 { // for over a minute, so that the limit on payloads applies
			time.Sleep(70 * time.Millisecond)
			s.Sim.Run(someone, "best")
			before := made.Add(1)
			callers.Go(func() {
				called := time.Now()
				whole := s.gateway.DeliveredAllSince(0, since)
				if got := len(s.Received()); !whole || got < int(before) || time.Since(called) > 2600*time.Millisecond {
					s.Errorf("%v after %v, with %d of %d delivered", whole, time.Since(called), got, before)
				}
			})
		}
		callers.Wait()
		if beats := s.Sim.Heartbeats(); beats > 72 {
			s.Errorf("%d heartbeats in 70 s", beats)
		}
	})
}

func TestDeliveryIsNotVouchedForAcrossABreak(t *testing.T) {
	for name, disruption := range map[string]simulator.Disruption{"silence": simulator.GoSilent, "no acks": simulator.StopAcks, "drop": simulator.DropSocket} {
		t.Run(name, func(t *testing.T) {
			onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
				s.connect()
				since := time.Now()
				s.Sim.Disrupt(disruption)
				if s.gateway.DeliveredAllSince(0, since) || time.Since(since) > 9*time.Second {
					s.Errorf("vouched for, or refused only after %v", time.Since(since))
				}
				time.Sleep(time.Second)
				s.awaitUp(time.Second)
				if s.gateway.DeliveredAllSince(0, since) || !s.gateway.DeliveredAllSince(0, time.Now()) {
					s.Error("the new connection must vouch for its own time only")
				}
			})
		})
	}
}

func TestADemandForAHeartbeatIsMetAtOnce(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.connect()
		s.Sim.Disrupt(simulator.StopAcks) // so that each comes while the last is unacknowledged
		for range 3 {
			before := s.Sim.Heartbeats()
			s.Sim.Disrupt(simulator.AskForHeartbeat)
			time.Sleep(time.Millisecond)
			if sent := s.Sim.Heartbeats() - before; sent != 1 {
				s.Errorf("%d heartbeats", sent)
			}
		}
	})
}

func TestAFloodOfDemandsStaysWithinTheLimitOnPayloads(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.connect()
		for range 600 {
			s.Sim.Disrupt(simulator.AskForHeartbeat)
			time.Sleep(200 * time.Millisecond)
		}
		if stats := s.Sim.Stats(); stats.Identifies+stats.Resumes != 1 {
			s.Errorf("%+v", stats)
		}
	})
}

func TestASessionOutlastsABreakInTheNetwork(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
		s.connect()
		s.SetOffline(true)
		time.Sleep(time.Minute)
		s.Sim.Run(someone, "best")
		s.SetOffline(false)
		s.awaitUp(15 * time.Second)
		if stats := s.Sim.Stats(); stats.Identifies != 1 || len(s.Received()) != 1 {
			s.Errorf("%d interactions; %+v", len(s.Received()), stats)
		}
	})
}

func TestAResumeAddressThatIsDownIsGivenUp(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
		s.connect()
		s.Intercept("/resume/", http.NotFound)
		s.Sim.Disrupt(simulator.DropSocket)
		time.Sleep(10 * time.Second)
		if err := s.gateway.Check(); err != nil || s.Sim.Stats().Identifies != 2 || !strings.Contains(s.Logged(), "HTTP 404") {
			s.Errorf("%v; %+v\n%s", err, s.Sim.Stats(), s.Logged())
		}
	})
}

func TestSilenceWhileWaitingForReadyIsNoticed(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.Sim.DelayReady(time.Hour)
		s.runGateway()
		time.Sleep(time.Second)
		s.Sim.Disrupt(simulator.GoSilent)
		s.Sim.DelayReady(0)
		s.awaitUp(15 * time.Second)
		if !strings.Contains(s.Logged(), "no reply in 8s") {
			s.Errorf("the cause is not in:\n%s", s.Logged())
		}
	})
}

func TestStoppingIsPromptAtEveryStepOfALogin(t *testing.T) {
	for name, stall := range map[string]func(*stage){
		"upgrade": func(s *stage) {
			s.Intercept("/socket/", func(http.ResponseWriter, *http.Request) { time.Sleep(30 * time.Second) })
		},
		"Hello": func(s *stage) { s.Sim.Disrupt(simulator.DropSocket, simulator.SayNothing) },
		"READY": func(s *stage) { s.Sim.DelayReady(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			onStage(t, simulator.Options{}, func(s *stage) {
				stall(s)
				ctx, cancel := context.WithCancel(s.Context())
				time.AfterFunc(time.Second, cancel)
				began := time.Now()
				if err := s.gateway.Run(ctx, s); !errors.Is(err, context.Canceled) || time.Since(began) > 1500*time.Millisecond {
					s.Errorf("%v after %v", err, time.Since(began))
				}
			})
		})
	}
}

func TestAProxysBareRefusalIsAnError(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		config := s.Client.Config
		config.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: "127.0.0.1:3128"})
		config.Dial = func(context.Context, string, string) (net.Conn, error) {
			ours, proxy := net.Pipe()
			go func() {
				_, _ = http.ReadRequest(bufio.NewReader(proxy))
				_, _ = io.WriteString(proxy, "HTTP/1.1 407\r\n\r\n")
			}()
			return ours, nil
		}
		_, err := connect(s.Context(), discord.NewClient(config), "wss://127.0.0.1", opIdentify, nil)
		if err == nil || !strings.Contains(err.Error(), "proxy refused") {
			s.Errorf("got %v", err)
		}
	})
}

// FuzzGateway sends lines as payloads after READY. Whatever they are, the shard
// either reconnects or goes on to deliver the next interaction, undamaged.
func FuzzGateway(f *testing.F) {
	const (
		hello = `{"op":10,"d":{"heartbeat_interval":41250}}`
		ready = `{"op":0,"t":"READY","s":1,"d":{"session_id":"a","application":{"id":"1"}}}`
		press = `{"op":0,"t":"INTERACTION_CREATE","s":9,"d":{"type":3,"id":"1","token":"last","user":{"id":"5"},"data":{"custom_id":"x"}}}`
	)
	for _, seed := range []string{
		hello + "\n" + ready, `{"op":11}` + "\n" + `{"op":1,"d":null}`, `{"op":9,"d":true}`, `{"op":7}`, "\nnull\n[]\n{\"op\":\"0\"}\n{",
		`{"op":0,"t":"READY","d":null}`, `{"op":0,"t":"RESUMED","s":-1}`, `{"op":0,"t":"INTERACTION_CREATE","d":{"member":{}}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, lines []byte) {
		onStage(t, simulator.Options{}, func(s *stage) {
			var connections atomic.Int64
			s.Intercept("/socket/", func(w http.ResponseWriter, r *http.Request) {
				if connections.Add(1) > 1 {
					return
				}
				ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
				if err != nil {
					return
				}
				go func() {
					for payload := range bytes.SplitSeq([]byte(hello+"\n"+ready+"\n"+string(lines)+"\n"+press), []byte("\n")) {
						_ = ws.WriteMessage(websocket.TextMessage, payload)
					}
				}()
				for err == nil {
					_, _, err = ws.ReadMessage()
				}
			})
			s.runGateway()
			synctest.Wait()
			got := s.Received()
			delivered := len(got) > 0 && got[len(got)-1].Token == "last" && got[len(got)-1].Data.CustomID == "x"
			if up := s.gateway.Up(0); up != delivered {
				s.Errorf("up: %v; delivered: %v", up, delivered)
			}
		})
	})
}
