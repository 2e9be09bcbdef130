package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

const (
	// recentCommit is how long a commit's outcome answers for the disk.
	recentCommit = 10 * time.Second
	// backupPatience is how long the store may go without a backup, while they fail, and be healthy.
	backupPatience = 48 * time.Hour
)

// health is the outcome of the newest commit, repair and backup.
type health struct {
	mu           sync.Mutex
	lastCommit   time.Time
	commitError  error
	repairError  error
	backupError  error
	lastBackup   time.Time
	firstAttempt time.Time // at a backup
}

func (h *health) committed(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lastCommit, h.commitError = time.Now(), err
}

func (h *health) reopened(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.repairError, h.lastCommit = err, time.Time{}
}

func (h *health) triedBackup(err error, now, newest time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.backupError = err
	h.lastBackup = cmp.Or(newest, h.lastBackup)
	h.firstAttempt = cmp.Or(h.firstAttempt, now)
}

// LastBackup returns when the newest backup that KeepHouse knows of was taken, or the zero time.
func (s *Store) LastBackup() time.Time {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	return s.health.lastBackup
}

// Check says why the store is unhealthy: it is damaged, its file is gone, it
// can't write, or it has gone two days without a backup.
func (s *Store) Check(ctx context.Context) error {
	h, f := &s.health, s.file.Load()
	h.mu.Lock()
	repairError, backupError, withoutBackup := h.repairError, h.backupError, s.now().Sub(cmp.Or(h.lastBackup, h.firstAttempt))
	h.mu.Unlock()
	if err := cmp.Or(repairError, explain(s.path, cmp.Or(f.Err(), f.AtPath()))); err != nil {
		return err
	}
	if err := s.checkWriting(ctx); err != nil {
		return fmt.Errorf("the database cannot write: %w", err)
	}
	if backupError != nil && withoutBackup >= backupPatience {
		return fmt.Errorf("backups fail, and there has been none for two days or more: %w", backupError)
	}
	return nil
}

// checkWriting goes by the last commit if that is recent, or else makes one.
func (s *Store) checkWriting(ctx context.Context) error {
	s.health.mu.Lock()
	age, err := time.Since(s.health.lastCommit), s.health.commitError
	s.health.mu.Unlock()
	if age < recentCommit {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- s.update(func(*transaction) {}) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errors.New("the disk does not answer")
	}
}
