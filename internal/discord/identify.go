package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	identifyEvery = 5 * time.Second
	// spareIdentifies are never used: Discord resets the token when none is left.
	spareIdentifies = 5
)

// lane lets its shards identify one at a time. It holds when the last one did.
type lane chan time.Time

func newLanes(concurrency int) []lane {
	lanes := make([]lane, max(1, concurrency))
	for i := range lanes {
		lanes[i] = make(lane, 1)
		lanes[i] <- time.Time{}
	}
	return lanes
}

func (c *Client) gatewayInfo(ctx context.Context) (info *discordgo.GatewayBotResponse, err error) {
	err = c.persist(ctx, func(s *discordgo.Session) (err error) {
		info, err = s.GatewayBot()
		return err
	})
	return info, err
}

// identifyInTurn calls open when Discord's limits allow another identify.
func (c *Client) identifyInTurn(ctx context.Context, l lane, open func()) error {
	select {
	case last := <-l:
		defer func() { l <- time.Now() }()
		sleep(ctx, time.Until(last.Add(identifyEvery)))
	case <-ctx.Done():
		return ctx.Err()
	}
	// Discord's own count is the one that survives a crash loop.
	info, err := c.gatewayInfo(ctx)
	if err != nil {
		return err
	}
	if left := info.SessionStartLimit; left.Remaining < left.Total/10 {
		wait := time.Duration(left.ResetAfter) * time.Millisecond / time.Duration(max(1, left.Remaining-spareIdentifies))
		c.Log.Warn("few of the day's gateway logins are left, so this one waits; is the bot restarting in a loop?",
			"left", left.Remaining, "wait", wait.Round(time.Second))
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
	open()
	return nil
}
