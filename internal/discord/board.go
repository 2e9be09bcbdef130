package discord

import (
	"time"

	"simon/internal/loop"
)

const (
	// patience is how long an answer may wait for its turn to write.
	patience = time.Second
	// readBackEvery is how long a board that only answers presses goes without a look at its emojis.
	readBackEvery = 15 * time.Second
)

// Subject is what a Board shows. Its methods are called on the board's loop.
type Subject interface {
	// Ready reports whether the view may be shown yet. Call Flush when it may.
	Ready() bool
	// View returns what to write now.
	View() Message
	// Confirmed is called when Discord has confirmed the last View. transit is the
	// least time from that write's effect to the next one's, were it sent at once.
	Confirmed(trip Trip, transit time.Duration)
	// StrayFrame is called when an old frame has landed on top of newer ones.
	StrayFrame()
	// Stripped is called, after Confirmed, when Discord shows the last View's custom emojis as their names.
	Stripped()
	// MadePrivate is called when Discord shows a shared board's first message to one user only.
	MadePrivate()
	// Lost is called when edits have stopped. It may be called more than once.
	Lost(Loss)
}

// Loss is why a board gets no more edits.
type Loss struct {
	Gone    bool // its message can never be edited again; otherwise a new token will do
	Blocked bool // it is gone by the server's AutoMod
}

// BoardOptions is what holds for every message that a board lives in.
type BoardOptions struct {
	Private  bool
	Shared   bool    // it must stay where everyone can see it
	Farewell Message // replaces a message that it moves out of
}

// Board keeps one message in step with a Subject. It has one write in flight at a
// time and always writes the newest view, so the message never goes back. Use it
// only on its loop, and call Flush after the other methods.
type Board struct {
	client  *Client
	loop    *loop.Loop
	subject Subject
	options BoardOptions

	// Edition tells the board's message from those that it has left. Put it in the buttons.
	Edition uint32

	target    target // from the newest interaction that Discord accepted
	pace      pace
	version   int // of the view
	confirmed int // the version that Discord last confirmed
	writing   bool
	waiting   *turn // for the write in flight, or for the view to be ready
	answers   int   // in flight; each may bring a target
	overdue   int   // edits that were given up, and are still in flight

	emojisSeen time.Time // when a response last told what became of them

	failures     int
	retryAt      time.Time // with this target
	tooOld       bool      // Discord refuses edits, so the next write makes a new message
	suspectUntil time.Time // until when a write that was given up may still land
	nextEdit     *loop.Timer
	recheck      *loop.Timer
}

// turn is an interaction that waits to be answered with the view.
type turn struct {
	*Interaction
	moves    bool   // to a new message
	leaves   uint32 // the edition that it moves out of, if any
	done     Answered
	patience *loop.Timer
}

// Answered is told whether Discord accepted an answer.
type Answered func(accepted bool)

// NewBoard returns a board with no message yet.
func (c *Client) NewBoard(l *loop.Loop, subject Subject, options BoardOptions) *Board {
	return &Board{client: c, loop: l, subject: subject, options: options}
}

// Changed notes that the view has changed.
func (b *Board) Changed() { b.version++ }

// Post answers with the view in a new message, which the board then lives in.
func (b *Board) Post(i *Interaction, done Answered) {
	t := &turn{Interaction: i, moves: true, leaves: b.Edition, done: done}
	b.Edition = editionFrom(i.Token)
	b.Changed()
	b.queue(t)
}

// Update answers a press by showing the view in its message.
func (b *Board) Update(i *Interaction, done Answered) { b.queue(&turn{Interaction: i, done: done}) }

// Acknowledge answers a press at once, and leaves any change to a paced edit.
func (b *Board) Acknowledge(i *Interaction, done Answered) {
	b.answerBlank(&turn{Interaction: i, done: done})
}

// Idle reports whether the board has nothing left to write, and no write that may yet land.
func (b *Board) Idle() bool {
	return !b.writing && b.waiting == nil && b.answers+b.overdue == 0 && !b.nextEdit.Pending() && !b.recheck.Pending()
}

// Throttled reports whether Discord's limit allows less than one edit in each step.
func (b *Board) Throttled(step time.Duration) bool { return b.pace.wait > step }

// queue lets t take the place of an older turn, whose view is out of date by now.
func (b *Board) queue(t *turn) {
	if t.answered.Load() {
		b.answerBlank(t)
		return
	}
	b.stopWaiting()
	b.waiting = t
}

func (b *Board) stopWaiting() {
	if t := b.takeTurn(); t != nil {
		b.answerBlank(t)
	}
}

func (b *Board) takeTurn() *turn {
	t := b.waiting
	b.waiting = nil
	if t != nil {
		t.patience.Stop()
	}
	return t
}

// Flush starts the next write, if one is due and none is in flight.
func (b *Board) Flush() {
	if b.writing || !b.subject.Ready() {
		if t := b.waiting; t != nil && t.patience == nil {
			t.patience = b.loop.MustRunAfter(time.Until(t.Arrived.Add(patience)), b.stopWaiting)
		}
		return
	}
	b.nextEdit.Stop()
	switch {
	case b.waiting != nil:
		b.answerWith(b.takeTurn())
	case b.confirmed == b.version:
	case b.target.usable():
		b.editWhenAllowed()
	case b.answers == 0:
		b.subject.Lost(Loss{})
	}
}

// confirm ends a write that succeeded.
func (b *Board) confirm(version int, got receipt, transit time.Duration) {
	b.confirmed = version
	b.failures = 0
	b.recheck.Stop()
	if time.Now().Before(b.suspectUntil) {
		b.recheck = b.loop.After(recheckEvery, b.repaint)
	}
	if got.emojis {
		b.emojisSeen = got.Done
	}
	b.subject.Confirmed(got.Trip, transit)
	if got.stripped {
		b.subject.Stripped()
	}
}

func (b *Board) repaint() {
	b.Changed()
	b.Flush()
}
