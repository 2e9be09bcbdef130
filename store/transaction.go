package store

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/segmentio/encoding/json"
	"go.etcd.io/bbolt"
)

// transaction reads and writes records, and checks each one that it meets. After
// its first error it reads nothing, and what it wrote is rolled back.
type transaction struct {
	bolt *bbolt.Tx
	head head // loaded only for writing
	err  error

	cursors   [tables]*bbolt.Cursor // for single look-ups
	uncounted map[countKey]int      // changes to the counts, many of which cancel out before the commit
}

// head is the one record that every commit writes.
type head struct {
	Secret   secret `json:"secret"`
	Sum      uint32 `json:"sum"`      // of all other records' checksums; reveals a page that is whole but outdated
	Order    uint64 `json:"order"`    // the newest Record.Order
	Forgets  uint64 `json:"forgets"`  // the number of the newest deletion of a player
	Scrubbed uint64 `json:"scrubbed"` // Forgets, when the free pages were last wiped
}

var headKey = []byte("head")

// inReading runs read on a snapshot of db.
func inReading(db *bbolt.DB, read func(*transaction)) error {
	return guard(func() error {
		return db.View(func(bolt *bbolt.Tx) error {
			tx := &transaction{bolt: bolt}
			read(tx)
			return tx.err
		})
	})
}

// inWriting commits what change does to db, unless it fails.
func inWriting(db *bbolt.DB, change func(*transaction)) error {
	return guard(func() error {
		return db.Update(func(bolt *bbolt.Tx) error {
			db.AllocSize = int(bolt.Size() / 8) // the file grows in proportion, not 16 MB at a time
			tx := &transaction{bolt: bolt}
			tx.head = tx.readHead()
			change(tx)
			tx.writeCounts()
			tx.writeHead()
			return tx.err
		})
	})
}

func (tx *transaction) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *transaction) Damaged(t table) {
	tx.Fail(fmt.Errorf("%w (a record in %q is wrong or missing)", ErrDamaged, t))
}

// bucket returns nil once the transaction has failed.
func (tx *transaction) bucket(t table) *bbolt.Bucket {
	if tx.err != nil {
		return nil
	}
	if tx.cursors[t] == nil {
		bucket := tx.bolt.Bucket(tableNames[t])
		if bucket == nil {
			tx.Damaged(t)
			return nil
		}
		tx.cursors[t] = bucket.Cursor()
	}
	return tx.cursors[t].Bucket()
}

func (tx *transaction) readHead() (h head) {
	if meta := tx.bucket(metaBucket); meta != nil {
		r, whole := metaBucket.unseal(headKey, meta.Get(headKey))
		if !whole || json.Unmarshal(r.data, &h) != nil || len(h.Secret) != secretSize {
			tx.Damaged(metaBucket)
		}
	}
	return h
}

func (tx *transaction) writeHead() {
	data := tx.encode(tx.head)
	if meta := tx.bucket(metaBucket); meta != nil {
		tx.Fail(meta.Put(headKey, metaBucket.seal(record{key: headKey, data: data})))
	}
}

func (tx *transaction) encode(value any) []byte {
	data, err := json.Marshal(value)
	tx.Fail(err)
	return data
}

// place is a cursor, and the record that it stands on.
type place struct {
	record
	checksum uint32
	cursor   *bbolt.Cursor
}

// DataOf returns nil unless the record has this key.
func (p place) DataOf(key []byte) []byte {
	if !bytes.Equal(p.key, key) {
		return nil
	}
	return p.data
}

// Find returns the first record at or after key. Its link proves that none has vanished in between.
func (tx *transaction) Find(t table, key []byte) (p place) {
	if tx.bucket(t) == nil {
		return p
	}
	p.cursor = tx.cursors[t]
	found, value := p.cursor.Seek(key)
	r, whole := t.unseal(found, value)
	if !whole || bytes.Compare(found, key) < 0 || len(r.previous) > 0 && bytes.Compare(r.previous, key) >= 0 {
		tx.Damaged(t)
		return p
	}
	p.record, p.checksum = r, checksumIn(value)
	return p
}

// next returns the record after p, which must name p as the one before it.
func (tx *transaction) next(t table, p place) place {
	key, value := p.cursor.Next()
	r, whole := t.unseal(key, value)
	if !whole || !bytes.Equal(r.previous, p.key) {
		tx.Damaged(t)
	}
	return place{r, checksumIn(value), p.cursor}
}

// Get returns a record's data, which is valid until the transaction ends, or nil if there is no record.
func (tx *transaction) Get(t table, key []byte) []byte { return tx.Find(t, key).DataOf(key) }

func (tx *transaction) Has(t table, key []byte) bool { return tx.Get(t, key) != nil }

// From yields keys and data in order, starting at key. The table must not change meanwhile.
func (tx *transaction) From(t table, key []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, data []byte) bool) {
		p := tx.Find(t, key)
		tx.cursors[t] = nil // look-ups meanwhile get a cursor of their own
		for tx.err == nil && !bytes.Equal(p.key, endKey) && yield(p.key, p.data) {
			p = tx.next(t, p)
		}
	}
}

func (tx *transaction) WithPrefix(t table, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, data []byte) bool) {
		for key, data := range tx.From(t, prefix) {
			if !bytes.HasPrefix(key, prefix) || !yield(key, data) {
				return
			}
		}
	}
}

// Put writes a record, unless it is there already.
func (tx *transaction) Put(t table, key, data []byte) { tx.PutAt(t, tx.Find(t, key), key, data) }

// PutAt is put for a key that was sought since the table last changed.
func (tx *transaction) PutAt(t table, p place, key, data []byte) {
	switch {
	case !bytes.Equal(p.key, key):
		tx.write(t, record{key, p.previous, data}, 0)
		tx.write(t, record{p.key, key, p.data}, p.checksum)
	case !bytes.Equal(p.data, data):
		tx.write(t, record{key, p.previous, data}, p.checksum)
	}
}

func (tx *transaction) Delete(t table, key []byte) {
	p := tx.Find(t, key)
	if !bytes.Equal(p.key, key) {
		return
	}
	next := tx.next(t, p)
	tx.write(t, record{next.key, p.previous, next.data}, next.checksum)
	if bucket := tx.bucket(t); bucket != nil {
		tx.head.Sum -= p.checksum
		tx.Fail(bucket.Delete(key))
	}
}

// write stores r over the record that had the checksum replaced, or 0 for none.
func (tx *transaction) write(t table, r record, replaced uint32) {
	if bucket := tx.bucket(t); bucket != nil {
		value := t.seal(r)
		tx.head.Sum += checksumIn(value) - replaced
		tx.Fail(bucket.Put(r.key, value))
	}
}
