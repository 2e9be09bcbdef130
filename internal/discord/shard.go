package discord

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// maxResumes is how often a resume may fail before the shard identifies afresh.
	maxResumes = 3
	// steadyAfter is how long a connection must last to reset the backoff.
	steadyAfter = 10 * time.Second
)

// Close codes after which Discord forbids reconnecting.
var finalCodes = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("invalid shard"),
	4011: errors.New("more shards are needed: start the bot again"),
	4012: errors.New("invalid API version"),
	4013: errors.New("invalid intents"),
	4014: errors.New("disallowed intents"),
}

// shard supervises one discordgo session. It never calls Close, which would end
// the session on Discord's side and can crash: it cuts the socket in its place.
type shard struct {
	gateway   *Gateway
	handler   Handler
	id, count int
	lane      lane
	live      atomic.Pointer[socket] // nil while the shard is down

	// The rest belongs to run, and to the session's events while run waits for them.
	session      *discordgo.Session // nil when there is nothing to resume
	socket       *socket
	resumes      int  // connections since Discord last said READY or RESUMED
	established  bool // Discord has sent this session READY
	disconnected chan struct{}
}

func (s *shard) run(ctx context.Context) error {
	client := s.gateway.client
	for failures := 1; ; failures++ {
		var cause error
		connect := func() { cause = s.open(ctx) }
		if s.session != nil {
			connect()
		} else if err := client.identifyInTurn(ctx, s.lane, connect); err != nil {
			return err
		}
		if cause == nil {
			if s.serve(); time.Since(s.socket.opened) > steadyAfter {
				failures = 1
			}
		}
		s.setSocket(nil)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if s.socket != nil {
			cause = s.socket.cause(cause)
		}
		end, _ := errors.AsType[ending](cause)
		if final := finalCodes[end.code]; final != nil {
			return fmt.Errorf("%w (gateway close code %d)", final, end.code)
		}
		if end.sessionLost || !s.established || s.resumes >= maxResumes {
			s.session = nil
		}
		report := client.Log.Warn
		if failures == 1 && s.established {
			report = client.Log.Debug // Discord asks for a reconnection every few hours
		}
		report("the gateway is disconnected; reconnecting", "shard", s.id, "error", noResponse(cause).redact(client.Token).Message)
		sleep(ctx, client.backoff(strconv.Itoa(s.id), failures, 200*time.Millisecond, 5*time.Second))
	}
}

// open resumes the session if there is one, or else identifies.
func (s *shard) open(ctx context.Context) error {
	client := s.gateway.client
	if s.session == nil {
		s.session, s.established = client.newSession(&redirect{ctx: ctx, client: client}), false
		s.session.ShouldReconnectOnError, s.session.StateEnabled, s.session.SyncEvents, s.session.Compress = false, false, true, false
		s.session.Identify.Intents = discordgo.IntentsNone
		s.session.ShardID, s.session.ShardCount = s.id, s.count
		s.session.Dialer = client.socketDialer(ctx, s.deliver, func(opened *socket) { s.socket, s.resumes = opened, s.resumes+1 })
		s.session.AddHandler(s.onEvent)
		s.session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { s.disconnected <- struct{}{} })
	}
	s.socket, s.disconnected = nil, make(chan struct{}, 1)
	return s.session.Open()
}

// serve waits until discordgo has finished with the socket, which ends with the context at the latest.
func (s *shard) serve() {
	<-s.socket.dead
	s.setSocket(nil)
	<-s.disconnected
}

func (s *shard) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	s.socket.sequence.Store(event.Sequence)
	switch data := event.Struct.(type) {
	case *discordgo.InteractionCreate: // one that was too long or too fragmented for the socket
		s.deliver(event.RawData)
	case *discordgo.Ready:
		s.established, s.resumes = true, 0
		s.setSocket(s.socket)
		s.handler.Gap(s.id)
		if data.Application != nil {
			s.gateway.ready.Do(func() { s.gateway.app <- data.Application.ID })
		}
	case *discordgo.Resumed:
		s.resumes = 0
		s.setSocket(s.socket)
	}
}

func (s *shard) deliver(interaction []byte) {
	if i, err := decodeInteraction(interaction, s.id); err != nil {
		s.gateway.client.Log.Warn("an interaction was passed over", "error", err)
	} else {
		s.gateway.client.clock.noteInteraction(i)
		s.handler.Handle(i)
	}
}

func (s *shard) setSocket(live *socket) {
	s.live.Store(live)
	up := s.gateway.client.Metrics.GatewayUp.WithLabelValues(strconv.Itoa(s.id))
	if live == nil {
		up.Set(0)
	} else {
		up.Set(1)
	}
}
