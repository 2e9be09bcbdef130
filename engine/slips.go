package engine

import (
	"slices"
	"time"
)

// While a press awaits its answer, Discord's client drops every other tap on that
// message. So a player who taps out the right answer can seem to press a wrong pad.
// That is a slip, and docs/playing.md states the rule for it.

const (
	// Silence is the longest gap between the presses of someone who is tapping steadily.
	Silence = 1300 * time.Millisecond

	fastestTap = 100 * time.Millisecond
	// A player is hasty while two of their recentPresses came within hastyGap of each other,
	// or one had a slowAnswer, which locks the client for so long that any pace is too quick.
	hastyGap      = 700 * time.Millisecond
	slowAnswer    = 600 * time.Millisecond
	recentPresses = 10
	// The most taps that one gap may have lost.
	mostDropped        = 2
	mostDroppedInHaste = 6
)

// Rhythm is how one player has been pressing in one game. The zero Rhythm has yet to press.
type Rhythm struct {
	taps     []tap     // of the answer under way
	ready    time.Time // when they pressed Ready, if that began this answer
	hastyFor int       // presses, counting the last
	slipped  bool
	// In a game of turns any pad could be the colour to add. That excuse serves once.
	excusedAsAdding bool
}

type tap struct {
	pad Colour
	at  time.Time
}

// Press notes a pad that reached the bot, right or wrong.
func (r *Rhythm) Press(pad Colour, at time.Time) {
	r.hastyFor = max(0, r.hastyFor-1)
	if n := len(r.taps); n > 0 && at.Sub(r.taps[n-1].at) <= hastyGap {
		r.hastyFor = recentPresses - 1
	}
	r.taps = append(r.taps, tap{pad, at})
}

// Answered notes when Discord took the answer to the last press.
func (r *Rhythm) Answered(at time.Time) {
	if n := len(r.taps); n > 0 && at.Sub(r.taps[n-1].at) > slowAnswer {
		r.hastyFor = recentPresses
	}
}

// NewAnswer begins an answer. ready is the time of the press that opened the pads, if one
// did, since the client drops taps after that press too.
func (r *Rhythm) NewAnswer(ready time.Time) {
	r.taps = r.taps[:0]
	r.ready = ready
}

// Forgive reports whether the last press, which was wrong in g, is a slip.
func (r *Rhythm) Forgive(g Game) bool {
	hasty, n := r.slipped || r.hastyFor > 0, len(r.taps)
	if !hasty && (n < 2 || r.taps[n-1].at.Sub(r.taps[n-2].at) > Silence) {
		return false
	}
	places := g.places(r, hasty)
	if len(places) == 0 {
		return false
	}
	if g.Turns && places[0] == g.Level-1 {
		if r.excusedAsAdding {
			return false
		}
		r.excusedAsAdding = true
	}
	r.slipped = true
	return true
}

// MayBeSlip reports whether dropped taps could lie behind a wrong press, forgiven or not.
func (r *Rhythm) MayBeSlip(g Game) bool { return len(g.places(r, true)) > 0 }

// places returns, in order, where in the right answer the player's last press may belong.
func (g Game) places(r *Rhythm, hasty bool) []int {
	places, before := []int{-1}, r.ready
	for _, t := range r.taps {
		if before.IsZero() { // nothing can have been dropped before a level's first press
			before = t.at
		}
		places = g.placesAfter(places, t.pad, t.at.Sub(before), hasty)
		before = t.at
	}
	return places
}

// placesAfter returns where a pad may belong, given the places where the one before may.
func (g Game) placesAfter(places []int, pad Colour, gap time.Duration, hasty bool) (next []int) {
	most := mostDropped
	if hasty {
		most = mostDroppedInHaste
	}
	missing := min(int(gap/fastestTap), most)
	for _, from := range places {
		for place := from + 1; place <= min(from+1+missing, g.Level-1); place++ {
			if g.fits(place, pad) {
				next = append(next, place)
			}
		}
	}
	// Someone whose last taps were lost sees nothing happen, and may begin again.
	if hasty && gap > Silence && g.fits(0, pad) {
		next = append(next, 0)
	}
	slices.Sort(next)
	return slices.Compact(next)
}
