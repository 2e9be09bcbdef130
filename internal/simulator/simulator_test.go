package simulator

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// The bot's tests mean something only while the simulator refuses what Discord would.
func TestStrictness(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		in, late := s.Run(ada, "x"), s.Run(ada, "x")
		const button = `{"type":2,"style":1,"label":"a","custom_id":"a"}`

		s.send("", http.MethodGet, "/gateway/bot", "", "Unauthorized")
		s.edit(in, `{"content":"a"}`, "10015")
		s.answer(in, `{"type":6}`, "50035")
		s.answer(in, `{"type":4,"data":{"content":" "}}`, "50006")
		s.answer(in, hello+"}", "50035")
		s.answer(in, hello+"\n", "No Content")
		s.answer(in, hello, "40060")
		s.edit(in, `{"content":"`+strings.Repeat("a", 2001)+`"}`, "50035")
		s.edit(in, `{"components":[{"type":1,"components":[`+button+","+button+`]}]}`, "50035")
		for range 3 {
			s.edit(in, `{"content":"a"}`, "OK")
		}
		s.edit(in, `{"content":"a"}`, `"retry_after":2.000`)
		time.Sleep(3001 * time.Millisecond)
		s.edit(in, `{"content":"a"}`, "OK")
		s.answer(late, hello, "10062")
		time.Sleep(tokenLife)
		s.edit(in, `{"content":"a"}`, "50027")
		if stats := s.Stats(); stats.Pings != 1 || stats.RateLimited != 1 || len(stats.Violations) != 5 || len(stats.Unanswered) != 1 {
			s.Errorf("%+v", stats)
		}
	})
}

func TestAPlayerGivesUpOnPadsThatNeverAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{})
		p := &Player{Sim: s, User: NewUser(1, "Ada")}
		m := &Message{Cause: s.Run(p.User, "simon"), First: &Frame{Content: "Level 1 " + Pads[0], Rows: []Row{{Buttons: []Button{{Label: Pads[0], Disabled: true}}}}}}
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
