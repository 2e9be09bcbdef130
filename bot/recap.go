package bot

import (
	"cmp"
	"context"
	"slices"
	"time"

	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// recapLookUpTime is how long a recap waits to hear who has left the server. The offer waits behind it.
const recapLookUpTime = 900 * time.Millisecond

// replyAfterRecap answers with yesterday's results if they are due, and then gives the user their
// private reply. The other way round, Discord would show the recap as a reply to a deleted message. It blocks.
func (b *Bot) replyAfterRecap(in *discord.Interaction, private discord.Message) {
	server, today := store.ParseID(in.GuildID), b.today(in)
	recap, due := b.claimRecap(in, today)
	if !due {
		b.Client.Reply(in, private)
		return
	}
	audience := b.Client.Publish(in, b.viewIn(cmp.Or(in.ServerLocale(), in.Locale)).Recap(recap))
	failure := b.Client.FollowUp(in.Contact(), private)
	// An answer that seemed to fail may have been posted. Only then does its token make a follow-up.
	unposted := audience == discord.Unsent && failure != nil && failure.Refused()
	if unposted || audience == discord.OnlyUser {
		if err := b.Store.ReleaseRecap(server, today); err != nil {
			b.apologise(nil, err)
		}
	}
}

// claimRecap returns the recap, without those who have left, if it is this command's to post.
func (b *Bot) claimRecap(in *discord.Interaction, today engine.Day) (store.Recap, bool) {
	pressed, _ := view.ParseButton(in.Data.CustomID)
	onPrivateMessage := pressed.Action == view.BeginDaily
	if !in.BotInServer() || in.InThread() || onPrivateMessage {
		return store.Recap{}, false
	}
	server := store.ParseID(in.GuildID)
	ctx, cancel := context.WithDeadline(context.Background(), in.Arrived.Add(recapLookUpTime))
	defer cancel()
	recap, claimed, err := b.Store.ClaimRecap(server, today)
	for claimed && err == nil && b.updateMembers(ctx, in, slices.Concat(recap.WeekWinners, recap.Top, recap.InWords)) {
		recap, err = b.Store.Recap(server, today)
	}
	if err != nil {
		b.apologise(nil, err)
	}
	return recap, claimed && err == nil && recap.WorthPosting()
}
