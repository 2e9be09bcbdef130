package checked

import (
	"bytes"
	"sort"
	"unsafe"

	"go.etcd.io/bbolt"
)

// maxDepth is far more than any tree has whose pointers don't lead in a circle.
const maxDepth = 16

// routes checks the pages on the way to a key, before bbolt takes it. bbolt believes every
// size and pointer: one flipped bit makes it write gigabytes, free a page that is in use, or never return.
type routes struct {
	mapped []byte // the file, as bbolt sees it
	commit
	sound map[uint64]bool
}

// newRoutes serves until the transaction ends or commits, since bbolt moves its mapping only in a commit.
func newRoutes(db *bbolt.DB, c commit) routes {
	mapped := unsafe.Slice((*byte)(unsafe.Add(nil, db.Info().Data)), c.size())
	return routes{mapped, c, map[uint64]bool{}}
}

// check reports whether the way from a bucket's top page to a key is sound.
func (r *routes) check(id uint64, key []byte) bool {
	for range maxDepth {
		if id >= r.pages {
			return false
		}
		p := page(r.mapped[id*r.pageSize:])
		if !r.sound[id] && (p.number() != id || !p.isSound(r.pageSize)) {
			return false
		}
		r.sound[id] = true
		if p.kind() == leafPage {
			return true
		}
		id = p.childFor(key)
	}
	return false
}

// isSound reports whether a page is as bbolt writes one.
func (p page) isSound(pageSize uint64) bool {
	size, packed := p.packedSize()
	if !packed || size > uint64(len(p)) || (size-1)/pageSize != p.following() {
		return false
	}
	for i := range p.count() {
		if p.kind() == branchPage && p.child(i) == p.number() || p.kind() == leafPage && p.holdsBucket(i) && !p.bucketIsSound(i) {
			return false
		}
	}
	return true
}

// packedSize returns how many bytes the page takes, if each element's bytes start where those before end.
func (p page) packedSize() (size uint64, packed bool) {
	size = pageHeaderSize + p.count()*elementSize
	if size > uint64(len(p)) || p.kind() != leafPage && (p.kind() != branchPage || p.count() == 0) {
		return 0, false
	}
	for i := range p.count() {
		key, _, end := p.bounds(i)
		if key != size {
			return 0, false
		}
		size = end
	}
	return size, true
}

// bucketIsSound looks at a small bucket, whose page lies inside a leaf's value.
func (p page) bucketIsSound(i uint64) bool {
	_, value, end := p.bounds(i)
	if end-value == bucketHeaderSize {
		return true
	}
	if end-value < bucketHeaderSize+pageHeaderSize {
		return false
	}
	inner := p[value+bucketHeaderSize : end]
	size, packed := inner.packedSize()
	return packed && inner.kind() == leafPage && size == uint64(len(inner))
}

// childFor returns the page under a branch where a key belongs.
func (p page) childFor(key []byte) uint64 {
	after := sort.Search(int(p.count()), func(i int) bool {
		start, end, _ := p.bounds(uint64(i))
		return bytes.Compare(p[start:end], key) > 0
	})
	return p.child(uint64(max(0, after-1)))
}
