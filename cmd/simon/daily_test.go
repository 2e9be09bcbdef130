package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

var midnight = noon.Add(12 * time.Hour)

func TestTheDaily(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		sequence := ada.start("daily").clear(8).watch().Solution()
		ada.miss(0).sees("Score 8", "Daily", "Streak 1", "#1 of 1", fmt.Sprintf("<t:%d:R>", midnight.Unix()))
		w.restart()
		if his := bob.start("daily").clear(5).watch().Solution(); !slices.Equal(his, sequence[:6]) || !bob.Board.Private {
			w.Errorf("%v and %v; private: %v", sequence, his, bob.Board.Private)
		}
		bob.miss(0).sees("#2 of 2")
		w.hint(w.sim.Run(ada.User, "daily"), "have played", "Score 8", "#1 of 2")

		shared := w.reply(ada.Press("Share"))
		contains(w, shared.Now().Content, "2027-01-02", "Ada", "Score 8", "!🟩", "!🟥", "!🟨", "!🟦")
		if shared.Private {
			w.Error("the shared result is private")
		}
		contains(w, bob.ask("leaderboard", simulator.Text("mode", "daily")), "**#1** Ada · 8", "**#2** Bob · 5")

		time.Sleep(24 * time.Hour)
		contains(w, bob.ask("leaderboard", simulator.Text("mode", "daily")), "Nobody")
		if next := ada.start("daily").clear(8).watch().Solution(); slices.Equal(next, sequence) {
			w.Error("two days had one sequence")
		}
	})
}

func TestTheDailyHasASlotOfItsOwnAndComesBackWhereItStood(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").clear(2).watch()
		pads, old := p.Solution(), p.Board
		p.press(pads[0])
		contains(w, p.ask("simon"), "Level 1")
		p.start("daily")
		time.Sleep(10 * time.Second)
		if p.sees("Level 3", "Your turn 1/3"); len(p.Board.Frames()) != 1 || !p.Board.Private {
			w.Errorf("%d frames, private: %v", len(p.Board.Frames()), p.Board.Private)
		}
		contains(w, old.Now().Content, "moved")
		p.press(pads[1:]...)
		p.sees("Level 4")
	})
}

func TestStreaksAcrossMidnight(t *testing.T) {
	play(t, func(w *world) {
		twice, across, none := w.player("Ada"), w.player("Bob"), w.player("Cy")
		time.Sleep(time.Until(midnight.Add(-time.Minute)))
		twice.start("daily").clear(1).miss(0)
		none.start("daily").miss(0).sees("Streak 1")
		across.start("daily").watch()
		time.Sleep(time.Until(midnight.Add(time.Minute)))
		twice.start("daily").clear(1).miss(0).sees("Streak 2")
		across.clear(1).miss(0).sees("Streak 1") // for the day on which it began
		across.start("daily").clear(1).miss(0).sees("Streak 2")
		time.Sleep(24 * time.Hour)
		contains(w, twice.ask("best"), "streak 2")
		time.Sleep(24 * time.Hour)
		contains(w, twice.ask("best"), "streak 0", "longest 2")
	})
}

func TestAnInterruptedDailyClosesAtOne(t *testing.T) {
	play(t, func(w *world) {
		early, late := w.player("Ada").start("daily").clear(2), w.player("Bob").start("daily").clear(2)
		w.restart()
		time.Sleep(time.Until(midnight.Add(59 * time.Minute)))
		early.start("daily").clear(3).sees("Level 4")
		time.Sleep(time.Minute)
		w.hint(late.Press("Stop"), "over")
		late.start("daily").sees("Level 1")
	})
}
