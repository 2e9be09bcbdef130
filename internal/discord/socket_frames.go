package discord

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/gobwas/ws"
	"github.com/segmentio/encoding/json"
)

const (
	// lookAhead is the longest frame that the socket looks into. Longer ones pass unseen.
	lookAhead = 32 << 10
	maxFrame  = 64 << 20
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// Read returns no more than one frame, so discordgo has dealt with each before the next is looked at.
func (s *socket) Read(p []byte) (n int, err error) {
	for s.unread == 0 && s.standIn.Len() == 0 && err == nil {
		err = s.admitNext()
	}
	switch {
	case err != nil:
	case s.unread == 0:
		n, err = s.standIn.Read(p)
	default:
		n, err = s.in.Read(p[:min(int64(len(p)), s.unread)])
		s.unread -= int64(n)
	}
	if err != nil {
		s.end(err)
	}
	return n, err
}

// admitNext looks at what comes next, and lets it pass, takes it, or ends the connection.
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
	if size <= lookAhead {
		frame, err := s.in.Peek(int(size))
		if err != nil {
			return err
		}
		if pass, err := s.inspect(header.OpCode, frame[ahead.seen:]); !pass {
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
	var event struct {
		Op       int             `json:"op"`
		Type     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	_, malformed := json.Parse(payload, &event, json.DontCopyRawMessage)
	switch event.Op {
	case opDispatch:
		if malformed == nil && event.Type == "INTERACTION_CREATE" {
			// discordgo's decoding would be a quarter of the bot's work. It needs only the number, to resume from.
			s.deliver(event.Data)
			return false, ws.WriteFrame(&s.standIn, ws.NewTextFrame(fmt.Appendf(nil, `{"op":0,"s":%d}`, event.Sequence)))
		}
	case opReconnect:
		return false, ending{reason: "asked to reconnect"}
	case opInvalidSession:
		return false, ending{reason: "the session is invalid", sessionLost: string(event.Data) != "true"}
	case opHeartbeatAck:
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.payloads.Load() > 1 { // the first was the identify or resume, within Open
			s.awaiting = false
			return true, s.SetReadDeadline(time.Time{})
		}
		return false, nil
	}
	return true, nil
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
