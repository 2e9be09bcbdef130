package store

import (
	"bytes"
	"errors"

	"github.com/segmentio/encoding/json"

	"simon/engine"
)

const slotKeySize = 1 + 8

func (s Slot) key() []byte { return append([]byte{byte(s.Kind)}, s.ID.key()...) }

// Apply writes the changes, in order. It returns once all of them are on disk;
// concurrent calls share a commit.
func (s *Store) Apply(changes ...Change) (err error) {
	games := make([][]byte, len(changes)) // encoded here, so that the shared commit stays short
	for i := range changes {
		for _, credit := range changes[i].Credits {
			err = errors.Join(err, credit.check())
		}
		if err == nil && !changes[i].Over {
			games[i], err = json.Marshal(&changes[i].Game)
		}
	}
	if err != nil {
		return err
	}
	today := s.today()
	return s.update(func(tx *transaction) {
		for i, c := range changes {
			if c.Over {
				tx.Delete(gamesBucket, c.Game.Slot.key())
			} else {
				tx.Put(gamesBucket, c.Game.Slot.key(), games[i])
			}
			for n, credit := range c.Credits {
				if before := tx.credit(c.Game.Slot.Kind, credit, today); n == 0 {
					changes[i].RecordBefore = before
				}
			}
		}
	})
}

// Game returns the unfinished game in a slot, unless it has expired.
func (s *Store) Game(slot Slot) (g Game, found bool, err error) {
	err = s.view(func(tx *transaction) {
		data := tx.Get(gamesBucket, slot.key())
		g, found = Game{}, false
		if data != nil {
			g, found = s.readGame(slot.key(), data)
		}
	})
	return g, found, err
}

// readGame reports whether a saved game can still be played.
func (s *Store) readGame(key, data []byte) (g Game, playable bool) {
	g, err := decodeGame(key, data)
	if err != nil {
		s.log.Error("an unfinished game is unreadable and counts as ended", "error", err)
	}
	return g, err == nil && s.now().Before(g.Expires)
}

func decodeGame(key, data []byte) (Game, error) {
	var g Game
	if err := json.Unmarshal(data, &g); err != nil {
		return Game{}, err
	}
	if len(key) != slotKeySize || !g.State.Valid() || len(g.Seats) != len(g.State.Players) || g.Speed >= engine.Speeds {
		return Game{}, errors.New("a value is out of range")
	}
	g.Slot = slotIn(key)
	return g, nil
}

func slotIn(key []byte) Slot { return Slot{Kind(key[0]), idIn(key[1:])} }

// GamesOf returns the slots of the saved games of one kind that name a player.
func (s *Store) GamesOf(player ID, kind Kind) (slots []Slot, err error) {
	err = s.view(func(tx *transaction) {
		slots = nil
		digits := []byte(player.String())
		for key, data := range tx.WithPrefix(gamesBucket, []byte{byte(kind)}) {
			// Searching the text, and decoding only the hits, spares every save an index.
			if bytes.Contains(data, digits) && mayName(key, data, player) {
				slots = append(slots, slotIn(key))
			}
		}
	})
	return slots, err
}

// mayName counts a game that is unreadable too, so that it is deleted with the player.
func mayName(key, data []byte, player ID) bool {
	g, err := decodeGame(key, data)
	return err != nil || g.Names(player)
}
