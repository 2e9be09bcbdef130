package store

import (
	"bytes"
	"context"

	"go.etcd.io/bbolt"
)

// source reads whole tables from a file of any format, and goes on past damage.
type source struct {
	pages   *pages
	tops    map[string]page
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
		from := &source{version: versionOf(tx.bolt)}
		if from.version == 1 {
			from.head = tx.readFormat1Head()
		} else {
			from.head = tx.readHead()
		}
		if tx.err != nil {
			return
		}
		tx.Fail(withPages(tx.bolt, func(f *pages) {
			from.pages, from.tops = f, f.buckets()
			read(from)
		}))
	})
}

// salvage visits a table's whole records in order, as the current format has
// them, and returns the gaps between them. It reads no more of them once ctx ends.
func (s *source) salvage(ctx context.Context, t table, visit func(key, data []byte)) (gaps []gap) {
	var last []byte
	faults := s.pages.faults
	// Format 1 has no links, so only a fault shows that something is missing.
	faultSinceLast := func() bool { return s.version == 1 && s.pages.faults > faults }
	s.pages.walk(s.tops[t.String()], func(key, value []byte) {
		if ctx.Err() != nil {
			return
		}
		r, whole := s.unseal(t, key, value, last)
		if !s.pages.check(whole && bytes.Compare(key, last) > 0) {
			return
		}
		if !bytes.Equal(r.previous, last) || faultSinceLast() {
			gaps = append(gaps, gap{last, key})
		}
		if !bytes.Equal(key, endKey) {
			visit(key, r.data)
		}
		last, faults = key, s.pages.faults
	})
	if s.version > 1 && !bytes.Equal(last, endKey) || faultSinceLast() {
		gaps = append(gaps, gap{last, endKey})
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
