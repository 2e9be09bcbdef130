package store

import (
	"context"
	"time"
)

const (
	choresEvery = time.Hour
	backupEvery = 24 * time.Hour
)

// KeepHouse takes the daily backup, and then deletes what has expired. It goes by dates,
// so call it only once they are confirmed. It logs what fails, and returns when it is next due.
func (s *Store) KeepHouse(ctx context.Context) (untilNext time.Duration) {
	s.chores.Lock()
	defer s.chores.Unlock()
	attempt := func(failure string, chore func(context.Context) error) (done bool) {
		if ctx.Err() != nil || s.file.Load().Err() != nil {
			return false
		}
		err := chore(ctx)
		if err != nil && ctx.Err() == nil && s.file.Load().Err() == nil { // damage is reported by its repair
			s.log.Error(failure+"; trying again in an hour", "error", err)
		}
		return err == nil
	}
	attempt("could not date a backup", s.dateCopies)
	attempt("could not delete the forgotten again", s.forgetAgain)
	if attempt("could not back up, so no record expires", s.backUpIfDue) {
		attempt("could not delete expired records", s.sweepRecordsIfDue)
	}
	attempt("could not delete expired games", s.sweepGames)
	attempt("could not wipe deleted data from the database", s.scrub)
	attempt("could not delete expired backups", s.expireBackups)
	if due := s.LastBackup().Add(backupEvery).Sub(s.now()); due > 0 {
		return min(choresEvery, due)
	}
	return choresEvery
}

// backUpIfDue goes by the folder, so that restarts neither skip a backup nor add one.
func (s *Store) backUpIfDue(ctx context.Context) error {
	if s.folder.Keep == 0 {
		return nil
	}
	var newest time.Time
	backups, err := s.folder.Restorable()
	for _, b := range backups {
		if b.Owner != "" && !s.folder.InFuture(b.Taken) && b.Taken.After(newest) {
			newest = b.Taken
		}
	}
	if err == nil && s.now().Sub(newest) >= backupEvery {
		added, failure := s.backUp(ctx)
		if err = failure; err == nil {
			newest = added.Taken
		}
	}
	s.health.triedBackup(err, s.now(), newest)
	return err
}

func (s *Store) sweepRecordsIfDue(ctx context.Context) error {
	today := s.today()
	if today == s.swept {
		return nil
	}
	err := s.SweepRecords(ctx)
	if err == nil {
		s.swept = today
	}
	return err
}

// watchEvery is how soon an idle store notices that its file is gone, or was written to.
const watchEvery = 5 * time.Second

// Watch returns the damage once the store has met any, or nil when ctx ends.
// Meanwhile it reports a file that its path no longer leads to, and rescues what that holds.
func (s *Store) Watch(ctx context.Context) (damage error) {
	f, displaced := s.file.Load(), false
	tick := time.NewTicker(watchEvery)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-f.Done():
			return f.Err()
		case <-tick.C:
		}
		err := f.Recheck()
		if f.Err() != nil {
			continue
		}
		if err != nil && !displaced {
			s.log.Error("the database is no longer where it was", "path", s.path, "error", err)
			s.rescue(ctx)
		}
		displaced = err != nil
	}
}

// rescue backs up a file that may vanish once it is closed.
func (s *Store) rescue(ctx context.Context) {
	s.chores.Lock()
	defer s.chores.Unlock()
	rescued, err := s.backUp(ctx)
	if err != nil {
		s.log.Error("could not back up what the database held", "error", err)
		return
	}
	s.dateLater(rescued)
	s.log.Warn("backed up what the database held", "backup", rescued.Path)
}
