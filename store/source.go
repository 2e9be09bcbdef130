package store

import (
	"bytes"
	"context"

	"go.etcd.io/bbolt"
)

// source reads whole tables from a file of any format, and goes on past damage.
type source struct {
	bolt    *bbolt.Tx
	version int
	head    head
	sum     uint32 // of the checksums of the records read so far
}

// gap is a range of keys where records are damaged or have vanished. It excludes both ends.
type gap struct{ after, before []byte }

func (g gap) holds(key []byte) bool {
	return bytes.Compare(g.after, key) < 0 && bytes.Compare(key, g.before) < 0
}

func inSource(db *bbolt.DB, read func(*source)) error {
	return inReading(db, func(tx *transaction) {
		from := &source{bolt: tx.bolt, version: versionOf(tx.bolt)}
		if from.version == 1 {
			from.head = tx.readFormat1Head()
		} else {
			from.head = tx.readHead()
		}
		if tx.err == nil {
			read(from)
		}
	})
}

// salvage visits a table's whole records in order, as the current format has
// them, and returns the gaps between them. It stops early if ctx ends.
func (s *source) salvage(ctx context.Context, t table, visit func(key, data []byte)) (gaps []gap) {
	var cursor *bbolt.Cursor
	var last []byte
	skipped := false
	for ctx.Err() == nil {
		var r record
		var whole, ended bool
		// A cursor that panics on a page has already stepped to it, so its next step is past it.
		err := guard(func() error {
			var key, value []byte
			if cursor != nil {
				key, value = cursor.Next()
			} else if bucket := s.bolt.Bucket(tableNames[t]); bucket != nil {
				cursor = bucket.Cursor()
				key, value = cursor.First()
			}
			ended = key == nil
			if !ended {
				r, whole = s.unseal(t, key, value, last)
			}
			return nil
		})
		if ended || cursor == nil {
			if s.version > 1 || skipped || err != nil || cursor == nil {
				gaps = append(gaps, gap{last, endKey})
			}
			break
		}
		if !whole || bytes.Compare(r.key, last) <= 0 {
			skipped = true
			continue
		}
		if !bytes.Equal(r.previous, last) || skipped && s.version == 1 {
			gaps = append(gaps, gap{last, r.key})
		}
		if bytes.Equal(r.key, endKey) {
			break
		}
		visit(r.key, r.data)
		last, skipped = r.key, false
	}
	return gaps
}

func (s *source) unseal(t table, key, value, last []byte) (r record, whole bool) {
	if s.version == 1 {
		data, whole := fromFormat1(t, key, value)
		return record{key, last, data}, whole
	}
	r, whole = t.unseal(key, value)
	if whole {
		s.sum += checksumIn(value)
	}
	return r, whole
}

// has reports whether the file's format has a table.
func (s *source) has(t table) bool { return s.version > 1 || inFormat1(t) }
