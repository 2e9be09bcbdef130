package simulator

import "time"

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
	newLevel := s.Level > p.level
	if newLevel {
		p.level, p.watching, p.hint = s.Level, false, nil
	}
	switch {
	case s.Added && newLevel:
		p.sequence = append(p.sequence[:min(len(p.sequence), max(0, p.level-2))], s.Lit)
		p.done = 0
	case s.Open && p.watching && s.Done > 0: // an edit from before a restart that landed late
	case s.Open:
		p.done = max(p.done, s.Done)
		if p.watching {
			p.Showings[len(p.Showings)-1].Opened = f.At
			p.watching = false
		}
	case s.Lit >= 0 && !s.Over && !repainted:
		p.seeColour(s, f.At)
	case s.Level != 0 && !repainted:
		p.done = 0
	}
}

func (p *Player) seeColour(s Sight, at time.Time) {
	if !p.watching || s.Place == 1 {
		p.Showings = append(p.Showings, Showing{Level: p.level, Asked: p.asked})
		p.watching = true
	}
	showing := &p.Showings[len(p.Showings)-1]
	if s.Place == 0 {
		s.Place = len(showing.Flashes) + 1
	}
	showing.Flashes = append(showing.Flashes, Flash{s.Place, at})
	p.sequence = append(p.sequence, make([]int, max(0, p.level-len(p.sequence)))...)[:p.level]
	p.done = 0
	if s.Place <= p.level {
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
