package store

import (
	"context"
	"errors"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// maxBatch bounds how long one commit keeps its writers waiting.
	maxBatch = 1000
	// A pause follows a shared commit, longer for a larger crowd, so that its syncs don't fill the processor.
	pauseForEachWrite = 750 * time.Microsecond
	maxPause          = 20 * time.Millisecond
)

var errClosed = errors.New("the database is closed")

type write struct {
	change func(*bbolt.Tx) error
	done   chan error
}

// update returns once change is on disk.
func (s *Store) update(change func(*bbolt.Tx) error) error {
	w := write{change, make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return errClosed
	}
}

// commitWrites puts the writes that gathered during one commit into the next.
// Unlike bbolt's Batch, it makes a lone write wait for nothing.
func (s *Store) commitWrites() {
	defer close(s.closed)
	for {
		select {
		case first := <-s.writes:
			batch := s.gather(first)
			if s.commit(batch); len(batch) > 1 {
				time.Sleep(min(time.Duration(len(batch))*pauseForEachWrite, maxPause))
			}
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(batch []write) {
	began := time.Now()
	err := guard(func() error {
		return s.db.Update(func(tx *bbolt.Tx) error {
			s.db.AllocSize = int(tx.Size() / 8) // the file grows in proportion, not 16 MB at a time
			for _, w := range batch {
				if err := w.change(tx); err != nil {
					return err
				}
			}
			return nil
		})
	})
	if errors.Is(err, ErrDamaged) && len(batch) > 1 {
		// One player's damaged page must not cost the others their saves.
		for i := range batch {
			s.commit(batch[i : i+1])
		}
		return
	}
	s.onCommit(time.Since(began))
	s.mu.Lock()
	s.lastCommit, s.lastError = time.Now(), err
	s.mu.Unlock()
	for _, w := range batch {
		w.done <- err
	}
}

// Check reports whether the store can write: by the last commit if that is
// recent, or else by making one.
func (s *Store) Check(ctx context.Context) error {
	s.mu.Lock()
	age, err := time.Since(s.lastCommit), s.lastError
	s.mu.Unlock()
	if age < 10*time.Second {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- s.update(func(*bbolt.Tx) error { return nil }) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errors.New("the disk does not answer")
	}
}
