package simulator

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// limit is a rate limit. Discord publishes only the global one; the others are as reported, or guessed.
type limit struct {
	name     string // in the headers; a limit without one has none
	requests int
	window   time.Duration
	leaky    bool // requests come back one by one, not all at the window's end
}

var (
	globalLimit  = limit{requests: 50, window: time.Second}
	channelLimit = limit{requests: 30, window: time.Minute} // on follow-ups
	memberLimit  = limit{name: "members", requests: 5, window: time.Second}
)

// Limit is a rate limit that a test chooses.
type Limit struct {
	Requests int
	Window   time.Duration
}

// HarshGatewayLimit is a guess at the limit on /gateway/bot, which is only reported to be harsh.
var HarshGatewayLimit = Limit{Requests: 2, Window: 5 * time.Second}

// limitRoute is limit for a route that has one bucket.
func (s *Simulator) limitRoute(c *call, name string, l Limit) *result {
	if l == (Limit{}) {
		return nil
	}
	return s.limit(c, limit{name: name, requests: l.Requests, window: l.Window}, s.bucket(name))
}

func (s *Simulator) tokenLimit() limit {
	return limit{name: "webhook", requests: 5, window: s.options.EditWindow, leaky: s.options.LeakyBucket}
}

// leak is the time in which a leaky bucket gives one request back.
func (l limit) leak() time.Duration { return l.window / time.Duration(l.requests) }

// bucket is what has been used of a limit.
type bucket struct {
	reset time.Time // when all its requests are back
	used  int       // of a window
}

// take uses up a request, or returns how long it must wait.
func (b *bucket) take(l limit, now time.Time) (wait time.Duration) {
	if l.leaky {
		backlog := max(0, b.reset.Sub(now)) + l.leak()
		if backlog > l.window {
			return backlog - l.window
		}
		b.reset = now.Add(backlog)
		return 0
	}
	if !now.Before(b.reset) {
		*b = bucket{reset: now.Add(l.window)}
	}
	if b.used == l.requests {
		return b.reset.Sub(now)
	}
	b.used++
	return 0
}

func (b *bucket) remaining(l limit, now time.Time) int {
	if l.leaky {
		return max(0, int((l.window-b.reset.Sub(now))/l.leak()))
	}
	return l.requests - b.used
}

// exhaust leaves the bucket with no request to give for a time.
func (b *bucket) exhaust(l limit, wait time.Duration) {
	if l.leaky {
		wait += l.window - l.leak()
	}
	*b = bucket{reset: time.Now().Add(wait), used: l.requests}
}

func (s *Simulator) bucket(key string) *bucket {
	if s.buckets[key] == nil {
		s.buckets[key] = new(bucket)
	}
	return s.buckets[key]
}

// limit counts a request, and returns its refusal if it is one too many.
func (s *Simulator) limit(c *call, l limit, b *bucket) *result {
	now := time.Now()
	wait := b.take(l, now)
	if l.name != "" {
		values := []string{
			l.name, strconv.Itoa(l.requests), strconv.Itoa(b.remaining(l, now)),
			decimalSeconds(time.Duration(s.onClock(b.reset).UnixNano())), decimalSeconds(b.reset.Sub(now)),
		}
		for i, name := range limitHeaders {
			c.header[name] = values[i : i+1 : i+1]
		}
	}
	if wait == 0 {
		return nil
	}
	s.stats.RateLimited++
	if l == globalLimit {
		return new(tooFast(c, wait, 0, "global"))
	}
	return new(tooFast(c, wait, 0, "user"))
}

var limitHeaders = []string{"X-Ratelimit-Bucket", "X-Ratelimit-Limit", "X-Ratelimit-Remaining", "X-Ratelimit-Reset", "X-Ratelimit-Reset-After"}

func (s *Simulator) limitGlobally(c *call) *result {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.limit(c, globalLimit, s.bucket("global"))
}

func tooFast(c *call, wait time.Duration, code int, scope string) result {
	c.header.Set("Retry-After", strconv.Itoa(int((wait+time.Second-1)/time.Second)))
	c.header.Set("X-Ratelimit-Scope", scope)
	global := scope == "global"
	if global {
		c.header.Set("X-Ratelimit-Global", "true")
	}
	return result{http.StatusTooManyRequests, fmt.Appendf(nil,
		`{"message":"You are being rate limited.","retry_after":%s,"global":%t,"code":%d}`, decimalSeconds(wait), global, code)}
}

// decimalSeconds rounds up to a millisecond.
func decimalSeconds(d time.Duration) string {
	ms := int64((d + time.Millisecond - 1) / time.Millisecond)
	return strconv.FormatInt(ms/1000, 10) + "." + strconv.FormatInt(1000+ms%1000, 10)[1:]
}
