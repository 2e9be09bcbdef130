package match

import (
	"time"

	"simon/engine"
)

func (m *Match) resetLevel(cue Cue) {
	m.releaseMisses()
	for i := range m.seats {
		s := &m.seats[i]
		s.attempt = attempt{}
		s.rhythm.NewAnswer(time.Time{})
		m.game.State = m.game.State.Restart(i)
	}
	m.playback = playback{cue: cue, frame: m.frame}
	m.clocks = clocks{touched: m.now, renewed: m.renewed, boardless: m.boardless}
}

// openPads takes presses from here on, since one can overtake the confirmation of this frame.
func (m *Match) openPads() {
	m.phase = Answering
	m.deadline = m.now.Add(m.timeLimit())
	m.newFrame()
}

func (m *Match) answering(seat int) bool {
	return m.Live() && m.phase == Answering && m.game.State.Answering(seat)
}

// soleAnswerer returns the seat that has the pads to itself, or -1 if all answer at once.
func (m *Match) soleAnswerer() int {
	if m.format.Shared && !m.game.State.Turns {
		return -1
	}
	return m.game.State.Turn()
}

// takeAnswer takes a press that is part of a player's answer to the level.
func (m *Match) takeAnswer(p *Press, seat int) {
	state := m.game.State
	awaited := m.answering(seat) && p.Level == state.Level && !m.overdue(seat, p.Made)
	switch {
	case awaited && p.Action == Pad:
		m.pressPad(p, seat)
	case awaited && p.Action == Ready:
		m.reopenPads(p, seat)
	case awaited && m.seats[seat].stage != Judging:
		m.typeAnswer(p, seat)
	case p.Action == Type, p.Action == Submit, p.OnHint:
		m.whisper(p.Ticket, NothingToType)
	case state.Turns && seat != state.Turn():
		m.whisper(p.Ticket, NotYourTurn)
	default:
		m.answer(p.Ticket, Acknowledge)
	}
}

// Typo is what is wrong with a typed answer. The zero Typo is nothing.
type Typo struct {
	Word        string // that is no colour
	Mixed       bool   // it has both names and digits
	WrongLength bool
	Length      int
}

// typeAnswer opens the box to type in, or judges what was typed. No tap of that can be dropped.
func (m *Match) typeAnswer(p *Press, seat int) {
	if p.Action == Type {
		m.answer(p.Ticket, AskToType)
		return
	}
	if p.Typo == (Typo{}) && len(p.Typed) != m.game.State.Level {
		p.Typo = Typo{WrongLength: true, Length: len(p.Typed)}
	}
	m.seats[seat].typo = p.Typo
	if p.Typo != (Typo{}) {
		m.redraw()
		m.format.report(m, p.Ticket, Mistyped)
		return
	}
	next, verdict := m.game.State.Type(seat, p.Typed)
	m.game.State = next
	if verdict == engine.Cleared {
		m.clear(p)
		return
	}
	m.putOut(seat, p.Ticket, Loss{WrongPad: p.Typed[next.Players[seat].Done]})
}

// clear follows a press that finished a player's level. Between levels is when an old board moves.
func (m *Match) clear(p *Press) {
	level := m.game.State.Level
	m.proceed(p.Arrived, Won)
	switch {
	case p.OnHint:
		m.whisper(p.Ticket, Correct)
	case m.game.State.Level > level && m.shouldMove(p):
		m.move(p.Ticket)
	default:
		m.format.report(m, p.Ticket, NoHint)
	}
}

func (m *Match) putOut(seat int, t Ticket, how Loss) {
	m.seats[seat].loss = how
	m.game.State = m.game.State.Drop(seat)
	m.proceed(m.now, Missed)
	m.format.report(m, t, WrongPad)
}

// Refused is a pad that a flood limit turned away, unjudged.
type Refused struct {
	Level int
}

func (e Refused) happen(m *Match) {
	if !m.format.Shared && m.answering(0) && e.Level == m.game.State.Level {
		m.format.pressUnclear(m, 0)
	}
}
