package bot

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

const (
	// markup is every character that can begin markdown, a mention, an emoji or a link in mid-line.
	markup = "\\*_~|`<>#[]@:/"
	// Names are at most 32 characters, so twice that many UTF-16 units with escapes or emoji.
	wholeName = 64
)

// shown returns a name in a form that Discord shows as it was typed. Never start a line with it.
func shown(name string) string { return shownWithin(name, wholeName) }

// shownWithin cuts the name short if it would take more than room, in UTF-16 units.
func shownWithin(name string, room int) string {
	var out strings.Builder
	for _, r := range name {
		size, escape := utf16.RuneLen(r), strings.ContainsRune(markup, r)
		if escape {
			size++
		}
		if room -= size; room < 0 {
			return out.String() + "…"
		}
		switch {
		case escape:
			out.WriteByte('\\')
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control): // would break or turn the line
			r = ' '
		}
		out.WriteRune(r)
	}
	return out.String()
}

func lines(text ...string) string { return strings.Join(text, "\n") }
