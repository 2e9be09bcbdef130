package bot

import (
	"maps"
	"slices"
	"sync"

	"simon/internal/discord"
	"simon/store"
)

// tables holds a table for each slot that has something going on.
type tables struct {
	mu      sync.Mutex // guards the maps, and every table's visitors and host
	bySlot  map[store.Slot]*table
	lobbies map[store.ID]store.Slot // each host's newest party
}

// at runs task at a slot's table, after those sent before it. in, if not nil,
// gets an apology should the task panic.
func (b *Bot) at(slot store.Slot, in *discord.Interaction, task func(*table)) {
	b.tables.mu.Lock()
	t := b.tables.bySlot[slot]
	if t == nil {
		t = newTable(b, slot)
		b.tables.bySlot[slot] = t
	}
	t.visitors++
	b.tables.mu.Unlock()
	t.loop.Post(func() {
		if !b.survive(in, func() { task(t) }) {
			t.crash()
		}
		b.tables.mu.Lock()
		defer b.tables.mu.Unlock()
		t.visitors--
	})
}

// ifLive runs task on the slot's game, if it has a live one.
func (b *Bot) ifLive(slot store.Slot, task func(*game)) {
	b.at(slot, nil, func(t *table) {
		if t.live != nil {
			task(t.live)
		}
	})
}

// dismiss drops an idle table, unless a task is on its way to it.
func (ts *tables) dismiss(t *table) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t.visitors > 0 || ts.bySlot[t.slot] != t {
		return
	}
	delete(ts.bySlot, t.slot)
	if ts.lobbies[t.host] == t.slot {
		delete(ts.lobbies, t.host)
	}
}

// claimLobby notes t as the host's newest party, and returns the one before.
func (ts *tables) claimLobby(host store.ID, t *table) (earlier store.Slot, found bool) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	earlier, found = ts.lobbies[host]
	ts.lobbies[host], t.host = t.slot, host
	return earlier, found
}

func (ts *tables) slots() []store.Slot {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return slices.Collect(maps.Keys(ts.bySlot))
}
