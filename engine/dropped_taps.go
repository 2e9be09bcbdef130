package engine

import (
	"slices"
	"time"
)

// While a press awaits its answer, Discord's client drops every other tap on that
// message. So a player who drums out the right answer can seem to press a wrong pad.

// Tap is a press that reached the bot.
type Tap struct {
	Pad  Colour
	At   time.Time
	Lock time.Duration // how long after At the client may have dropped taps
}

const (
	// Nobody taps faster than fastestTap; a quick player keeps up quickTap; slowestTap is no longer drumming.
	fastestTap = 100 * time.Millisecond
	quickTap   = 200 * time.Millisecond
	slowestTap = 750 * time.Millisecond
	// considered is a pause after which a player has seen how far the board has counted.
	considered = 2 * time.Second
)

// DroppedTapsExplain reports whether taps, of which the last was judged wrong,
// could be what Discord let through of the right answer.
func (g Game) DroppedTapsExplain(taps []Tap) bool {
	n := len(taps)
	if n < 2 || taps[n-1].At.Sub(taps[n-2].At) > max(considered, taps[n-2].Lock+slowestTap) {
		return false
	}
	places := []int{0} // in the answer, at which the player may have been at the last tap looked at
	for i := 1; i < n; i++ {
		places = g.placesAfter(places, taps[i-1], taps[i])
	}
	return len(places) > 0
}

// placesAfter returns where tap may belong, given the places where the one before may.
func (g Game) placesAfter(places []int, before, tap Tap) (next []int) {
	gap := tap.At.Sub(before.At)
	drumming := gap < before.Lock+slowestTap
	mostDropped := min(int(gap/fastestTap)-1, max(2, int(before.Lock/quickTap)))
	for _, from := range places {
		for place := from + 1; place < g.Level; place++ {
			if g.fits(place, tap.Pad) {
				next = append(next, place)
			}
			// Going further takes the tap at place to be dropped. Before a pause, only a quick repeat is.
			repeatBeforePause := gap <= considered && g.fits(place, before.Pad)
			if place-from > mostDropped || !drumming && !repeatBeforePause {
				break
			}
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}
