// Package batching lets a busy process do all its reading and writing at the same
// ticks. Waking up for each message takes about a fifth more processor time.
package batching

import (
	"bufio"
	"net"
	"sync"
	"time"
)

const readSize = 32 << 10

// Wrap returns a connection that waits for the next tick whenever busy says so.
func Wrap(conn net.Conn, tick time.Duration, busy func() bool) net.Conn {
	return &batchedConn{Conn: conn, in: bufio.NewReaderSize(conn, readSize), tick: tick, busy: busy}
}

// batchedConn takes one Read and one Write at a time. Only its user's own flow control bounds what it holds back.
type batchedConn struct {
	net.Conn
	in      *bufio.Reader
	drained bool // the last read took all that had come
	tick    time.Duration
	busy    func() bool

	mu            sync.Mutex // guards the rest
	held, sending []byte
	flushing      bool
}

func (c *batchedConn) untilTick() time.Duration {
	return c.tick - time.Duration(time.Now().UnixNano())%c.tick
}

func (c *batchedConn) Read(p []byte) (int, error) {
	if c.in.Buffered() > 0 {
		return c.in.Read(p)
	}
	if c.drained && c.busy() {
		time.Sleep(c.untilTick())
	}
	n, err := c.in.Read(p)
	c.drained = n+c.in.Buffered() < readSize
	return n, err
}

func (c *batchedConn) Write(p []byte) (int, error) {
	if c.hold(p) {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

// hold reports whether p was kept for the next tick.
func (c *batchedConn) hold(p []byte) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.flushing {
		if !c.busy() {
			return false
		}
		c.flushing = true
		time.AfterFunc(c.untilTick(), c.flush)
	}
	c.held = append(c.held, p...)
	return true
}

func (c *batchedConn) flush() {
	c.mu.Lock()
	c.sending, c.held = c.held, c.sending[:0]
	c.mu.Unlock()
	if _, err := c.Conn.Write(c.sending); err != nil {
		_ = c.Close() // so that the reader reports it
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushing = len(c.held) > 0
	if c.flushing {
		time.AfterFunc(c.untilTick(), c.flush)
	}
}
