package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestChaos(t *testing.T) { chaos(t, 300, func(*world) {}) }

func TestChaosBehindAProxy(t *testing.T) { chaos(t, 100, (*world).behindProxy) }

// chaos mixes API faults, gateway faults, restarts and strangers.
func chaos(t *testing.T, games int, prepare func(*world)) {
	simulate(t, simulator.Options{}, func(w *world) {
		prepare(w)
		w.start()
		events, players := rand.New(rand.NewPCG(*seed, 8)), w.crowd(games)
		troubled := map[*simulator.Interaction]bool{}
		w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
			if r.Random.IntN(10) > 0 {
				return simulator.Fault{}
			}
			troubled[r.Interaction] = troubled[r.Interaction] || r.Answer
			return simulator.AnyFault(r.Random)
		})

		finished := make(chan struct{})
		go func() {
			defer close(finished)
			w.together(players, func(ctx context.Context, p player) error {
				n := slices.Index(players, p)
				time.Sleep(time.Duration(n) * (time.Second + 1013*time.Microsecond)) // so that no two ever act at one instant
				for p.Patience = 20 * time.Second; p.Start("simon") != nil || len(p.Board.Now().Rows) == 0; {
					time.Sleep(5 * time.Second)
				}
				w.sim.Redeliver(player{&simulator.Player{Sim: w.sim, User: players[(n+1)%games].User}, w}.pressOn(p.Board, "Green"))
				return errors.Join(p.Clear(ctx, n%4), p.Miss(ctx, n%4/2))
			})
		}()

		type span struct{ from, until time.Time }
		var outages []span
		for began := time.Now(); time.Since(began) < time.Duration(games)*time.Second; time.Sleep(20 * time.Second) {
			from := time.Now()
			disruptions := []simulator.Disruption{simulator.DropSocket, simulator.AskToReconnect, simulator.InvalidateSession, 4000, 4007, 4009}
			if len(outages)%4 == 3 {
				w.restart()
			} else {
				w.sim.Disrupt(disruptions[events.IntN(len(disruptions))], simulator.Greeting(events.IntN(5)))
				w.within(25*time.Second, "online again", w.sim.Online) // a silent connection's 8 s, and Discord's 5 s before each of two logins
			}
			outages = append(outages, span{from.Add(-time.Second), time.Now()})
		}
		<-finished
		time.Sleep(time.Minute)
		w.sim.SetFaults(nil)

		for _, in := range w.sim.Stats().Unanswered {
			during := func(s span) bool { return in.Made.After(s.from) && in.Made.Before(s.until) }
			if !troubled[in] && !slices.ContainsFunc(outages, during) {
				w.Errorf("nothing kept the bot from answering at %v", in.Made)
			}
		}
		for n, p := range players {
			if len(p.Board.Now().Rows) > 0 { // or a restart came before the result could land, and a press closed the board
				p.sees("Game over", label("Score", n%4))
			}
			p.sawEveryColour()
			contains(w, p.ask("best"), label("Best", n%4))
		}
	})
}
