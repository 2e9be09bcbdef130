package simulator

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	answerWindow = 3 * time.Second
	tokenLife    = 15 * time.Minute
	// TokenPrefix starts every interaction token, so that a test can look for leaks.
	TokenPrefix = "aW50ZXJhY3Rpb246"
)

// Interaction is a command or a press. Its exported fields never change.
type Interaction struct {
	ID      string
	User    User
	Command string   // empty for a press
	On      *Message // nil for a command
	Made    time.Time

	sim     *Simulator
	token   string
	event   []byte
	settled chan struct{} // closed when it is answered, or too late
	expiry  *time.Timer

	answered  bool
	sent      time.Time // when the gateway wrote it
	took      time.Duration
	original  *Message
	posted    []*Message
	followUps int
	bucket    bucket
}

// Arg is a value for one of a command's options.
type Arg struct {
	json string
	user *User
}

// Text is a string option's value.
func Text(name, value string) Arg { return arg(name, 3, value) }

// Flag is a boolean option's value.
func Flag(name string, value bool) Arg { return arg(name, 5, value) }

// Person is a user option's value.
func Person(name string, value User) Arg {
	a := arg(name, 6, value.ID)
	a.user = &value
	return a
}

func arg[T string | bool](name string, kind int, value T) Arg {
	return Arg{json: `{"name":` + quote(name) + `,"type":` + strconv.Itoa(kind) + `,"value":` + quote(value) + `}`}
}

func quote[T string | bool](value T) string {
	text, _ := json.Marshal(value) // these always encode
	return string(text)
}

// Run has a user send a slash command.
func (s *Simulator) Run(user User, command string, args ...Arg) *Interaction {
	var options, users []string
	for _, a := range args {
		options = append(options, a.json)
		if a.user != nil {
			users = append(users, quote(a.user.ID)+":"+a.user.json())
		}
	}
	return s.interact(&Interaction{User: user, Command: command}, `"type":2,"data":{"id":"`+App+`","type":1,"name":`+quote(command)+
		`,"options":[`+strings.Join(options, ",")+`],"resolved":{"users":{`+strings.Join(users, ",")+`}}}`)
}

// Press has a user press a button. It need not be on the message any more, or be
// enabled: a client may be slow to draw an edit.
func (s *Simulator) Press(user User, on *Message, customID string) *Interaction {
	return s.interact(&Interaction{User: user, On: on}, `"type":3,"data":{"component_type":2,"custom_id":`+quote(customID)+`}`)
}

func (s *Simulator) interact(in *Interaction, data string) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	in.sim, in.ID, in.Made, in.settled = s, s.newID(), time.Now(), make(chan struct{})
	in.token = TokenPrefix + in.ID + strings.Repeat("x", 160) // as long as Discord's
	in.event = join(make([]byte, 0, 2560), `{"id":"`, in.ID, `","token":"`, in.token,
		`","application_id":"`+App+`","version":1,"app_permissions":"0","entitlements":[],`, data, ",")
	in.event = in.User.appendContext(in.event)
	if in.On != nil {
		in.event = in.On.appendJSON(append(in.event, `,"message":`...))
	}
	in.event = append(in.event, '}')
	in.expiry = time.AfterFunc(answerWindow, in.expire)

	for len(s.byAge) > 0 && time.Since(s.byAge[0].Made) > 2*tokenLife {
		delete(s.interactions, s.byAge[0].token)
		s.byAge[0], s.byAge = nil, s.byAge[1:]
	}
	s.interactions[in.token], s.byAge = in, append(s.byAge, in)
	s.deliver(in)
	return in
}

// Redeliver sends an interaction that has yet to be answered a second time.
func (s *Simulator) Redeliver(in *Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deliver(in)
}

func (in *Interaction) expire() {
	in.sim.mu.Lock()
	defer in.sim.mu.Unlock()
	if !in.answered {
		in.sim.stats.Unanswered = append(in.sim.stats.Unanswered, in)
		in.settle()
	}
}

func (in *Interaction) settle() {
	in.expiry.Stop()
	in.event = nil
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
