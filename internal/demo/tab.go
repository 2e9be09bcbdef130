package demo

import (
	"net/http"

	"github.com/gorilla/websocket"

	"simon/internal/simulator"
)

const (
	maxRequest = 64 << 10
	maxBacklog = 1000 // events

	// replyWindow has room for an answer and its follow-up. What comes later is news, such as a time limit's end.
	replyWindow = 2 * simulator.AnswerWindow
)

// tab is one browser tab's connection.
type tab struct {
	conn       *websocket.Conn
	events     chan event
	person     *person
	locale     string
	registered []simulator.Command
	board      string // the ID that it was last told
}

// greeting is the first thing that the page sends.
type greeting struct {
	Identities []identity `json:"identities"`
	Languages  []string   `json:"languages"`
}

func (c *Channel) serveTab(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	conn.SetReadLimit(maxRequest)
	var g greeting
	if conn.ReadJSON(&g) != nil || len(g.Identities) == 0 {
		return
	}
	t := &tab{conn: conn, events: make(chan event, maxBacklog), locale: localeOf(g.Languages)}
	c.join(t, g.Identities)
	defer c.leave(t)
	c.tellDiscord(t.person)
	closed := make(chan struct{})
	defer close(closed)
	go t.write(closed)
	for {
		var req request
		if conn.ReadJSON(&req) != nil {
			return
		}
		c.handle(t, req)
	}
}

func (t *tab) write(closed <-chan struct{}) {
	defer func() { _ = t.conn.Close() }()
	for {
		select {
		case e := <-t.events:
			if t.conn.WriteJSON(e) != nil {
				return
			}
		case <-closed:
			return
		}
	}
}

// send never blocks: a tab that has fallen far behind is cut off, and reconnects.
func (t *tab) send(e event) {
	select {
	case t.events <- e:
	default:
		_ = t.conn.Close()
	}
}

func (t *tab) caused(m *entry) bool { return m.Cause.User.ID == t.person.ID }

func (t *tab) sees(m *entry) bool { return !m.Private || t.caused(m) }

func (t *tab) view(m *entry) *message {
	f := m.Now()
	return &message{
		ID: m.ID, Cause: m.Cause.User.Name, Command: m.Cause.Command, Origin: m.Origin,
		Reply: t.caused(m) && m.First.At.Sub(m.Cause.Made) < replyWindow,
		Yours: m.seats(t.person.ID), Notified: m.Notified, Private: m.Private,
		Posted: m.First.At.UnixMilli(), Changed: f.At.UnixMilli(),
		Language: spoken(t.registered, m.Locale), Loading: f.Loading, Content: f.Content, Rows: f.Rows,
	}
}
