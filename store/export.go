package store

import (
	"encoding/binary"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"
)

// Export visits every player in a stopped database or a backup, which it leaves
// unchanged. Unreadable records are passed over, and counted in the error.
func Export(path string, visit func(ID, Player) error) error {
	db, err := openReadOnly(path)
	if err != nil {
		return explain(path, err)
	}
	unreadable := 0
	err = guard(func() error {
		return db.View(func(tx *bbolt.Tx) error {
			players := tx.Bucket(playersBucket)
			if players == nil {
				return nil
			}
			return players.ForEach(func(key, data []byte) error {
				if p, err := decodePlayer(data); err == nil {
					return visit(ID(binary.BigEndian.Uint64(key)), p)
				}
				unreadable++
				return nil
			})
		})
	})
	if err == nil && unreadable > 0 {
		err = fmt.Errorf("unreadable records were left out: %d", unreadable)
	}
	if err = errors.Join(err, db.Close()); err != nil {
		return explain(path, err)
	}
	return nil
}
