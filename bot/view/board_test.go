package view

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/bot/words"
	"simon/engine"
	"simon/internal/discord"
)

// inEachLanguage runs check with links as long as they get.
func inEachLanguage(t *testing.T, check func(*testing.T, View)) {
	commands := map[string]string{}
	for name := range strings.FieldsSeq("simon daily party duel best leaderboard forget help") {
		commands[name] = "18446744073709551615"
	}
	links := NewLinks(commands, "https://example.org/"+strings.Repeat("p", 200))
	for _, l := range words.All() {
		t.Run(l.Tag, func(t *testing.T) { check(t, In(l.Tag, links)) })
	}
}

// labels returns the rows of a message's buttons, each after its emoji.
func labels(t *testing.T, m discord.Message) (rows [][]string) {
	t.Helper()
	var wire []struct{ Components []discordgo.Button }
	if encoded := reflect.ValueOf(m.Buttons).Field(0).Bytes(); encoded != nil {
		if err := json.Unmarshal(encoded, &wire); err != nil {
			t.Fatal(err)
		}
	}
	for _, row := range wire {
		var names []string
		for _, button := range row.Components {
			if button.Emoji != nil {
				button.Label = button.Emoji.Name + " " + button.Label
			}
			names = append(names, button.Label)
		}
		rows = append(rows, names)
	}
	return rows
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// inspector checks each text and each set of buttons once, however many frames have it.
type inspector struct {
	*testing.T
	language string
	seen     map[string]bool
}

func inspect(t *testing.T, v View) inspector { return inspector{t, v.Tag, map[string]bool{}} }

func (in inspector) isNew(text string) bool {
	seen := in.seen[text]
	in.seen[text] = true
	return !seen
}

// sendable checks that Discord takes a message, and that each row of its buttons stays one row on a phone.
func (in inspector) sendable(name string, m discord.Message) {
	in.Helper()
	if n := length(m.Content); n == 0 || n > 2000 || strings.Contains(m.Content, "%!") {
		in.Errorf("%s has %d units:\n%s", name, n, m.Content)
	}
	for _, row := range labels(in.T, m) {
		if !in.isNew(strings.Join(row, "\n")) {
			continue
		}
		if slices.ContainsFunc(row, func(label string) bool { return label == "" || length(label) > 80 }) {
			in.Errorf("%s has the labels %q", name, row)
		}
		if width := rowWidth(row); width > phoneWidth {
			in.Errorf("the buttons %q take %.0f px", row, width)
		}
	}
}

func (in inspector) unwrapped(text string) {
	in.Helper()
	if !in.isNew(text) {
		return
	}
	if width := lineWidth(text, in.language); width > phoneWidth {
		in.Errorf("%q takes %.0f px", text, width)
	}
}

// mayWrap reports whether a line of a board is one that no phone could hold, or that moves no pad in play.
func mayWrap(p Picture, text string) bool {
	switch {
	case p.Phase == match.Gathering, p.Outcome == match.Forgotten, p.State.Level > 99:
		return true
	case p.Phase == match.Reading:
		return strings.HasPrefix(text, "**") && strings.Contains(text, ", ")
	case p.Phase == match.Ended: // a result shows long names whole, and its advice is a sentence
		return !slices.Contains(plainNames, p.Seats[0].Name) || strings.Contains(text, "Discord")
	}
	return false
}

func TestEveryBoardFitsDiscordAndAPhone(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		t.Parallel()
		in := inspect(t, v)
		for _, g := range games() {
			for _, c := range []*Console{drawn, Unicode} {
				board := v.Board(c)
				var last discord.Buttons
				for _, p := range g.pictures {
					m := board.Draw(&p)
					if reflect.DeepEqual(m.Buttons, last) {
						m.Buttons = discord.Buttons{} // decoding them again would take most of the test's time
					} else {
						last = m.Buttons
					}
					in.sendable(g.name, m)
					for text := range strings.SplitSeq(m.Content, "\n") {
						if !mayWrap(p, text) {
							in.unwrapped(text)
						}
					}
				}
			}
		}
	})
}

func TestABoardKeepsItsHeight(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		t.Parallel()
		for _, g := range games() {
			for _, c := range []*Console{drawn, Unicode} {
				board, first := v.Board(c), 0
				for _, p := range g.pictures {
					if p.Phase == match.Gathering || p.Outcome == match.Forgotten {
						continue
					}
					text := board.Draw(&p).Content
					height := 1 + strings.Count(text, "\n")
					if first == 0 {
						first = height
					}
					// A result may be higher, but a lower one would bring Play again under the thumb.
					if height < first || height > first && p.Phase != match.Ended {
						t.Fatalf("%s began %d lines high, and is now:\n%s", g.name, first, text)
					}
				}
			}
		}
	})
}

// The tests above are only as good as the boards that they draw.
func TestTheGamesShowEveryPhraseOfABoard(t *testing.T) {
	var shown strings.Builder
	for _, g := range games() {
		if g.pictures[len(g.pictures)-1].Phase != match.Ended {
			t.Errorf("%s did not end", g.name)
		}
		board := In("en", Links{}).Board(Unicode)
		for _, p := range g.pictures {
			shown.WriteString(board.Draw(&p).Content)
		}
	}
	for _, want := range []string{
		"not saved", "Well done", "Bronze medal!", "Silver medal!", "Gold medal!", "Diamond medal!", "Welcome back", "Not your fault",
		"Press Resume", "backwards", "from the start", "Ends <t:", "seconds left", "Press Ready", "Press Type", "Now step", "each name", "not a colour", "are mixed", "You typed", "Ready ↓", "Type ↓", "🔁 1",
		"then add one", "24–25", "🔔", "too soon", "a time: wait for each light", "a time: wait for each name", "on this bot", "4567 here", "Not ranked here",
		"missed a tap", "· out", "too slow", "Add a colour", "Added",
		"Pressed", "any pad", "press Ready", "Colours 451 to 500", "New record", "Record matched", "off your record", "No level",
		"You win", "You stopped", "idle", "new game", "not ranked", "a winner", "A tie", "Furthest", "Nobody cleared",
		"Nobody stayed", "Too few", "time ran out", "other player stopped", "31 · left", "14 (3/15)", "25/25 players",
	} {
		if !strings.Contains(shown.String(), want) {
			t.Errorf("no game shows %q", want)
		}
	}
}

func TestAPageOfTheLongestColourFits(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		for colour := range engine.Colour(engine.Colours) {
			p := open("", match.Solo, engine.Read, "Maria").pictures[0]
			p.State.Level = engine.MaxLevel
			p.State.Chosen = slices.Repeat([]engine.Colour{colour}, engine.MaxLevel)
			inspect(t, v).sendable(colour.String(), v.Board(drawn).Draw(&p))
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	solo := open("solo", match.Solo, engine.Classic, "Maria").skipTo(12, 14)
	party := open("party25", match.Party, engine.Classic, crowdOf(plainNames...)...).skipTo(12, 0)
	for _, g := range []*game{solo, party} {
		flash := g.pictures[slices.IndexFunc(g.pictures, func(p Picture) bool { return p.Lit == 10 })]
		for _, l := range words.All() {
			b.Run(g.name+"/"+l.Tag, func(b *testing.B) {
				board := In(l.Tag, Links{}).Board(drawn)
				b.ReportAllocs()
				for b.Loop() {
					board.Draw(&flash)
				}
			})
		}
	}
}
