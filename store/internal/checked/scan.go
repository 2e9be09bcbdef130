package checked

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"sort"
	"strconv"
)

// Scanner reads whole buckets, each at most once, and goes on past damage.
type Scanner struct {
	// Sum adds up the checksums of the items read so far.
	Sum uint32
	// CommitLost is set if the file's last commit may be unreadable, so that the one before stands in for it.
	CommitLost bool

	pages *pages
	tops  map[string]page
	meta  map[string][]byte
}

// Peek scans a file that nothing writes to, and takes no lock.
func Peek(ctx context.Context, path string, read func(*Scanner) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return scanAtRest(ctx, file, read)
}

func scanAtRest(ctx context.Context, file *os.File, read func(*Scanner) error) error {
	commits, err := readCommits(file)
	if err != nil {
		return err
	}
	return scan(ctx, file, commits, len(commits) < 2, read)
}

// scan goes by the first of the commits whose root page can be read.
func scan(ctx context.Context, file *os.File, commits []commit, commitLost bool, read func(*Scanner) error) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s := &Scanner{meta: map[string][]byte{}}
	for i, c := range commits {
		s.pages, s.CommitLost = newPages(ctx, file, info.Size(), c), commitLost || i > 0
		s.tops = s.pages.buckets()
		if s.tops[Meta.Name] != nil || s.pages.faults == 0 {
			break
		}
	}
	if top := s.tops[Meta.Name]; top != nil {
		s.pages.walk(top, func(key, value []byte) { s.meta[string(key)] = value })
	}
	err = read(s)
	return cmp.Or(context.Cause(ctx), err) // pages that were passed over are not damage
}

// Blank reports whether nothing was ever committed to the file.
func (s *Scanner) Blank() bool { return s.pages.number <= 1 && !s.CommitLost }

// CutShort reports whether the file ends before its last page.
func (s *Scanner) CutShort() bool { return s.pages.pages > uint64(len(s.pages.read)) }

// Plain returns a value of Meta as it is stored.
func (s *Scanner) Plain(key string) []byte { return s.meta[key] }

// Version returns 0 if the file has none.
func (s *Scanner) Version() int {
	version, _ := strconv.Atoi(string(s.Plain(versionKey)))
	return version
}

// Head returns the head's data, or nil unless that is whole.
func (s *Scanner) Head() []byte {
	head, _ := Meta.unseal([]byte(headKey), s.Plain(headKey))
	return head.data
}

// gap is a range of keys where items are damaged or have vanished. It excludes both ends.
type gap struct{ after, before []byte }

// Gaps are those of one bucket, in order.
type Gaps []gap

// Find returns the index of the gap where an item with this key may have been.
func (gaps Gaps) Find(key []byte) (index int, found bool) {
	index = sort.Search(len(gaps), func(i int) bool { return bytes.Compare(key, gaps[i].before) < 0 })
	return index, index < len(gaps) && bytes.Compare(gaps[index].after, key) < 0
}

// Salvage visits a bucket's whole items in order, and returns the gaps between them.
func (s *Scanner) Salvage(b Bucket, visit func(key, data []byte)) (gaps Gaps) {
	var last []byte
	s.pages.walk(s.tops[b.Name], func(key, value []byte) {
		i, whole := b.unseal(key, value)
		if !s.pages.check(whole && bytes.Compare(key, last) > 0) {
			return
		}
		s.Sum += checksumIn(value)
		if !bytes.Equal(i.previous, last) {
			gaps = append(gaps, gap{last, key})
		}
		if !bytes.Equal(key, endKey) {
			visit(key, i.data)
		}
		last = key
	})
	if !bytes.Equal(last, endKey) {
		gaps = append(gaps, gap{last, endKey})
	}
	return gaps
}

// SalvagePlain is Salvage for a bucket with no checksums or links. take says whether a value is whole.
func (s *Scanner) SalvagePlain(b Bucket, take func(key, value []byte) (whole bool)) (gaps Gaps) {
	var last []byte
	faults := s.pages.faults
	s.pages.walk(s.tops[b.Name], func(key, value []byte) {
		if !s.pages.check(bytes.Compare(key, last) > 0 && take(key, value)) {
			return
		}
		if s.pages.faults > faults {
			gaps = append(gaps, gap{last, key})
		}
		last, faults = key, s.pages.faults
	})
	if s.pages.faults > faults {
		gaps = append(gaps, gap{last, endKey})
	}
	return gaps
}

// Strays visits a bucket's whole items in the pages that nothing has led to so far,
// in no order. They were cut off by damage, or are earlier versions in free pages.
func (s *Scanner) Strays(b Bucket, visit func(key, data []byte)) {
	take := func(key, value []byte) {
		if i, whole := b.unseal(key, value); whole && !bytes.Equal(key, endKey) {
			visit(key, i.data)
		}
	}
	for id := range uint64(len(s.pages.read)) {
		p := s.pages.page(id)
		if p == nil || p.kind() != leafPage {
			continue
		}
		s.pages.walk(p, func(key, value []byte) {
			if string(key) == b.Name && len(value) > bucketHeaderSize { // a small bucket lies inside a root page
				s.pages.walk(value[bucketHeaderSize:], take)
			} else {
				take(key, value)
			}
		})
	}
}

// Fault returns the damage to the pages that have been read so far.
func (s *Scanner) Fault() error {
	switch {
	case s.CommitLost:
		return Damage("a meta page or the root page is wrong, so the last commit may be lost")
	case s.pages.faults > 0:
		return Damage("its pages don't fit together")
	}
	return nil
}

// CheckStructure notices, in a file at rest, the damage that bbolt would make
// worse. It stands in for every Salvage, and is quick, as it passes over nearly all leaves.
func (s *Scanner) CheckStructure() error {
	s.pages.claimFree(s.pages.page(s.pages.freelist))
	for name, top := range s.tops {
		if name != Meta.Name {
			s.pages.walk(top, nil)
		}
	}
	return s.Fault()
}
