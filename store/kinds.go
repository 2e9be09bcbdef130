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

// Save is Apply for the bot that does not work out its own credits.
func (s *Store) Save(games ...Game) error {
	changes := make([]Change, len(games))
	for i, g := range games {
		changes[i] = Change{Game: g, Over: g.Over}
		if g.Slot.Kind != Party {
			changes[i].Credits = []Credit{{
				Player: g.Slot.ID, Played: g.Fresh, Server: g.Server, Name: g.Seats[0].Name,
				Mode: g.State.Mode, Score: g.State.Players[0].Score, Day: g.Day,
			}}
		} else if g.Over && g.State.Over() {
			for _, place := range g.State.Ranking() {
				if place.Wins {
					changes[i].Credits = append(changes[i].Credits, Credit{Player: g.Seats[place.Seat].Player, Won: true})
				}
			}
		}
	}
	return s.Apply(changes...)
}

// UnseatAndForget takes a player out of the saved parties, then forgets them.
func (s *Store) UnseatAndForget(id ID) error {
	slots, err := s.GamesOf(id)
	for _, slot := range slots {
		if g, found, _ := s.Game(slot); found && slot.Kind == Party && err == nil {
			g.Unseat(g.SeatOf(id))
			err = s.Apply(Change{Game: g, Over: g.Over})
		}
	}
	if err != nil {
		return err
	}
	return s.Forget(id)
}

// LastDaily returns the newest daily begun.
func (p Player) LastDaily() DailyResult {
	if len(p.Dailies) == 0 {
		return DailyResult{}
	}
	return p.Dailies[len(p.Dailies)-1]
}
