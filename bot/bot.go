// Package bot turns commands and presses into games, and games into messages.
//
// The router hands each interaction to the table of one slot. A table does one
// thing at a time, so its game needs no locks.
package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"

	"simon/internal/discord"
	"simon/internal/loop"
	"simon/internal/metrics"
	"simon/store"
)

// Config is what a bot is wired to.
type Config struct {
	Store    *store.Store
	Client   *discord.Client
	Gateway  *discord.Gateway
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	MaxGames int
}

// Bot is the gateway's handler.
type Bot struct {
	Config
	loops     loop.Group
	tables    tables
	door      door
	liveGames atomic.Int64
	stopping  atomic.Bool
}

// New returns a bot with no live games. Saved ones come back when they are pressed.
func New(config Config) *Bot {
	return &Bot{Config: config, tables: tables{bySlot: map[store.Slot]*table{}, lobbies: map[store.ID]store.Slot{}}}
}

// Gap replays the levels that may have lost a press with the shard's session.
func (b *Bot) Gap(shard int) {
	for _, slot := range b.tables.slots() {
		b.ifLive(slot, func(g *game) {
			if g.shard == shard {
				g.replay()
			}
		})
	}
}

// Shutdown interrupts every game. It returns when the games are saved and their
// boards say so, or when ctx ends.
func (b *Bot) Shutdown(ctx context.Context) {
	b.stopping.Store(true)
	for _, slot := range b.tables.slots() {
		b.at(slot, nil, func(t *table) {
			if t.live != nil {
				t.live.interrupt()
			}
			t.write()
		})
	}
	b.loops.Drain(ctx)
	b.loops.Stop()
}

// aside does the work for an interaction that concerns no live game, off the caller's goroutine.
func (b *Bot) aside(in *discord.Interaction, work func()) {
	b.loops.New(func(task func()) { b.survive(in, task) }).Post(work)
}

// whisper answers with words that only the interaction's user sees.
func (b *Bot) whisper(in *discord.Interaction, words string) {
	b.reply(in, discord.Message{Content: words, Private: true})
}

func (b *Bot) reply(in *discord.Interaction, m discord.Message) {
	b.aside(nil, func() { b.Client.Reply(in, m) })
}

// apologise reports a fault to the operator, and to the user if there is one.
func (b *Bot) apologise(in *discord.Interaction, err error) {
	b.Log.Error("could not handle an interaction", "error", err)
	if in != nil {
		b.whisper(in, sayFault)
	}
}

// survive runs task, and reports whether it ended without a panic.
func (b *Bot) survive(in *discord.Interaction, task func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			b.apologise(in, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	task()
	return true
}
