package bot

import (
	"context"
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// recapLookUpTime is how long a recap waits to hear who has left the server. Nobody is waiting for it.
const recapLookUpTime = 2 * time.Second

// postRecap follows up with yesterday's results, if they are due in the interaction's server. It blocks.
func (b *Bot) postRecap(in *discord.Interaction, today engine.Day) error {
	if !in.BotInServer() {
		return nil
	}
	server := store.ParseID(in.GuildID)
	recap, due, err := b.Store.ClaimRecap(server, today)
	if !due {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), recapLookUpTime)
	defer cancel()
	if board, err := b.currentLeaderboard(ctx, in, store.DailyContest(recap.Day)); err == nil {
		recap.Top = board.Top[:min(len(recap.Top), len(board.Top))]
		recap.Players = board.Players
	}
	// A follow-up that may have been posted keeps the claim: once is the most.
	if failure := b.Client.FollowUp(in.Contact(), b.view(in).Recap(recap)); failure != nil && failure.Refused() {
		return b.Store.ReleaseRecap(server, today)
	}
	return nil
}
