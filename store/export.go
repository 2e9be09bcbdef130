package store

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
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
		folder := b.folder(time.Now)
		folder.Owner = from.head.Secret.owner()
		deletions, unknown, err := backup.NewForgotten(folder, slog.Default()).Read()
		if err := cmp.Or(err, unknown); err != nil {
			return fmt.Errorf("there is no telling who was forgotten: %w", err)
		}
		forgotten := from.head.Secret.forgottenSince(from.head.Forgets, deletions)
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
