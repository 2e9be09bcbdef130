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
		ada.sees("Bob · **Your turn 0/3**", "Added · Blue 🔵", "Repeat from the first colour,\nthen add one.")
		bob.press("Red")
		ada.sees("Your turn 1/3", "Pressed · Red 🟥")
		box := bob.box()
		contains(w, box.Modal().Fields[0].Description, "Repeat from the first colour, then add one.")
		bob.submit(box, "rbbg")
		ada.sees("Added · Green")
		ada.press("Yellow")
		ada.sees("Bob wins", "had 4 colours", "Step 1: Red, not Yellow")
		contains(w, bob.ask("best"), "Duel wins 1", "!Party wins", "Best 0")
		contains(w, ada.ask("best"), "!Duel wins")

		rematch := w.reply(ada.tap("Play again"))
		w.hint(eve.pressOn(rematch, "Accept"), "not yours")
		w.hint(bob.tap("Play again"), "in the rematch")
		time.Sleep(time.Second)
		contains(w, rematch.First.Content, "Ada asks <@"+bob.User.ID+"> for a rematch")
		contains(w, rematch.Now().Content, "Level 1", "any pad", "Ada 0–1 Bob")

		ada.Follow(rematch)
		bob.Follow(rematch)
		w.restart()
		ada.tap("Stuck?")
		time.Sleep(3 * time.Second)
		turns([2]player{ada, bob}, "Red", "Red")
		ada.tap("Stop")
		ada.sees("Bob wins", "Ada 0–2 Bob")
		third := w.reply(bob.tap("Play again"))
		ada.pressOn(third, "Accept").Answered()
		contains(w, third.Now().Content, "Bob 2–0 Ada")
		w.noLimitsHit()
	})
}

func TestADuelIsLostByStoppingOrByTheClock(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.hint(w.sim.Run(ada.User, "duel", simulator.Person("opponent", ada.User)), "another person")
		w.duel(ada, bob)
		ada.tap("Stop")
		ada.sees("No winner", "!wins")
		contains(w, bob.ask("best"), "!Duel wins")

		w.duel(ada, bob)
		turns([2]player{ada, bob}, "Red", "Red")
		bob.tap("Stop")
		ada.sees("Ada wins", "stopped")

		w.duel(ada, bob)
		turns([2]player{ada, bob}, "Red", "Red")
		time.Sleep(17 * time.Second)
		ada.sees("Your turn", "seconds left")
		time.Sleep(2 * time.Second)
		ada.sees("Bob wins", "time ran out")
	})
}

func TestAClosedChallengeSaysWhatHappened(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		named := simulator.Person("opponent", bob.User)
		ada.start("duel").tap("Cancel")
		ada.sees("Ada withdrew")
		bob.pressOn(ada.start("duel", named).Board, "Cancel").Answered()
		ada.sees("Bob declined the challenge from Ada")
		ada.start("duel", named)
		bob.start("duel")
		time.Sleep(11 * time.Minute)
		ada.sees("Bob did not answer the challenge from Ada")
		bob.sees("Nobody accepted the challenge from Bob")

		w.sim.RemoveMember(bob.User)
		w.hint(w.sim.Run(ada.User, "duel", named), "not in this server")
	})
}

func (w *world) notified(want ...player) {
	w.Helper()
	got := w.sim.Stats().Notified
	if !slices.EqualFunc(got, want, func(id string, p player) bool { return id == p.User.ID }) {
		w.Errorf("notified so far: %v", got)
	}
}

func TestAChallengeNotifiesItsOpponentOnceAnHour(t *testing.T) {
	play(t, func(w *world) {
		bob, cy := w.player("@everyone"), w.player("Cy")
		ada := w.player("<@" + cy.User.ID + ">")
		named := simulator.Person("opponent", bob.User)
		ada.start("duel")
		for range 5 {
			ada.start("duel", named)
			time.Sleep(11 * time.Minute)
		}
		w.notified(bob)
		time.Sleep(6 * time.Minute)
		bob.pressOn(ada.start("duel", named).Board, "Accept").Answered()
		ada.start("duel", named)
		w.notified(bob, bob, bob)
	})
}

func TestALateAcceptCallsTheChallenger(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada").start("duel"), w.player("Bob")
		challenge := ada.Board
		time.Sleep(8 * time.Minute)
		ada.Follow(w.reply(bob.pressOn(challenge, "Accept")))
		w.notified(ada)
		time.Sleep(9 * time.Minute)
		contains(w, challenge.Now().Content, "moved")
		ada.press("Red")
		ada.sees("Bob · **Your turn 0/1**", "!<@")
		time.Sleep(time.Minute)
		ada.sees("No winner")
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
			p.tap("Ready")
		}},
		"a failed answer": {fault: func(w *world, p player) {
			w.failOnce(anAnswer, "", tooLate)
			p.Press("Red").Answered()
			p.press("Red")
			p.tap("Ready")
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
		turns([2]player{ada, gone}, "Red", "Red")
		gone.pressOn(w.reply(w.sim.Run(gone.User, "forget")), "Delete").Answered()
		time.Sleep(time.Second)
		ada.sees("Ada wins", "!Forgettable")
		contains(w, challenge.Now().Content, "closed", "!Forgettable")
	})
}
