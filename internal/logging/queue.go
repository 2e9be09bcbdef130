package logging

import (
	"bytes"
	"io"
	"sync/atomic"
	"time"
)

const (
	queueLength = 1024
	flushLimit  = 500 * time.Millisecond
)

// Queue is a writer that never waits and never fails. It passes each line on
// in the background, and drops those that its destination can't take.
type Queue struct {
	lines           chan []byte
	dropped         atomic.Int64
	closing, closed chan struct{}
}

// NewQueue returns a queue to w. Close it before the program ends.
func NewQueue(w io.Writer) *Queue { return newQueue(w, func(int64) {}) }

// newQueue calls reportLoss whenever w has caught up after lines were dropped.
func newQueue(w io.Writer, reportLoss func(lines int64)) *Queue {
	q := &Queue{lines: make(chan []byte, queueLength), closing: make(chan struct{}), closed: make(chan struct{})}
	go q.drain(w, reportLoss)
	return q
}

func (q *Queue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Add(1)
	}
	return len(line), nil
}

// Dropped counts the lines lost so far.
func (q *Queue) Dropped() int64 { return q.dropped.Load() }

// Close waits for the queued lines to be written, for half a second at most.
func (q *Queue) Close() {
	close(q.closing)
	select {
	case <-q.closed:
	case <-time.After(flushLimit):
	}
}

func (q *Queue) drain(w io.Writer, reportLoss func(lines int64)) {
	defer close(q.closed)
	var reported int64
	for {
		select {
		case line := <-q.lines:
			if _, err := w.Write(line); err != nil {
				q.dropped.Add(1)
			} else if dropped := q.Dropped(); dropped > reported && len(q.lines) == 0 {
				reportLoss(dropped - reported)
				reported = dropped
			}
		case <-q.closing:
			if len(q.lines) == 0 {
				return
			}
		}
	}
}
