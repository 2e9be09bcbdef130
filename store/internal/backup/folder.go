// Package backup keeps the copies of one database, and the list of the forgotten
// that outlasts a restore. It knows nothing of what the database holds.
package backup

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"simon/store/internal/checked"
)

const stampLayout = "-20060102T150405Z"

// Kind says why a copy was made, and ends its name.
type Kind string

// The last two are the file as it was before it was upgraded or repaired.
const (
	Daily    Kind = ".db"
	Version1 Kind = "-format1.db"
	Damaged  Kind = ".damaged"
)

// Settings say where a database's copies go.
type Settings struct {
	Database string
	Folder   string
	Keep     int // days; with 0 the folder is never changed, and a copy that must be made goes beside the database
}

// Identity is what a copy says of itself.
type Identity struct {
	Owner   string // the same in all copies of one database; fit for a file's name
	Forgets uint64 // the number of the last deletion that it has had
}

// Copy is one file among the backups. Its Identity is zero if it is too damaged to tell.
type Copy struct {
	Path  string
	Taken time.Time
	Kind  Kind
	Identity
}

// Folder is one database's view of a folder that it may share with others.
type Folder struct {
	Settings
	Owner    string // if it is not known, every copy with the database's name counts
	Identify func(path string) (Identity, error)
	Now      func() time.Time

	existed atomic.Bool
}

func (s Settings) stem() string { return strings.TrimSuffix(filepath.Base(s.Database), ".db") }

func (s Settings) destination() string {
	if s.Keep == 0 {
		return filepath.Dir(s.Database)
	}
	return s.Folder
}

// Parse reads a copy's time and kind from its name.
func (s Settings) Parse(path string) (c Copy, ok bool) {
	rest, ok := strings.CutPrefix(filepath.Base(path), s.stem())
	if !ok || len(rest) < len(stampLayout) {
		return Copy{}, false
	}
	taken, err := time.Parse(stampLayout, rest[:len(stampLayout)])
	c = Copy{Path: path, Taken: taken, Kind: Kind(rest[len(stampLayout):])}
	return c, err == nil && slices.Contains([]Kind{Daily, Version1, Damaged}, c.Kind)
}

// unusedName is that of a copy taken at this time, or else in the first free second after it.
func (s Settings) unusedName(taken time.Time, kind Kind) Copy {
	for ; ; taken = taken.Add(time.Second) {
		path := filepath.Join(s.destination(), s.stem()+taken.UTC().Format(stampLayout)+string(kind))
		if _, err := os.Lstat(path); err != nil {
			return Copy{Path: path, Taken: taken, Kind: kind}
		}
	}
}

// named lists the files that have a copy's name. A folder that is missing is empty only if it never was there.
func (f *Folder) named() (copies []Copy, err error) {
	for _, folder := range slices.Compact([]string{f.Folder, f.destination()}) {
		files, err := os.ReadDir(folder)
		if errors.Is(err, fs.ErrNotExist) && !f.existed.Load() {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("the backup folder can't be read: %w", err)
		}
		f.existed.Store(f.Keep > 0)
		for _, file := range files {
			if c, ok := f.Parse(filepath.Join(folder, file.Name())); ok {
				copies = append(copies, c)
			}
		}
	}
	return copies, nil
}

// survey returns the database's own copies, and whether another database has any there.
func (f *Folder) survey() (own []Copy, shared bool, err error) {
	copies, err := f.named()
	for _, c := range copies {
		var unread error
		c.Identity, unread = f.Identify(c.Path)
		if f.Owner == "" || c.Owner == f.Owner || errors.Is(unread, checked.ErrDamaged) {
			own = append(own, c)
		} else if !errors.Is(unread, fs.ErrNotExist) {
			shared = true
		}
	}
	if shared { // so one that can't tell may be the other's
		own = slices.DeleteFunc(own, func(c Copy) bool { return c.Owner == "" })
	}
	return own, shared, err
}

// Copies returns the database's own, newest first. Those dated in the future come last.
func (f *Folder) Copies() ([]Copy, error) {
	own, _, err := f.survey()
	slices.SortFunc(own, func(a, b Copy) int { return b.Taken.Compare(a.Taken) })
	future := 0
	for future < len(own) && f.InFuture(own[future].Taken) {
		future++
	}
	return slices.Concat(own[future:], own[:future]), err
}

// Restorable is Copies without the damaged ones.
func (f *Folder) Restorable() ([]Copy, error) {
	copies, err := f.Copies()
	return slices.DeleteFunc(copies, func(c Copy) bool { return c.Kind == Damaged }), err
}

// Newest returns the path of the backup to restore. It is empty if there is none, or no telling whose it is.
func (f *Folder) Newest() (path string, err error) {
	copies, err := f.Restorable()
	copies = slices.DeleteFunc(copies, func(c Copy) bool { return c.Owner == "" })
	if len(copies) == 0 || slices.ContainsFunc(copies, func(c Copy) bool { return c.Owner != copies[0].Owner }) {
		return "", err
	}
	return copies[0].Path, nil
}

// Add has write make a copy, which gets its name only once it is whole.
func (f *Folder) Add(kind Kind, write func(path string) error) (Copy, error) {
	if _, err := f.named(); err != nil && f.Keep > 0 { // a folder that has vanished may come back, so none is made in its place
		return Copy{}, err
	}
	if err := os.MkdirAll(f.destination(), 0o700); err != nil {
		return Copy{}, err
	}
	f.existed.Store(f.Keep > 0)
	taken, partial := f.Now(), filepath.Join(f.destination(), f.stem()+"-"+f.Owner+".partial")
	var c Copy
	err := WithPartial(partial, func(partial string) error {
		if err := write(partial); err != nil {
			return err
		}
		c = f.unusedName(taken, kind)
		return Rename(partial, c.Path)
	})
	return c, err
}

// AddOriginal keeps a file as it is before it is replaced. However often that fails, one copy of it is left.
func (f *Folder) AddOriginal(kind Kind, content io.Reader) (Copy, error) {
	earlier, _ := f.Copies() // at worst, one copy too many is left
	added, err := f.Add(kind, func(path string) error { return create(path, content) })
	if err != nil {
		return Copy{}, err
	}
	i := slices.IndexFunc(earlier, func(c Copy) bool { return c.Kind == kind })
	if i >= 0 && hashOf(earlier[i].Path) == hashOf(added.Path) {
		_ = os.Remove(earlier[i].Path) // or else it expires
	}
	return added, nil
}
