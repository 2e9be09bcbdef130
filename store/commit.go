package store

import (
	"errors"
	"runtime"
	"time"

	"simon/store/internal/checked"
)

const (
	// maxBatch bounds how long one commit keeps its writers waiting.
	maxBatch = 1000
	// A pause follows a commit of more than a few writes, longer for a larger crowd, so that its syncs don't fill the processor.
	fewWrites         = 2
	pauseForEachWrite = 6 * time.Millisecond
	maxPause          = 30 * time.Millisecond
)

// file is the open database, and the queue of what is to be written to it.
type file struct {
	*checked.File
	writes chan write
}

type write struct {
	change func(*transaction)
	done   chan error
}

// view runs read on a snapshot.
func (s *Store) view(read func(*transaction)) error {
	return explain(s.path, inReading(s.file.Load().File, read))
}

// update returns once change is on disk. It may run change more than once, and keeps only the last run.
func (s *Store) update(change func(*transaction)) error {
	f, w := s.file.Load(), write{change, make(chan error, 1)}
	select {
	case f.writes <- w:
		return explain(s.path, <-w.done)
	case <-f.Done():
		return explain(s.path, f.Err())
	}
}

// commitWrites puts the writes that gathered during one commit into the next.
// Unlike bbolt's Batch, it makes a lone write wait for nothing.
func (s *Store) commitWrites(f *file) {
	for {
		select {
		case first := <-f.writes:
			batch := f.gather(first)
			s.commit(f, batch)
			select {
			case <-time.After(min(time.Duration(len(batch)-fewWrites)*pauseForEachWrite, maxPause)):
			case <-f.Done():
			}
		case <-f.Done():
			return
		}
	}
}

func (f *file) gather(first write) []write {
	runtime.Gosched() // on one core, writers that are ready would otherwise run only after the commit
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-f.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(f *file, batch []write) {
	began := time.Now()
	err := inWriting(f.File, func(tx *transaction) {
		for _, w := range batch {
			w.change(tx)
		}
	})
	if len(batch) > 1 && errors.Is(err, checked.ErrBug) { // one write's fault must not cost the others their saves
		for i := range batch {
			s.commit(f, batch[i:i+1])
		}
		return
	}
	s.onCommit(time.Since(began))
	s.health.committed(err)
	for _, w := range batch {
		w.done <- err
	}
}
