package store

import (
	"github.com/segmentio/encoding/json"

	"simon/engine"
	"simon/store/internal/checked"
)

// Version 1 of the file had no checksums and fewer buckets. Its keys and its games are those of version 2.

// version1Party is the kind of game that version 1 counted wins of.
const version1Party Kind = 2

var version1KeySizes = map[checked.Bucket]int{playersBucket: 8, gamesBucket: slotKeySize, ranksBucket: rowSize, countsBucket: scoreSize}

// fromVersion1 converts a value to an item's data.
func fromVersion1(b checked.Bucket, key, value []byte) (data []byte, whole bool) {
	if len(key) != version1KeySizes[b] {
		return nil, false
	}
	if b != playersBucket {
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
		p.Wins = map[Kind]int{version1Party: old.PartyWins}
	}
	if old.DailyDay != 0 {
		p.Dailies = []DailyResult{{Day: old.DailyDay, Score: old.LastDaily.Score, Order: old.LastDaily.Order}}
	}
	data, err := json.Marshal(&p)
	return data, err == nil && p.valid()
}

// inVersion1 reports whether version 1's indexes had this row.
func (r row) inVersion1() bool {
	contest := contestIn(r[:])
	switch {
	case contest >= firstWeek:
		return false
	case r.worldwide():
		return contest == ModeContest(engine.Classic) || contest >= firstDaily
	}
	return scoreIn(r[:]) > 0
}
