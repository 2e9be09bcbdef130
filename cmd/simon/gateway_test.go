package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestTheGatewayComesBack(t *testing.T) {
	const heartbeat = 42 * time.Second
	for name, c := range map[string]struct {
		disruption simulator.Disruption
		greetings  []simulator.Greeting
		hidden     time.Duration // until there is a sign
		resumes    bool
	}{
		"dropped socket":      {disruption: simulator.DropSocket, resumes: true},
		"op 7":                {disruption: simulator.AskToReconnect, resumes: true},
		"op 9, false":         {disruption: simulator.InvalidateSession},
		"op 9, true":          {disruption: simulator.InvalidateSocket, resumes: true},
		"1001":                {disruption: 1001, resumes: true},
		"4000":                {disruption: 4000, resumes: true},
		"4007":                {disruption: 4007},
		"4009":                {disruption: 4009},
		"op 7 to a resume":    {greetings: []simulator.Greeting{simulator.ReconnectAtLogin}, resumes: true},
		"op 7 to all resumes": {greetings: []simulator.Greeting{simulator.ReconnectAtLogin, simulator.ReconnectAtLogin, simulator.ReconnectAtLogin}},
		"op 7 before Hello":   {greetings: []simulator.Greeting{simulator.ReconnectBeforeHello}, resumes: true},
		"op 11 before READY":  {disruption: 4009, greetings: []simulator.Greeting{simulator.AckBeforeReady}},
		"silent upgrade":      {greetings: []simulator.Greeting{simulator.SayNothing}, resumes: true},
		"no acks":             {disruption: simulator.StopAcks, hidden: heartbeat, resumes: true},
		"silence":             {disruption: simulator.GoSilent, hidden: heartbeat, resumes: true},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").at(3)
				p.press(p.Solution()[0])
				w.sim.Disrupt(c.disruption, c.greetings...)
				w.within(c.hidden+15*time.Second, "online again", w.sim.Online)
				time.Sleep(5 * time.Second)
				// A new session may have lost presses, so there the level plays again.
				p.clear(4)
				if (w.sim.Stats().Identifies == 1) != c.resumes || (p.showings(3) == 1) != c.resumes {
					w.Errorf("level 3 played %d times; %+v", p.showings(3), w.sim.Stats())
				}
			})
		})
	}
}

func TestAHealthyGatewayStaysConnected(t *testing.T) {
	play(t, func(w *world) {
		w.sim.Disrupt(simulator.AskForHeartbeat)
		time.Sleep(time.Hour)
		if stats := w.sim.Stats(); stats.Identifies+stats.Resumes != 1 {
			w.Errorf("%+v", stats)
		}
		contains(w, w.output.String(), "!WARN", "!ERROR")
	})
}

func TestASlowReadyIsWaitedFor(t *testing.T) {
	for _, delay := range []time.Duration{20 * time.Second, time.Hour} {
		t.Run(delay.String(), func(t *testing.T) {
			simulate(t, simulator.Options{}, func(w *world) {
				w.sim.DelayReady(delay)
				w.launch()
				time.Sleep(delay)
				w.within(5*time.Second, "online", w.sim.Online)
				w.player("Ada").at(2)
				if stats := w.sim.Stats(); stats.Identifies != 1 {
					w.Errorf("%+v", stats)
				}
				contains(w, w.output.String(), "slow to take the bot's login")
			})
		})
	}
}

// failGatewayInfo has /gateway/bot fail that many times.
func (w *world) failGatewayInfo(times int, fault simulator.Fault) {
	w.sim.SetAPIFaults(func(_, route string) simulator.Fault {
		if route != "/gateway/bot" || times == 0 {
			return simulator.Fault{}
		}
		times--
		return fault
	})
}

func TestARunningBotOutlastsAnyRefusalButThatOfItsToken(t *testing.T) {
	for _, status := range []int{400, 403, 404, 502} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			play(t, func(w *world) {
				w.failGatewayInfo(3, simulator.Fault{Status: status, HTML: true})
				w.sim.Disrupt(simulator.InvalidateSession)
				w.within(20*time.Second, "online again", w.sim.Online)
				time.Sleep(time.Second)
				w.player("Ada").at(2)
				contains(w, w.output.String(), label("HTTP", status))
			})
		})
	}
}

func TestATokenThatIsResetEndsARunningBot(t *testing.T) {
	play(t, func(w *world) {
		w.failGatewayInfo(1, simulator.Fault{Status: 401})
		w.sim.Disrupt(simulator.InvalidateSession)
		if w.wait() == 0 {
			w.Error("exit status 0")
		}
		contains(w, w.output.String(), "token was refused")
	})
}

func TestTheBotWaitsForAnAPIThatIsDownAtStartUp(t *testing.T) {
	for name, fault := range map[string]simulator.Fault{"503": {Status: 503, HTML: true}, "no response": {Drop: true}} {
		t.Run(name, func(t *testing.T) {
			simulate(t, simulator.Options{}, func(w *world) {
				w.sim.SetAPIFaults(func(string, string) simulator.Fault { return fault })
				w.launch()
				time.Sleep(10 * time.Minute)
				contains(w, w.output.String(), "cannot reach Discord's API", "!connected to Discord")
				w.sim.SetAPIFaults(nil)
				w.within(15*time.Second, "online", w.sim.Online)
				w.player("Ada").at(2)
			})
		})
	}
}

func TestAPressDuringAShortDropIsAnswered(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2)
		time.Sleep(time.Minute)
		w.sim.Disrupt(simulator.DropSocket)
		p.press(p.Solution()[0])
		p.sees("Your turn 1/2")
	})
}

func TestFinalCloseCodesEndTheProcess(t *testing.T) {
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			play(t, func(w *world) {
				w.sim.Disrupt(simulator.Disruption(code))
				if status := w.wait(); status == 0 || w.sim.Stats().Identifies != 1 {
					w.Errorf("exit status %d; %+v", status, w.sim.Stats())
				}
				contains(w, w.output.String(), label("close code", code))
			})
		})
	}
}

func TestShards(t *testing.T) {
	simulate(t, simulator.Options{Shards: 3}, func(w *world) {
		w.start()
		for shard, p := range w.crowd(3) {
			p.User.Server = fmt.Sprint((3000 + shard) << 22)
			p.at(2)
		}
		if stats := w.sim.Stats(); stats.Identifies != 3 {
			w.Errorf("%+v", stats)
		}
	})
}

func TestACrashLoopNeverUsesUpTheIdentifies(t *testing.T) {
	simulate(t, simulator.Options{IdentifiesUsed: 890}, func(w *world) {
		for range 130 {
			w.launch()
			time.Sleep(6 * time.Second)
			w.stop()
		}
		if used := w.sim.Stats().Identifies; used < 10 || used > 15 {
			w.Errorf("%d identifies", used)
		}
		w.launch()
		time.Sleep(20 * time.Minute)
		w.player("Ada").at(1)
		contains(w, w.output.String(), "restarting in a loop")
	})
}

func TestAVeryLongEventIsAnsweredOnce(t *testing.T) {
	play(t, func(w *world) {
		contains(w, w.player("Ada").ask("simon", simulator.Text("mode", strings.Repeat("x", 100_000))), "Level 1")
		w.sim.Disrupt(simulator.DropSocket)
		time.Sleep(time.Minute)
		if stats := w.sim.Stats(); stats.Requests != 3 || stats.Resumes != 1 { // the answer, a colour and the open pads
			w.Errorf("%+v", stats)
		}
	})
}
