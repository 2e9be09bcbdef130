package store

import (
	"errors"
	"time"
)

const (
	// maxBatch bounds how long one commit keeps its writers waiting.
	maxBatch = 1000
	// A pause follows a commit of more than a few writes, longer for a larger crowd, so that its syncs don't fill the processor.
	fewWrites         = 2
	pauseForEachWrite = 6 * time.Millisecond
	maxPause          = 30 * time.Millisecond
)

var errClosed = errors.New("the database is closed")

type write struct {
	change func(*transaction)
	done   chan error
}

// view runs read on a snapshot. It runs it again if the file had to be mended.
func (s *Store) view(read func(*transaction)) error {
	return s.mending(func() error { return inReading(s.db, read) })
}

// update returns once change is on disk. It may run change more than once, and keeps only the last run.
func (s *Store) update(change func(*transaction)) error {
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
			s.commit(batch)
			time.Sleep(min(time.Duration(len(batch)-fewWrites)*pauseForEachWrite, maxPause))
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
	err := s.mending(func() error {
		return inWriting(s.db, func(tx *transaction) {
			for _, w := range batch {
				w.change(tx)
			}
		})
	})
	if len(batch) > 1 && (errors.Is(err, ErrDamaged) || errors.Is(err, errBug)) {
		// One player's damaged page must not cost the others their saves.
		for i := range batch {
			s.commit(batch[i : i+1])
		}
		return
	}
	s.onCommit(time.Since(began))
	s.health.committed(err)
	for _, w := range batch {
		w.done <- err
	}
}
