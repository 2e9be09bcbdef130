package store

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"go.etcd.io/bbolt"
)

// Forget deletes all that is kept about a player. The bytes stay in free pages
// until the next Open compacts the file.
func (s *Store) Forget(id ID) error {
	return s.update(func(tx *bbolt.Tx) error {
		games := tx.Bucket(gamesBucket)
		return errors.Join(
			s.changePlayer(tx, id, func(p *Player) { *p = Player{} }),
			games.Delete(Slot{Solo, id}.key()),
			games.Delete(Slot{Daily, id}.key()),
			leaveParties(tx, id),
			tx.Bucket(metaBucket).Put(forgottenKey, []byte{1}),
		)
	})
}

func leaveParties(tx *bbolt.Tx, id ID) (err error) {
	games, digits := tx.Bucket(gamesBucket), []byte(id.String())
	var keys [][]byte // a bucket must not change under its cursor
	for key, data := range withPrefix(games, []byte{byte(Party)}) {
		if bytes.Contains(data, digits) {
			keys = append(keys, slices.Clone(key))
		}
	}
	for _, key := range keys {
		if g, unreadable := decodeGame(key, games.Get(key)); unreadable != nil {
			err = errors.Join(err, games.Delete(key))
		} else if seat := g.SeatOf(id); seat >= 0 {
			g.Unseat(seat)
			err = errors.Join(err, putGame(tx, g))
		}
	}
	return err
}

// scrub replaces the file with a compacted copy. It may leave s.db closed.
func (s *Store) scrub() error {
	path, err := filepath.EvalSymlinks(s.db.Path())
	if err != nil {
		return err
	}
	// Windows can't replace a file that is open.
	return s.copyTo(context.Background(), path, path+".partial", s.db.Close)
}
