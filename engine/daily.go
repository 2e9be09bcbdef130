package engine

import "time"

// Day counts UTC days since 1970.
type Day uint32

const secondsPerDay = 24 * 60 * 60

// DayOf returns the UTC day that holds t.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Monday returns the first day of d's week.
func (d Day) Monday() Day {
	sinceMonday := (d.Start().Weekday() + 6) % 7
	return d - Day(sinceMonday)
}

// Streak is a run of consecutive days, each with an attempt at its daily.
type Streak struct {
	Last    Day `json:"last"`
	Length  int `json:"length"`
	Longest int `json:"longest"`
}

// Extend counts day, once.
func (s Streak) Extend(day Day) Streak {
	if day <= s.Last {
		return s
	}
	length := s.On(day) + 1
	return Streak{Last: day, Length: length, Longest: max(s.Longest, length)}
}

// On returns the streak's length as seen on day, which need not be played yet.
func (s Streak) On(day Day) int {
	if day > s.Last+1 {
		return 0
	}
	return s.Length
}
