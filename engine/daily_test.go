package engine_test

import (
	"testing"
	"time"
	_ "time/tzdata" // for a host that has none

	"pgregory.net/rapid"

	"simon/engine"
)

func TestADayBeginsAtItsZonesMidnight(t *testing.T) {
	// Havana and Santiago change their clocks at midnight; Lord Howe by half an hour.
	for _, name := range []string{"UTC", "America/New_York", "America/Havana", "America/Santiago", "Asia/Beirut", "Australia/Lord_Howe", "Pacific/Kiritimati", "Etc/GMT+12"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for day := engine.DayOf(noon); day < engine.DayOf(noon)+366; day++ {
			start := day.StartIn(zone)
			before := start.Add(-time.Second)
			if start.In(zone).Format(time.DateOnly) != day.String() || engine.DayIn(zone, start) != day || engine.DayIn(zone, before) != day-1 {
				t.Errorf("in %s, %v begins at %v", name, day, start)
			}
			if (day - 1).EndedEverywhere(before) || !(day - 3).EndedEverywhere(start) {
				t.Errorf("in %s, the days before %v end at the wrong time", name, day)
			}
		}
	}
}

func TestAWeekBeginsOnMonday(t *testing.T) {
	saturday := engine.DayOf(noon)
	for day, want := range map[engine.Day]string{saturday: "2026-12-28", saturday + 1: "2026-12-28", saturday + 2: "2027-01-04"} {
		if got := day.Monday().String(); got != want {
			t.Errorf("%v is in the week of %s, want %s", day, got, want)
		}
	}
}

func TestAStreakCountsTheDaysPlayedAndSurvivesOneMissed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var streak engine.Streak
		day, run, missed, longest := engine.DayOf(noon), 0, 0, 0
		for _, played := range rapid.SliceOf(rapid.Bool()).Draw(t, "days") {
			day++
			if streak.On(day) != run {
				t.Fatalf("%+v on %d, want %d", streak, day, run)
			}
			missed++
			if played {
				streak = streak.Extend(day).Extend(day)
				run++
				missed = 0
			}
			if missed == 2 {
				run = 0
			}
			longest = max(longest, run)
			if streak.Longest != longest {
				t.Fatalf("%+v, want a longest of %d", streak, longest)
			}
		}
	})
}

func TestAChangeOfZoneEndsNoStreak(t *testing.T) {
	const hour = 60 * 60
	for from := -12; from <= 14; from++ {
		for to := -12; to <= 14; to++ {
			before, after := time.FixedZone("", from*hour), time.FixedZone("", to*hour)
			played := engine.DayIn(before, noon)
			streak := engine.Streak{Last: played - 1, Length: 4}.In(noon.In(before)).Extend(played)
			lastChance := (played + 3).StartIn(before).Add(-time.Second).In(after)
			if got := streak.At(lastChance); got != 5 {
				t.Errorf("from %d to %d the streak is %d", from, to, got)
			}
			if got := streak.At(lastChance.Add(48 * time.Hour)); got != 0 {
				t.Errorf("from %d to %d the streak is still %d, days later", from, to, got)
			}
		}
	}
}
