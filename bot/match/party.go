package match

import (
	"time"

	"simon/engine"
	"simon/store"
)

// Party is a game in which everyone watches one playback, and answers at the same time.
var Party = &Format{Kind: 2, Name: "party", Shared: true, rules: party{}}

// HostsHeadStart is how long only the host may start a party.
const HostsHeadStart = 2 * time.Minute

type party struct{}

func (party) open(m *Match, _ time.Time) { m.openLobby() }

func (party) gather(m *Match, p Press, seat int) {
	joins := p.Action == Join || p.Action == Rematch
	switch {
	case joins && seat >= 0:
		m.whisper(p.Ticket, Hint{Reason: AlreadyIn})
	case joins && len(m.seats) == engine.MaxPlayers:
		m.whisper(p.Ticket, Hint{Reason: PartyFull})
	case joins:
		m.addSeat(p.By)
		m.welcome(p, Acknowledge)
	case p.Action != Leave && p.Action != Start:
		m.answer(p.Ticket, Acknowledge)
	case seat < 0:
		m.whisper(p.Ticket, Hint{Reason: NotIn})
	case p.Action == Leave:
		m.removeSeat(seat)
		m.answer(p.Ticket, Acknowledge)
	case seat != Host && m.now.Sub(m.game.Created) < HostsHeadStart:
		m.whisper(p.Ticket, Hint{Reason: HostStarts})
	case len(m.seats) < 2:
		m.whisper(p.Ticket, Hint{Reason: TooFew})
	default:
		m.begin(p.Arrived)
		m.repaint(p)
	}
}

func (party) startLevel(m *Match, from time.Time, notice Notice) { m.show(from, notice) }

// counted leaves the board to an edit, which gathers the presses that would trample one another.
func (party) counted(m *Match, t Ticket) { m.answer(t, Acknowledge) }

func (party) notAwaited(m *Match, t Ticket, _ int) { m.answer(t, Acknowledge) }

func (party) retried(m *Match, t Ticket) { m.whisper(t, Hint{Reason: StartAgain}) }

func (party) missed(m *Match, t Ticket, seat int) {
	m.whisper(t, Hint{Reason: WrongPad, Score: m.game.State.Players[seat].Score})
}

func (party) pressUnclear(m *Match, seat int) { m.excuse(seat) }

func (party) boardGone(m *Match) { m.end(Deleted) }

func (party) expiry(m *Match) time.Time {
	if m.phase == Gathering {
		return m.touched.Add(IdleLimit)
	}
	return m.now.Add(keepFor)
}

func (party) credit(m *Match, seat int) store.Credit {
	if m.outcome == Decided {
		for _, place := range m.game.State.Ranking() {
			if place.Seat == seat {
				return store.Credit{Won: place.Wins}
			}
		}
	}
	return store.Credit{}
}
