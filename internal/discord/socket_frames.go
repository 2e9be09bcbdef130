package discord

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gobwas/ws"
)

const (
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
