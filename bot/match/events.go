package match

import (
	"cmp"
	"slices"
	"time"

	"simon/store"
)

// Event is something that happens to a match. Press is in press.go; Confirmed
// and StrayFrame in playback.go; Answered in seat.go; Tick and Probed in clocks.go.
type Event interface{ happen(*Match) }

// Open starts a new match.
type Open struct {
	Ticket  Ticket
	Arrived time.Time
	Zone    *time.Location // in which days turn
	Reuse   bool           // the board takes over the message that was pressed
	Call    bool           // the board notifies whoever is invited
}

func (e Open) happen(m *Match) {
	m.game.Created = m.now.In(cmp.Or(e.Zone, time.UTC))
	m.calling = e.Call
	m.format.open(m, e.Arrived)
	if e.Reuse {
		m.answer(e.Ticket, Update)
		return
	}
	m.answer(e.Ticket, Post)
}

// Recall brings a personal match's board to a new message.
type Recall struct {
	Ticket          Ticket
	Arrived         time.Time
	Server, Channel store.ID // where that is
}

func (e Recall) happen(m *Match) {
	m.game.Server = e.Server
	m.game.Channel = e.Channel
	if m.parked {
		m.unpark(e.Arrived)
	}
	m.touched = m.now
	m.move(e.Ticket)
}

// Replace ends a personal match, or closes a lobby, for a newer one.
type Replace struct{}

func (Replace) happen(m *Match) {
	if m.Live() && (!m.format.Shared || m.phase == Gathering) {
		m.end(Replaced)
	}
}

// Saved is the outcome of a save.
type Saved struct {
	Change store.Change
	Failed bool
	Record int // of a personal match's player in its mode, just before the save
}

func (e Saved) happen(m *Match) {
	// Another of the player's games may have raised the record meanwhile.
	if !m.format.Shared && e.Record > max(m.savedScore, m.game.BestBefore) {
		m.game.BestBefore = e.Record
		m.redraw()
	}
	if !e.Failed {
		m.savedScore = e.Change.Game.State.Players[0].Score
	}
	if m.unsaved != e.Failed {
		m.unsaved = e.Failed
		m.redraw()
	}
}

// BoardLost is the end of edits to the board.
type BoardLost struct {
	Gone    bool // its message can never be edited again; otherwise a press can bring it back
	Blocked bool // it is gone by the server's AutoMod
}

func (e BoardLost) happen(m *Match) {
	switch {
	case !m.OnBoard():
	case !e.Gone:
		m.park()
	default:
		for i := range m.seats {
			if e.Blocked && !m.game.State.Players[i].Out {
				m.followUp(i, Blocked)
			}
		}
		m.format.boardGone(m)
	}
}

// MadePrivate is Discord's word that only one person can see the board.
type MadePrivate struct{}

func (MadePrivate) happen(m *Match) {
	if m.Live() && m.format.Shared {
		m.end(Unseen)
	}
}

// GatewayGap is a break in which presses may have been lost.
type GatewayGap struct{}

func (GatewayGap) happen(m *Match) { m.replay() }

// Shutdown parks the match for a restart. Open pads stay: any of them brings it back.
type Shutdown struct{}

func (Shutdown) happen(m *Match) {
	if !m.Live() {
		return
	}
	if m.phase == Watching {
		m.darken(m.now, Restarting)
	}
	m.park()
}

// Forget removes every trace of a player, from a live match or a parked one.
type Forget struct{ Player store.ID }

func (e Forget) happen(m *Match) {
	if m.phase == Ended || !m.game.Names(e.Player) {
		return
	}
	seat := m.game.SeatOf(e.Player)
	if seat < 0 { // they were only invited
		m.game.Invited = store.Seat{}
		m.end(Forgotten)
		return
	}
	m.game.Seats = slices.Clone(m.game.Seats)
	m.game.Seats[seat] = store.Seat{}
	if m.phase == Gathering {
		m.touched = m.now
		m.removeSeat(seat)
		return
	}
	m.leave(seat, m.now, Forgotten)
}
