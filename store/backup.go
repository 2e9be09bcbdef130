package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const backupSuffix = "-20060102T150405Z.db" // a time layout

// Backups is a folder of copies of one database.
type Backups struct {
	Database string
	Folder   string
	Keep     int
}

// Backup is one copy.
type Backup struct {
	Path  string
	Taken time.Time
}

func (b Backups) stem() string {
	return strings.TrimSuffix(filepath.Base(b.Database), ".db")
}

// List returns the copies, newest first. Other files in the folder are not ours.
func (b Backups) List() (list []Backup) {
	files, _ := os.ReadDir(b.Folder) // a folder that can't be read offers no backups
	for _, file := range files {
		suffix, ours := strings.CutPrefix(file.Name(), b.stem())
		if taken, err := time.Parse(backupSuffix, suffix); ours && err == nil {
			list = append([]Backup{{filepath.Join(b.Folder, file.Name()), taken}}, list...)
		}
	}
	return list
}

// BackUp adds a checked copy to the folder, then deletes the oldest beyond
// b.Keep. Saves go on meanwhile.
func (s *Store) BackUp(ctx context.Context, b Backups) (path string, err error) {
	if err := os.MkdirAll(b.Folder, 0o700); err != nil {
		return "", err
	}
	stem := filepath.Join(b.Folder, b.stem())
	path = stem + time.Now().UTC().Format(backupSuffix)
	if err := s.copyTo(ctx, path, stem+".backup.partial", ctx.Err); err != nil {
		return "", err
	}
	kept := 1
	for _, backup := range b.List() {
		if backup.Path == path {
			continue
		}
		if kept++; kept > b.Keep {
			err = errors.Join(err, os.Remove(backup.Path))
		}
	}
	return path, err
}
