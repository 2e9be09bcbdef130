package bot

import (
	"sync"
	"time"

	"simon/store"
)

// recent remembers between size and twice size of the keys last put.
type recent[K comparable, V any] struct{ newer, older map[K]V }

func (r *recent[K, V]) get(key K) (V, bool) {
	value, found := r.newer[key]
	if !found {
		value, found = r.older[key]
	}
	return value, found
}

func (r *recent[K, V]) put(key K, value V, size int) {
	if r.newer == nil || len(r.newer) >= size {
		r.older = r.newer
		r.newer = map[K]V{}
	}
	r.newer[key] = value
}

// results knows the games whose boards have lately shown their result, which a late press must not wipe.
type results struct {
	mu      sync.Mutex
	serials recent[uint32, struct{}]
}

func (r *results) add(serial uint32) {
	const size = 1 << 13
	r.mu.Lock()
	defer r.mu.Unlock()
	r.serials.put(serial, struct{}{}, size)
}

func (r *results) has(serial uint32) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, found := r.serials.get(serial)
	return found
}

// callEvery is how often one person's challenges may notify another who does not accept them.
const callEvery = time.Hour

// calls knows when one person's challenge last notified another.
type calls struct {
	mu   sync.Mutex
	last recent[[2]store.ID, time.Time]
}

const rememberedCalls = 1 << 14

func (c *calls) allow(from, to store.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if last, _ := c.last.get([2]store.ID{from, to}); to == 0 || time.Since(last) < callEvery {
		return false
	}
	c.last.put([2]store.ID{from, to}, time.Now(), rememberedCalls)
	return true
}

// welcome allows the next one at once.
func (c *calls) welcome(from, to store.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.last.put([2]store.ID{from, to}, time.Time{}, rememberedCalls)
}
