package match

import "time"

// Duel is a game of turns for two: each repeats the whole sequence and adds a colour.
// Its time limit, its faults and its credits are a party's.
var Duel = &Format{Kind: 3, Name: "duel", Shared: true, rules: duel{}}

type duel struct{ party }

func (duel) open(m *Match, _ time.Time) {
	m.game.State.Turns = true
	m.openLobby()
}

func (duel) gather(m *Match, p Press, seat int) {
	accepts := p.Action == Join || p.Action == Rematch
	invited := m.game.Invited.Player
	switch {
	case p.Action == Leave && (seat == Host || p.By.Player == invited):
		m.end(Unplayed)
		m.answer(p.Ticket, Update)
	case accepts && seat == Host:
		m.whisper(p.Ticket, Hint{Reason: OwnChallenge})
	case !accepts || invited != 0 && p.By.Player != invited:
		m.whisper(p.Ticket, Hint{Reason: NotInvited})
	default:
		m.addSeat(p.By)
		m.begin(p.Arrived)
		m.welcome(p, Update)
	}
}

// startLevel needs no playback: both players saw the last turn.
func (duel) startLevel(m *Match, _ time.Time, notice Notice) {
	m.resetLevel(notice)
	m.openPads()
}

func (duel) counted(m *Match, t Ticket) { m.answer(t, Update) }

func (duel) notAwaited(m *Match, t Ticket, seat int) {
	if seat == m.game.State.Turn() {
		m.answer(t, Acknowledge)
		return
	}
	m.whisper(t, Hint{Reason: NotYourTurn})
}

func (duel) retried(m *Match, t Ticket) { m.answer(t, Update) }

func (duel) missed(m *Match, t Ticket, _ int) { m.answer(t, Update) }
