package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

var (
	// ErrDamaged marks a file that is not a whole database.
	ErrDamaged = checked.ErrDamaged
	// ErrLocked marks a file that another process has open.
	ErrLocked = checked.ErrLocked

	errMissing         = errors.New("it is missing")
	errEmpty           = errors.New("it is empty")
	errAnotherDatabase = errors.New("another database has taken its place: restart the bot to use that one")
)

// Options are what a store takes from outside. Each may be left out.
type Options struct {
	Backups  Backups             // where backups are taken, and damage is repaired from
	Now      func() time.Time    // the clock that dates go by; only KeepHouse deletes by it
	Secret   []byte              // 16 or more random bytes, used only if the file is new
	Log      *slog.Logger        // told of damage, upgrades and failed chores
	OnCommit func(time.Duration) // told how long each commit took
}

func (o Options) withDefaults(path string) Options {
	o.Backups.Database = path
	o.Backups.Folder = cmp.Or(o.Backups.Folder, filepath.Join(filepath.Dir(path), "backups"))
	o.Log = cmp.Or(o.Log, slog.Default())
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.OnCommit == nil {
		o.OnCommit = func(time.Duration) {}
	}
	if o.Secret == nil {
		o.Secret = make([]byte, secretSize)
		_, _ = rand.Read(o.Secret) // never fails
	}
	return o
}

// Open opens the database at path, after it has created, upgraded or
// repaired it if need be. A file that it refuses is left as it was.
func Open(ctx context.Context, path string, o Options) (*Store, error) {
	o = o.withDefaults(path)
	s := &Store{path: path, now: o.Now, log: o.Log, onCommit: o.OnCommit, folder: o.Backups.folder(o.Now)}
	s.forgotten = backup.NewForgotten(s.folder, s.log)
	err := s.prepare(ctx, nil)
	isNew := errors.Is(err, errMissing) || errors.Is(err, errEmpty)
	if isNew {
		err = s.mayStartAfresh(err)
	}
	if err == nil && isNew {
		err = s.create(o.Secret[:secretSize])
	}
	if err != nil {
		return nil, s.explainOpening(err)
	}
	err = s.serve(ctx)
	if errors.Is(err, ErrDamaged) && s.file.Load() != nil { // met while the forgotten were deleted again
		err = s.Reopen(ctx)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Reopen lets go of a damaged file, repairs it, and serves again. It may be tried again if it fails.
func (s *Store) Reopen(ctx context.Context) error {
	old := s.file.Load()
	damage := old.Err()
	if old.AtPath() != nil || !errors.Is(damage, ErrDamaged) { // so the file is judged as at any start
		damage = nil
	}
	_ = old.Close() // nothing more is wanted from it
	err := s.explainOpening(s.prepare(ctx, damage))
	if err == nil {
		err = s.serve(ctx)
	}
	s.health.reopened(err)
	return err
}

// prepare leaves a file at the path that bbolt can be trusted with, and learns its secret.
// It has no write access, so that a stranger's file is never touched. damage is what is known of it already.
func (s *Store) prepare(ctx context.Context, damage error) error {
	switch info, err := os.Stat(s.path); {
	case errors.Is(err, fs.ErrNotExist):
		return errMissing
	case err == nil && info.Size() == 0:
		return errEmpty
	}
	file, err := checked.OpenStopped(s.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if err := checkWritable(filepath.Dir(s.path)); err != nil {
		return err
	}
	version := fileVersion
	if damage == nil {
		err = file.Scan(ctx, func(scanner *checked.Scanner) (err error) {
			version, damage = scanner.Version(), scanner.CheckStructure()
			if scanner.Blank() && damage == nil { // the first start ended before it wrote anything
				return errEmpty
			}
			return s.recognise(scanner)
		})
	}
	if err != nil || damage == nil && version == fileVersion {
		return err
	}
	return s.rebuild(ctx, file, version, damage)
}

// recognise refuses a file that can't be served or repaired.
func (s *Store) recognise(scanner *checked.Scanner) error {
	from, err := newSource(scanner)
	if err != nil {
		return err
	}
	if s.secret == nil {
		s.adopt(from.head.Secret)
	}
	if !bytes.Equal(from.head.Secret, s.secret) {
		return errAnotherDatabase
	}
	if scanner.CutShort() { // most likely by a failed copy, whose original is better than any repair
		return errCutShort
	}
	return nil
}

func (s *Store) adopt(own secret) { s.secret, s.folder.Owner = bytes.Clone(own), own.owner() }

// checkWritable refuses a folder where the list of the forgotten could not be kept, nor the file repaired.
func checkWritable(folder string) error {
	probe, err := os.CreateTemp(folder, ".simon-")
	if errors.Is(err, syscall.ENOSPC) { // a full disk stops no game
		return nil
	}
	if err != nil {
		return fmt.Errorf("no file can be made in %s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// mayStartAfresh refuses if there may be something to restore, since a new database would hide the loss.
func (s *Store) mayStartAfresh(lack error) error {
	backups, err := s.folder.Restorable()
	switch {
	case err != nil:
		return fmt.Errorf("%s, and it may have backups, but %w", lack.Error(), err)
	case len(backups) > 0:
		return fmt.Errorf("%w, but %s has backups. To start afresh, move them away, or set SIMON_BACKUP_DIR to another folder", lack, s.folder.Folder)
	}
	return checkWritable(filepath.Dir(s.path))
}

func (s *Store) create(own secret) error {
	f, err := checked.Open(s.path)
	if err != nil {
		return err
	}
	s.adopt(own)
	return errors.Join(initialise(f, head{Secret: own}), f.Close())
}

// serve opens a prepared file for good.
func (s *Store) serve(ctx context.Context) error {
	opened, err := checked.Open(s.path)
	if err != nil {
		return explain(s.path, err)
	}
	if path, err := filepath.EvalSymlinks(s.path); err == nil {
		_ = os.Remove(path + partialEnding) // what a crash in a rebuild may have left
	}
	f := &file{opened, make(chan write)}
	s.file.Store(f)
	go s.commitWrites(f)
	err = s.forgetAgain(ctx)
	if err != nil {
		return errors.Join(err, f.Close())
	}
	return nil
}

// explainOpening is explain, with the backup to restore where that would help.
func (s *Store) explainOpening(err error) error {
	if errors.Is(err, ErrDamaged) || errors.Is(err, errMissing) || errors.Is(err, errEmpty) {
		if newest, _ := s.folder.Newest(); newest != "" {
			err = fmt.Errorf("%w. To restore, put a copy of the newest backup, %s, in its place", err, newest)
		}
	}
	return explain(s.path, err)
}

// explain names the file and, where there is one, the fix.
func explain(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		err = fmt.Errorf("%w: uid %d needs write access to the file, its folder and its backups; chown them, or mount the volume writable", err, os.Getuid())
	case errors.Is(err, syscall.EBUSY):
		err = fmt.Errorf("%w: a file that is mounted by itself can't be replaced. Mount the folder that holds it", err)
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w: check the path, and that its folder exists", err)
	}
	return fmt.Errorf("database %s: %w", path, err)
}
