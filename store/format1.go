package store

import (
	"bytes"

	"github.com/segmentio/encoding/json"

	"simon/engine"
)

// Format 1 had no checksums and fewer tables. Its keys and its games are those of format 2.

// format1Party is the kind of game that format 1 counted wins of.
const format1Party Kind = 2

var format1KeySizes = [tables]int{playersBucket: 8, gamesBucket: slotKeySize, ranksBucket: rowSize, countsBucket: scoreSize}

func inFormat1(t table) bool { return format1KeySizes[t] > 0 }

func (tx *transaction) readFormat1Head() (h head) {
	if meta := tx.bucket(metaBucket); meta != nil {
		h.Secret = bytes.Clone(meta.Get([]byte("secret")))
	}
	if len(h.Secret) != secretSize {
		tx.Damaged(metaBucket)
	}
	return h
}

// fromFormat1 converts a value to a record's data.
func fromFormat1(t table, key, value []byte) (data []byte, whole bool) {
	if len(key) != format1KeySizes[t] {
		return nil, false
	}
	if t != playersBucket {
		return value, true
	}
	var old struct {
		Player
		PartyWins int        `json:"party_wins"`
		DailyDay  engine.Day `json:"daily_day"`
		LastDaily Record     `json:"daily"`
	}
	if json.Unmarshal(value, &old) != nil {
		return nil, false
	}
	p := old.Player
	if old.PartyWins > 0 {
		p.Wins = map[Kind]int{format1Party: old.PartyWins}
	}
	if old.DailyDay != 0 {
		p.Dailies = []DailyResult{{Day: old.DailyDay, Score: old.LastDaily.Score, Order: old.LastDaily.Order}}
	}
	data, err := json.Marshal(&p)
	return data, err == nil && p.valid()
}

// inFormat1 reports whether format 1's indexes had this row.
func (r row) inFormat1() bool {
	contest := contestIn(r[:])
	switch {
	case contest >= firstWeek:
		return false
	case r.worldwide():
		return contest == ModeContest(engine.Classic) || contest >= firstDaily
	}
	return scoreIn(r[:]) > 0
}
