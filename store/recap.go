package store

import (
	"slices"

	"simon/engine"
)

const (
	// A recap names this many players, and this many winners of the week.
	recapNames  = 25
	weekWinners = 10
	// leastTurnout is how many must have played for a day to be worth a recap.
	leastTurnout = 2
	// maxReaders bounds the search for those who played in words, whom no daily's ranking lists.
	maxReaders = 200
)

// Recap is how a day's daily went in one server.
type Recap struct {
	Day         engine.Day
	Top         []Entry
	InWords     []Entry // as many as Top leaves room for
	Players     int
	Streak      int     // the server's, up to Day
	WeekWinners []Entry // last week's; only in a week's first recap
}

// WorthPosting reports whether enough people played.
func (r Recap) WorthPosting() bool { return r.Players >= leastTurnout }

// SetRecaps turns a server's recaps on, as they are at first, or off.
func (s *Store) SetRecaps(id ID, on bool) error {
	return s.update(func(tx *transaction) {
		tx.changeServer(id, func(s *server) { s.NoRecaps = !on })
	})
}

// ClaimRecap returns yesterday's recap to one caller a day, if recaps are on and
// it is worth posting. For everyone else it is only a read.
func (s *Store) ClaimRecap(id ID, today engine.Day) (recap Recap, claimed bool, err error) {
	err = s.view(func(tx *transaction) {
		if tx.recapOpen(id, today) {
			recap = tx.recap(id, today)
		}
	})
	if err != nil || !recap.WorthPosting() {
		return Recap{}, false, err
	}
	err = s.update(func(tx *transaction) {
		claimed = tx.recapOpen(id, today)
		if claimed {
			tx.changeServer(id, func(s *server) { s.RecappedBefore, s.Recapped = s.Recapped, today })
		}
	})
	if err != nil || !claimed {
		return Recap{}, false, err
	}
	return recap, true, nil
}

// Recap returns yesterday's recap as it now stands.
func (s *Store) Recap(id ID, today engine.Day) (recap Recap, err error) {
	err = s.view(func(tx *transaction) { recap = tx.recap(id, today) })
	return recap, err
}

// ReleaseRecap undoes today's claim, for a recap that could not be posted.
func (s *Store) ReleaseRecap(id ID, today engine.Day) error {
	return s.update(func(tx *transaction) {
		if tx.server(id).Recapped == today {
			tx.changeServer(id, func(s *server) { s.Recapped = s.RecappedBefore })
		}
	})
}

func (tx *transaction) recapOpen(id ID, today engine.Day) bool {
	s := tx.server(id)
	return id != everyone && !s.NoRecaps && s.Recapped < today
}

func (tx *transaction) recap(id ID, today engine.Day) Recap {
	s, day := tx.server(id), today-1
	streak := s.Streak.On(day)
	if s.Streak.Last > day {
		streak--
	}
	top, readers := tx.top(id, DailyContest(day), recapNames), tx.playedInWords(id, day)
	recap := Recap{
		Day: day, Top: top, InWords: readers[:min(len(readers), recapNames-len(top))],
		Players: tx.standing(id, DailyContest(day), 0).Players + len(readers), Streak: max(1, streak),
	}
	previous := s.Recapped
	if previous == today {
		previous = s.RecappedBefore
	}
	if monday := today.Monday(); previous < monday {
		best := tx.top(id, WeekContest(monday-1), weekWinners)
		recap.WeekWinners = slices.DeleteFunc(best, func(e Entry) bool { return e.Rank > 1 })
	}
	return recap
}

// playedInWords finds them by their record in read mode, which such a daily counts for.
func (tx *transaction) playedInWords(server ID, day engine.Day) (readers []Entry) {
	for _, reader := range tx.top(server, ModeContest(engine.Read), maxReaders) {
		if result, _ := tx.player(reader.Player).Daily(day); result.Unranked {
			readers = append(readers, Entry{Player: reader.Player, Name: reader.Name, Score: result.Score})
		}
	}
	return readers
}
