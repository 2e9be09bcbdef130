package discord

import (
	"net/http"
	"strconv"
	"time"

	"golang.org/x/time/rate"
)

// limit is a response's rate-limit headers. It is zero where there were none.
type limit struct {
	size, remaining int
	resetAfter      time.Duration
}

func readLimit(header http.Header) limit {
	size, _ := strconv.Atoi(header.Get("X-Ratelimit-Limit"))
	remaining, _ := strconv.Atoi(header.Get("X-Ratelimit-Remaining"))
	return limit{size, max(0, remaining), headerSeconds(header, "X-Ratelimit-Reset-After")}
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
	if l.size == 0 {
		return
	}
	share := l.resetAfter / time.Duration(l.remaining+1)
	if l.remaining == l.size-1 {
		p.gap = share
	}
	p.wait = max(share, p.gap)
	p.next = r.Sent.Add(p.wait)
	p.remaining = l.remaining
	p.reset = r.Done.Add(l.resetAfter - transit)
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
	keptForAnswers   = 1000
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
