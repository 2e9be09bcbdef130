package match

import (
	"time"

	"simon/store"
)

// Effects is what an event asks of the world.
type Effects struct {
	Save    *store.Change // keep this, and hold the board still until it is kept
	Redraw  bool          // the snapshot has changed
	Answers []Answer
	Notes   []Note
	Wake    time.Time // send a Tick then, unless it is zero
	Probe   *Probe    // send a Probed

	// For the operator.
	Ended    Outcome
	Beat     bool          // a frame of playback was confirmed, and
	Lateness time.Duration // it was sent this long after its beat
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
	AskToType                   // with a box for the level's answer
)

// Answer is the response to a ticket. An Answered event tells how it went.
type Answer struct {
	Ticket   Ticket
	Response Response
	Hint     Hint
}

// Note is a private hint to a player who has not just pressed anything.
type Note struct {
	Player store.ID
	Hint   Hint
}

// Hint is something that one player should be told.
type Hint struct {
	Reason    Reason
	Score     int // with which a player is out
	Want, Got int // colours in a typed answer
}

// Reason is what a hint is about.
type Reason uint8

// The reasons.
const (
	Spectator Reason = iota
	AlreadyIn
	NotIn
	PartyFull
	HostStarts
	TooFew
	JoinedRematch
	RematchBegun
	OwnChallenge
	NotInvited
	NotYourTurn
	StartAgain
	WrongPad
	OutOfTime
	WrongLength
	NothingToType
	Blocked

	Reasons = iota
)

// Probe asks whether the gateway has delivered every press made from Since until now.
type Probe struct {
	Since time.Time
	asked time.Time
	frame int
}

func (m *Match) answer(t Ticket, r Response) {
	m.effects.Answers = append(m.effects.Answers, Answer{Ticket: t, Response: r})
}

func (m *Match) whisper(t Ticket, h Hint) {
	m.effects.Answers = append(m.effects.Answers, Answer{t, Whisper, h})
}

func (m *Match) note(seat int, h Hint) {
	m.effects.Notes = append(m.effects.Notes, Note{m.game.Seats[seat].Player, h})
}
