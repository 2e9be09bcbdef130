package gateway

import (
	"context"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Discord closes a connection that sends over 120 payloads in a minute. These allow 110.
const (
	heartbeatBurst      = 20
	heartbeatsPerSecond = 1.5
	// probeEvery leaves room for the heartbeats that Discord demands.
	probeEvery = time.Second
)

// heartbeats keeps a connection alive, and fails its reader when an ack is overdue.
type heartbeats struct {
	socket  net.Conn
	demands chan struct{} // Discord wants one now
	probes  chan struct{} // we want one soon
	stopped chan struct{}

	mu       sync.Mutex    // guards the rest, and the socket's read deadline
	upcoming chan struct{} // closed by the ack of the next one to be sent
	unacked  []heartbeat   // oldest first, which is the order of their acks
}

type heartbeat struct {
	sent  time.Time
	acked chan struct{}
}

func newHeartbeats(socket net.Conn) *heartbeats {
	return &heartbeats{
		socket: socket, demands: make(chan struct{}, 1), probes: make(chan struct{}, 1),
		stopped: make(chan struct{}), upcoming: make(chan struct{}),
	}
}

// run calls send after first, then at every interval and on request, until ctx ends.
func (h *heartbeats) run(ctx context.Context, first, interval time.Duration, send func()) {
	defer close(h.stopped)
	allowance := rate.NewLimiter(heartbeatsPerSecond, heartbeatBurst)
	due := time.NewTimer(first)
	var last time.Time
	for {
		select {
		case <-h.probes:
			due.Reset(time.Until(last.Add(min(probeEvery, interval))))
			continue
		case <-due.C:
		case <-h.demands:
		case <-ctx.Done():
		}
		if allowance.Wait(ctx) != nil {
			return
		}
		last = time.Now()
		due.Reset(interval)
		h.expectAck()
		send()
	}
}

func (h *heartbeats) demand() { wake(h.demands) }

// probe asks for a heartbeat out of turn. It returns a channel that is closed
// by the ack of one sent after the call; callers who come together share it.
func (h *heartbeats) probe() <-chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	wake(h.probes)
	return h.upcoming
}

// roundTrip reports whether a heartbeat sent after the call was acknowledged.
func (h *heartbeats) roundTrip() bool {
	select {
	case <-h.probe():
		return true
	case <-h.stopped:
		return false
	}
}

func (h *heartbeats) expectAck() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unacked = append(h.unacked, heartbeat{time.Now(), h.upcoming})
	h.upcoming = make(chan struct{})
	h.setDeadline()
}

func (h *heartbeats) acknowledge() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.unacked) == 0 {
		return
	}
	close(h.unacked[0].acked)
	h.unacked = h.unacked[1:]
	h.setDeadline()
}

func (h *heartbeats) setDeadline() {
	var deadline time.Time
	if len(h.unacked) > 0 {
		deadline = h.unacked[0].sent.Add(replyTimeout)
	}
	_ = h.socket.SetReadDeadline(deadline)
}

// wake leaves a signal in c, unless one is already waiting there.
func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
