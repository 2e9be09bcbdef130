package main

import (
	"context"
	"time"

	"simon/internal/rig"
	"simon/internal/simulator"
)

const think = 150 * time.Millisecond

type tempoBench struct {
	Level int           `default:"8" help:"The level to clear."`
	Speed string        `help:"A value for the speed option of /simon."`
	Write time.Duration `help:"How long an answer or an edit takes in all, such as 365ms (default: the network's 130 ms)."`
}

func (t tempoBench) Run(b *bench) error {
	b.begin(t.Speed)
	return b.withBot(simulator.Typical, func(r *rig.Rig, _ *rig.Process) error {
		writing := max(0, t.Write-simulator.Typical.Least-simulator.Typical.Most)
		r.SetWriteTime(simulator.Latency{Least: writing, Most: writing})
		var args []simulator.Arg
		if t.Speed != "" {
			args = append(args, simulator.Text("speed", t.Speed))
		}
		p := newPlayer(r, 0)
		if err := p.Start("simon", args...); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(b.ctx, time.Duration(t.Level*t.Level+60)*time.Second)
		defer cancel()
		if err := p.Clear(ctx, t.Level); err != nil {
			return err
		}
		b.report("Waiting", "%.1f s", p.Waiting(t.Level).Seconds())
		var steps []time.Duration
		for _, s := range p.Showings {
			steps = append(steps, s.Steps()...)
		}
		b.reportSteps(steps)
		b.report("Requests", "%d", r.Stats().Requests)
		b.report("429s", "%d", r.Stats().RateLimited)
		return nil
	})
}

func newPlayer(r *rig.Rig, n int) *simulator.Player {
	return &simulator.Player{Sim: r.Simulator, User: simulator.NewUser(n, "Player"), Think: think}
}
