package simulator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// ErrGameOver is the end of a game that a player meant to go on with.
var ErrGameOver = errors.New("game over")

// deliberation is a pause after which a player who has not been hasty can't blame a dropped tap.
const deliberation = 2100 * time.Millisecond

// Player plays Simon knowing only what the message shows, through the client's lock.
// It is for one goroutine.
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
	hint     *Message     // a private one, whose button the player has yet to press
	pending  *Interaction // the last tap that the client sent
}

// Start sends a command, and follows the message that answers it.
func (p *Player) Start(command string, args ...Arg) error {
	in := p.Sim.Run(p.User, command, args...)
	if !p.await(in) {
		return fmt.Errorf("/%s failed", command)
	}
	// A daily's private offer may follow a public recap.
	for until := time.Now().Add(5 * time.Second); command == "daily" && !last(in.Posted()).Private && time.Now().Before(until); {
		time.Sleep(100 * time.Millisecond)
	}
	p.Follow(last(in.Posted()))
	p.asked = in.Made
	return nil
}

func last(messages []*Message) *Message { return messages[len(messages)-1] }

// Follow turns to a message, from its first frame. The player keeps the colours in mind.
func (p *Player) Follow(m *Message) {
	p.Board, p.level = m, 0
	p.see(m.First)
}

// Press presses the button with a label or emoji, past the client's lock, and does not wait for the answer.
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

func (p *Player) mayAct() bool { return p.mayPress() || p.sight.Slipped || p.hint != nil }

// Clear plays until the board shows that level is cleared.
func (p *Player) Clear(ctx context.Context, level int) error {
	for {
		if err := p.waitFor(ctx, func() bool { return p.level > level || p.mayAct() }); err != nil || p.level > level {
			return err
		}
		if !p.carryOn(false) {
			p.step(false)
		}
	}
}

// Miss makes some right presses and then a deliberate wrong one, again if need be, until the game is over.
func (p *Player) Miss(ctx context.Context, after int) error {
	for {
		if err := p.waitFor(ctx, p.mayAct); errors.Is(err, ErrGameOver) {
			return nil
		} else if err != nil {
			return err
		}
		if p.carryOn(true) {
			continue
		}
		if p.done < after {
			if !p.step(false) {
				after = 0 // it may count all the same, and pressing it again might clear the level
			}
			continue
		}
		if after > 0 {
			time.Sleep(deliberation)
		}
		if p.step(true) {
			p.done = len(p.sequence) // and wait for the verdict
		}
	}
}

// step thinks, then presses the right pad or a wrong one. It reports whether that was answered.
func (p *Player) step(wrong bool) bool {
	showings := len(p.Showings)
	time.Sleep(p.Think)
	p.waitForLock()
	p.catchUp()
	if !p.mayPress() || len(p.Showings) != showings {
		return false
	}
	index := p.done
	if p.sight.Reverse {
		index = len(p.sequence) - 1 - index
	}
	pad := p.sequence[index]
	// A wrong pad must not pass for a double tap, or be right if a failed press has counted after all.
	for near := p.sequence[max(0, index-1):min(len(p.sequence), index+2)]; wrong && slices.Contains(near, pad); {
		pad = (pad + 1) % len(Pads)
	}
	in := p.tap(Pads[pad])
	answered := in != nil && p.act(in)
	if answered && p.sight.Open {
		p.done++
	}
	return answered
}

// tap returns nil if the client drops the tap.
func (p *Player) tap(name string) *Interaction {
	button, _ := p.frame.Button(name)
	in := p.Sim.Tap(p.User, p.Board, button.CustomID)
	if in != nil {
		p.pending = in
	}
	return in
}

func (p *Player) waitForLock() {
	if p.pending != nil {
		p.pending.Released()
	}
}

// act waits for a press's answer, and follows the game if that moves it.
func (p *Player) act(in *Interaction) bool {
	p.asked = in.Made
	if !p.await(in) {
		return false
	}
	for _, m := range in.Posted() {
		if f := m.Now(); f.Loading || len(f.Rows) > 1 {
			p.Follow(m)
		} else if !m.Private || p.sight.Open {
			p.heed(m)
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
