package main

import (
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestAnyPadBringsAGameBackUnjudged(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(5)
		pads := p.Solution()
		p.press(pads[0])
		w.restart()
		contains(w, p.ask("best"), "Best 4")
		p.press(otherThan(pads[0], pads[1]), otherThan(pads[0]))
		if again := p.watch().Solution(); !slices.Equal(again, pads) || p.showings(5) != 2 {
			w.Errorf("%v, then %v, in %d showings", pads, again, p.showings(5))
		}
		p.clear(5).miss(0).sees("Score 5", "New record")
		contains(w, p.ask("best"), "Best 5", "Games played 1")
	})
}

func TestABoardInPlaybackOffersResume(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(3)
		time.Sleep(1500 * time.Millisecond)
		w.stop()
		p.sees("restart", "Press Resume")
		w.start()
		w.hint(w.player("Eve").pressOn(p.Board, "Resume"), "/simon")
		p.press("Resume")
		p.clear(4).sawEveryColour()
	})
}

func TestAPressClosesADeadBoardAndNeverAResult(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2)
		dead := p.Board
		w.restart()
		box := p.at(2).box()
		p.closes(dead, "Green", "This game is over")

		latePad, _ := p.Board.Now().Button("Green")
		p.tap("Stop")
		time.Sleep(time.Minute)
		w.hint(w.sim.Press(p.User, p.Board, latePad.CustomID), "over")
		w.restart()
		w.hint(p.submit(box, "11"), "over")
		p.sees("Game over", "Score 1")
	})
}

func TestShutdownDoesNotWaitForAStalledDiscord(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(2)
		w.failAll(anEdit, simulator.Fault{Stall: time.Minute})
		time.Sleep(2 * time.Second)
		w.cancel()
		time.Sleep(time.Second)
		w.hint(w.sim.Run(p.User, "simon"), "restarting")
		w.restart()
		contains(w, p.ask("best"), "Best 2")
	})
}

func TestAnInterruptedGameIsKeptForADay(t *testing.T) {
	play(t, func(w *world) {
		soon, late, quitter := w.player("Ada").at(3), w.player("Bob").at(3), w.player("Cy").at(3)
		w.restart()
		quitter.press("Stop")
		quitter.sees("Game over", "Score 2")
		time.Sleep(23 * time.Hour)
		soon.Follow(w.reply(soon.Press("Stuck?"))) // in a new message
		soon.clear(3)
		time.Sleep(time.Hour)
		late.closes(late.Board, "Stuck?", "over")
		contains(w, late.ask("best"), "Best 2")
		w.noLimitsHit()
	})
}

func TestAPanicEndsNoOtherGame(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.output.trap = "an edit failed" // which a game's own goroutine logs
		w.start()
		bystander, victim := w.player("Ada").at(2), w.player("Bob")
		w.failOnce(anEdit, "Watch 2/3", serverError)
		victim.start("simon").clear(2)
		time.Sleep(time.Minute)
		contains(w, w.output.String(), "panic: trapped")
		bystander.clear(3)
		victim.press("Stuck?")
		victim.clear(3).sawEveryColour()
	})
}

func TestTheLimitOfLiveGames(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.start("SIMON_MAX_GAMES=2")
		ada, bob, cy := w.player("Ada").at(1), w.player("Bob").at(1), w.player("Cy")
		for _, command := range []string{"simon", "daily", "party"} {
			w.hint(w.sim.Run(cy.User, command), "Too many games")
		}
		ada.at(2)
		bob.press("Stop")
		cy.start("daily").clear(1)
	})
}

func TestAFloodIsRefusedAndSlowsNobody(t *testing.T) {
	play(t, func(w *world) {
		eve, ada := w.player("Eve").at(3), w.player("Ada").start("simon")
		var command, press *simulator.Interaction
		for range 40 {
			command = w.sim.Run(eve.User, "best")
		}
		for range 210 {
			press = eve.Press("Stuck?")
		}
		eve.Press(eve.Solution()[0])
		w.hint(command, "Too fast")
		w.hint(press, "Too fast")
		if waited := ada.clear(3).Waiting(3); waited > 6100*time.Millisecond {
			w.Errorf("waited %v", waited)
		}
		eve.clear(3)
		if eve.showings(3) != 2 {
			w.Error("a refused pad did not play the level again")
		}
		w.noLimitsHit()
	})
}

func TestAFailedAnswerToResumeCostsNoGame(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		w.restart()
		w.failAll(anAnswer, serverError)
		p.Press("Stuck?")
		time.Sleep(time.Minute)
		w.sim.SetFaults(nil)
		p.press("Stuck?")
		p.sees("Level 3", "Welcome back")
	})
}

func TestGoingIdleInAnOutageKeepsTheGame(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		time.Sleep(9*time.Minute + 58*time.Second)
		w.sim.Disrupt(simulator.GoSilent)
		time.Sleep(5 * time.Minute)
		p.sees("Your turn 0/3")
		p.press(otherThan(p.Solution()[0]))
		p.sees("Welcome back")
		p.clear(3)
	})
}

func TestNewGamesAreRefusedWhileEditsPileUp(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.start("SIMON_BOARD=unicode")
		w.failAll(anEdit, simulator.Fault{Stall: 5 * time.Second})
		for _, p := range w.crowd(2400) {
			w.sim.Run(p.User, "simon")
			time.Sleep(200 * time.Microsecond)
		}
		time.Sleep(3 * time.Second)
		ada := w.player("Ada")
		w.hint(w.sim.Run(ada.User, "simon"), "Too many games")
		contains(w, ada.ask("best"), "Best 0")
		w.sim.SetFaults(nil)
		time.Sleep(4 * time.Second)
		ada.start("simon").sees("Level 1")
	})
}
