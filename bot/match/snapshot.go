package match

import (
	"time"

	"simon/engine"
	"simon/store"
)

// Snapshot is all that a board can show of a match.
type Snapshot struct {
	store.Game
	Phase   Phase
	Outcome Outcome
	Notice  Notice
	Unsaved bool

	Frame    int       // to name in Confirmed
	Lit      int       // while Watching, the place in the sequence of the lit colour, from 1; 0 while dark
	Seen     int       // while Reading, the colours on earlier pages
	Deadline time.Time // while Answering, the next that a player must meet
	Status   []Status  // by seat
}

// Status is how a player stands, beyond their progress.
type Status struct {
	Retried  bool // their answer to this level has started again, and
	Paused   bool // their presses don't count yet
	TimedOut bool
	WrongPad engine.Colour // if one put them out
}

// Snapshot returns the match as it stands. Later events don't change it.
func (m *Match) Snapshot() Snapshot {
	s := Snapshot{
		Game: m.game, Phase: m.phase, Outcome: m.outcome, Notice: m.notice, Unsaved: m.unsaved,
		Frame: m.frame, Lit: m.lit, Seen: m.seen, Status: make([]Status, len(m.seats)),
	}
	for i := range m.seats {
		seat := &m.seats[i]
		s.Status[i] = Status{
			Retried: seat.droppedTapRetries+seat.excusedRetries > 0, Paused: seat.paused && !m.parked,
			TimedOut: seat.timedOut, WrongPad: seat.wrongPad,
		}
		if m.game.State.Answering(i) {
			s.Deadline = earlier(s.Deadline, m.deadlineOf(i))
		}
	}
	return s
}

// Best is the record of a personal match's player in its mode, this match included.
func (s Snapshot) Best() int { return max(s.BestBefore, s.State.Players[0].Score) }
