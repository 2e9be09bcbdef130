package match

import (
	"time"

	"simon/engine"
)

// Party is a game in which everyone watches one playback, and answers at the same time.
var Party = &Format{Kind: 2, Name: "party", Shared: true, rules: party{}}

// HostsHeadStart is how long only the host may start a party.
const HostsHeadStart = 2 * time.Minute

type party struct{ shared }

func (party) open(m *Match, _ time.Time) { m.openLobby() }

func (party) gather(m *Match, p *Press, seat int) {
	joins := p.Action == Join || p.Action == Rematch
	switch {
	case joins && seat >= 0:
		m.whisper(p.Ticket, AlreadyIn)
	case joins && len(m.seats) == engine.MaxPlayers:
		m.whisper(p.Ticket, PartyFull)
	case joins:
		m.addSeat(p.By)
		m.welcome(p, Acknowledge)
	case p.Action != Leave && p.Action != Start:
		m.answer(p.Ticket, Acknowledge)
	case seat < 0:
		m.whisper(p.Ticket, NotIn)
	case p.Action == Leave:
		m.removeSeat(seat)
		m.answer(p.Ticket, Acknowledge)
	case seat != Host && m.now.Sub(m.game.Created) < HostsHeadStart:
		m.whisper(p.Ticket, HostStarts)
	case len(m.seats) < 2:
		m.whisper(p.Ticket, TooFew)
	default:
		m.begin(p.Arrived)
		m.repaint(p)
	}
}

func (party) startLevel(m *Match, from time.Time, cue Cue) { m.show(from, cue) }

// report leaves the board to an edit, which gathers the presses that would trample one another.
func (party) report(m *Match, t Ticket, h Hint) {
	if h == NoHint {
		m.answer(t, Acknowledge)
		return
	}
	m.whisper(t, h)
}

func (party) contested(*Match) bool { return true }
