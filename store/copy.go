package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"go.etcd.io/bbolt"
)

// copyChunk keeps a copy's memory small, and each of its syncs too short to hold up a save.
const copyChunk = 1 << 20

// copyTo writes a compacted copy, which holds nothing deleted, to partial. Once
// that is checked, it calls ready and renames the copy to path.
func (s *Store) copyTo(ctx context.Context, path, partial string, ready func() error) error {
	if err := os.Remove(partial); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	db, err := bbolt.Open(partial, 0o600, nil)
	if err != nil {
		return err
	}
	db.AllocSize = 0
	defer context.AfterFunc(ctx, func() { _ = db.Close() })() // ends the copy at its next chunk
	if err := errors.Join(guard(func() error { return s.fill(db) }), db.Close()); err != nil {
		return err
	}
	if err := ready(); err != nil {
		return err
	}
	if err := os.Rename(partial, path); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	_ = folder.Sync() // makes the rename durable, on the systems that can
	return folder.Close()
}

func (s *Store) fill(db *bbolt.DB) error {
	if err := bbolt.Compact(db, s.db, copyChunk); err != nil {
		return err
	}
	return db.Update(func(tx *bbolt.Tx) (err error) {
		for fault := range tx.Check() {
			err = fault
		}
		return errors.Join(err, tx.Bucket(metaBucket).Delete(forgottenKey))
	})
}
