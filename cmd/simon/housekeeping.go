package main

import (
	"context"
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/internal/settings"
	"simon/store"
)

const (
	choresEvery = time.Hour
	backupEvery = 24 * time.Hour
)

// housekeeper deletes what has expired and takes the daily backup.
type housekeeper struct {
	db        *store.Store
	client    *discord.Client
	backingUp bool
	swept     engine.Day
}

// keepHouse does the chores every hour, until ctx ends. They go by dates, so they wait for Discord's clock.
func keepHouse(ctx context.Context, db *store.Store, client *discord.Client, s settings.Settings) {
	select {
	case <-ctx.Done():
		return
	case <-client.ClockKnown():
	}
	keeper := housekeeper{db: db, client: client, backingUp: s.Backups().Keep > 0}
	for {
		wait := keeper.doChores(ctx)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

func (k *housekeeper) doChores(ctx context.Context) (untilNext time.Duration) {
	attempt := func(failure string, chore func(context.Context) error) {
		if err := chore(ctx); err != nil && ctx.Err() == nil {
			k.client.Log.Error(failure+"; trying again in an hour", "error", err)
		}
	}
	attempt("could not delete expired games", k.db.SweepGames)
	attempt("could not delete expired records", k.sweepRecordsIfDue)
	attempt("could not wipe deleted data from the database", k.db.Scrub)
	if k.backingUp {
		attempt("could not back up", k.backUpIfDue)
	}
	attempt("could not delete expired backups", k.db.ExpireBackups)
	if due := k.untilBackup(); k.backingUp && due > 0 {
		return min(choresEvery, due)
	}
	return choresEvery
}

func (k *housekeeper) sweepRecordsIfDue(ctx context.Context) error {
	today := engine.DayOf(k.client.Now())
	if today == k.swept {
		return nil
	}
	err := k.db.SweepRecords(ctx)
	if err == nil {
		k.swept = today
	}
	return err
}

// untilBackup goes by the folder, so that restarts neither skip a backup nor add one.
func (k *housekeeper) untilBackup() time.Duration {
	return k.db.LastBackup().Add(backupEvery).Sub(k.client.Now())
}

func (k *housekeeper) backUpIfDue(ctx context.Context) (err error) {
	if k.untilBackup() <= 0 {
		err = k.db.BackUp(ctx)
	}
	if last := k.db.LastBackup(); !last.IsZero() {
		k.client.Metrics.LastBackup.Set(float64(last.Unix()))
	}
	return err
}
