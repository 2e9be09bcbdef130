package engine

import "slices"

// Place is one player's result in a finished game.
type Place struct {
	Seat int
	Rank int // from 1; ties share a rank
	Wins bool
}

// Ranking lists the players, best first: those who can win, then by levels
// cleared, then by how far they got in their last level.
func (g Game) Ranking() []Place {
	compare := func(a, b Place) int {
		p, q := g.merit(a.Seat), g.merit(b.Seat)
		return slices.Compare(q[:], p[:])
	}
	places := make([]Place, len(g.Players))
	for seat := range places {
		places[seat].Seat = seat
	}
	slices.SortStableFunc(places, compare)
	for i := range places {
		place := &places[i]
		place.Rank = i + 1
		if i > 0 && compare(places[i-1], *place) == 0 {
			place.Rank = places[i-1].Rank
		}
		place.Wins = place.Rank == 1 && g.canWin(place.Seat)
	}
	return places
}

// merit is what a player is ranked by, the weightiest first.
func (g Game) merit(seat int) [3]int {
	p := g.Players[seat]
	contender, reach := 0, MaxLevel
	if g.canWin(seat) {
		contender = 1
	}
	if p.Out {
		reach = p.Done
	}
	return [3]int{contender, p.Score, reach}
}

// canWin reports whether a player stayed to the end, and has done enough to win.
func (g Game) canWin(seat int) bool {
	p := g.Players[seat]
	if g.Turns {
		return !p.Out
	}
	return !p.Left && p.Score > 0 && p.Score >= g.Level-1
}
