package main

import (
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

// duel has the second accept the first's challenge.
func (w *world) duel(challenger, rival player) {
	w.Helper()
	rival.Follow(challenger.start("duel").Board)
	rival.tap("Accept")
}

// turns has two players build a sequence, one colour each in turn.
func turns(players [2]player, sequence ...string) {
	for i := range sequence {
		players[i%2].press(sequence[:i+1]...)
	}
}

func TestADuel(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
		ada.start("duel", simulator.Person("opponent", bob.User)).sees("Ada challenges Bob")
		w.hint(ada.Press("Accept"), "your own")
		w.hint(eve.pressOn(ada.Board, "Accept"), "not yours")
		bob.Follow(ada.Board)
		bob.tap("Accept")
		ada.sees("Ada · **Add a colour**", "any pad")
		w.hint(bob.Press("Red"), "not your turn")

		turns([2]player{ada, bob}, "Red", "Blue", "Blue")
		time.Sleep(10 * time.Second)
		ada.sees("Bob · **Your turn 0/3**", "Added · Blue 🔵")
		bob.press("Red")
		ada.sees("Your turn 1/3", "Pressed · Red 🟥")
		bob.submit(bob.box(), "rbbg")
		ada.sees("Added · Green")
		ada.press("Yellow")
		ada.sees("Bob wins", "had 4 colours", "Step 1: Red, not Yellow")
		contains(w, bob.ask("best"), "Duel wins 1", "Party wins 0", "Best 0")
		contains(w, ada.ask("best"), "Duel wins 0")

		rematch := w.reply(ada.tap("Play again"))
		w.hint(eve.pressOn(rematch, "Accept"), "not yours")
		w.hint(bob.tap("Play again"), "in the rematch")
		time.Sleep(time.Second)
		contains(w, rematch.Now().Content, "Level 1", "any pad")
		w.noLimitsHit()
	})
}

func TestADuelIsLostByStoppingOrByTheClock(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.hint(w.sim.Run(ada.User, "duel", simulator.Person("opponent", ada.User)), "another person")
		w.duel(ada, bob)
		bob.tap("Stop")
		ada.sees("Ada wins", "stopped")

		w.duel(ada, bob)
		ada.press("Red")
		time.Sleep(16 * time.Second)
		ada.sees("Your turn")
		time.Sleep(2 * time.Second)
		ada.sees("Ada wins", "time ran out")

		ada.start("duel").tap("Cancel")
		ada.sees("closed")
	})
}

func TestADuelIsFairUnderFaults(t *testing.T) {
	sequence := []string{"Red", "Blue", "Green", "Yellow"}
	for name, c := range map[string]struct {
		fault    func(*world, player)
		replayed bool
	}{
		"a dropped tap": {fault: func(_ *world, p player) {
			p.press("Red")
			p.press("Green")
		}},
		"a failed answer": {fault: func(w *world, p player) {
			w.failOnce(anAnswer, "", tooLate)
			p.Press("Red").Answered()
			p.press("Red")
		}},
		"a restart": {func(w *world, p player) {
			w.restart()
			p.press("Yellow")
		}, true},
		"a lost session": {func(w *world, _ player) { w.sim.Disrupt(4009) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				ada, bob := w.player("Ada"), w.player("Bob")
				w.duel(ada, bob)
				turns([2]player{ada, bob}, sequence...)
				c.fault(w, ada)
				time.Sleep(12 * time.Second)
				lastColour := func(f *simulator.Frame) bool { return simulator.Look(f).Place == len(sequence) }
				if replayed := slices.ContainsFunc(ada.Board.Frames(), lastColour); replayed != c.replayed {
					w.Errorf("the sequence was played back: %v", replayed)
				}
				ada.press(append(sequence[:4:4], "Red")...)
				ada.sees("Bob · **Your turn 0/5**")
			})
		})
	}
}

func TestForgettingEndsAChallengeAndLosesADuel(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, gone := w.player("Ada"), w.player("Bob"), w.player("Forgettable")
		challenge := bob.start("duel", simulator.Person("opponent", gone.User)).Board
		w.duel(ada, gone)
		gone.pressOn(w.reply(w.sim.Run(gone.User, "forget")), "Delete").Answered()
		time.Sleep(time.Second)
		ada.sees("Ada wins", "!Forgettable")
		contains(w, challenge.Now().Content, "closed", "!Forgettable")
	})
}
