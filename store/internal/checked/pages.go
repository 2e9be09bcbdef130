package checked

import (
	"context"
	"io"
)

// pages reads a bbolt file without trusting it. bbolt's own cursor stops at a
// damaged page, and follows a pointer that leads in a circle until memory runs out.
type pages struct {
	ctx  context.Context // no page is read once it ends
	file io.ReaderAt
	commit
	read, claimed []bool // for each page that the file has
	faults        int
}

func newPages(ctx context.Context, file io.ReaderAt, size int64, c commit) *pages {
	count := uint64(size) / c.pageSize
	return &pages{ctx: ctx, file: file, commit: c, read: make([]bool, count), claimed: make([]bool, count)}
}

// check counts a fault unless ok.
func (f *pages) check(ok bool) bool {
	if !ok {
		f.faults++
	}
	return ok
}

func (f *pages) exists(id uint64) bool { return id >= 2 && id < uint64(len(f.read)) }

// claim notes that a page has a use, of which it can have only one.
func (f *pages) claim(id uint64) {
	if f.check(f.exists(id) && id < f.pages && !f.claimed[id]) {
		f.claimed[id] = true
	}
}

func (f *pages) load(id, count uint64) page {
	p := make(page, count*f.pageSize)
	_, err := f.file.ReadAt(p, int64(id*f.pageSize))
	f.check(err == nil)
	return p
}

// page returns a page with those that follow on from it, once only, or else nil.
func (f *pages) page(id uint64) page {
	f.claim(id)
	if !f.exists(id) || f.read[id] || f.ctx.Err() != nil {
		return nil
	}
	f.read[id] = true
	p := f.load(id, 1)
	if !f.check(p.number() == id && f.exists(id+p.following())) || p.following() == 0 {
		return p
	}
	for i := range p.following() {
		f.claim(id + 1 + i)
	}
	return f.load(id, 1+p.following())
}

// walk visits the keys and values under a page, in order. With no visit, it reads only one leaf of each branch.
func (f *pages) walk(p page, visit func(key, value []byte)) {
	if !f.check(len(p) >= pageHeaderSize) {
		return
	}
	f.check(p.kind() == branchPage || p.kind() == leafPage) // any other is tried as a leaf, whose items may be whole
	count := min(p.count(), uint64(len(p)-pageHeaderSize)/elementSize)
	f.check(count == p.count())
	aboveLeaves := false
	for i := range count {
		switch {
		case p.kind() != branchPage:
			key, value, end := p.bounds(i)
			if f.check(end <= uint64(len(p))) && visit != nil {
				visit(p[key:value], p[value:end])
			}
		case aboveLeaves && visit == nil:
			f.claim(p.child(i))
		default:
			child := f.page(p.child(i))
			aboveLeaves = child != nil && child.kind() == leafPage
			f.walk(child, visit)
		}
	}
}

// buckets returns the top page of each bucket, by name.
func (f *pages) buckets() map[string]page {
	tops := map[string]page{}
	f.walk(f.page(f.root), func(name, value []byte) {
		if !f.check(len(value) >= bucketHeaderSize) {
			return
		}
		if root := native.Uint64(value); root != 0 {
			tops[string(name)] = f.page(root)
		} else {
			tops[string(name)] = value[bucketHeaderSize:]
		}
	})
	return tops
}

// claimFree claims the pages that a freelist names.
func (f *pages) claimFree(list page) {
	if !f.check(list != nil && list.kind() == freelistPage) {
		return
	}
	count, ids := list.count(), list[pageHeaderSize:]
	if count == 0xffff {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if f.check(count <= uint64(len(ids)/8)) {
		for i := range count {
			f.claim(native.Uint64(ids[8*i:]))
		}
	}
}
