package simulator

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// The bot's tests mean something only while the simulator refuses what Discord would.
func TestStrictness(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{})
		expect := func(method, path, body, want string) {
			t.Helper()
			req, res := httptest.NewRequest(method, "/api/v10"+path, strings.NewReader(body)), httptest.NewRecorder()
			req.Header = http.Header{"User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}}
			s.ServeHTTP(res, req)
			if got := http.StatusText(res.Code) + " " + res.Body.String(); !strings.Contains(got, want) {
				t.Errorf("%s %.40s: got %.80s, want %s", method, body, got, want)
			}
		}
		in, late := s.Run(NewUser(1, "Ada"), "x"), s.Run(NewUser(1, "Ada"), "x")
		answer := func(in *Interaction, body, want string) {
			t.Helper()
			expect(http.MethodPost, "/interactions/"+in.ID+"/"+in.token+"/callback", body, want)
		}
		edit := func(body, want string) {
			t.Helper()
			expect(http.MethodPatch, "/webhooks/"+App+"/"+in.token+"/messages/@original", body, want)
		}
		const hello, button = `{"type":4,"data":{"content":"hello @everyone"}}`, `{"type":2,"style":1,"label":"a","custom_id":"a"}`

		expect(http.MethodGet, "/gateway/bot", "", "Unauthorized")
		edit(`{"content":"a"}`, "10015")
		answer(in, `{"type":6}`, "50035")
		answer(in, `{"type":4,"data":{"content":" "}}`, "50006")
		answer(in, hello+"}", "50035")
		answer(in, hello+"\n", "No Content")
		answer(in, hello, "40060")
		edit(`{"content":"`+strings.Repeat("a", 2001)+`"}`, "50035")
		edit(`{"components":[{"type":1,"components":[`+button+","+button+`]}]}`, "50035")
		for range 3 {
			edit(`{"content":"a"}`, "OK")
		}
		edit(`{"content":"a"}`, `"retry_after":2.000`)
		time.Sleep(3001 * time.Millisecond)
		edit(`{"content":"a"}`, "OK")
		answer(late, hello, "10062")
		time.Sleep(tokenLife)
		edit(`{"content":"a"}`, "50027")
		if stats := s.Stats(); stats.Pings != 1 || stats.RateLimited != 1 || len(stats.Violations) != 5 || len(stats.Unanswered) != 1 {
			t.Errorf("%+v", stats)
		}
	})
}

func TestAPlayerGivesUpOnPadsThatNeverAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{})
		p := &Player{Sim: s, User: NewUser(1, "Ada")}
		m := &Message{Cause: s.Run(p.User, "simon"), First: &Frame{Content: "Level 1 " + Pads[0]}}
		m.First.next = &Frame{Content: "Your turn", Rows: []Row{{Buttons: []Button{{Label: Pads[0]}}}}}
		m.latest.Store(m.First.next)
		p.Follow(m)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if err := p.Clear(ctx, 1); !errors.Is(err, context.DeadlineExceeded) || len(s.Stats().Unanswered) < 2 {
			t.Errorf("got %v after %d interactions", err, len(s.Stats().Unanswered))
		}
	})
}
