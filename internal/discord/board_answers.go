package discord

import (
	"hash/crc32"
	"time"
)

// editionFrom names the message that a token makes, and gives nothing of the token away.
func editionFrom(token string) uint32 { return crc32.ChecksumIEEE([]byte(token)) }

// answerWith answers t with the view.
func (b *Board) answerWith(t *turn) {
	view := b.subject.View()
	body := view.asUpdate()
	if t.moves {
		body = view.asNew()
	}
	version := b.version
	b.writing = true
	b.answer(t, body, func(trip Trip, err *Error) {
		b.writing = false
		if err != nil {
			b.Changed() // nobody knows what the message shows now
			return
		}
		b.confirm(version, trip, b.client.latency.transit())
	})
}

// answerBlank answers t without touching the message, so it needs no turn.
func (b *Board) answerBlank(t *turn) {
	if t.answered.Load() {
		b.loop.Post(func() { t.done(true) })
		return
	}
	body := noChange()
	if t.moves {
		body = promise(b.options.Private)
	}
	b.answer(t, body, func(Trip, *Error) {
		if t.moves {
			b.Changed()
		}
	})
}

func (b *Board) answer(t *turn, body response, settle func(Trip, *Error)) {
	t.answered.Store(true)
	b.answers++
	b.loop.Go(func() func() {
		trip, err := b.client.answer(t.Interaction, body)
		return func() {
			// With no other token, one that may have been accepted is worth a try.
			if err == nil || err.uncertain() && !b.target.usable() {
				b.adopt(t)
			}
			b.answers--
			settle(trip, err)
			t.done(err == nil)
			b.Flush()
		}
	})
}

// adopt takes a turn's token for edits. The pace carries over, but not a wait that the old token earned.
func (b *Board) adopt(t *turn) {
	if t.moves {
		b.leave()
		b.tooOld = false
	} else if t.Arrived.Before(b.target.issued) {
		return
	}
	b.target = t.target()
	b.retryAt = time.Time{}
}

// leave shows the farewell in the board's message, which gets no more frames.
func (b *Board) leave() {
	if b.target.usable() && !b.tooOld {
		old := &Board{client: b.client, loop: b.loop, subject: fixedView(b.options.Farewell), target: b.target, pace: b.pace}
		old.repaint()
	}
}

// fixedView is a Subject that never changes.
type fixedView Message

func (f fixedView) View() Message               { return Message(f) }
func (fixedView) Ready() bool                   { return true }
func (fixedView) Confirmed(Trip, time.Duration) {}
func (fixedView) StrayFrame()                   {}
func (fixedView) Lost(Loss)                     {}
