package main

import (
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

// box opens the box to type in.
func (p player) box() *simulator.Interaction {
	p.w.Helper()
	opened := p.tap("Type")
	if opened.Modal() == nil {
		p.w.Fatalf("Type opened no box on %q", p.Board.Now().Content)
	}
	return opened
}

func (p player) submit(box *simulator.Interaction, text string) *simulator.Interaction {
	p.w.Helper()
	in := p.Sim.Submit(box, text)
	if !in.Answered() {
		p.w.Errorf("%q failed", text)
	}
	time.Sleep(500 * time.Millisecond)
	return in
}

// readAndType clears a level that stands in words, by typing them back.
func (p player) readAndType() {
	p.w.Helper()
	_, rest, _ := strings.Cut(p.Board.Now().Content, "Ready:\n")
	words, _, _ := strings.Cut(rest, "\n")
	p.tap("Ready")
	p.submit(p.box(), strings.Trim(words, "*"))
}

// spelt writes pads with one spelling for each colour.
func spelt(pads []string, between string, green, red, yellow, blue string) string {
	return strings.NewReplacer("🟩", green, "🟥", red, "🟨", yellow, "🟦", blue).Replace(strings.Join(pads, between))
}

func digits(pads []string) string { return spelt(pads, "", "1", "2", "3", "4") }

func TestTypingTheAnswer(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon")
		if button, _ := p.Board.Now().Button("Type"); !button.Disabled {
			w.Error("Type is on during the playback")
		}
		for _, write := range []func([]string) string{
			digits,
			func(pads []string) string { return spelt(pads, "", "g", "r", "y", "b") },
			func(pads []string) string { return spelt(pads, " ", "G", "R", "Y", "B") },
			func(pads []string) string { return spelt(pads, ", ", "green", "red", "yellow", "blue") },
		} {
			p.submit(p.watch().box(), write(p.Solution()))
		}
		pads, box := p.watch().Solution(), p.box()
		p.press(pads[0])
		for text, want := range map[string]string{"gr **pink** b": "“pink” is not a colour", "gr": "typed 2, and it takes 5", "1 r 3": "Names and digits are mixed"} {
			time.Sleep(9*time.Minute + 50*time.Second)
			if posted := p.submit(box, text).Posted(); len(posted) > 0 {
				w.Errorf("%q got a message of its own", text)
			}
			p.sees(want, "Nothing was counted")
			box = p.box()
		}
		p.submit(box, digits(pads))
		w.hint(p.submit(box, digits(pads)), "not your turn")
		pads = p.watch().Solution()
		w.hint(p.submit(box, "111111"), "not your turn") // the box of the level before
		p.sees("Level 6", "Your turn 0/6")

		pads[3] = otherThan(pads[3])
		p.submit(p.box(), digits(pads))
		p.sees("Game over", "Score 5", "Step 4")
		w.noLimitsHit()
	})
}

func TestABoardClosesWhileItStillCan(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2)
		time.Sleep(8 * time.Minute)
		p.box()
		time.Sleep(time.Hour)
		p.sees("Game over", "idle")
	})
}

func TestTypingInAPartyAndInReverse(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.partyIn("reverse", ada, bob)
		for range 4 {
			ada.watch().Type()
			bob.press(bob.watch().Solution()...)
		}
		ada.watch().Type()
		w.hint(bob.submit(bob.watch().box(), digits(append([]string{otherThan(bob.Solution()[0])}, bob.Solution()[1:]...))), "you are out")
		ada.sees("Ada wins 🏆 · 5")
		w.noLimitsHit()
	})
}

func TestReadingNeedsNoGridAndNoHurry(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon", simulator.Text("mode", "read"))
		for range 3 {
			time.Sleep(5 * time.Minute)
			p.readAndType()
		}
		w.restart()
		p.tap("Ready")
		p.sees("Welcome back", "Memorise")
		p.readAndType()
		p.tap("Ready")
		if p.Press("Type").Modal() == nil {
			w.Error("Type does not open just after Ready")
		}
		p.sees("Level 5", "Your turn 0/5", "!Green", "!Red", "!Yellow", "!Blue")
		for _, f := range p.Board.Frames() {
			contains(w, f.Content, "!<:", "!🌑", "!Watch")
		}
		contains(w, p.ask("best"), "Best 0", "Read 4")
		contains(w, p.ask("leaderboard", simulator.Text("mode", "read")), "Ada · 4")
	})
}
