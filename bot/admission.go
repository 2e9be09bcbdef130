package bot

import "simon/internal/discord"

// admit takes a place for the table's next live game, or tells the player that
// there is none. There is always one for a game that replaces a live one.
func (t *table) admit(in *discord.Interaction) bool {
	b := t.bot
	b.Metrics.LiveGames.Inc()
	switch games := b.liveGames.Add(1); {
	case t.live != nil:
		return true
	case games > int64(b.MaxGames):
		b.refuse(in, "games", sayFull)
	case b.Client.Overloaded():
		b.refuse(in, "overload", sayFull)
	default:
		return true
	}
	b.releaseGame()
	return false
}

func (b *Bot) releaseGame() {
	b.liveGames.Add(-1)
	b.Metrics.LiveGames.Dec()
}

func (b *Bot) refuse(in *discord.Interaction, reason, words string) {
	b.Metrics.Refusals.WithLabelValues(reason).Inc()
	b.whisper(in, words)
}
