package view

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

func TestANameChangesNothingAroundIt(t *testing.T) {
	const flag = "🇸🇪"
	for name, want := range map[string]string{
		"שלום 99":                       "\u2068שלום 99\u2069",
		"Dan דן":                        "\u2068Dan דן\u2069",
		"a\u200fb\u202ec\u2069":         "abc",
		"ab" + strings.Repeat(flag, 14): "ab" + strings.Repeat(flag, 11) + "…",
		strings.Repeat("*", 32):         strings.Repeat(`\*`, 23) + "…",
		"two\nlines":                    "two lines",
	} {
		if got := literal(name, room{width: wholeName.width, units: 47}); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

func TestARowHoldsMoreOfANarrowName(t *testing.T) {
	for name, want := range map[string]string{
		"Alexandra":             "Alexandra",
		"little fire lily":      "little fire lily",
		strings.Repeat("W", 8):  "WWWWWWWW",
		strings.Repeat("W", 9):  "WWWWWWW…",
		strings.Repeat("😀", 32): "😀😀😀😀😀…",
	} {
		if got := literal(name, rowName); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

// Any name keeps to its room and its line, begins no markup, and is shown in whole characters from its start.
func FuzzLiteral(f *testing.F) {
	for _, name := range append([]string{"", " \n", "a\u202eb", `\`, "<@1> `x` https://a.b", "*\u0301", "\xff"}, awkwardNames...) {
		f.Add(name, uint8(40))
	}
	f.Fuzz(func(t *testing.T, name string, space uint8) {
		r := room{width: wholeName.width, units: 1 + int(space)}
		shown := literal(name, r)
		inner := strings.TrimSuffix(strings.TrimPrefix(shown, "\u2068"), "\u2069")
		if isolated := len(shown)-len(inner) == len("\u2068\u2069"); isolated != strings.ContainsFunc(inner, rightToLeft) {
			t.Errorf("%q is shown as %q, in the wrong direction", name, shown)
		}
		breaks := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }
		if !utf8.ValidString(inner) || length(inner) > r.units || strings.ContainsFunc(inner, breaks) {
			t.Errorf("%q is shown as %q in %d units", name, shown, r.units)
		}
		if strings.ContainsAny(escape.ReplaceAllString(inner, ""), markup) {
			t.Errorf("%q is shown as %q, which has markup", name, shown)
		}

		seen := escape.ReplaceAllStringFunc(inner, func(pair string) string { return pair[1:] })
		whole, start := strings.TrimSpace(strings.Map(harmless, name)), ""
		for characters := uniseg.NewGraphemes(whole); seen != start+"…" && characters.Next(); {
			start += characters.Str()
		}
		if seen != whole && seen != start+"…" {
			t.Errorf("%q is shown as %q", name, shown)
		}
	})
}
