package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"simon/internal/discord"
	"simon/internal/metrics"
	"simon/internal/settings"
	"simon/store"
)

func openStore(h host, client *discord.Client, s settings.Settings, log *slog.Logger, m *metrics.Metrics) (*store.Store, error) {
	backups := s.Backups()
	existing := backups.List()
	if lack := lacking(s.Database); lack != "" && len(existing) > 0 {
		// Starting afresh would push the good backups out within the week.
		return nil, fmt.Errorf("database %s is %s, but it has backups. To restore, copy the newest, %s, in its place. To start afresh, move the backups out of %s",
			s.Database, lack, existing[0].Path, backups.Folder)
	}
	db, err := store.Open(s.Database, store.Options{
		Backups: backups, Now: client.Now, Secret: h.secret("daily"), Log: log,
		OnCommit: func(d time.Duration) { m.CommitTime.Observe(d.Seconds()) },
	})
	if errors.Is(err, store.ErrDamaged) && len(existing) > 0 {
		err = fmt.Errorf("%w. To restore, move it aside and copy the newest backup, %s, in its place", err, existing[0].Path)
	}
	return db, err
}

// lacking says whether a file is "missing" or "empty".
func lacking(path string) string {
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "missing"
	case err == nil && file.Size() == 0:
		return "empty"
	}
	return ""
}
