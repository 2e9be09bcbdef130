package simulator

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// BenchmarkAPressAndAnEdit is the simulator's own cost, which it takes from a bot that it measures.
func BenchmarkAPressAndAnEdit(b *testing.B) {
	s := New(Options{EditWindow: time.Nanosecond})
	var tiles, buttons []string
	for i := range 16 {
		e := s.AddEmoji(fmt.Sprint("console_dim_", i, "_a1b2c3"))
		tiles = append(tiles, "<:"+e.Name+":"+e.ID+">")
	}
	for i := range 4 {
		buttons = append(buttons, fmt.Sprintf(`{"type":2,"style":2,"emoji":{"name":"🟩"},"custom_id":"pad:1234567890:%d","disabled":false}`, i))
	}
	open := `{"content":"Level 3\n` + strings.Join(tiles, "") + `\nWatch 1/3 · Red","allowed_mentions":{"parse":[]},` +
		`"components":[{"type":1,"components":[` + strings.Join(buttons, ",") + `]}]}`
	shut := strings.ReplaceAll(open, "false", "true")
	send := func(method, path, body string) {
		res := httptest.NewRecorder()
		s.ServeHTTP(res, newRequest("", method, path, body))
		if res.Code >= http.StatusBadRequest {
			b.Fatal(res.Body)
		}
	}
	first := s.Run(ada, "x")
	send(http.MethodPost, answerPath(first), hello)
	b.ReportAllocs()
	for b.Loop() {
		in := s.Tap(ada, first.Posted()[0], "pad")
		send(http.MethodPost, answerPath(in), `{"type":7,"data":`+open+`}`)
		send(http.MethodPatch, webhookPath(in)+"/messages/@original", shut)
	}
}
