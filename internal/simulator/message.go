package simulator

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
)

// Message is one of the bot's messages. Its exported fields never change.
type Message struct {
	ID       string
	Cause    *Interaction
	Private  bool     // seen by Cause's user alone
	Notified []string // the IDs of the users whom its posting notified
	Orphan   bool     // public, but a reply to a private message, which others see as a deleted one
	First    *Frame   // from which Next leads through all the others

	posted  time.Time // on Discord's clock
	fixed   []byte    // the start of its JSON
	latest  atomic.Pointer[Frame]
	taps    map[string]*Interaction // each viewer's last, by user ID
	deleted bool
	oldEdit time.Time // the last edit since it turned an hour old
}

// Frame is what a message showed from one moment on.
type Frame struct {
	Content string
	Rows    []Row
	Loading bool      // "thinking", after a deferred answer
	At      time.Time // on the host's clock

	content, rows json.RawMessage // as the bot sent them
	next          *Frame
	replaced      chan struct{} // closed once next is set
}

// Row is a row of buttons.
type Row struct {
	Type    int      `json:"type"`
	Buttons []Button `json:"components"`
}

// Button is a button with a custom_id, the only component that the simulator knows.
type Button struct {
	Type     int    `json:"type"`
	Style    int    `json:"style"`
	Label    string `json:"label"`
	CustomID string `json:"custom_id"`
	Disabled bool   `json:"disabled"`
	Emoji    struct {
		ID   string `json:"id,omitempty"` // of a custom one
		Name string `json:"name"`
	} `json:"emoji"`
}

// Now returns what the message shows.
func (m *Message) Now() *Frame { return m.latest.Load() }

// Frames returns all that the message has shown.
func (m *Message) Frames() []*Frame {
	frames := []*Frame{m.First}
	for f, last := m.First, m.Now(); f != last; f = f.next {
		frames = append(frames, f.next)
	}
	return frames
}

// Next waits for the frame after f. It returns nil if ctx ends first.
func (f *Frame) Next(ctx context.Context) *Frame {
	select {
	case <-f.replaced:
		return f.next
	case <-ctx.Done():
		return nil
	}
}

// Button finds a button by its label or its emoji.
func (f *Frame) Button(name string) (Button, bool) {
	for _, row := range f.Rows {
		for _, b := range row.Buttons {
			if b.Label == name || b.Emoji.Name == name {
				return b, true
			}
		}
	}
	return Button{}, false
}

// Delete removes a message, as a moderator would.
func (s *Simulator) Delete(m *Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m.deleted = true
}

// post makes a new message.
func (s *Simulator) post(cause *Interaction, d draft) *Message {
	d = s.inPlace(cause.User, d)
	m := &Message{ID: s.newID(), Cause: cause, First: d.over(blankFrame), posted: s.Now()}
	m.Private = d.private || cause.User.Place == ClosedServer || s.forcesPrivate.has(cause.User)
	if !m.Private {
		repliesTo := cmp.Or(cause.original, cause.On)
		m.Orphan = repliesTo != nil && repliesTo.Private
		m.Notified = d.notified()
		s.stats.Notified = append(s.stats.Notified, m.Notified...)
	}
	m.fixed = m.fixedJSON()
	cause.posted = append(cause.posted, m)
	s.show(m, d, m.First)
	return m
}

// change edits a message.
func (s *Simulator) change(m *Message, d draft) {
	s.show(m, d, s.inPlace(m.Cause.User, d).over(m.Now()))
}

// inPlace is what becomes of a draft where user is.
func (s *Simulator) inPlace(user User, d draft) draft {
	if s.stripsEmojis.has(user) {
		d.keepEmojis(nil)
	}
	return d
}

func (s *Simulator) show(m *Message, d draft, f *Frame) {
	if d.mentions.trustsText() && strings.Contains(f.Content, "@") {
		s.stats.Pings++
	}
	f.At = time.Now()
	s.publish(m, f)
}

func (s *Simulator) publish(m *Message, f *Frame) {
	old := m.Now()
	if old != nil {
		old.next = f
		defer close(old.replaced)
	}
	m.latest.Store(f)
	if s.options.Observe != nil {
		s.options.Observe(m, f)
	}
}

func (m *Message) response() result {
	return result{http.StatusOK, m.appendJSON(make([]byte, 0, m.jsonSize()))}
}
