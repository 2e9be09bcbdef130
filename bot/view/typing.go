package view

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"simon/engine"
	"simon/internal/discord"
)

// TypingBox asks for the whole answer to the level that a Type button was drawn for.
func (v View) TypingBox(pressed Button) discord.Modal {
	pressed.Action = Submit
	example := "123"
	if initials := v.initials(); initials != nil {
		example = strings.Join(initials[:3], "") + " / " + example
	}
	return discord.Modal{
		CustomID: pressed.String(), Title: v.Say("typing.title"),
		Label:       v.Count("typing.label", int(pressed.Detail)),
		Description: v.Say("typing.help", v.digitsKey()),
		Placeholder: example,
	}
}

// digitsKey says which digit is which colour.
func (v View) digitsKey() string {
	var key []string
	for colour := range engine.Colour(engine.Colours) {
		key = append(key, fmt.Sprint(int(colour)+1, " ", v.colour(colour)))
	}
	return strings.Join(key, ", ")
}

// Unreadable says which word of a typed answer is no colour.
func (v View) Unreadable(word string) discord.Message {
	return v.private(v.Say("typing.unreadable", literal(word, rowName), v.digitsKey()))
}

// ReadAnswer reads colours that are typed as digits, names, initials or squares,
// with or without anything between them. If it can't, it returns the word at fault.
func (v View) ReadAnswer(text string) (pads []engine.Colour, unreadable string) {
	spellings := v.spellings()
	separates := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Sm, r) }
	for word := range strings.FieldsFuncSeq(text, separates) {
		for rest := plain(word); rest != ""; {
			pad, after, found := cutColour(rest, spellings)
			if !found {
				return nil, word
			}
			pads = append(pads, pad)
			rest = after
		}
	}
	return pads, ""
}

// spellings is ways to write each of the colours, the longest way first.
type spellings [][]string

func (v View) spellings() spellings {
	var names, digits []string
	for colour := range engine.Colour(engine.Colours) {
		names = append(names, plain(v.colour(colour)))
		digits = append(digits, strconv.Itoa(int(colour)+1))
	}
	return spellings{names, v.initials(), digits, squares[:], circles[:]}
}

// initials returns nil in a language where two colours share one.
func (v View) initials() []string {
	var initials []string
	for colour := range engine.Colour(engine.Colours) {
		initial := string([]rune(plain(v.colour(colour)))[0])
		if strings.Contains(strings.Join(initials, ""), initial) {
			return nil
		}
		initials = append(initials, initial)
	}
	return initials
}

func cutColour(text string, all spellings) (pad engine.Colour, rest string, found bool) {
	for _, way := range all {
		for colour, spelling := range way {
			if rest, found := strings.CutPrefix(text, spelling); found {
				return engine.Colour(colour), rest, true
			}
		}
	}
	return 0, "", false
}

// plain drops what keyboards differ in: case, accents, wide forms and invisible marks.
func plain(text string) string {
	marks := runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Cf) })
	text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(marks), cases.Fold()), text) // these never fail
	return text
}
