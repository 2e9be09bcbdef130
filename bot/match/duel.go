package match

import (
	"slices"
	"time"

	"simon/engine"
)

// Duel is a game of turns for two: each repeats the whole sequence and adds a colour.
var Duel = &Format{Kind: 3, Name: "duel", Shared: true, rules: duel{}}

// lateAccept is how long a challenger can be expected to watch their challenge.
const lateAccept = 20 * time.Second

type duel struct{ shared }

func (duel) open(m *Match, _ time.Time) {
	m.game.State.Turns = true
	m.openLobby()
}

func (d duel) gather(m *Match, p *Press, seat int) {
	accepts := p.Action == Join || p.Action == Rematch
	invited := m.game.Invited.Player
	switch {
	case p.Action == Leave && seat == Host:
		m.end(Stopped)
		m.answer(p.Ticket, Update)
	case p.Action == Leave && p.By.Player == invited:
		m.game.Invited = p.By
		m.end(Declined)
		m.answer(p.Ticket, Update)
	case accepts && seat == Host:
		m.whisper(p.Ticket, OwnChallenge)
	case !accepts || invited != 0 && p.By.Player != invited:
		m.whisper(p.Ticket, NotInvited)
	default:
		d.accept(m, p)
	}
}

// accept calls a challenger who may have left. Only a new message notifies, so the board moves to one.
func (duel) accept(m *Match, p *Press) {
	m.calling = m.now.Sub(m.game.Created) > lateAccept && !p.Hidden
	m.addSeat(p.By)
	m.begin(p.Arrived)
	if m.calling {
		m.move(p.Ticket)
		return
	}
	m.welcome(p, Update)
}

// startLevel needs no playback: both players saw the last turn.
func (duel) startLevel(m *Match, _ time.Time, cue Cue) {
	m.resetLevel(cue)
	m.openPads()
}

func (duel) report(m *Match, t Ticket, _ Hint) { m.answer(t, Update) }

// contested asks that each has played a turn: to its end, or to a wrong pad.
func (duel) contested(m *Match) bool {
	state := m.game.State
	if !slices.ContainsFunc(state.Players, func(p engine.Player) bool { return p.Score == 0 }) {
		return true
	}
	last := state.Players[state.Turn()]
	return state.Level == len(state.Players) && last.Out && !last.Left && !m.seats[state.Turn()].loss.TimedOut
}
