package bot

import (
	"context"
	"time"

	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// lookUpTime is how long a leaderboard waits to hear who has left the server, or has a new name.
const lookUpTime = 450 * time.Millisecond

func (b *Bot) bestCommand(in *discord.Interaction) {
	who, _ := personOf(in, in.Data.Options, "player")
	if who.Player == 0 {
		who = seatFor(in)
	}
	b.replyFromStore(in, func() (discord.Message, error) {
		card, err := b.card(in, who)
		return b.view(in).Card(card), err
	})
}

func (b *Bot) card(in *discord.Interaction, who store.Seat) (view.Card, error) {
	player, err := b.Store.Player(who.Player)
	if err != nil {
		return view.Card{}, err
	}
	world, err := b.Store.Standing(store.ModeContest(engine.Classic), player.Best[engine.Classic].Score)
	return view.Card{Who: who, Player: player, World: world, Today: engine.DayOf(in.Made())}, err
}

func (b *Bot) leaderboardCommand(in *discord.Interaction) {
	b.replyFromStore(in, func() (discord.Message, error) {
		if in.GuildID == "" {
			card, err := b.card(in, seatFor(in))
			return b.view(in).CardForLeaderboard(card), err
		}
		ranking := choiceOf(in.Data.Options, "mode", view.Rankings, view.Rankings[0])
		ctx, cancel := context.WithDeadline(context.Background(), in.Arrived.Add(lookUpTime))
		defer cancel()
		board, err := b.currentLeaderboard(ctx, in, ranking.Contest(engine.DayOf(in.Made())))
		return b.view(in).Leaderboard(ranking, board), err
	})
}

// currentLeaderboard checks those about to be shown, and then those who take the places of any who left, until ctx ends.
func (b *Bot) currentLeaderboard(ctx context.Context, in *discord.Interaction, contest store.Contest) (store.Leaderboard, error) {
	server := store.ParseID(in.GuildID)
	for {
		board, err := b.Store.Leaderboard(server, contest, userOf(in))
		if err != nil || !in.BotInServer() || ctx.Err() != nil {
			return board, err
		}
		updates := b.memberUpdates(ctx, in.GuildID, board.Top)
		if len(updates) == 0 {
			return board, nil
		}
		if err := b.Store.UpdateMembers(server, updates...); err != nil {
			b.Log.Warn("could not update a leaderboard's names", "error", err)
			return board, nil
		}
	}
}

// memberUpdates returns what Discord says of the entries' players that the store has yet to learn.
func (b *Bot) memberUpdates(ctx context.Context, server string, entries []store.Entry) (updates []store.MemberUpdate) {
	var users []string
	names := map[store.ID]string{}
	for _, entry := range entries {
		users = append(users, entry.Player.String())
		names[entry.Player] = entry.Name
	}
	for _, member := range b.members.LookUp(ctx, server, users) {
		if id := store.ParseID(member.ID); member.Left || member.Name != names[id] {
			updates = append(updates, store.MemberUpdate{Player: id, Name: member.Name, Left: member.Left})
		}
	}
	return updates
}
