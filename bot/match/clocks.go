package match

import "time"

// IdleLimit ends a personal game, or closes a lobby, that nobody touches.
const IdleLimit = 10 * time.Minute

// clocks is what a match's time limits count from.
type clocks struct {
	touched   time.Time
	opened    time.Time // when Discord confirmed the open pads
	deadline  time.Time // to which a shared match holds its players
	probing   bool      // a limit has passed, and the gateway is being asked
	boardless bool      // no frame will be confirmed until the board is recalled
}

// startDeadline counts from when the pads really opened, and mends the board if they were late.
func (m *Match) startDeadline(opened time.Time) {
	promised := m.deadline
	m.opened = opened
	m.deadline = opened.Add(m.game.State.TimeLimit())
	if m.format.Shared && m.deadline.Sub(promised) > time.Second {
		m.redraw()
	}
}

func (m *Match) deadlineOf(seat int) time.Time { return m.deadline.Add(m.seats[seat].extraTime) }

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
	case m.phase == Gathering, !m.format.Shared:
		return m.touched.Add(IdleLimit)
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
	next := earlier(m.nextFrame(), m.limit())
	for i := range m.seats {
		next = earlier(next, m.seats[i].wake())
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
	switch {
	case !m.reached(m.limit()):
	case m.phase == Gathering:
		m.end(Unplayed)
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
	case !m.Live() || e.Probe.frame != m.frame:
	case m.format.Shared && e.Delivered:
		m.timeOut(e.Probe.asked)
	case m.format.Shared:
		m.replay()
	case !m.reached(m.limit()):
	case e.Delivered:
		m.end(Idled)
	default:
		m.park() // the player may have been pressing all along
	}
}

// timeOut puts out those whose deadline had passed at a time up to which every press has arrived.
func (m *Match) timeOut(at time.Time) {
	var late []int
	present, someoneAway := 0, false
	for i, s := range m.seats {
		if m.overdue(i, at) && m.settled(i) {
			late = append(late, i)
			someoneAway = someoneAway || m.resumed && !s.cameBack
		}
		if s.cameBack {
			present++
		}
	}
	if someoneAway && present < 2 {
		m.end(Abandoned)
		return
	}
	for _, seat := range late {
		m.seats[seat].timedOut = true
		m.game.State = m.game.State.Drop(seat)
		m.note(seat, Hint{Reason: OutOfTime, Score: m.game.State.Players[seat].Score})
	}
	if len(late) > 0 {
		m.proceed(m.now, Decided)
	}
}
