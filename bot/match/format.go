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
	gather(m *Match, p Press, seat int)
	// startLevel begins a level that has not been played yet.
	startLevel(m *Match, from time.Time, notice Notice)

	// counted answers a press that changed the board.
	counted(m *Match, t Ticket)
	// notAwaited answers a press by a player who has nothing to answer just now.
	notAwaited(m *Match, t Ticket, seat int)
	// retried answers the wrong press after which a player starts their answer again.
	retried(m *Match, t Ticket)
	// missed answers the wrong press that put a player out.
	missed(m *Match, t Ticket, seat int)

	// pressUnclear follows a press whose player can't know whether it counted.
	pressUnclear(m *Match, seat int)
	// boardGone follows the loss of the match's message.
	boardGone(m *Match)

	// expiry is until when the match, as it is now, can be brought back.
	expiry(m *Match) time.Time
	// credit is what the player in seat has earned so far.
	credit(m *Match, seat int) store.Credit
}
