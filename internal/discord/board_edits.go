package discord

import (
	"math/rand/v2"
	"time"
)

const (
	// editPatience is long because frames stay in order only while each is waited for.
	editPatience = 10 * time.Second
	maxFailures  = 12
	// After a write with no response, a resting board is repainted for a while.
	suspectFor   = 15 * time.Second
	recheckEvery = 3 * time.Second
)

func (b *Board) edit() {
	view, from, version, tooOld := b.subject.View(), b.target, b.version, b.tooOld
	b.writing = true
	overdue := b.loop.After(editPatience, func() {
		b.writing = false
		b.fail(from, &Error{Message: "an edit is overdue"})
		b.Flush()
	})
	b.loop.Go(func() func() {
		var got receipt
		var err *Error
		to := from
		if tooOld {
			to, got, err = b.client.followUp(from, view)
		} else {
			got, err = b.client.edit(from, view)
		}
		return func() {
			if !overdue.Pending() {
				b.landedLate(err)
				return
			}
			overdue.Stop()
			if b.writing = false; err != nil {
				b.fail(from, err)
			} else {
				if tooOld {
					b.target, b.tooOld = to, false
				}
				b.pace.note(got, b.client.Transit())
				b.confirm(version, got.Trip)
			}
			b.Flush()
		}
	})
}

// landedLate deals with the end of an edit that was overdue.
func (b *Board) landedLate(err *Error) {
	if b.pace.noteUnknown(); err == nil {
		b.subject.Disturbed()
	} else {
		b.suspectUntil = time.Now().Add(suspectFor)
	}
	b.repaint()
}

// fail decides what follows an edit that failed.
func (b *Board) fail(used target, err *Error) {
	b.failures++
	b.pace.noteUnknown()
	if err.Status == 0 {
		b.suspectUntil = time.Now().Add(suspectFor)
	}
	switch {
	case err.Code == codeTooOldToEdit && !b.tooOld:
		b.tooOld, b.Edition = true, rand.Uint32()
	case err.transient() && b.failures < maxFailures:
		b.client.Log.Warn("an edit failed and will be tried again", "error", err)
		b.pace.delay(time.Now().Add(max(err.RetryAfter, backoff(b.failures, 500*time.Millisecond, 15*time.Second))))
	case used == b.target: // or else a press has brought a new token meanwhile
		b.client.Log.Warn("a board gets no more edits", "error", err)
		b.target, b.failures = target{}, 0
		if err.gone() {
			b.subject.Lost(true)
		}
	}
}
