package discord

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestACallIsMadeOnceAndExplainsItsRefusal(t *testing.T) {
	for want, c := range map[string]struct {
		status int
		body   string
		wait   time.Duration
	}{
		"Invalid Form Body (0.options.1.name: Too long; 0.options.1.name: Not lower case; 2.type: Required; Too many)": {status: 400, body: `{
			"code":50035,"message":"Invalid Form Body","errors":{"_errors":[{"message":"Too many"}],"2":{"type":{"_errors":[{"message":"Required"}]}},
			"0":{"options":{"1":{"name":{"_errors":[{"code":"A","message":"Too long"},{"code":"B","message":"Not lower case"}]}}}}}}`},
		"code 50035: Odd":   {status: 400, body: `{"code":50035,"message":"Odd","errors":["a",{"_errors":1}]}`},
		"Slow down":         {status: 429, body: `{"message":"Slow down","retry_after":2.5}`, wait: 2500 * time.Millisecond},
		"Bad Gateway":       {status: 502, body: "<html>"},
		"No [token] for us": {status: 403, body: `{"message":"No ` + simulator.Token + ` for us"}`},
	} {
		onStage(t, simulator.Options{}, func(s *stage) {
			requests := 0
			s.intercept("/api/v10/things", func(w http.ResponseWriter, _ *http.Request) {
				requests++
				w.WriteHeader(c.status)
				_, _ = io.WriteString(w, c.body)
			})
			err, ok := errors.AsType[*Error](s.client.call(s.Context(), http.MethodPut, "/things", []int{1}, nil))
			if !ok || !strings.HasSuffix(err.Error(), want) || err.RetryAfter != c.wait || requests != 1 {
				s.Errorf("%#v after %d requests; want %q", err, requests, want)
			}
		})
	}
}

func TestCallsStopShortOfTheBanOnInvalidRequests(t *testing.T) {
	onStage(t, simulator.Options{}, func(s *stage) {
		s.client.Token = "wrong"
		for range invalidBurst - keptForAnswers - 5 {
			s.client.invalid.note(&Error{Status: http.StatusForbidden})
		}
		for range 20 {
			_ = s.client.call(s.Context(), http.MethodGet, "/gateway/bot", nil, nil)
		}
		if invalid := s.sim.Stats().Invalid; invalid != 5 {
			s.Errorf("%d invalid requests", invalid)
		}
	})
}

func TestBackoffReplaysFromTheSeedAndDiffersByKey(t *testing.T) {
	waits := func(seed uint64, key string) (all [8]time.Duration) {
		client := &Client{Config: Config{Seed: seed}}
		for i := range all {
			all[i] = client.backoff(key, i+1, time.Second, 30*time.Second)
		}
		return all
	}
	got := waits(1, "a")
	if got != waits(1, "a") || got == waits(2, "a") || got == waits(1, "b") {
		t.Errorf("%v must depend on the seed and the key, and on nothing else", got)
	}
	for i, most := range []time.Duration{1, 2, 4, 8, 16, 30, 30, 30} {
		if got[i] < most*time.Second/2 || got[i] > most*time.Second {
			t.Errorf("%v after %d failures", got[i], i+1)
		}
	}
}
