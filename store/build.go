package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"simon/store/internal/checked"
)

// buildChunk is how many writes share a transaction of a new file, which bounds its memory.
const buildChunk = 20_000

// builder fills a new file.
type builder struct {
	ctx     context.Context
	file    *checked.File
	pending []func(*transaction)
	last    map[uint8][]byte // the key appended last, by bucket
	err     error
}

// build writes a new file from the whole items of old. It fills the gaps between
// them with what it finds elsewhere, and derives the indexes afresh.
func (s *Store) build(ctx context.Context, path string, old scannable) (found findings, err error) {
	file, err := checked.Open(path)
	if err != nil {
		return found, err
	}
	file.SkipSyncs()
	b := &builder{ctx: ctx, file: file, last: map[uint8][]byte{}}
	err = old.Scan(ctx, func(scanner *checked.Scanner) (err error) {
		found, err = s.salvageInto(b, scanner)
		return err
	})
	if err == nil {
		b.index()
	}
	return found, errors.Join(cmp.Or(err, b.err), file.Sync(), file.Close())
}

func (b *builder) write(change func(*transaction)) {
	b.pending = append(b.pending, change)
	if len(b.pending) == buildChunk {
		b.flush()
	}
}

func (b *builder) flush() {
	b.err = cmp.Or(b.err, b.ctx.Err())
	if b.err == nil {
		b.err = inWriting(b.file, func(tx *transaction) {
			for _, change := range b.pending {
				change(tx)
			}
		})
	}
	b.pending = b.pending[:0]
}

// append adds to a bucket that is filled in order. end completes it.
func (b *builder) append(bucket checked.Bucket, key, data []byte) {
	previous := b.last[bucket.Number]
	b.last[bucket.Number] = key
	b.write(func(tx *transaction) { tx.Append(bucket, previous, key, data) })
}

func (b *builder) end(bucket checked.Bucket) {
	b.write(func(tx *transaction) { tx.EndAppending(bucket, b.last[bucket.Number]) })
}

// index derives the ranks and counts from the players, and gives each of their servers a record.
func (b *builder) index() {
	type rank struct {
		row    row
		player ID
	}
	var ranks []rank
	servers := map[ID]bool{}
	b.flush()
	if b.err != nil {
		return
	}
	b.err = inReading(b.file, func(tx *transaction) {
		for key, data := range tx.From(playersBucket, nil) {
			p := tx.decodePlayer(data)
			for r := range p.listing().rows() {
				ranks = append(ranks, rank{r, idIn(key)})
			}
			for _, m := range p.Servers {
				servers[m.Server] = true
			}
		}
	})
	for _, id := range slices.Sorted(maps.Keys(servers)) {
		b.write(func(tx *transaction) { tx.ensureServer(id) })
	}
	slices.SortFunc(ranks, func(x, y rank) int { return bytes.Compare(x.row[:], y.row[:]) })
	count, order := 0, uint64(0)
	for i := range ranks {
		r := &ranks[i]
		if !r.row.worldwide() {
			b.append(ranksBucket, r.row[:], r.player.key())
		}
		order = max(order, r.row.order())
		count++
		if i+1 == len(ranks) || countKey(ranks[i+1].row[:]) != countKey(r.row[:]) {
			b.append(countsBucket, r.row[:scoreSize], countData(count))
			count = 0
		}
	}
	b.end(ranksBucket)
	b.end(countsBucket)
	b.write(func(tx *transaction) { tx.head.Order = max(tx.head.Order, order) })
	b.flush()
}
