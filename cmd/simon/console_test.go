package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/console"
	"simon/internal/simulator"
)

var tile = regexp.MustCompile(`<:\w+:\d+>`)

// consoles spells the frames that a board has shown, with a letter for each run
// of one kind: D for the drawn console, U for Unicode, and ! for emojis' names.
func (p player) consoles() string {
	var kinds []byte
	for _, f := range p.Board.Frames() {
		switch rest := tile.ReplaceAllString(f.Content, ""); {
		case strings.Contains(rest, ":smn"):
			kinds = append(kinds, '!')
		case rest != f.Content:
			kinds = append(kinds, 'D')
		case strings.Contains(rest, "🌑"):
			kinds = append(kinds, 'U')
		}
	}
	return string(slices.CompactFunc(kinds, func(a, b byte) bool { return a == b && a != '!' }))
}

func (p player) wantConsoles(want string) {
	p.w.Helper()
	if got := p.consoles(); got != want {
		p.w.Errorf("%s's board was %s, want %s", p.User.Name, got, want)
	}
}

func TestTheConsoleIsUploadedWhileGamesGoOn(t *testing.T) {
	simulateFirstStart(t, simulator.Options{EmojiLimit: simulator.Limit{Requests: 30, Window: time.Minute}}, func(w *world) {
		outdated, others := w.sim.AddEmoji("smnx00000"), w.sim.AddEmoji("party_parrot")
		w.start()
		early := w.player("Ada").at(2)
		contains(w, w.output.String(), "uploading the console's emojis", "missing=48", "waiting until Discord takes", "!uploaded")
		time.Sleep(5 * time.Minute)
		contains(w, w.output.String(), "uploaded the console's emojis", "!WARN")
		emojis := w.sim.Emojis()
		if len(emojis) != 49 || slices.Contains(emojis, outdated) || !slices.Contains(emojis, others) {
			w.Errorf("%v", emojis)
		}
		early.press("Stuck?")
		early.wantConsoles("U")
		early.clear(2).wantConsoles("UD")

		late := w.player("Bob").at(2)
		w.restart()
		late.press("Stuck?")
		late.clear(3).wantConsoles("D")
		if again := w.sim.Emojis(); !slices.Equal(again, emojis) {
			w.Errorf("the second start changed the emojis to %v", again)
		}
	})
}

func TestFromLevelTwoEveryTileIsFetchedBeforeItFlashes(t *testing.T) {
	play(t, func(w *world) {
		for _, p := range w.crowd(4) {
			seen := ""
			for _, f := range p.at(6).Board.Frames() {
				tiles, sight := tile.FindAllString(f.Content, -1), simulator.Look(f)
				unseen := slices.DeleteFunc(slices.Clone(tiles), func(emoji string) bool { return strings.Contains(seen, emoji) })
				allowed := 0
				if sight.Level == 1 {
					allowed = 4 // the lit pad
				}
				if len(tiles) != 16 || sight.Place > 0 && len(unseen) > allowed {
					w.Fatalf("%d tiles, of which %d are new, in %q", len(tiles), len(unseen), f.Content)
				}
				seen += f.Content
			}
		}
	})
}

func TestWhereEmojisAreStrippedBoardsUseUnicode(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy, dee := w.player("Ada").at(3), w.player("Bob"), w.player("Cy"), w.player("Dee")
		cy.User.Place, dee.User.Place = simulator.Thread, simulator.DM
		w.sim.StripEmojis(func(u simulator.User) bool { return u.Place != simulator.DM })
		ada.clear(6).sawEveryColour()
		if got := ada.consoles(); !regexp.MustCompile(`^D!+U$`).MatchString(got) || len(got) > 7 {
			w.Errorf("Ada's board was %s", got) // her answers to level 3, and the next colour
		}
		bob.at(3).wantConsoles("U")
		cy.at(3).wantConsoles("!U")
		dee.at(3).wantConsoles("D")
		if log := w.output.String(); strings.Count(log, "WARN") != 1 || !strings.Contains(log, "emojis as names") {
			w.Error("want one warning")
		}
		w.noLimitsHit()

		w.sim.StripEmojis(nil)
		time.Sleep(25 * time.Hour)
		bob.at(1).wantConsoles("D")
	})
}

func TestDeletedEmojisAreUploadedAgain(t *testing.T) {
	for name, deleted := range map[string][]string{"all": nil, "one": {console.Tile{}.Name()}} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				ada, bob := w.player("Ada").start("simon").clear(3), w.player("Bob")
				w.sim.DeleteEmojis(deleted...)
				ada.clear(7).sawEveryColour()
				ada.wantConsoles("D!UD")
				bob.at(2).wantConsoles("D")
				contains(w, w.output.String(), "uploaded the console's emojis", "!WARN")
			})
		})
	}
}

func TestTheUnicodeBoard(t *testing.T) {
	for name, refused := range map[string]bool{"console": true, "unicode": false} {
		t.Run(name, func(t *testing.T) {
			simulateFirstStart(t, simulator.Options{RefuseEmojis: refused}, func(w *world) {
				w.start("SIMON_BOARD=" + name)
				time.Sleep(time.Minute)
				w.player("Ada").at(3).wantConsoles("U")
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
