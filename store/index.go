package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"go.etcd.io/bbolt"

	"simon/engine"
)

// everyone stands for a server in the rankings that hold all players.
const everyone ID = 0

// Contest is what a leaderboard ranks: a mode's records, or one day's daily.
type Contest uint32

// ModeContest ranks the records of a mode.
func ModeContest(mode engine.Mode) Contest { return Contest(mode) }

// DailyContest ranks the results of a day.
func DailyContest(day engine.Day) Contest { return Contest(day) + 256 }

// row is a player's place in one ranking, and its key in the ranks bucket.
// Keys sort by server, contest, falling score, then who got there first.
type row [rowSize]byte

const (
	rankingSize = 8 + 4           // server and contest
	scoreSize   = rankingSize + 2 // and score: a key of the counts bucket
	rowSize     = scoreSize + 8   // and order
)

func newRow(server ID, contest Contest, record Record) (r row) {
	binary.BigEndian.PutUint64(r[:], uint64(server))
	binary.BigEndian.PutUint32(r[8:], uint32(contest))
	binary.BigEndian.PutUint16(r[rankingSize:], ^uint16(record.Score))
	binary.BigEndian.PutUint64(r[scoreSize:], record.Order)
	return r
}

func scoreIn(key []byte) int { return int(^binary.BigEndian.Uint16(key[rankingSize:])) }

// rows derives all of a player's places from their record alone.
func (p Player) rows() []row {
	var rows []row
	enter := func(contest Contest, record Record, worldwide bool) {
		if worldwide {
			rows = append(rows, newRow(everyone, contest, record))
		}
		for _, m := range p.Servers {
			if record.Score > 0 {
				rows = append(rows, newRow(m.Server, contest, record))
			}
		}
	}
	for mode := range engine.Mode(engine.Modes) {
		enter(ModeContest(mode), p.Best[mode], mode == engine.Classic && p.Games > 0)
	}
	enter(DailyContest(p.DailyDay), p.Daily, p.DailyDay != 0)
	return rows
}

// findRows searches the whole index, for a player whose record can't say where they are.
func findRows(tx *bbolt.Tx, id ID) (rows []row) {
	player := id.key()
	c := tx.Bucket(ranksBucket).Cursor()
	for key, value := c.First(); key != nil; key, value = c.Next() {
		if bytes.Equal(value, player) {
			rows = append(rows, row(key))
		}
	}
	return rows
}

func reindex(tx *bbolt.Tx, id ID, before, after []row) (err error) {
	ranks, counts := tx.Bucket(ranksBucket), tx.Bucket(countsBucket)
	for _, r := range before {
		if !slices.Contains(after, r) {
			err = errors.Join(err, count(counts, r, -1), ranks.Delete(r[:]))
		}
	}
	for _, r := range after {
		if slices.Contains(before, r) {
			continue
		}
		err = errors.Join(err, count(counts, r, +1))
		// Nobody lists the whole world, so counts are all that it needs.
		if ID(binary.BigEndian.Uint64(r[:])) != everyone {
			err = errors.Join(err, ranks.Put(r[:], id.key()))
		}
	}
	return err
}

func count(counts *bbolt.Bucket, r row, change int64) error {
	key := r[:scoreSize]
	n, _ := binary.Varint(counts.Get(key))
	if n += change; n <= 0 {
		return counts.Delete(key)
	}
	return counts.Put(key, binary.AppendVarint(nil, n))
}
