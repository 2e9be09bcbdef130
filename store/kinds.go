package store

import (
	"slices"

	"simon/engine"
)

// The kinds of game.
const (
	Solo Kind = iota
	Daily
	Party
	Duel

	Kinds = 3
)

// Unseat removes every trace of a player from a party. A lobby ends with its host.
func (g *Game) Unseat(seat int) {
	g.Seats = slices.Clone(g.Seats)
	g.Seats[seat] = Seat{}
	g.State = g.State.Drop(seat)
	switch {
	case g.Lobby && seat == 0:
		g.Over = true
	case g.Lobby:
		g.Seats = slices.Delete(g.Seats, seat, seat+1)
		g.State = engine.New(g.State.Seed, g.State.Mode, len(g.Seats))
	}
}
