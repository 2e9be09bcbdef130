package discord

import (
	"net/http"
	"strconv"
	"time"

	"golang.org/x/time/rate"
)

// Limit is a response's rate-limit headers. It is zero where there were none.
type Limit struct {
	Size, Remaining int
	ResetAfter      time.Duration
}

// Wait is how long the route's next request must wait.
func (l Limit) Wait() time.Duration {
	if l.Remaining > 0 {
		return 0
	}
	return l.ResetAfter
}

func readLimit(header http.Header) Limit {
	limit := header.Get("X-Ratelimit-Limit")
	if limit == "" {
		return Limit{}
	}
	size, _ := strconv.Atoi(limit)
	remaining, _ := strconv.Atoi(header.Get("X-Ratelimit-Remaining"))
	return Limit{size, max(0, remaining), headerSeconds(header, "X-Ratelimit-Reset-After")}
}

// pace spreads one message's edits evenly over their rate limit, so that a tight
// limit slows every step a little in place of stopping one for long.
type pace struct {
	next      time.Time     // no edit before this
	gap       time.Duration // a whole window's share for one edit
	wait      time.Duration // between the last edit and the next
	remaining int
	reset     time.Time // from when an edit lands in a new window
}

func (p *pace) note(r receipt, transit time.Duration) {
	l := r.limit
	if l.Size == 0 {
		return
	}
	share := l.ResetAfter / time.Duration(l.Remaining+1)
	if l.Remaining == l.Size-1 {
		p.gap = share
	}
	p.wait = max(share, p.gap)
	p.next = r.Sent.Add(p.wait)
	p.remaining = l.Remaining
	p.reset = r.Done.Add(l.ResetAfter - transit)
	if p.remaining == 0 {
		p.delay(p.reset)
	}
}

// noteUnknown counts an edit that brought no headers, but may have used up the limit.
func (p *pace) noteUnknown() {
	p.delay(time.Now().Add(p.gap))
	p.remaining--
	if p.remaining <= 0 {
		p.delay(p.reset)
	}
}

func (p *pace) delay(until time.Time) {
	if until.After(p.next) {
		p.next = until
	}
}

// Discord bans an address after 10,000 invalid requests in ten minutes. This
// budget allows 5,400, and those in flight when it runs out.
const (
	invalidBurst     = 3000
	invalidPerSecond = 4
	// Requests that matter less leave this much of the budget alone.
	keptForAnswers = 1000
	keptForGames   = invalidBurst - 500
)

type invalidBudget struct{ left *rate.Limiter }

func newInvalidBudget() *invalidBudget {
	return &invalidBudget{rate.NewLimiter(invalidPerSecond, invalidBurst)}
}

func (b *invalidBudget) note(err *Error) {
	switch err.Status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		b.left.Reserve()
	case http.StatusNotFound:
		if err.Code == codeUnknownWebhook { // late answers, which come in crowds after a gap, don't count
			b.left.Reserve()
		}
	}
}

// check refuses a request unless more than reserve is left.
func (b *invalidBudget) check(reserve float64) *Error {
	short := reserve + 1 - b.left.Tokens()
	if short <= 0 {
		return nil
	}
	return &Error{
		Status: http.StatusTooManyRequests, RetryAfter: seconds(short / invalidPerSecond),
		Message: "held back by the bot, to stay clear of the ban on invalid requests",
	}
}
