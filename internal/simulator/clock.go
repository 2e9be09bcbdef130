package simulator

import (
	"net/http"
	"strconv"
	"time"
)

const discordEpoch = 1420070400000

// Now is the time on Discord's clock.
func (s *Simulator) Now() time.Time { return s.onClock(time.Now()) }

// SetClockOffset puts Discord's clock ahead of the host's, or behind it if the offset is negative.
func (s *Simulator) SetClockOffset(offset time.Duration) { s.clockOffset.Store(int64(offset)) }

// SetDateOffset puts the Date header ahead of Discord's clock, or behind it, as a proxy can. The stamps in IDs stay right.
func (s *Simulator) SetDateOffset(offset time.Duration) { s.dateOffset.Store(int64(offset)) }

// date is the Date header of a response that is about to leave.
func (s *Simulator) date(f Fault) string {
	offset := time.Duration(s.dateOffset.Load()) + f.DateOffset
	return s.Now().Add(f.Linger + offset).UTC().Format(http.TimeFormat)
}

// onClock gives a moment of the host's as Discord's clock has it.
func (s *Simulator) onClock(t time.Time) time.Time { return t.Add(time.Duration(s.clockOffset.Load())) }

// newID returns a snowflake for this moment. Its count never restarts, so a clock that goes back repeats no ID.
func (s *Simulator) newID() string {
	const countBits = 22
	s.snowflakes++
	return strconv.FormatUint(uint64(s.Now().UnixMilli()-discordEpoch)<<countBits|s.snowflakes%(1<<countBits), 10)
}

// idFor returns the ID of a new command or emoji. It is the same in every run, as a
// restarted demo needs, but not the same for a name that was deleted and made again.
func (s *Simulator) idFor(name string) string { return s.nextLuck(0, "create "+name).id() }
