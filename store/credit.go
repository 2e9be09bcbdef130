package store

import (
	"fmt"

	"simon/engine"
)

func (c Credit) check() error {
	if c.Mode >= engine.Modes || !validScore(c.Score) {
		return fmt.Errorf("a credit has mode %d and score %d", c.Mode, c.Score)
	}
	return nil
}

// credit adds what was earned in a game of the given kind to the player's and the server's records.
// It returns the record that the player had in its mode.
func (tx *transaction) credit(kind Kind, c Credit, today engine.Day) (before int) {
	if c.Player == 0 { // the seat of someone who was forgotten
		return 0
	}
	if c.Server != 0 {
		tx.playedIn(c.Server, today)
	}
	tx.head.Order++
	record := Record{c.Score, tx.head.Order}
	tx.changePlayer(c.Player, func(p *Player) {
		before = p.Best[c.Mode].Score
		if c.Played {
			p.Games++
		}
		if c.Won {
			p.addWin(kind)
		}
		if c.Score > p.Best[c.Mode].Score {
			p.Best[c.Mode] = record
		}
		if c.Server != 0 && c.Name != "" {
			tx.enrol(c.Player, p, c.Server, c.Name)
		}
		if c.Day != 0 {
			tx.creditDaily(p, DailyResult{Day: c.Day, Score: c.Score, Order: record.Order, Unranked: c.Unranked}, c.Began)
		}
	})
	return before
}

func (p *Player) addWin(kind Kind) {
	if p.Wins == nil {
		p.Wins = map[Kind]int{}
	}
	p.Wins[kind]++
}

// enrol lists a player in a server under a name, with the dailies that they have already played.
func (tx *transaction) enrol(id ID, p *Player, server ID, name string) {
	m := Membership{Server: server, Name: name}
	if known := p.membership(server); known != nil {
		m.Hidden = known.Hidden
	} else {
		m.Hidden = tx.Has(hiddenBucket, tx.head.Secret.hiddenKey(server, id))
		for _, d := range p.Dailies {
			tx.changeStreak(m, func(s engine.Streak) engine.Streak { return s.Extend(d.Day) })
		}
	}
	p.leave(server)
	p.Servers = append(p.Servers, m)
	p.Servers = p.Servers[max(0, len(p.Servers)-maxServers):]
}
