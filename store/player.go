package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"go.etcd.io/bbolt"

	"simon/engine"
)

// maxServers is as many servers as a Discord account can be in.
const maxServers = 200

// Player is all that is kept about one person, apart from unfinished games.
type Player struct {
	Best      [engine.Modes]Record `json:"best"`
	Games     int                  `json:"games"`
	PartyWins int                  `json:"party_wins,omitempty"`
	DailyDay  engine.Day           `json:"daily_day,omitempty"` // of the newest daily begun
	Daily     Record               `json:"daily,omitzero"`
	Streak    engine.Streak        `json:"streak,omitzero"`
	Servers   []Membership         `json:"servers,omitempty"` // the one played in last comes last
}

// Record is a score and its turn among all records, which settles ties.
type Record struct {
	Score int    `json:"score,omitempty"`
	Order uint64 `json:"order,omitempty"`
}

// Membership is a server that a player has played in, and their name there.
type Membership struct {
	Server ID     `json:"server"`
	Name   string `json:"name"`
}

// Player returns what is kept about id: the zero Player for someone new.
func (s *Store) Player(id ID) (p Player, err error) {
	err = s.view(func(tx *bbolt.Tx) error {
		p, _ = s.readPlayer(tx, id)
		return nil
	})
	return p, err
}

func (s *Store) readPlayer(tx *bbolt.Tx, id ID) (p Player, readable bool) {
	data := tx.Bucket(playersBucket).Get(id.key())
	if data == nil {
		return Player{}, true
	}
	p, err := decodePlayer(data)
	if err != nil {
		s.log.Error("a player's record is unreadable and counts as 0", "player", id, "error", err)
	}
	return p, err == nil
}

func decodePlayer(data []byte) (Player, error) {
	var p Player
	if err := json.Unmarshal(data, &p); err != nil {
		return Player{}, err
	}
	impossible := func(r Record) bool { return r.Score < 0 || r.Score > engine.MaxLevel }
	if slices.ContainsFunc(p.Best[:], impossible) || impossible(p.Daily) {
		return Player{}, errors.New("a score is out of range")
	}
	return p, nil
}

// changePlayer applies change to a player's record and keeps the leaderboards
// in step. A change that leaves the zero Player deletes the record.
func (s *Store) changePlayer(tx *bbolt.Tx, id ID, change func(*Player)) error {
	p, readable := s.readPlayer(tx, id)
	before := p.rows()
	if !readable {
		before = findRows(tx, id)
	}
	change(&p)
	if err := reindex(tx, id, before, p.rows()); err != nil {
		return err
	}
	players := tx.Bucket(playersBucket)
	if p.Games == 0 && p.PartyWins == 0 {
		return players.Delete(id.key())
	}
	data, err := json.Marshal(p)
	if err != nil || bytes.Equal(data, players.Get(id.key())) {
		return err
	}
	return players.Put(id.key(), data)
}

// credit brings the record up to date with a solo or daily game.
func (p *Player) credit(g Game, order uint64) {
	record := Record{Score: g.State.Players[0].Score, Order: order}
	// A game can outlive its player's record, if that was unreadable.
	if g.Fresh || p.Games == 0 {
		p.Games++
	}
	if record.Score > p.Best[g.State.Mode].Score {
		p.Best[g.State.Mode] = record
	}
	if g.Slot.Kind == Daily {
		if g.Day > p.DailyDay || g.Day == p.DailyDay && record.Score > p.Daily.Score {
			p.DailyDay, p.Daily = g.Day, record
		}
		if record.Score > 0 {
			p.Streak = p.Streak.Extend(g.Day)
		}
	}
	if g.Server != 0 {
		p.Servers = slices.DeleteFunc(p.Servers, func(m Membership) bool { return m.Server == g.Server })
		p.Servers = append(p.Servers, Membership{g.Server, g.Seats[0].Name})
		p.Servers = p.Servers[max(0, len(p.Servers)-maxServers):]
	}
}

func (p Player) nameIn(server ID) (name string, member bool) {
	i := slices.IndexFunc(p.Servers, func(m Membership) bool { return m.Server == server })
	if i < 0 {
		return "", false
	}
	return p.Servers[i].Name, true
}
