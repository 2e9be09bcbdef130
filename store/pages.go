package store

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"os"

	"go.etcd.io/bbolt"
)

// pages reads a bbolt file without trusting it. bbolt's own cursor stops at a
// damaged page, and follows a pointer that leads in a circle until memory runs out.
type pages struct {
	file          *os.File
	size          uint64
	root          uint64
	read, claimed []bool // by page number
	faults        int
}

// bbolt's layout. Its numbers are in the machine's byte order.
const (
	pageHeaderSize   = 16 // number (8), type (2), count of elements (2), pages that follow on (4)
	elementSize      = 16 // in a branch: key's offset, key's size, child (8); in a leaf: flags, key's offset, key's size, value's size
	bucketHeaderSize = 16 // root page (8), which is 0 if the page comes straight after the header
	metaSize         = 56 // then an FNV-1a hash of it
	metaFreelist     = 32
	metaCommit       = 48

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
)

var native = binary.NativeEndian

type page []byte

func (p page) kind() uint16 { return native.Uint16(p[8:]) }

func (p page) count() uint64 { return uint64(native.Uint16(p[10:])) }

func (p page) element(i uint64) []byte { return p[pageHeaderSize+i*elementSize:] }

// withPages reads the file as a transaction has it.
func withPages(tx *bbolt.Tx, use func(*pages)) error {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	size := int64(tx.DB().Info().PageSize)
	use(&pages{
		file: file, size: uint64(size), root: uint64(tx.Cursor().Bucket().Root()),
		read: make([]bool, tx.Size()/size), claimed: make([]bool, tx.Size()/size),
	})
	return nil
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
	if f.check(f.exists(id) && !f.claimed[id]) {
		f.claimed[id] = true
	}
}

func (f *pages) load(id, count uint64) page {
	p := make(page, count*f.size)
	_, err := f.file.ReadAt(p, int64(id*f.size))
	f.check(err == nil)
	return p
}

// page returns a page with those that follow on from it, once only, or else nil.
func (f *pages) page(id uint64) page {
	f.claim(id)
	if !f.exists(id) || f.read[id] {
		return nil
	}
	f.read[id] = true
	p := f.load(id, 1)
	f.check(native.Uint64(p) == id)
	following := uint64(native.Uint32(p[12:]))
	if following == 0 || !f.check(f.exists(id+following)) {
		return p
	}
	for i := range following {
		f.claim(id + 1 + i)
	}
	return f.load(id, 1+following)
}

// walk visits the keys and values under a page, in order. With no visit, it reads only one leaf of each branch.
func (f *pages) walk(p page, visit func(key, value []byte)) {
	if !f.check(len(p) >= pageHeaderSize && (p.kind() == branchPage || p.kind() == leafPage)) {
		return
	}
	count := min(p.count(), uint64(len(p)-pageHeaderSize)/elementSize)
	f.check(count == p.count())
	aboveLeaves := false
	for i := range count {
		e := p.element(i)
		switch {
		case p.kind() == leafPage:
			f.visitElement(e, visit)
		case aboveLeaves && visit == nil:
			f.claim(native.Uint64(e[8:]))
		default:
			child := f.page(native.Uint64(e[8:]))
			aboveLeaves = child != nil && child.kind() == leafPage
			f.walk(child, visit)
		}
	}
}

func (f *pages) visitElement(e []byte, visit func(key, value []byte)) {
	key := uint64(native.Uint32(e[4:]))
	value := key + uint64(native.Uint32(e[8:]))
	end := value + uint64(native.Uint32(e[12:]))
	if f.check(end <= uint64(len(e))) && visit != nil {
		visit(e[key:value], e[value:end])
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

// checkStructure notices, in a file that nothing is writing to, the damage that
// bbolt would make worse. It is quick, as it passes over nearly all leaves.
func checkStructure(db *bbolt.DB) error {
	return inReading(db, func(tx *transaction) {
		tx.Fail(withPages(tx.bolt, func(f *pages) { tx.Fail(f.checkStructure(uint64(tx.bolt.ID()))) }))
	})
}

func (f *pages) checkStructure(commit uint64) error {
	for id := range uint64(2) {
		meta, hash := f.load(id, 1)[pageHeaderSize:], fnv.New64a()
		hash.Write(meta[:metaSize])
		if hash.Sum64() != native.Uint64(meta[metaSize:]) { // bbolt goes by the other one, in silence
			return fmt.Errorf("%w (meta page %d is wrong, so the last commit may be lost)", ErrDamaged, id)
		}
		if native.Uint64(meta[metaCommit:]) == commit {
			f.claimFree(f.page(native.Uint64(meta[metaFreelist:])))
		}
	}
	for _, top := range f.buckets() {
		f.walk(top, nil)
	}
	if f.faults > 0 {
		return errBadPages
	}
	return nil
}

var errBadPages = fmt.Errorf("%w (its pages don't fit together)", ErrDamaged)
