package checked

import (
	"bytes"
	"context"
	"errors"
	"io"

	"go.etcd.io/bbolt"
)

const (
	// wipePages is how many pages WipeFreePages looks at while it keeps transactions waiting.
	wipePages = 128
	// copyChunk keeps a copy's memory small, and each of its syncs too short to hold up a save.
	copyChunk = 1 << 20
)

// WipeFreePages overwrites the pages that hold only deleted data with zeros.
func (f *File) WipeFreePages(ctx context.Context) error {
	for first, more := 0, true; more; first += wipePages {
		err := f.alone(func(bolt *bbolt.Tx) (err error) {
			more, err = f.wipeFrom(bolt, first)
			return err
		})
		if err := errors.Join(err, f.Sync(), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// alone runs use while nothing reads a free page or is about to take one.
func (f *File) alone(use func(*bbolt.Tx) error) error {
	f.readers.Lock()
	defer f.readers.Unlock()
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.transact(true, use)
}

func (f *File) wipeFrom(bolt *bbolt.Tx, first int) (more bool, err error) {
	size := f.db.Info().PageSize
	content, zeros := make([]byte, size), make([]byte, size)
	for id := first; id < first+wipePages; id++ {
		page, err := bolt.Page(id)
		if err != nil {
			return false, err
		}
		if page != nil && page.Type != "free" { // past the last page in use, a failed commit may have written
			continue
		}
		offset := int64(id) * int64(size)
		n, err := f.handle.ReadAt(content, offset)
		if !bytes.Equal(content[:n], zeros[:n]) {
			_, err = f.handle.WriteAt(zeros[:n], offset)
		}
		if errors.Is(err, io.EOF) {
			return false, nil
		}
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// CompactTo writes a copy that holds nothing deleted.
func (f *File) CompactTo(ctx context.Context, path string) error {
	copied, err := bbolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	copied.AllocSize = 0
	stop := context.AfterFunc(ctx, func() { _ = copied.Close() }) // ends the copy at its next chunk
	defer stop()
	f.readers.RLock()
	defer f.readers.RUnlock()
	err = f.guarded(func() error { return bbolt.Compact(copied, f.db, copyChunk) })
	return errors.Join(err, ctx.Err(), copied.Close())
}
