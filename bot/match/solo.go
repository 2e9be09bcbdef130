package match

import (
	"time"

	"simon/store"
)

// Solo is one player's game, for their record.
var Solo = &Format{Kind: 0, Name: "solo", rules: solo{}}

type solo struct{}

func (solo) open(m *Match, from time.Time) { m.begin(from) }

func (solo) gather(m *Match, p *Press, _ int) { m.answer(p.Ticket, Acknowledge) }

func (solo) startLevel(m *Match, from time.Time, cue Cue) { m.show(from, cue) }

func (solo) report(m *Match, t Ticket, _ Hint) { m.answer(t, Update) }

func (solo) pressUnclear(m *Match, _ int) { m.replay() }

func (solo) boardGone(m *Match) { m.end(Deleted) }

func (solo) contested(*Match) bool { return false }

func (solo) expiry(m *Match) time.Time { return m.now.Add(keepFor) }

func (solo) credit(m *Match, seat int) store.Credit {
	// It names its player even with no score, so that each save tells of their record.
	c := store.Credit{Player: m.game.Seats[seat].Player, Mode: m.game.State.Mode, Score: m.game.State.Players[seat].Score}
	if m.uncounted { // only once: later on, the player may have a newer name
		c.Played = true
		c.Name = m.game.Seats[seat].Name
	}
	return c
}
