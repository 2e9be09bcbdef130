package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// format is the version of everything that this package writes.
const format = 2

// formatKey has a plain value, the same way in every format, so that any release can read it.
var formatKey = []byte("format")

const (
	lockTimeout = time.Second
	// roomToGrow is mapped beyond the file's end. Mapping more waits for every reader, so a backup would stall saves.
	roomToGrow = 100 << 20
)

// ErrLocked marks a file that another process has open.
var ErrLocked = errors.New("it is locked: another process, probably another copy of simon, has it open")

// Options are what a store takes from outside. Each may be left out.
type Options struct {
	Backups  Backups             // where backups are taken, and damage is mended from
	Now      func() time.Time    // the clock that dates go by; Open expires nothing by it
	Secret   []byte              // 16 or more random bytes, used only if the file is new
	Log      *slog.Logger        // told of damage and upgrades
	OnCommit func(time.Duration) // told how long each commit took
}

// Open opens the database at path, creates it, or upgrades it from an earlier
// format. A file that it refuses is left as it was.
func Open(path string, o Options) (*Store, error) {
	o = o.withDefaults(path)
	s := &Store{
		path: path, backups: o.Backups, now: o.Now, log: o.Log, onCommit: o.OnCommit, opened: time.Now(),
		writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	h, err := s.open(o.Secret[:secretSize])
	if err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		return nil, explain(path, err)
	}
	go s.commitWrites()
	if err := s.forgetAgain(h); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (o Options) withDefaults(path string) Options {
	o.Backups.Database = path
	o.Backups.Folder = cmp.Or(o.Backups.Folder, filepath.Join(filepath.Dir(path), "backups"))
	o.Log = cmp.Or(o.Log, slog.Default())
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.OnCommit == nil {
		o.OnCommit = func(time.Duration) {}
	}
	if o.Secret == nil {
		o.Secret = make([]byte, secretSize)
		_, _ = rand.Read(o.Secret) // never fails
	}
	return o
}

func (s *Store) open(newSecret secret) (h head, err error) {
	if file, err := os.Stat(s.path); err == nil && file.Size() > 0 {
		// A look without write access first, so that a stranger's file is never touched.
		if err := withFile(s.path, func(*bbolt.DB) error { return nil }); err != nil {
			return h, err
		}
	}
	s.db, err = openWritable(s.path)
	if err != nil {
		return h, err
	}
	s.ledger, err = readLedger(s.backups)
	if err != nil {
		return h, err
	}
	if s.ledger.damage != nil {
		s.log.Error("the list of forgotten players is damaged, so a restore could bring one back", "error", s.ledger.damage)
	}
	version, err := s.readHead(&h, newSecret)
	if err != nil {
		return h, err
	}
	s.secret = h.Secret
	if version < format {
		return h, s.migrate()
	}
	err = checkStructure(s.db)
	if errors.Is(err, ErrDamaged) && s.mend(s.db, err) {
		return h, nil
	}
	return h, err
}

// readHead reads the file's head and format, after it has given them to a new file.
func (s *Store) readHead(h *head, newSecret secret) (version int, err error) {
	blank := false
	err = inReading(s.db, func(tx *transaction) { blank = isBlank(tx.bolt) })
	if err == nil && blank {
		err = initialise(s.db, head{Secret: newSecret})
	}
	if err != nil {
		return 0, err
	}
	err = inSource(s.db, func(from *source) { *h, version = from.head, from.version })
	return version, err
}

// isBlank reports whether nothing was ever committed to the file.
func isBlank(tx *bbolt.Tx) bool { return tx.ID() <= 1 }

// initialise gives a blank file its empty tables.
func initialise(db *bbolt.DB, h head) error {
	return db.Update(func(bolt *bbolt.Tx) error {
		tx := &transaction{bolt: bolt, head: h}
		tx.head.Sum = 0
		for t := range tables {
			bucket, err := bolt.CreateBucket(tableNames[t])
			if err != nil {
				return err
			}
			if t == metaBucket {
				tx.Fail(bucket.Put(formatKey, []byte(strconv.Itoa(format))))
			} else {
				tx.write(t, record{key: endKey}, 0)
			}
		}
		tx.writeHead()
		return tx.err
	})
}

func openWritable(path string) (*bbolt.DB, error) {
	options := &bbolt.Options{Timeout: lockTimeout}
	if runtime.GOOS != "windows" { // Windows would grow the file to this size
		options.InitialMmapSize = roomToGrow
		if file, err := os.Stat(path); err == nil {
			options.InitialMmapSize += int(file.Size())
		}
	}
	db, err := openBolt(path, options)
	if err == nil {
		db.AllocSize = 0
	}
	return db, err
}

// openBolt is bbolt.Open, with errors that tell a locked file from a damaged one.
func openBolt(path string, options *bbolt.Options) (db *bbolt.DB, err error) {
	before, _ := os.Stat(path)
	var opened *os.File
	options.OpenFile = func(name string, flag int, mode os.FileMode) (file *os.File, err error) {
		opened, err = os.OpenFile(name, flag, mode)
		return opened, err
	}
	err = guard(func() (err error) {
		db, err = bbolt.Open(path, 0o600, options)
		return err
	})
	after, _ := os.Stat(path)
	_, system := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.Is(err, ErrDamaged): // bbolt panicked, and has not closed the file
		_ = opened.Close()
	case err != nil && !system:
		err = fmt.Errorf("%w (%w)", ErrDamaged, err)
	case err == nil && before != nil && !os.SameFile(before, after):
		// Another copy replaced the file while this one waited for its lock.
		return nil, errors.Join(ErrLocked, db.Close())
	}
	return db, err
}

// withFile opens a file for reading, if it is ours, not cut short, and of a format that we know.
func withFile(path string, use func(*bbolt.DB) error) error {
	file, err := os.Stat(path)
	if err != nil {
		return err
	}
	if file.IsDir() {
		return errors.New("it is a folder: name a file inside it")
	}
	if file.Size() == 0 {
		return fmt.Errorf("%w (it is empty)", ErrDamaged)
	}
	db, err := openBolt(path, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return err
	}
	err = guard(func() error { return db.View(inspect) })
	if err == nil {
		err = use(db)
	}
	return errors.Join(err, db.Close())
}

func inspect(tx *bbolt.Tx) error {
	file, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if tx.Size() > file.Size() {
		return fmt.Errorf("%w (truncated to %d of %d bytes)", ErrDamaged, file.Size(), tx.Size())
	}
	if isBlank(tx) { // the first start ended before it wrote anything
		return checkStructure(tx.DB())
	}
	switch version := versionOf(tx); {
	case version > format:
		return fmt.Errorf("it has format version %d, and this release reads up to version %d: run a newer simon", version, format)
	case version < 1 || tx.Bucket(tableNames[playersBucket]) == nil:
		return fmt.Errorf("%w (it holds another program's data)", ErrDamaged)
	}
	return nil
}

func versionOf(tx *bbolt.Tx) (version int) {
	if meta := tx.Bucket(tableNames[metaBucket]); meta != nil {
		version, _ = strconv.Atoi(string(meta.Get(formatKey)))
	}
	return version
}

// explain names the file and, where there is one, the fix.
func explain(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		err = fmt.Errorf("%w: uid %d needs write access to the file and its folder; chown them, or mount the volume writable", err, os.Getuid())
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w: check the path, and that its folder exists", err)
	}
	return fmt.Errorf("database %s: %w", path, err)
}
