package discord

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Handler receives the gateway's events. Its methods must not block.
type Handler interface {
	// Handle is given each shard's interactions in Discord's order.
	Handle(*Interaction)
	// Gap is told that a shard has begun a new session, and so may have lost events.
	Gap(shard int)
}

// Gateway keeps every shard connected.
type Gateway struct {
	client *Client
	shards atomic.Pointer[[]*shard]

	ready sync.Once
	app   chan string
}

// NewGateway returns a gateway that connects when it is run.
func NewGateway(client *Client) *Gateway {
	g := &Gateway{client: client, app: make(chan string, 1)}
	g.shards.Store(new([]*shard))
	return g
}

// App delivers the application's ID once, when the first shard is ready.
func (g *Gateway) App() <-chan string { return g.app }

// Run returns when ctx ends, or with a fault that reconnecting can't mend.
func (g *Gateway) Run(ctx context.Context, handler Handler) error {
	info, err := g.client.gatewayInfo(ctx)
	if err != nil {
		return err
	}
	shards := make([]*shard, max(1, info.Shards))
	lanes := newLanes(info.SessionStartLimit.MaxConcurrency)
	for id := range shards {
		shards[id] = &shard{gateway: g, handler: handler, id: id, count: len(shards), lane: lanes[id%len(lanes)]}
		shards[id].setSocket(nil)
	}
	g.shards.Store(&shards)
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range shards {
		group.Go(func() error {
			sleep(ctx, time.Duration(s.id/len(lanes))*identifyEvery) // Discord wants them in order
			return s.run(ctx)
		})
	}
	return group.Wait()
}

// Check names a shard that is down.
func (g *Gateway) Check() error {
	shards := *g.shards.Load()
	if len(shards) == 0 {
		return errors.New("the gateway has not connected yet")
	}
	for _, s := range shards {
		if !g.Up(s.id) {
			return fmt.Errorf("gateway shard %d of %d is down", s.id, len(shards))
		}
	}
	return nil
}

// Up reports whether a shard is connected, as far as it knows.
func (g *Gateway) Up(shard int) bool { return (*g.shards.Load())[shard].live.Load() != nil }

// Unbroken reports whether a shard has delivered everything from since until
// now. It blocks while it makes sure that the connection has not died in silence.
func (g *Gateway) Unbroken(shard int, since time.Time) bool {
	asked := time.Now()
	for {
		socket := (*g.shards.Load())[shard].live.Load()
		if socket == nil || socket.opened.After(since) {
			return false
		}
		if socket.heardSince(asked) {
			return true
		}
		socket.probe()
		if !sleep(g.client.ctx, 50*time.Millisecond) {
			return false
		}
	}
}
