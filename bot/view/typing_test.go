package view

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"simon/bot/match"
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

// read takes the player's language, and after a space the board's if that is another.
func read(languages, text string) ([]engine.Colour, match.Typo) {
	own, board, _ := strings.Cut(languages, " ")
	return In(own, Links{}).ReadAnswer(text, In(cmp.Or(board, own), Links{}))
}

func TestEveryLanguageTakesDigitsAndItsOwnNames(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		names := []string{v.colour(engine.Green), v.colour(engine.Red), v.colour(engine.Yellow), v.colour(engine.Blue)}
		for _, text := range []string{
			"1234", " 1 2\n3\t4 ", "1,2;3-4.", "1>2→3+4", "１２３４", "１、２　３，４。", "1️⃣2️⃣3️⃣4️⃣", "１ー２ー３ｰ４", "١،٢،٣،٤", "۱ ۲ ۳ ۴", "१२३४", "𝟏𝟚𝟥𝟰", "1^2`3´4",
			"🟩🟥🟨🟦", "🟢 🔴 🟡 🔵",
			strings.Join(names, ""), strings.ToUpper(strings.Join(names, " ")), strings.ToLower(strings.Join(names, "/")),
			"**" + strings.Join(names, ", ") + "**",
		} {
			if pads, typo := v.ReadAnswer(text, v); asDigits(pads) != "1234" {
				t.Errorf("%q is read as %q; the typo: %+v", text, asDigits(pads), typo)
			}
		}
		for example := range strings.SplitSeq(v.TypingBox(Button{}).Placeholder, " / ") {
			if pads, _ := v.ReadAnswer(example, v); asDigits(pads) != "123" {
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
		{"ja de", "Blau 赤 gelb", "423"},
		{"en de", "g gelb b", "134"},
		{"ja", "黄緑", "31"},
		{"ja", "ミドリ　アカ　ｷｲﾛ　ブルー", "1234"},
		{"ja", "midori aka kiiro ao", "1234"},
	} {
		if pads, typo := read(c.language, c.text); asDigits(pads) != c.want || typo != (match.Typo{}) {
			t.Errorf("%s: %q is read as %q, want %q; the typo: %+v", c.language, c.text, asDigits(pads), c.want, typo)
		}
	}
}

func TestWhatCouldMeanAnotherColourIsRefused(t *testing.T) {
	const mixed = ""
	for _, c := range []struct{ language, text, word string }{
		{"en", "green pink", "pink"},
		{"en", "grey", "grey"},
		{"en", "1 5", "5"},
		{"en", "0", "0"},
		{"en", "2 green", mixed},
		{"en", "g2 r", mixed},
		{"en", "1. green 2. red", mixed},
		{"en", "1×2", "1×2"},
		{"en", "1*2", "1*2"},
		{"en", "vert", "vert"},
		{"de", "g r b", "g"},
		{"de", "r", "r"},
		{"de en", "g", "g"},
		{"es", "a", "a"},
		{"pt-BR", "v", "v"},
		{"pt-BR", "ver", "ver"},
		{"ru", "з 3", mixed},
		{"ja", "あ", "あ"},
		{"ja", "赤2", mixed},
	} {
		if pads, typo := read(c.language, c.text); pads != nil || typo != (match.Typo{Word: c.word, Mixed: c.word == mixed}) {
			t.Errorf("%s: %q is read as %q; the typo: %+v, want %q", c.language, c.text, asDigits(pads), typo, c.word)
		}
	}
}

// Spellings that run together must not be taken for others.
func TestAnyTwoSpellingsAreReadAsTheyWereMeant(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		t.Parallel()
		board := In("en", Links{})
		all := v.spellings(board)
		for _, first := range all {
			for _, second := range all {
				pads, _ := v.ReadAnswer(first.text+second.text, board)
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
		pads, typo := v.ReadAnswer(text, v)
		if !strings.Contains(text, typo.Word) || typo != (match.Typo{}) && pads != nil {
			t.Errorf("%q is read as %q; the typo: %+v", text, asDigits(pads), typo)
		}
		if again, _ := v.ReadAnswer(asDigits(pads), v); !slices.Equal(again, pads) {
			t.Errorf("%q is read as %v, which are not all pads", text, pads)
		}

		names := slices.DeleteFunc(v.spellings(v), func(s spelling) bool { return s.isDigit })
		var typed strings.Builder
		var meant []engine.Colour
		for _, choice := range []byte(text) {
			name := names[int(choice/4)%len(names)]
			typed.WriteString(name.text + []string{"", "", " ", "、"}[choice%4])
			meant = append(meant, name.colour)
		}
		if got, _ := v.ReadAnswer(typed.String(), v); !slices.Equal(got, meant) {
			t.Errorf("%s: %q is read as %q, want %q", v.Tag, typed.String(), asDigits(got), asDigits(meant))
		}
	})
}
