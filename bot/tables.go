package bot

import (
	"maps"
	"slices"
	"sync"

	"simon/bot/match"
	"simon/internal/discord"
	"simon/store"
)

// tables holds a table for each slot that has something going on.
type tables struct {
	mu      sync.Mutex // guards the maps, and every table's visitors
	bySlot  map[store.Slot]*table
	lobbies map[lobbyKey]store.Slot
}

// lobbyKey allows a host one lobby of each kind that they opened, and one that was
// left to them, so that nobody can fill the bot with them.
type lobbyKey struct {
	kind      store.Kind
	host      store.ID
	inherited bool
}

// withTable runs task at a slot's table, after those sent before it. in, if not
// nil, gets an apology should the task panic.
func (b *Bot) withTable(slot store.Slot, in *discord.Interaction, task func(*table)) {
	b.tables.mu.Lock()
	t := b.tables.bySlot[slot]
	if t == nil {
		t = newTable(b, slot)
		b.tables.bySlot[slot] = t
	}
	t.visitors++
	b.tables.mu.Unlock()
	t.loop.Post(func() {
		if !b.catchPanic(in, func() { task(t) }) {
			t.crash()
		}
		b.tables.mu.Lock()
		defer b.tables.mu.Unlock()
		t.visitors--
	})
}

// withLiveGame runs task on the slot's game, if it has a live one.
func (b *Bot) withLiveGame(slot store.Slot, task func(*game)) {
	b.withTable(slot, nil, func(t *table) {
		if g := t.live(); g != nil {
			task(g)
		}
	})
}

// dismiss drops an idle table, unless a task is on its way to it.
func (ts *tables) dismiss(t *table) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t.visitors == 0 && ts.bySlot[t.slot] == t {
		delete(ts.bySlot, t.slot)
	}
}

func (ts *tables) slots() []store.Slot {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return slices.Collect(maps.Keys(ts.bySlot))
}

// relist moves the lobby in a slot to another key, and closes the one that had it. The zero key is none.
func (b *Bot) relist(slot store.Slot, from, to lobbyKey) {
	b.tables.mu.Lock()
	if b.tables.lobbies[from] == slot {
		delete(b.tables.lobbies, from)
	}
	earlier, found := b.tables.lobbies[to]
	if to.host != 0 {
		b.tables.lobbies[to] = slot
	}
	b.tables.mu.Unlock()
	if found {
		b.withLiveGame(earlier, func(g *game) { g.apply(match.Replace{}) })
	}
}
