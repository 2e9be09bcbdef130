package view

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	phoneWidth = 248 // the pixels that a 320 px phone leaves for a message
	emojiWidth = 22
)

// advances is what Chromium measures for Noto Sans at 16 px, to the nearest half.
// With them, a board's words are at most 3 px wider on the demo page than estimated.
var advances = map[float64]string{
	3: "’", 3.5: "'", 4: " \u00a0ijl", 4.5: "!,.:;J`·¡", 5: "()-", 5.5: "I[]f“”", 6: `/\t{}º`, 6.5: `"r„`, 7: "?_г¿°",
	7.5: "cszст", 8: "vyзуэ«»–", 8.5: "FLkxГкх", 9: "$*+0123456789<=>ESTYZ^ae|~ЕТавеля", 9.5: "PVXoЗРХбдоь",
	10: "ACKRbdghnpquАБКСУЭЯнпрцчß", 10.5: "#BВЬи", 11: "ДЧЪъ", 11.5: "&DGUЛПф", 12: "HNНЦжм", 12.5: "OQwИОы…",
	13: "Ф", 13.5: "%ЖЫю", 14.5: "@MМшщ", 15: "Wm", 16: "—", 16.5: "ШЩ", 17: "Ю",
}

var letterWidths = func() map[rune]float64 {
	widths := map[rune]float64{'\u200b': 0, '\u2068': 0, '\u2069': 0}
	for width, letters := range advances {
		for _, letter := range letters {
			widths[letter] = width
		}
	}
	return widths
}()

// relativeTimes is a <t:…:R> at its widest, in the languages where that is wider than in English.
var relativeTimes = map[string]string{
	"de": "in 25 Sekunden", "es": "dentro de 25 segundos", "fr": "dans 25 secondes", "pt-BR": "em 25 segundos", "ru": "через 24 секунды",
}

var (
	customEmoji = regexp.MustCompile(`<:\w+:\d+>`)
	mentioned   = regexp.MustCompile(`<@\d+>`)
	timestamp   = regexp.MustCompile(`<t:\d+:R>`)
	escape      = regexp.MustCompile(`\\.`)
)

// lineWidth estimates the pixels of one line of a message.
func lineWidth(text, language string) (width float64) {
	const bold, footnote = 1.06, 13.0 / 16
	if rest, isSmall := strings.CutPrefix(text, "-# "); isSmall {
		return footnote * lineWidth(rest, language)
	}
	relative, known := relativeTimes[language]
	if !known {
		relative = "in 25 seconds"
	}
	text = customEmoji.ReplaceAllString(text, "🟩")
	text = mentioned.ReplaceAllString(text, "@Maria")
	text = timestamp.ReplaceAllString(text, " "+relative+" ") // the spaces stand for its padding
	text = escape.ReplaceAllString(text, "*\u200b")
	for i, part := range strings.Split(text, "**") {
		if i%2 == 1 {
			width += bold * textWidth(part)
		} else {
			width += textWidth(part)
		}
	}
	return width
}

func textWidth(text string) (width float64) {
	for characters := uniseg.NewGraphemes(norm.NFD.String(text)); characters.Next(); {
		first := characters.Runes()[0]
		advance, measured := letterWidths[first]
		switch {
		case measured:
			width += advance
		case unicode.In(first, unicode.So, unicode.Regional_Indicator):
			width += emojiWidth
		case characters.Width() > 1:
			width += 16
		case first > 0xffff: // mathematical letters, which names use for show
			width += 18
		default:
			width += 10
		}
	}
	return width
}

// rowWidth estimates the pixels of buttons side by side.
func rowWidth(labels []string) float64 {
	const gap, padding, narrowest, size = 8, 32, 60, 14.0 / 16
	width := float64(gap * (len(labels) - 1))
	for _, label := range labels {
		face := size * textWidth(label)
		if slices.ContainsFunc(squares[:], func(square string) bool { return strings.HasPrefix(label, square) }) {
			face += (1 - size) * emojiWidth // which does not shrink with the text
		}
		width += max(narrowest, padding+face)
	}
	return width
}
