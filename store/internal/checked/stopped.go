package checked

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"

	"go.etcd.io/bbolt"
)

// Stopped is a file that is held for reading, so that no bot can write to it. It may be damaged.
type Stopped struct{ opened }

// OpenStopped never changes the file.
func OpenStopped(path string) (*Stopped, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder: name a file inside it")
	case info.Size() == 0:
		return nil, Damage("it is empty")
	}
	o, err := open(path, bbolt.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	return &Stopped{o}, nil
}

// Scan runs read on the file.
func (s *Stopped) Scan(ctx context.Context, read func(*Scanner) error) error {
	return scanAtRest(ctx, s.handle, read)
}

// Content returns the file's bytes.
func (s *Stopped) Content() io.Reader { return io.NewSectionReader(s.handle, 0, s.info.Size()) }

// HoldAlone shuts out other readers too, so that no two processes replace the file at once.
func (s *Stopped) HoldAlone() error { return lockAlone(s.handle) }

// MakeWay readies the file to be replaced. It fails if something that takes no lock, such as cp, has been at it meanwhile.
func (s *Stopped) MakeWay() error {
	info, err := s.atPath()
	if err != nil || info.Size() != s.info.Size() || !info.ModTime().Equal(s.info.ModTime()) {
		return errors.New("something else changed the file meanwhile")
	}
	if runtime.GOOS == "windows" { // which can't replace a file that is open
		return s.Close()
	}
	return nil
}

// Close may be called twice.
func (s *Stopped) Close() error { return s.db.Close() }
