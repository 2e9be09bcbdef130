package match

import (
	"time"

	"simon/store"
)

// Daily is a solo game on the day's sequence. It is ranked, so nothing that its
// player can bring about shows a colour twice.
var Daily = &Format{Kind: 1, Name: "daily", NoStop: true, rules: daily{}}

// dailyGrace is how far into the next day an interrupted daily can be brought back.
const dailyGrace = time.Hour

type daily struct{ solo }

func (daily) open(m *Match, from time.Time) {
	m.game.Expires = (m.game.Day + 1).StartIn(m.game.Created.Location()).Add(dailyGrace)
	m.begin(from)
}

func (daily) pressUnclear(m *Match, seat int) { m.excuse(seat) }

// boardGone keeps the match where it stands, for /daily to bring back.
func (daily) boardGone(m *Match) { m.boardless = true }

func (daily) expiry(m *Match) time.Time { return m.game.Expires }

func (d daily) credit(m *Match, seat int) store.Credit {
	c := d.solo.credit(m, seat)
	c.Day = m.game.Day
	c.Began = m.game.Created
	c.Unranked = c.Mode.InWords()
	return c
}
