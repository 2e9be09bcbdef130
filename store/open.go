package store

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"simon/engine"
)

// format is the version of everything that this package writes.
const format = 1

const lockTimeout = time.Second

var errLocked = errors.New("it is locked: another process, probably another copy of simon, has it open")

// Open opens the database at path, or creates it. A file that it refuses is
// left as it was. onCommit is told how long each commit took.
func Open(path string, log *slog.Logger, onCommit func(time.Duration)) (*Store, error) {
	s := &Store{
		log: log, onCommit: onCommit,
		writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	if err := guard(func() error { return s.open(path) }); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		return nil, explain(path, err)
	}
	go s.commitWrites()
	return s, nil
}

func (s *Store) open(path string) (err error) {
	var size int64
	if file, err := os.Stat(path); err == nil {
		size = file.Size()
	}
	if size > 0 {
		// A look without write access first, so that a stranger's file is never touched.
		db, err := openReadOnly(path)
		if err != nil {
			return err
		}
		if err := db.Close(); err != nil {
			return err
		}
	}
	if s.db, err = openWritable(path, size); err != nil {
		return err
	}
	forgotten := false
	err = s.db.Update(func(tx *bbolt.Tx) error {
		if tx.Bucket(metaBucket) == nil {
			if err := initialise(tx); err != nil {
				return err
			}
		}
		meta := tx.Bucket(metaBucket)
		secret := meta.Get(secretKey)
		s.secret = engine.Seed{binary.BigEndian.Uint64(secret), binary.BigEndian.Uint64(secret[8:])}
		forgotten = meta.Get(forgottenKey) != nil
		return nil
	})
	if err != nil || !forgotten {
		return err
	}
	if err := s.scrub(); err != nil {
		s.log.Error("could not compact the database, so forgotten data stays in its free pages until the next start", "error", err)
	}
	if err := s.db.Close(); err != nil {
		return err
	}
	s.db, err = openWritable(path, size)
	return err
}

func initialise(tx *bbolt.Tx) error {
	for _, name := range [][]byte{metaBucket, playersBucket, gamesBucket, ranksBucket, countsBucket} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	secret := make([]byte, 16)
	_, _ = rand.Read(secret) // never fails
	meta := tx.Bucket(metaBucket)
	return errors.Join(meta.Put(formatKey, []byte(strconv.Itoa(format))), meta.Put(secretKey, secret))
}

func openWritable(path string, size int64) (*bbolt.DB, error) {
	options := &bbolt.Options{Timeout: lockTimeout}
	if runtime.GOOS != "windows" { // Windows would grow the file to this size
		// Mapping more waits for every reader, so a backup would stall saves.
		options.InitialMmapSize = int(2*size + 1<<30)
	}
	before, _ := os.Stat(path)
	db, err := bbolt.Open(path, 0o600, options)
	if err != nil {
		return nil, err
	}
	if after, _ := os.Stat(path); before != nil && !os.SameFile(before, after) {
		// Another copy compacted the file while this one waited for its lock.
		return nil, errors.Join(errLocked, db.Close())
	}
	db.AllocSize = 0
	return db, nil
}

// openReadOnly opens a file only if it is whole, ours, and of a format that we know.
func openReadOnly(path string) (*bbolt.DB, error) {
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if file.IsDir() {
		return nil, errors.New("it is a folder: name a file inside it")
	}
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if _, system := errors.AsType[syscall.Errno](err); err != nil && !system && !errors.Is(err, bolterrors.ErrTimeout) {
		err = fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if err != nil {
		return nil, err
	}
	if err := guard(func() error { return db.View(inspect) }); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func inspect(tx *bbolt.Tx) error {
	file, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if tx.Size() > file.Size() {
		return fmt.Errorf("%w (truncated to %d of %d bytes)", ErrDamaged, file.Size(), tx.Size())
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return nil // the first start ended before it wrote anything
	}
	var version int
	if meta := tx.Bucket(metaBucket); meta != nil {
		version, _ = strconv.Atoi(string(meta.Get(formatKey)))
	}
	switch {
	case version > format:
		return fmt.Errorf("it has format version %d, and this release reads up to version %d: run a newer simon", version, format)
	case version < 1 || tx.Bucket(playersBucket) == nil:
		return fmt.Errorf("%w (it holds another program's data)", ErrDamaged)
	}
	return nil
}

// explain names the file and, where there is one, the fix.
func explain(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err = errLocked
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		err = fmt.Errorf("%w: uid %d needs write access to the file and its folder; chown them, or mount the volume writable", err, os.Getuid())
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w: check the path, and that its folder exists", err)
	}
	return fmt.Errorf("database %s: %w", path, err)
}
