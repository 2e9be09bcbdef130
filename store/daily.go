package store

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"simon/engine"
)

const (
	// keptDays is how many days of dailies are kept: enough for all of last week, even on a Sunday.
	keptDays = 14
	// countedDays is how many of a week's dailies add up to its score.
	countedDays = 5
)

// DailyResult is one player's attempt at one day's daily.
type DailyResult struct {
	Day      engine.Day `json:"day"`
	Score    int        `json:"score,omitempty"`
	Order    uint64     `json:"order,omitempty"` // as in a Record
	Unranked bool       `json:"unranked,omitempty"`
	Shared   bool       `json:"shared,omitempty"`
}

// Daily returns the player's result of a day, if they played it and it is still kept.
func (p Player) Daily(day engine.Day) (DailyResult, bool) {
	if i, found := p.findDaily(day); found {
		return p.Dailies[i], true
	}
	return DailyResult{}, false
}

func (p Player) findDaily(day engine.Day) (index int, found bool) {
	return slices.BinarySearchFunc(p.Dailies, day, func(d DailyResult, day engine.Day) int { return cmp.Compare(d.Day, day) })
}

// DailyAttempted reports whether the player has begun a day's daily, even if they were forgotten since.
func (s *Store) DailyAttempted(id ID, day engine.Day) (attempted bool, err error) {
	err = s.view(func(tx *transaction) {
		_, played := tx.player(id).Daily(day)
		attempted = played || tx.Has(attemptsBucket, s.attemptKey(day, id))
	})
	return attempted, err
}

func (s *Store) attemptKey(day engine.Day, player ID) []byte {
	return s.secret.mark(binary.BigEndian.AppendUint32(nil, uint32(day)), player)
}

func dayOfAttempt(key []byte) engine.Day { return engine.Day(binary.BigEndian.Uint32(key)) }

// SetShared notes whether a result has been posted. Nothing changes if there is no such result.
func (s *Store) SetShared(id ID, day engine.Day, shared bool) (changed bool, err error) {
	err = s.update(func(tx *transaction) {
		tx.changePlayer(id, func(p *Player) {
			i, found := p.findDaily(day)
			changed = found && p.Dailies[i].Shared != shared
			if changed {
				p.Dailies[i].Shared = shared
			}
		})
	})
	return changed && err == nil, err
}

func (tx *transaction) creditDaily(p *Player, result DailyResult, began time.Time) {
	i, found := p.findDaily(result.Day)
	if !found {
		extend := func(s engine.Streak) engine.Streak { return s.In(began).Extend(result.Day) }
		p.Streak = extend(p.Streak)
		p.Dailies = slices.Insert(p.Dailies, i, result)
		for _, m := range p.Servers {
			tx.changeStreak(m, extend)
		}
		return
	}
	kept := &p.Dailies[i]
	kept.Unranked = kept.Unranked || result.Unranked
	if result.Score > kept.Score {
		kept.Score, kept.Order = result.Score, result.Order
	}
}

// weekTotal adds up the best of one week's dailies. Its Order is when that sum was reached.
func weekTotal(week []DailyResult) (total Record) {
	slices.SortStableFunc(week, func(a, b DailyResult) int { return cmp.Compare(b.Score, a.Score) })
	for i, d := range week[:min(len(week), countedDays)] {
		if i == 0 || d.Score > 0 {
			total = Record{total.Score + d.Score, max(total.Order, d.Order)}
		}
	}
	return total
}
