// Package gateway keeps Discord's gateway connected, over websockets of its own: discordgo's
// can't resume where Discord says, and hides why a connection closed.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"simon/internal/discord"
)

// Handler receives the gateway's events. Its methods must not block.
type Handler interface {
	// Handle is given each shard's interactions in Discord's order.
	Handle(*discord.Interaction)
	// Gap is told that a shard has begun a new session, and so may have lost events.
	Gap(shard int)
}

// Gateway keeps every shard connected.
type Gateway struct {
	client *discord.Client
	shards atomic.Pointer[[]*shard]

	asking chan struct{} // held by the shard that is asking for the gateway's address

	ready sync.Once
	app   chan string
}

// New returns a gateway that connects when it is run.
func New(client *discord.Client) *Gateway {
	g := &Gateway{client: client, asking: make(chan struct{}, 1), app: make(chan string, 1)}
	g.shards.Store(new([]*shard))
	return g
}

// App delivers the application's ID once, when the first shard is ready.
func (g *Gateway) App() <-chan string { return g.app }

// Run returns when ctx ends, or with a fault that reconnecting can't mend.
func (g *Gateway) Run(ctx context.Context, handler Handler) error {
	info, err := g.askForInfo(ctx, (*discord.Error).Transient)
	if err != nil {
		return err
	}
	shards := make([]*shard, max(1, info.Shards))
	queues := newIdentifyQueues(info.SessionStartLimit.MaxConcurrency)
	for id := range shards {
		shards[id] = &shard{client: g.client, gateway: g, handler: handler, id: id, count: len(shards), identifies: queues[id%len(queues)]}
		shards[id].info = new(*info)
		shards[id].info.SessionStartLimit.Remaining -= id // the shards before it go first
		shards[id].setLive(nil)
	}
	g.shards.Store(&shards)
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range shards {
		group.Go(func() error {
			discord.Sleep(ctx, time.Duration(s.id/len(queues))*identifyEvery) // Discord wants them in order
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

// DeliveredAllSince reports whether a shard has handed the Handler, without a break,
// every interaction made between since (local time) and the call. It blocks until
// Discord acknowledges a new heartbeat, which it does behind all that it had to send.
func (g *Gateway) DeliveredAllSince(shard int, since time.Time) bool {
	conn := (*g.shards.Load())[shard].live.Load()
	return conn != nil && !conn.loggedIn.After(since) && conn.heartbeats.roundTrip()
}
