package bot

import (
	"context"
	"maps"
	"sync"
	"time"

	"simon/bot/match"
	"simon/bot/view"
	"simon/internal/console"
	"simon/internal/discord"
	"simon/internal/discord/app"
	"simon/store"
)

const (
	// plainFor is how long a channel that stripped the emojis gets Unicode. By then an admin may have allowed them.
	plainFor = 24 * time.Hour
	// relistEvery spaces the looks at the app's emojis that stripped boards ask for.
	relistEvery = 10 * time.Second
)

// consoles knows which console works where.
type consoles struct {
	doubted chan struct{} // a board's emojis have come back as names
	warn    sync.Once

	mu    sync.RWMutex // guards the rest
	drawn *view.Console
	ids   map[string]string      // of drawn's emojis; nil while it is Unicode
	plain map[store.ID]time.Time // until when a channel gets Unicode
}

func newConsoles() *consoles {
	return &consoles{doubted: make(chan struct{}, 1), drawn: view.Unicode, plain: map[store.ID]time.Time{}}
}

func (c *consoles) in(channel store.ID) *view.Console {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if until, found := c.plain[channel]; found && time.Now().Before(until) {
		return view.Unicode
	}
	return c.drawn
}

// noteStripped gives a channel Unicode, until it is known whether the emojis were forbidden there or deleted.
func (c *consoles) noteStripped(used *view.Console, channel store.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if used != c.drawn {
		return // they have been replaced already
	}
	c.plain[channel] = time.Now().Add(plainFor)
	select {
	case c.doubted <- struct{}{}:
	default:
	}
}

// use draws with these emojis from now on, or with Unicode for nil. It reports whether they are the same as before.
func (c *consoles) use(ids map[string]string) (same bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if maps.Equal(ids, c.ids) {
		maps.DeleteFunc(c.plain, func(_ store.ID, until time.Time) bool { return time.Now().After(until) })
		return true
	}
	c.ids, c.drawn = ids, view.Unicode
	if ids != nil {
		c.drawn = view.NewConsole(ids)
	}
	clear(c.plain)
	select {
	case <-c.doubted: // of the old ones
	default:
	}
	return false
}

// UploadConsole makes the console's tiles the app's own emojis. It blocks. Until
// all of them are there, and for good if Discord refuses, boards use Unicode.
func (b *Bot) UploadConsole(ctx context.Context, a *app.App) {
	ids, err := b.syncTiles(ctx, a)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		b.consoles.use(nil)
		b.Log.Warn("could not upload the console's emojis, so boards use Unicode until the next start", "error", err)
	case b.consoles.use(ids):
		b.consoles.warn.Do(func() {
			b.Log.Warn("Discord showed the console's emojis as names, so boards use Unicode in each channel where it does; " +
				"allowing Use External Emojis for everyone there may help")
		})
	}
}

// KeepConsole checks the app's emojis whenever a board's come back as names, until ctx ends.
func (b *Bot) KeepConsole(ctx context.Context, a *app.App) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-b.consoles.doubted:
			b.UploadConsole(ctx, a)
			discord.Sleep(ctx, relistEvery)
		}
	}
}

func (b *Bot) syncTiles(ctx context.Context, a *app.App) (ids map[string]string, err error) {
	var tiles []app.Emoji
	for _, tile := range console.Tiles() {
		tiles = append(tiles, app.Emoji{Name: tile.Name(), PNG: tile.PNG})
	}
	emojis, err := a.ListEmojis(ctx)
	if err != nil {
		return nil, err
	}
	missing := emojis.Missing(tiles)
	if missing > 0 {
		b.consoles.use(nil)
		b.Log.Info("uploading the console's emojis; boards use Unicode meanwhile", "missing", missing)
	}
	ids, err = emojis.Sync(ctx, tiles, console.Ours)
	if missing > 0 && err == nil {
		b.Log.Info("uploaded the console's emojis")
	}
	return ids, err
}

// screen is the console that a game's board is drawn with.
type screen struct {
	channel store.ID // of the board
	console *view.Console
	level   int // for which it was chosen
}

// chooseConsole takes up the drawn console only as a level begins, and gives it up at once.
func (g *game) chooseConsole(level int) {
	s := &g.screen
	switch best := g.table.bot.consoles.in(s.channel); {
	case level != s.level:
		s.console, s.level = best, level
	case best != s.console:
		s.console = view.Unicode
	}
	g.drawing.Use(s.console)
}

// Stripped draws the board again in Unicode. If the garbled frame was a colour, the level plays again.
func (g *game) Stripped() {
	if g.screen.console == view.Unicode {
		return
	}
	g.table.bot.consoles.noteStripped(g.screen.console, g.screen.channel)
	g.screen.console = view.Unicode
	g.board.Changed()
	g.apply(match.StrayFrame{})
}
