package discord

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

	"simon/internal/simulator"
)

var someone = simulator.NewUser(1, "Ada")

func TestEveryPressBeforeTheCallIsDeliveredOnASlowNetwork(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Latency{Least: 700 * time.Millisecond, Most: 800 * time.Millisecond}}, func(s *stage) {
		s.connect()
		since := time.Now()
		var made atomic.Int64
		var callers sync.WaitGroup
		for range 1000 { // for over a minute, so that the limit on payloads applies
			time.Sleep(70 * time.Millisecond)
			s.sim.Run(someone, "best")
			before := made.Add(1)
			callers.Go(func() {
				called := time.Now()
				whole := s.gateway.DeliveredAllSince(0, since)
				if got := len(s.received()); !whole || got < int(before) || time.Since(called) > 2600*time.Millisecond {
					s.Errorf("%v after %v, with %d of %d delivered", whole, time.Since(called), got, before)
				}
			})
		}
		callers.Wait()
		if beats := s.sim.Heartbeats(); beats > 72 {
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
				s.sim.Disrupt(disruption)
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
		s.sim.Disrupt(simulator.StopAcks) // so that each comes while the last is unacknowledged
		for range 3 {
			before := s.sim.Heartbeats()
			s.sim.Disrupt(simulator.AskForHeartbeat)
			time.Sleep(time.Millisecond)
			if sent := s.sim.Heartbeats() - before; sent != 1 {
				s.Errorf("%d heartbeats", sent)
			}
		}
	})
}

func TestAFloodOfDemandsStaysWithinTheLimitOnPayloads(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.connect()
		for range 600 {
			s.sim.Disrupt(simulator.AskForHeartbeat)
			time.Sleep(200 * time.Millisecond)
		}
		if stats := s.sim.Stats(); stats.Identifies+stats.Resumes != 1 {
			s.Errorf("%+v", stats)
		}
	})
}

func TestASessionOutlastsABreakInTheNetwork(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
		s.connect()
		s.locked(func() {
			s.offline = true
			for _, socket := range s.sockets {
				_ = socket.Close()
			}
		})
		time.Sleep(time.Minute)
		s.sim.Run(someone, "best")
		s.locked(func() { s.offline = false })
		s.awaitUp(15 * time.Second)
		if stats := s.sim.Stats(); stats.Identifies != 1 || len(s.received()) != 1 {
			s.Errorf("%d interactions; %+v", len(s.received()), stats)
		}
	})
}

func TestAResumeAddressThatIsDownIsGivenUp(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
		s.connect()
		s.intercept("/resume/", http.NotFound)
		s.sim.Disrupt(simulator.DropSocket)
		time.Sleep(10 * time.Second)
		if err := s.gateway.Check(); err != nil || s.sim.Stats().Identifies != 2 || !strings.Contains(s.logged(), "HTTP 404") {
			s.Errorf("%v; %+v\n%s", err, s.sim.Stats(), s.logged())
		}
	})
}

func TestSilenceWhileWaitingForReadyIsNoticed(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.sim.DelayReady(time.Hour)
		s.runGateway()
		time.Sleep(time.Second)
		s.sim.Disrupt(simulator.GoSilent)
		s.sim.DelayReady(0)
		s.awaitUp(15 * time.Second)
		if !strings.Contains(s.logged(), "no reply in 8s") {
			s.Errorf("the cause is not in:\n%s", s.logged())
		}
	})
}

func TestStoppingIsPromptAtEveryStepOfALogin(t *testing.T) {
	for name, stall := range map[string]func(*stage){
		"upgrade": func(s *stage) {
			s.intercept("/socket/", func(http.ResponseWriter, *http.Request) { time.Sleep(30 * time.Second) })
		},
		"Hello": func(s *stage) { s.sim.Disrupt(simulator.DropSocket, simulator.SayNothing) },
		"READY": func(s *stage) { s.sim.DelayReady(time.Hour) },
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
		s.client.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: "127.0.0.1:3128"})
		s.client.transport.dial = func(context.Context, string, string) (net.Conn, error) {
			ours, proxy := net.Pipe()
			go func() {
				_, _ = http.ReadRequest(bufio.NewReader(proxy))
				_, _ = io.WriteString(proxy, "HTTP/1.1 407\r\n\r\n")
			}()
			return ours, nil
		}
		if _, err := s.client.connect(s.Context(), "wss://127.0.0.1", opIdentify, nil); err == nil || !strings.Contains(err.Error(), "proxy refused") {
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
		press = `{"op":0,"t":"INTERACTION_CREATE","s":9,"d":{"type":3,"token":"last","user":{"id":"5"},"data":{"custom_id":"x"}}}`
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
			s.intercept("/socket/", func(w http.ResponseWriter, r *http.Request) {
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
			got := s.received()
			delivered := len(got) > 0 && got[len(got)-1].Token == "last" && got[len(got)-1].Data.CustomID == "x"
			if up := s.gateway.Up(0); up != delivered {
				s.Errorf("up: %v; delivered: %v", up, delivered)
			}
		})
	})
}
