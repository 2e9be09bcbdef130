package simulator

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

const (
	// AnswerWindow is how long an interaction waits for its answer.
	AnswerWindow = 3 * time.Second
	tokenLife    = 15 * time.Minute
	// TokenPrefix starts every interaction token, so that a test can look for leaks.
	TokenPrefix = "aW50ZXJhY3Rpb246"
)

var tokenPadding = strings.Repeat("x", 185) // to the length of Discord's

// Interaction is a command, a press or a modal's submission. Its exported fields never change.
type Interaction struct {
	ID         string
	User       User
	Command    string    // empty unless it is a command
	CustomID   string    // of the button or the modal
	Submission bool      // of a modal
	On         *Message  // that holds the button; nil for a command
	Made       time.Time // on the host's clock

	sim     *Simulator
	token   string
	luck    luck
	event   []byte
	settled chan struct{} // closed when it is answered, or too late
	expiry  *time.Timer

	accepted  bool      // an answer arrived in time
	answered  bool      // and has been written
	sent      time.Time // when the gateway wrote it
	took      time.Duration
	released  time.Time // when the client's lock ends; set as it settles
	modal     *Modal
	original  *Message
	posted    []*Message
	requests  uint64
	followUps int
	bucket    bucket
}

// interact sends a new interaction, whose data is given as a JSON field. The caller holds the lock.
func (s *Simulator) interact(in *Interaction, data string) *Interaction {
	in.sim, in.ID, in.Made, in.settled = s, s.newID(), time.Now(), make(chan struct{})
	in.token = TokenPrefix + in.ID + tokenPadding
	// Not by its ID, which depends on who comes first of those who act at one moment.
	in.luck = s.luckNow().withText(in.User.ID).withText(in.Command).withText(in.CustomID)
	in.event = in.json(data)
	in.expiry = time.AfterFunc(AnswerWindow, in.expire)
	s.meet(in.User)

	for len(s.byAge) > 0 && time.Since(s.byAge[0].Made) > 2*tokenLife {
		delete(s.interactions, s.byAge[0].token)
		s.byAge[0], s.byAge = nil, s.byAge[1:]
	}
	s.interactions[in.token], s.byAge = in, append(s.byAge, in)
	s.offer(in)
	s.letOtherCopyAnswer(in)
	return in
}

// offer gives an interaction to the gateway, unless the app takes them at an endpoint.
func (s *Simulator) offer(in *Interaction) {
	if s.options.Application.InteractionsEndpointURL == "" {
		s.deliver(in)
	}
}

// Redeliver sends an interaction that has yet to be answered a second time.
func (s *Simulator) Redeliver(in *Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.offer(in)
}

// shown is what the message that the token would edit shows.
func (in *Interaction) shown() *Frame {
	if m := cmp.Or(in.original, in.On); m != nil {
		return m.Now()
	}
	return blankFrame
}

func (in *Interaction) expire() {
	in.sim.mu.Lock()
	defer in.sim.mu.Unlock()
	if !in.accepted {
		in.sim.stats.Unanswered = append(in.sim.stats.Unanswered, in)
		in.settle()
	}
}

func (in *Interaction) settle() {
	in.expiry.Stop()
	in.event = nil
	in.released = in.lockEnd()
	close(in.settled)
}

// Answered waits, and reports false where Discord shows "This interaction failed".
func (in *Interaction) Answered() bool {
	<-in.settled
	return in.answered
}

// Took is the time from the event's leaving to its answer's arrival, without simulated delay.
func (in *Interaction) Took() time.Duration {
	<-in.settled
	return in.took
}

// Posted waits for the answer, and returns the messages made with the interaction's token.
func (in *Interaction) Posted() []*Message {
	<-in.settled
	in.sim.mu.Lock()
	defer in.sim.mu.Unlock()
	return slices.Clone(in.posted)
}
