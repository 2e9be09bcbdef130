package simulator

import (
	"testing"
	"time"
)

func TestATapIsDroppedWhileAnotherIsPending(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		m, other := s.board(ada), s.board(ada)
		first := s.Tap(ada, m, "a")
		equal(s, "a second tap", s.Tap(ada, m, "b"), nil)
		if s.Tap(bob, m, "a") == nil || s.Tap(ada, other, "a") == nil || s.Press(ada, m, "a") == nil {
			s.Error("the lock held another viewer, message or device")
		}
		s.answer(first, `{"type":6}`, "No Content")
		equal(s, "a tap after the answer", s.Tap(ada, m, "a") != nil, true)
		equal(s, "dropped", s.Stats().DroppedTaps, 1)
	})
}

func TestHowLongTheLockLasts(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		answer  string
		want    Latency
	}{
		"until the answer is reported": {Options{Latency: exactly(300 * ms)}, `{"type":6}`, exactly(600 * ms)},
		"and written":                  {Options{Latency: exactly(100 * ms), WriteTime: exactly(400 * ms)}, hello, exactly(600 * ms)},
		"the lock's own time":          {Options{Lock: exactly(700 * ms)}, `{"type":6}`, exactly(700 * ms)},
		"by default":                   {Options{Latency: exactly(ms)}, `{"type":6}`, Latency{200 * ms, 450 * ms}},
		"with no answer":               {Options{Latency: Typical}, "", exactly(3 * time.Second)},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, c.options, func(s discord) {
				m := s.board(ada)
				for in, taps := s.Tap(ada, m, "a"), 0; taps < 20; taps++ {
					if c.answer != "" {
						s.answer(in, c.answer, "No Content")
					}
					if wait := time.Until(in.Made.Add(c.want.Least - ms)); wait > 0 {
						time.Sleep(wait)
						equal(s, "a tap just too soon", s.Tap(ada, m, "a"), nil)
					}
					in.Released()
					if held := time.Since(in.Made); held < c.want.Least || held > c.want.Most {
						s.Fatalf("held for %v", held)
					}
					in = s.Tap(ada, m, "a")
				}
			})
		})
	}
}
