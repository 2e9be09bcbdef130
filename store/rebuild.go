package store

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

// rebuild replaces a file that is damaged, or of an earlier version, with a new one.
// Until that is whole, and a copy of the old one is kept, the old one is untouched.
func (s *Store) rebuild(ctx context.Context, old *checked.Stopped, version int, damage error) error {
	if err := old.HoldAlone(); err != nil {
		return err
	}
	partial, err := s.partialPath()
	if err != nil {
		return err
	}
	var found findings
	var original backup.Copy
	err = backup.WithPartial(partial, func(string) (err error) {
		found, err = s.build(ctx, partial, old)
		return err
	}, func() (err error) {
		original, err = s.keepOriginal(old, version)
		if err != nil {
			return err
		}
		return replace(old, partial)
	})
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

// partialPath is beside the file itself, if the path is a link.
func (s *Store) partialPath() (string, error) {
	path, err := filepath.EvalSymlinks(s.path)
	return path + partialEnding, err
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

func replace(old *checked.Stopped, partial string) error {
	if err := old.CheckUnchanged(); err != nil {
		return err
	}
	if runtime.GOOS == "windows" { // which can't replace a file that is open
		_ = old.Close()
	}
	return backup.Rename(partial, strings.TrimSuffix(partial, partialEnding))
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
