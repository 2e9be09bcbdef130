package bot

import (
	"slices"
	"time"

	"simon/bot/match"
	"simon/bot/view"
	"simon/internal/loop"
	"simon/store"
)

const saveRetry = 5 * time.Second

// saves is a table's way to the store: one write at a time, so in order, and
// tried again until it works.
type saves struct {
	writing, queued []*save
	retry           *loop.Timer
	awaiting        []func(error) // told when nothing is left to write, or a write fails
}

// save is one game's change, and what the store told of its player.
type save struct {
	game   *game
	change store.Change
	asked  int // how many of game.saving it stands for

	record   int
	standing *view.DailyStanding
}

func (s *saves) allSaved() bool { return len(s.writing)+len(s.queued) == 0 }

// pending returns what the store is behind on, oldest first.
func (s *saves) pending() []*save { return slices.Concat(s.writing, s.queued) }

// save keeps the game's board still until the change is on disk, or has failed to get there.
func (t *table) save(g *game, change store.Change) {
	g.saving++
	if n := len(t.queued); n > 0 && t.queued[n-1].game == g { // so that a full disk piles up no copies of a game
		last := t.queued[n-1]
		change.Credits = append(last.change.Credits, change.Credits...)
		last.change = change
		last.asked++
	} else {
		t.queued = append(t.queued, &save{game: g, change: change, asked: 1})
	}
	t.write()
}

func (t *table) write() {
	if len(t.writing) > 0 || len(t.queued) == 0 {
		return
	}
	t.retry.Stop()
	batch := t.queued
	t.writing, t.queued = batch, nil
	t.loop.Go(func() func() {
		err := t.bot.commit(batch)
		return func() { t.written(err) }
	})
}

// commit blocks. After the write it reads a finished daily's standing.
func (b *Bot) commit(batch []*save) error {
	changes := make([]store.Change, len(batch))
	for i, s := range batch {
		changes[i] = s.change
	}
	if err := b.Store.Apply(changes...); err != nil {
		return err
	}
	for i, s := range batch {
		s.record = changes[i].RecordBefore
		if g := &s.change.Game; s.change.Over && g.Day != 0 {
			standing, err := b.dailyStanding(g.Slot.ID, g.Day, g.Server)
			if err != nil {
				b.apologise(nil, err)
			}
			s.standing = standing
		}
	}
	return nil
}

func (t *table) written(err error) {
	batch, more := t.writing, len(t.queued) > 0
	t.writing = nil
	if err != nil {
		t.bot.Log.Error("could not save a game; trying again", "error", err)
		t.queued = slices.Concat(batch, t.queued)
		t.retry = t.loop.After(saveRetry, t.write)
	}
	for _, s := range batch {
		s.game.saving -= s.asked
		s.asked = 0
		s.game.standing = s.standing
		s.game.apply(match.Saved{Change: s.change, Failed: err != nil, Record: s.record})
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
