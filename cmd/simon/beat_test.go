package main

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

const ms = time.Millisecond

// writesOf makes an answer or an edit take about total, of which 115 ms are the network's.
func writesOf(total time.Duration) simulator.Options {
	return simulator.Options{
		Latency:   simulator.Latency{Least: 50 * ms, Most: 65 * ms},
		WriteTime: simulator.Latency{Least: total - 125*ms, Most: total - 105*ms},
	}
}

func (p player) steps() (steps []time.Duration) {
	for _, s := range p.Showings {
		steps = append(steps, s.Steps()...)
	}
	return steps
}

func TestTheBeatHoldsOnASlowDiscord(t *testing.T) {
	for name, c := range map[string]struct {
		write         time.Duration
		speed         string
		leaky         bool
		step, waiting time.Duration
	}{
		"normal at 365 ms":        {365 * ms, "normal", false, 480 * ms, 25_500 * ms},
		"fast at 365 ms":          {365 * ms, "fast", false, 420 * ms, 21_500 * ms},
		"normal at 400 ms":        {400 * ms, "normal", false, 480 * ms, 26_000 * ms},
		"fast at 400 ms":          {400 * ms, "fast", false, 420 * ms, 22_500 * ms},
		"relaxed at 400 ms":       {400 * ms, "relaxed", false, 900 * ms, 45_000 * ms},
		"fast on a leaking limit": {365 * ms, "fast", true, 420 * ms, 21_500 * ms},
	} {
		t.Run(name, func(t *testing.T) {
			options := writesOf(c.write)
			options.LeakyBucket = c.leaky
			simulate(t, options, func(w *world) {
				w.start()
				p := w.player("Ada").start("simon", simulator.Text("speed", c.speed)).clear(8)
				if requests := w.sim.Stats().Requests; requests != 81 || p.Waiting(8) > c.waiting {
					w.Errorf("%d requests and %v of waiting to clear level 8", requests, p.Waiting(8))
				}
				if steps := p.clear(12).steps(); slices.Min(steps) < c.step-70*ms || slices.Max(steps) > c.step+70*ms {
					w.Errorf("steps of %v to %v", slices.Min(steps), slices.Max(steps))
				}
				contains(w, w.output.String(), "!slower than its beat")
				w.noLimitsHit()
			})
		})
	}
}

func TestNoFlashIsShortWhateverTheJitter(t *testing.T) {
	simulate(t, simulator.Options{WriteTime: simulator.Latency{Most: 500 * ms}}, func(w *world) {
		w.start()
		players := w.crowd(20)
		w.together(players, func(ctx context.Context, p player) error {
			if err := p.Start("simon", simulator.Text("speed", "fast")); err != nil {
				return err
			}
			return p.Clear(ctx, 8)
		})
		for _, p := range players {
			p.sawEveryColour()
		}
	})
}

func TestASuddenlyFasterDiscordCostsNoColour(t *testing.T) {
	simulate(t, writesOf(400*ms), func(w *world) {
		w.start()
		p := w.player("Ada").start("simon", simulator.Text("speed", "fast")).clear(5)
		time.Sleep(1500 * ms)
		w.sim.SetWriteTime(simulator.Latency{})
		p.clear(7).sawEveryColour()
	})
}

func TestOneLineSaysWhyTheBeatIsSlow(t *testing.T) {
	for cause, options := range map[string]simulator.Options{
		"limit on edits":  {EditWindow: 5 * time.Second},
		"Discord's limit": {EditWindow: 5 * time.Second, LeakyBucket: true},
		"latency":         writesOf(700 * ms),
	} {
		t.Run(cause, func(t *testing.T) {
			simulate(t, options, func(w *world) {
				w.start()
				w.player("Ada").start("simon").clear(7).sawEveryColour()
				contains(w, w.output.String(), cause)
				if lines := strings.Count(w.output.String(), "slower than its beat"); lines != 1 {
					w.Errorf("%d lines", lines)
				}
				w.noLimitsHit()
			})
		})
	}
}

func TestNoClockMovesTheBeat(t *testing.T) {
	for name, options := range map[string]simulator.Options{
		"Date lags by 0.5 s":  {DateOffset: -500 * ms},
		"Date lags by 0.9 s":  {DateOffset: -900 * ms},
		"Date is 30 s slow":   {DateOffset: -30 * time.Second},
		"Date is 1 h slow":    {DateOffset: -time.Hour},
		"Date is 1 h fast":    {DateOffset: time.Hour},
		"the host is 1 h off": {ClockOffset: time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, options, func(w *world) {
				w.start()
				p := w.player("Ada").start("simon").clear(8)
				if requests := w.sim.Stats().Requests; requests != 81 || p.Waiting(8) > 25_500*ms {
					w.Errorf("%d requests and %v of waiting to clear level 8", requests, p.Waiting(8))
				}
				if blamed := strings.Contains(w.output.String(), "clock is wrong"); blamed != (options.ClockOffset != 0) {
					w.Errorf("the host's clock was blamed: %v", blamed)
				}
			})
		})
	}
}

func TestADeadlineGoesByTheStampsWhateverDateSays(t *testing.T) {
	simulate(t, simulator.Options{ClockOffset: 24 * time.Hour, DateOffset: -30 * time.Second}, func(w *world) {
		w.start()
		host, guest := w.player("Ada").start("party"), w.player("Bob")
		guest.Follow(host.Board)
		guest.tap("Join")
		host.tap("Start")
		guest.watch()
		left := time.Unix(int64(simulator.NumberAfter(host.watch().Board.Now().Content, "<t:")), 0).Sub(w.sim.Now())
		if left < 5*time.Second || left > time.Minute {
			w.Fatalf("the deadline is in %v", left)
		}
		guest.press(guest.Solution()...)
		time.Sleep(left - 1500*ms)
		w.sim.SetLatency(simulator.Latency{Least: 1200 * ms, Most: 1400 * ms})
		host.press(host.Solution()...)
		time.Sleep(2 * time.Second)
		host.sees("Level 2")
	})
}

func TestOneLineSaysWhatWasMeasured(t *testing.T) {
	simulate(t, writesOf(300*ms), func(w *world) {
		w.start()
		w.failOnce(anEdit, "Watch 2/3", simulator.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Second, Scope: "shared"})
		p := w.player("Ada").start("simon").clear(8)
		contains(w, w.output.String(), "!measured")
		p.clear(13)
		lines := regexp.MustCompile(`measured Discord.*`).FindAllString(w.output.String(), -1)
		want := regexp.MustCompile(`write_median=(29|30)\dms write_slowest=3\d\dms edit_limit="5 in 2s" ` +
			`rate_limited=1 scopes=\[shared\] step=480ms step_wanted=480ms emojis=kept`)
		if len(lines) != 1 || !want.MatchString(lines[0]) {
			w.Errorf("%q", lines)
		}
	})
}
