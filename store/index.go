package store

import (
	"encoding/binary"
	"iter"
	"slices"

	"simon/engine"
)

// everyone stands for a server in the rankings that hold all players.
const everyone ID = 0

// Contest is what a leaderboard ranks: a mode's records, one day's daily, or one week's.
type Contest uint32

const (
	firstDaily Contest = 256
	firstWeek  Contest = 1 << 31
)

// ModeContest ranks the records of a mode.
func ModeContest(mode engine.Mode) Contest { return Contest(mode) }

// DailyContest ranks the results of a day.
func DailyContest(day engine.Day) Contest { return firstDaily + Contest(day) }

// WeekContest ranks the sums of each player's best five dailies in day's week, which starts on Monday.
func WeekContest(day engine.Day) Contest { return firstWeek + Contest(day.Monday()) }

// result is a player's score in one contest.
type result struct {
	contest Contest
	Record
}

// listing is where a player is ranked: each of the results in each of the servers.
// It follows from their record alone, so the indexes can always be rebuilt.
type listing struct {
	results []result
	servers []ID
}

func (p Player) listing() listing {
	l := listing{make([]result, 0, engine.Modes), append(make([]ID, 0, 1+len(p.Servers)), everyone)}
	for _, m := range p.Servers {
		if !m.Hidden {
			l.servers = append(l.servers, m.Server)
		}
	}
	for mode := range engine.Mode(engine.Modes) {
		if p.Best[mode].Score > 0 || mode == engine.Classic && p.Games > 0 {
			l.results = append(l.results, result{ModeContest(mode), p.Best[mode]})
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(p.Dailies), func(d DailyResult) bool { return d.Unranked })
	for _, d := range ranked {
		l.results = append(l.results, result{DailyContest(d.Day), Record{d.Score, d.Order}})
	}
	for len(ranked) > 0 {
		week, days := WeekContest(ranked[0].Day), 1
		for days < len(ranked) && WeekContest(ranked[days].Day) == week {
			days++
		}
		l.results = append(l.results, result{week, weekTotal(ranked[:days])})
		ranked = ranked[days:]
	}
	return l
}

// rowsNotIn yields the rows that l has and other lacks.
func (l listing) rowsNotIn(other listing) iter.Seq[row] {
	return func(yield func(row) bool) {
		for _, server := range l.servers {
			shared := slices.Contains(other.servers, server)
			for _, r := range l.results {
				if r.listedIn(server) && (!shared || !slices.Contains(other.results, r)) && !yield(newRow(server, r)) {
					return
				}
			}
		}
	}
}

func (l listing) rows() iter.Seq[row] { return l.rowsNotIn(listing{}) }

// listedIn keeps a record of 0 off a server's leaderboards. It still counts among the world's.
func (r result) listedIn(server ID) bool {
	return server == everyone || r.Score > 0 || r.contest >= firstDaily
}

// row is a player's place in one ranking, and its key in the ranks table.
// Keys sort by server, contest, falling score, then who got there first.
type row [rowSize]byte

const (
	rankingSize = 8 + 4           // server and contest
	scoreSize   = rankingSize + 2 // and score: a key of the counts table
	rowSize     = scoreSize + 8   // and order
)

func newRow(server ID, r result) (key row) {
	binary.BigEndian.PutUint64(key[:], uint64(server))
	binary.BigEndian.PutUint32(key[8:], uint32(r.contest))
	binary.BigEndian.PutUint16(key[rankingSize:], ^uint16(r.Score))
	binary.BigEndian.PutUint64(key[scoreSize:], r.Order)
	return key
}

// ranking is the prefix of all keys of one ranking.
func ranking(server ID, contest Contest) []byte {
	r := newRow(server, result{contest: contest})
	return r[:rankingSize]
}

func contestIn(key []byte) Contest { return Contest(binary.BigEndian.Uint32(key[8:])) }

func scoreIn(key []byte) int { return int(^binary.BigEndian.Uint16(key[rankingSize:])) }

// worldwide rows are only counted, since nobody lists the whole world.
func (r row) worldwide() bool { return idIn(r[:]) == everyone }

func (r row) order() uint64 { return binary.BigEndian.Uint64(r[scoreSize:]) }

func (tx *transaction) reindex(id ID, before, after listing) {
	for r := range before.rowsNotIn(after) {
		tx.count(r, -1)
		if !r.worldwide() {
			tx.Delete(ranksBucket, r[:])
		}
	}
	for r := range after.rowsNotIn(before) {
		tx.count(r, +1)
		if !r.worldwide() {
			tx.Put(ranksBucket, r[:], id.key())
		}
	}
}

// countKey is the start of the rows that have one score in one ranking.
type countKey [scoreSize]byte

func (tx *transaction) count(r row, change int) {
	if tx.uncounted == nil {
		tx.uncounted = map[countKey]int{}
	}
	tx.uncounted[countKey(r[:])] += change
}

func (tx *transaction) writeCounts() {
	for key, change := range tx.uncounted {
		p := tx.Find(countsBucket, key[:])
		if n := countIn(p.DataOf(key[:])) + change; n > 0 {
			tx.PutAt(countsBucket, p, key[:], countData(n))
		} else {
			tx.Delete(countsBucket, key[:])
		}
	}
	tx.uncounted = nil
}

func countData(n int) []byte { return binary.AppendVarint(nil, int64(n)) }

func countIn(data []byte) int {
	n, _ := binary.Varint(data)
	return int(n)
}
