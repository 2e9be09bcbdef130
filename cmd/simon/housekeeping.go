package main

import (
	"context"
	"time"

	"simon/internal/discord"
	"simon/store"
)

// doChores does the store's chores whenever they are due, until ctx ends. They go by dates, so they wait for a confirmed one.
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
		if !sleep(ctx, untilNext) {
			return
		}
	}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
