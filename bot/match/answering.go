package match

import (
	"slices"
	"time"

	"simon/engine"
)

// clientsWay is an allowance for the part of a client's lock that the bot can't
// see: the press's way to Discord, and the answer's way back from it.
const clientsWay = 250 * time.Millisecond

// seat is what a match knows of a player, beyond their progress.
type seat struct {
	cameBack bool // has pressed something, while still in, since the match was last brought back
	timedOut bool
	wrongPad engine.Colour
	level
}

// level is one player's answering of one showing of a level.
type level struct {
	taps        []engine.Tap // that counted
	unconfirmed []sentAnswer
	held        *miss
	retry
}

// sentAnswer is on its way to Discord.
type sentAnswer struct {
	ticket Ticket
	tap    int // its index in taps, or noTap
}

const noTap = -1

func (m *Match) resetLevel(notice Notice) {
	m.releaseMisses()
	for i := range m.seats {
		m.seats[i].level = level{}
		m.game.State = m.game.State.Restart(i)
	}
	m.playback = playback{notice: notice, frame: m.frame}
	m.clocks = clocks{touched: m.now, boardless: m.boardless}
}

// openPads takes presses from here on, since one can overtake the confirmation of this frame.
func (m *Match) openPads() {
	m.phase = Answering
	m.deadline = m.now.Add(m.game.State.TimeLimit())
	m.newFrame()
}

// awaits reports whether a press is one to judge.
func (m *Match) awaits(p Press, seat int) bool {
	state := m.game.State
	return m.phase == Answering && p.Level == state.Level && state.Answering(seat) &&
		m.seats[seat].held == nil && !m.overdue(seat, p.Made)
}

func (m *Match) pressPad(p Press, seat int) {
	s := &m.seats[seat]
	if !m.awaits(p, seat) {
		m.format.notAwaited(m, p.Ticket, seat)
		return
	}
	if s.paused {
		s.await(p.Ticket, noTap)
		m.answer(p.Ticket, Acknowledge)
		return
	}
	next, verdict := m.game.State.Press(seat, p.Pad, p.Made)
	tap := engine.Tap{Pad: p.Pad, At: p.Made}
	if verdict == engine.Wrong {
		m.hold(seat, p.Ticket, tap)
		return
	}
	m.game.State = next
	switch verdict {
	case engine.Right:
		s.await(p.Ticket, len(s.taps))
		s.taps = append(s.taps, tap)
		m.redraw()
		m.format.counted(m, p.Ticket)
	case engine.Cleared:
		m.clear(p)
	default:
		m.answer(p.Ticket, Acknowledge)
	}
}

// typeAnswer opens the box to type in, or judges what was typed. No tap of that can be dropped.
func (m *Match) typeAnswer(p Press, seat int) {
	want := m.game.State.Level
	switch {
	case !m.awaits(p, seat):
		m.whisper(p.Ticket, Hint{Reason: NothingToType})
		return
	case p.Action == Type:
		m.answer(p.Ticket, AskToType)
		return
	case len(p.Typed) != want:
		m.whisper(p.Ticket, Hint{Reason: WrongLength, Want: want, Got: len(p.Typed)})
		return
	}
	next, verdict := m.game.State.Type(seat, p.Typed)
	m.game.State = next
	if verdict == engine.Cleared {
		m.clear(p)
		return
	}
	m.putOut(seat, p.Ticket, p.Typed[next.Players[seat].Done])
}

// clear follows a press that finished a player's level. Between levels is when an old board moves.
func (m *Match) clear(p Press) {
	level := m.game.State.Level
	m.proceed(p.Arrived, Won)
	if m.game.State.Level > level && m.shouldMove(p) {
		m.move(p.Ticket)
		return
	}
	m.format.counted(m, p.Ticket)
}

func (m *Match) putOut(seat int, t Ticket, wrongPad engine.Colour) {
	m.seats[seat].wrongPad = wrongPad
	m.game.State = m.game.State.Drop(seat)
	m.proceed(m.now, Missed)
	m.format.missed(m, t, seat)
}

func (l *level) await(t Ticket, tap int) { l.unconfirmed = append(l.unconfirmed, sentAnswer{t, tap}) }

// Answered is how the answer to a ticket went.
type Answered struct {
	Ticket   Ticket
	Accepted bool
}

func (e Answered) happen(m *Match) {
	for i := range m.seats {
		s := &m.seats[i]
		at := slices.IndexFunc(s.unconfirmed, func(a sentAnswer) bool { return a.ticket == e.Ticket })
		if at < 0 {
			continue
		}
		if tap := s.unconfirmed[at].tap; tap != noTap {
			s.taps[tap].Lock = m.now.Sub(s.taps[tap].At) + clientsWay
		}
		s.unconfirmed = slices.Delete(s.unconfirmed, at, at+1)
		s.stillSince = m.now
		if !e.Accepted && m.answering(i) {
			m.format.pressUnclear(m, i)
		}
		m.judgeMiss(i)
		return
	}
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

func (m *Match) answering(seat int) bool {
	return m.Live() && m.phase == Answering && m.game.State.Answering(seat)
}
