package store

import (
	"context"
	"fmt"

	"simon/store/internal/checked"
)

// source reads whole buckets from a file of any version, and goes on past damage.
type source struct {
	*checked.Scanner
	version int
	head    head
}

// scannable is a file that is open, or stopped, or only a path.
type scannable interface {
	Scan(context.Context, func(*checked.Scanner) error) error
}

// atRest is the path of a file that is read with no lock.
type atRest string

func (path atRest) Scan(ctx context.Context, read func(*checked.Scanner) error) error {
	return checked.Peek(ctx, string(path), read)
}

func inSource(ctx context.Context, file scannable, read func(*source) error) error {
	return file.Scan(ctx, func(scanner *checked.Scanner) error {
		from, err := newSource(scanner)
		if err != nil {
			return err
		}
		return read(from)
	})
}

// newSource fails unless the file is ours, and of a version that we know.
func newSource(scanner *checked.Scanner) (from *source, err error) {
	from = &source{Scanner: scanner, version: scanner.Version()}
	switch {
	case from.version > fileVersion:
		err = fmt.Errorf("it has format version %d, and this release reads up to version %d: run a newer simon", from.version, fileVersion)
	case from.version == fileVersion:
		from.head, err = decodeHead(scanner.Head())
	case from.version == 1 && len(scanner.Plain("secret")) == secretSize:
		from.head.Secret = scanner.Plain("secret")
	case scanner.CutShort():
		err = errCutShort
	default:
		err = checked.Damage("it holds another program's data")
	}
	return from, err
}

var errCutShort = checked.Damage("it is truncated")

// salvage visits a bucket's whole items in order, as the current version has them, and returns the gaps between them.
func (s *source) salvage(b checked.Bucket, visit func(key, data []byte)) checked.Gaps {
	if s.version == fileVersion {
		return s.Salvage(b, visit)
	}
	if version1KeySizes[b] == 0 {
		return nil
	}
	return s.SalvagePlain(b, func(key, value []byte) bool {
		data, whole := fromVersion1(b, key, value)
		if whole {
			visit(key, data)
		}
		return whole
	})
}
