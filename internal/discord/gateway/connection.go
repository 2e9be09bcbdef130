package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"github.com/segmentio/encoding/json"

	"simon/internal/discord"
)

const (
	// replyTimeout is how long the gateway may take to greet us or acknowledge a heartbeat.
	replyTimeout = 8 * time.Second
	// signOffTimeout keeps a dead connection from holding up a shutdown.
	signOffTimeout = 200 * time.Millisecond
	// maxEvent is far above the longest event that a bot with no intents gets.
	maxEvent = 4 << 20
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnect   = errors.New("asked to reconnect")
	errSessionLost = errors.New("the session is invalid")
	errNoReply     = fmt.Errorf("no reply in %v", replyTimeout)
)

// event is a payload from the gateway.
type event struct {
	Op       int             `json:"op"`
	Type     string          `json:"t"`
	Sequence int64           `json:"s"`
	Data     json.RawMessage `json:"d"`
}

// connection is one websocket to the gateway. One goroutine reads it; after the
// login, only the heartbeats write. Every failure comes out of next.
type connection struct {
	socket     net.Conn // beneath TLS, whose own Close would wait for a dead peer
	ws         *websocket.Conn
	heartbeats *heartbeats
	interval   time.Duration // between heartbeats, as Hello asked
	loggedIn   time.Time     // when READY or RESUMED came

	buffer bytes.Buffer // holds the last event, which points into it
	last   event
}

// connect dials the gateway, waits for its Hello, and sends an identify or a resume.
func connect(ctx context.Context, c *discord.Client, address string, op int, login any) (*connection, error) {
	conn := new(connection)
	stopWatching := func() bool { return false }
	defer func() { stopWatching() }()
	dialer := websocket.Dialer{
		Proxy: c.Proxy, TLSClientConfig: &tls.Config{RootCAs: c.Roots}, HandshakeTimeout: replyTimeout,
		NetDialContext: func(handshake context.Context, network, host string) (_ net.Conn, err error) {
			conn.socket, err = c.DialShared(handshake, network, host)
			if err == nil {
				stopWatching = context.AfterFunc(ctx, conn.close) // from here on, gorilla pays ctx no heed
			}
			return conn.socket, err
		},
	}
	ws, err := upgrade(ctx, &dialer, address, c.Session.UserAgent)
	if err != nil {
		return nil, err
	}
	conn.ws, conn.heartbeats = ws, newHeartbeats(conn.socket)
	ws.SetReadLimit(maxEvent)
	ws.SetCloseHandler(func(int, string) error { return nil }) // to echo a 1000 or 1001 would end the session
	if err := conn.awaitHello(); err != nil {
		conn.close()
		return nil, err
	}
	conn.send(op, login)
	return conn, nil
}

func upgrade(ctx context.Context, dialer *websocket.Dialer, address, userAgent string) (_ *websocket.Conn, err error) {
	defer func() {
		if cause := recover(); cause != nil { // gorilla v1.5.3 panics if a proxy's refusal has no words after its status
			err = fmt.Errorf("the proxy refused the connection, or the handshake broke: %v", cause)
		}
	}()
	header := http.Header{"User-Agent": {userAgent}}
	ws, res, err := dialer.DialContext(ctx, address+"?v=10&encoding=json", header) //nolint:bodyclose // gorilla needs no Close
	if err != nil && res != nil {
		return nil, fmt.Errorf("the gateway answered HTTP %d", res.StatusCode)
	}
	return ws, err
}

func (c *connection) awaitHello() error {
	_ = c.socket.SetReadDeadline(time.Now().Add(replyTimeout))
	e, err := c.next()
	if err != nil {
		return err
	}
	var hello struct {
		Interval int32 `json:"heartbeat_interval"`
	}
	if e.Op != opHello || json.Unmarshal(e.Data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the gateway did not begin with a valid Hello")
	}
	c.interval = time.Duration(hello.Interval) * time.Millisecond
	return c.socket.SetReadDeadline(time.Time{})
}

// next returns the next Hello or dispatch, and deals with the other opcodes.
// The event is valid until next is called again.
func (c *connection) next() (*event, error) {
	for {
		data, err := c.read()
		if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
			return nil, errNoReply
		}
		if err != nil {
			return nil, err
		}
		c.last = event{}
		if _, err := json.Parse(data, &c.last, json.ZeroCopy); err != nil {
			continue // a resume would only bring it again
		}
		switch c.last.Op {
		case opHello, opDispatch:
			return &c.last, nil
		case opHeartbeat:
			c.heartbeats.demand()
		case opHeartbeatAck:
			c.heartbeats.acknowledge()
		case opReconnect:
			return nil, errReconnect
		case opInvalidSession:
			if string(c.last.Data) == "true" { // it can be resumed
				return nil, errReconnect
			}
			return nil, errSessionLost
		}
	}
}

func (c *connection) read() ([]byte, error) {
	_, message, err := c.ws.NextReader()
	if err != nil {
		return nil, err
	}
	c.buffer.Reset()
	_, err = c.buffer.ReadFrom(message)
	return c.buffer.Bytes(), err
}

// send leaves a failure for the reader to find, which may yet get Discord's close code.
func (c *connection) send(op int, data any) {
	payload, _ := json.Marshal(struct { // our own types always encode
		Op   int `json:"op"`
		Data any `json:"d"`
	}{op, data})
	_ = c.ws.SetWriteDeadline(time.Now().Add(replyTimeout))
	_ = c.ws.WriteMessage(websocket.TextMessage, payload)
}

// close leaves the session open to a resume.
func (c *connection) close() { _ = c.socket.Close() }

// signOff ends the session for good, so that the bot shows as offline at once.
func (c *connection) signOff() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.ws.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(signOffTimeout))
	c.close()
}
