package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"go.etcd.io/bbolt"

	"simon/engine"
)

// Kind tells solo games, dailies and parties apart. Its numbers are stored.
type Kind uint8

// The kinds of game.
const (
	Solo Kind = iota
	Daily
	Party

	Kinds = 3
)

// Slot is a place for one unfinished game. A player has one solo slot and one
// daily slot; each party has a slot of its own.
type Slot struct {
	Kind Kind
	ID   ID // the player's, or the party's
}

func (s Slot) key() []byte { return append([]byte{byte(s.Kind)}, s.ID.key()...) }

// Seat is who plays at the same index of a game's State.Players. The zero Seat
// is someone who asked to be forgotten.
type Seat struct {
	Player ID     `json:"player"`
	Name   string `json:"name"`
}

// Game is what it takes to carry on with a game after a restart.
type Game struct {
	Slot       Slot         `json:"-"`
	Serial     uint32       `json:"serial"` // tells apart the games that one slot has held
	State      engine.Game  `json:"state"`
	Seats      []Seat       `json:"seats"`
	Speed      engine.Speed `json:"speed,omitempty"`
	Private    bool         `json:"private,omitempty"`
	Lobby      bool         `json:"lobby,omitempty"`
	Day        engine.Day   `json:"day,omitempty"`
	Server     ID           `json:"server,omitempty"`
	Channel    ID           `json:"channel"`
	BestBefore int          `json:"best_before,omitempty"`
	Expires    time.Time    `json:"expires"`

	Fresh bool `json:"-"` // not saved before: count it as played
	Over  bool `json:"-"` // keep the result, and free the slot
}

// SeatOf returns the player's seat, or -1.
func (g *Game) SeatOf(player ID) int {
	return slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Player == player })
}

// Unseat removes every trace of a player from a party. A lobby ends with its host.
func (g *Game) Unseat(seat int) {
	g.Seats = slices.Clone(g.Seats)
	g.Seats[seat] = Seat{}
	g.State = g.State.Drop(seat)
	switch {
	case g.Lobby && seat == 0:
		g.Over = true
	case g.Lobby:
		g.Seats = slices.Delete(g.Seats, seat, seat+1)
		g.State = engine.New(g.State.Seed, g.State.Mode, len(g.Seats))
	}
}

// Save writes the games, in order, with the records that follow from them. It
// returns once all of it is on disk; concurrent calls share a commit.
func (s *Store) Save(games ...Game) error {
	return s.update(func(tx *bbolt.Tx) error {
		for _, g := range games {
			if err := errors.Join(putGame(tx, g), s.creditPlayers(tx, g)); err != nil {
				return err
			}
		}
		return nil
	})
}

func putGame(tx *bbolt.Tx, g Game) error {
	if g.Over {
		return tx.Bucket(gamesBucket).Delete(g.Slot.key())
	}
	data, err := json.Marshal(g)
	if err != nil {
		return err
	}
	return tx.Bucket(gamesBucket).Put(g.Slot.key(), data)
}

func (s *Store) creditPlayers(tx *bbolt.Tx, g Game) error {
	if g.Slot.Kind != Party {
		order, err := tx.Bucket(ranksBucket).NextSequence()
		return errors.Join(err, s.changePlayer(tx, g.Slot.ID, func(p *Player) { p.credit(g, order) }))
	}
	if !g.Over || !g.State.Over() {
		return nil
	}
	for _, place := range g.State.Ranking() {
		if winner := g.Seats[place.Seat].Player; place.Wins && winner != 0 {
			if err := s.changePlayer(tx, winner, func(p *Player) { p.PartyWins++ }); err != nil {
				return err
			}
		}
	}
	return nil
}

// Game returns the unfinished game in a slot, unless it has expired.
func (s *Store) Game(slot Slot) (g Game, found bool, err error) {
	err = s.view(func(tx *bbolt.Tx) error {
		g, found = s.readGame(slot.key(), tx.Bucket(gamesBucket).Get(slot.key()))
		return nil
	})
	return g, found, err
}

func (s *Store) readGame(key, data []byte) (g Game, found bool) {
	if data == nil {
		return Game{}, false
	}
	g, err := decodeGame(key, data)
	if err != nil {
		s.log.Error("an unfinished game is unreadable and counts as ended", "error", err)
	}
	return g, err == nil && time.Now().Before(g.Expires)
}

func decodeGame(key, data []byte) (Game, error) {
	var g Game
	if err := json.Unmarshal(data, &g); err != nil {
		return Game{}, err
	}
	if len(key) != len(Slot{}.key()) || !g.State.Valid() || len(g.Seats) != len(g.State.Players) || g.Speed >= engine.Speeds {
		return Game{}, errors.New("a value is out of range")
	}
	g.Slot = Slot{Kind(key[0]), ID(binary.BigEndian.Uint64(key[1:]))}
	return g, nil
}

// Sweep deletes the games that have expired.
func (s *Store) Sweep() error {
	// Searching in a read transaction keeps saves from waiting.
	var expired [][]byte
	err := s.view(func(tx *bbolt.Tx) error {
		return tx.Bucket(gamesBucket).ForEach(func(key, data []byte) error {
			if _, found := s.readGame(key, data); !found {
				expired = append(expired, slices.Clone(key))
			}
			return nil
		})
	})
	for keys := range slices.Chunk(expired, 200) {
		err = errors.Join(err, s.update(func(tx *bbolt.Tx) (err error) {
			games := tx.Bucket(gamesBucket)
			for _, key := range keys {
				if _, found := s.readGame(key, games.Get(key)); !found {
					err = errors.Join(err, games.Delete(key))
				}
			}
			return err
		}))
	}
	return err
}
