package engine

import "time"

// longestGap, from one day played to the next, lets a streak survive one missed day.
const longestGap = 2

// Streak counts the days with an attempt at the daily, until two in a row have none.
type Streak struct {
	Last    Day `json:"last"`
	Length  int `json:"length"`
	Longest int `json:"longest"`
	Offset  int `json:"offset,omitempty"` // of the zone that Last is counted in, in seconds east of UTC
}

// In carries the streak over to now's zone, so that a change of zone never ends it.
func (s Streak) In(now time.Time) Streak {
	_, offset := now.Zone()
	if dayAt(s.Offset, now) <= s.Last+longestGap {
		s.Last = max(s.Last, dayAt(offset, now)-longestGap)
	}
	s.Offset = offset
	return s
}

// Extend counts day, once.
func (s Streak) Extend(day Day) Streak {
	if day <= s.Last {
		return s
	}
	s.Length = s.On(day) + 1
	s.Longest = max(s.Longest, s.Length)
	s.Last = day
	return s
}

// On returns the streak's length as seen on day, which need not be played yet.
func (s Streak) On(day Day) int {
	if day > s.Last+longestGap {
		return 0
	}
	return s.Length
}

// At returns the streak's length at a moment, by the calendar of that moment's zone.
func (s Streak) At(now time.Time) int { return s.In(now).On(DayIn(now.Location(), now)) }
