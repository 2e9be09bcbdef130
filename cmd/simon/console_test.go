package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

var tile = regexp.MustCompile(`<:\w+:\d+>`)

// drawnWith checks that every frame of a board's play has the app's own emojis, or that none has.
func (p player) drawnWith(ownEmojis bool) {
	p.w.Helper()
	for _, f := range p.Board.Frames() {
		if tile.MatchString(f.Content) != ownEmojis || strings.Contains(f.Content, "🌑") == ownEmojis {
			p.w.Errorf("a frame of the other kind: %q", f.Content)
		}
	}
}

func TestTheConsoleIsUploadedWhileGamesGoOn(t *testing.T) {
	simulateFirstStart(t, simulator.Options{}, func(w *world) {
		outdated, others := w.sim.AddEmoji("smnx00000"), w.sim.AddEmoji("party_parrot")
		w.start()
		early := w.player("Ada").at(1)
		time.Sleep(5 * time.Minute)
		emojis := w.sim.Emojis()
		if len(emojis) != 49 || slices.Contains(emojis, outdated) || !slices.Contains(emojis, others) {
			w.Errorf("%v", emojis)
		}
		late := w.player("Bob").at(2)
		w.restart()
		for p, ownEmojis := range map[player]bool{early: false, late: true} {
			p.press("Stuck?")
			p.clear(3).drawnWith(ownEmojis)
		}
		if again := w.sim.Emojis(); !slices.Equal(again, emojis) {
			w.Errorf("the second start changed the emojis to %v", again)
		}
	})
}

func TestEveryLitTileIsFetchedBeforeItFlashes(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(1)
		frames := p.Board.Frames()
		before := frames[0].Content + frames[len(frames)-1].Content // and the dim console
		for _, f := range p.clear(10).Board.Frames() {
			for _, emoji := range tile.FindAllString(f.Content, -1) {
				if !strings.Contains(before, emoji) {
					w.Fatalf("%s is first seen in %q", emoji, f.Content)
				}
			}
		}
		if shown := len(tile.FindAllString(frames[0].Content, -1)); shown != 32 {
			w.Errorf("the first frame has %d tiles", shown)
		}
	})
}

func TestTheUnicodeBoard(t *testing.T) {
	for name, refused := range map[string]bool{"console": true, "unicode": false} {
		t.Run(name, func(t *testing.T) {
			simulateFirstStart(t, simulator.Options{RefuseEmojis: refused}, func(w *world) {
				w.start("SIMON_BOARD=" + name)
				time.Sleep(time.Minute)
				w.player("Ada").at(3).drawnWith(false)
				if warned := strings.Contains(w.output.String(), "could not upload"); warned != refused || len(w.sim.Emojis()) > 0 {
					w.Errorf("warned: %v, with %d emojis", warned, len(w.sim.Emojis()))
				}
			})
		})
	}
}

func TestHelpAndForgetLinkToThePrivacyPolicy(t *testing.T) {
	const policy = "https://example.org/privacy"
	simulate(t, simulator.Options{Application: simulator.Application{PrivacyPolicyURL: policy}}, func(w *world) {
		w.start()
		for _, command := range []string{"help", "forget"} {
			contains(w, w.player("Ada").ask(command), policy)
		}
	})
}
