package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestNoDrummerWithTheRightAnswerLoses(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(200)
		w.together(players, func(ctx context.Context, p player) error {
			n := slices.Index(players, p)
			random := rand.New(rand.NewPCG(*seed, uint64(n)))
			between := func(least, most int) time.Duration {
				return time.Duration(least+random.IntN(most-least)) * time.Millisecond
			}
			gap := func(repeat bool) time.Duration {
				switch {
				case n%4 == 0:
					return between(200, 400)
				case n%4 > 1:
					return between(200, 600)
				case repeat:
					return between(160, 250)
				}
				return between(600, 1500)
			}
			time.Sleep(time.Duration(n) * 7 * time.Millisecond)
			if err := p.Start("simon", simulator.Text("speed", "fast")); err != nil {
				return err
			}
			return p.Drum(ctx, 6, gap)
		})
		if dropped := w.sim.Stats().DroppedTaps; dropped < len(players) {
			w.Errorf("only %d taps were dropped", dropped)
		}
		for _, p := range players {
			if len(p.Showings) != 6 {
				w.Errorf("%d playbacks for 6 levels", len(p.Showings))
			}
		}
	})
}

// skipTheSecond presses what the bot gets if the second of three right taps is dropped.
func (p player) skipTheSecond() {
	pads := p.Solution()
	p.press(pads[0])
	p.press(pads[2])
}

func differAtTheThird(pads []string) bool { return pads[1] != pads[2] }

func TestADroppedTapStartsTheAnswerAgain(t *testing.T) {
	play(t, func(w *world) {
		p := w.withSequence(3, differAtTheThird)
		for range 2 {
			p.skipTheSecond()
			p.sees("Hold on", "Discord may have missed a tap", "wait for each light")
			p.press(otherThan(p.Solution()[0])) // the rest of the drumming
			time.Sleep(500 * time.Millisecond)
			p.sees("Hold on")
			time.Sleep(500 * time.Millisecond)
			p.sees("Your turn 0/3", "Start again")
		}
		p.skipTheSecond()
		p.sees("Game over", "Score 2")
		if p.showings(3) != 1 {
			w.Errorf("level 3 played %d times", p.showings(3))
		}
	})
}

func TestADroppedTapInAPartyConcernsOnePlayer(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		for pads := ada.watch().Solution(); len(pads) < 3 || pads[len(pads)-2] == pads[len(pads)-1]; pads = ada.watch().Solution() {
			w.round([]player{ada, bob}, nil)
		}
		pads := bob.watch().Solution()
		last := len(pads) - 1
		bob.press(pads[0])
		ada.press(pads[:last-1]...)
		w.hint(ada.press(pads[last]), "missed a tap", "still in")
		time.Sleep(time.Second)
		ada.sees("Ada · 0/", "Bob · 1/")
		ada.press(pads...)
		bob.press(pads[1:]...)
		time.Sleep(time.Second)
		ada.sees(label("Level", len(pads)+1), "!out")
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

		p.start("daily").clear(1).doubleTap("Stop", "Share")
		p.doubleTap("Share", "Share")
		p.start("simon", simulator.Text("mode", "read")).doubleTap("Ready", "Type")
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
