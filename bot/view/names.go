package view

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"

	"simon/store"
)

// markup is every character that can begin markdown, a mention, an emoji or a link in mid-line.
const markup = "\\*_~|`<>#[]@:/"

// room is how much of a name is shown.
type room struct {
	width int // in cells of one Latin letter
	units int // of a message's 2,000, which are UTF-16's
}

var (
	// Names are at most 32 characters, so twice that with escapes, emoji or wide scripts.
	wholeName = room{64, 64}
	// rowName keeps a live board's rows from wrapping on a phone.
	rowName = room{14, 40}
)

// name returns a player's name in a form that Discord shows as it was typed. Never start a line with it.
func (v View) name(who store.Seat, r room) string {
	if text := literal(who.Name, r); text != "" {
		return text
	}
	return v.Say("message.someone")
}

// literal makes text that changes nothing around it, and cuts it between whole characters.
func literal(text string, r room) string {
	text = strings.TrimSpace(strings.Map(harmless, text))
	var out strings.Builder
	for state := -1; text != ""; {
		var character string
		var width int
		character, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
		if strings.ContainsAny(character, markup) {
			character = escaped(character)
		}
		r.width -= width
		r.units -= len(utf16.Encode([]rune(character)))
		if r.width < 0 || r.units < 0 {
			out.WriteString("…")
			break
		}
		out.WriteString(character)
	}
	if strings.ContainsFunc(out.String(), rightToLeft) {
		return "\u2068" + out.String() + "\u2069" // or it would draw the rank and the score into its own direction
	}
	return out.String()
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
