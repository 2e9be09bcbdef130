package store

import (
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

// health is the outcome of the newest commit, mending and backup.
type health struct {
	mu          sync.Mutex
	lastCommit  time.Time
	commitError error
	damage      error
	backupError error
	lastBackup  time.Time // or, if there is none, the first attempt
}

func (h *health) committed(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lastCommit, h.commitError = time.Now(), err
}

func (h *health) setDamage(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.damage = err
}

func (h *health) triedBackup(err error, now time.Time, existing []Backup) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.backupError = err
	if len(existing) > 0 {
		h.lastBackup = existing[0].Taken
	} else if h.lastBackup.IsZero() {
		h.lastBackup = now
	}
}

// Check says why the store is unhealthy: it can't write, it has damage that
// could not be mended, or it has gone two days without a backup.
func (s *Store) Check(ctx context.Context) error {
	if err := s.checkWriting(ctx); err != nil {
		return fmt.Errorf("the database cannot write: %w", err)
	}
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.damage != nil {
		return h.damage
	}
	if h.backupError != nil && s.now().Sub(h.lastBackup) >= backupPatience {
		return fmt.Errorf("backups fail, and there has been none for two days or more: %w", h.backupError)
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
