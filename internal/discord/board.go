package discord

import (
	"math/rand/v2"
	"time"

	"simon/internal/loop"
)

// Subject is what a Board shows. Its methods are called on the board's loop.
type Subject interface {
	// View returns what to show now.
	View() Message
	// Ready reports whether the view may be shown yet. Call Flush when it may.
	Ready() bool
	// Shown is called when Discord has confirmed the view as of the last Changed.
	Shown(Trip)
	// Disturbed is called when an old frame has landed on top of newer ones.
	Disturbed()
	// Lost is called when edits have stopped. It may be called more than once.
	Lost(gone bool)
}

// Board keeps one message in step with a Subject. It has one write in flight
// at a time and always writes the newest view, so the message never goes back.
// Use it only on its loop.
type Board struct {
	client  *Client
	loop    *loop.Loop
	subject Subject

	// Edition tells the board's message from those that it has left. Put it in the buttons.
	Edition uint32

	target  target // from the newest interaction that Discord accepted
	pace    pace
	version int // of the view
	shown   int // the version that Discord last confirmed
	writing bool
	waiting *turn // for the write in flight, or for the view to be ready
	asking  int   // answers in flight that may bring a target

	failures     int
	tooOld       bool      // Discord refuses edits, so the next write makes a new message
	suspectUntil time.Time // until when a write that was given up may still land
	nextEdit     *loop.Timer
	recheck      *loop.Timer

	farewell Message
}

// turn is an interaction that waits to be answered with the view.
type turn struct {
	*Interaction
	moves    bool // to a new message
	done     Answered
	patience *loop.Timer
}

// Answered is told whether Discord accepted an answer. It may be nil.
type Answered func(accepted bool)

// NewBoard returns a board with no message yet. farewell replaces a message that it moves out of.
func (c *Client) NewBoard(l *loop.Loop, subject Subject, farewell Message) *Board {
	return &Board{client: c, loop: l, subject: subject, farewell: farewell}
}

// Changed notes that the view has changed. An answer or Flush then shows it.
func (b *Board) Changed() { b.version++ }

// Post answers with the view in a new message, which the board then lives in.
func (b *Board) Post(i *Interaction) {
	b.Edition = rand.Uint32()
	b.Changed()
	b.queue(&turn{Interaction: i, moves: true})
}

// Update answers a press by showing the view in its message.
func (b *Board) Update(i *Interaction, done Answered) { b.queue(&turn{Interaction: i, done: done}) }

// Acknowledge answers a press at once, and leaves any change to a paced edit.
func (b *Board) Acknowledge(i *Interaction, done Answered) {
	b.answerBlank(&turn{Interaction: i, done: done})
	b.Flush()
}

// queue lets t take the place of an older turn, whose view is out of date by now.
func (b *Board) queue(t *turn) {
	if !t.answered.Load() {
		b.stopWaiting()
		b.waiting = t
	}
	b.Flush()
	if b.waiting == t {
		t.patience = b.loop.Soon(time.Until(t.Arrived.Add(Patience)), b.stopWaiting)
	}
}

func (b *Board) stopWaiting() {
	if t := b.takeTurn(); t != nil {
		b.answerBlank(t)
	}
}

func (b *Board) takeTurn() *turn {
	t := b.waiting
	if b.waiting = nil; t != nil {
		t.patience.Stop()
	}
	return t
}

// Flush starts the next write, if one is due and none is in flight.
func (b *Board) Flush() {
	if b.writing || b.waiting == nil && b.shown == b.version || !b.subject.Ready() {
		return
	}
	b.nextEdit.Stop()
	switch wait := time.Until(b.pace.next); {
	case b.waiting != nil:
		b.answerWith(b.takeTurn())
	case !b.target.usable():
		if b.asking == 0 {
			b.subject.Lost(false)
		}
	case wait > 0:
		b.nextEdit = b.loop.Soon(wait, b.Flush)
	default:
		b.edit()
	}
}

// confirm ends a write that succeeded.
func (b *Board) confirm(version int, trip Trip) {
	b.shown, b.failures = version, 0
	if b.recheck.Stop(); time.Now().Before(b.suspectUntil) {
		b.recheck = b.loop.After(recheckEvery, b.repaint)
	}
	if b.shown == b.version {
		b.subject.Shown(trip)
	}
}

func (b *Board) repaint() {
	b.Changed()
	b.Flush()
}
