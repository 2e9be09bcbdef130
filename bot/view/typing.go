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

	"simon/bot/match"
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
	help := v.Say("typing.help", v.digitsKey())
	if pressed.Slot.Kind == match.Duel.Kind && pressed.Level() > 1 {
		help = strings.Join([]string{v.Say("board.repeat_all"), v.Say("board.then_add"), v.digitsKey()}, " ")
	}
	return discord.Modal{
		CustomID: pressed.String(), Title: v.Say("typing.title"),
		Label: v.Count("typing.label", pressed.Level()), Description: help, Placeholder: example,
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

// typo says in one line of a phone what is wrong with a typed answer.
func (v View) typo(t match.Typo, level int) string {
	switch {
	case t.Mixed:
		return v.Say("typing.mixed")
	case t.WrongLength:
		return v.Say("typing.wrong_length", t.Length, level)
	}
	return v.Say("typing.no_colour", literal(t.Word, shortName))
}

// ReadAnswer reads colours that are typed as digits, or as names, initials and squares, with or
// without anything between them. It also takes the names in the board's language, but not their
// initials: a German's "g" may be Gelb.
func (v View) ReadAnswer(text string, board View) (pads []engine.Colour, typo match.Typo) {
	known := v.spellings(board)
	typed := strings.FieldsFunc(strings.ReplaceAll(text, "**", " "), separates) // a copy of a page has its bold marks
	var withDigits, withNames bool
	for _, word := range typed {
		for rest := plain(word); rest != ""; {
			at := slices.IndexFunc(known, func(s spelling) bool { return strings.HasPrefix(rest, s.text) })
			if at < 0 {
				return nil, match.Typo{Word: word}
			}
			withDigits = withDigits || known[at].isDigit
			withNames = withNames || !known[at].isDigit
			pads = append(pads, known[at].colour)
			rest = rest[len(known[at].text):]
		}
	}
	if withNames && withDigits { // in "2 green" the digit is a count
		return nil, match.Typo{Mixed: true}
	}
	return pads, match.Typo{}
}

// separates leaves out the signs for "times": "1×2" is not green and red.
func separates(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.P, unicode.Sm, unicode.Sk) && !strings.ContainsRune("*＊×", r)
}

// spelling is one way to write a colour, in plain form.
type spelling struct {
	text    string
	colour  engine.Colour
	isDigit bool
}

// spellings returns them all, the longest first.
func (v View) spellings(board View) (all []spelling) {
	initials := v.initials()
	for colour := range engine.Colour(engine.Colours) {
		names := slices.Concat(v.namesOf(colour), board.namesOf(colour), []string{squares[colour], circles[colour]})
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

func (v View) namesOf(colour engine.Colour) []string {
	return append(strings.Fields(v.Say("spellings."+colour.String())), v.colour(colour))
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

// plain drops what keyboards differ in: case, accents, wide forms, the script of digits,
// invisible marks, and strokes such as "ー", which a Japanese keyboard's hyphen key types.
func plain(text string) string {
	marks := runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Lm) })
	text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(marks), runes.Map(latinDigit), cases.Fold()), text) // these never fail
	return text
}

// latinDigit relies on Unicode's keeping each script's digits together, from 0 to 9.
func latinDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
