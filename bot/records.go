package bot

import (
	"fmt"
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

func (b *Bot) bestCommand(in *discord.Interaction) {
	who := seatFor(in)
	if id := given[string](in, playerOption); id != "" {
		who = store.Seat{Player: store.ParseID(id), Name: sayUnnamed}
		if known := in.Data.Resolved; known != nil && known.Users[id] != nil {
			who.Name = discord.DisplayName(known.Users[id], known.Members[id])
		}
	}
	b.answer(in, func() (discord.Message, error) { return b.card(who) })
}

// card is a player's records. The name comes last, so that none can pass for a record.
func (b *Bot) card(who store.Seat) (discord.Message, error) {
	p, err := b.Store.Player(who.Player)
	if err != nil {
		return discord.Message{}, err
	}
	classic := p.Best[engine.Classic].Score
	place, err := b.Store.Standing(store.ModeContest(engine.Classic), classic)
	return discord.Message{Content: lines(
		fmt.Sprintf(sayCardBest, classic, shown(who.Name)),
		fmt.Sprintf(sayCardModes, p.Best[engine.Reverse].Score, p.Best[engine.Blind].Score),
		fmt.Sprintf(sayCardGames, p.Games, p.Wins[store.Party]),
		fmt.Sprintf(sayCardStreak, p.Streak.On(engine.DayOf(time.Now())), p.Streak.Longest),
		fmt.Sprintf(sayCardShare, 100*place.Below/max(1, place.Players)),
	)}, err
}

func (b *Bot) leaderboardCommand(in *discord.Interaction) {
	b.answer(in, func() (discord.Message, error) {
		if in.GuildID != "" {
			return b.leaderboard(in)
		}
		card, err := b.card(seatFor(in))
		card.Content = lines(sayNoLeaderboardInDM, card.Content)
		return card, err
	})
}

func (b *Bot) leaderboard(in *discord.Interaction) (discord.Message, error) {
	choice := given[string](in, boardOption)
	mode := named[engine.Mode](choice, engine.Modes)
	contest, title := store.ModeContest(mode), modeNames[mode]
	if choice == "daily" {
		contest, title = store.DailyContest(engine.DayOf(in.Arrived)), sayTodaysDaily
	}
	board, err := b.Store.Leaderboard(store.ParseID(in.GuildID), contest, userOf(in))
	text := []string{fmt.Sprintf(sayLeaderboard, title)}
	for _, entry := range board.Top {
		text = append(text, fmt.Sprintf(sayRanked, entry.Rank, shown(entry.Name), entry.Score))
	}
	switch {
	case len(board.Top) == 0:
		text = append(text, sayEmptyLeaderboard)
	case board.Caller.Rank == 0:
		text = append(text, sayUnranked)
	default:
		text = append(text, fmt.Sprintf(sayYourRank, board.Caller.Rank, board.Players, board.Caller.Score))
	}
	return discord.Message{Content: lines(text...)}, err
}
