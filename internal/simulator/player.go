package simulator

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// ErrGameOver is the end of a game that a player meant to go on with.
var ErrGameOver = errors.New("game over")

// Player plays Simon knowing only what the message shows. It is for one goroutine.
type Player struct {
	Sim   *Simulator
	User  User
	Think time.Duration // before each press
	// Patience, if set, is how long a board may stand still before the player presses Stuck?.
	Patience time.Duration

	Board    *Message
	Showings []Showing
	Answers  []time.Duration // how long each answer took the bot

	frame    *Frame // the last one looked at
	sight    Sight
	level    int
	sequence []int
	done     int  // presses made in this showing
	watching bool // the last of Showings is still under way
	asked    time.Time
}

// Showing is one playback, as the player saw it.
type Showing struct {
	Level   int
	Asked   time.Time // the press or command before it
	Flashes []Flash
	Opened  time.Time // zero if it broke off
}

// Flash is one colour of a playback.
type Flash struct {
	Place int
	At    time.Time
}

// Start sends a command, and follows the message that answers it.
func (p *Player) Start(command string, args ...Arg) error {
	in := p.Sim.Run(p.User, command, args...)
	if !p.await(in) {
		return fmt.Errorf("/%s failed", command)
	}
	p.Follow(in.Posted()[0])
	p.asked = in.Made
	return nil
}

// Follow turns to a message, from its first frame. The player keeps the colours in mind.
func (p *Player) Follow(m *Message) {
	p.Board, p.level = m, 0
	p.see(m.First)
}

// Press presses the button with a label or emoji, and does not wait for the answer.
func (p *Player) Press(name string) *Interaction {
	button, _ := p.Board.Now().Button(name)
	return p.Sim.Press(p.User, p.Board, button.CustomID)
}

// Solution returns the pads that answer the level, in order.
func (p *Player) Solution() []string {
	pads := make([]string, len(p.sequence))
	for i, colour := range p.sequence {
		if p.sight.Reverse {
			i = len(pads) - 1 - i
		}
		pads[i] = Pads[colour]
	}
	return pads
}

// Watch waits until the pads are open and the player has something to press.
func (p *Player) Watch(ctx context.Context) error { return p.waitFor(ctx, p.mayPress) }

func (p *Player) mayPress() bool {
	return p.sight.Open && p.done < len(p.sequence) && (p.sight.Level == 0 || p.sight.Level == p.level)
}

// Clear plays until the board shows that level is cleared.
func (p *Player) Clear(ctx context.Context, level int) error {
	for {
		if err := p.waitFor(ctx, func() bool { return p.level > level || p.mayPress() }); err != nil || p.level > level {
			return err
		}
		p.step(0)
	}
}

// Miss makes some right presses and then a wrong one, again if need be, until the game is over.
func (p *Player) Miss(ctx context.Context, after int) error {
	for {
		if err := p.Watch(ctx); errors.Is(err, ErrGameOver) {
			return nil
		} else if err != nil {
			return err
		}
		if p.done < after {
			p.step(0)
		} else if p.step(1) {
			p.done = len(p.sequence) // and wait for the verdict
		}
	}
}

// step thinks, then presses the pad that is off places from the right one. It reports whether that was answered.
func (p *Player) step(off int) bool {
	showings := len(p.Showings)
	time.Sleep(p.Think)
	if p.catchUp(); !p.mayPress() || len(p.Showings) != showings {
		return false
	}
	index := p.done
	if p.sight.Reverse {
		index = len(p.sequence) - 1 - index
	}
	pad := (p.sequence[index] + off) % len(Pads)
	if before := index - 1; off > 0 && !p.sight.Reverse && before >= 0 && pad == p.sequence[before] {
		pad = (pad + 1) % len(Pads) // or it could pass for a double tap
	}
	button, _ := p.frame.Button(Pads[pad])
	answered := p.act(p.Sim.Press(p.User, p.Board, button.CustomID))
	if answered && p.sight.Open {
		p.done++
	}
	return answered
}

// act waits for a press's answer, and follows the game if that moves it.
func (p *Player) act(in *Interaction) bool {
	p.asked = in.Made
	if !p.await(in) {
		return false
	}
	for _, m := range in.Posted() {
		if f := m.Now(); f.Loading || len(f.Rows) > 0 {
			p.Follow(m)
		} else if !m.Private || p.sight.Open {
			return false // a hint: the press did not count
		}
	}
	return true
}

func (p *Player) await(in *Interaction) bool {
	if in.Answered() {
		p.Answers = append(p.Answers, in.Took())
	}
	return in.Answered()
}

func (p *Player) waitFor(ctx context.Context, condition func() bool) error {
	for p.catchUp(); !p.sight.Over; p.catchUp() {
		if ctx.Err() != nil { // even at open pads, whose presses may never count
			return fmt.Errorf("the board stays at %q: %w", p.frame.Content, ctx.Err())
		}
		if condition() {
			return nil
		}
		if p.waitForFrame(ctx) || ctx.Err() != nil {
			continue
		}
		for _, label := range []string{"Stuck?", "Resume"} {
			if _, found := p.frame.Button(label); found && p.act(p.Press(label)) {
				p.done = 0 // the board says how far they are
			}
		}
	}
	return ErrGameOver
}

func (p *Player) waitForFrame(ctx context.Context) bool {
	if p.Patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, p.Patience)
		defer cancel()
	}
	return p.frame.Next(ctx) != nil
}

func (p *Player) catchUp() {
	for last := p.Board.Now(); p.frame != last; {
		p.see(p.frame.next)
	}
}

func (p *Player) see(f *Frame) {
	repainted := p.frame != nil && p.frame.Content == f.Content
	p.frame, p.sight = f, Look(f)
	s := p.sight
	if s.Level != 0 && s.Level < p.level {
		return // an old frame that landed late
	}
	if s.Level > p.level {
		p.level, p.watching = s.Level, false
	}
	switch {
	case s.Open:
		if p.done = max(p.done, s.Done); p.watching {
			p.Showings[len(p.Showings)-1].Opened, p.watching = f.At, false
		}
	case s.Lit >= 0 && !s.Over && !repainted:
		p.seeColour(s, f.At)
	case s.Level != 0 && !repainted:
		p.done = 0
	}
}

func (p *Player) seeColour(s Sight, at time.Time) {
	if !p.watching || s.Place == 1 {
		p.Showings, p.watching = append(p.Showings, Showing{Level: p.level, Asked: p.asked}), true
	}
	showing := &p.Showings[len(p.Showings)-1]
	if s.Place == 0 {
		s.Place = len(showing.Flashes) + 1
	}
	showing.Flashes = append(showing.Flashes, Flash{s.Place, at})
	p.sequence = append(p.sequence, make([]int, max(0, p.level-len(p.sequence)))...)[:p.level]
	if p.done = 0; s.Place <= p.level {
		p.sequence[s.Place-1] = s.Lit
	}
}

// Steps returns how long each colour stayed before the next one, or the open pads.
func (s Showing) Steps() []time.Duration {
	var steps []time.Duration
	for i, flash := range s.Flashes {
		if i+1 < len(s.Flashes) {
			steps = append(steps, s.Flashes[i+1].At.Sub(flash.At))
		} else if !s.Opened.IsZero() {
			steps = append(steps, s.Opened.Sub(flash.At))
		}
	}
	return steps
}

// Waiting sums the time from each level's cue until its pads opened, up to a level.
func (p *Player) Waiting(level int) (total time.Duration) {
	for _, s := range p.Showings {
		if s.Level <= level && !s.Opened.IsZero() {
			total += s.Opened.Sub(s.Asked)
		}
	}
	return total
}
