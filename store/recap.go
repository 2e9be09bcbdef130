package store

import (
	"slices"

	"simon/engine"
)

const (
	podiumSize = 3
	// leastTurnout is how many must have played for a day to be worth a recap.
	leastTurnout = 2
)

// Recap is how a day's daily went in one server.
type Recap struct {
	Day         engine.Day
	Top         []Entry // the first three
	Players     int
	Streak      int     // the server's run of days with a daily, up to Day
	WeekWinners []Entry // last week's, at most three; only in a week's first recap
}

// SetRecaps turns a server's recaps on, as they are at first, or off.
func (s *Store) SetRecaps(id ID, on bool) error {
	return s.update(func(tx *transaction) {
		tx.changeServer(id, func(s *server) { s.NoRecaps = !on })
	})
}

// ClaimRecap returns yesterday's recap to one caller a day, if recaps are on and
// two or more are on yesterday's leaderboard. For everyone else it is only a read.
func (s *Store) ClaimRecap(id ID, today engine.Day) (recap Recap, claimed bool, err error) {
	err = s.view(func(tx *transaction) { claimed = tx.recapDue(id, today) })
	if err != nil || !claimed {
		return Recap{}, false, err
	}
	err = s.update(func(tx *transaction) {
		claimed = tx.recapDue(id, today)
		if claimed {
			recap = tx.recap(id, today)
			tx.changeServer(id, func(s *server) { s.RecappedBefore, s.Recapped = s.Recapped, today })
		}
	})
	if err != nil || !claimed {
		return Recap{}, false, err
	}
	return recap, true, nil
}

// ReleaseRecap undoes today's claim, for a recap that could not be posted.
func (s *Store) ReleaseRecap(id ID, today engine.Day) error {
	return s.update(func(tx *transaction) {
		if tx.server(id).Recapped == today {
			tx.changeServer(id, func(s *server) { s.Recapped = s.RecappedBefore })
		}
	})
}

func (tx *transaction) recapDue(id ID, today engine.Day) bool {
	s := tx.server(id)
	return id != everyone && !s.NoRecaps && s.Recapped < today && tx.turnout(id, today-1) >= leastTurnout
}

func (tx *transaction) turnout(id ID, day engine.Day) int {
	return tx.standing(id, DailyContest(day), 0).Players
}

func (tx *transaction) recap(id ID, today engine.Day) Recap {
	s, day := tx.server(id), today-1
	streak := s.Streak.On(day)
	if s.Streak.Last > day {
		streak -= int(s.Streak.Last - day)
	}
	recap := Recap{Day: day, Top: tx.top(id, DailyContest(day), podiumSize), Players: tx.turnout(id, day), Streak: max(1, streak)}
	if monday := today.Monday(); s.Recapped < monday {
		podium := tx.top(id, WeekContest(monday-1), podiumSize)
		recap.WeekWinners = slices.DeleteFunc(podium, func(e Entry) bool { return e.Rank > 1 })
	}
	return recap
}
