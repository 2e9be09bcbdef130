package discord

import (
	"hash/crc32"
	"strings"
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
	body.readBack = time.Since(b.emojisSeen) > readBackEvery && strings.Contains(view.Content, customEmoji)
	version := b.version
	b.writing = true
	b.answer(t, body, func(got receipt, landed bool) {
		b.writing = false
		if !landed {
			b.Changed() // nobody knows what the message shows now
			return
		}
		b.confirm(version, got, b.client.latency.transit())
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
	b.answer(t, body, func(receipt, bool) {
		if t.moves {
			b.Changed()
		}
	})
}

// answer sends body, and tells settle whether it landed in the board's message.
func (b *Board) answer(t *turn, body response, settle func(got receipt, landed bool)) {
	mustBePublic := t.moves && b.options.Shared
	body.readBack = body.readBack || mustBePublic
	t.answered.Store(true)
	b.answers++
	b.loop.Go(func() func() {
		got, err := b.client.answer(t.Interaction, body)
		return func() {
			hidden := mustBePublic && got.private
			stays := hidden && t.leaves != 0 // in the message that everyone can see
			switch {
			case stays:
				b.Edition = t.leaves
			case err == nil, err.uncertain() && !b.target.usable(): // with no other token, this one is worth a try
				b.adopt(t)
			}
			b.answers--
			settle(got, err == nil && !stays)
			t.done(err == nil)
			if hidden && !stays {
				b.subject.MadePrivate()
			}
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
func (fixedView) Stripped()                     {}
func (fixedView) MadePrivate()                  {}
func (fixedView) Lost(Loss)                     {}
