package main

import (
	"context"
	"flag"
	"testing"
	"time"

	"simon/internal/rig"
	"simon/internal/simulator"
)

var rhythms = flag.Int("rhythms", 0, "have this many players of each habit play each format on the built binary, in real time")

// This takes some minutes, and gives figures in place of a verdict on them.
func TestRhythmsOnTheBinary(t *testing.T) {
	if *rhythms == 0 {
		t.Skip("-rhythms is not set")
	}
	command := []string{build(t)}
	for _, lock := range []simulator.Latency{simulator.TypicalLock, simulator.SlowLock} {
		t.Run(lock.Most.String(), func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Minute)
			defer cancel()
			r, err := rig.New(t.TempDir(), simulator.Options{Latency: simulator.Typical, Lock: lock}, true)
			if err != nil {
				t.Fatal(err)
			}
			defer r.Close()
			bot, err := r.Start(ctx, command)
			if err != nil {
				t.Fatal(err)
			}
			defer bot.Kill()
			d := drummers{sim: r.Simulator, level: 12}
			t.Log(d.play(ctx, *rhythms))
			if d.failures != nil {
				t.Error(d.failures)
			}
		})
	}
}
