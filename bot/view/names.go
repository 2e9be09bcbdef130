package view

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"

	"simon/internal/discord"
	"simon/store"
)

// markup is every character that can begin markdown, a mention, an emoji or a link in mid-line.
const markup = "\\*_~|`<>#[]@:/"

// messageLimit is the most UTF-16 units that a message holds.
const messageLimit = 2000

// room is how much of a name is shown.
type room struct {
	width int // in pixels, of the 248 that a line has on a small phone
	units int // of the messageLimit
}

var (
	// Names are at most 32 characters, so twice that with escapes or emoji.
	wholeName = room{math.MaxInt, 64}
	// rowName keeps a live board's rows from wrapping on a phone.
	rowName = room{138, 40}
)

// fitted writes a message that names many people, with as much of each name as there is room for.
func fitted(write func(names room) string) string {
	names := wholeName
	text := write(names)
	for units(text) > messageLimit && names.units > 0 {
		names.units -= 2
		text = write(names)
	}
	return text
}

func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// name returns a player's name in a form that Discord shows as it was typed. Never start a line with it.
func (v View) name(who store.Seat, r room) string {
	if strings.ContainsFunc(who.Name, discord.Draws) {
		return literal(who.Name, r)
	}
	return v.Say("message.someone")
}

// literal makes text that changes nothing around it.
func literal(text string, r room) string {
	text = shortened(tamed(text), r)
	if strings.ContainsFunc(text, rightToLeft) {
		return "\u2068" + text + "\u2069" // or it would draw the rank and the score into its own direction
	}
	return text
}

// tamed drops from text what would take it out of its line.
func tamed(text string) string {
	return strings.TrimSpace(unstacked(strings.Map(harmless, text)))
}

// unstacked drops the marks of a letter that has so many that they would draw over other rows.
func unstacked(text string) string {
	marks := 0
	return strings.Map(func(r rune) rune {
		if discord.Draws(r) {
			marks = 0
		}
		if !unicode.IsMark(r) {
			return r
		}
		marks++
		if marks > mostMarks(r) {
			return -1
		}
		return r
	}, text)
}

// mostMarks is how many a letter needs in the mark's script.
func mostMarks(mark rune) int {
	switch {
	case unicode.Is(unicode.Myanmar, mark):
		return 5
	case unicode.In(mark, threeMarks...):
		return 3
	}
	return 2 // as in Vietnamese or Thai
}

var threeMarks = []*unicode.RangeTable{
	unicode.Bengali, unicode.Devanagari, unicode.Gujarati, unicode.Gurmukhi, unicode.Hebrew,
	unicode.Kannada, unicode.Khmer, unicode.Lao, unicode.Oriya, unicode.Sinhala, unicode.Tibetan,
}

// shortened escapes text, and cuts it between whole characters if it needs more room than it has.
func shortened(text string, r room) string {
	const ellipsisWidth = 13
	var out strings.Builder
	cut := 0 // the length of out that leaves room for an ellipsis
	for state := -1; text != ""; {
		var character string
		var cells int
		character, text, cells, state = uniseg.FirstGraphemeClusterInString(text, state)
		r.width -= widthOf(character, cells) + widthOfSigns(character)
		if strings.ContainsAny(character, markup) {
			character = escaped(character)
		}
		r.units -= units(character)
		if r.width < 0 || r.units < 0 {
			return out.String()[:cut] + "…"
		}
		out.WriteString(character)
		if r.width >= ellipsisWidth && r.units > 0 {
			cut = out.Len()
		}
	}
	return out.String()
}

// widthOf is about the most pixels that a character takes in a message, given its cells in a terminal.
func widthOf(character string, cells int) int {
	first, _ := utf8.DecodeRuneInString(character)
	switch {
	case first == '\ufdfd': // a whole Arabic phrase
		return 116
	case unicode.Is(unicode.Cuneiform, first):
		return 74
	case strings.ContainsRune("⸺⸻꧃꧄꧅ဪ௵௸", first), '\ufd50' <= first && first <= '\ufdfc': // ornaments and ligatures
		return 45
	case cells > 1 && unicode.IsLetter(first):
		return 16
	case cells > 1, unicode.Is(unicode.So, first):
		return 22
	case strings.ContainsRune("ijlftrI .,'", first):
		return 6
	case strings.ContainsRune("MWmw@%&ÆŒæœЖМФШЩЫЮжмфшщыю…—", first):
		return 17
	case unicode.IsLetter(first) && !unicode.In(first, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Hebrew, unicode.Arabic):
		return 18
	case unicode.IsUpper(first):
		return 13
	}
	return 10
}

// widthOfSigns is what a character's vowel signs add to its width. widthOf allows for one.
func widthOfSigns(character string) int {
	signs := 0
	for _, r := range character {
		if unicode.Is(unicode.Mc, r) {
			signs++
		}
	}
	return 20 * max(0, signs-1)
}

// harmless replaces what would break a line, and drops what would turn it.
func harmless(r rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
		return ' '
	}
	return r
}

func escaped(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune(markup, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
}
