package discord

import (
	"bufio"
	"context"
	"net"
	"sync"
	"time"
)

const (
	// tick is how often a busy bot's connections read and write.
	tick = 10 * time.Millisecond
	// busyFrom is the requests in flight, some 500 games' worth, from which that saves more than it delays.
	busyFrom = 128
	readSize = 32 << 10
)

func untilTick() time.Duration { return tick - time.Duration(time.Now().UnixNano())%tick }

// batching makes connections that, while busy, do all their reading and writing at the
// same ticks. Waking up for each message would take a fifth more processor time.
func batching(dial Dial, busy func() bool) Dial {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &batchedConn{Conn: conn, in: bufio.NewReaderSize(conn, readSize), busy: busy}, nil
	}
}

// batchedConn takes one Read and one Write at a time. What it holds back is bounded by the requests in flight.
type batchedConn struct {
	net.Conn
	in      *bufio.Reader
	drained bool // the last read took all that had come
	busy    func() bool

	mu            sync.Mutex // guards the rest
	held, sending []byte
	flushing      bool
}

func (c *batchedConn) Read(p []byte) (int, error) {
	if c.in.Buffered() > 0 {
		return c.in.Read(p)
	}
	if c.drained && c.busy() {
		time.Sleep(untilTick())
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
		time.AfterFunc(untilTick(), c.flush)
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
		time.AfterFunc(untilTick(), c.flush)
	}
}
