package simulator

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"
)

// Habit is how someone taps out an answer: steadily, or in groups with a pause of 0.7 to 5 s between them.
type Habit struct {
	Gap   Latency
	Group int // 0 for none
}

func (h Habit) before(step int, random *rand.Rand) time.Duration {
	span := h.Gap
	if h.Group > 0 && step%h.Group == 0 {
		span = Latency{700 * time.Millisecond, 5 * time.Second}
	}
	return luck(random.Uint64()).within(span)
}

// Drum plays any format until the board shows that level is cleared, as someone who taps out each
// right answer without looking. If that has not cleared the level, they read the board and finish
// it one press at a time, and in the next level they drum again. A party has up to six players.
func (p *Player) Drum(ctx context.Context, level int, h Habit, random *rand.Rand) error {
	for drummed := 0; ; {
		err := p.waitFor(ctx, func() bool {
			newLevel := p.level > drummed && p.sight.Open
			return p.level > level || p.isOut() || p.hasTurn() && (newLevel || p.mayAct())
		})
		switch {
		case err != nil || p.level > level:
			return err
		case p.isOut():
			return ErrGameOver
		case p.level > drummed:
			drummed = p.level
			p.tapOut(h, random)
		case !p.carryOn(false):
			p.step(false)
		}
	}
}

func (p *Player) tapOut(h Habit, random *rand.Rand) {
	if len(p.sequence) < p.level { // a duel's colour to add
		p.sequence = append(p.sequence, random.IntN(len(Pads)))
	}
	level := p.level
	var sent []*Interaction
	for step, pad := range p.Solution() {
		time.Sleep(h.before(step, random))
		if button, _ := p.Board.Now().Button(pad); !button.Disabled {
			sent = append(sent, p.tap(pad))
		}
	}
	// They notice that nothing happens, unless something does.
	for until := time.Now().Add(deliberation); p.level == level && time.Now().Before(until); p.catchUp() {
		time.Sleep(100 * time.Millisecond)
	}
	if p.level != level {
		return
	}
	p.done = p.counted()
	for _, in := range sent {
		if in != nil {
			p.act(in)
		}
	}
}

// row is what a shared board says after the player's name.
func (p *Player) row() string {
	_, rest, _ := strings.Cut(p.frame.Content, " "+p.User.Name+" · ")
	row, _, _ := strings.Cut(rest, "\n")
	return row
}

func (p *Player) isOut() bool { return p.row() == "out" || p.row() == "too slow" }

func (p *Player) hasTurn() bool { return !strings.Contains(p.frame.Content, "👉") || p.row() != "" }

// counted is how many of the player's presses the board has counted.
func (p *Player) counted() int {
	switch row := p.row(); {
	case row == "":
		return p.sight.Done
	case strings.Contains(row, "Add a colour"):
		return p.level - 1
	default:
		return firstNumber(row)
	}
}
