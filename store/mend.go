package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"go.etcd.io/bbolt"
)

// mendEvery keeps a failing disk from holding the bot in one mending after another.
const mendEvery = 10 * time.Minute

// mending runs use, which may read s.db. If that meets damage, it mends the file and runs use again.
func (s *Store) mending(use func() error) error {
	attempt := func() (*bbolt.DB, error) {
		s.file.RLock()
		defer s.file.RUnlock()
		return s.db, use()
	}
	db, err := attempt()
	if errors.Is(err, ErrDamaged) && s.mend(db, err) {
		_, err = attempt()
	}
	if errors.Is(err, ErrDamaged) {
		err = explain(s.path, err)
		s.health.setDamage(err)
	}
	return err
}

// mend replaces a damaged file with a rebuilt one, and reports whether that has happened. All calls wait for it.
func (s *Store) mend(damaged *bbolt.DB, cause error) (mended bool) {
	s.file.Lock()
	defer s.file.Unlock()
	if s.db != damaged {
		return true
	}
	if time.Since(s.lastMended) < mendEvery {
		return false
	}
	defer func() { s.lastMended = time.Now() }()
	original, err := s.keepOriginal(damagedEnding)
	if err != nil {
		s.log.Error("could not keep a copy of the damaged database", "error", err)
	}
	outcome, err := s.rebuild(original)
	if err != nil {
		s.log.Error("the database is damaged and could not be mended", "path", s.path, "damage", cause, "error", err)
		return false
	}
	s.health.setDamage(nil)
	s.log.Error("the database was damaged and has been rebuilt; check the disk", "path", s.path, "damage", cause,
		"records_from_backups", outcome.restored, "gaps_not_in_backups", outcome.lost, "original", original.Path)
	return true
}

// migrate replaces a file of format 1, once it has a backup of it. Until the new file is whole, the old one is untouched.
func (s *Store) migrate() error {
	damage := verify(context.Background(), s.db, nil)
	original, err := s.keepOriginal(format1Ending)
	if err != nil {
		return fmt.Errorf("it needs a backup before it is upgraded to format %d: %w", format, err)
	}
	if s.backups.Keep > 0 {
		s.undated = append(s.undated, original)
	}
	outcome, err := s.rebuild(original)
	if err != nil {
		return fmt.Errorf("upgrading it to format %d: %w", format, err)
	}
	if damage != nil {
		s.log.Error("the database was damaged before its upgrade, and has been rebuilt", "path", s.path, "damage", damage,
			"records_from_backups", outcome.restored, "gaps_not_in_backups", outcome.lost)
	}
	s.log.Info("upgraded the database", "format", format, "backup", original.Path)
	return nil
}

// rebuild writes the file anew in the current format, and switches to it.
func (s *Store) rebuild(original Backup) (salvaged, error) {
	path, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		return salvaged{}, err
	}
	partial := path + ".partial"
	_ = os.Remove(partial) // what a crash left; build fails if it is still there
	defer func() { _ = os.Remove(partial) }()
	outcome, err := build(partial, s.db, restorable(s.copies()), s.ledger)
	if err != nil {
		_ = os.Remove(original.Path) // the file itself is intact, and repeated failures must not fill the disk
		return outcome, err
	}
	return outcome, s.switchTo(partial, path)
}

// switchTo keeps the old file locked until the new one is, so that a second copy of the bot gets neither.
func (s *Store) switchTo(partial, path string) error {
	old := s.db
	if runtime.GOOS == "windows" { // which can't replace a file that is open
		_ = old.Close()
	}
	renameErr := rename(partial, path)
	db, err := openWritable(s.path)
	if err == nil {
		s.db = db
		_ = old.Close() // nothing more is wanted from it
	}
	return cmp.Or(renameErr, err)
}
