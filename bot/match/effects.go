package match

import (
	"cmp"
	"time"

	"simon/store"
)

// Effects is what an event asks of the world.
type Effects struct {
	Save      *store.Change // keep this, and hold the board still until it is kept
	Redraw    bool          // the snapshot has changed
	Answers   []Answer
	FollowUps []FollowUp
	Wake      time.Time // send a Tick then, unless it is zero
	Probe     *Probe    // send a Probed

	// For the operator.
	Ended    Outcome       // of a game that got past its lobby
	Beat     bool          // a frame of playback was confirmed, and
	Lateness time.Duration // it was sent this long after its beat
	Step     time.Duration // and this long after the colour before, if there was one
	SlowStep time.Duration // the step to which playback has stretched, if it has
}

// Ticket stands for an interaction that awaits its answer.
type Ticket uint64

// Response is a way to answer.
type Response uint8

// The responses. Each ticket gets exactly one, apart from a Stall before it.
const (
	Acknowledge Response = iota // and leave any change to an edit
	Stall                       // the same, but another response follows
	Update                      // with the board, in the message that was pressed
	Post                        // with the board in a new message, where it then lives
	Whisper                     // with a private Hint
	Rewrite                     // with a Hint, in place of the hint that was pressed
	AskToType                   // with a box for the level's answer
)

// Answer is the response to a ticket. An Answered event tells how it went.
type Answer struct {
	Ticket   Ticket
	Response Response
	Hint     Hint
}

// FollowUp is a hint for a player who has not just pressed anything.
type FollowUp struct {
	Player store.ID
	Hint   Hint
}

// Hint is something to tell one player in private.
type Hint uint8

// The hints.
const (
	NoHint Hint = iota
	Spectator
	AlreadyIn
	NotIn
	PartyFull
	HostStarts
	TooFew
	InRematch
	RematchBegun
	OwnChallenge
	NotInvited
	NotYourTurn
	PressReady
	StartAgain
	TypeIt
	Mistyped
	Correct
	WrongPad
	OutOfTime
	NothingToType
	PressTheBoard
	Blocked

	Hints = iota
)

// Probe asks whether the gateway has delivered every press made from Since until now.
type Probe struct {
	Since time.Time
	asked time.Time
	frame int
}

func (m *Match) answer(t Ticket, r Response) {
	if r != AskToType {
		m.renewed = m.now
	}
	m.effects.Answers = append(m.effects.Answers, Answer{Ticket: t, Response: r})
}

func (m *Match) whisper(t Ticket, h Hint) {
	m.effects.Answers = append(m.effects.Answers, Answer{t, Whisper, h})
}

// keepOffBoard has a press on a hint answered there. The board must not take its token, which edits the hint.
func (m *Match) keepOffBoard(t Ticket) {
	for i, a := range m.effects.Answers {
		if a.Ticket == t && a.Response != AskToType {
			m.effects.Answers[i] = Answer{t, Rewrite, cmp.Or(a.Hint, PressTheBoard)}
		}
	}
}

func (m *Match) followUp(seat int, h Hint) {
	m.effects.FollowUps = append(m.effects.FollowUps, FollowUp{m.game.Seats[seat].Player, h})
}
