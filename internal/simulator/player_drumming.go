package simulator

import (
	"context"
	"slices"
	"time"
)

// Drum plays a solo game until the board shows that level is cleared, as someone who
// taps out each answer without looking, unless the board has asked them to wait for
// each light in that level. gap gives the time before a tap, which may repeat the one before.
func (p *Player) Drum(ctx context.Context, level int, gap func(repeat bool) time.Duration) error {
	warnedAt := 0
	for {
		if err := p.waitFor(ctx, func() bool { return p.level > level || p.mayPress() }); err != nil || p.level > level {
			return err
		}
		if p.sight.StartAgain {
			warnedAt = p.level
		}
		if warnedAt == p.level {
			p.step(0)
			continue
		}
		rest := p.Solution()[p.sight.Done:]
		for i, pad := range rest {
			time.Sleep(gap(i > 0 && pad == rest[i-1]))
			if button, _ := p.Board.Now().Button(pad); !button.Disabled {
				p.tap(pad)
			}
		}
		p.waitForLock()
		p.catchUp()
		p.done = p.sight.Done // the last taps may have been dropped
	}
}

// Type clears the level that is open through the box that the Type button offers.
// It returns the submission, or nil if there was no box.
func (p *Player) Type() *Interaction {
	digits := make([]byte, len(p.sequence))
	for i, pad := range p.Solution() {
		digits[i] = '1' + byte(slices.Index(Pads[:], pad))
	}
	opened := p.Press("Type")
	if opened.Modal() == nil {
		return nil
	}
	submitted := p.Sim.Submit(opened, string(digits))
	if p.act(submitted) {
		p.done = len(p.sequence)
	}
	return submitted
}
