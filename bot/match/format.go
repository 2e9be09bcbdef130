package match

import (
	"time"

	"simon/store"
)

// Format is one kind of game. Each has a file here, and one in package view.
type Format struct {
	Kind store.Kind
	Name string // its label in the metrics
	// Shared is a game for several, against the clock, in a slot of its own.
	// Any other is personal: it lives in its player's slot.
	Shared bool
	// NoStop is a game too dear to lose to one stray tap.
	NoStop bool
	rules
}

// Formats lists them all.
var Formats = []*Format{Solo, Daily, Party, Duel}

// FormatOf returns the format of a stored kind, or nil if there is none.
func FormatOf(kind store.Kind) *Format {
	for _, f := range Formats {
		if f.Kind == kind {
			return f
		}
	}
	return nil
}

// rules is all that differs between formats.
type rules interface {
	// open starts a new match, with a lobby or with its first level.
	open(m *Match, from time.Time)
	// gather takes a press in the lobby. seat is -1 for someone who is not in it.
	gather(m *Match, p *Press, seat int)
	// startLevel begins a level that has not been played yet.
	startLevel(m *Match, from time.Time, cue Cue)
	// report answers a press that changed the board. h is what its player must learn, from the board or in private.
	report(m *Match, t Ticket, h Hint)

	// pressUnclear follows a press whose player can't know whether it counted.
	pressUnclear(m *Match, seat int)
	// boardGone follows the loss of the match's message.
	boardGone(m *Match)

	// contested reports whether a game that is over went far enough to have a winner.
	contested(m *Match) bool
	// expiry is until when the match, as it is now, can be brought back.
	expiry(m *Match) time.Time
	// credit is what the player in seat has earned so far.
	credit(m *Match, seat int) store.Credit
}
