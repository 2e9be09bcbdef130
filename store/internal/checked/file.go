// Package checked is a bbolt file whose every item is checksummed and linked to
// the one before it. It holds all knowledge of bbolt's layout, and none of what is stored.
package checked

import (
	"context"
	"errors"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// closeTimeout is how long Close waits for bbolt, which a panic may have left holding its locks.
	closeTimeout = 2 * time.Second
	// roomToGrow is mapped beyond the file's end. Mapping more waits for every reader, so a backup would stall saves.
	roomToGrow = 100 << 20
)

// File is open for reading and writing. It is safe for concurrent use.
// From the first sign of damage on, it refuses all work.
type File struct {
	opened
	usable    context.Context // its cause is the damage, or errClosed
	end       context.CancelCauseFunc
	readers   sync.RWMutex // shared by snapshots; held alone to write past bbolt
	abandoned atomic.Bool  // the lock was let go with bbolt still at work

	writing sync.Mutex // guards the rest
	// The numbers of the newest commit that has succeeded, and of the newest that was tried: a failed one may be on disk.
	committed, tried uint64
	rechecked        time.Time // the file's time of change at the last Recheck
}

// Open opens or creates a file. bbolt trusts it, so check an old one first, as a Stopped.
func Open(path string) (*File, error) {
	var options bbolt.Options
	if runtime.GOOS != "windows" { // Windows would grow the file to this size
		options.InitialMmapSize = roomToGrow
		if info, err := os.Stat(path); err == nil {
			options.InitialMmapSize += int(info.Size())
		}
	}
	o, err := open(path, options)
	if err != nil {
		return nil, err
	}
	f := &File{opened: o}
	f.usable, f.end = context.WithCancelCause(context.Background())
	err = f.transact(false, func(bolt *bbolt.Tx) error {
		f.committed, f.tried = uint64(bolt.ID()), uint64(bolt.ID())
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// SkipSyncs makes commits quick, and durable only after Sync.
func (f *File) SkipSyncs() { f.db.NoSync = true }

// Sync makes all writes durable.
func (f *File) Sync() error { return f.handle.Sync() }

// Done is closed once the file is damaged or closed.
func (f *File) Done() <-chan struct{} { return f.usable.Done() }

// Err says why Done is closed.
func (f *File) Err() error { return context.Cause(f.usable) }

// Close waits briefly for the transactions under way, and lets go of the file whether they end or not.
func (f *File) Close() error {
	f.end(errClosed)
	closed := make(chan error, 1)
	go func() { closed <- f.db.Close() }()
	select {
	case err := <-closed:
		return err
	case <-time.After(closeTimeout):
		f.abandoned.Store(true)
		return unlock(f.handle)
	}
}

// View runs read on a snapshot.
func (f *File) View(read func(*Tx)) error {
	return f.reading(func(bolt *bbolt.Tx) error {
		tx := f.newTx(bolt)
		read(tx)
		return tx.err
	})
}

// Scan runs read on a snapshot, which it reads without bbolt.
func (f *File) Scan(ctx context.Context, read func(*Scanner) error) error {
	return f.reading(func(bolt *bbolt.Tx) error {
		return scan(ctx, f.handle, []commit{f.commitOf(bolt)}, false, read)
	})
}

func (f *File) newTx(bolt *bbolt.Tx) *Tx {
	return &Tx{bolt: bolt, routes: newRoutes(f.db, f.commitOf(bolt))}
}

// commitOf returns the commit that a transaction starts from, without its freelist.
func (f *File) commitOf(bolt *bbolt.Tx) commit {
	size := uint64(f.db.Info().PageSize)
	return commit{number: uint64(bolt.ID()), pageSize: size, pages: uint64(bolt.Size()) / size, root: uint64(bolt.Cursor().Bucket().Root())}
}

// Update commits what change does. It succeeds only if that is on disk, in the file that the path leads to.
func (f *File) Update(change func(*Tx)) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	err := f.transact(true, func(bolt *bbolt.Tx) error {
		tx := f.newTx(bolt)
		change(tx)
		if tx.err != nil {
			return tx.err
		}
		f.db.AllocSize = int(bolt.Size() / 8) // the file grows in proportion, not 16 MB at a time
		f.tried = uint64(bolt.ID())
		if err := bolt.Commit(); err != nil {
			return err
		}
		f.committed = f.tried
		return nil
	})
	switch {
	case err != nil:
		return err
	case f.abandoned.Load():
		return f.Err()
	}
	return f.AtPath()
}

// Recheck notices what a commit would, for a file that may get none for long. It costs little unless the file has changed.
func (f *File) Recheck() error {
	info, err := f.atPath()
	if err != nil || !f.writing.TryLock() {
		return err
	}
	defer f.writing.Unlock()
	if info.ModTime().Equal(f.rechecked) {
		return nil
	}
	f.rechecked = info.ModTime()
	return f.transact(true, func(*bbolt.Tx) error { return nil })
}

func (f *File) reading(use func(*bbolt.Tx) error) error {
	f.readers.RLock()
	defer f.readers.RUnlock()
	return f.transact(false, use)
}

// transact avoids bbolt's Update, which after a panic reads the file again, and panics again with its lock held.
func (f *File) transact(writable bool, use func(*bbolt.Tx) error) error {
	return f.guarded(func() error {
		bolt, err := f.db.Begin(writable)
		if err != nil {
			return err
		}
		defer func() { _ = bolt.Rollback() }() // it has ended if it was committed
		if writable {
			if err := f.checkBeforeWriting(); err != nil {
				return err
			}
		}
		return use(bolt)
	})
}

// guarded is the one way into bbolt. It is shut once use has met damage.
func (f *File) guarded(use func() error) error {
	if err := f.Err(); err != nil {
		return err
	}
	_, err := readCommits(f.handle) // without one, bbolt would panic with a lock held
	if err == nil {
		err = guard(use)
	}
	if errors.Is(err, bolterrors.ErrInvalidMapping) { // it once ran out of memory, and never recovers
		err = Damage("%v", err)
	}
	if errors.Is(err, ErrDamaged) {
		f.end(err)
		return f.Err()
	}
	return err
}

// checkBeforeWriting looks at what a commit trusts blindly, and could turn into worse damage.
func (f *File) checkBeforeWriting() error {
	info, err := f.atPath()
	if err != nil {
		return err
	}
	commits, err := readCommits(f.handle)
	if err != nil {
		return err
	}
	last, freelist := commits[0], make(page, pageHeaderSize)
	_, err = f.handle.ReadAt(freelist, int64(last.freelist*last.pageSize))
	switch {
	case len(commits) < 2:
		return Damage("a meta page is wrong")
	case last.number != f.committed && last.number != f.tried:
		return Damage("something else has written to it")
	case info.Size() < last.size():
		return Damage("truncated to %d of %d bytes", info.Size(), last.size())
	case err != nil || freelist.number() != last.freelist || freelist.kind() != freelistPage || last.freelist+freelist.following() >= last.pages:
		return Damage("its list of free pages is wrong")
	}
	f.committed = last.number
	return nil
}
