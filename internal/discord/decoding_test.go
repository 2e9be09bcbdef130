package discord

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"testing"

	"github.com/gobwas/ws"
)

// Discord sends nulls and fields that the simulator leaves out.
func TestAPressWithNullsAndUnknownComponentsDecodes(t *testing.T) {
	i, err := decodeInteraction([]byte(`{"type":3,"token":"t","id":"9","guild":{"id":"7"},"attachment_size_limit":10485760,
		"member":{"joined_at":null,"premium_since":null,"nick":"\u00c5sa","avatar":null,"permissions":"8","communication_disabled_until":null,
			"user":{"id":"1","global_name":null,"accent_color":null,"primary_guild":{"tag":null}}},
		"data":{"id":2,"custom_id":"x","component_type":2},
		"message":{"timestamp":"2021-05-19T02:12:51.710000+00:00","edited_timestamp":null,"components":[{"type":17}]}}`), 0)
	if err != nil || i.Data.CustomID != "x" || DisplayName(i.User, i.Member) != "Åsa" || !i.OnOldMessage() || i.Member.Permissions != 8 {
		t.Errorf("%+v, %v", i, err)
	}
}

func FuzzDecodeInteraction(f *testing.F) {
	f.Add([]byte(`{"type":3,"token":"t","member":{"user":{"id":"1"}},"data":{"id":2,"custom_id":"x"},"message":{"components":[{"type":17}]}}`))
	f.Add([]byte(`{"type":2,"token":"t","member":{},"data":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if i, err := decodeInteraction(data, 0); err == nil && (i.User == nil || i.Token == "") {
			t.Errorf("%s is taken with no user or token", data)
		}
	})
}

// FuzzSocket checks that a frame of any size passes whole, and that what follows it can't break the reader.
func FuzzSocket(f *testing.F) {
	f.Add([]byte("short"), uint16(1), ws.MustCompileFrame(ws.NewTextFrame([]byte(`{"op":0,"t":"INTERACTION_CREATE","s":1,"d":{}}`))))
	f.Add([]byte("long"), uint16(40_000), []byte{0x81, 127, 0x7f, 255, 255, 255, 255, 255, 255, 255})
	f.Fuzz(func(t *testing.T, part []byte, repeats uint16, tail []byte) {
		payload := append([]byte("x"), bytes.Repeat(part[:min(len(part), 30)], int(repeats))...)
		want := append([]byte("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\r\n"), ws.MustCompileFrame(ws.NewTextFrame(payload))...)
		conn, _ := net.Pipe()
		s := &socket{
			Conn: conn, in: bufio.NewReaderSize(io.MultiReader(bytes.NewReader(want), bytes.NewReader(tail)), lookAhead),
			dead: make(chan struct{}), deliver: func([]byte) {}, release: func() bool { return true },
		}
		got, _ := io.ReadAll(s)
		if !bytes.HasPrefix(got, want) || len(got) > len(want)+len(tail) {
			t.Errorf("%d bytes and a tail of %d came out as %d", len(want), len(tail), len(got))
		}
	})
}
