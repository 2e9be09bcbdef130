package store

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

// rebuild replaces a file that is damaged, or of an earlier version, with a new one.
// Until that is whole, and a copy of the old one is kept, the old one is untouched.
func (s *Store) rebuild(ctx context.Context, old *checked.Stopped, version int, damage error) error {
	found, original, err := s.replace(ctx, old, version)
	if err != nil && version < fileVersion {
		return fmt.Errorf("upgrading it to format %d: %w", fileVersion, err)
	}
	if err != nil { // not marked as damage, since the way out is to cure the cause, and not to restore
		return fmt.Errorf("%s, and it could not be repaired: %w", damage.Error(), err)
	}
	if damage != nil || found.gaps > 0 {
		s.logRepair(cmp.Or(damage, ErrDamaged), found, original)
	}
	if version < fileVersion {
		s.log.Info("upgraded the database", "format", fileVersion, "backup", original.Path)
	}
	return nil
}

const partialEnding = ".partial"

func (s *Store) replace(ctx context.Context, old *checked.Stopped, version int) (found findings, original backup.Copy, err error) {
	path, err := filepath.EvalSymlinks(s.path)
	if err := cmp.Or(err, old.HoldAlone()); err != nil {
		return found, original, err
	}
	err = backup.WithPartial(path+partialEnding, func(partial string) (err error) {
		if found, err = s.build(ctx, partial, old); err != nil {
			return err
		}
		if original, err = s.keepOriginal(old, version); err != nil {
			return err
		}
		if err := old.MakeWay(); err != nil {
			return err
		}
		return backup.Rename(partial, path)
	})
	return found, original, err
}

func (s *Store) keepOriginal(old *checked.Stopped, version int) (backup.Copy, error) {
	kind := backup.Damaged
	if version < fileVersion {
		kind = backup.Version1
	}
	original, err := s.folder.AddOriginal(kind, old.Content())
	switch {
	case err == nil:
		s.dateLater(original)
	case kind == backup.Version1:
		return original, fmt.Errorf("it needs a backup first: %w", err)
	default:
		s.log.Error("could not keep a copy of the damaged database", "error", err)
	}
	return original, nil
}

func (s *Store) logRepair(damage error, found findings, original backup.Copy) {
	details := []any{
		"path", s.path, "damage", damage, "original", original.Path,
		"records_from_backups", found.fromBackups, "records_from_stray_pages", found.fromStrays, "gaps_not_in_backups", found.unfilled,
	}
	if found.outdated {
		details = append(details, "not_mended", "some items may be whole but outdated, and nothing tells which. "+
			"Each player has the furthest record that was found; later play, and a server's settings or a game, may be lost")
	}
	s.log.Error("the database was damaged and has been rebuilt; check the disk", details...)
}
