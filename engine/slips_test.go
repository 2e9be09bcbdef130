package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"simon/engine"
)

const ms = time.Millisecond

const green, red, yellow, blue = engine.Green, engine.Red, engine.Yellow, engine.Blue

// pressing presses each pad a gap after the one before.
func pressing(r *engine.Rhythm, gap time.Duration, pads ...engine.Colour) {
	for i, pad := range pads {
		r.Press(pad, noon.Add(time.Duration(i)*gap))
	}
}

func TestWhatIsASlip(t *testing.T) {
	g := engine.Game{Level: 10, Chosen: []engine.Colour{green, red, red, yellow, yellow, red, red, yellow, blue, green}}
	level := func(r *engine.Rhythm, gap time.Duration, presses int) {
		pressing(r, gap, make([]engine.Colour, presses)...)
		r.NewAnswer(time.Time{})
	}
	careful := func(*engine.Rhythm) {}
	hasty := func(r *engine.Rhythm) { level(r, 700*ms, 2) }
	calmed := func(r *engine.Rhythm) {
		hasty(r)
		level(r, time.Second, 7)
	}
	slipped := func(r *engine.Rhythm) {
		pressing(r, time.Second, green, yellow)
		r.Forgive(g)
		level(r, time.Second, 20)
	}
	justReady := func(r *engine.Rhythm) {
		slipped(r)
		r.NewAnswer(noon.Add(-300 * ms))
	}
	answeredLate := func(r *engine.Rhythm) {
		r.Press(green, noon.Add(-2*time.Second))
		r.Answered(noon.Add(-time.Second))
	}
	for name, c := range map[string]struct {
		before func(*engine.Rhythm)
		gap    time.Duration
		pads   []engine.Colour
		want   bool
	}{
		"a first press":                   {hasty, 0, []engine.Colour{red}, false},
		"a first press, just after Ready": {justReady, 0, []engine.Colour{red}, true},
		"two missing":                     {careful, 1300 * ms, []engine.Colour{green, yellow}, true},
		"no time for two":                 {careful, 199 * ms, []engine.Colour{green, yellow}, false},
		"after a silence":                 {careful, 1301 * ms, []engine.Colour{green, yellow}, false},
		"after a slow answer":             {answeredLate, 0, []engine.Colour{yellow}, true},
		"after a silence, in haste":       {hasty, time.Minute, []engine.Colour{green, yellow}, true},
		"ten presses after the haste":     {calmed, time.Minute, []engine.Colour{green, yellow}, false},
		"long after a slip":               {slipped, time.Minute, []engine.Colour{green, yellow}, true},
		"six missing":                     {careful, time.Second, []engine.Colour{green, red, blue}, false},
		"six missing, in haste":           {hasty, time.Second, []engine.Colour{green, red, blue}, true},
		"seven missing, in haste":         {hasty, time.Second, []engine.Colour{green, blue}, false},
		"beginning again":                 {careful, 2 * time.Second, []engine.Colour{green, green}, false},
		"beginning again, in haste":       {hasty, 2 * time.Second, []engine.Colour{green, green}, true},
	} {
		var r engine.Rhythm
		c.before(&r)
		pressing(&r, c.gap, c.pads...)
		if got := r.Forgive(g); got != c.want {
			t.Errorf("%s: forgiven is %v", name, got)
		}
	}
}

func TestTheColourToAddExcusesADuellistOnce(t *testing.T) {
	g := engine.Game{Level: 4, Turns: true, Chosen: []engine.Colour{green, red, yellow}}
	var r engine.Rhythm
	for i, c := range []struct {
		second engine.Colour
		want   bool
	}{{yellow, true}, {blue, true}, {blue, false}, {yellow, true}} {
		r.NewAnswer(time.Time{})
		pressing(&r, 850*ms, green, c.second)
		if got := r.Forgive(g); got != c.want {
			t.Errorf("miss %d: forgiven is %v", i+1, got)
		}
	}
}

// span is a range of milliseconds.
type span struct{ least, most int }

// habit is how someone taps: in groups with pauses between them, or steadily if group is 0.
type habit struct {
	gap   span
	group int
}

var (
	groupPause = span{700, 5000}
	usualLock  = span{200, 450}
)

// person plays without reading the board. After a slip they slow down, for that level only.
type person struct {
	habit
	random *rand.Rand
	game   engine.Game
	rhythm engine.Rhythm
	now    time.Time
}

func newPerson(h habit, n uint64) *person {
	return &person{habit: h, random: rand.New(rand.NewPCG(n, 1)), game: engine.New(engine.Seed{n}, engine.Classic, 1), now: noon}
}

func (p *person) within(s span) time.Duration {
	return time.Duration(s.least+p.random.IntN(s.most-s.least+1)) * ms
}

func (p *person) waitFor(step int) {
	if p.group > 0 && step%p.group == 0 {
		p.now = p.now.Add(p.within(groupPause))
		return
	}
	p.now = p.now.Add(p.within(p.gap))
}

// press reports how a pad that the client let through was judged.
func (p *person) press(pad engine.Colour) (verdict engine.Verdict, forgiven bool) {
	next, verdict := p.game.Press(0, pad, p.now)
	p.rhythm.Press(pad, p.now)
	if verdict == engine.Wrong {
		forgiven = p.rhythm.Forgive(p.game)
		p.game = p.game.Restart(0)
		return verdict, forgiven
	}
	p.game = next
	return verdict, false
}

// tapOut taps the answer's first steps, until one is judged wrong.
func (p *person) tapOut(steps int) (wrong, forgiven bool) {
	p.now = p.now.Add(3 * time.Second)
	p.rhythm.NewAnswer(time.Time{})
	var lockedUntil time.Time
	for step := range steps {
		p.waitFor(step)
		if p.now.Before(lockedUntil) {
			continue
		}
		lockedUntil = p.now.Add(p.within(usualLock))
		if verdict, forgiven := p.press(p.game.Expected(step)); verdict == engine.Wrong {
			return true, forgiven
		}
	}
	return false, false
}

// finish presses what the board says that it is waiting for, one light at a time.
func (p *person) finish() {
	for !p.game.LevelOver() {
		p.now = p.now.Add(p.within(span{600, 900}))
		p.press(p.game.Expected(p.game.Players[0].Done))
	}
	p.game = p.game.Next()
}

// clears reports whether right answers take the person past a level.
func (p *person) clears(level int) bool {
	for p.game.Level <= level {
		wrong, forgiven := p.tapOut(p.game.Level)
		if wrong && !forgiven {
			return false
		}
		if wrong {
			p.rhythm.NewAnswer(p.now)
		}
		p.now = p.now.Add(2 * time.Second)
		p.finish()
	}
	return true
}

const (
	modelGames = 2000
	modelLevel = 12
)

// rightPlayers has the share of games that each may lose, in percent.
var rightPlayers = map[habit]float64{
	{gap: span{100, 135}}: 1,
	{gap: span{150, 300}}: 0.5,
	{gap: span{250, 450}}: 0.5,
	{gap: span{400, 700}}: 0.5,
	{span{250, 450}, 3}:   2,
	{span{250, 450}, 4}:   2,
	{span{350, 600}, 3}:   2,
	{span{350, 600}, 4}:   2,
	{span{100, 150}, 4}:   7,
}

// With -v, this test and the next give the figures of docs/playing.md.
func TestARightAnswerSurvivesAnyRhythm(t *testing.T) {
	for h, mayLose := range rightPlayers {
		lost := 0
		for n := range uint64(modelGames) {
			if !newPerson(h, n).clears(modelLevel) {
				lost++
			}
		}
		percent := 100 * float64(lost) / modelGames
		t.Logf("%v loses %.1f%%", h, percent)
		if percent > mayLose {
			t.Errorf("%v may lose %v%%", h, mayLose)
		}
	}
}

// excusedShare is how many in a hundred mistakes are forgiven, at any step of any level.
func excusedShare(h habit, hesitation time.Duration) float64 {
	mistakes, excused := 0, 0
	for n := uint64(0); mistakes < modelGames; n++ {
		p := newPerson(h, n)
		if !p.clears(p.random.IntN(modelLevel)) {
			continue
		}
		step := p.random.IntN(p.game.Level)
		if wrong, _ := p.tapOut(step); wrong {
			continue
		}
		p.waitFor(step)
		p.now = p.now.Add(hesitation)
		verdict, forgiven := p.press((p.game.Expected(step) + 1 + engine.Colour(p.random.IntN(3))) % engine.Colours)
		if verdict == engine.Wrong {
			mistakes++
		}
		if forgiven {
			excused++
		}
	}
	return 100 * float64(excused) / float64(mistakes)
}

func TestARealMistakeEndsTheGame(t *testing.T) {
	check := func(h habit, hesitation time.Duration, most float64) {
		percent := excusedShare(h, hesitation)
		t.Logf("%v, hesitating for %v, is excused %.1f%%", h, hesitation, percent)
		if percent > most {
			t.Errorf("%v may be excused %v%%", h, most)
		}
	}
	check(habit{gap: span{1400, 3000}}, 0, 0)
	check(habit{gap: span{800, 1400}}, time.Second, 0)
	check(habit{gap: span{800, 1400}}, 0, 50)
	for h := range rightPlayers {
		check(h, 0, 50)
		check(h, time.Second, 50)
	}
}
