package checked

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const lockTimeout = time.Second

// opened is a file that bbolt has open and locked. All reading and writing goes through its one handle.
type opened struct {
	path   string
	handle *os.File
	info   fs.FileInfo // as it was when it was locked
	db     *bbolt.DB
}

// open is bbolt.Open, with errors that tell a locked file from a damaged one.
func open(path string, options bbolt.Options) (o opened, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() > math.MaxInt-roomToGrow {
		return o, errors.New("it is too large for a 32-bit build of simon: use a 64-bit one")
	}
	o.path, options.Timeout = path, lockTimeout
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		o.handle, err = os.OpenFile(name, flag, mode)
		return o.handle, err
	}
	err = guard(func() (err error) {
		o.db, err = bbolt.Open(path, 0o600, &options)
		return err
	})
	_, system := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return o, ErrLocked
	case errors.Is(err, ErrDamaged): // bbolt panicked, and has not closed the file
		return o, errors.Join(err, unlock(o.handle), o.handle.Close())
	case system:
		return o, err
	case err != nil:
		return o, Damage("%v", err)
	}
	o.info, err = o.handle.Stat()
	if _, moved := o.atPath(); err == nil && moved != nil {
		err = ErrLocked // another copy replaced the file while this one waited for its lock
	}
	if err != nil {
		return o, errors.Join(err, o.db.Close())
	}
	return o, nil
}

// atPath describes the file as it is now, if its path still leads to it.
func (o opened) atPath() (fs.FileInfo, error) {
	info, err := os.Stat(o.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(info, o.info) {
		return nil, ErrDisplaced
	}
	return info, err
}

// AtPath returns ErrDisplaced if the file's path no longer leads to it.
func (o opened) AtPath() error {
	_, err := o.atPath()
	return err
}
