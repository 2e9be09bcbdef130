package checked

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// Bucket is a set of items, ordered by key. Its number is part of their checksums.
type Bucket struct {
	Number uint8 // below maxBuckets
	Name   string
}

const maxBuckets = 8

// Meta holds the file's version, in plain digits, and its head: one item that is linked to no other.
var Meta = Bucket{0, "meta"}

const (
	versionKey = "format"
	headKey    = "head"
)

// endKey sorts after every real key. Its empty item closes each bucket but Meta.
var endKey = bytes.Repeat([]byte{0xff}, 32)

// item is a key and its data. It names the key before its own, so an item that
// vanishes leaves a gap that the next one reveals.
type item struct{ key, previous, data []byte }

// A stored value is a checksum, the length of the previous key, that key, and the data.
const (
	checksumSize = 4
	// SealSize is how much Seal adds.
	SealSize = checksumSize + 1
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (b Bucket) checksum(key, rest []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(b.Number), castagnoli, key), castagnoli, rest)
}

func (b Bucket) seal(i item) []byte {
	value := make([]byte, SealSize, SealSize+len(i.previous)+len(i.data))
	value[checksumSize] = byte(len(i.previous))
	value = append(append(value, i.previous...), i.data...)
	binary.BigEndian.PutUint32(value, b.checksum(i.key, value[checksumSize:]))
	return value
}

func (b Bucket) unseal(key, value []byte) (i item, whole bool) {
	if len(value) < SealSize || checksumIn(value) != b.checksum(key, value[checksumSize:]) {
		return item{}, false
	}
	dataStart := SealSize + int(value[checksumSize])
	if dataStart > len(value) {
		return item{}, false
	}
	return item{key, value[SealSize:dataStart], value[dataStart:]}, true
}

// checksumIn returns a value's checksum, or 0 for no value.
func checksumIn(value []byte) uint32 {
	if len(value) < checksumSize {
		return 0
	}
	return binary.BigEndian.Uint32(value)
}

// Seal gives a checksum to data that is kept outside any bucket.
func Seal(data []byte) []byte { return Meta.seal(item{data: data}) }

// Unseal is the reverse of Seal.
func Unseal(value []byte) (data []byte, whole bool) {
	i, whole := Meta.unseal(nil, value)
	return i.data, whole
}
