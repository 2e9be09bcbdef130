package simulator

import (
	"slices"
	"time"
)

// heed keeps a hint that has a button in mind.
func (p *Player) heed(hint *Message) {
	if len(hint.Now().Rows) == 1 {
		p.hint = hint
	}
}

// carryOn presses what a slip asks for, and reports whether there was one.
func (p *Player) carryOn(wrong bool) bool {
	on := p.hint
	if p.sight.Slipped {
		on = p.Board
	}
	if on == nil {
		return false
	}
	time.Sleep(p.Think)
	p.waitForLock()
	p.hint, p.done = nil, 0
	ready, found := on.Now().Button("Ready")
	if !found {
		p.typeOn(on, wrong)
		return true
	}
	if in := p.Sim.Tap(p.User, on, ready.CustomID); in != nil {
		p.pending = in
		p.act(in)
	}
	return true
}

// Type clears the level that is open through the box that the Type button offers.
// It returns the submission, or nil if there was no box.
func (p *Player) Type() *Interaction { return p.typeOn(p.Board, false) }

func (p *Player) typeOn(m *Message, wrong bool) *Interaction {
	var digits []byte
	for _, pad := range p.Solution() {
		digits = append(digits, '1'+byte(slices.Index(Pads[:], pad)))
	}
	if wrong {
		digits[0] = '1' + digits[0]%byte(len(Pads))
	}
	button, found := m.Now().Button("Type")
	if !found {
		return nil
	}
	opened := p.Sim.Press(p.User, m, button.CustomID)
	if opened.Modal() == nil {
		return nil
	}
	submitted := p.Sim.Submit(opened, string(digits))
	if p.act(submitted) {
		p.done = len(p.sequence)
	}
	return submitted
}
