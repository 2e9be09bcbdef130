package bot

import (
	"sync"

	"golang.org/x/time/rate"

	"simon/internal/discord"
	"simon/store"
)

// One user's limits. A fast human presses about eight times a second.
const (
	pressesPerSecond, pressBurst    = 25, 200
	commandsPerSecond, commandBurst = 2, 30
)

// door turns away repeated deliveries and floods.
type door struct {
	mu                sync.Mutex // guards the rest: each shard has a goroutine
	seen              recent[struct{}]
	presses, commands recent[*rate.Limiter]
}

func (d *door) seenBefore(in *discord.Interaction) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, seen := d.seen.get(store.ParseID(in.ID), 1<<15, func() struct{} { return struct{}{} })
	return seen
}

func (d *door) admitPress(user store.ID) bool {
	return d.admit(&d.presses, user, pressesPerSecond, pressBurst)
}

func (d *door) admitCommand(user store.ID) bool {
	return d.admit(&d.commands, user, commandsPerSecond, commandBurst)
}

func (d *door) admit(users *recent[*rate.Limiter], user store.ID, perSecond rate.Limit, burst int) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	limiter, _ := users.get(user, 1<<11, func() *rate.Limiter { return rate.NewLimiter(perSecond, burst) })
	return limiter.Allow()
}

// recent remembers between size and twice size of the IDs last asked for.
type recent[V any] struct{ newer, older map[store.ID]V }

func (r *recent[V]) get(id store.ID, size int, create func() V) (value V, found bool) {
	if value, found = r.newer[id]; found {
		return value, true
	}
	if value, found = r.older[id]; !found {
		value = create()
	}
	if r.newer == nil || len(r.newer) >= size {
		r.newer, r.older = map[store.ID]V{}, r.newer
	}
	r.newer[id] = value
	return value, found
}
