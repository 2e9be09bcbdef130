package gateway

import (
	"context"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
)

const (
	identifyEvery = 5 * time.Second
	// spareIdentifies are never used: Discord resets the token when none is left.
	spareIdentifies = 5
	// maxResumes is how often a resume may fail before the shard identifies afresh.
	maxResumes = 3
)

// identifyQueue lets the shards that share it identify one at a time. The
// shard whose turn it is takes out the time of the last identify, and puts back its own.
type identifyQueue chan time.Time

func newIdentifyQueues(concurrency int) []identifyQueue {
	queues := make([]identifyQueue, max(1, concurrency))
	for i := range queues {
		queues[i] = make(identifyQueue, 1)
		queues[i] <- time.Time{}
	}
	return queues
}

// logIn opens a connection that resumes the session, or asks for a new one if there is none.
func (s *shard) logIn(ctx context.Context) (*connection, error) {
	if s.session != "" {
		return s.resume(ctx)
	}
	return s.identify(ctx)
}

func (s *shard) resume(ctx context.Context) (*connection, error) {
	s.resumes++
	if s.resumes == maxResumes {
		// The last try waits until Discord can be reached, so that a break in the network doesn't cost the session.
		if err := s.refreshInfo(ctx); err != nil {
			return nil, err
		}
	}
	return connect(ctx, s.client, s.address, opResume, struct {
		Token    string `json:"token"`
		Session  string `json:"session_id"`
		Sequence int64  `json:"seq"`
	}{s.client.Token, s.session, s.sequence.Load()})
}

// identify waits until Discord's limits allow another identify, and sends it.
func (s *shard) identify(ctx context.Context) (*connection, error) {
	select {
	case last := <-s.identifies:
		defer func() { s.identifies <- time.Now() }()
		discord.Sleep(ctx, time.Until(last.Add(identifyEvery)))
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.info == nil {
		if err := s.refreshInfo(ctx); err != nil {
			return nil, err
		}
	}
	info := s.info
	s.info = nil
	s.rationIdentifies(ctx, info.SessionStartLimit)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s.address = info.URL
	s.sequence.Store(0)
	return connect(ctx, s.client, s.address, opIdentify, identity{
		Token: s.client.Token, Intents: discordgo.IntentsNone, Shard: [2]int{s.id, s.count},
		Properties: properties{OS: runtime.GOOS, Browser: "simon", Device: "simon"},
	})
}

// identity and properties stand for discordgo's, which have the field names of older API versions.
type identity struct {
	Token      string           `json:"token"`
	Intents    discordgo.Intent `json:"intents"`
	Shard      [2]int           `json:"shard"`
	Properties properties       `json:"properties"`
}

type properties struct {
	OS      string `json:"os"`
	Browser string `json:"browser"`
	Device  string `json:"device"`
}

// rationIdentifies spreads the last tenth of the day's identifies over the rest
// of the day. It goes by Discord's count, which outlasts a crash loop.
func (s *shard) rationIdentifies(ctx context.Context, left discordgo.SessionInformation) {
	if left.Remaining >= left.Total/10 {
		return
	}
	wait := time.Duration(left.ResetAfter) * time.Millisecond / time.Duration(max(1, left.Remaining-spareIdentifies))
	s.client.Log.Warn("few of the day's gateway logins are left, so this one waits; is the bot restarting in a loop?",
		"left", left.Remaining, "wait", wait.Round(time.Second))
	discord.Sleep(ctx, wait)
}

// askForInfo is used sparingly, since its route has a harsh limit.
func (g *Gateway) askForInfo(ctx context.Context, retry func(*discord.Error) bool) (*discordgo.GatewayBotResponse, error) {
	select {
	case g.asking <- struct{}{}:
		defer func() { <-g.asking }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	call := discord.Call{Retry: retry}
	info, err := g.client.Session.GatewayBot(call.Within(ctx))
	return info, discord.Cause(err)
}

// refreshInfo outlasts any failure: the API has answered before, so its address is right and a refusal will pass.
func (s *shard) refreshInfo(ctx context.Context) (err error) {
	s.info, err = s.gateway.askForInfo(ctx, func(*discord.Error) bool { return true })
	return err
}
