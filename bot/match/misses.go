package match

import (
	"slices"
	"time"

	"simon/engine"
)

const (
	// patience is how long a wrong press may go without an answer.
	patience = time.Second
	// stillness is how long a player must press nothing before their answer starts again.
	stillness = time.Second
	// A slow player's own pauses must not pass for that, so theirs is twice the longest, up to a limit.
	maxStillness = 2 * time.Second

	// How often in a level a player may start again, for dropped taps and for failed answers.
	maxDroppedTapRetries = 2
	maxExcusedRetries    = 3
	// failedPressTime is about what a press that fails costs its player.
	failedPressTime = 5 * time.Second
)

// miss is a wrong press that waits for the answers before it. If one of them
// fails, the player could not know where they stood, and is not blamed.
type miss struct {
	ticket  Ticket
	tap     engine.Tap
	stallAt time.Time // zero once it has been stalled
}

// retry is how a player comes to start a level's answer again, with no new playback.
type retry struct {
	excused    bool // a press's outcome was unclear, so the next wrong one is not their fault
	paused     bool // presses don't count, since they may be the rest of the answer before
	stillSince time.Time
	stillFor   time.Duration
	extraTime  time.Duration

	droppedTapRetries, excusedRetries int
}

func (m *Match) hold(seat int, t Ticket, tap engine.Tap) {
	m.seats[seat].held = &miss{t, tap, m.now.Add(patience)}
	m.judgeMiss(seat)
}

// judgeMiss decides a held miss, once no answer before it is on its way.
func (m *Match) judgeMiss(seat int) {
	s := &m.seats[seat]
	if s.held == nil || len(s.unconfirmed) > 0 {
		return
	}
	wrong := *s.held
	s.held = nil
	taps := append(slices.Clip(s.taps), wrong.tap)
	switch {
	case s.excused && s.excusedRetries < maxExcusedRetries:
		s.excusedRetries++
		m.startAgain(seat, wrong.ticket, taps)
	case s.droppedTapRetries < maxDroppedTapRetries && m.game.State.DroppedTapsExplain(taps):
		s.droppedTapRetries++
		m.startAgain(seat, wrong.ticket, taps)
	default:
		m.putOut(seat, wrong.ticket, wrong.tap.Pad)
	}
}

func (m *Match) startAgain(seat int, t Ticket, taps []engine.Tap) {
	s := &m.seats[seat]
	s.stillFor = stillness
	for i := 1; i < len(taps); i++ {
		s.stillFor = min(max(s.stillFor, 2*taps[i].At.Sub(taps[i-1].At)), maxStillness)
	}
	s.taps = nil
	s.excused = false
	s.paused = true
	s.extraTime = max(s.extraTime, m.now.Add(s.stillFor+m.game.State.TimeLimit()).Sub(m.deadline))
	s.await(t, noTap)
	m.game.State = m.game.State.Restart(seat)
	m.redraw()
	m.format.retried(m, t)
}

// excuse makes up for a press whose outcome was unclear, without troubling anyone else.
func (m *Match) excuse(seat int) {
	s := &m.seats[seat]
	s.excused = true
	s.extraTime = max(s.extraTime, min(s.extraTime+failedPressTime, maxExcusedRetries*failedPressTime))
}

// wake returns when a player's held miss or pause next needs attention, or zero.
func (l *level) wake() time.Time {
	switch {
	case l.held != nil:
		return l.held.stallAt
	case l.paused && len(l.unconfirmed) == 0:
		return l.stillSince.Add(l.stillFor)
	}
	return time.Time{}
}

func (m *Match) tickSeat(seat int) {
	s := &m.seats[seat]
	switch {
	case !m.reached(s.wake()):
	case s.held != nil:
		s.held.stallAt = time.Time{}
		s.await(s.held.ticket, noTap)
		m.answer(s.held.ticket, Stall)
	default:
		s.paused = false
		m.redraw()
	}
}

// releaseMiss answers a wrong press that will now never count.
func (m *Match) releaseMiss(seat int) {
	if held := m.seats[seat].held; held != nil {
		m.seats[seat].held = nil
		m.answer(held.ticket, Acknowledge)
	}
}

func (m *Match) releaseMisses() {
	for seat := range m.seats {
		m.releaseMiss(seat)
	}
}
