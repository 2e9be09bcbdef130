package discord

import (
	"testing"
	"time"
)

func TestTransitTrustsOnlySteadyWrites(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		before, writes []time.Duration // the writes come 16 times over a span
		span, want     time.Duration
	}{
		"steady":        {nil, []time.Duration{400 * ms}, time.Second, 350 * ms},
		"jittery":       {nil, []time.Duration{200 * ms, 400 * ms}, time.Second, 50 * ms},
		"very slow":     {nil, []time.Duration{900 * ms}, time.Second, 50 * ms},
		"a short stall": {[]time.Duration{120 * ms}, []time.Duration{400 * ms}, 5 * time.Second, 50 * ms},
		"slow for good": {[]time.Duration{120 * ms}, []time.Duration{400 * ms}, 25 * time.Second, 350 * ms},
	} {
		var l latency
		now := time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
		l.note(Trip{now, now.Add(100 * ms)}, false)
		for _, took := range c.before {
			l.note(Trip{now, now.Add(took)}, true)
		}
		for range 16 {
			now = now.Add(c.span / 16)
			for _, took := range c.writes {
				l.note(Trip{now, now.Add(took)}, true)
			}
		}
		if got := l.transit(); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
