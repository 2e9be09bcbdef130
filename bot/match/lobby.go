package match

import (
	"slices"

	"simon/engine"
	"simon/store"
)

// Host is the seat of whoever has been in a lobby longest.
const Host = 0

// Host returns the host while the match is a lobby, and 0 otherwise.
func (m *Match) Host() store.ID {
	if m.phase != Gathering {
		return 0
	}
	return m.game.Seats[Host].Player
}

func (m *Match) openLobby() {
	m.phase = Gathering
	m.touched = m.now
	m.save()
}

func (m *Match) addSeat(who store.Seat) {
	m.touched = m.now
	m.game.Invited = store.Seat{}
	m.setSeats(append(slices.Clip(m.game.Seats), who))
}

// removeSeat closes the lobby when the last player leaves.
func (m *Match) removeSeat(seat int) {
	if len(m.seats) == 1 {
		m.end(Stopped)
		return
	}
	m.setSeats(slices.Delete(slices.Clone(m.game.Seats), seat, seat+1))
}

func (m *Match) setSeats(seats []store.Seat) {
	m.game.Seats = seats
	m.game.State.Players = make([]engine.Player, len(seats))
	m.seats = make([]seat, len(seats))
	m.save()
}

// welcome answers a press that seated its player. A rematch's button is on another message, which must stay as it is.
func (m *Match) welcome(p *Press, onBoard Response) {
	if p.Action == Rematch {
		m.whisper(p.Ticket, InRematch)
		return
	}
	m.answer(p.Ticket, onBoard)
}
