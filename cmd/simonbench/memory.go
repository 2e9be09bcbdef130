package main

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"simon/internal/rig"
	"simon/internal/simulator"
)

type memoryBench struct {
	Interactions int `default:"100000" help:"Interactions in each of three rounds."`
}

// idleMemory waits for the bot to finish starting.
func idleMemory(bot *rig.Process) float64 {
	time.Sleep(time.Second)
	megabytes, _ := bot.Memory()
	return megabytes
}

// Run has the same 1,000 people start games and ask for records, at the most that one person may.
func (m memoryBench) Run(b *bench) error {
	const people, every = 1000, 500 * time.Millisecond
	b.begin("")
	return b.withBot(simulator.Latency{}, func(r *rig.Rig, bot *rig.Process) error {
		round := func(interactions int) (megabytes float64, err error) {
			var group errgroup.Group
			for n := range min(people, interactions) {
				group.Go(func() error {
					time.Sleep(every * time.Duration(n) / people)
					for i := 0; i < max(1, interactions/people) && b.ctx.Err() == nil; i++ {
						if !r.Run(simulator.NewUser(n, "Player"), []string{"simon", "best"}[i%2]).Answered() {
							return errors.New("a command went unanswered")
						}
						time.Sleep(every)
					}
					return b.ctx.Err()
				})
			}
			err = group.Wait()
			megabytes, _ = bot.Memory()
			return megabytes, err
		}
		b.report("Idle", "%.1f MB", idleMemory(bot))
		warm, err := round(m.Interactions / 10)
		b.report("Warmed up", "%.1f MB", warm)
		for i := 1; i <= 3 && err == nil; i++ {
			var now float64
			now, err = round(m.Interactions)
			b.report(fmt.Sprint("Growth after ", i*m.Interactions), "%+.1f MB, %d connections", now-warm, r.Connections.Load())
		}
		return err
	})
}
