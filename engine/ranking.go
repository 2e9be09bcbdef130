package engine

import (
	"cmp"
	"slices"
)

// Place is one player's result in a finished party.
type Place struct {
	Seat int
	Rank int // from 1; ties share a rank
	Wins bool
}

// Ranking lists the players, best first: by levels cleared, then those still
// standing, then by how far they got in their last level.
func (g Game) Ranking() []Place {
	reach := func(p Player) int {
		if p.Out {
			return p.Done
		}
		return MaxLevel
	}
	compare := func(a, b Place) int {
		p, q := g.Players[a.Seat], g.Players[b.Seat]
		return cmp.Or(cmp.Compare(q.Score, p.Score), cmp.Compare(reach(q), reach(p)))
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
		place.Wins = place.Rank == 1 && g.Players[place.Seat].Score > 0
	}
	return places
}
