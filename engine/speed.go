package engine

import "time"

// Speed is the tempo of playback. Its numbers are stored.
type Speed uint8

// The speeds. Normal is the browser game's.
const (
	Normal Speed = iota
	Relaxed
	Fast

	Speeds = 3
)

var speeds = [Speeds]struct {
	name        string
	step, pause time.Duration
}{
	Normal:  {"normal", 480 * time.Millisecond, 1000 * time.Millisecond},
	Relaxed: {"relaxed", 900 * time.Millisecond, 1500 * time.Millisecond},
	Fast:    {"fast", 420 * time.Millisecond, 500 * time.Millisecond},
}

func (s Speed) String() string { return speeds[s].name }

// Step is how long each colour is shown.
func (s Speed) Step() time.Duration { return speeds[s].step }

// Pause is the time from a level's last press to the next level's first colour.
func (s Speed) Pause() time.Duration { return speeds[s].pause }
