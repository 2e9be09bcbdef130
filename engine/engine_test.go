package engine_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"simon/engine"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func anyGame(t *rapid.T, players int) engine.Game {
	seed := engine.Seed{rapid.Uint64().Draw(t, "seed"), 7}
	return engine.New(seed, engine.Mode(rapid.IntRange(0, engine.Modes-1).Draw(t, "mode")), players)
}

// answer makes n right presses, all at the same instant.
func answer(g engine.Game, seat, n int) engine.Game {
	for range n {
		g, _ = g.Press(seat, g.Expected(g.Players[seat].Done), noon)
	}
	return g
}

func miss(g engine.Game, seat int) (engine.Game, engine.Verdict) {
	return g.Press(seat, (g.Expected(g.Players[seat].Done)+1)%engine.Colours, noon.Add(time.Second))
}

func TestScoreIsTheLevelsCleared(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, levels := anyGame(t, 1), rapid.IntRange(0, 30).Draw(t, "levels")
		for range levels {
			g = answer(g, 0, g.Level)
			if !g.LevelOver() || g.Over() {
				t.Fatalf("after a right answer: %+v", g)
			}
			g = g.Next()
		}
		g, verdict := miss(answer(g, 0, rapid.IntRange(0, levels).Draw(t, "right presses")), 0)
		if verdict != engine.Wrong || !g.Over() || g.Players[0].Score != levels {
			t.Fatalf("verdict %d, game %+v, want a score of %d", verdict, g, levels)
		}
	})
}

func TestAnyPressesKeepTheGameValidAndOthersUntouched(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, now := anyGame(t, rapid.IntRange(1, 4).Draw(t, "players")), noon
		for i := 0; i < 200 && !g.Over(); i++ {
			seat := rapid.IntRange(0, len(g.Players)-1).Draw(t, "seat")
			pad := g.Expected(g.Players[seat].Done)
			if rapid.IntRange(0, 9).Draw(t, "luck") == 9 {
				pad = engine.Colour(rapid.IntRange(0, 3).Draw(t, "pad"))
			}
			now = now.Add(time.Duration(rapid.IntRange(0, 300).Draw(t, "ms")) * time.Millisecond)
			before := slices.Clone(g.Players)
			next, _ := g.Press(seat, pad, now)
			if !slices.Equal(before, g.Players) {
				t.Fatal("Press changed its receiver")
			}
			before[seat] = next.Players[seat]
			if !slices.Equal(before, next.Players) || !next.Valid() {
				t.Fatalf("seat %d turned %+v into %+v", seat, g, next)
			}
			g = next
			if g.LevelOver() && !g.Over() {
				g = g.Next()
			}
		}
	})
}

// Saved games and dailies depend on these values, which sha256sum gave.
func TestSequencesNeverChange(t *testing.T) {
	var got []engine.Colour
	for i := range 8 {
		got = append(got, engine.Seed{1, 2}.Colour(i))
	}
	if want := []engine.Colour{0, 2, 0, 2, 2, 2, 3, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestColoursAreEvenAndDaysDiffer(t *testing.T) {
	var counts [engine.Colours]int
	for day := range engine.Day(4000) {
		counts[engine.Seed{1, 2}.Daily(day).Colour(0)]++
	}
	if slices.Min(counts[:]) < 900 {
		t.Errorf("first colours of 4,000 dailies: %v", counts)
	}
}

func TestModes(t *testing.T) {
	seed := engine.Seed{1, 2}
	for mode, want := range map[engine.Mode]struct{ shown, firstPress int }{
		engine.Classic: {0, 0}, engine.Reverse: {0, 39}, engine.Blind: {39, 0},
	} {
		g := engine.Game{Seed: seed, Mode: mode, Level: 40}
		for i := range g.Level {
			if first, _ := g.Shown(); first != want.shown || g.Expected(i) != seed.Colour(max(i-want.firstPress, want.firstPress-i)) {
				t.Fatalf("%v: shows from %d, press %d is %d", mode, first, i, g.Expected(i))
			}
		}
	}
}

func TestDoubleTap(t *testing.T) {
	g := engine.New(engine.Seed{}, engine.Classic, 1).Next()
	for g.Expected(0) == g.Expected(1) {
		g.Seed[0]++
	}
	g = answer(g, 0, 1)
	for gap, want := range map[time.Duration]engine.Verdict{0: engine.Ignored, 150: engine.Ignored, 151: engine.Wrong} {
		if _, got := g.Press(0, g.Expected(0), noon.Add(gap*time.Millisecond)); got != want {
			t.Errorf("a repeat after %d ms: verdict %d, want %d", gap, got, want)
		}
	}
}

func TestPartyEndings(t *testing.T) {
	const finishes = 99
	for name, c := range map[string]struct {
		level   int
		presses []int // right presses before each player's miss
		over    bool
		winners []int
	}{
		"two go on":           {3, []int{finishes, 1, finishes}, false, nil},
		"last one standing":   {3, []int{2, finishes, 0}, true, []int{1}},
		"furthest":            {3, []int{1, 0, 2}, true, []int{2}},
		"tie":                 {3, []int{2, 0, 2}, true, []int{0, 2}},
		"no level cleared":    {1, []int{0, 0}, true, nil},
		"first level decides": {1, []int{0, finishes}, true, []int{1}},
	} {
		g := engine.New(engine.Seed{3}, engine.Classic, len(c.presses))
		for ; g.Level < c.level; g = g.Next() {
			for seat := range g.Players {
				g = answer(g, seat, g.Level)
			}
		}
		for seat, presses := range c.presses {
			g, _ = miss(answer(g, seat, presses), seat)
		}
		var winners []int
		for _, place := range g.Ranking() {
			if place.Wins && g.Over() {
				winners = append(winners, place.Seat)
			}
		}
		if g.Over() != c.over || !reflect.DeepEqual(winners, c.winners) {
			t.Errorf("%s: over %v, winners %v", name, g.Over(), winners)
		}
	}
}

func TestMedals(t *testing.T) {
	for score, want := range map[int]engine.Medal{
		0: engine.NoMedal, 7: engine.NoMedal, 8: engine.Bronze, 13: engine.Bronze, 14: engine.Silver, 20: engine.Gold, 30: engine.Gold, 31: engine.Diamond,
	} {
		if got := engine.MedalFor(score); got != want {
			t.Errorf("%d wins %v, want %v", score, got, want)
		}
	}
}
