package simulator

import (
	"net/http"
	"testing"
	"time"
)

func TestALeakyBucketGivesEditsBackOneByOne(t *testing.T) {
	simulate(t, Options{LeakyBucket: true}, func(s discord) {
		in := s.board(ada).Cause
		edit := func(want, headers string) {
			s.Helper()
			h := s.edit(in, `{"content":"a"}`, want).Header()
			equal(s, "remaining and reset", h.Get("X-RateLimit-Remaining")+" "+h.Get("X-RateLimit-Reset-After"), headers)
		}
		for _, headers := range []string{"4 0.400", "3 0.800", "2 1.200", "1 1.600", "0 2.000"} {
			edit("OK", headers)
		}
		time.Sleep(100 * ms)
		edit(`"retry_after":0.300`, "0 1.900")
		time.Sleep(300 * ms)
		edit("OK", "0 2.000")
		time.Sleep(time.Second)
		edit("OK", "1 1.400")
	})
}

func TestAnInjected429MustBeWaitedOut(t *testing.T) {
	for _, leaky := range []bool{false, true} {
		simulate(t, Options{LeakyBucket: leaky}, func(s discord) {
			in := s.board(ada).Cause
			s.SetFaults(func(Request) Fault { return Fault{Status: http.StatusTooManyRequests, RetryAfter: 700 * ms} })
			s.edit(in, `{"content":"a"}`, `"retry_after":0.700`)
			s.SetFaults(nil)
			time.Sleep(699 * ms)
			s.edit(in, `{"content":"a"}`, `"retry_after":0.001`)
			time.Sleep(ms)
			s.edit(in, `{"content":"a"}`, "OK")
		})
	}
}

func TestAChannelTakesThirtyFollowUpsAMinute(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		for range 30 {
			s.follow(s.board(ada).Cause, "OK")
		}
		in := s.board(bob).Cause
		equal(s, "remaining", s.follow(in, `"retry_after":60.000`).Header().Get("X-RateLimit-Remaining"), "4")
		s.edit(in, `{"content":"a"}`, "OK")
		s.follow(s.board(User{ID: "7", Server: "9"}).Cause, "OK")
		time.Sleep(time.Minute)
		s.follow(in, "OK")
	})
}

func TestAUsersOwnInstallGetsFiveFollowUps(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		in := s.board(User{ID: "7", Place: OpenServer}).Cause
		for range 5 {
			s.follow(in, `"flags":0`)
			time.Sleep(time.Second)
		}
		s.follow(in, "40094")
	})
}

func TestTheBotTokenHasFiftyCallsASecond(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		for range 50 {
			s.api(http.MethodGet, "/applications/@me", "", "OK")
		}
		equal(s, "scope", s.api(http.MethodGet, emojis, "", `"global":true`).Header().Get("X-RateLimit-Scope"), "global")
		s.board(ada)
		time.Sleep(time.Second)
		s.api(http.MethodGet, emojis, "", "OK")
	})
}
