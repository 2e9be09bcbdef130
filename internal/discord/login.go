package discord

import (
	"context"
	"net/http"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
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
		if _, err := s.client.gatewayInfo(ctx, anyFailure); err != nil {
			return nil, err
		}
	}
	return s.client.connect(ctx, s.address, opResume, struct {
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
		sleep(ctx, time.Until(last.Add(identifyEvery)))
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	info, err := s.client.gatewayInfo(ctx, anyFailure)
	if err != nil {
		return nil, err
	}
	s.rationIdentifies(ctx, info.SessionStartLimit)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	s.address = info.URL
	s.sequence.Store(0)
	return s.client.connect(ctx, s.address, opIdentify, identity{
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
	sleep(ctx, wait)
}

func (c *Client) gatewayInfo(ctx context.Context, worthRetry func(*Error) bool) (discordgo.GatewayBotResponse, error) {
	var info discordgo.GatewayBotResponse
	err := c.persistWhile(ctx, worthRetry, apiCall(http.MethodGet, "/gateway/bot", nil, &info))
	return info, err
}

// anyFailure is worth a retry once the API has answered: its address is right, so a refusal will pass.
func anyFailure(*Error) bool { return true }
