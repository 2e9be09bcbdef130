package checked

import (
	"bytes"
	"iter"
	"strconv"

	"go.etcd.io/bbolt"
)

// Tx reads and writes items, and checks each one that it meets. After its first
// error it reads nothing, and what it wrote is rolled back.
type Tx struct {
	// SumChange is what the writes so far have added to the sum of the items' checksums.
	SumChange uint32

	bolt    *bbolt.Tx
	routes  routes
	err     error
	cursors [maxBuckets]*bbolt.Cursor // for single look-ups
}

// Fail ends the transaction's work, unless err is nil.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Damaged fails the transaction for what it found in a bucket.
func (tx *Tx) Damaged(b Bucket) { tx.Fail(Damage("an item in %q is wrong or missing", b.Name)) }

// bucket returns a bucket whose way to key is sound, or else nil, once the transaction has failed.
func (tx *Tx) bucket(b Bucket, key []byte) *bbolt.Bucket {
	if tx.err != nil {
		return nil
	}
	if tx.cursors[b.Number] == nil && tx.routes.check(tx.routes.root, []byte(b.Name)) {
		if bucket := tx.bolt.Bucket([]byte(b.Name)); bucket != nil {
			tx.cursors[b.Number] = bucket.Cursor()
		}
	}
	if cursor := tx.cursors[b.Number]; cursor != nil {
		top := uint64(cursor.Bucket().Root())
		if top == 0 || tx.routes.check(top, key) { // with no page of its own, it was checked with the root
			return cursor.Bucket()
		}
	}
	tx.Damaged(b)
	return nil
}

// Initialise gives a blank file its version and its empty buckets.
func (tx *Tx) Initialise(version int, buckets []Bucket) {
	for _, b := range buckets {
		_, err := tx.bolt.CreateBucket([]byte(b.Name))
		tx.Fail(err)
		tx.write(b, item{key: endKey}, 0)
	}
	meta, err := tx.bolt.CreateBucket([]byte(Meta.Name))
	if err == nil {
		err = meta.Put([]byte(versionKey), []byte(strconv.Itoa(version)))
	}
	tx.Fail(err)
}

// Head returns the head's data, or nil unless that is whole.
func (tx *Tx) Head() []byte {
	meta := tx.bucket(Meta, []byte(headKey))
	if meta == nil {
		return nil
	}
	head, _ := Meta.unseal([]byte(headKey), meta.Get([]byte(headKey)))
	return head.data
}

// PutHead replaces the head, whose checksum is no part of the sum.
func (tx *Tx) PutHead(data []byte) {
	if meta := tx.bucket(Meta, []byte(headKey)); meta != nil {
		tx.Fail(meta.Put([]byte(headKey), Meta.seal(item{key: []byte(headKey), data: data})))
	}
}

// Place is a cursor, and the item that it stands on.
type Place struct {
	item
	checksum uint32
	cursor   *bbolt.Cursor
}

// DataOf returns nil unless the item has this key.
func (p Place) DataOf(key []byte) []byte {
	if !bytes.Equal(p.key, key) {
		return nil
	}
	return p.data
}

// Find returns the first item at or after key. Its link proves that none has vanished in between.
func (tx *Tx) Find(b Bucket, key []byte) (p Place) {
	if tx.bucket(b, key) == nil {
		return p
	}
	p.cursor = tx.cursors[b.Number]
	found, value := p.cursor.Seek(key)
	i, whole := b.unseal(found, value)
	if !whole || bytes.Compare(found, key) < 0 || len(i.previous) > 0 && bytes.Compare(i.previous, key) >= 0 {
		tx.Damaged(b)
		return p
	}
	p.item, p.checksum = i, checksumIn(value)
	return p
}

// next returns the item after p, which must name p as the one before it.
func (tx *Tx) next(b Bucket, p Place) Place {
	key, value := p.cursor.Next()
	i, whole := b.unseal(key, value)
	if !whole || !bytes.Equal(i.previous, p.key) {
		tx.Damaged(b)
	}
	return Place{i, checksumIn(value), p.cursor}
}

// Get returns an item's data, which is valid until the transaction ends, or nil if there is no item.
func (tx *Tx) Get(b Bucket, key []byte) []byte { return tx.Find(b, key).DataOf(key) }

// Has reports whether there is an item.
func (tx *Tx) Has(b Bucket, key []byte) bool { return tx.Get(b, key) != nil }

// From yields keys and data in order, starting at key. The bucket must not change meanwhile.
func (tx *Tx) From(b Bucket, key []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, data []byte) bool) {
		p := tx.Find(b, key)
		tx.cursors[b.Number] = nil // look-ups meanwhile get a cursor of their own
		for tx.err == nil && !bytes.Equal(p.key, endKey) && yield(p.key, p.data) {
			p = tx.next(b, p)
		}
	}
}

// WithPrefix is From for the keys that start with prefix.
func (tx *Tx) WithPrefix(b Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, data []byte) bool) {
		for key, data := range tx.From(b, prefix) {
			if !bytes.HasPrefix(key, prefix) || !yield(key, data) {
				return
			}
		}
	}
}

// Put writes an item, unless it is there already.
func (tx *Tx) Put(b Bucket, key, data []byte) { tx.PutAt(b, tx.Find(b, key), key, data) }

// PutAt is Put for a key that was found since the bucket last changed.
func (tx *Tx) PutAt(b Bucket, p Place, key, data []byte) {
	switch {
	case !bytes.Equal(p.key, key):
		tx.write(b, item{key, p.previous, data}, 0)
		tx.write(b, item{p.key, key, p.data}, p.checksum)
	case !bytes.Equal(p.data, data):
		tx.write(b, item{key, p.previous, data}, p.checksum)
	}
}

// Delete removes an item, if there is one.
func (tx *Tx) Delete(b Bucket, key []byte) {
	p := tx.Find(b, key)
	if !bytes.Equal(p.key, key) {
		return
	}
	next := tx.next(b, p)
	tx.write(b, item{next.key, p.previous, next.data}, next.checksum)
	if bucket := tx.bucket(b, key); bucket != nil {
		tx.SumChange -= p.checksum
		tx.Fail(bucket.Delete(key))
	}
}

// Append fills a new bucket in order, with a third of Put's work. The bucket
// can't be read until EndAppending has been given its last key.
func (tx *Tx) Append(b Bucket, previous, key, data []byte) {
	if bucket := tx.bucket(b, key); bucket != nil {
		bucket.FillPercent = 0.9
	}
	tx.write(b, item{key, previous, data}, 0)
}

// EndAppending completes a bucket that Append has filled.
func (tx *Tx) EndAppending(b Bucket, last []byte) {
	tx.write(b, item{key: endKey, previous: last}, checksumIn(b.seal(item{key: endKey})))
}

// write stores i over the item that had the checksum replaced, or 0 for none.
func (tx *Tx) write(b Bucket, i item, replaced uint32) {
	if bucket := tx.bucket(b, i.key); bucket != nil {
		value := b.seal(i)
		tx.SumChange += checksumIn(value) - replaced
		tx.Fail(bucket.Put(i.key, value))
	}
}
