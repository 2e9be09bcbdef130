package match

import (
	"slices"
	"time"

	"simon/engine"
)

// Stage is where a player stands in answering a level. This file makes every
// change of stage; docs/architecture.md has a diagram.
type Stage uint8

// The stages.
const (
	Pressing Stage = iota // pads count
	Unsure                // pads count, but a press has failed, so a wrong one is forgiven
	Judging               // a wrong press waits for the answers to the presses before it
	Slipped               // the pads are closed until Ready
	Typing                // the pads are closed, and only Type answers
)

// PadsOpen reports whether a board should offer the pads.
func (s Stage) PadsOpen() bool { return s != Slipped && s != Typing }

const (
	// patience is how long a wrong press may go without an answer.
	patience = time.Second
	// failedPressTime is about what a press that fails costs its player, who gets it back up to a limit.
	failedPressTime    = 5 * time.Second
	maxFailedPressTime = 3 * failedPressTime
)

// seat is what a match knows of a player, beyond their progress.
type seat struct {
	presence presence
	rhythm   engine.Rhythm
	loss     Loss
	attempt
}

// Loss is how a player was put out.
type Loss struct {
	TimedOut  bool
	WrongPad  engine.Colour // unless they timed out or left
	MayBeSlip bool          // a dropped tap could have made that pad the wrong one
}

// attempt is one player's answering of one showing of a level.
type attempt struct {
	stage       Stage
	miss        miss     // while Judging
	unconfirmed []Ticket // whose answers are on their way, and would leave the player unsure if they failed
	retried     bool     // the answer has started again
	lastPad     time.Time
	silent      bool // the answer has broken off
	typo        Typo
	extraTime   time.Duration
}

// miss is a wrong press that is not yet judged.
type miss struct {
	press    Press
	stallAt  time.Time // zero once it has been stalled
	forgiven bool      // the player could not know where they stood
}

// pressPad takes a pad from a player who has the level to answer.
func (m *Match) pressPad(p *Press, seat int) {
	s := &m.seats[seat]
	afterSilence := m.now.Sub(s.lastPad) > engine.Silence
	s.lastPad = m.now
	switch {
	case s.stage == Pressing, s.stage == Unsure:
		m.judgePad(p, seat)
	case s.stage != Judging && afterSilence: // they have not seen why, or the hint never came
		m.format.report(m, p.Ticket, s.wayOn())
	default:
		m.answer(p.Ticket, Acknowledge)
	}
}

func (m *Match) judgePad(p *Press, seat int) {
	s := &m.seats[seat]
	next, verdict := m.game.State.Press(seat, p.Pad, p.Made)
	s.rhythm.Press(p.Pad, p.Made)
	s.silent = false
	s.typo = Typo{}
	if verdict == engine.Wrong {
		s.miss = miss{press: *p, stallAt: m.now.Add(patience), forgiven: s.stage == Unsure}
		s.stage = Judging
		m.judgeMiss(seat)
		return
	}
	m.game.State = next
	switch verdict {
	case engine.Right:
		s.unconfirmed = append(s.unconfirmed, p.Ticket)
		m.redraw()
		m.format.report(m, p.Ticket, NoHint)
	case engine.Cleared:
		m.clear(p)
	default:
		m.answer(p.Ticket, Acknowledge)
	}
}

// judgeMiss decides a wrong press, once no answer before it is on its way.
func (m *Match) judgeMiss(seat int) {
	s := &m.seats[seat]
	if s.stage != Judging || len(s.unconfirmed) > 0 {
		return
	}
	wrong := s.miss.press
	if !s.miss.forgiven && !s.rhythm.Forgive(m.game.State) {
		s.stage = Pressing
		m.putOut(seat, wrong.Ticket, Loss{WrongPad: wrong.Pad, MayBeSlip: s.rhythm.MayBeSlip(m.game.State)})
		return
	}
	if s.retried {
		s.stage = Typing
		m.allow(seat, 2*m.timeLimit()) // typing is slow on a phone
	} else {
		s.stage = Slipped
		m.allow(seat, m.timeLimit())
	}
	s.retried = true
	m.game.State = m.game.State.Restart(seat)
	m.redraw()
	m.format.report(m, wrong.Ticket, s.wayOn())
}

// wayOn is the hint for a player whose pads are closed.
func (a *attempt) wayOn() Hint {
	if a.stage == Typing {
		return TypeIt
	}
	return PressReady
}

// reopenPads takes a press of Ready. The answer starts from step 1, with no playback.
func (m *Match) reopenPads(p *Press, seat int) {
	s := &m.seats[seat]
	if s.stage != Slipped {
		m.answer(p.Ticket, Acknowledge)
		return
	}
	s.stage = Pressing
	s.rhythm.NewAnswer(p.Made)
	m.allow(seat, m.timeLimit())
	m.redraw()
	m.format.report(m, p.Ticket, StartAgain)
}

// excuse makes up for a press whose outcome was unclear, without troubling anyone else.
func (m *Match) excuse(seat int) {
	s := &m.seats[seat]
	switch s.stage {
	case Pressing:
		s.stage = Unsure
	case Judging:
		s.miss.forgiven = true
	}
	s.extraTime = max(s.extraTime, min(s.extraTime+failedPressTime, maxFailedPressTime))
}

// Answered is how the answer to a ticket went.
type Answered struct {
	Ticket   Ticket
	Accepted bool
}

func (e Answered) happen(m *Match) {
	for i := range m.seats {
		s := &m.seats[i]
		at := slices.Index(s.unconfirmed, e.Ticket)
		if at < 0 {
			continue
		}
		s.unconfirmed = slices.Delete(s.unconfirmed, at, at+1)
		s.rhythm.Answered(m.now)
		if !e.Accepted && m.answering(i) {
			m.format.pressUnclear(m, i)
		}
		m.judgeMiss(i)
		return
	}
}

// seatDue returns when a player next needs attention, or zero.
func (m *Match) seatDue(seat int) time.Time {
	s := &m.seats[seat]
	switch {
	case s.stage == Judging:
		return s.miss.stallAt
	case s.silent || !m.answering(seat) || m.soleAnswerer() != seat:
		return time.Time{}
	case m.game.State.Players[seat].Done > 0:
		return s.lastPad.Add(engine.Silence)
	}
	return time.Time{}
}

func (m *Match) tickSeat(seat int) {
	s := &m.seats[seat]
	switch {
	case !m.reached(m.seatDue(seat)):
	case s.stage == Judging:
		s.miss.stallAt = time.Time{}
		s.unconfirmed = append(s.unconfirmed, s.miss.press.Ticket)
		m.answer(s.miss.press.Ticket, Stall)
	default: // their last taps may have been dropped, so the board names the step
		s.silent = true
		m.redraw()
	}
}

// releaseMiss answers a wrong press that will now never count.
func (m *Match) releaseMiss(seat int) {
	if s := &m.seats[seat]; s.stage == Judging {
		s.stage = Pressing
		m.answer(s.miss.press.Ticket, Acknowledge)
	}
}

func (m *Match) releaseMisses() {
	for seat := range m.seats {
		m.releaseMiss(seat)
	}
}
