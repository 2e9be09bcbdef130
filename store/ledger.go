package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// ledger lists who was forgotten, as keyed hashes, for as long as a backup still
// has them. It is a file beside the database, so that a restore leaves it alone,
// with a copy among the backups, in case only those survive.
type ledger struct {
	path, copy string
	copying    bool // false while backups are off, when their folder is only read

	mu      sync.Mutex
	numbers map[digest]uint64 // each player's newest deletion, as counted by head.Forgets
	damage  error
}

// An entry is sealed like a record with no key. Its data is a digest and a number.
const entrySize = headerSize + len(digest{}) + 8

func sealEntry(player digest, number uint64) []byte {
	return metaBucket.seal(record{data: binary.BigEndian.AppendUint64(player[:], number)})
}

func readLedger(b Backups) (*ledger, error) {
	l := &ledger{
		path: b.Database + ".forgotten", copy: filepath.Join(b.Folder, b.stem()+".forgotten"),
		copying: b.Keep > 0, numbers: map[digest]uint64{},
	}
	own, err := os.ReadFile(l.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l.merge(l.path, own)
	copied, _ := os.ReadFile(l.copy) // trouble with that folder shows in the backups, and must not stop the bot
	l.merge(l.copy, copied)
	return l, nil
}

func (l *ledger) merge(path string, content []byte) {
	for entry := range slices.Chunk(content, entrySize) {
		r, whole := metaBucket.unseal(nil, entry)
		if !whole || len(r.data) != entrySize-headerSize {
			l.damage = fmt.Errorf("%s has a damaged entry", path)
			continue
		}
		player := digest(r.data)
		l.numbers[player] = max(l.numbers[player], binary.BigEndian.Uint64(r.data[len(player):]))
	}
}

func (l *ledger) add(player digest, number uint64) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.numbers[player] = max(l.numbers[player], number)
	if l.copying {
		_ = appendEntry(l.copy, sealEntry(player, number)) // keepAfter makes up for a failure
	}
	return appendEntry(l.path, sealEntry(player, number))
}

func appendEntry(path string, entry []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.WriteAt(entry, size-size%int64(entrySize)) // over any entry that was cut short
	}
	if size == 0 {
		err = errors.Join(err, syncFolderOf(path))
	}
	return errors.Join(err, file.Sync(), file.Close())
}

func (l *ledger) newest() (number uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, n := range l.numbers {
		number = max(number, n)
	}
	return number
}

// since tells who was forgotten after the file with this head was written.
func (l *ledger) since(h head) (forgotten func(ID) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	numbers := maps.Clone(l.numbers)
	return func(player ID) bool { return len(numbers) > 0 && numbers[h.Secret.hash(nil, player)] > h.Forgets }
}

// keepAfter drops the deletions up to a number, and writes both files afresh.
func (l *ledger) keepAfter(number uint64) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.numbers, func(_ digest, n uint64) bool { return n <= number })
	var content []byte
	for player, n := range l.numbers {
		content = append(content, sealEntry(player, n)...)
	}
	err := replaceOrRemove(l.path, content)
	if l.copying {
		err = errors.Join(err, replaceOrRemove(l.copy, content))
	}
	return err
}

func replaceOrRemove(path string, content []byte) error {
	if len(content) == 0 {
		return remove(path)
	}
	return writeWhole(path, path+".partial", copying(bytes.NewReader(content)))
}
