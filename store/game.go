package store

import (
	"slices"
	"time"

	"simon/engine"
)

// Kind tells the formats of game apart. The store keeps its number and gives it no meaning.
type Kind uint8

// Slot is a place for one unfinished game.
type Slot struct {
	Kind Kind
	ID   ID // the player's, or a shared game's own
}

// Seat is who plays at the same index of a game's State.Players. The zero Seat
// is someone who asked to be forgotten.
type Seat struct {
	Player ID     `json:"player"`
	Name   string `json:"name"`
}

// Game is what it takes to carry on with a game after a restart.
type Game struct {
	Slot       Slot         `json:"-"`
	Serial     uint32       `json:"serial"` // tells apart the games that one slot has held
	State      engine.Game  `json:"state"`
	Seats      []Seat       `json:"seats"`
	Invited    Seat         `json:"invited,omitzero"` // if set, nobody else may join
	Series     [2]int       `json:"series,omitzero"`  // the wins of a duel's two seats in the duels that led to it
	Speed      engine.Speed `json:"speed,omitempty"`
	Private    bool         `json:"private,omitempty"`
	Lobby      bool         `json:"lobby,omitempty"`
	Day        engine.Day   `json:"day,omitempty"`
	Server     ID           `json:"server,omitempty"`
	Channel    ID           `json:"channel"`
	Language   string       `json:"language,omitempty"`
	BestBefore int          `json:"best_before,omitempty"`
	Created    time.Time    `json:"created,omitzero"`
	Expires    time.Time    `json:"expires"`
}

// SeatOf returns the player's seat, or -1.
func (g *Game) SeatOf(player ID) int {
	return slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Player == player })
}

// Names reports whether the game holds anything about the player.
func (g *Game) Names(player ID) bool { return g.SeatOf(player) >= 0 || g.Invited.Player == player }

// Change is a game to keep, and what its players have earned since it was last kept.
type Change struct {
	Game    Game
	Over    bool // the game has ended, so its slot is freed
	Credits []Credit

	// Apply sets RecordBefore: that of the first credit's player in its mode, just before this change.
	RecordBefore int
}

// Credit is what one player has earned. A zero field changes nothing.
type Credit struct {
	Player ID
	Played bool // one more game played
	Won    bool // one more win in games of this Kind

	Server ID     // where it was played
	Name   string // lists the player on Server's leaderboards, under this name

	Mode  engine.Mode
	Score int // the record in Mode, if it is higher

	Day      engine.Day // Score is also the result of this day's daily, which extends the streak
	Began    time.Time  // when that daily did, in the zone that Day is counted in
	Unranked bool       // that result is in no standing or leaderboard
}
