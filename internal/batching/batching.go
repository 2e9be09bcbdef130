// Package batching lets a busy process do all its reading and writing at the same
// ticks. Waking up for each message takes about a fifth more processor time.
package batching

import (
	"bufio"
	"net"
	"sync"
	"time"
)

// bufferSize is the most that is read at once, or held back until a tick.
const bufferSize = 32 << 10

// Wrap returns a connection that waits for the next tick whenever busy says so.
func Wrap(conn net.Conn, tick time.Duration, busy func() bool) net.Conn {
	return &batchedConn{
		Conn: conn, tick: tick, busy: busy,
		in: bufio.NewReaderSize(conn, bufferSize), out: bufio.NewWriterSize(conn, bufferSize),
	}
}

// batchedConn takes one Read and one Write at a time.
type batchedConn struct {
	net.Conn
	tick time.Duration
	busy func() bool

	in      *bufio.Reader
	drained bool // the last read took all that had come

	mu  sync.Mutex // guards out
	out *bufio.Writer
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
	c.drained = n+c.in.Buffered() < bufferSize
	return n, err
}

func (c *batchedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out.Buffered() == 0 {
		if !c.busy() {
			return c.Conn.Write(p)
		}
		time.AfterFunc(c.untilTick(), c.flush)
	}
	return c.out.Write(p)
}

func (c *batchedConn) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out.Flush() != nil {
		_ = c.Close() // so that the reader reports it
	}
}
