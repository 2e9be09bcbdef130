package discord

import (
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// wrongBy is how far the host's clock may be from Discord's before the operator is told.
const wrongBy = 5 * time.Second

// Now is the time by Discord's clock, whatever the host's says.
func (c *Client) Now() time.Time { return c.clock.at(time.Now()) }

// TimeAt is what Discord's clock showed at local, a recent result of time.Now.
func (c *Client) TimeAt(local time.Time) time.Time { return c.clock.at(local) }

// ClockKnown is closed once Discord has told the time. Until then, Now is the host's.
func (c *Client) ClockKnown() <-chan struct{} { return c.clock.known }

// clock follows Discord's. It is set from the host's once, runs on monotonic
// time from there, and moves only when something from Discord contradicts it.
type clock struct {
	log     *slog.Logger
	started time.Time
	offset  atomic.Int64         // the sum of all corrections
	date    atomic.Pointer[date] // the last one seen, which a whole second's responses share
	known   chan struct{}

	announce, warn sync.Once
}

// date is a Date header and its meaning.
type date struct {
	text string
	time time.Time
}

func newClock(log *slog.Logger) *clock {
	return &clock{log: log, started: time.Now(), known: make(chan struct{})}
}

func (c *clock) at(local time.Time) time.Time {
	return c.uncorrected(local).Add(time.Duration(c.offset.Load()))
}

func (c *clock) uncorrected(local time.Time) time.Time {
	return c.started.Round(0).Add(local.Sub(c.started))
}

// noteResponse learns from a Date, which names the second in which Discord answered.
func (c *clock) noteResponse(header http.Header, trip Trip, refused bool) {
	text, last := header.Get("Date"), c.date.Load()
	if refused && last != nil {
		return // a proxy may have written it, by a clock of its own
	}
	current := last
	if last == nil || last.text != text {
		parsed, err := http.ParseTime(text)
		if err != nil {
			return
		}
		current = &date{text, parsed}
		c.date.Store(current)
	}
	least := current.time.Sub(c.uncorrected(trip.Done))
	most := current.time.Add(time.Second).Sub(c.uncorrected(trip.Sent))
	c.correct(func(offset time.Duration) time.Duration {
		if offset > most+time.Second {
			return least // far ahead: start again from below, where the next interaction makes it exact
		}
		return min(max(offset, least), most)
	})
	if current != last {
		c.announce.Do(func() { close(c.known) })
		c.checkHost()
	}
}

// noteInteraction learns from the stamp in an ID. The interaction may have been
// long on its way, so it only shows that Discord's clock has passed the stamp.
func (c *clock) noteInteraction(i *Interaction) {
	least := i.Made().Sub(c.uncorrected(i.Arrived))
	c.correct(func(offset time.Duration) time.Duration { return max(offset, least) })
}

func (c *clock) correct(mend func(offset time.Duration) time.Duration) {
	for {
		old := c.offset.Load()
		mended := int64(mend(time.Duration(old)))
		if mended == old || c.offset.CompareAndSwap(old, mended) {
			return
		}
	}
}

func (c *clock) checkHost() {
	now := time.Now()
	ahead := now.Sub(c.at(now))
	if ahead.Abs() > wrongBy {
		c.warn.Do(func() {
			c.log.Warn("this host's clock is wrong; the bot goes by Discord's", "host_ahead_by", ahead.Round(time.Second))
		})
	}
}
