package store

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"

	"go.etcd.io/bbolt"
)

// buildChunk is how many writes share a transaction of a new file, which bounds its memory.
const buildChunk = 20_000

// salvaged says what was found for the gaps in a damaged file.
type salvaged struct{ restored, lost int }

// builder fills a new file.
type builder struct {
	db      *bbolt.DB
	pending []func(*transaction)
	last    [tables][]byte // the key appended last
	err     error
	salvaged
}

// build writes a new file from the whole records of old. It fills the gaps
// between them from the backups, and derives the indexes afresh.
func build(path string, old *bbolt.DB, backups []Backup, l *ledger) (salvaged, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true})
	if err != nil {
		return salvaged{}, err
	}
	b := &builder{db: db}
	err = inSource(old, func(from *source) {
		b.err = initialise(db, from.head)
		for _, t := range []table{playersBucket, gamesBucket, serversBucket, hiddenBucket, attemptsBucket} {
			if !from.has(t) {
				continue
			}
			gaps := from.salvage(context.Background(), t, func(key, data []byte) { b.append(t, key, data) })
			b.end(t)
			if t == gamesBucket { // a backup's games have been played on since
				b.lost += len(gaps)
			} else {
				b.fill(t, gaps, from.head, backups, l)
			}
		}
	})
	b.index()
	return b.salvaged, errors.Join(err, b.err, db.Sync(), db.Close())
}

func (b *builder) write(change func(*transaction)) {
	b.pending = append(b.pending, change)
	if len(b.pending) == buildChunk {
		b.flush()
	}
}

func (b *builder) flush() {
	if b.err == nil {
		b.err = inWriting(b.db, func(tx *transaction) {
			for t := range tables {
				tx.bucket(t).FillPercent = 0.9 // the keys come in order
			}
			for _, change := range b.pending {
				change(tx)
			}
		})
	}
	b.pending = b.pending[:0]
}

// append adds to a table that is filled in order, which takes a third of the work of put. end completes it.
func (b *builder) append(t table, key, data []byte) {
	r := record{key, b.last[t], data}
	b.last[t] = key
	b.write(func(tx *transaction) { tx.write(t, r, 0) })
}

func (b *builder) end(t table) {
	blank := checksumIn(t.seal(record{key: endKey}))
	b.write(func(tx *transaction) { tx.write(t, record{key: endKey, previous: b.last[t]}, blank) })
}

// fill takes each record that belongs in a gap from the newest backup that has it whole.
func (b *builder) fill(t table, gaps []gap, own head, backups []Backup, l *ledger) {
	taken, filled := map[string]bool{}, map[int]bool{}
	for _, backup := range backups {
		if len(gaps) == 0 {
			return
		}
		complete := false
		_ = withFile(backup.Path, func(db *bbolt.DB) error { // one that is unreadable has nothing to give
			return inSource(db, func(from *source) {
				if !from.has(t) || !bytes.Equal(from.head.Secret, own.Secret) {
					return
				}
				forgotten := l.since(from.head)
				theirGaps := from.salvage(context.Background(), t, func(key, data []byte) {
					i := slices.IndexFunc(gaps, func(g gap) bool { return g.holds(key) })
					if i >= 0 && !taken[string(key)] && (t != playersBucket || !forgotten(idIn(key))) {
						taken[string(key)], filled[i] = true, true
						b.write(func(tx *transaction) { tx.Put(t, key, data) })
					}
				})
				complete = len(theirGaps) == 0
			})
		})
		if complete {
			break
		}
	}
	b.restored += len(taken)
	b.lost += len(gaps) - len(filled)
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
	b.err = inReading(b.db, func(tx *transaction) {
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
