package match

import (
	"time"

	"simon/engine"
	"simon/store"
)

// Action is what a player asks for.
type Action uint8

// The actions.
const (
	Pad    Action = iota
	Type          // ask for a box to type in
	Submit        // what was typed in it
	Ready
	Stuck
	Stop
	Join
	Leave
	Start
	Rematch // Join, from the board of the match before
)

// Press is a player's use of a button, or of the box that one opened.
type Press struct {
	Ticket Ticket
	By     store.Seat
	Action Action
	Level  int             // that the button was drawn for
	Pad    engine.Colour   // for Pad
	Typed  []engine.Colour // for Submit
	Typo   Typo            // for Submit, in place of Typed

	Made, Arrived time.Time // Made is Discord's stamp, which is free of the network's jitter
	OnHint        bool      // the button is on a hint, and not on the board
	OnOldMessage  bool      // Discord will soon limit edits to the board
	Hidden        bool      // nobody else would see a new message that answered it
}

func (p Press) happen(m *Match) {
	m.take(&p)
	if p.OnHint {
		m.keepOffBoard(p.Ticket)
	}
}

func (m *Match) take(p *Press) {
	seat := m.game.SeatOf(p.By.Player)
	switch {
	case m.phase == Ended:
		m.answer(p.Ticket, Acknowledge)
	case p.Action == Rematch && seat >= 0:
		m.whisper(p.Ticket, InRematch)
	case m.phase == Gathering:
		if m.parked {
			m.unpark(p.Arrived)
		}
		m.format.gather(m, p, seat)
	case p.Action == Rematch:
		m.whisper(p.Ticket, RematchBegun)
	case seat < 0:
		m.whisper(p.Ticket, Spectator)
	case m.parked && p.OnHint:
		m.whisper(p.Ticket, PressTheBoard)
	default:
		m.attend(seat)
		m.play(p, seat)
	}
}

func (m *Match) play(p *Press, seat int) {
	resumes := m.parked
	if resumes {
		m.unpark(p.Arrived)
	}
	switch {
	case p.Action == Stop && m.Live() && !m.format.NoStop:
		m.stop(p, seat)
	case resumes: // that press is never judged
		m.repaint(p)
	case p.Action == Stuck, p.Action == Stop:
		m.unstick(p)
	case p.Action == Ready && m.phase == Reading:
		m.turnPage(p)
	case p.Action == Pad, p.Action == Ready, p.Action == Type, p.Action == Submit:
		m.takeAnswer(p, seat)
	default:
		m.answer(p.Ticket, Acknowledge)
	}
}

func (m *Match) stop(p *Press, seat int) {
	if m.game.State.Players[seat].Out {
		m.answer(p.Ticket, Acknowledge)
		return
	}
	m.leave(seat, p.Arrived, Stopped)
	m.format.report(m, p.Ticket, NoHint)
}

func (m *Match) leave(seat int, at time.Time, why Outcome) {
	m.releaseMiss(seat)
	if !m.game.State.Players[seat].Out {
		m.game.State = m.game.State.Leave(seat)
	}
	m.proceed(at, why)
}

// unstick must not hold up a playback. There, the press's fresh token is all that a stuck board needs.
func (m *Match) unstick(p *Press) {
	if m.phase == Watching && !m.shouldMove(p) {
		m.answer(p.Ticket, Acknowledge)
		return
	}
	m.repaint(p)
}

// repaint answers with the board as it stands.
func (m *Match) repaint(p *Press) {
	if m.shouldMove(p) {
		m.move(p.Ticket)
		return
	}
	m.answer(p.Ticket, Update)
}

func (m *Match) shouldMove(p *Press) bool {
	wouldHide := m.format.Shared && p.Hidden
	return p.OnOldMessage && m.Live() && !wouldHide
}

// move answers with the board in a new message. A playback goes on there from its next colour.
func (m *Match) move(t Ticket) {
	m.boardless = false
	if m.phase == Watching && m.lit > 0 {
		m.darken(m.now, GetReady)
	}
	m.answer(t, Post)
}
