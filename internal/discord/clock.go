package discord

import (
	"log/slog"
	"net/http"
	"sync"
	"time"
)

const (
	// wrongBy is how far two clocks may differ and still agree.
	wrongBy = 5 * time.Second
	// The host's monotonic clock gains on Discord's by at most one part in driftParts.
	driftParts = 10_000
)

// Timeline is Discord's date at one moment, carried on by the host's monotonic clock.
// Its times serve as dates, and nothing moves them. A local time is a result of time.Now.
type Timeline struct{ local, date time.Time }

// At returns the timeline's time at a local time.
func (t Timeline) At(local time.Time) time.Time { return t.date.Add(local.Sub(t.local)) }

// Local is the reverse of At.
func (t Timeline) Local(date time.Time) time.Time { return t.local.Add(date.Sub(t.date)) }

// Now returns the timeline's present.
func (t Timeline) Now() time.Time { return t.At(time.Now()) }

// Timeline begins one at the best date known.
func (c *Client) Timeline() Timeline {
	c.clock.mu.Lock()
	defer c.clock.mu.Unlock()
	return c.clock.line
}

// Now is the best date known. It jumps when Discord corrects it, so measure nothing by it.
func (c *Client) Now() time.Time { return c.Timeline().Now() }

// DateConfirmed is closed once Now can be trusted: an ID has told the date,
// or the host's clock and a Date header have agreed on it.
func (c *Client) DateConfirmed() <-chan struct{} { return c.clock.confirmed }

// evidence is what a date rests on, weakest first.
type evidence uint8

const (
	hostAlone evidence = iota
	headerAlone
	hostAndHeader
	stamped
)

// clock finds out Discord's date.
type clock struct {
	log       *slog.Logger
	confirmed chan struct{}
	warn      sync.Once

	mu       sync.Mutex // guards the rest
	line     Timeline
	evidence evidence
}

func newClock(log *slog.Logger) *clock {
	now := time.Now()
	return &clock{log: log, line: Timeline{now, now.Round(0)}, confirmed: make(chan struct{})}
}

func (c *clock) set(line Timeline, e evidence) {
	if c.evidence < hostAndHeader && e >= hostAndHeader {
		close(c.confirmed)
	}
	c.line, c.evidence = line, e
}

// noteDate learns from the Date of a success. Any proxy may have written it, so it is only a stopgap.
func (c *clock) noteDate(header http.Header, trip Trip) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.evidence >= hostAndHeader {
		return
	}
	date, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return
	}
	ahead := trip.Done.Sub(date)
	if ahead.Abs() <= wrongBy+min(trip.Took(), callTimeout) {
		c.set(Timeline{trip.Done, trip.Done.Round(0)}, hostAndHeader)
		return
	}
	if c.evidence == hostAlone {
		c.log.Warn("this host's clock and Discord's Date header disagree; nothing is deleted by date until a command tells the time",
			"host_ahead_by", ahead.Round(time.Second))
	}
	c.set(Timeline{trip.Done, date}, headerAlone)
}

// place learns from the stamp of an interaction that has just arrived, and returns its local time.
// An interaction may be long on its way, so the date goes by the quickest, less what the host may have gained since.
func (c *clock) place(stamp, arrived time.Time) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	date := c.line.At(arrived).Add(-arrived.Sub(c.line.local) / driftParts)
	if c.evidence != stamped || stamp.After(date) {
		date = stamp
	}
	c.set(Timeline{arrived, date}, stamped)
	return c.line.Local(stamp)
}

// noteAccepted learns from an interaction whose answer Discord took, which proves that it arrived in good time.
func (c *clock) noteAccepted(i *Interaction) {
	if i.Arrived.Sub(i.Acted) > answerWindow { // a stamp from the future has put the date ahead
		c.mu.Lock()
		c.set(Timeline{i.Arrived, i.Made()}, stamped)
		c.mu.Unlock()
	}
	if ahead := i.Arrived.Sub(i.Made()); ahead.Abs() > wrongBy {
		c.warn.Do(func() {
			c.log.Warn("this host's clock is wrong; the bot goes by Discord's", "host_ahead_by", ahead.Round(time.Second))
		})
	}
}
