package bot

import (
	"slices"
	"time"

	"simon/internal/loop"
	"simon/store"
)

const (
	saveRetry = 5 * time.Second
	// keepFor is how long an interrupted game waits for its player.
	keepFor = 24 * time.Hour
)

// saves is a table's way to the store: one write at a time, so in order, and
// tried again until it works.
type saves struct {
	writing, queued []*game
	retry           *loop.Timer
	awaiting        []func(error) // told when nothing is left to write, or a write fails
}

func (s *saves) allSaved() bool { return len(s.writing)+len(s.queued) == 0 }

// pending returns the games that the store is behind on, oldest first.
func (s *saves) pending() []*game { return slices.Concat(s.writing, s.queued) }

// save keeps the game's board still until the game, as it is now, is on disk or has failed to get there.
func (g *game) save() {
	g.revision++
	if t := g.table; !slices.Contains(t.queued, g) {
		t.queued = append(t.queued, g)
	}
	g.table.write()
}

func (t *table) write() {
	if len(t.writing) > 0 || len(t.queued) == 0 {
		return
	}
	t.retry.Stop()
	t.writing, t.queued = t.queued, nil
	snapshots, revisions := make([]store.Game, len(t.writing)), make([]int, len(t.writing))
	for i, g := range t.writing {
		g.Expires = g.expiry()
		snapshots[i], revisions[i] = g.Game, g.revision
	}
	t.loop.Go(func() func() {
		err := t.bot.Store.Save(snapshots...)
		return func() { t.written(revisions, err) }
	})
}

func (t *table) written(revisions []int, err error) {
	batch, more := t.writing, len(t.queued) > 0
	t.writing = nil
	if err != nil {
		t.bot.Log.Error("could not save a game; trying again", "error", err)
		t.queued = slices.Concat(batch, slices.DeleteFunc(t.queued, func(g *game) bool { return slices.Contains(batch, g) }))
		t.retry = t.loop.After(saveRetry, t.write)
	}
	for i, g := range batch {
		g.saved(revisions[i], err)
	}
	if more {
		t.write()
	}
	if err != nil || t.allSaved() {
		for _, tell := range t.awaiting {
			tell(err)
		}
		t.awaiting = nil
	}
}

// whenSaved tells once the store has caught up with the table, or has failed to.
func (t *table) whenSaved(tell func(error)) {
	if t.allSaved() {
		tell(nil)
		return
	}
	t.awaiting = append(t.awaiting, tell)
	t.write()
}

func (g *game) saved(revision int, err error) {
	g.settled, g.Fresh = revision, g.Fresh && err != nil
	if unsaved := err != nil; unsaved != g.unsaved {
		g.unsaved = unsaved
		g.board.Changed()
	}
	if err == nil && g.Over && g.Slot.Kind == store.Daily {
		g.readDailyResult()
	}
	g.board.Flush()
}

func (g *game) expiry() time.Time {
	switch {
	case g.Slot.Kind == store.Daily:
		return (g.Day + 1).Start().Add(dailyGrace)
	case g.Lobby:
		return time.Now().Add(idleLimit)
	}
	return time.Now().Add(keepFor)
}
