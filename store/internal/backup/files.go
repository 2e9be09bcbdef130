package backup

import (
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WithPartial has write make the file partial, and Rename it once it is whole. Nothing half written is left.
func WithPartial(partial string, write func(partial string) error) error {
	if err := remove(partial); err != nil { // what a crash left
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	return write(partial)
}

// create writes a new file, durably.
func create(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close())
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

// hashOf returns a hash of a file's content. A file that can't be read gives its path, and so equals no other.
func hashOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return path
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return path
	}
	return string(hash.Sum(nil))
}
