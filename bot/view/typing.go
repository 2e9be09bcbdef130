package view

import (
	"cmp"
	"fmt"
	"slices"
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
	return v.private(v.Say("typing.unreadable", literal(word, wholeName), v.digitsKey()))
}

// ReadAnswer reads colours that are typed as digits, or as names, initials and squares,
// with or without anything between them. If it can't, it returns the word at fault.
func (v View) ReadAnswer(text string) (pads []engine.Colour, unreadable string) {
	known := v.spellings()
	typed := strings.FieldsFunc(strings.ReplaceAll(text, "**", " "), separates) // a copy of a page has its bold marks
	var withDigits string
	var withNames bool
	for _, word := range typed {
		for rest := plain(word); rest != ""; {
			at := slices.IndexFunc(known, func(s spelling) bool { return strings.HasPrefix(rest, s.text) })
			if at < 0 {
				return nil, word
			}
			if known[at].isDigit {
				withDigits = word
			} else {
				withNames = true
			}
			pads = append(pads, known[at].colour)
			rest = rest[len(known[at].text):]
		}
	}
	if withNames && withDigits != "" { // in "2 green" the digit is a count
		return nil, withDigits
	}
	return pads, ""
}

// separates leaves out the signs for "times": "1×2" is not green and red.
func separates(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.P, unicode.Sm) && !strings.ContainsRune("*＊×", r)
}

// spelling is one way to write a colour, in plain form.
type spelling struct {
	text    string
	colour  engine.Colour
	isDigit bool
}

// spellings returns them all, the longest first.
func (v View) spellings() (all []spelling) {
	initials := v.initials()
	for colour := range engine.Colour(engine.Colours) {
		names := append(strings.Fields(v.Say("spellings."+colour.String())), v.colour(colour), squares[colour], circles[colour])
		if initials != nil {
			names = append(names, initials[colour])
		}
		for _, name := range names {
			all = append(all, spelling{text: plain(name), colour: colour})
		}
		all = append(all, spelling{text: strconv.Itoa(int(colour) + 1), colour: colour, isDigit: true})
	}
	slices.SortFunc(all, func(a, b spelling) int { return cmp.Compare(len(b.text), len(a.text)) })
	return all
}

// initials returns nil in a language where two colours share one.
func (v View) initials() []string {
	var initials []string
	for colour := range engine.Colour(engine.Colours) {
		initial := string([]rune(plain(v.colour(colour)))[0])
		if slices.Contains(initials, initial) {
			return nil
		}
		initials = append(initials, initial)
	}
	return initials
}

// plain drops what keyboards differ in: case, accents, wide forms and invisible marks.
func plain(text string) string {
	marks := runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) })
	text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(marks), cases.Fold()), text) // these never fail
	return text
}
