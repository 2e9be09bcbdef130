// Package match holds one game from start to end. An Event and the time go in;
// what to save, show, answer and wait for comes out as Effects. It knows no
// Discord, clock, goroutine or word.
package match

import (
	"time"

	"simon/store"
)

// Phase is where a match stands. docs/architecture.md has a diagram.
type Phase uint8

// The phases.
const (
	Gathering Phase = iota // a lobby, or a challenge
	Reading                // the sequence stands in words
	Watching
	Answering
	Ended
)

// Outcome is why a match ended, and its label in the metrics.
type Outcome string

// The outcomes.
const (
	Missed    Outcome = "missed"
	Won       Outcome = "won"
	Stopped   Outcome = "stopped"
	Idled     Outcome = "idle"
	Replaced  Outcome = "replaced"
	Deleted   Outcome = "deleted" // its message is gone
	Forgotten Outcome = "forgotten"
	Decided   Outcome = "decided"   // among several players
	Abandoned Outcome = "abandoned" // too few played on for anyone to win
	Unseen    Outcome = "unseen"    // Discord made a shared board private
	Declined  Outcome = "declined"  // a challenge, by its opponent
)

// keepFor is how long an interrupted game waits for its players.
const keepFor = 24 * time.Hour

// Match is one game. It is for one goroutine at a time.
type Match struct {
	format  *Format
	game    store.Game
	phase   Phase
	outcome Outcome
	parked  bool // only saved, until a press brings it back
	played  bool // it got past its lobby
	calling bool // the board mentions whom it is waiting for
	seats   []seat
	playback
	clocks

	uncounted  bool // play has begun, and no credit says so yet
	unsaved    bool // the last save failed
	savedScore int  // a personal game's, as the store has it

	// Of the event being applied.
	now      time.Time
	effects  Effects
	mustSave bool
}

// New returns a match that an Open event starts. The game's kind must have a format.
func New(game store.Game) *Match {
	return &Match{format: FormatOf(game.Slot.Kind), game: game, seats: make([]seat, len(game.Seats))}
}

// Restore returns a saved game as a parked match.
func Restore(saved store.Game) *Match {
	m := New(saved)
	m.savedScore = saved.State.Players[0].Score
	m.game.Lobby = false // the phase says it from here on
	if !saved.Lobby {
		m.phase = Watching
		m.played = true
	}
	m.park()
	return m
}

// Apply moves the match on by one event, which happened at now on Discord's clock.
func (m *Match) Apply(now time.Time, e Event) Effects {
	m.now = now
	e.happen(m)
	effects := m.effects
	if m.mustSave {
		effects.Save = new(m.change())
	}
	effects.Wake = m.wake()
	m.effects, m.mustSave = Effects{}, false
	return effects
}

// Live reports whether the match is being played.
func (m *Match) Live() bool { return m.phase != Ended && !m.parked }

// OnBoard reports whether the match is live, and believes that its board is too.
func (m *Match) OnBoard() bool { return m.Live() && !m.boardless }

// Unsaved reports whether the last save failed.
func (m *Match) Unsaved() bool { return m.unsaved }

// Game returns the game as it stands.
func (m *Match) Game() store.Game { return m.game }

// Format returns the match's format.
func (m *Match) Format() *Format { return m.format }

func (m *Match) redraw() { m.effects.Redraw = true }

// save also redraws, since all that is saved is on the board.
func (m *Match) save() {
	m.mustSave = true
	m.redraw()
}

func (m *Match) change() store.Change {
	m.game.Expires = m.format.expiry(m)
	c := store.Change{Game: m.game, Over: m.phase == Ended}
	c.Game.Lobby = m.phase == Gathering
	for i, seat := range m.game.Seats {
		credit := m.format.credit(m, i)
		if m.uncounted {
			credit.Server = m.game.Server
		}
		if seat.Player != 0 && credit != (store.Credit{}) {
			credit.Player = seat.Player
			c.Credits = append(c.Credits, credit)
		}
	}
	m.uncounted = false
	return c
}

// begin starts the first level.
func (m *Match) begin(from time.Time) {
	m.played = true
	m.uncounted = true
	m.format.startLevel(m, from, GetReady)
	m.save()
}

// proceed follows a player's finishing or leaving the level. why is the outcome, should that end a personal game.
func (m *Match) proceed(from time.Time, why Outcome) {
	switch state := m.game.State; {
	case state.Over() && m.format.Shared:
		m.decide()
	case state.Over():
		m.end(why)
	case state.LevelOver():
		m.game.State = state.Next()
		m.format.startLevel(m, from, Cleared)
	}
	m.save()
}

func (m *Match) end(why Outcome) {
	m.releaseMisses()
	m.phase = Ended
	m.outcome = why
	if m.played {
		m.effects.Ended = why
	}
	m.save()
}

// park lets go of the match. What is saved of it stays.
func (m *Match) park() {
	m.releaseMisses()
	m.sendAway()
	m.parked = true
}

// unpark brings a parked match back, and plays its level again.
func (m *Match) unpark(from time.Time) {
	m.parked = false
	m.renewed = m.now
	if m.phase == Gathering {
		m.touched = m.game.Expires.Add(-IdleLimit)
		return
	}
	m.show(from, WelcomeBack)
	m.proceed(from, Stopped) // the level may have ended meanwhile, by a /forget
}
