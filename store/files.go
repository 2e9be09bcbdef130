package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeWhole has write make the file partial, then renames it, so that path is never half written.
func writeWhole(path, partial string, write func(partial string) error) error {
	if err := remove(partial); err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	if err := write(partial); err != nil {
		return err
	}
	return rename(partial, path)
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

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolderOf(to)
}

// syncFolderOf makes a file's name durable, on the systems that can.
func syncFolderOf(path string) error {
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	_ = folder.Sync()
	return folder.Close()
}

// remove deletes a file, if there is one.
func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
