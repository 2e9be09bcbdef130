package match

import (
	"time"

	"simon/store"
)

// shared is the rules that a party and a duel have in common.
type shared struct{}

func (shared) pressUnclear(m *Match, seat int) { m.excuse(seat) }

func (shared) boardGone(m *Match) { m.end(Deleted) }

func (shared) expiry(m *Match) time.Time {
	if m.phase == Gathering {
		return m.touched.Add(IdleLimit)
	}
	return m.now.Add(keepFor)
}

func (shared) credit(m *Match, seat int) store.Credit {
	if m.outcome == Decided {
		for _, place := range m.game.State.Ranking() {
			if place.Seat == seat {
				return store.Credit{Won: place.Wins}
			}
		}
	}
	return store.Credit{}
}
