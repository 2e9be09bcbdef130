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
	readyDelay   time.Duration
	heartbeats   int
}

// session is a shard's stream of events, which outlives a connection.
type session struct {
	id       string
	address  string // its resume_gateway_url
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

func socketURL(r *http.Request) string {
	if r.TLS != nil {
		return "wss://" + r.Host + "/socket/"
	}
	return "ws://" + r.Host + "/socket/"
}

func (s *Simulator) gatewayAddress(c *call) result {
	return result{http.StatusOK, fmt.Appendf(nil, `{"url":%q}`, socketURL(c.Request))}
}

func (s *Simulator) gatewayInfo(c *call) result {
	s.mu.Lock()
	defer s.mu.Unlock()
	if refusal := s.limitRoute(c, "gateway", s.options.GatewayLimit); refusal != nil {
		return *refusal
	}
	return result{http.StatusOK, fmt.Appendf(nil,
		`{"url":%q,"shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":%d,"max_concurrency":1}}`,
		socketURL(c.Request), s.options.Shards, identifiesPerDay, s.identifiesLeft(), (day - time.Since(s.started)%day).Milliseconds())}
}

const day = 24 * time.Hour

func (s *Simulator) identifiesLeft() int {
	days := 1 + int(time.Since(s.started)/day)
	return min(identifiesPerDay, days*identifiesPerDay-s.options.IdentifiesUsed-s.stats.Identifies)
}

func (s *Simulator) connect(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{WriteBufferSize: 16 << 10}).Upgrade(w, r, nil) // an event is one write
	if err != nil {
		return
	}
	l := s.newLink(conn, r)
	if v := r.URL.Query().Get("v"); v != "9" && v != "10" { // Discord serves both
		s.locked(func() { l.close(4012) })
	}
	for err == nil {
		_ = conn.SetReadDeadline(time.Now().Add(heartbeatInterval * 3 / 2))
		var data []byte
		_, data, err = conn.ReadMessage()
		if err == nil {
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
		s.heartbeat(l, p.Data)
	case p.Op != 2 && p.Op != 6:
		l.close(4001)
	case json.Unmarshal(p.Data, &d) != nil:
		l.close(4002)
	case strings.TrimPrefix(d.Token, "Bot ") != Token || s.identifiesLeft() <= 0:
		l.close(4004)
	case l.session != nil || l.awaitsReady:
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
	opReconnect      = `{"t":null,"s":null,"op":7,"d":null}`
	opInvalidSession = `{"t":null,"s":null,"op":9,"d":false}`
	opHeartbeatAck   = `{"t":null,"s":null,"op":11,"d":null}`
)

// heartbeat acknowledges behind every event that is sent before the heartbeat has crossed the network.
func (s *Simulator) heartbeat(l *link, data []byte) {
	var sequence *int
	if json.Unmarshal(data, &sequence) != nil {
		l.close(4002)
		return
	}
	s.heartbeats++
	s.after(s.delay(), l, func() {
		if !l.noAcks {
			l.say(opHeartbeatAck)
		}
	})
}

// Heartbeats counts those that the bot has sent.
func (s *Simulator) Heartbeats() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.heartbeats
}

// after calls do under the lock when d has passed, if l is still open.
func (s *Simulator) after(d time.Duration, l *link, do func()) {
	time.AfterFunc(d, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.links[l] {
			do()
		}
	})
}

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
		l.awaitsReady = true
		s.after(s.readyDelay, l, func() { s.beginSession(l, d.Shard[0]) })
	}
}

func (s *Simulator) beginSession(l *link, shard int) {
	x := &session{id: s.newID(), link: l}
	x.address = l.gatewayURL + "resume/" + x.id
	s.sessions[shard], l.session, l.awaitsReady = x, x, false
	x.dispatch("READY", fmt.Appendf(nil,
		`{"v":10,"session_id":%q,"resume_gateway_url":%q,"user":%s,"application":{"id":%q,"flags":0},"guilds":[],"shard":[%d,%d]}`,
		x.id, x.address, botUser, App, shard, len(s.sessions)), nil)
}

func (s *Simulator) resume(l *link, d login) {
	i := slices.IndexFunc(s.sessions, func(x *session) bool { return x != nil && x.id == d.Session })
	if i < 0 {
		l.say(opInvalidSession)
		return
	}
	x := s.sessions[i]
	switch missed := x.sequence - d.Sequence; {
	case l.address != x.address:
		s.stats.Violations = append(s.stats.Violations, "a resume at "+l.address+", not at resume_gateway_url")
		l.say(opInvalidSession)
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
