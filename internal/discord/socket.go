package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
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
// every ending looks like a dropped connection. It also takes the interactions.
type socket struct {
	net.Conn
	opened   time.Time
	dead     chan struct{}
	sequence atomic.Int64
	payloads atomic.Int64 // that discordgo has sent
	heard    atomic.Int64 // when the last frame came, as time since opened

	// The reader's state.
	in       *bufio.Reader
	deliver  func(interaction []byte)
	standIn  bytes.Buffer // a frame that discordgo gets in an interaction's place
	upgraded bool
	unread   int64 // bytes that may pass before the next frame's header

	mu       sync.Mutex // guards the rest
	err      error
	awaiting bool // a reply is owed, and the read deadline is set
	probed   time.Time
	release  func() bool
}

// socketDialer makes each of a session's connections a socket, which ends with ctx.
func (c *Client) socketDialer(ctx context.Context, deliver func([]byte), opened func(*socket)) *websocket.Dialer {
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
				conn = tls.Client(conn, &tls.Config{ServerName: host, RootCAs: c.Roots})
			}
			s := &socket{Conn: conn, in: bufio.NewReaderSize(conn, lookAhead), deliver: deliver, opened: time.Now(), dead: make(chan struct{})}
			s.mu.Lock()
			s.release = context.AfterFunc(ctx, s.signOff)
			s.mu.Unlock()
			opened(s)
			return s, nil
		}
	}
	return &websocket.Dialer{Proxy: c.Proxy, NetDialContext: dial(false), NetDialTLSContext: dial(true), HandshakeTimeout: replyTimeout}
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
	_ = s.SetWriteDeadline(time.Now().Add(replyTimeout))
	if _, err := s.Conn.Write(frame); err != nil {
		s.end(err)
	}
}

func (s *socket) expectReply() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.awaiting {
		s.awaiting = true
		_ = s.SetReadDeadline(time.Now().Add(replyTimeout))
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
