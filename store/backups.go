package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const stampLayout = "-20060102T150405Z"

// The endings of the copies' names. A copy of the file as it was precedes a migration or a mending.
const (
	dailyEnding   = ".db"
	format1Ending = "-format1.db"
	damagedEnding = ".damaged"
)

// Backups is a folder of copies of one database.
type Backups struct {
	Database string
	Folder   string
	Keep     int // days; with 0 the folder is never changed
}

// Backup is one copy.
type Backup struct {
	Path   string
	Taken  time.Time
	ending string
}

func (b Backups) stem() string {
	return strings.TrimSuffix(filepath.Base(b.Database), ".db")
}

func (b Backups) named(taken time.Time, ending string) Backup {
	return Backup{filepath.Join(b.Folder, b.stem()+taken.UTC().Format(stampLayout)+ending), taken, ending}
}

// List returns the copies that can be restored, newest first. Those dated over
// a day ahead were taken under a wrong clock, and come last.
func (b Backups) List() []Backup {
	return restorable(b.all(time.Now().Add(24 * time.Hour)))
}

func restorable(list []Backup) []Backup {
	return slices.DeleteFunc(list, func(b Backup) bool { return b.ending == damagedEnding })
}

// all returns the copies, newest first, then those dated after latest. Other files in the folder are not ours.
func (b Backups) all(latest time.Time) []Backup {
	var past, future []Backup
	files, _ := os.ReadDir(b.Folder) // a folder that can't be read offers no backups
	for _, file := range slices.Backward(files) {
		backup, ours := b.parse(file.Name())
		if ours && backup.Taken.After(latest) {
			future = append(future, backup)
		} else if ours {
			past = append(past, backup)
		}
	}
	return append(past, future...)
}

func (b Backups) parse(name string) (backup Backup, ours bool) {
	rest, ours := strings.CutPrefix(name, b.stem())
	if !ours || len(rest) < len(stampLayout) {
		return Backup{}, false
	}
	ending := rest[len(stampLayout):]
	taken, err := time.Parse(stampLayout, rest[:len(stampLayout)])
	return b.named(taken, ending), err == nil && slices.Contains([]string{dailyEnding, format1Ending, damagedEnding}, ending)
}

// add has write make a copy, which gets its name only once it is whole.
func (b Backups) add(taken time.Time, ending string, write func(path string) error) (Backup, error) {
	if err := os.MkdirAll(b.Folder, 0o700); err != nil {
		return Backup{}, err
	}
	backup := b.named(taken, ending)
	if err := writeWhole(backup.Path, filepath.Join(b.Folder, b.stem()+".backup.partial"), write); err != nil {
		return Backup{}, err
	}
	return backup, nil
}
