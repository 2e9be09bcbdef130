package backup

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"simon/store/internal/checked"
)

// Digest stands for someone without naming them.
type Digest [16]byte

// An entry is a sealed digest and number.
const entrySize = checked.SealSize + len(Digest{}) + 8

// Deletions has the number of each person's newest deletion. The database counts them.
type Deletions map[Digest]uint64

// Newest returns the highest number, or 0.
func (d Deletions) Newest() (number uint64) {
	for _, n := range d {
		number = max(number, n)
	}
	return number
}

// Forgotten lists who was deleted, for as long as a copy may still have them. It is a file
// beside the database, so that a restore leaves it alone, and another among the backups,
// in case only those survive. Both are merged before either is written.
type Forgotten struct {
	folder *Folder
	log    *slog.Logger

	mu        sync.Mutex
	deletions Deletions
}

// NewForgotten returns a list that has yet to be read.
func NewForgotten(folder *Folder, log *slog.Logger) *Forgotten {
	return &Forgotten{folder: folder, log: log, deletions: Deletions{}}
}

// Read returns all that is known. unknown says why the backups' list is not part of it.
func (l *Forgotten) Read() (d Deletions, unknown, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.merge(l.path()); err != nil {
		return nil, nil, err
	}
	_, _, unknown = l.mergeBackedUp()
	return maps.Clone(l.deletions), unknown, nil
}

// Add notes a deletion. It is on disk if Add succeeds, though perhaps not among the backups.
func (l *Forgotten) Add(who Digest, number uint64) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.deletions[who] = max(l.deletions[who], number)
	if err := l.merge(l.path()); err != nil {
		return err
	}
	if backedUp, _, err := l.mergeBackedUp(); err == nil && l.folder.Keep > 0 {
		_ = l.write(backedUp) // DropUpTo makes up for a failure, or reports it
	}
	return l.write(l.path())
}

// DropUpTo drops the deletions up to a number, and brings both files up to date.
func (l *Forgotten) DropUpTo(number uint64) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	backedUp, former, err := l.mergeBackedUp()
	if err := errors.Join(err, l.merge(l.path())); err != nil {
		return err
	}
	maps.DeleteFunc(l.deletions, func(_ Digest, n uint64) bool { return n <= number })
	if err := l.write(l.path()); err != nil || l.folder.Keep == 0 {
		return err
	}
	if err := l.write(backedUp); err != nil || number == 0 {
		return err
	}
	return remove(former) // only now, so that another database has had days to stop using it
}

func (l *Forgotten) path() string { return l.folder.Database + ".forgotten" }

// mergeBackedUp reads the list among the backups, which has a longer name while the folder
// is shared. It returns the name that holds now, and the other.
func (l *Forgotten) mergeBackedUp() (current, former string, err error) {
	_, shared, err := l.folder.survey()
	stem := filepath.Join(l.folder.Folder, l.folder.stem())
	current, former = stem+".forgotten", stem+"-"+l.folder.Owner+".forgotten"
	if shared {
		current, former = former, current
	}
	if err != nil {
		return "", "", err
	}
	return current, former, errors.Join(l.merge(current), l.merge(former))
}

func (l *Forgotten) merge(path string) error {
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	damaged := false
	for entry := range slices.Chunk(content, entrySize) {
		data, whole := checked.Unseal(entry)
		if !whole || len(data) != entrySize-checked.SealSize {
			damaged = true
			continue
		}
		who := Digest(data)
		l.deletions[who] = max(l.deletions[who], binary.BigEndian.Uint64(data[len(who):]))
	}
	if damaged {
		l.log.Error("a list of forgotten players has a damaged entry, so a restore could bring one back", "path", path)
	}
	return nil
}

// write replaces a file if it differs from the list, and removes it if the list is empty.
func (l *Forgotten) write(path string) error {
	if len(l.deletions) == 0 {
		return remove(path)
	}
	var entries [][]byte
	for who, number := range l.deletions {
		entries = append(entries, checked.Seal(binary.BigEndian.AppendUint64(who[:], number)))
	}
	slices.SortFunc(entries, bytes.Compare)
	content := slices.Concat(entries...)
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	return WithPartial(path+".partial", func(partial string) error {
		if err := create(partial, bytes.NewReader(content)); err != nil {
			return err
		}
		return Rename(partial, path)
	})
}
