//go:build unix

package checked

import (
	"errors"
	"os"
	"syscall"
)

// lockAlone makes bbolt's shared lock an exclusive one.
func lockAlone(file *os.File) error {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return ErrLocked
	}
	return err
}

// unlock ends bbolt's lock, which outlasts the handle for as long as the file is mapped.
func unlock(file *os.File) error { return syscall.Flock(int(file.Fd()), syscall.LOCK_UN) }
