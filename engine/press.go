package engine

import (
	"slices"
	"time"
)

// DoubleTap is how soon a wrong repeat of a pad is taken for a slip.
const DoubleTap = 150 * time.Millisecond

// Verdict is the outcome of a press.
type Verdict uint8

// The verdicts.
const (
	Ignored Verdict = iota // a double tap, or a player with nothing to answer
	Right
	Cleared // right, and the level's last
	Wrong
)

// Press judges a press, made at the given time, by the player in seat.
func (g Game) Press(seat int, pad Colour, at time.Time) (Game, Verdict) {
	if !g.Answering(seat) {
		return g, Ignored
	}
	g.Players = slices.Clone(g.Players)
	p := &g.Players[seat]
	doubleTap := p.Done > 0 && pad == g.Expected(p.Done-1) && at.Sub(p.lastPress) <= DoubleTap
	p.lastPress = at
	if doubleTap && !g.fits(p.Done, pad) {
		return g, Ignored
	}
	verdict := g.judge(p, pad)
	return g, verdict
}

// Type judges a whole answer, which has one pad for each of the level's presses.
func (g Game) Type(seat int, pads []Colour) (Game, Verdict) {
	if !g.Answering(seat) || len(pads) != g.Level {
		return g, Ignored
	}
	g.Players = slices.Clone(g.Players)
	p := &g.Players[seat]
	p.Done = 0
	verdict := Right
	for verdict == Right {
		verdict = g.judge(p, pads[p.Done])
	}
	return g, verdict
}

// judge changes g and p, so they must be the caller's own copies.
func (g *Game) judge(p *Player, pad Colour) Verdict {
	switch {
	case !g.fits(p.Done, pad):
		p.Out = true
		return Wrong
	case p.Done+1 < g.Level:
		p.Done++
		return Right
	}
	if g.Turns {
		g.Chosen = append(slices.Clip(g.Chosen[:g.Level-1]), pad)
	}
	p.Score = g.Level
	p.Done = 0
	return Cleared
}

// fits reports whether pad is right as the level's press at index i.
func (g Game) fits(i int, pad Colour) bool {
	return g.Turns && i == g.Level-1 || pad == g.Expected(i)
}
