package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"github.com/gorilla/websocket"
)

const (
	// replyTimeout is how long the gateway may take to greet us or acknowledge a heartbeat.
	replyTimeout = 8 * time.Second
	// probeEvery keeps extra heartbeats well within the 120 payloads a minute that Discord takes.
	probeEvery = time.Second
	// maxControl is longer than any payload that steers the connection.
	maxControl = 125
	maxFrame   = 64 << 20
)

// The gateway's opcodes.
const (
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// ending is Discord's own word that a connection is over.
type ending struct {
	reason      string
	code        int
	sessionLost bool
}

func (e ending) Error() string { return e.reason }

// socket lies between discordgo and the network, and keeps from discordgo the
// frames that it mishandles: it deadlocks on an early op 7 or 11, answers op 9
// with an identify whatever the limits, and hides close codes. To discordgo,
// every ending looks like a dropped connection.
type socket struct {
	net.Conn
	opened   time.Time
	dead     chan struct{}
	sequence atomic.Int64
	payloads atomic.Int64 // that discordgo has sent
	heard    atomic.Int64 // when the last frame came, as time since opened

	// The reader's state.
	in       *bufio.Reader
	upgraded bool
	unread   int64 // bytes that may pass before the next frame's header

	mu       sync.Mutex // guards the rest
	err      error
	awaiting bool // a reply is owed, and the read deadline is set
	probed   time.Time
	release  func() bool
}

// socketDialer makes each of a session's connections a socket, which ends with ctx.
func (c *Client) socketDialer(ctx context.Context, opened func(*socket)) *websocket.Dialer {
	dial := func(secure bool) Dial {
		return func(limit context.Context, network, address string) (net.Conn, error) {
			limit, cancel := context.WithCancel(limit)
			defer cancel()
			defer context.AfterFunc(ctx, cancel)()
			conn, err := c.Dial(limit, network, address)
			if err != nil {
				return nil, err
			}
			if host, _, _ := net.SplitHostPort(address); secure {
				conn = tls.Client(conn, &tls.Config{ServerName: host})
			}
			s := &socket{Conn: conn, in: bufio.NewReaderSize(conn, 32<<10), opened: time.Now(), dead: make(chan struct{})}
			s.mu.Lock()
			s.release = context.AfterFunc(ctx, s.signOff)
			s.mu.Unlock()
			opened(s)
			return s, nil
		}
	}
	return &websocket.Dialer{NetDialContext: dial(false), NetDialTLSContext: dial(true), HandshakeTimeout: replyTimeout}
}

func (s *socket) Read(p []byte) (n int, err error) {
	for s.unread == 0 && err == nil {
		err = s.admitNext()
	}
	if err == nil {
		n, err = s.in.Read(p[:min(int64(len(p)), s.unread)])
		s.unread -= int64(n)
		disguise(p[:n])
	}
	if err != nil {
		s.end(err)
	}
	return n, err
}

const interactionEvent = "INTERACTION_CREATE"

// disguise lowers a letter of an interaction event's name, so that discordgo
// hands it on undecoded: its decoding would be a fifth of the bot's work. The
// pattern can't occur inside a JSON string, and an event that it misses is only slower.
func disguise(data []byte) {
	const key = `"t":"`
	if i := bytes.Index(data, []byte(key+interactionEvent+`"`)); i >= 0 {
		data[i+len(key)] = 'i'
	}
}

// admitNext looks at what comes next, and lets it pass, drops it, or ends the connection.
func (s *socket) admitNext() error {
	if !s.upgraded {
		return s.admitUpgrade()
	}
	ahead := &peeker{in: s.in}
	header, err := ws.ReadHeader(ahead)
	if err != nil {
		return err
	}
	if header.Length > maxFrame {
		return errors.New("the gateway sent an oversized frame")
	}
	s.heard.Store(int64(time.Since(s.opened)))
	size := int64(ahead.seen) + header.Length
	if header.Length <= maxControl {
		payload := make([]byte, header.Length)
		if _, err := io.ReadFull(ahead, payload); err != nil {
			return err
		}
		if pass, err := s.inspect(header.OpCode, payload); !pass {
			_, _ = s.in.Discard(int(size))
			return err
		}
	}
	s.unread = size
	return nil
}

// admitUpgrade lets the HTTP response pass, a line at a time.
func (s *socket) admitUpgrade() error {
	ahead := &peeker{in: s.in}
	for last := []byte{0}; last[0] != '\n'; {
		if _, err := ahead.Read(last); err != nil {
			return err
		}
	}
	line, _ := s.in.Peek(ahead.seen)
	if bytes.HasPrefix(line, []byte("HTTP/")) && !bytes.Contains(line, []byte(" 101")) {
		return fmt.Errorf("the gateway answered %q", bytes.TrimSpace(line))
	}
	s.unread, s.upgraded = int64(len(line)), len(bytes.TrimSpace(line)) == 0
	return nil
}

func (s *socket) inspect(kind ws.OpCode, payload []byte) (pass bool, err error) {
	if kind == ws.OpClose {
		code, _ := ws.ParseCloseFrameData(payload)
		lost := code == 4003 || code == 4007 || code == 4009
		return false, ending{fmt.Sprintf("closed with code %d", code), int(code), lost}
	}
	var control struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	_ = json.Unmarshal(payload, &control) // discordgo deals with whatever else this is
	switch control.Op {
	case opReconnect:
		return false, ending{reason: "asked to reconnect"}
	case opInvalidSession:
		return false, ending{reason: "the session is invalid", sessionLost: string(control.Data) != "true"}
	case opHeartbeatAck:
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.payloads.Load() > 1 { // the first was the identify or resume, within Open
			s.awaiting = false
			return true, s.Conn.SetReadDeadline(time.Time{})
		}
		return false, nil
	}
	return true, nil
}

// Write never fails, because discordgo would then close the session from two
// goroutines at once. The reader finds out in its place.
func (s *socket) Write(p []byte) (int, error) {
	const textFrame = 0x80 | byte(ws.OpText)
	payload := len(p) > 0 && p[0] == textFrame
	if payload {
		s.payloads.Add(1)
	}
	s.send(p, payload)
	return len(p), nil
}

func (s *socket) send(frame []byte, wantsReply bool) {
	if wantsReply {
		s.expectReply()
	}
	_ = s.Conn.SetWriteDeadline(time.Now().Add(replyTimeout))
	if _, err := s.Conn.Write(frame); err != nil {
		s.end(err)
	}
}

func (s *socket) expectReply() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.awaiting {
		s.awaiting = true
		_ = s.Conn.SetReadDeadline(time.Now().Add(replyTimeout))
	}
}

// SetDeadline is called before the upgrade, and again to lift the deadline
// after it. Here the deadline stays until the first heartbeat is acknowledged.
func (s *socket) SetDeadline(time.Time) error {
	s.expectReply()
	return nil
}

func (s *socket) heardSince(t time.Time) bool {
	return !s.opened.Add(time.Duration(s.heard.Load())).Before(t)
}

// probe sends a heartbeat out of turn, so that a dead connection shows itself.
func (s *socket) probe() {
	s.mu.Lock()
	due := time.Since(s.probed) >= probeEvery
	if due {
		s.probed = time.Now()
	}
	s.mu.Unlock()
	if due {
		s.send(masked(ws.NewTextFrame(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, s.sequence.Load()))), true)
	}
}

// signOff ends the session for good, so that the bot shows as offline at once.
func (s *socket) signOff() {
	defer time.AfterFunc(200*time.Millisecond, func() { _ = s.Close() }).Stop()
	s.send(masked(ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusNormalClosure, ""))), false)
	_ = s.Close()
}

func masked(frame ws.Frame) []byte { return ws.MustCompileFrame(ws.MaskFrameInPlace(frame)) }

func (s *socket) Close() error {
	s.end(net.ErrClosed)
	return nil
}

func (s *socket) end(cause error) {
	s.mu.Lock()
	first := s.err == nil
	if _, told := errors.AsType[ending](cause); first || told {
		s.err = cause
	}
	release := s.release
	s.mu.Unlock()
	if first {
		release()
		close(s.dead)
		_ = s.Conn.Close()
	}
}

// cause returns why the connection ended, or fallback if it was merely closed.
func (s *socket) cause(fallback error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if fallback != nil && (s.err == nil || errors.Is(s.err, net.ErrClosed)) {
		return fallback
	}
	return s.err
}

// peeker reads ahead without consuming.
type peeker struct {
	in   *bufio.Reader
	seen int
}

func (p *peeker) Read(into []byte) (int, error) {
	ahead, err := p.in.Peek(p.seen + len(into))
	n := copy(into, ahead[p.seen:])
	p.seen += n
	return n, err
}
