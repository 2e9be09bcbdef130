package store

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

// Backups says where a database's copies go, and for how many days they are kept.
type Backups backup.Settings

func (b Backups) folder(now func() time.Time) *backup.Folder {
	return &backup.Folder{Settings: backup.Settings(b), Identify: identify, Now: now}
}

// Newest returns the path of the database's newest backup, or "". The database may be in use.
func (b Backups) Newest() (string, error) {
	folder := b.folder(func() time.Time { return time.Now().Add(24 * time.Hour) }) // the host's clock may be behind
	own, _ := identify(b.Database)                                                 // without it, only an unshared folder has an answer
	folder.Owner = own.Owner
	return folder.Newest()
}

// Taken returns when a backup was taken, if the path is named like one.
func (b Backups) Taken(path string) (taken time.Time, ok bool) {
	c, ok := backup.Settings(b).Parse(path)
	return c.Taken, ok
}

func identify(path string) (id backup.Identity, err error) {
	err = inSource(context.Background(), atRest(path), func(from *source) error {
		id = backup.Identity{Owner: from.head.Secret.owner(), Forgets: from.head.Forgets}
		return nil
	})
	return id, err
}

// backUp verifies every record and index, and adds a compacted, verified copy to the folder. Saves go on meanwhile.
func (s *Store) backUp(ctx context.Context) (backup.Copy, error) {
	f := s.file.Load()
	if err := verify(ctx, f); err != nil {
		return backup.Copy{}, explain(s.path, err)
	}
	return s.folder.Add(backup.Daily, func(path string) error {
		if err := f.CompactTo(ctx, path); err != nil {
			return err
		}
		if fault := verify(ctx, atRest(path)); fault != nil {
			return errors.New("the copy came out wrong: " + fault.Error())
		}
		return nil
	})
}

// undatedCopy was named by a clock that may be wrong.
type undatedCopy struct {
	backup.Copy
	made time.Time // on the monotonic clock
}

// dateLater has the next KeepHouse give a copy its true date.
func (s *Store) dateLater(c backup.Copy) {
	s.dating.Lock()
	defer s.dating.Unlock()
	s.undated = append(s.undated, undatedCopy{c, time.Now()})
}

func (s *Store) dateCopies(context.Context) error {
	s.dating.Lock()
	defer s.dating.Unlock()
	for _, c := range s.undated {
		if err := s.folder.Redate(c.Copy, s.now().Add(-time.Since(c.made))); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	s.undated = nil
	return nil
}

// expireBackups deletes the copies that are too old, and then the entries of the forgotten that nothing needs.
func (s *Store) expireBackups(ctx context.Context) error {
	h, err := s.readHead()
	if err != nil {
		return err
	}
	var settled uint64
	if s.folder.Keep == 0 {
		settled, err = s.folder.HadByAll(h.Forgets)
	} else {
		settled, err = s.folder.Expire(func(c backup.Copy) (bool, error) { return s.isWhole(ctx, c) })
	}
	if err != nil && settled == 0 {
		return err
	}
	return errors.Join(err, s.forgotten.DropUpTo(min(settled, h.Scrubbed))) // a repair reads free pages too
}

func (s *Store) isWhole(ctx context.Context, c backup.Copy) (bool, error) {
	err := verify(ctx, atRest(c.Path))
	if errors.Is(err, checked.ErrDamaged) {
		s.log.Error("a backup is unusable", "path", c.Path, "error", err)
		return false, nil
	}
	return err == nil, err
}
