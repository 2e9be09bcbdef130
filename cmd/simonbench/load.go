package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"simon/internal/rig"
	"simon/internal/simulator"
)

// A game is on beat if it is this close to one that was played alone.
const (
	stepTolerance = 200 * time.Millisecond
	waitTolerance = 500 * time.Millisecond
)

var errRefused = errors.New("the bot refused the game")

type loadBench struct {
	Players []int         `default:"1000,3000" help:"How many play at once; one run for each number."`
	Levels  int           `default:"4" help:"Levels that each clears."`
	Ramp    time.Duration `default:"5s" help:"The time over which they start."`
	Pin     bool          `default:"true" negatable:"" help:"On Linux, give the bot one core and the simulator the others (the default); with --no-pin they share all."`
}

// game is what became of one player.
type game struct {
	*simulator.Player
	err error
}

func (l loadBench) Run(b *bench) error {
	var alone game
	err := b.withBot(simulator.Typical, func(r *rig.Rig, _ *rig.Process) error {
		alone = l.play(b.ctx, r, 1)[0]
		return alone.err
	})
	for _, players := range l.Players {
		if err != nil {
			break
		}
		b.begin(fmt.Sprint(players))
		warmHeap(players * l.requestsEach() * heapForRequest)
		err = b.withBot(simulator.Typical, func(r *rig.Rig, bot *rig.Process) error {
			idle := idleMemory(bot)
			r.Batched.Store(true)
			before := ownCPU()
			games := l.play(b.ctx, r, players)
			simulating := ownCPU() - before
			_, peak := bot.Memory()
			stats := r.Stats()
			bot.Kill()
			b.reportGames(games, alone)
			b.report("Unanswered; 429s", "%d; %d", len(stats.Unanswered), stats.RateLimited)
			b.report("Memory idle, peak", "%.0f, %.0f MB", idle, peak)
			b.report("CPU in all; a request", "%.2f s; %d µs", bot.CPU().Seconds(), bot.CPU().Microseconds()/int64(max(1, stats.Requests)))
			if b.cores.pinned() {
				b.report("Simulator's CPU, on other cores", "%.2f s", simulating.Seconds())
			}
			b.report("Connections", "%d", r.Connections.Load())
			return b.ctx.Err()
		})
	}
	return err
}

// requestsEach allows a request for each press, and two for each colour.
func (l loadBench) requestsEach() int { return 3 * l.Levels * (l.Levels + 1) / 2 }

func (l loadBench) play(ctx context.Context, r *rig.Rig, players int) []game {
	ctx, cancel := context.WithTimeout(ctx, l.Ramp+time.Duration(l.Levels*l.Levels+60)*time.Second)
	defer cancel()
	games := make([]game, players)
	var playing sync.WaitGroup
	for n := range games {
		g := &games[n]
		g.Player = newPlayer(r, n)
		playing.Go(func() {
			time.Sleep(l.Ramp * time.Duration(n) / time.Duration(players))
			g.err = g.Start("simon")
			if g.err == nil && g.Board.Private {
				g.err = errRefused
			} else if g.err == nil {
				g.err = g.Clear(ctx, l.Levels)
			}
		})
	}
	playing.Wait()
	return games
}

func (b *bench) reportGames(games []game, alone game) {
	var onBeat, refused, failed, skipped int
	var answers, steps []time.Duration
	for _, g := range games {
		switch {
		case errors.Is(g.err, errRefused):
			refused++
		case g.err != nil:
			failed++
		case g.keepsBeatWith(alone):
			onBeat++
		}
		answers = append(answers, g.Answers...)
		for _, s := range g.Showings {
			steps = append(steps, s.Steps()...)
			if !s.Opened.IsZero() && len(s.Flashes) != s.Level {
				skipped++
			}
		}
	}
	b.report("On beat", "%.1f%%", 100*float64(onBeat)/float64(len(games)))
	b.report("Refused; unfinished", "%d; %d", refused, failed)
	b.report("Levels short of a colour", "%d", skipped)
	b.reportSteps(steps)
	b.report("Answer p50, p99, most", "%.1f, %.1f, %.0f ms", percentile(answers, 50), percentile(answers, 99), percentile(answers, 100))
}

func (b *bench) reportSteps(steps []time.Duration) {
	b.report("Step least, p50, most", "%.0f, %.0f, %.0f ms", percentile(steps, 0), percentile(steps, 50), percentile(steps, 100))
}

func (g game) keepsBeatWith(alone game) bool {
	if len(g.Showings) != len(alone.Showings) {
		return false
	}
	for i, want := range alone.Showings {
		got := g.Showings[i]
		steps, wantSteps := got.Steps(), want.Steps()
		if len(steps) != len(wantSteps) || got.Opened.Sub(got.Asked)-want.Opened.Sub(want.Asked) > waitTolerance {
			return false
		}
		for j, step := range steps {
			if (step - wantSteps[j]).Abs() > stepTolerance {
				return false
			}
		}
	}
	return true
}
