package simulator

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// link is one gateway connection. The simulator's lock guards it.
type link struct {
	sim      *Simulator
	conn     *websocket.Conn
	session  *session
	greeting Greeting

	gatewayURL string // as /gateway/bot gives it
	address    string // that was dialled, less its query

	silent, noAcks, closing, awaitsReady bool
	received                             []time.Time // in the last minute

	queue   []packet
	lastDue time.Time
	wake    chan struct{}
	gone    chan struct{}
}

// packet is a payload on its way: head alone, or head, data and a closing brace.
type packet struct {
	head        string
	data        []byte
	closeCode   int // in place of a payload
	interaction *Interaction
	due         time.Time
}

func (s *Simulator) newLink(conn *websocket.Conn, r *http.Request) *link {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := &link{sim: s, conn: conn, wake: make(chan struct{}, 1), gone: make(chan struct{})}
	l.gatewayURL = socketURL(r)
	l.address = l.gatewayURL + strings.TrimPrefix(r.URL.Path, "/socket/")
	s.links[l] = true
	if len(s.greetings) > 0 {
		l.greeting, s.greetings = s.greetings[0], s.greetings[1:]
	}
	l.silent = l.greeting == SayNothing
	if l.greeting == ReconnectBeforeHello {
		l.say(opReconnect)
	}
	l.say(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeatInterval.Milliseconds()))
	if l.greeting == AckBeforeReady {
		l.say(opHeartbeatAck)
	}
	go l.write()
	return l
}

func (l *link) say(payload string) { l.send(packet{head: payload}) }

func (l *link) close(code int) {
	l.send(packet{closeCode: code})
	l.closing = true
}

func (l *link) send(p packet) {
	if l.silent || l.closing {
		return
	}
	// No two packets arrive at one instant, where the order of goroutines would decide what a seed should.
	l.lastDue = l.lastDue.Add(time.Microsecond)
	if due := time.Now().Add(l.sim.delay()); due.After(l.lastDue) {
		l.lastDue = due
	}
	p.due = l.lastDue
	l.queue = append(l.queue, p)
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// write sends packets in order, each no sooner than it is due.
func (l *link) write() {
	var buffer []byte
	for {
		select {
		case <-l.wake:
		case <-l.gone:
			return
		}
		var packets []packet
		l.sim.locked(func() { packets, l.queue = l.queue, nil })
		for _, p := range packets {
			time.Sleep(time.Until(p.due))
			if p.closeCode != 0 {
				_ = l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(p.closeCode, ""))
				_ = l.conn.Close()
				return
			}
			buffer = append(buffer[:0], p.head...)
			if p.data != nil {
				buffer = append(append(buffer, p.data...), '}')
			}
			if p.interaction != nil {
				l.sim.locked(func() { p.interaction.sent = time.Now() })
			}
			_ = l.conn.WriteMessage(websocket.TextMessage, buffer) // the reader notices a broken connection
		}
	}
}

func (l *link) withinLimit() bool {
	l.received = append(slices.DeleteFunc(l.received, func(t time.Time) bool { return time.Since(t) > time.Minute }), time.Now())
	return len(l.received) <= payloadsPerMinute
}

// detach leaves the link's session waiting for a resume, or ends it.
func (l *link) detach(endSession bool) {
	x := l.session
	l.session = nil
	if x == nil || x.link != l {
		return
	}
	x.link, x.detached = nil, time.Now()
	if i := slices.Index(l.sim.sessions, x); endSession && i >= 0 {
		l.sim.sessions[i] = nil
	}
}
