package simulator

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	ms    = time.Millisecond
	hello = `{"type":4,"data":{"content":"hello @everyone"}}`
)

var ada, bob = NewUser(1, "Ada"), NewUser(2, "Bob")

func exactly(d time.Duration) Latency { return Latency{d, d} }

// discord is a simulator on a fake clock, with a test in the bot's place.
type discord struct {
	testing.TB
	*Simulator
}

func simulate(t *testing.T, options Options, test func(discord)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)))
		test(discord{t, New(options)})
	})
}

func newRequest(authorization, method, path, body string) *http.Request {
	req := httptest.NewRequest(method, "/api/v10"+path, strings.NewReader(body))
	req.Header = http.Header{"User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}, "Authorization": {authorization}}
	return req
}

// send expects want in the response's status or body.
func (s discord) send(authorization, method, path, body, want string) *httptest.ResponseRecorder {
	s.Helper()
	res := httptest.NewRecorder()
	s.ServeHTTP(res, newRequest(authorization, method, path, body))
	s.contains(http.StatusText(res.Code)+" "+res.Body.String(), want)
	if res.Body.Len() > 0 && !json.Valid(res.Body.Bytes()) {
		s.Errorf("not JSON: %s", res.Body)
	}
	return res
}

func (s discord) api(method, path, body, want string) *httptest.ResponseRecorder {
	s.Helper()
	return s.send("Bot "+Token, method, path, body, want)
}

func answerPath(in *Interaction) string {
	return "/interactions/" + in.ID + "/" + in.token + "/callback"
}

func webhookPath(in *Interaction) string { return "/webhooks/" + App + "/" + in.token }

func (s discord) answer(in *Interaction, body, want string) {
	s.Helper()
	s.send("", http.MethodPost, answerPath(in), body, want)
}

func (s discord) edit(in *Interaction, body, want string) *httptest.ResponseRecorder {
	s.Helper()
	return s.send("", http.MethodPatch, webhookPath(in)+"/messages/@original", body, want)
}

func (s discord) follow(in *Interaction, want string) *httptest.ResponseRecorder {
	s.Helper()
	return s.send("", http.MethodPost, webhookPath(in), `{"content":"more"}`, want)
}

// board is a message that answers a command of the user's.
func (s discord) board(user User) *Message {
	s.Helper()
	in := s.Run(user, "x")
	s.answer(in, hello, "No Content")
	return in.Posted()[0]
}

func (s discord) contains(text string, wants ...string) {
	s.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			s.Errorf("no %s in %.1500s", want, text)
		}
	}
}

// event expects an interaction's JSON to be valid and to hold each of wants.
func (s discord) event(in *Interaction, wants ...string) string {
	s.Helper()
	if !json.Valid(in.event) {
		s.Errorf("not JSON: %s", in.event)
	}
	s.contains(string(in.event), wants...)
	return string(in.event)
}

// field is how the tree of errors names a dotted path.
func field(path string) string {
	return `"errors":{"` + strings.Join(append(strings.Split(path, "."), "_errors"), `":{"`) + `":[{"code":`
}

func equal[T comparable](s discord, what string, got, want T) {
	s.Helper()
	if got != want {
		s.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func long(n int) string { return strings.Repeat("a", n) }
