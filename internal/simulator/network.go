package simulator

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Network is a listener that is dialled in memory, so that a test's fake clock
// can run the real HTTP and websocket code.
type Network struct {
	// Handshake is how long a connection takes to open. Set it before the first Dial.
	Handshake time.Duration
	// Dials counts the connections made.
	Dials atomic.Int64

	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

// NewNetwork returns a network with nobody on it.
func NewNetwork() *Network { return &Network{conns: make(chan net.Conn), closed: make(chan struct{})} }

// Dial connects to whoever accepts, whatever the address.
func (n *Network) Dial(ctx context.Context, _, _ string) (net.Conn, error) {
	time.Sleep(n.Handshake)
	client, server := net.Pipe()
	select {
	case n.conns <- &socket{Conn: server}:
		n.Dials.Add(1)
		return client, nil
	case <-n.closed:
		return nil, net.ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Accept waits for a Dial.
func (n *Network) Accept() (net.Conn, error) {
	select {
	case conn := <-n.conns:
		return conn, nil
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

// Close ends accepting and dialling.
func (n *Network) Close() error {
	n.once.Do(func() { close(n.closed) })
	return nil
}

// Addr is a loopback address that stands for the network.
func (n *Network) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }
