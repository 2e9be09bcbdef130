package demo

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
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

// post puts a message with some buttons in the channel, as if p had asked for it.
func post(c *Channel, p *person, id string, buttons int) {
	m := simulator.SavedMessage{ID: id, User: simulator.User{ID: p.ID}, Content: "text", Posted: time.Now()}
	for range buttons {
		m.Rows = append(m.Rows, simulator.Row{Buttons: []simulator.Button{{Label: "button"}}})
	}
	c.Discord.Restore(m)
}

func TestABoardOutlastsResultsChatterAndARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "channel.json")
	check := func(c *Channel) {
		t.Helper()
		ada := c.personFor(identity{Key: "ada"})
		if ada.Name != "Ada" || !slices.Equal(ada.Boards, []string{"board"}) || c.message("board") == nil || len(c.messages) != maxMessages+1 {
			t.Errorf("%+v, among %d messages", ada.profile, len(c.messages))
		}
	}
	c := NewChannel("")
	saveLast, err := c.Keep(path)
	if err != nil {
		t.Fatal(err)
	}
	c.mu.Lock()
	ada := c.personFor(identity{"ada", "Ada"})
	c.mu.Unlock()
	post(c, ada, "board", 2)
	for n := range 2 * maxMessages {
		post(c, ada, strconv.Itoa(n), n%2)
	}
	if err := saveLast(); err != nil {
		t.Fatal(err)
	}
	check(c)

	c = NewChannel("")
	if err := c.restore(path); err != nil {
		t.Fatal(err)
	}
	check(c)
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
