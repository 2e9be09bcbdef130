// Package bot connects Discord to matches. The router hands each interaction to
// the table of one slot. A table does one thing at a time, so its game needs no
// locks, and it alone carries out what a match asks for.
package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/internal/discord/app"
	"simon/internal/discord/gateway"
	"simon/internal/loop"
	"simon/internal/metrics"
	"simon/store"
)

// Config is what a bot is wired to.
type Config struct {
	Store    *store.Store
	Client   *discord.Client
	Gateway  *gateway.Gateway
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	MaxGames int
	Zone     *time.Location // at whose midnight the day turns
	Secret   engine.Seed    // from which every game's sequence follows
}

// Bot is the gateway's handler.
type Bot struct {
	Config
	loops     loop.Group
	tables    tables
	filter    filter
	calls     calls
	results   results
	members   *app.Members
	consoles  *consoles
	liveGames atomic.Int64
	paused    atomic.Bool

	links atomic.Pointer[view.Links]
}

// New returns a bot with no live games. Saved ones come back when they are pressed.
func New(config Config) *Bot {
	b := &Bot{Config: config, members: app.NewMembers(config.Client), consoles: newConsoles()}
	b.tables = tables{bySlot: map[store.Slot]*table{}, lobbies: map[lobbyKey]store.Slot{}}
	b.links.Store(new(view.Links))
	return b
}

// Link gives messages the IDs of the commands by name, and the privacy policy's address if there is one.
func (b *Bot) Link(commands map[string]string, privacyPolicy string) {
	b.links.Store(new(view.NewLinks(commands, privacyPolicy)))
}

// Gap replays the levels that may have lost a press with the shard's session.
func (b *Bot) Gap(shard int) {
	for _, slot := range b.tables.slots() {
		b.withLiveGame(slot, func(g *game) {
			if g.shard == shard {
				g.apply(match.GatewayGap{})
			}
		})
	}
}

// Pause parks every game, and tells whoever presses that the bot is restarting.
func (b *Bot) Pause() {
	b.paused.Store(true)
	for _, slot := range b.tables.slots() {
		b.withTable(slot, nil, func(t *table) {
			if g := t.live(); g != nil {
				g.apply(match.Shutdown{})
			}
			t.write()
		})
	}
}

// Resume lets people play again, and writes the saves that are waiting.
func (b *Bot) Resume() {
	b.paused.Store(false)
	for _, slot := range b.tables.slots() {
		b.withTable(slot, nil, (*table).write)
	}
}

// Shutdown pauses for good. It returns when the games are saved and their boards say so, or when ctx ends.
func (b *Bot) Shutdown(ctx context.Context) {
	b.Pause()
	b.loops.Drain(ctx)
	b.loops.Stop()
}

// background does work that concerns no live game, off the caller's goroutine. in may be nil.
func (b *Bot) background(in *discord.Interaction, work func()) {
	b.loops.New(func(task func()) { b.catchPanic(in, task) }).Post(work)
}

// catchPanic runs task, and reports whether it ended without a panic. in, unless nil, gets an apology for one.
func (b *Bot) catchPanic(in *discord.Interaction, task func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			b.apologise(in, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	task()
	return true
}
