package bot

import (
	"errors"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// postRecap follows up with yesterday's results, if they are due in the interaction's server. It blocks.
func (b *Bot) postRecap(in *discord.Interaction, today engine.Day) {
	if !in.BotInServer() {
		return
	}
	server := store.ParseID(in.GuildID)
	recap, due, err := b.Store.ClaimRecap(server, today)
	if due {
		// A follow-up that may have been posted keeps the claim: once is the most.
		if failure := b.Client.FollowUp(in, b.view(in).Recap(recap)); failure != nil && failure.Refused() {
			err = errors.Join(err, b.Store.ReleaseRecap(server, today))
		}
	}
	if err != nil {
		b.apologise(nil, err)
	}
}
