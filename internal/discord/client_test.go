package discord_test

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/discord"
	"simon/internal/discord/discordtest"
	"simon/internal/discord/gateway"
	"simon/internal/simulator"
)

var someone = simulator.NewUser(1, "Ada")

// connect runs the gateway until the test ends.
func connect(s *discordtest.Stage) {
	shards := gateway.New(s.Client)
	s.KeepRunning(func() error { return shards.Run(s.Context(), s) })
	<-shards.App()
}

// arrival waits for the interaction that the simulator has just sent.
func arrival(s *discordtest.Stage) *discord.Interaction {
	for before := len(s.Received()); len(s.Received()) == before; {
		time.Sleep(time.Millisecond)
	}
	return s.Received()[len(s.Received())-1]
}

// command has someone send one.
func command(s *discordtest.Stage) (*simulator.Interaction, *discord.Interaction) {
	sent := s.Sim.Run(someone, "best")
	return sent, arrival(s)
}

func call(s *discordtest.Stage) error {
	_, err := s.Client.Session.GatewayBot(new(discord.Call).Within(s.Context()))
	return discord.Cause(err)
}

var hello = discord.Message{Content: "Hello"}

func TestAnAnswerGetsRoundAConnectionThatDiedInSilence(t *testing.T) {
	discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
		connect(s)
		s.CutFirstConnection() // the API's; the gateway's came second
		sent, in := command(s)
		s.Client.Reply(in, hello)
		if !sent.Answered() {
			s.Errorf("unanswered:\n%s", s.Logged())
		}
	})
}

func TestACallIsMadeOnceAndExplainsItsRefusal(t *testing.T) {
	for want, c := range map[string]struct {
		status int
		body   string
		wait   time.Duration
	}{
		"Invalid Form Body (0.options.1.name: Too long; 0.options.1.name: Not lower case; 2.type: Required; Too many)": {status: 400, body: `{
			"code":50035,"message":"Invalid Form Body","errors":{"_errors":[{"message":"Too many"}],"2":{"type":{"_errors":[{"message":"Required"}]}},
			"0":{"options":{"1":{"name":{"_errors":[{"code":"A","message":"Too long"},{"code":"B","message":"Not lower case"}]}}}}}}`},
		"code 50035: Odd":   {status: 400, body: `{"code":50035,"message":"Odd","errors":["a",{"_errors":1}]}`},
		"Slow down":         {status: 429, body: `{"message":"Slow down","retry_after":2.5}`, wait: 2500 * time.Millisecond},
		"Bad Gateway":       {status: 502, body: "<html>"},
		"No [token] for us": {status: 403, body: `{"message":"No ` + simulator.Token + ` for us"}`},
	} {
		discordtest.Run(t, simulator.Options{}, func(s *discordtest.Stage) {
			requests := 0
			s.Intercept("/api/v10/gateway/bot", func(w http.ResponseWriter, _ *http.Request) {
				requests++
				w.WriteHeader(c.status)
				_, _ = io.WriteString(w, c.body)
			})
			err, ok := errors.AsType[*discord.Error](call(s))
			if !ok || !strings.HasSuffix(err.Error(), want) || err.RetryAfter != c.wait || requests != 1 {
				s.Errorf("%#v after %d requests; want %q", err, requests, want)
			}
		})
	}
}

func TestCallsStopShortOfTheBanOnInvalidRequests(t *testing.T) {
	discordtest.Run(t, simulator.Options{}, func(s *discordtest.Stage) {
		s.Client.Session.Token = "Bot wrong"
		for range 2020 {
			_ = call(s)
		}
		if invalid := s.Sim.Stats().Invalid; invalid != 2000 {
			s.Errorf("%d invalid requests", invalid)
		}
	})
}

func TestBackoffReplaysFromTheSeedAndDiffersByKey(t *testing.T) {
	waits := func(seed uint64, key string) (all [8]time.Duration) {
		client := &discord.Client{Seed: seed}
		for i := range all {
			all[i] = client.Backoff(key, i+1, time.Second, 30*time.Second)
		}
		return all
	}
	got := waits(1, "a")
	if got != waits(1, "a") || got == waits(2, "a") || got == waits(1, "b") {
		t.Errorf("%v must depend on the seed and the key, and on nothing else", got)
	}
	for i, most := range []time.Duration{1, 2, 4, 8, 16, 30, 30, 30} {
		if got[i] < most*time.Second/2 || got[i] > most*time.Second {
			t.Errorf("%v after %d failures", got[i], i+1)
		}
	}
}

func TestPublishTellsWhoCanSee(t *testing.T) {
	for want, prepare := range map[discord.Audience]func(*simulator.Simulator){
		discord.Everyone: func(*simulator.Simulator) {},
		discord.OnlyUser: func(sim *simulator.Simulator) { sim.ForcePrivate(simulator.Everywhere) },
		discord.Unsent: func(sim *simulator.Simulator) {
			sim.SetFaults(func(simulator.Request) simulator.Fault { return simulator.Fault{Status: http.StatusForbidden} })
		},
	} {
		discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
			connect(s)
			prepare(s.Sim)
			_, in := command(s)
			if got := s.Client.Publish(in, hello); got != want {
				s.Errorf("audience %d, want %d", got, want)
			}
		})
	}
}

func TestAMessageNotifiesOnlyWhomItNames(t *testing.T) {
	discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
		connect(s)
		_, in := command(s)
		m := discord.Message{Content: "<@5> <@6> @everyone"}
		s.Client.Reply(in, m)
		m.Notify = []string{"6"}
		if err := s.Client.FollowUp(in.Contact(), m); err != nil || !slices.Equal(s.Sim.Stats().Notified, m.Notify) {
			s.Errorf("%v were notified; %v", s.Sim.Stats().Notified, err)
		}
	})
}

func TestAnInteractionTellsOfItsThreadAndItsServersChoiceOfLocale(t *testing.T) {
	discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
		connect(s)
		_, plain := command(s)
		s.Sim.SetCommunity(simulator.SharedServer, "en-US")
		user := someone
		user.Place = simulator.Thread
		s.Sim.Run(user, "best")
		other := arrival(s)
		if plain.InThread() || plain.ServerLocale() != "" || !other.InThread() || other.ServerLocale() != "en-US" {
			s.Errorf("%+v\n%+v", plain, other)
		}
	})
}

func TestOnlyAnotherCopyIsBlamedOnAnotherCopy(t *testing.T) {
	for name, c := range map[string]struct {
		first simulator.Fault
		rival bool
	}{
		"already answered": {simulator.Fault{Status: http.StatusBadRequest, Code: 40060}, true},
		"unknown at once":  {simulator.Fault{Status: http.StatusNotFound, Code: 10062}, true},
		"too late":         {simulator.Fault{Status: http.StatusNotFound, Code: 10062, Stall: 4 * time.Second}, false},
		"a lost response":  {simulator.Fault{Drop: true, TakesEffect: true}, false},
		"a slow request":   {simulator.Fault{Stall: 2 * time.Second}, false},
		"a slow response":  {simulator.Fault{Linger: 2 * time.Second}, false},
	} {
		t.Run(name, func(t *testing.T) {
			discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
				connect(s)
				s.Sim.SetFaults(func(simulator.Request) simulator.Fault {
					fault := c.first
					if fault.Status == 0 {
						c.first = simulator.Fault{}
					}
					return fault
				})
				_, in := command(s)
				s.Client.Reply(in, hello)
				if strings.Contains(s.Logged(), "another copy") != c.rival {
					s.Errorf("log:\n%s", s.Logged())
				}
			})
		})
	}
}

func TestARefusalsDateIsIgnored(t *testing.T) {
	discordtest.Run(t, simulator.Options{}, func(s *discordtest.Stage) {
		s.Sim.SetAPIFaults(func(string, string) simulator.Fault {
			return simulator.Fault{Status: http.StatusBadGateway, HTML: true, DateOffset: 365 * 24 * time.Hour}
		})
		if err := call(s); err == nil || !s.Client.Now().Equal(time.Now()) {
			s.Errorf("the date is %v after %v", s.Client.Now(), err)
		}
	})
}
