package demo

import (
	"slices"
	"time"

	"simon/internal/simulator"
)

// The bot never says who plays in which game. This file works that out as an
// onlooker would, from a message's buttons and from what became of each press.

// stage is what a message's buttons say that it is.
type stage int

const (
	noGame   stage = iota
	lobby          // public, with one row of several buttons
	playing        // rows of pads, over several controls
	finished       // rows of pads, over a single button
)

const greyButton = 2 // a style

func stageOf(m *simulator.Message) stage {
	rows := m.Now().Rows
	if len(rows) == 0 {
		return noGame
	}
	hasPads, hasControls := len(rows) > 1, len(rows[len(rows)-1].Buttons) > 1
	switch {
	case hasPads && hasControls:
		return playing
	case hasPads:
		return finished
	case hasControls && !m.Private:
		return lobby
	}
	return noGame
}

func (m *entry) inPlay() bool { return m.stage == lobby || m.stage == playing }

func (m *entry) seats(id string) bool { return slices.Contains(m.Seats, id) }

func (m *entry) seat(id string) {
	if !m.seats(id) {
		m.Seats = append(slices.Clip(m.Seats), id) // a save may be reading the old list
	}
}

func (m *entry) unseat(id string) {
	m.Seats = slices.DeleteFunc(slices.Clone(m.Seats), func(other string) bool { return other == id })
}

// boardOf returns a person's board: the newest game in play that they have a seat in, or nil.
func (c *Channel) boardOf(p *person) (board *entry) {
	for _, m := range c.messages {
		if m.inPlay() && m.seats(p.ID) && (board == nil || !m.Since.Before(board.Since)) {
			board = m
		}
	}
	return board
}

// seatFirst seats whoever asked for a new message, and whom a game calls.
// A game that has moved to it brings its players and language.
func (c *Channel) seatFirst(m *entry) {
	if stageOf(m.Message) == playing {
		if from := c.message(m.Origin); from != nil && from.hadGame() {
			m.Seats, m.Locale = from.Seats, from.Locale
		}
		for _, id := range m.Notified {
			m.seat(id)
		}
	}
	m.seat(m.Cause.User.ID)
}

// hadGame reports whether a game is in the message, or has left it without a result.
func (m *entry) hadGame() bool { return m.inPlay() || len(m.Now().Rows) == 0 }

// restage follows a change to a message.
func (c *Channel) restage(m *entry) {
	before := m.stage
	m.stage = stageOf(m.Message)
	if m.stage != before {
		m.Since = m.Now().At
	}
	if m.Origin != "" && (before == lobby || m.stage == lobby) {
		c.seatGuests(m)
	}
}

// seatGuests seats those who join a lobby from afar, by the button that opened it.
func (c *Channel) seatGuests(rematch *entry) {
	for _, p := range c.people {
		seatedAlready := func(m *entry) bool { return m.Origin == rematch.Origin && m.inPlay() && m.seats(p.ID) }
		if p.justPressed(rematch.Origin) && !p.pressed.inPlay && !slices.ContainsFunc(c.messages, seatedAlready) {
			rematch.seat(p.ID)
		}
	}
}

// press is a person's use of a button.
type press struct {
	on     string // a message's ID
	at     time.Time
	inPlay bool // the message held a game in play
	leaves bool // it is a lobby's grey button
}

func pressOn(m *entry, customID string) press {
	isWayOut := func(b simulator.Button) bool { return b.CustomID == customID && b.Style == greyButton }
	hasWayOut := func(row simulator.Row) bool { return slices.ContainsFunc(row.Buttons, isWayOut) }
	leaves := m.stage == lobby && slices.ContainsFunc(m.Now().Rows, hasWayOut)
	return press{on: m.ID, at: time.Now(), inPlay: m.inPlay(), leaves: leaves}
}

func (p *person) justPressed(id string) bool {
	return p.pressed.on == id && time.Since(p.pressed.at) < simulator.AnswerWindow
}

// accepted notes that the bot took a press without a reply. Only a game's own players are spared one.
func (c *Channel) accepted(p *person, pressed press) {
	c.mu.Lock()
	defer c.mu.Unlock()
	m := c.message(pressed.on)
	switch {
	case m == nil || !m.inPlay():
		return
	case pressed.leaves:
		m.unseat(p.ID)
	default:
		m.seat(p.ID)
	}
	c.unsaved.Store(true)
	c.announceBoards()
}

// announceBoards tells each tab whose board has changed.
func (c *Channel) announceBoards() {
	for t := range c.tabs {
		var now board
		if m := c.boardOf(t.person); m != nil {
			now = board{ID: m.ID, Chosen: t.person.justPressed(m.ID) || t.person.justPressed(m.Origin)}
		}
		if now.ID != t.board {
			t.board = now.ID
			t.send(event{Board: &now})
		}
	}
}
