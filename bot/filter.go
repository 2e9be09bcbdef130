package bot

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"simon/bot/view"
	"simon/internal/discord"
	"simon/store"
)

const (
	// One user's limits. A fast human presses about eight times a second.
	pressesPerSecond, pressBurst    = 25, 200
	commandsPerSecond, commandBurst = 2, 30

	// secondTap is how soon after one tap the next is taken for the rest of a double tap.
	secondTap = 800 * time.Millisecond

	rememberedInteractions = 1 << 15
	rememberedUsers        = 1 << 11
)

// filter turns away repeated deliveries, floods and double taps.
type filter struct {
	mu           sync.Mutex // guards the rest: each shard has a goroutine
	interactions recent[struct{}]
	users        recent[*activity]
}

// activity is what one user has been doing.
type activity struct {
	presses, commands *rate.Limiter
	buttonsMoved      time.Time // by their last press that may have put another button under their finger
}

func (f *filter) seenBefore(in *discord.Interaction) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	_, seen := f.interactions.get(store.ParseID(in.ID), rememberedInteractions, func() struct{} { return struct{}{} })
	return seen
}

func (f *filter) allowPress(user store.ID) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.activityOf(user).presses.Allow()
}

func (f *filter) allowCommand(user store.ID) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.activityOf(user).commands.Allow()
}

// isSecondTap reports whether a press that would have consequences follows too closely on one that moved the buttons.
func (f *filter) isSecondTap(user store.ID, a view.Action, made time.Time) bool {
	var moves, hasConsequences bool
	switch a {
	case view.Stop, view.Again, view.Share, view.Delete, view.Ready, view.Leave, view.Today, view.BeginDaily:
		moves, hasConsequences = true, true
	case view.Start:
		moves = true
	case view.Type:
		hasConsequences = true
	default:
		return false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	doing := f.activityOf(user)
	if hasConsequences && made.Sub(doing.buttonsMoved).Abs() < secondTap {
		return true
	}
	if moves {
		doing.buttonsMoved = made
	}
	return false
}

func (f *filter) activityOf(user store.ID) *activity {
	doing, _ := f.users.get(user, rememberedUsers, func() *activity {
		return &activity{presses: rate.NewLimiter(pressesPerSecond, pressBurst), commands: rate.NewLimiter(commandsPerSecond, commandBurst)}
	})
	return doing
}

// recent remembers between size and twice size of the IDs last asked for.
type recent[V any] struct{ newer, older map[store.ID]V }

func (r *recent[V]) get(id store.ID, size int, create func() V) (V, bool) {
	if value, found := r.newer[id]; found {
		return value, true
	}
	value, found := r.older[id]
	if !found {
		value = create()
	}
	if r.newer == nil || len(r.newer) >= size {
		r.older = r.newer
		r.newer = map[store.ID]V{}
	}
	r.newer[id] = value
	return value, found
}
