package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"go.etcd.io/bbolt"
)

// ErrDamaged marks a file that is not a whole database.
var ErrDamaged = errors.New("the file is damaged or is not a Simon database")

var errBug = errors.New("a bug in simon")

// guard turns a panic into an error. bbolt panics or faults on a damaged page; any other panic is our bug.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, fault := cause.(interface{ Addr() uintptr }); fault || strings.HasPrefix(panickingFunction(), "go.etcd.io/bbolt") {
			err = fmt.Errorf("%w (%v)", ErrDamaged, cause)
		} else {
			err = fmt.Errorf("%w: %v\n%s", errBug, cause, debug.Stack())
		}
	}()
	return use()
}

// panickingFunction, called by a deferred function, names the innermost caller that is bbolt's or ours.
func panickingFunction() string {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for {
		frame, more := frames.Next()
		if !more || strings.HasPrefix(frame.Function, "go.etcd.io/bbolt") || strings.HasPrefix(frame.Function, "simon/") {
			return frame.Function
		}
	}
}

// checkMetaPages notices damage to either of bbolt's first two pages, which
// bbolt itself answers by going back one commit in silence.
func checkMetaPages(db *bbolt.DB) error {
	const pageHeader, fields = 16, 56 // bytes; an FNV-1a hash of the fields follows them
	file, err := os.Open(db.Path())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	for page := range 2 {
		meta := make([]byte, fields+8)
		if _, err := file.ReadAt(meta, int64(page*db.Info().PageSize+pageHeader)); err != nil {
			return err
		}
		hash := fnv.New64a()
		hash.Write(meta[:fields])
		if hash.Sum64() != binary.NativeEndian.Uint64(meta[fields:]) {
			return fmt.Errorf("%w (meta page %d is wrong, so the last commit may be lost)", ErrDamaged, page)
		}
	}
	return nil
}
