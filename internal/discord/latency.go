package discord

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

const (
	// slowestSteadyWrite is the longest write after which the next is trusted to take about as long.
	slowestSteadyWrite = 500 * time.Millisecond
	// A quick write is remembered for one or two of these, so that a short stall is not taken for the new normal.
	latencyPeriod = 10 * time.Second
)

// latency is how long Discord has been taking. It is safe for concurrent use.
type latency struct {
	mu             sync.Mutex
	fastestRequest time.Duration

	writes [16]time.Duration // the most recent
	count  int

	periodBegan            time.Time
	quickest, quickestLast time.Duration // write in this period, and in the one before
}

func (l *latency) note(trip Trip, wrote bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	took := trip.Took()
	l.fastestRequest = shorter(l.fastestRequest, took)
	if !wrote {
		return
	}
	l.writes[l.count%len(l.writes)] = took
	l.count++
	if trip.Done.Sub(l.periodBegan) > latencyPeriod {
		l.periodBegan = trip.Done
		l.quickestLast, l.quickest = l.quickest, 0
	}
	l.quickest = shorter(l.quickest, took)
}

// shorter takes a known of 0 for none.
func shorter(known, d time.Duration) time.Duration { return min(cmp.Or(known, d), d) }

func (l *latency) fastest() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.fastestRequest
}

// transit is the time that passes between one write's effect and the next one's,
// at the least, if the next is sent as the first returns. That is about one whole
// write, less a margin that grows as recent writes differ.
func (l *latency) transit() time.Duration {
	l.mu.Lock()
	network, quickest := l.fastestRequest/2, shorter(l.quickestLast, l.quickest)
	writes, count := l.writes, l.count
	l.mu.Unlock()
	if count < 2 || quickest > slowestSteadyWrite {
		return network
	}
	recent := writes[:min(count, len(writes))]
	slices.Sort(recent)
	spread := recent[len(recent)/2] - quickest
	return max(network, min(quickest*7/8, quickest-2*spread))
}
