package engine

import (
	"slices"
	"time"
)

const (
	// MaxLevel is the level that wins the game.
	MaxLevel = 500
	// MaxPlayers is the size of a full party.
	MaxPlayers = 25
)

// Game is one sequence and the people who answer it. Methods never change the
// value that they are called on.
type Game struct {
	Seed    Seed     `json:"seed"`
	Mode    Mode     `json:"mode,omitempty"`
	Level   int      `json:"level"`
	Players []Player `json:"players"`

	// In a game of turns one player answers each level, and its last press may be any pad.
	Turns  bool     `json:"turns,omitempty"`
	Chosen []Colour `json:"chosen,omitempty"` // those last presses, which are the sequence
}

// Player is one person's progress.
type Player struct {
	Score int  `json:"score"`          // the last level cleared
	Done  int  `json:"done,omitempty"` // right presses in the level after that
	Out   bool `json:"out,omitempty"`
	Left  bool `json:"left,omitempty"` // out by their own choice

	lastPress time.Time
}

// New returns a game at level 1.
func New(seed Seed, mode Mode, players int) Game {
	return Game{Seed: seed, Mode: mode, Level: 1, Players: make([]Player, players)}
}

// Valid reports whether g, read from outside, is safe to play.
func (g Game) Valid() bool {
	impossible := func(p Player) bool { return p.Score < 0 || p.Score > g.Level || p.Done < 0 || p.Done >= g.Level }
	noColour := func(c Colour) bool { return c >= Colours }
	switch {
	case g.Mode >= Modes, g.Level < 1, g.Level > MaxLevel:
		return false
	case len(g.Players) < 1, len(g.Players) > MaxPlayers, slices.ContainsFunc(g.Players, impossible):
		return false
	case g.Turns && len(g.Chosen) < g.Level-1:
		return false
	}
	return !slices.ContainsFunc(g.Chosen, noColour)
}

// Colour returns the colour at index i of the sequence.
func (g Game) Colour(i int) Colour {
	if i < len(g.Chosen) {
		return g.Chosen[i]
	}
	return g.Seed.Colour(i)
}

// Shown returns the indexes in the sequence that the level shows: from first, up to but not including end.
func (g Game) Shown() (first, end int) {
	switch {
	case g.Turns:
		return 0, g.Level - 1
	case modes[g.Mode].newestOnly:
		return g.Level - 1, g.Level
	}
	return 0, g.Level
}

// Expected returns the pad that the level's press at index i must be.
func (g Game) Expected(i int) Colour {
	if modes[g.Mode].backwards {
		i = g.Level - 1 - i
	}
	return g.Colour(i)
}

// TimeLimit is how long those who share a board have to answer the level.
func (g Game) TimeLimit() time.Duration { return time.Duration(15+g.Level) * time.Second }

// Turn returns the seat that answers the level in a game of turns.
func (g Game) Turn() int { return (g.Level - 1) % len(g.Players) }

// Answering reports whether the player in seat has yet to finish the level.
func (g Game) Answering(seat int) bool {
	p := g.Players[seat]
	return !p.Out && p.Score < g.Level && (!g.Turns || seat == g.Turn())
}

// Drop puts the player in seat out.
func (g Game) Drop(seat int) Game {
	g.Players = slices.Clone(g.Players)
	g.Players[seat].Out = true
	return g
}

// Leave takes the player in seat out by their own choice, so that they can't win.
func (g Game) Leave(seat int) Game {
	g = g.Drop(seat)
	g.Players[seat].Left = true
	return g
}

// Restart takes the player in seat back to the level's first press, if they have yet to finish it.
func (g Game) Restart(seat int) Game {
	if g.Answering(seat) && g.Players[seat].Done > 0 {
		g.Players = slices.Clone(g.Players)
		g.Players[seat].Done = 0
	}
	return g
}

// LevelOver reports whether everyone has finished the level or is out.
func (g Game) LevelOver() bool {
	for seat := range g.Players {
		if g.Answering(seat) {
			return false
		}
	}
	return true
}

// Over reports whether the game has ended. A shared game needs two to go on.
func (g Game) Over() bool {
	standing := 0
	for _, p := range g.Players {
		if !p.Out {
			standing++
		}
	}
	tooFew := standing < min(2, len(g.Players))
	if g.Turns && tooFew {
		return true
	}
	return g.LevelOver() && (tooFew || g.Level == MaxLevel)
}

// Next returns the game one level on.
func (g Game) Next() Game {
	g.Level++
	return g
}
