package checked

import (
	"encoding/binary"
	"hash/fnv"
	"io"
	"os"
)

// bbolt's layout. Its numbers are in the machine's byte order.
const (
	pageHeaderSize   = 16 // number (8), kind (2), count of elements (2), pages that follow on (4)
	elementSize      = 16 // in a branch: key's offset, key's size, child (8); in a leaf: flags, key's offset, key's size, value's size
	bucketHeaderSize = 16 // root page (8), which is 0 if the page comes straight after the header
	metaSize         = 56 // then an FNV-1a hash of it

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	bucketFlag = 0x01 // of a leaf's element
)

var native = binary.NativeEndian

type page []byte

func (p page) number() uint64 { return native.Uint64(p) }

func (p page) kind() uint16 { return native.Uint16(p[8:]) }

func (p page) count() uint64 { return uint64(native.Uint16(p[10:])) }

func (p page) following() uint64 { return uint64(native.Uint32(p[12:])) }

func (p page) element(i uint64) []byte { return p[pageHeaderSize+i*elementSize:] }

func (p page) child(i uint64) uint64 { return native.Uint64(p.element(i)[8:]) }

func (p page) holdsBucket(i uint64) bool { return native.Uint32(p.element(i))&bucketFlag != 0 }

// bounds returns where in the page an element's key and value start, and where they end. A branch has no values.
func (p page) bounds(i uint64) (key, value, end uint64) {
	e, start := p.element(i), pageHeaderSize+i*elementSize
	if p.kind() == branchPage {
		key = start + uint64(native.Uint32(e))
		end = key + uint64(native.Uint32(e[4:]))
		return key, end, end
	}
	key = start + uint64(native.Uint32(e[4:]))
	value = key + uint64(native.Uint32(e[8:]))
	return key, value, value + uint64(native.Uint32(e[12:]))
}

// commit is what one of the file's first two pages says. bbolt writes them in turn.
type commit struct {
	number, pageSize, pages uint64
	root, freelist          uint64
}

func (c commit) size() int64 { return int64(c.pages * c.pageSize) }

// readCommits returns those of the last two commits whose pages are whole, newest first.
func readCommits(file io.ReaderAt) (commits []commit, err error) {
	offset, content := int64(0), make([]byte, pageHeaderSize+metaSize+8)
	for range 2 {
		if _, err := file.ReadAt(content, offset); err != nil {
			return nil, Damage("its first pages can't be read: %v", err)
		}
		offset = int64(os.Getpagesize())
		if c, whole := parseCommit(content[pageHeaderSize:]); whole {
			commits, offset = append(commits, c), int64(c.pageSize)
		}
	}
	switch {
	case len(commits) == 0:
		return nil, Damage("both of its meta pages are wrong")
	case len(commits) == 2 && commits[0].number < commits[1].number:
		commits[0], commits[1] = commits[1], commits[0]
	}
	return commits, nil
}

func parseCommit(meta []byte) (c commit, whole bool) {
	hash := fnv.New64a()
	hash.Write(meta[:metaSize])
	c = commit{
		pageSize: uint64(native.Uint32(meta[8:])),
		root:     native.Uint64(meta[16:]),
		freelist: native.Uint64(meta[32:]),
		pages:    native.Uint64(meta[40:]),
		number:   native.Uint64(meta[48:]),
	}
	return c, hash.Sum64() == native.Uint64(meta[metaSize:]) && c.pageSize > metaSize
}
