package match

import "time"

const (
	// IdleLimit ends a personal game, or closes a lobby, that nobody touches.
	IdleLimit = 10 * time.Minute
	// boardLife is how long the token of one press can edit the board, less the time to close it.
	boardLife = 14 * time.Minute
	// lastCall is how long before a deadline the board warns of it. On a phone its countdown stands still.
	lastCall = 5 * time.Second
)

// clocks is what a match's time limits count from.
type clocks struct {
	touched   time.Time
	renewed   time.Time // when a press last gave the board a token
	opened    time.Time // when Discord confirmed the open pads
	deadline  time.Time // to which a shared match holds its players
	warnedOf  time.Time // the deadline that had its last call
	probing   bool      // a limit has passed, and the gateway is being asked
	boardless bool      // no frame will be confirmed until the board is recalled
}

// timeLimit lets a duel's first turn wait for the challenger, as its lobby waited for the opponent.
func (m *Match) timeLimit() time.Duration {
	if state := m.game.State; !state.Turns || state.Level > 1 {
		return state.TimeLimit()
	}
	return IdleLimit
}

// startDeadline counts from when the pads really opened, and mends the board if they were late.
func (m *Match) startDeadline(opened time.Time) {
	promised := m.deadline
	m.opened = opened
	m.deadline = opened.Add(m.timeLimit())
	if m.format.Shared && m.deadline.Sub(promised) > time.Second {
		m.redraw()
	}
}

func (m *Match) deadlineOf(seat int) time.Time { return m.deadline.Add(m.seats[seat].extraTime) }

// allow gives a player at least that long from now.
func (m *Match) allow(seat int, d time.Duration) {
	s := &m.seats[seat]
	s.extraTime = max(s.extraTime, m.now.Add(d).Sub(m.deadline))
}

// nextDeadline returns the first that a player has yet to meet, or zero.
func (m *Match) nextDeadline() (next time.Time) {
	for seat := range m.seats {
		if m.game.State.Answering(seat) {
			next = earlier(next, m.deadlineOf(seat))
		}
	}
	return next
}

// nextWarning returns when the board is to give a last call, or zero.
func (m *Match) nextWarning() time.Time {
	if !m.format.Shared || m.opened.IsZero() || m.warnedOf.Equal(m.nextDeadline()) {
		return time.Time{}
	}
	return m.nextDeadline().Add(-lastCall)
}

// timed reports whether a player's deadline is running.
func (m *Match) timed(seat int) bool {
	return m.format.Shared && !m.opened.IsZero() && m.answering(seat)
}

func (m *Match) overdue(seat int, at time.Time) bool {
	return m.timed(seat) && !at.Before(m.deadlineOf(seat))
}

// settled reports whether no answer is on its way that could still give a player more time.
func (m *Match) settled(seat int) bool { return len(m.seats[seat].unconfirmed) == 0 }

// limit returns when the next time limit runs out, or zero.
func (m *Match) limit() (next time.Time) {
	switch {
	case m.probing, m.phase == Watching && !m.boardless:
		return time.Time{}
	case m.boardless:
		return m.touched.Add(IdleLimit)
	case m.phase == Gathering, !m.format.Shared:
		return earlier(m.touched.Add(IdleLimit), m.renewed.Add(boardLife))
	}
	for seat := range m.seats {
		if m.timed(seat) && m.settled(seat) {
			next = earlier(next, m.deadlineOf(seat))
		}
	}
	return next
}

// nextFrame returns when the playback's next frame is due, or zero.
func (m *Match) nextFrame() time.Time {
	if m.phase == Watching && m.confirmed {
		return m.due
	}
	return time.Time{}
}

func (m *Match) wake() time.Time {
	if !m.Live() {
		return time.Time{}
	}
	next := earlier(earlier(m.nextFrame(), m.nextWarning()), m.limit())
	for i := range m.seats {
		next = earlier(next, m.seatDue(i))
	}
	return next
}

// earlier takes the zero time for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (m *Match) reached(t time.Time) bool { return !t.IsZero() && !m.now.Before(t) }

// Tick is the passing of time. One that comes early does no harm.
type Tick struct{}

func (Tick) happen(m *Match) {
	if !m.Live() {
		return
	}
	if m.reached(m.nextFrame()) {
		m.nextColour()
	}
	for seat := range m.seats {
		m.tickSeat(seat)
	}
	if m.reached(m.nextWarning()) {
		m.warnedOf = m.nextDeadline()
		m.redraw()
	}
	switch {
	case !m.reached(m.limit()):
	case m.phase == Gathering:
		m.end(Idled)
	case m.format.Shared:
		m.probe(m.opened)
	default:
		m.probe(m.now)
	}
}

// probe makes sure that a silence is the players' own, before they are blamed for it.
func (m *Match) probe(since time.Time) {
	m.probing = true
	m.effects.Probe = &Probe{Since: since, asked: m.now, frame: m.frame}
}

// Probed is the answer to a Probe.
type Probed struct {
	Probe     Probe
	Delivered bool
}

func (e Probed) happen(m *Match) {
	m.probing = false
	switch {
	case !m.Live() || e.Probe.frame != m.frame: // the match has moved on
	case m.format.Shared:
		e.afterDeadline(m)
	case m.reached(m.limit()):
		e.afterIdling(m)
	}
}

// afterDeadline puts out those who were overdue at a time up to which every press has arrived.
func (e Probed) afterDeadline(m *Match) {
	if !e.Delivered {
		m.replay()
		return
	}
	someoneLate := false
	for seat := range m.seats {
		if m.overdue(seat, e.Probe.asked) && m.settled(seat) {
			someoneLate = true
			m.seats[seat].loss.TimedOut = true
			m.game.State = m.game.State.Drop(seat)
			m.followUp(seat, OutOfTime)
		}
	}
	if someoneLate {
		m.proceed(m.now, Decided)
	}
}

func (e Probed) afterIdling(m *Match) {
	if !e.Delivered { // the player may have been pressing all along
		m.park()
		return
	}
	m.end(Idled)
}
