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
	// DoubleTap is how soon a wrong repeat of a pad is taken for a slip.
	DoubleTap = 150 * time.Millisecond
)

// Game is one sequence and the people who answer it: one in a solo game,
// several in a party. Methods never change the value that they are called on.
type Game struct {
	Seed    Seed     `json:"seed"`
	Mode    Mode     `json:"mode,omitempty"`
	Level   int      `json:"level"`
	Players []Player `json:"players"`
}

// Player is one person's progress.
type Player struct {
	Score int  `json:"score"`          // levels cleared
	Done  int  `json:"done,omitempty"` // right presses in the level after those
	Out   bool `json:"out,omitempty"`

	lastPress time.Time
}

// Verdict is the outcome of a press.
type Verdict uint8

// The verdicts.
const (
	Ignored Verdict = iota // a double tap, or a player with nothing to answer
	Right
	Cleared // right, and the level's last
	Wrong
)

// New returns a game at level 1.
func New(seed Seed, mode Mode, players int) Game {
	return Game{Seed: seed, Mode: mode, Level: 1, Players: make([]Player, players)}
}

// Valid reports whether g, read from outside, is safe to play.
func (g Game) Valid() bool {
	impossible := func(p Player) bool { return p.Score < 0 || p.Score > g.Level || p.Done < 0 || p.Done >= g.Level }
	return g.Mode < Modes && g.Level >= 1 && g.Level <= MaxLevel &&
		len(g.Players) >= 1 && len(g.Players) <= MaxPlayers && !slices.ContainsFunc(g.Players, impossible)
}

// FirstShown returns the index in the sequence at which playback starts.
func (g Game) FirstShown() int {
	if modes[g.Mode].newestOnly {
		return g.Level - 1
	}
	return 0
}

// Expected returns the pad that the level's press at index i must be.
func (g Game) Expected(i int) Colour {
	if modes[g.Mode].backwards {
		i = g.Level - 1 - i
	}
	return g.Seed.Colour(i)
}

// TimeLimit is how long a party has to answer the level.
func (g Game) TimeLimit() time.Duration { return time.Duration(15+g.Level) * time.Second }

// Answering reports whether the player in seat has yet to finish the level.
func (g Game) Answering(seat int) bool { return g.awaits(g.Players[seat]) }

func (g Game) awaits(p Player) bool { return !p.Out && p.Score < g.Level }

// Press judges a press, made at the given time, by the player in seat.
func (g Game) Press(seat int, pad Colour, at time.Time) (Game, Verdict) {
	if !g.Answering(seat) {
		return g, Ignored
	}
	g.Players = slices.Clone(g.Players)
	p := &g.Players[seat]
	doubleTap := p.Done > 0 && pad == g.Expected(p.Done-1) && at.Sub(p.lastPress) <= DoubleTap
	p.lastPress = at
	switch right := pad == g.Expected(p.Done); {
	case right && p.Done+1 == g.Level:
		p.Score, p.Done = g.Level, 0
		return g, Cleared
	case right:
		p.Done++
		return g, Right
	case doubleTap:
		return g, Ignored
	default:
		p.Out = true
		return g, Wrong
	}
}

// Drop puts the player in seat out.
func (g Game) Drop(seat int) Game {
	g.Players = slices.Clone(g.Players)
	g.Players[seat].Out = true
	return g
}

// Expire puts out everyone who has not finished the level.
func (g Game) Expire() Game { return g.eachAnswering(func(p *Player) { p.Out = true }) }

// Replay starts the level afresh for everyone who has not finished it.
func (g Game) Replay() Game { return g.eachAnswering(func(p *Player) { p.Done = 0 }) }

func (g Game) eachAnswering(change func(*Player)) Game {
	g.Players = slices.Clone(g.Players)
	for seat := range g.Players {
		if g.Answering(seat) {
			change(&g.Players[seat])
		}
	}
	return g
}

// LevelOver reports whether everyone has finished the level or is out.
func (g Game) LevelOver() bool { return !slices.ContainsFunc(g.Players, g.awaits) }

// Over reports whether the game has ended. A party needs two to go on.
func (g Game) Over() bool {
	standing := 0
	for _, p := range g.Players {
		if !p.Out {
			standing++
		}
	}
	return g.LevelOver() && (g.Level == MaxLevel || standing < min(2, len(g.Players)))
}

// Next returns the game one level on.
func (g Game) Next() Game {
	g.Level++
	return g
}
