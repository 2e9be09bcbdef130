package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// copyChunk keeps a copy's memory small, and each of its syncs too short to hold up a save.
	copyChunk = 1 << 20
	// clockSlack is how far ahead a backup may be dated by a clock that is right.
	clockSlack = time.Minute
)

func (s *Store) copies() []Backup { return s.backups.all(s.now().Add(clockSlack)) }

// datedBackups leaves out the backups that are dated in the future.
func (s *Store) datedBackups() []Backup {
	return slices.DeleteFunc(restorable(s.copies()), s.inFuture)
}

func (s *Store) inFuture(b Backup) bool { return b.Taken.After(s.now().Add(clockSlack)) }

// LastBackup returns when the newest backup was taken, or the zero time.
func (s *Store) LastBackup() time.Time {
	if list := s.datedBackups(); len(list) > 0 {
		return list[0].Taken
	}
	return time.Time{}
}

// BackUp verifies every record and index, mends what is damaged, and adds a
// compacted, verified copy to the folder. Saves go on meanwhile.
func (s *Store) BackUp(ctx context.Context) error {
	s.chores.Lock()
	defer s.chores.Unlock()
	err := s.mending(func() error {
		if err := verify(ctx, s.db, nil); err != nil {
			return err
		}
		_, err := s.backups.add(s.now(), dailyEnding, func(path string) error { return compact(ctx, s.db, path) })
		return err
	})
	s.health.triedBackup(err, s.now(), s.datedBackups())
	return err
}

// compact writes a copy that holds nothing deleted, and reads it back.
func compact(ctx context.Context, db *bbolt.DB, path string) error {
	copied, err := bbolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	copied.AllocSize = 0
	stop := context.AfterFunc(ctx, func() { _ = copied.Close() }) // ends the copy at its next chunk
	defer stop()
	err = guard(func() error { return bbolt.Compact(copied, db, copyChunk) })
	if err == nil {
		if fault := verify(ctx, copied, nil); fault != nil { // which is no reason to mend the original
			err = errors.New("the copy came out wrong: " + fault.Error())
		}
	}
	return errors.Join(err, ctx.Err(), copied.Close())
}

// originals is where the file is copied before it is replaced: beside it, if backups are off.
func (s *Store) originals() Backups {
	b := s.backups
	if b.Keep == 0 {
		b.Folder = filepath.Dir(b.Database)
	}
	return b
}

func (s *Store) keepOriginal(ending string) (Backup, error) {
	file, err := os.Open(s.path)
	if err != nil {
		return Backup{}, err
	}
	defer func() { _ = file.Close() }()
	return s.originals().add(s.now(), ending, copying(file))
}

// ExpireBackups deletes the copies that are Keep days old, apart from the newest
// that is whole. Then it drops the ledger's entries that no backup needs.
func (s *Store) ExpireBackups(ctx context.Context) (err error) {
	s.chores.Lock()
	defer s.chores.Unlock()
	if s.backups.Keep > 0 {
		err = errors.Join(s.correctDates(), s.deleteExpired(ctx))
	}
	// Read before the backups are, so that a deletion made meanwhile is kept.
	served := s.ledger.newest()
	for _, backup := range slices.Concat(s.backups.List(), s.originals().List()) {
		served = min(served, forgetsIn(backup.Path))
	}
	return errors.Join(err, s.ledger.keepAfter(served))
}

// correctDates renames the copies that a wrong clock has named. One made at this
// start gets its true time. One from the future becomes the oldest, as nothing tells its age.
func (s *Store) correctDates() (err error) {
	for _, b := range s.undated {
		taken := s.now().Add(-time.Since(s.opened))
		if taken.Sub(b.Taken).Abs() > clockSlack {
			err = errors.Join(err, rename(b.Path, s.backups.named(taken, b.ending).Path))
		}
	}
	s.undated = nil
	oldest := s.now()
	for _, b := range s.copies() {
		if s.inFuture(b) {
			b.Taken = oldest.Add(-time.Second)
			err = errors.Join(err, rename(b.Path, s.backups.named(b.Taken, b.ending).Path))
		}
		oldest = b.Taken
	}
	return err
}

func (s *Store) deleteExpired(ctx context.Context) (err error) {
	limit := s.now().AddDate(0, 0, -s.backups.Keep)
	expired := slices.DeleteFunc(s.copies(), func(b Backup) bool { return b.Taken.After(limit) })
	if len(expired) == 0 {
		return nil
	}
	lastGood := s.lastGoodBackup(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for _, b := range expired {
		// With no good one, any of them may be all that is left of a record.
		if b.ending == damagedEnding || lastGood != "" && b.Path != lastGood {
			err = errors.Join(err, os.Remove(b.Path))
		}
	}
	return err
}

func (s *Store) lastGoodBackup(ctx context.Context) (path string) {
	for _, b := range restorable(s.copies()) {
		err := withFile(b.Path, func(db *bbolt.DB) error { return verify(ctx, db, nil) })
		if err == nil || ctx.Err() != nil {
			return b.Path
		}
		s.log.Error("a backup is unusable", "error", fmt.Errorf("%s: %w", b.Path, err))
	}
	return ""
}

// forgetsIn returns the number of the last deletion that a backup has had, or 0 if it can't tell.
func forgetsIn(path string) (number uint64) {
	_ = withFile(path, func(db *bbolt.DB) error {
		return inSource(db, func(from *source) { number = from.head.Forgets })
	})
	return number
}
