package backup

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WithPartial has write make the file partial, and finish give it its name. Nothing half written is left.
func WithPartial(partial string, write func(partial string) error, finish func() error) error {
	if err := remove(partial); err != nil { // what a crash left
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	if err := write(partial); err != nil {
		return err
	}
	return finish()
}

// copying returns a function that writes content to a new file, durably.
func copying(content io.Reader) func(path string) error {
	return func(path string) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, content)
		return errors.Join(err, file.Sync(), file.Close())
	}
}

// Rename is os.Rename, made durable.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	_ = folder.Sync() // makes the name durable, on the systems that can
	return folder.Close()
}

// remove deletes a file, if there is one.
func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// sameContent reports whether two files can be read, and hold the same bytes.
func sameContent(a, b string) bool {
	hashOf := func(path string) []byte {
		file, err := os.Open(path)
		if err != nil {
			return nil
		}
		defer func() { _ = file.Close() }()
		hash := sha256.New()
		if _, err := io.Copy(hash, file); err != nil {
			return nil
		}
		return hash.Sum(nil)
	}
	first := hashOf(a)
	return first != nil && bytes.Equal(first, hashOf(b))
}
