package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"github.com/segmentio/encoding/json"

	"simon/internal/discord"
)

const (
	// steadyAfter is how long a connection must last to reset the backoff.
	steadyAfter = 10 * time.Second
	// slowLogin is how long READY or RESUMED may take before a heartbeat checks the connection.
	slowLogin = 5 * time.Second
)

// Close codes after which Discord forbids reconnecting.
var finalCodes = map[int]error{
	4004: discord.ErrBadToken,
	4010: errors.New("invalid shard"),
	4011: errors.New("more shards are needed: start the bot again"),
	4012: errors.New("invalid API version"),
	4013: errors.New("invalid intents"),
	4014: errors.New("disallowed intents"),
}

// Close codes after which Discord forbids resuming.
var sessionLostCodes = []int{4003, 4007, 4009}

// shard keeps one of the gateway's sessions going, over one connection after another.
type shard struct {
	client     *discord.Client
	gateway    *Gateway
	handler    Handler
	id, count  int
	identifies identifyQueue
	live       atomic.Pointer[connection] // nil while the shard is down
	sequence   atomic.Int64               // of the session's last event

	// The rest belongs to run.
	session string                        // empty when there is nothing to resume
	address string                        // where to resume it
	resumes int                           // tried since Discord last said READY or RESUMED
	info    *discordgo.GatewayBotResponse // fresh enough for the next identify, or nil
}

// run returns when ctx ends, or with a fault that reconnecting can't mend.
func (s *shard) run(ctx context.Context) error {
	for failures := 1; ; failures++ {
		conn, cause := s.logIn(ctx)
		if cause == nil {
			cause = s.serve(ctx, conn)
			if !conn.loggedIn.IsZero() && time.Since(conn.loggedIn) > steadyAfter {
				failures = 1
			}
		}
		if err := cmp.Or(ctx.Err(), finalFault(cause)); err != nil {
			return err
		}
		report := s.client.Log.Warn
		if failures == 1 && s.session != "" {
			report = s.client.Log.Debug // Discord asks for a reconnection every few hours
		}
		report("the gateway is disconnected; reconnecting", "shard", s.id, "error", strings.ReplaceAll(cause.Error(), s.client.Token, "[token]"))
		if losesSession(cause) || s.resumes >= maxResumes {
			s.session = ""
		}
		discord.Sleep(ctx, s.client.Backoff(fmt.Sprint("shard ", s.id), failures, 200*time.Millisecond, 5*time.Second))
	}
}

// finalFault returns nil if a new connection may do better than the one that cause ended.
func finalFault(cause error) error {
	if errors.Is(cause, discord.ErrBadToken) {
		return cause
	}
	code := closeCode(cause)
	if fault := finalCodes[code]; fault != nil {
		return fmt.Errorf("%w (gateway close code %d)", fault, code)
	}
	return nil
}

func losesSession(cause error) bool {
	return errors.Is(cause, errSessionLost) || slices.Contains(sessionLostCodes, closeCode(cause))
}

func closeCode(cause error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		return closed.Code
	}
	return 0
}

// serve hands on a connection's events, and returns why it ended. It waits for
// READY as long as heartbeats are acknowledged: in an outage, that is Discord's advice.
func (s *shard) serve(ctx context.Context, conn *connection) error {
	beating, stopBeating := context.WithCancel(ctx)
	defer stopBeating()
	defer conn.close()
	defer s.setLive(nil)
	defer context.AfterFunc(ctx, conn.signOff)()

	first := s.client.Jitter("heartbeat", s.id, conn.interval)
	go conn.heartbeats.run(beating, first, conn.interval, func() { conn.send(opHeartbeat, s.lastSequence()) })
	defer time.AfterFunc(slowLogin, func() {
		if s.live.Load() != conn {
			s.client.Log.Warn("Discord is slow to take the bot's login; waiting", "shard", s.id)
			conn.heartbeats.probe()
		}
	}).Stop()

	for {
		e, err := conn.next()
		if err != nil {
			return err
		}
		if err := s.dispatch(conn, e); err != nil {
			return err
		}
	}
}

// lastSequence is what a heartbeat carries: null until the first event.
func (s *shard) lastSequence() *int64 {
	if sequence := s.sequence.Load(); sequence > 0 {
		return &sequence
	}
	return nil
}

func (s *shard) dispatch(conn *connection, e *event) error {
	s.sequence.Store(max(s.sequence.Load(), e.Sequence))
	switch e.Type {
	case "INTERACTION_CREATE":
		s.deliver(e.Data)
	case "READY":
		return s.beginSession(conn, e.Data)
	case "RESUMED":
		s.goLive(conn)
	}
	return nil
}

func (s *shard) deliver(data []byte) {
	i, err := s.client.Receive(data, s.id)
	if err != nil {
		s.client.Log.Warn("an interaction was passed over", "error", err)
		return
	}
	s.handler.Handle(i)
}

func (s *shard) beginSession(conn *connection, data []byte) error {
	var ready struct {
		Session     string `json:"session_id"`
		Address     string `json:"resume_gateway_url"`
		Application struct {
			ID string `json:"id"`
		} `json:"application"`
	}
	if json.Unmarshal(data, &ready) != nil || ready.Application.ID == "" {
		return errors.New("READY does not name the application")
	}
	s.session = ready.Session
	s.address = cmp.Or(ready.Address, s.address)
	s.goLive(conn)
	s.handler.Gap(s.id)
	s.gateway.ready.Do(func() { s.gateway.app <- ready.Application.ID })
	return nil
}

func (s *shard) goLive(conn *connection) {
	s.resumes = 0
	s.info = nil
	if conn.loggedIn.IsZero() { // once it is live, other goroutines read it
		conn.loggedIn = time.Now()
	}
	s.setLive(conn)
}

func (s *shard) setLive(conn *connection) {
	s.live.Store(conn)
	up := s.client.Metrics.GatewayUp.WithLabelValues(strconv.Itoa(s.id))
	if conn == nil {
		up.Set(0)
	} else {
		up.Set(1)
	}
}
