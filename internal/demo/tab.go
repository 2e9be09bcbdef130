package demo

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/gorilla/websocket"

	"simon/internal/simulator"
)

const (
	maxRequest = 4 << 10
	maxName    = 32 // Discord's
)

// tab is one browser tab's connection.
type tab struct {
	conn   *websocket.Conn
	events chan event
	number int
	userID string
}

// request is what the page asks for: a new name, a command, or a press.
type request struct {
	Ref     int    `json:"ref"`
	Name    string `json:"name"`
	Command string `json:"command"`
	Options []struct {
		Name   string  `json:"name"`
		Text   *string `json:"text"`
		Flag   *bool   `json:"flag"`
		Person *int    `json:"person"`
	} `json:"options"`
	Message  string `json:"message"`
	CustomID string `json:"customId"`
}

func (c *Channel) serveTab(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	conn.SetReadLimit(maxRequest)
	t, closed := &tab{conn: conn, events: make(chan event, 4*maxMessages)}, make(chan struct{})
	wanted, err := strconv.Atoi(r.URL.Query().Get("person"))
	if err != nil {
		wanted = -1
	}
	c.join(t, wanted, c.Discord.Commands())
	defer c.leave(t)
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

func (t *tab) sees(m *simulator.Message) bool { return !m.Private || m.Cause.User.ID == t.userID }

func (t *tab) show(m *simulator.Message) {
	if f := m.Now(); t.sees(m) {
		t.send(event{Message: &message{
			ID: m.ID, Cause: m.Cause.User.Name, Command: m.Cause.Command, Private: m.Private,
			Posted: m.First.At.UnixMilli(), Loading: f.Loading, Content: f.Content, Rows: f.Rows,
		}})
	}
}

func (c *Channel) handle(t *tab, req request) {
	if name := []rune(strings.TrimSpace(req.Name)); len(name) > 0 {
		c.rename(t.number, string(name[:min(len(name), maxName)]))
		return
	}
	user, _ := c.user(t.number)
	var in *simulator.Interaction
	if req.Command != "" {
		in = c.Discord.Run(user, req.Command, c.args(req)...)
	} else if m := c.visible(t, req.Message); m != nil {
		in = c.Discord.Press(user, m, req.CustomID)
	}
	go func() { t.send(event{Outcome: &outcome{req.Ref, in != nil && in.Answered()}}) }()
}

func (c *Channel) args(req request) (args []simulator.Arg) {
	for _, o := range req.Options {
		switch {
		case o.Text != nil:
			args = append(args, simulator.Text(o.Name, *o.Text))
		case o.Flag != nil:
			args = append(args, simulator.Flag(o.Name, *o.Flag))
		case o.Person != nil:
			if user, found := c.user(*o.Person); found {
				args = append(args, simulator.Person(o.Name, user))
			}
		}
	}
	return args
}
