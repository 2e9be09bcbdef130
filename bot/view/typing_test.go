package view

import (
	"slices"
	"strings"
	"testing"

	"simon/bot/words"
	"simon/engine"
)

// asDigits writes pads as Type's digits.
func asDigits(pads []engine.Colour) string {
	var digits []byte
	for _, pad := range pads {
		digits = append(digits, '1'+byte(pad))
	}
	return string(digits)
}

func TestEveryLanguageTakesDigitsAndItsOwnNames(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		names := []string{v.colour(engine.Green), v.colour(engine.Red), v.colour(engine.Yellow), v.colour(engine.Blue)}
		for _, text := range []string{
			"1234", " 1 2\n3\t4 ", "1,2;3-4.", "1>2→3+4", "１２３４", "１、２　３，４。", "1️⃣2️⃣3️⃣4️⃣", "🟩🟥🟨🟦", "🟢 🔴 🟡 🔵",
			strings.Join(names, ""), strings.ToUpper(strings.Join(names, " ")), strings.ToLower(strings.Join(names, "/")),
			"**" + strings.Join(names, ", ") + "**",
		} {
			if pads, unreadable := v.ReadAnswer(text); asDigits(pads) != "1234" {
				t.Errorf("%q is read as %q; unreadable: %q", text, asDigits(pads), unreadable)
			}
		}
		for example := range strings.SplitSeq(v.TypingBox(Button{}).Placeholder, " / ") {
			if pads, _ := v.ReadAnswer(example); asDigits(pads) != "123" {
				t.Errorf("the example %q is read as %q", example, asDigits(pads))
			}
		}
	})
}

func TestWhatPlayersType(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "gryb", "1234"},
		{"en", "G r Yellow bb", "12344"},
		{"en", "ｇｒｙｂ", "1234"},
		{"en", " ", ""},
		{"fr", "vrjb", "1234"},
		{"fr", "verte, rouge, jaune, bleue", "1234"},
		{"de", "grün grun gruen GRÜN gru\u0308n gelb", "111113"},
		{"es", "verde roja amarilla azul", "1234"},
		{"pt-BR", "vermelhoverdeazulamarelo", "2143"},
		{"ru", "зкжс", "1234"},
		{"ru", "зеленый КРАСНЫЙ желтый жёлтый синий", "12334"},
		{"ru", "зел кр жел син", "1234"},
		{"ja", "みどり、あか、きいろ、あお", "1234"},
		{"ja", "みどりあかきいろあおき", "12343"},
		{"ja", "緑色・赤色・黄色・青色", "1234"},
		{"ja", "黄緑", "31"},
		{"ja", "ミドリ　アカ　ｷｲﾛ　ブルー", "1234"},
		{"ja", "midori aka kiiro ao", "1234"},
	} {
		if pads, unreadable := In(c.language, Links{}).ReadAnswer(c.text); asDigits(pads) != c.want || unreadable != "" {
			t.Errorf("%s: %q is read as %q, want %q; unreadable: %q", c.language, c.text, asDigits(pads), c.want, unreadable)
		}
	}
}

func TestWhatCouldMeanAnotherColourIsRefused(t *testing.T) {
	for _, c := range []struct{ language, text, word string }{
		{"en", "green pink", "pink"},
		{"en", "grey", "grey"},
		{"en", "1 5", "5"},
		{"en", "0", "0"},
		{"en", "2 green", "2"},
		{"en", "g2 r", "g2"},
		{"en", "1. green 2. red", "2"},
		{"en", "1×2", "1×2"},
		{"en", "1*2", "1*2"},
		{"en", "vert", "vert"},
		{"de", "g r b", "g"},
		{"de", "r", "r"},
		{"es", "a", "a"},
		{"pt-BR", "v", "v"},
		{"pt-BR", "ver", "ver"},
		{"ru", "з 3", "3"},
		{"ja", "あ", "あ"},
		{"ja", "赤2", "赤2"},
	} {
		if pads, unreadable := In(c.language, Links{}).ReadAnswer(c.text); pads != nil || unreadable != c.word {
			t.Errorf("%s: %q is read as %q; unreadable: %q, want %q", c.language, c.text, asDigits(pads), unreadable, c.word)
		}
	}
}

// Spellings that run together must not be taken for others.
func TestAnyTwoSpellingsAreReadAsTheyWereMeant(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		t.Parallel()
		all := v.spellings()
		for _, first := range all {
			for _, second := range all {
				pads, _ := v.ReadAnswer(first.text + second.text)
				if first.isDigit == second.isDigit && !slices.Equal(pads, []engine.Colour{first.colour, second.colour}) {
					t.Errorf("%q and %q are read as %q", first.text, second.text, asDigits(pads))
				}
			}
		}
	})
}

// Any text is either read or refused by a word of its own, and any run of names is read as it was meant.
func FuzzReadAnswer(f *testing.F) {
	for i, text := range []string{"gryb", "１２ ３", "みどりきいろ", "**Grün**", "жёл\xff", "\u200b\u0301", "2 green"} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		v := In(words.All()[int(language)%len(words.All())].Tag, Links{})
		pads, unreadable := v.ReadAnswer(text)
		if !strings.Contains(text, unreadable) || unreadable != "" && pads != nil {
			t.Errorf("%q is read as %q; unreadable: %q", text, asDigits(pads), unreadable)
		}
		if again, _ := v.ReadAnswer(asDigits(pads)); !slices.Equal(again, pads) {
			t.Errorf("%q is read as %v, which are not all pads", text, pads)
		}

		names := slices.DeleteFunc(v.spellings(), func(s spelling) bool { return s.isDigit })
		var typed strings.Builder
		var meant []engine.Colour
		for _, choice := range []byte(text) {
			name := names[int(choice/4)%len(names)]
			typed.WriteString(name.text + []string{"", "", " ", "、"}[choice%4])
			meant = append(meant, name.colour)
		}
		if got, _ := v.ReadAnswer(typed.String()); !slices.Equal(got, meant) {
			t.Errorf("%s: %q is read as %q, want %q", v.Tag, typed.String(), asDigits(got), asDigits(meant))
		}
	})
}
