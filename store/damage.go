package store

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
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
