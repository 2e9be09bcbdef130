package discord

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

const day = 24 * time.Hour

// evidence makes up what a Discord whose clock is offset from the host's would send.
type evidence struct {
	*clock
	offset time.Duration
}

func (e evidence) respond(sent time.Time, there, back time.Duration, refused bool) {
	header := http.Header{"Date": {sent.Add(there + e.offset).UTC().Format(http.TimeFormat)}}
	e.noteResponse(header, Trip{sent, sent.Add(there + back)}, refused)
}

func (e evidence) interact(made time.Time, delay time.Duration) {
	const discordEpoch = 1420070400000
	id := strconv.FormatInt((made.Add(e.offset).UnixMilli()-discordEpoch)<<22, 10)
	e.noteInteraction(&Interaction{ID: id, Arrived: made.Add(delay)})
}

// ahead is how far the clock is from Discord's.
func (e evidence) ahead() time.Duration { return e.at(e.started).Sub(e.started.Add(e.offset)) }

func newEvidence(offset time.Duration) evidence {
	c := newClock(slog.New(slog.DiscardHandler))
	c.started = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	return evidence{c, offset}
}

func TestTheClockClosesInOnDiscordsAndNeverStrays(t *testing.T) {
	for seed, offset := range []time.Duration{0, time.Hour, -30 * day, 700 * time.Millisecond, -700 * time.Millisecond, -2 * time.Second} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d))) }
		latency := func() time.Duration { return 50*time.Millisecond + upTo(30*time.Millisecond) }
		e := newEvidence(offset)
		now := e.started
		for step := range 500 {
			now = now.Add(upTo(time.Second))
			e.respond(now, latency(), latency(), false)
			e.respond(now, upTo(8*time.Second), upTo(8*time.Second), false) // stalled
			e.interact(now, latency())
			e.interact(now, upTo(3*time.Minute)) // replayed
			wrong := e.ahead().Abs()
			if offset == 0 && wrong != 0 || wrong > 1100*time.Millisecond || step > 100 && wrong > 100*time.Millisecond {
				t.Fatalf("offset %v: wrong by %v at step %d", offset, wrong, step)
			}
		}
	}
}

func TestTheClockIsNotMisledForLong(t *testing.T) {
	e := newEvidence(time.Hour)
	e.respond(e.started, 0, 0, false)
	evidence{e.clock, 0}.respond(e.started, 0, 0, true)
	if e.ahead() != 0 {
		t.Errorf("a proxy's error page moved it by %v", e.ahead())
	}
	evidence{e.clock, day}.interact(e.started, 0)
	e.respond(e.started, 0, 0, false)
	if e.ahead() != 0 {
		t.Errorf("an ID from the future left it wrong by %v", e.ahead())
	}
}

func TestTheClientGoesByDiscordsClock(t *testing.T) {
	for offset, warnings := range map[time.Duration]int{0: 0, 2 * time.Second: 0, time.Hour: 1, -30 * day: 1} {
		onStage(t, simulator.Options{Latency: simulator.Typical, ClockOffset: offset}, func(s *stage) {
			select {
			case <-s.client.ClockKnown():
				s.Error("known before any response")
			default:
			}
			s.connect()
			<-s.client.ClockKnown()
			if wrong := s.client.Now().Sub(s.sim.Now()); wrong.Abs() > 1100*time.Millisecond {
				s.Errorf("offset %v: wrong by %v after the first responses", offset, wrong)
			}
			s.sim.Run(someone, "best")
			then, stamp := time.Now(), s.sim.Now()
			time.Sleep(2 * time.Second)
			s.client.Reply(s.received()[0], Message{Content: "Hello"})
			if wrong := s.client.TimeAt(then).Sub(stamp); wrong.Abs() > 100*time.Millisecond || offset == 0 && wrong != 0 {
				s.Errorf("offset %v: wrong by %v after an interaction", offset, wrong)
			}
			if strings.Count(s.logged(), "clock is wrong") != warnings {
				s.Errorf("offset %v: want %d warnings in:\n%s", offset, warnings, s.logged())
			}
		})
	}
}
