package simulator

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	heartbeatInterval = 41250 * time.Millisecond
	identifiesPerDay  = 1000
	identifyEvery     = 5 * time.Second
	resumableFor      = 3 * time.Minute
	payloadsPerMinute = 120
	// maxBacklog is how many events a session can replay.
	maxBacklog = 4096
)

type gateway struct {
	sessions     []*session // by shard
	links        map[*link]bool
	lastIdentify time.Time
	greetings    []Greeting
}

// session is a shard's stream of events, which outlives a connection.
type session struct {
	id       string
	sequence int
	backlog  []packet // the newest is number sequence
	link     *link    // nil while detached
	detached time.Time
}

// Online reports whether the bot has registered its commands and every shard is connected.
func (s *Simulator) Online() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	down := func(x *session) bool { return x == nil || x.link == nil || x.link.silent || x.link.noAcks }
	return s.commands != nil && !slices.ContainsFunc(s.sessions, down)
}

func socketURL(c *call) string {
	if c.TLS != nil {
		return "wss://" + c.Host + "/socket/"
	}
	return "ws://" + c.Host + "/socket/"
}

func (s *Simulator) gatewayAddress(c *call) result {
	return result{http.StatusOK, fmt.Appendf(nil, `{"url":%q}`, socketURL(c))}
}

func (s *Simulator) gatewayInfo(c *call) result {
	s.mu.Lock()
	defer s.mu.Unlock()
	return result{http.StatusOK, fmt.Appendf(nil,
		`{"url":%q,"shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":%d,"max_concurrency":1}}`,
		socketURL(c), s.options.Shards, identifiesPerDay, s.identifiesLeft(), (day - time.Since(s.started)%day).Milliseconds())}
}

const day = 24 * time.Hour

func (s *Simulator) identifiesLeft() int {
	days := 1 + int(time.Since(s.started)/day)
	return min(identifiesPerDay, days*identifiesPerDay-s.options.IdentifiesUsed-s.stats.Identifies)
}

func (s *Simulator) connect(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	l := s.newLink(conn)
	if v := r.URL.Query().Get("v"); v != "9" && v != "10" {
		s.locked(func() { l.close(4012) })
	}
	for err == nil {
		_ = conn.SetReadDeadline(time.Now().Add(heartbeatInterval * 3 / 2))
		var data []byte
		if _, data, err = conn.ReadMessage(); err == nil {
			s.locked(func() { s.receive(l, data) })
		}
	}
	s.locked(func() {
		s.unlink(l, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
	})
	_ = conn.Close()
}

func (s *Simulator) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// login is the data of an identify or a resume.
type login struct {
	Token    string `json:"token"`
	Shard    []int  `json:"shard"`
	Intents  *int   `json:"intents"`
	Session  string `json:"session_id"`
	Sequence int    `json:"seq"`
}

func (s *Simulator) receive(l *link, data []byte) {
	var p struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var d login
	switch err := json.Unmarshal(data, &p); {
	case l.silent || l.closing:
	case !l.withinLimit():
		s.stats.Violations = append(s.stats.Violations, "too many gateway payloads")
		l.close(4008)
	case err != nil:
		l.close(4002)
	case p.Op == 1:
		if !l.noAcks {
			l.say(`{"op":11}`)
		}
	case p.Op != 2 && p.Op != 6:
		l.close(4001)
	case json.Unmarshal(p.Data, &d) != nil:
		l.close(4002)
	case strings.TrimPrefix(d.Token, "Bot ") != Token || s.identifiesLeft() <= 0:
		l.close(4004)
	case l.session != nil:
		l.close(4005)
	case l.greeting == ReconnectAtLogin:
		l.say(opReconnect)
	case p.Op == 2:
		s.identify(l, d)
	default:
		s.resume(l, d)
	}
}

const (
	opReconnect      = `{"op":7,"d":null}`
	opInvalidSession = `{"op":9,"d":false}`
)

func (s *Simulator) identify(l *link, d login) {
	s.stats.Identifies++
	if d.Shard == nil {
		d.Shard = []int{0, 1}
	}
	switch {
	case len(d.Shard) != 2 || d.Shard[0] < 0 || d.Shard[0] >= d.Shard[1] || d.Shard[1] > len(s.sessions):
		l.close(4010)
	case d.Shard[1] < len(s.sessions):
		l.close(4011)
	case d.Intents == nil:
		l.close(4013)
	case time.Since(s.lastIdentify) < identifyEvery:
		l.say(opInvalidSession)
	default:
		s.lastIdentify = time.Now()
		x := &session{id: s.newID(), link: l}
		s.sessions[d.Shard[0]], l.session = x, x
		x.dispatch("READY", fmt.Appendf(nil, `{"v":10,"session_id":%q,"user":%s,"application":{"id":%q,"flags":0},"guilds":[],"shard":[%d,%d]}`,
			x.id, botUser, App, d.Shard[0], d.Shard[1]), nil)
	}
}

func (s *Simulator) resume(l *link, d login) {
	i := slices.IndexFunc(s.sessions, func(x *session) bool { return x != nil && x.id == d.Session })
	if i < 0 {
		l.say(opInvalidSession)
		return
	}
	x := s.sessions[i]
	switch missed := x.sequence - d.Sequence; {
	case missed < 0:
		l.close(4007)
	case missed > len(x.backlog) || x.link == nil && time.Since(x.detached) > resumableFor:
		s.sessions[i] = nil
		l.say(opInvalidSession)
	default:
		s.stats.Resumes++
		x.link, l.session = l, x
		for _, p := range x.backlog[len(x.backlog)-missed:] {
			l.send(p)
		}
		x.dispatch("RESUMED", []byte("{}"), nil)
	}
}

// deliver sends an interaction down its shard. With no session there, it is lost.
func (s *Simulator) deliver(in *Interaction) {
	if x := s.sessions[in.User.shard(len(s.sessions))]; x != nil && in.event != nil {
		x.dispatch("INTERACTION_CREATE", in.event, in)
	}
}

func (x *session) dispatch(name string, data []byte, in *Interaction) {
	x.sequence++
	p := packet{head: `{"op":0,"t":"` + name + `","s":` + strconv.Itoa(x.sequence) + `,"d":`, data: data, interaction: in}
	x.backlog = append(x.backlog[max(0, len(x.backlog)+1-maxBacklog):], p)
	if x.link != nil {
		x.link.send(p)
	}
}

func (s *Simulator) unlink(l *link, endSession bool) {
	if s.links[l] {
		delete(s.links, l)
		close(l.gone)
	}
	l.detach(endSession)
}
