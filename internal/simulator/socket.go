package simulator

import (
	"net"
	"sync"
	"time"
)

// socket gives one end of a net.Pipe the buffer of a TCP socket, so that one read at the other end takes all that has piled up.
type socket struct {
	net.Conn

	mu              sync.Mutex // guards the rest
	unsent          []byte
	sending, closed bool
}

func (s *socket) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return 0, net.ErrClosed
	}
	s.unsent = append(s.unsent, p...)
	if !s.sending {
		s.sending = true
		go s.send()
	}
	return len(p), nil
}

func (s *socket) send() {
	for {
		s.mu.Lock()
		data, closed := s.unsent, s.closed
		s.unsent = nil
		s.sending = len(data) > 0
		s.mu.Unlock()
		if len(data) > 0 {
			_, _ = s.Conn.Write(data) // the reader notices a broken connection
			continue
		}
		if closed {
			_ = s.Conn.Close()
		}
		return
	}
}

// Close gives what was written a second to be read.
func (s *socket) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	if s.sending {
		return s.Conn.SetWriteDeadline(time.Now().Add(time.Second))
	}
	return s.Conn.Close()
}

// SetWriteDeadline does nothing, since Write never waits.
func (s *socket) SetWriteDeadline(time.Time) error { return nil }
