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

func (s Slot) key() []byte { return append([]byte{byte(s.Kind)}, s.ID.key()...) }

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
