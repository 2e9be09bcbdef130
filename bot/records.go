package bot

import (
	"context"
	"time"

	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/internal/discord/app"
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
	standing, err := b.Store.Standing(store.ModeContest(engine.Classic), player.Best[engine.Classic].Score)
	return view.Card{Who: who, Player: player, Standing: standing, Streak: player.Streak.At(b.now(in))}, err
}

func (b *Bot) leaderboardCommand(in *discord.Interaction) {
	b.replyFromStore(in, func() (discord.Message, error) {
		if in.GuildID == "" {
			card, err := b.card(in, seatFor(in))
			return b.view(in).CardForLeaderboard(card), err
		}
		ranking := choiceOf(in.Data.Options, "mode", view.Rankings, view.Rankings[0])
		board, err := b.currentLeaderboard(in, ranking)
		if earlier, found := ranking.WhileEmpty(b.today(in)); found && err == nil && board.Players == 0 {
			ranking = earlier
			board, err = b.currentLeaderboard(in, ranking)
		}
		return b.view(in).Leaderboard(ranking, board), err
	})
}

// currentLeaderboard checks those about to be shown, and then those who take the places of any who left.
func (b *Bot) currentLeaderboard(in *discord.Interaction, ranking view.Ranking) (store.Leaderboard, error) {
	ctx, cancel := context.WithDeadline(context.Background(), in.Arrived.Add(lookUpTime))
	defer cancel()
	for {
		board, err := b.Store.Leaderboard(store.ParseID(in.GuildID), ranking.Contest(b.today(in)), userOf(in))
		if err != nil || !b.updateMembers(ctx, in, board.Top) {
			return board, err
		}
	}
}

// updateMembers tells the store who among the entries has left or has a new name, as far
// as that is known when ctx ends. It reports whether there was any such news.
func (b *Bot) updateMembers(ctx context.Context, in *discord.Interaction, entries []store.Entry) bool {
	var users []string
	var updates []store.MemberUpdate
	names := map[store.ID]string{}
	for _, entry := range entries {
		names[entry.Player] = entry.Name
		if entry.Player == userOf(in) { // the command is newer than any look-up
			b.members.Note(in.GuildID, app.Member{ID: in.User.ID, Name: seatFor(in).Name})
		}
		if entry.Player == userOf(in) || in.BotInServer() {
			users = append(users, entry.Player.String())
		}
	}
	for _, member := range b.members.LookUp(ctx, in.GuildID, users) {
		if id := store.ParseID(member.ID); member.Left || member.Name != names[id] && member.Name != "" {
			updates = append(updates, store.MemberUpdate{Player: id, Name: member.Name, Left: member.Left})
		}
	}
	if err := b.Store.UpdateMembers(store.ParseID(in.GuildID), updates...); err != nil {
		b.Log.Warn("could not update a leaderboard's names", "error", err)
		return false
	}
	return len(updates) > 0
}
