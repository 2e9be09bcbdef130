package simulator

import "time"

// SavedMessage is a message as it stands, in a form that can be kept as JSON.
type SavedMessage struct {
	ID       string    `json:"id"`
	User     User      `json:"user"` // who caused it
	Command  string    `json:"command"`
	Private  bool      `json:"private"`
	Notified []string  `json:"notified,omitempty"`
	Orphan   bool      `json:"orphan,omitempty"`
	Posted   time.Time `json:"posted"` // on Discord's clock
	Content  string    `json:"content"`
	Rows     []Row     `json:"rows"`
}

// Saved returns what Restore needs. It may be called from Options.Observe.
func (m *Message) Saved() SavedMessage {
	f := m.Now()
	return SavedMessage{
		ID: m.ID, User: m.Cause.User, Command: m.Cause.Command, Private: m.Private,
		Notified: m.Notified, Orphan: m.Orphan, Posted: m.posted, Content: f.Content, Rows: f.Rows,
	}
}

// Restore brings back a message of an earlier simulator, and tells Options.Observe of
// it. Its buttons work, but the tokens that could edit it are gone.
func (s *Simulator) Restore(saved SavedMessage) *Message {
	at := time.Now().Add(saved.Posted.Sub(s.Now()))
	cause := &Interaction{User: saved.User, Command: saved.Command, Made: at, sim: s, answered: true, settled: make(chan struct{})}
	close(cause.settled)
	rows := append([]Row{}, saved.Rows...)
	f := draft{text: saved.Content, content: marshal(saved.Content), buttons: rows, rows: marshal(rows)}.over(blankFrame)
	f.At = at
	m := &Message{ID: saved.ID, Cause: cause, Private: saved.Private, Notified: saved.Notified, Orphan: saved.Orphan, First: f, posted: saved.Posted}
	m.fixed = m.fixedJSON()
	cause.posted = []*Message{m}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.publish(m, f)
	return m
}
