package engine

import "time"

// Day is a date, as days since 1970. It names one sequence, whatever the zone.
type Day uint32

const secondsPerDay = 24 * 60 * 60

// DayOf returns the UTC day that holds t.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// DayIn returns the date that t has in a zone.
func DayIn(zone *time.Location, t time.Time) Day {
	_, offset := t.In(zone).Zone()
	return dayAt(offset, t)
}

func dayAt(offset int, t time.Time) Day { return DayOf(t.Add(time.Duration(offset) * time.Second)) }

// Start returns the day's first moment in UTC.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// StartIn returns the day's first moment in a zone.
func (d Day) StartIn(zone *time.Location) time.Time {
	year, month, day := d.Start().Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if DayIn(zone, start) < d { // daylight saving skipped midnight
		_, start = start.ZoneBounds()
	}
	return start
}

// EndedEverywhere reports whether no zone can still be on that day at t.
func (d Day) EndedEverywhere(t time.Time) bool {
	const westernmost = -12 * 60 * 60
	return d < dayAt(westernmost, t)
}

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Monday returns the first day of d's week.
func (d Day) Monday() Day {
	sinceMonday := (d.Start().Weekday() + 6) % 7
	return d - Day(sinceMonday)
}
