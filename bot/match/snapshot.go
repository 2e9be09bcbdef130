package match

import (
	"time"

	"simon/store"
)

// Snapshot is all that a board can show of a match.
type Snapshot struct {
	store.Game
	Phase   Phase
	Outcome Outcome
	Played  bool // it got past its lobby
	Cue     Cue
	Unsaved bool
	Calls   store.ID // whom the board is to notify, if anyone

	Frame    int       // to name in Confirmed
	Lit      int       // while Watching, the place in the sequence of the lit colour, from 1; 0 while dark
	Seen     int       // while Reading, the colours on earlier pages
	Deadline time.Time // while Answering, the next that a player must meet, and
	LastCall bool      // whether it is seconds away
	Pads     Stage     // of whoever has the pads to themselves; Pressing if all answer at once
	Status   []Status  // by seat
}

// Status is how a player stands, beyond their progress.
type Status struct {
	Stage   Stage
	Retried bool // their answer to this level has started again
	Silent  bool // it has broken off
	Typo    Typo
	Loss
}

// Snapshot returns the match as it stands. Later events don't change it.
func (m *Match) Snapshot() Snapshot {
	s := Snapshot{
		Game: m.game, Phase: m.phase, Outcome: m.outcome, Played: m.played, Cue: m.cue, Unsaved: m.unsaved, Calls: m.called(),
		Frame: m.frame, Lit: m.lit, Seen: m.seen, Deadline: m.nextDeadline(), Status: make([]Status, len(m.seats)),
	}
	s.LastCall = s.Deadline.Equal(m.warnedOf)
	if seat := m.soleAnswerer(); seat >= 0 {
		s.Pads = m.seats[seat].stage
	}
	for i := range m.seats {
		seat := &m.seats[i]
		s.Status[i] = Status{seat.stage, seat.retried, seat.silent, seat.typo, seat.loss}
	}
	return s
}

// called is a challenge's opponent, or the challenger until their first pad.
func (m *Match) called() store.ID {
	switch {
	case m.calling && m.phase == Gathering:
		return m.game.Invited.Player
	case m.calling && m.phase == Answering && m.game.State.Level == 1:
		return m.game.Seats[Host].Player
	}
	return 0
}

// Best is the record of a personal match's player in its mode, this match included.
func (s *Snapshot) Best() int { return max(s.BestBefore, s.State.Players[0].Score) }
