package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v4"
)

// forms is a phrase by plural form. One that counts nothing has only "other".
type forms map[string]string

// phrasesOf reads a language's file afresh, with all the forms that Language keeps to itself.
func phrasesOf(t *testing.T, l *Language) map[string]forms {
	t.Helper()
	path := "languages/" + l.Tag + ".yaml"
	data, err := files.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
	if err != nil {
		t.Fatal(err)
	}
	phrases := map[string]forms{}
	for _, m := range file.Messages {
		phrase := forms{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
		maps.DeleteFunc(phrase, func(_, text string) bool { return text == "" })
		phrases[m.ID] = phrase
	}
	return phrases
}

// inEachLanguage gives check every phrase of every language, beside the English.
func inEachLanguage(t *testing.T, check func(t *testing.T, l *Language, key string, phrase, english forms)) {
	english := phrasesOf(t, For("en"))
	for _, l := range All() {
		t.Run(l.Tag, func(t *testing.T) {
			phrases := phrasesOf(t, l)
			for key := range english {
				check(t, l, key, phrases[key], english[key])
			}
		})
	}
}

func TestEveryLanguageHasTheKeysOfEnglish(t *testing.T) {
	english := phrasesOf(t, For("en"))
	for _, l := range All() {
		phrases := phrasesOf(t, l)
		for key := range english {
			if phrases[key]["other"] == "" {
				t.Errorf("%s lacks %s", l.Tag, key)
			}
		}
		for key := range phrases {
			if english[strings.Replace(key, "spellings.", "colour.", 1)] == nil {
				t.Errorf("%s has %s, which English lacks", l.Tag, key)
			}
		}
	}
}

var placeholder = regexp.MustCompile(`%(?:\[(\d+)\])?(.?)`)

// placeholders lists a phrase's verbs, each after the number of its value.
func placeholders(text string) (list []string) {
	number := 0
	for _, found := range placeholder.FindAllStringSubmatch(strings.ReplaceAll(text, "%%", ""), -1) {
		number++
		if found[1] != "" {
			number, _ = strconv.Atoi(found[1])
		}
		list = append(list, fmt.Sprint(number, found[2]))
	}
	slices.Sort(list)
	return list
}

// literals is what is typed or clicked, and so is never translated.
var literals = regexp.MustCompile("`[^`]+`|/daily")

func TestTranslationsKeepThePlaceholdersAndCommands(t *testing.T) {
	names := func(text string) []string { return slices.Sorted(slices.Values(literals.FindAllString(text, -1))) }
	inEachLanguage(t, func(t *testing.T, _ *Language, key string, phrase, english forms) {
		for form, text := range phrase {
			if got, want := placeholders(text), placeholders(english["other"]); !slices.Equal(got, want) {
				t.Errorf("%s (%s) has the placeholders %v, want %v", key, form, got, want)
			}
			if got, want := names(text), names(english["other"]); !slices.Equal(got, want) {
				t.Errorf("%s (%s) names %v, want %v", key, form, got, want)
			}
			if got, want := strings.Count(text, "**"), strings.Count(english["other"], "**"); got != want {
				t.Errorf("%s (%s) has %d bold marks, want %d", key, form, got, want)
			}
		}
	})
}

func TestTranslationsKeepTheValuesOfChoices(t *testing.T) {
	choice := regexp.MustCompile(`\b(classic|reverse|blind|read)\b`)
	inEachLanguage(t, func(t *testing.T, _ *Language, key string, phrase, english forms) {
		if key != "hint.help" && !strings.HasPrefix(key, "describe.") {
			return
		}
		for _, value := range choice.FindAllString(english["other"], -1) {
			if !strings.Contains(phrase["other"], value) {
				t.Errorf("%s lacks %q", key, value)
			}
		}
	})
}

func TestPhrasesThatCountHaveTheirLanguagesForms(t *testing.T) {
	counts := []int{1_000_000} // which has a form of its own in French, Spanish and Portuguese
	for n := range 112 {
		counts = append(counts, n)
	}
	inEachLanguage(t, func(t *testing.T, l *Language, key string, phrase, english forms) {
		if len(english) == 1 {
			if len(phrase) > 1 {
				t.Errorf("%s has plural forms, which are never used", key)
			}
			return
		}
		for _, n := range counts {
			if _, err := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n}); err != nil {
				t.Errorf("%s for %d: %v", key, n, err)
			}
		}
	})
}

func TestCountPicksTheForm(t *testing.T) {
	for want, got := range map[string]string{
		"1 person played":    For("en").Count("recap.turnout", 1),
		"2 people played":    For("en").Count("recap.turnout", 2),
		"Сыграл 21 человек":  For("ru").Count("recap.turnout", 21),
		"Сыграли 3 человека": For("ru").Count("recap.turnout", 3),
		"Сыграли 12 человек": For("ru").Count("recap.turnout", 12),
		"1人が挑戦":              For("ja").Count("recap.turnout", 1),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHintsNameButtonsByTheirLabels(t *testing.T) {
	buttons := map[string]string{
		"reading.whole": "ready", "daily.in_words": "in_words", "typing.try_again": "type", "board.press_type": "type",
		"board.press_ready": "ready", "board.press_resume": "resume", "hint.press_ready": "ready", "hint.type_it": "type",
		"privacy.stored": "delete", "hint.not_in": "join", "hint.fault": "stuck", "hint.help": "type stuck",
	}
	inEachLanguage(t, func(t *testing.T, l *Language, key string, phrase, _ forms) {
		for button := range strings.FieldsSeq(buttons[key]) {
			for _, text := range phrase {
				if label := l.Say("button." + button); !strings.Contains(text, label) {
					t.Errorf("%s does not name the button %q", key, label)
				}
			}
		}
	})
}

func TestDescriptionsFitDiscordsList(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, _ *Language, key string, phrase, _ forms) {
		if n := utf8.RuneCountInString(phrase["other"]); strings.HasPrefix(key, "describe.") && n > 100 {
			t.Errorf("%s has %d characters", key, n)
		}
	})
}

func TestALocaleGetsItsLanguageOrEnglish(t *testing.T) {
	for locale, want := range map[string]string{
		"en-US": "en", "en-GB": "en", "fr": "fr", "de": "de", "es-ES": "es", "es-419": "es",
		"pt-BR": "pt-BR", "pt-PT": "pt-BR", "ru": "ru", "ja": "ja", "tlh": "en", "": "en",
	} {
		if got := For(locale).Tag; got != want {
			t.Errorf("%q gets %s, want %s", locale, got, want)
		}
	}
}
