package checked

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

var (
	// ErrDamaged marks a file that is not a whole database.
	ErrDamaged = errors.New("the file is damaged or is not a Simon database")
	// ErrLocked marks a file that another process has open.
	ErrLocked = errors.New("it is locked: another process, probably another copy of simon, has it open")
	// ErrDisplaced marks an open file that its path no longer leads to.
	ErrDisplaced = errors.New("the file was deleted, moved or replaced while the bot runs, so nothing is saved: put it back, or restart the bot")
	// ErrBug marks a panic that is not bbolt's.
	ErrBug = errors.New("a bug in simon")

	errClosed = errors.New("the database is closed")
)

// Damage returns an ErrDamaged that says what is wrong.
func Damage(format string, args ...any) error {
	return fmt.Errorf("%w (%s)", ErrDamaged, fmt.Sprintf(format, args...))
}

// guard turns a panic into an error. bbolt panics or faults on a damaged page; any other panic is our bug.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, fault := cause.(interface{ Addr() uintptr }); fault || strings.HasPrefix(panickingFunction(), "go.etcd.io/bbolt") {
			err = Damage("%v", cause)
		} else {
			err = fmt.Errorf("%w: %v\n%s", ErrBug, cause, debug.Stack())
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
