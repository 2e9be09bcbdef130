package discord

import (
	"slices"
	"sync"
	"time"
)

// slowestSteadyWrite is the longest write after which the next is trusted to take about as long.
const slowestSteadyWrite = 500 * time.Millisecond

// latency is how long Discord has been taking. It is safe for concurrent use.
type latency struct {
	mu       sync.Mutex
	quickest time.Duration     // of all requests
	writes   [16]time.Duration // the most recent
	count    int               // of writes
}

func (l *latency) note(took time.Duration, wrote bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.quickest == 0 || took < l.quickest {
		l.quickest = took
	}
	if wrote {
		l.writes[l.count%len(l.writes)] = took
		l.count++
	}
}

func (l *latency) fastest() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.quickest
}

// transit is the time that passes between one write's effect and the next
// one's, at the least, if the next is sent as the first returns. That is about one
// whole write, less a margin that grows as recent writes differ.
func (l *latency) transit() time.Duration {
	l.mu.Lock()
	network, writes, count := l.quickest/2, l.writes, l.count
	l.mu.Unlock()
	recent := writes[:min(count, len(writes))]
	if len(recent) < 2 {
		return network
	}
	slices.Sort(recent)
	quickest, median := recent[0], recent[len(recent)/2]
	if quickest > slowestSteadyWrite {
		return network
	}
	return max(network, min(quickest*3/4, quickest-2*(median-quickest)))
}
