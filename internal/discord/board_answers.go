package discord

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
		if b.writing = false; err == nil {
			b.confirm(version, trip)
		} else {
			b.Changed() // nobody knows what the message shows now
		}
	})
}

// answerBlank answers t without touching the message, so it needs no turn.
func (b *Board) answerBlank(t *turn) {
	body := noChange()
	if t.moves {
		body = b.subject.View().asPromise()
	}
	b.answer(t, body, func(Trip, *Error) {
		if t.moves {
			b.Changed()
		}
	})
}

func (b *Board) answer(t *turn, body response, settle func(Trip, *Error)) {
	t.answered.Store(true)
	b.asking++
	b.loop.Go(func() func() {
		trip, err := b.client.answer(t.Interaction, body)
		return func() {
			b.asking--
			// With no other token, one that may have been accepted is worth a try.
			if err == nil || err.uncertain() && !b.target.usable() {
				b.adopt(t)
			}
			settle(trip, err)
			if t.done != nil {
				t.done(err == nil)
			}
			b.Flush()
		}
	})
}

func (b *Board) adopt(t *turn) {
	if t.moves {
		b.leave()
		b.target, b.tooOld = t.target(), false
	} else if !t.Arrived.Before(b.target.issued) {
		b.target = t.target()
	}
}

// leave shows the farewell in the board's message, which gets no more frames.
func (b *Board) leave() {
	if b.target.usable() && !b.tooOld {
		old := &Board{client: b.client, loop: b.loop, subject: still(b.farewell), target: b.target, pace: b.pace}
		old.repaint()
	}
}

// still is a Subject that never changes.
type still Message

func (s still) View() Message { return Message(s) }
func (still) Ready() bool     { return true }
func (still) Shown(Trip)      {}
func (still) Disturbed()      {}
func (still) Lost(bool)       {}
