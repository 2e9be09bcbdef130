package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

// skipTheSecond presses what the bot gets if the second of three right taps is dropped.
func (p player) skipTheSecond() {
	pads := p.Solution()
	p.press(pads[0])
	p.press(pads[2])
}

func differAtTheThird(pads []string) bool { return pads[1] != pads[2] }

// seesPads checks whether the pads can be pressed.
func (p player) seesPads(open bool) {
	p.w.Helper()
	if simulator.Look(p.Board.Now()).Open != open {
		p.w.Errorf("the pads are not as they should be on %q", p.Board.Now().Content)
	}
}

func TestASlipClosesThePadsUntilReadyAndASecondAsksForType(t *testing.T) {
	play(t, func(w *world) {
		p := w.withSequence(3, differAtTheThird)
		p.skipTheSecond()
		p.press(otherThan(p.Solution()[0])) // the rest of the drumming
		time.Sleep(time.Minute)
		p.sees("Press Ready", "Discord may have missed a tap", "wait for each light")
		p.seesPads(false)
		p.tap("Ready")
		p.sees("Your turn 0/3", "Start again")
		p.seesPads(true)

		p.skipTheSecond()
		p.sees("Press Type")
		p.seesPads(false)
		p.submit(p.box(), digits(p.Solution()))
		p.watch().sees("Level 4")
		if p.showings(3) != 1 {
			w.Errorf("level 3 played %d times", p.showings(3))
		}
	})
}

func TestABoardNamesTheStepThatItIsWaitingFor(t *testing.T) {
	play(t, func(w *world) {
		differ := func(pads []string) bool { return pads[0] != pads[2] && pads[0] != pads[1] }
		hasty := w.withSequence(3, differ)
		hasty.press(hasty.Solution()[:2]...) // the third is dropped
		time.Sleep(1500 * time.Millisecond)
		hasty.sees("Your turn 2/3", "Now step 3")
		hasty.press(hasty.Solution()[0])
		hasty.sees("Press Ready")
	})
}

func TestACarefulMissEndsTheGame(t *testing.T) {
	play(t, func(w *world) {
		for {
			p := w.player("Ada")
			p.Think = 1400 * time.Millisecond
			if pads := p.at(3).Solution(); differAtTheThird(pads) {
				p.press(pads[0])
				time.Sleep(p.Think)
				p.press(pads[2])
				p.sees("Game over", "Score 2", "Discord takes one press at a time: wait for each light")
				contains(w, p.ask("help"), "Discord takes one press at a time: wait for each light")
				return
			}
		}
	})
}

func TestASlipInAPartyConcernsOnePlayer(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		for pads := ada.watch().Solution(); len(pads) < 3 || pads[len(pads)-2] == pads[len(pads)-1]; pads = ada.watch().Solution() {
			w.round([]player{ada, bob}, nil)
		}
		pads := bob.watch().Solution()
		slip := func() *simulator.Message {
			defer time.Sleep(time.Second)
			ada.press(pads[:len(pads)-2]...)
			return w.reply(ada.press(pads[len(pads)-1]))
		}
		bob.press(pads[0])
		hint := slip()
		contains(w, hint.Now().Content, "missed a tap", "still in")
		ada.sees("Ada · Ready ↓", "Bob · 1/")
		ada.pressOn(hint, "Ready").Answered()
		time.Sleep(time.Second)
		contains(w, hint.Now().Content, "Start again from step 1")
		ada.sees("Ada · 0/")

		hint = slip()
		ada.sees("Ada · Type ↓")
		bob.press(pads[1:]...)
		ada.submit(ada.pressOn(hint, "Type"), "pink")
		contains(w, hint.Now().Content, "not a colour")
		ada.submit(ada.pressOn(hint, "Type"), digits(pads))
		ada.watch().sees(label("Level", len(pads)+1), "!out")
		if f := hint.Now(); !hint.Private || len(f.Rows) > 0 || !strings.Contains(f.Content, "That was right") {
			w.Errorf("the hint ends as %q", f.Content)
		}
	})
}

// doubleTap presses a button, and then whatever is in its place when the client takes taps again.
func (p player) doubleTap(first, second string) {
	p.w.Helper()
	p.tap(first)
	time.Sleep(300 * time.Millisecond)
	again := p.pressOn(p.Board, second)
	if !again.Answered() || len(again.Posted()) > 0 || again.Modal() != nil {
		p.w.Errorf("%s after %s was acted on", second, first)
	}
	time.Sleep(300 * time.Millisecond)
}

func TestTheSecondTapOfADoubleTapDoesNothing(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2)
		var labels []string
		for _, button := range p.Board.Now().Rows[2].Buttons {
			labels = append(labels, button.Label)
		}
		if !slices.Equal(labels, []string{"Type", "Stuck?", "Stop"}) {
			w.Errorf("the last row is %v", labels)
		}
		p.doubleTap("Stop", "Play again")
		p.sees("Game over", "Score 1")
		p.doubleTap("Play again", "Stop")
		p.sees("Level 1")

		p.start("daily").miss(0)
		p.doubleTap("Share", "Share")
		p.start("simon", simulator.Text("mode", "read")).doubleTap("Ready", "Stop")
	})
}

func TestPlayingAgainMakesNoNewMessageWhileTheOldOneIsYoung(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2).miss(0)
		for range 3 {
			if posted := p.tap("Play again").Posted(); len(posted) > 0 {
				w.Error("it posted a new board")
			}
			p.clear(1).miss(0)
		}
		time.Sleep(time.Hour)
		p.Follow(w.reply(p.tap("Play again")))
		p.clear(1)
		contains(w, p.ask("best"), "Games played 5")
	})
}

func TestPlayAgainBringsBackADismissedPrivateBoard(t *testing.T) {
	play(t, func(w *world) {
		finished, p := w.player("Bob").at(1).miss(0), w.player("Ada")
		pads := p.start("simon", simulator.Flag("private", true)).clear(2).watch().Solution()
		p.Board = w.reply(p.pressOn(finished.Board, "Play again"))
		p.sees("Level 3", "Your turn 0/3")
		p.press(pads...)
		p.sees("Level 4")
		if !p.Board.Private {
			w.Error("it came back in public")
		}
	})
}
