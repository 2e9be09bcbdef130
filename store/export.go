package store

import (
	"context"

	"go.etcd.io/bbolt"
)

// Export visits every player in a stopped database or a backup of b, which it
// verifies and leaves unchanged. It leaves out whoever was forgotten since. From
// a damaged file it visits the records that are whole, and returns an error.
func Export(ctx context.Context, path string, b Backups, visit func(ID, Player) error) error {
	ledger, err := readLedger(b)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var forgotten func(ID) bool
	err = withFile(path, func(db *bbolt.DB) error {
		err := verify(ctx, db, func(h head, id ID, p Player) {
			if forgotten == nil {
				forgotten = ledger.since(h)
			}
			if forgotten(id) {
				return
			}
			if err := visit(id, p); err != nil {
				stop(err)
			}
		})
		if err != nil {
			return err
		}
		return checkStructure(db)
	})
	return explain(path, err)
}
