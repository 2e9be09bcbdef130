package store

import (
	"errors"
	"slices"

	"github.com/segmentio/encoding/json"

	"simon/engine"
)

// maxServers is as many servers as a Discord account can be in.
const maxServers = 200

// Player is all that is kept about one person, apart from unfinished games.
type Player struct {
	Best    [engine.Modes]Record `json:"best"`
	Games   int                  `json:"games"`
	Wins    map[Kind]int         `json:"wins,omitempty"`
	Streak  engine.Streak        `json:"streak"`
	Dailies []DailyResult        `json:"dailies,omitempty"` // of the last 14 days, oldest first
	Servers []Membership         `json:"servers,omitempty"` // the one named last comes last
}

// Record is a score and its turn among all records, by which equal scores are listed.
type Record struct {
	Score int    `json:"score,omitempty"`
	Order uint64 `json:"order,omitempty"`
}

// Membership is a server that a player has played in, and their name there.
type Membership struct {
	Server ID     `json:"server"`
	Name   string `json:"name"`
	Hidden bool   `json:"hidden,omitempty"` // by the server's admin
}

// Player returns what is kept about id: the zero Player for someone new.
func (s *Store) Player(id ID) (p Player, err error) {
	err = s.view(func(tx *transaction) { p = tx.player(id) })
	return p, err
}

func (tx *transaction) player(id ID) Player { return tx.decodePlayer(tx.Get(playersBucket, id.key())) }

func (tx *transaction) decodePlayer(data []byte) Player {
	if data == nil {
		return Player{}
	}
	p, err := decodePlayer(data)
	if err != nil {
		tx.Damaged(playersBucket)
	}
	return p
}

func decodePlayer(data []byte) (Player, error) {
	var p Player
	if err := json.Unmarshal(data, &p); err != nil {
		return Player{}, err
	}
	if !p.valid() {
		return Player{}, errors.New("a score is out of range")
	}
	return p, nil
}

func validScore(score int) bool { return score >= 0 && score <= engine.MaxLevel }

func (p Player) valid() bool {
	return !slices.ContainsFunc(p.Best[:], func(r Record) bool { return !validScore(r.Score) }) &&
		!slices.ContainsFunc(p.Dailies, func(d DailyResult) bool { return !validScore(d.Score) })
}

func (p Player) empty() bool {
	return p.Best == [engine.Modes]Record{} && p.Streak == engine.Streak{} && p.Games+len(p.Wins)+len(p.Dailies)+len(p.Servers) == 0
}

// changePlayer applies change to a player's record and keeps the leaderboards
// in step. A change that leaves the zero Player deletes the record.
func (tx *transaction) changePlayer(id ID, change func(*Player)) {
	key := id.key()
	place := tx.Find(playersBucket, key)
	p := tx.decodePlayer(place.DataOf(key))
	before := p.listing()
	change(&p)
	tx.reindex(id, before, p.listing())
	if p.empty() {
		tx.Delete(playersBucket, key)
	} else {
		tx.PutAt(playersBucket, place, key, tx.encode(&p))
	}
}

// membership returns a pointer into p.Servers, or nil.
func (p Player) membership(server ID) *Membership {
	for i := range p.Servers {
		if p.Servers[i].Server == server {
			return &p.Servers[i]
		}
	}
	return nil
}

func (p *Player) leave(server ID) {
	p.Servers = slices.DeleteFunc(p.Servers, func(m Membership) bool { return m.Server == server })
}
