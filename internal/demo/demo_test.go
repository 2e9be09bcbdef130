package demo

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"simon/internal/simulator"
)

func TestABrowsersLanguagesBecomeOneOfDiscordsLocales(t *testing.T) {
	for want, languages := range map[string][]string{
		"fr": {"fr-CA", "en"}, "pt-BR": {"pt"}, "es-ES": {"es"}, "es-419": {"es-MX"}, "ja": {"ja-JP"},
		"zh-TW": {"zh-HK"}, "no": {"nb"}, "de": {"tlh", "de-AT"}, "en-GB": {"en-GB", "ru"}, "en-US": nil,
	} {
		if got := localeOf(languages); got != want {
			t.Errorf("%q gave %s, not %s", languages, got, want)
		}
	}
}

func TestADescriptionFallsBackAsOnDiscord(t *testing.T) {
	translations := map[string]string{"es-ES": "Jugar", "pt-BR": "Jogar"}
	for locale, want := range map[string]string{"pt-BR": "Jogar", "es-419": "Jugar", "ko": "Play"} {
		if got := translate("Play", translations, locale); got != want {
			t.Errorf("%s gave %s", locale, got)
		}
	}
}

func TestAMessageIsInEnglishUnlessTheBotHasItsReadersLanguage(t *testing.T) {
	registered := []simulator.Command{{DescriptionLocalizations: map[string]string{"de": "Spielen", "es-ES": "Jugar"}}}
	for locale, want := range map[string]string{"de": "de", "es-419": "es-419", "ko": "en", "": "en"} {
		if got := spoken(registered, locale); got != want {
			t.Errorf("%q gave %s", locale, got)
		}
	}
}

func TestAnEmojiIsServedOnceItIsUploaded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewChannel("")
		time.AfterFunc(5*time.Second, func() { c.Discord.AddEmoji("late") })
		for _, want := range []struct {
			name   string
			status int
		}{{"late", http.StatusOK}, {"never", http.StatusNotFound}} {
			res := httptest.NewRecorder()
			c.ServeHTTP(res, httptest.NewRequest(http.MethodGet, "http://localhost/emojis/"+want.name, nil))
			if res.Code != want.status {
				t.Errorf("%s: status %d", want.name, res.Code)
			}
		}
	})
}
