package view

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"simon/store"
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
		"Alexandra":                  "Alexandra",
		"little fire lily":           "little fire lily",
		strings.Repeat("W", 8):       "WWWWWWWW",
		strings.Repeat("W", 9):       "WWWWWWW…",
		strings.Repeat("😀", 32):      "😀😀😀😀😀…",
		strings.Repeat("𒐫", 32):      "𒐫…",
		strings.Repeat("⸻", 32):      "⸻⸻…",
		strings.Repeat("\ufdfd", 32): "\ufdfd…",
		strings.Repeat("काााा", 6):   "काााकााा…",
		"प्रियंका शर्मा":             "प्रियंका शर्मा",
	} {
		if got := literal(name, rowName); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

func TestMarksDoNotPileUpOverOtherRows(t *testing.T) {
	for name, want := range map[string]string{
		"Z" + strings.Repeat("\u0301", 31):        "Z\u0301\u0301",
		"Z" + strings.Repeat("\u0316\u0489", 15):  "Z\u0316\u0489",
		"Z" + strings.Repeat("\u0301\u200b", 4):   "Z\u0301\u200b\u0301\u200b\u200b\u200b",
		"ก" + strings.Repeat("\u0e49", 30) + "ก้": "ก\u0e49\u0e49ก้",
	} {
		if got := literal(name, wholeName); got != want {
			t.Errorf("%+q is shown as %+q, want %+q", name, got, want)
		}
	}
	for _, name := range []string{
		"Nguyễn Thị Hiệp", norm.NFD.String("Nguyễn Thị Hiệp"), "फ़ूँक ज़िंदगी", "น้ำผึ้ง ปุ๊กกี้", "လျှို့ဝှက် ကျော်", "བསྒྲུབས", "ស៊ុំ",
		"مُحَمَّد", "שִּׁיר", "1\ufe0f\u20e3 ❤\ufe0f\u200d🔥",
	} {
		if got := strings.Trim(literal(name, wholeName), "\u2068\u2069"); got != name {
			t.Errorf("%q is shown as %q", name, got)
		}
	}
}

func TestAStoredNameThatDrawsNothingIsSomeone(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		if got := v.name(store.Seat{Name: "\u3164\u2800"}, rowName); got != v.Say("message.someone") {
			t.Errorf("it is shown as %+q", got)
		}
	})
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
		whole, start := tamed(name), ""
		for characters := uniseg.NewGraphemes(whole); seen != start+"…" && characters.Next(); {
			start += characters.Str()
		}
		if seen != whole && seen != start+"…" {
			t.Errorf("%q is shown as %q", name, shown)
		}
	})
}
