package store

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

// Export visits every player in a stopped database or a backup of b, which it
// verifies and leaves unchanged. It leaves out whoever was forgotten since. From
// a damaged file it visits the records that are whole, and returns an error.
func Export(ctx context.Context, path string, b Backups, visit func(ID, Player) error) error {
	file, err := checked.OpenStopped(path)
	if err != nil {
		return explain(path, err)
	}
	defer func() { _ = file.Close() }()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	err = inSource(ctx, file, func(from *source) error {
		forgotten, err := b.forgottenFrom(path, from.head)
		if err != nil {
			return fmt.Errorf("there is no telling who was forgotten: %w", err)
		}
		return from.verify(func(id ID, p Player) {
			if ctx.Err() != nil || forgotten(id) {
				return
			}
			if err := visit(id, p); err != nil {
				stop(err)
			}
		})
	})
	if err == nil {
		err = file.Scan(ctx, (*checked.Scanner).CheckStructure)
	}
	return explain(path, err)
}

// forgottenFrom tells who was forgotten since a file was written. It also reads the
// list beside that file, since an export may be run without the bot's settings.
func (b Backups) forgottenFrom(path string, h head) (func(ID) bool, error) {
	all := backup.Deletions{}
	for _, place := range []string{b.Folder, filepath.Dir(path)} {
		folder := b.folder(time.Now)
		folder.Folder, folder.Owner = place, h.Secret.owner()
		deletions, unknown, err := backup.NewForgotten(folder, slog.Default()).Read()
		if err := cmp.Or(err, unknown); err != nil {
			return nil, err
		}
		for who, number := range deletions {
			all[who] = max(all[who], number)
		}
	}
	return h.Secret.forgottenSince(h.Forgets, all), nil
}
