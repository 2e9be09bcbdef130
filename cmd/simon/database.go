package main

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"simon/bot"
	"simon/internal/discord"
	"simon/internal/metrics"
	"simon/internal/settings"
	"simon/store"
)

// The pause before a repair doubles while repairs fail or damage keeps coming, so that a
// failing disk is not filled with copies. The first one lets a cp over the file finish.
const (
	firstRepairPause = time.Second
	maxRepairPause   = 5 * time.Minute
)

func openStore(h host, client *discord.Client, s settings.Settings, log *slog.Logger, m *metrics.Metrics) (*store.Store, error) {
	return store.Open(h.ctx, s.Database, store.Options{
		Backups: s.Backups(), Now: client.Now, Secret: h.secret("daily"), Log: log,
		OnCommit: func(d time.Duration) { m.CommitTime.Observe(d.Seconds()) },
	})
}

// keepStore does the store's chores until ctx ends. On damage it pauses the bot, and has the file repaired.
func keepStore(ctx context.Context, db *store.Store, client *discord.Client, simon *bot.Bot) {
	var chores sync.WaitGroup
	defer chores.Wait()
	pause := firstRepairPause
	for {
		began := time.Now()
		serving, stop := context.WithCancel(ctx)
		chores.Go(func() { doChores(serving, db, client) })
		damage := db.Watch(serving)
		stop()
		if damage == nil {
			return
		}
		client.Log.Error("the database is damaged; games are parked until it is repaired", "damage", damage)
		simon.Pause()
		if time.Since(began) > maxRepairPause {
			pause = firstRepairPause
		}
		if !reopen(ctx, db, client.Log, &pause) {
			return
		}
		simon.Resume()
	}
}

// reopen tries until it works, or ctx ends.
func reopen(ctx context.Context, db *store.Store, log *slog.Logger, pause *time.Duration) (reopened bool) {
	for discord.Sleep(ctx, *pause) {
		*pause = min(2*(*pause), maxRepairPause)
		err := db.Reopen(ctx)
		if ctx.Err() != nil {
			return false
		}
		if err == nil {
			return true
		}
		log.Error("could not open the database again", "error", err, "next_try_in", *pause)
	}
	return false
}

// doChores waits for a confirmed date, since the chores delete by it.
func doChores(ctx context.Context, db *store.Store, client *discord.Client) {
	select {
	case <-ctx.Done():
		return
	case <-client.DateConfirmed():
	}
	for {
		untilNext := db.KeepHouse(ctx)
		if last := db.LastBackup(); !last.IsZero() {
			client.Metrics.LastBackup.Set(float64(last.Unix()))
		}
		if !discord.Sleep(ctx, untilNext) {
			return
		}
	}
}
