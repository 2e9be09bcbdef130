package discord

import "time"

const (
	// editPatience is long because frames stay in order only while each is waited for.
	editPatience = 10 * time.Second
	maxFailures  = 12
	// maxUnknownWebhooks is how often a fresh token is tried while Discord has yet to hear of it.
	maxUnknownWebhooks = 4
	// longestRetryWait is as long as a board stands still for one token. A press brings another.
	longestRetryWait = time.Minute
	// After a write with no response, a resting board is repainted for a while.
	suspectFor   = 15 * time.Second
	recheckEvery = 3 * time.Second
)

func (b *Board) editWhenAllowed() {
	if wait := max(time.Until(b.pace.next), time.Until(b.retryAt)); wait > 0 {
		b.nextEdit = b.loop.MustRunAfter(wait, b.Flush)
		return
	}
	if b.tooOld && b.options.Shared && b.target.hidden {
		b.target = target{} // a new message would be private, so the board waits for someone else's press
		b.tooOld = false
		b.subject.Lost(Loss{})
		return
	}
	b.edit()
}

func (b *Board) edit() {
	from, version, moves := b.target, b.version, b.tooOld
	edition := b.Edition
	if moves {
		b.Edition = editionFrom(from.token + "/follow-up")
	}
	view := b.subject.View()
	b.writing = true
	giveUp := b.loop.After(editPatience, func() {
		b.writing = false
		b.overdue++
		b.fail(from, &Error{Message: "an edit is overdue"})
		b.Flush()
	})
	b.loop.Go(func() func() {
		got, err := b.client.write(from, view, moves)
		return func() {
			if !giveUp.Pending() {
				b.landedLate(err)
				return
			}
			giveUp.Stop()
			b.writing = false
			switch {
			case err != nil:
				b.fail(from, err)
			case moves && b.options.Shared && got.private: // the board stays where everyone can see it
				b.Edition = edition
				b.target.hidden = true
			default:
				b.edited(from, moves, version, got)
			}
			b.Flush()
		}
	})
}

func (b *Board) edited(used target, moved bool, version int, got receipt) {
	if moved {
		b.target = used
		b.target.message = got.id
		b.tooOld = false
	}
	transit := b.client.latency.transit()
	b.pace.note(got, transit)
	b.confirm(version, got, transit)
}

// landedLate deals with the end of an edit that was overdue.
func (b *Board) landedLate(err *Error) {
	b.overdue--
	b.pace.noteUnknown()
	b.Changed()
	if err == nil {
		b.subject.StrayFrame()
	} else {
		b.suspectUntil = time.Now().Add(suspectFor)
	}
	b.Flush()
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
		b.tooOld = true
	case b.worthRetry(err):
		b.client.Log.Warn("an edit failed and will be tried again", "error", err)
		b.retryAt = time.Now().Add(max(err.RetryAfter, b.client.Backoff(used.token, b.failures, 500*time.Millisecond, 15*time.Second)))
	case used == b.target: // or else a press has brought a new token meanwhile
		b.client.Log.Warn("a board gets no more edits", "error", err)
		b.target = target{}
		b.failures = 0
		if err.gone() {
			b.subject.Lost(Loss{Gone: true, Blocked: err.Code == codeAutoMod})
		}
	}
}

func (b *Board) worthRetry(err *Error) bool {
	if err.Code == codeUnknownWebhook {
		return b.failures < maxUnknownWebhooks
	}
	return err.Transient() && b.failures < maxFailures && err.RetryAfter <= longestRetryWait
}
