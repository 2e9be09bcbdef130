package simulator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf16"

	"github.com/segmentio/encoding/json"
)

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
)

// Message is one of the bot's messages. Its exported fields never change.
type Message struct {
	ID      string
	Cause   *Interaction
	Private bool   // seen by Cause's user alone
	First   *Frame // from which Next leads through all the others

	latest  atomic.Pointer[Frame]
	deleted bool
	oldEdit time.Time // the last edit since it turned an hour old
}

// Frame is what a message showed from one moment on.
type Frame struct {
	Content string
	Rows    []Row
	Loading bool // "thinking", after a deferred answer
	At      time.Time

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

// payload is the part of a request that describes a message.
type payload struct {
	Content    json.RawMessage `json:"content"`
	Components json.RawMessage `json:"components"`
	Flags      int             `json:"flags"`
	Mentions   *struct {
		Parse []string `json:"parse"`
	} `json:"allowed_mentions"`
}

// decode is json.Unmarshal, but its result shares data's memory.
func decode[T any](data []byte, into *T) error {
	rest, err := json.Parse(data, into, json.ZeroCopy)
	if err == nil && len(rest) > 0 {
		return errors.New("there is text after the JSON")
	}
	return err
}

// over returns the frame that p makes of old. What p leaves out stays.
func (p payload) over(old *Frame) (*Frame, error) {
	f := &Frame{Content: old.Content, content: old.content, Rows: old.Rows, rows: old.rows, replaced: make(chan struct{})}
	var err error
	if p.Content != nil {
		f.Content, f.content = "", p.Content
		err = decode(p.Content, &f.Content)
	}
	if p.Components != nil && !bytes.Equal(p.Components, old.rows) {
		f.Rows, f.rows = nil, p.Components
		err = errors.Join(err, decode(p.Components, &f.Rows), checkRows(f.Rows))
	}
	if f.Content = strings.TrimSpace(f.Content); f.Content == "" && len(f.Rows) == 0 {
		err = errors.Join(err, errors.New("cannot send an empty message"))
	}
	if len(f.Content) > 2000 && length(f.Content) > 2000 {
		err = errors.Join(err, fmt.Errorf("the content has %d characters", length(f.Content)))
	}
	return f, err
}

// length counts in UTF-16 units, the strictest reading of Discord's limits.
func length(s string) int { return len(utf16.Encode([]rune(s))) }

func checkRows(rows []Row) error {
	ids := make([]string, 0, 25)
	for _, row := range rows {
		if len(rows) > 5 || row.Type != 1 || len(row.Buttons) < 1 || len(row.Buttons) > 5 {
			return errors.New("a message takes up to five rows of one to five buttons")
		}
		for _, b := range row.Buttons {
			if b.Type != 2 || b.Style < 1 || b.Style > 4 || b.Label+b.Emoji.Name == "" || length(b.Label) > 80 ||
				b.CustomID == "" || len(b.CustomID) > 100 || slices.Contains(ids, b.CustomID) {
				return fmt.Errorf("the button %+v", b)
			}
			ids = append(ids, b.CustomID)
		}
	}
	return nil
}

var blankFrame = &Frame{content: json.RawMessage(`""`), rows: json.RawMessage(`[]`)}

func (s *Simulator) post(cause *Interaction, p payload, f *Frame) *Message {
	m := &Message{ID: s.newID(), Cause: cause, First: f, Private: p.Flags&flagEphemeral != 0 || cause.User.Place == ClosedServer}
	cause.posted = append(cause.posted, m)
	s.show(m, p, f)
	return m
}

func (s *Simulator) show(m *Message, p payload, f *Frame) {
	if strings.Contains(f.Content, "@") && (p.Mentions == nil || len(p.Mentions.Parse) > 0) {
		s.stats.Pings++
	}
	f.At = time.Now()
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

const botUser = `{"id":"` + App + `","username":"Simon","global_name":null,"discriminator":"0000","avatar":null,"bot":true}`

// appendJSON writes Discord's message object. It is by hand because a benchmark's bot shares the processor.
func (m *Message) appendJSON(out []byte) []byte {
	f, flags := m.Now(), 0
	if m.Private {
		flags |= flagEphemeral
	}
	if f.Loading {
		flags |= flagLoading
	}
	out = join(out, `{"id":"`, m.ID, `","type":20,"channel_id":"`, m.Cause.User.channel(), `","flags":`, strconv.Itoa(flags),
		`,"application_id":"`+App+`","webhook_id":"`+App+`","author":`+botUser+
			`,"attachments":[],"embeds":[],"mentions":[],"mention_roles":[],"mention_everyone":false,"pinned":false,"tts":false,"timestamp":"`)
	out = m.First.At.UTC().AppendFormat(out, time.RFC3339Nano)
	out = append(append(out, `","content":`...), f.content...)
	out = append(append(out, `,"components":`...), f.rows...)
	return append(out, '}')
}

func join(out []byte, parts ...string) []byte {
	for _, part := range parts {
		out = append(out, part...)
	}
	return out
}
