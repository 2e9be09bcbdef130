package main

import (
	"context"
	"log/slog"
	"time"

	"simon/internal/discord"
	"simon/internal/metrics"
	"simon/internal/settings"
	"simon/store"
)

const (
	choresEvery = time.Hour
	backupEvery = 24 * time.Hour
)

// keepHouse deletes expired games and takes the daily backup, until ctx ends.
func keepHouse(ctx context.Context, db *store.Store, client *discord.Client, s settings.Settings) {
	backups, log, m := s.Backups(), client.Log, client.Metrics
	for {
		if err := db.Sweep(); err != nil {
			log.Error("could not delete expired games", "error", err)
		}
		wait := choresEvery
		if backups.Keep > 0 {
			wait = min(wait, backUpIfDue(ctx, db, backups, log, m))
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// backUpIfDue goes by the folder, so that restarts neither skip a backup nor add one.
func backUpIfDue(ctx context.Context, db *store.Store, backups store.Backups, log *slog.Logger, m *metrics.Metrics) (untilNext time.Duration) {
	for _, backup := range backups.List() {
		// One from the future was taken under a wrong clock.
		if age := time.Since(backup.Taken); age >= 0 {
			m.LastBackup.Set(float64(backup.Taken.Unix()))
			if age < backupEvery {
				return backupEvery - age
			}
			break
		}
	}
	path, err := db.BackUp(ctx, backups)
	if err == nil {
		m.LastBackup.SetToCurrentTime()
		log.Debug("backed up", "path", path)
	} else if ctx.Err() == nil {
		log.Error("could not back up; trying again in an hour", "folder", backups.Folder, "error", err)
	}
	return backupEvery
}
