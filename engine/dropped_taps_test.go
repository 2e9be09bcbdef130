package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"simon/engine"
)

const ms = time.Millisecond

// usualLock is what the bot makes of a client's lock when a request takes 130 ms.
const usualLock = 445 * ms

func TestWhatDroppedTapsExplain(t *testing.T) {
	const green, red, yellow, blue = engine.Green, engine.Red, engine.Yellow, engine.Blue
	g := engine.Game{Level: 6, Chosen: []engine.Colour{green, green, red, yellow, blue, red}}
	for name, c := range map[string]struct {
		pads []engine.Colour
		gap  time.Duration
		want bool
	}{
		"a first press":                 {[]engine.Colour{red}, 0, false},
		"one missing":                   {[]engine.Colour{green, red}, 400 * ms, true},
		"two missing":                   {[]engine.Colour{green, yellow}, 600 * ms, true},
		"three missing":                 {[]engine.Colour{green, blue}, 900 * ms, false},
		"no time for two":               {[]engine.Colour{green, yellow}, 250 * ms, false},
		"no time for one":               {[]engine.Colour{green, red}, 100 * ms, false},
		"a quick repeat before a pause": {[]engine.Colour{green, red}, 1800 * ms, true},
		"another pad before a pause":    {[]engine.Colour{green, green, yellow}, 1800 * ms, false},
		"a considered press":            {[]engine.Colour{green, red}, 2100 * ms, false},
	} {
		var taps []engine.Tap
		for i, pad := range c.pads {
			taps = append(taps, engine.Tap{Pad: pad, At: noon.Add(time.Duration(i) * c.gap), Lock: usualLock})
		}
		if got := g.DroppedTapsExplain(taps); got != c.want {
			t.Errorf("%s: explained is %v", name, got)
		}
	}
}

func TestARightAnswerIsAlwaysExplained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t, 1)
		g.Level = rapid.IntRange(2, 60).Draw(t, "level")
		between := func(least, most int) time.Duration {
			return time.Duration(rapid.IntRange(least, most).Draw(t, "ms")) * ms
		}
		var taps []engine.Tap
		now, lockedUntil := noon, noon
		for i := range g.Level {
			now = now.Add(between(200, 600))
			if now.Before(lockedUntil) {
				continue
			}
			lockedUntil = now.Add(between(200, 450))
			taps = append(taps, engine.Tap{Pad: g.Expected(i), At: now, Lock: usualLock})
			if len(taps) > 1 && !g.DroppedTapsExplain(taps) {
				t.Fatalf("%+v", taps)
			}
		}
	})
}

// docs/playing.md gives these shares.
func TestHowManyHastyMistakesAreSpared(t *testing.T) {
	for _, c := range []struct {
		gap         time.Duration
		least, most int // percent
	}{{250 * ms, 25, 35}, {500 * ms, 40, 50}, {1500 * ms, 0, 10}} {
		const games = 2000
		random, spared := rand.New(rand.NewPCG(1, 2)), 0
		for n := range uint64(games) {
			g := engine.Game{Seed: engine.Seed{n}, Level: 10}
			taps := make([]engine.Tap, 2+random.IntN(g.Level-1))
			for i := range taps {
				taps[i] = engine.Tap{Pad: g.Expected(i), At: noon.Add(time.Duration(i) * c.gap), Lock: usualLock}
			}
			wrong := &taps[len(taps)-1].Pad
			*wrong = (*wrong + 1 + engine.Colour(random.IntN(3))) % engine.Colours
			if g.DroppedTapsExplain(taps) {
				spared++
			}
		}
		if percent := 100 * spared / games; percent < c.least || percent > c.most {
			t.Errorf("%d%% of mistakes are spared at a tap every %v", percent, c.gap)
		}
	}
}
