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
	interactions recent[store.ID, struct{}]
	users        recent[store.ID, *activity]
}

// activity is what one user has been doing.
type activity struct {
	presses, commands *rate.Limiter
	buttonsMoved      time.Time // by their last press that may have put another button under their finger
}

func (f *filter) seenBefore(in *discord.Interaction) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	id := store.ParseID(in.ID)
	_, seen := f.interactions.get(id)
	f.interactions.put(id, struct{}{}, rememberedInteractions)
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
	switch a {
	case view.Stop, view.Again, view.Share, view.Delete, view.Ready, view.Leave, view.Today, view.BeginDaily, view.Start:
	default:
		return false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	doing := f.activityOf(user)
	if a != view.Start && made.Sub(doing.buttonsMoved).Abs() < secondTap {
		return true
	}
	doing.buttonsMoved = made
	return false
}

func (f *filter) activityOf(user store.ID) *activity {
	doing, found := f.users.get(user)
	if !found {
		doing = &activity{presses: rate.NewLimiter(pressesPerSecond, pressBurst), commands: rate.NewLimiter(commandsPerSecond, commandBurst)}
	}
	f.users.put(user, doing, rememberedUsers)
	return doing
}
