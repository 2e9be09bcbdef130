package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"simon/internal/discord"
	"simon/internal/metrics"
	"simon/internal/settings"
	"simon/store"
)

func openStore(_ host, _ *discord.Client, s settings.Settings, log *slog.Logger, m *metrics.Metrics) (db *store.Store, err error) {
	backups := s.Backups().List()
	if file, statErr := os.Stat(s.Database); statErr == nil && file.Size() == 0 && len(backups) > 0 {
		// Starting afresh would push the good backups out within the week.
		err = fmt.Errorf("database %s: %w (it is empty; delete it to start afresh)", s.Database, store.ErrDamaged)
	} else {
		db, err = store.Open(s.Database, log, func(d time.Duration) { m.CommitTime.Observe(d.Seconds()) })
	}
	if errors.Is(err, store.ErrDamaged) && len(backups) > 0 {
		err = fmt.Errorf("%w. To restore, move it aside and copy the newest backup, %s, in its place", err, backups[0].Path)
	}
	return db, err
}
