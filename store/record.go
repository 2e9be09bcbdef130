package store

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// table is one of the file's buckets.
type table uint8

const (
	metaBucket table = iota
	playersBucket
	gamesBucket
	serversBucket
	hiddenBucket
	attemptsBucket
	ranksBucket
	countsBucket

	tables
)

var tableNames = [tables][]byte{
	[]byte("meta"), []byte("players"), []byte("games"), []byte("servers"),
	[]byte("hidden"), []byte("attempts"), []byte("ranks"), []byte("counts"),
}

func (t table) String() string { return string(tableNames[t]) }

// endKey sorts after every real key. Its empty record closes each table but meta.
var endKey = bytes.Repeat([]byte{0xff}, 32)

// record is one entry of a table. It names the key before its own, so a record
// that vanishes leaves a gap that the next one reveals.
type record struct{ key, previous, data []byte }

// A stored value is a checksum, the length of the previous key, that key, and the data.
const (
	checksumSize = 4
	headerSize   = checksumSize + 1
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (t table) checksum(key, rest []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(t), castagnoli, key), castagnoli, rest)
}

func (t table) seal(r record) []byte {
	value := make([]byte, headerSize, headerSize+len(r.previous)+len(r.data))
	value[checksumSize] = byte(len(r.previous))
	value = append(append(value, r.previous...), r.data...)
	binary.BigEndian.PutUint32(value, t.checksum(r.key, value[checksumSize:]))
	return value
}

func (t table) unseal(key, value []byte) (r record, whole bool) {
	if len(value) < headerSize || checksumIn(value) != t.checksum(key, value[checksumSize:]) {
		return record{}, false
	}
	dataStart := headerSize + int(value[checksumSize])
	if dataStart > len(value) {
		return record{}, false
	}
	return record{key, value[headerSize:dataStart], value[dataStart:]}, true
}

// checksumIn returns a value's checksum, or 0 for no value.
func checksumIn(value []byte) uint32 {
	if len(value) < checksumSize {
		return 0
	}
	return binary.BigEndian.Uint32(value)
}
