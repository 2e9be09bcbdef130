package bot

import (
	"sync/atomic"

	"simon/internal/discord"
)

// load is how much the bot has taken on.
type load struct {
	games atomic.Int64
}

// admitGame takes a place for a live game, or tells the player that there is none.
func (b *Bot) admitGame(in *discord.Interaction) bool {
	if b.load.games.Add(1) > int64(b.MaxGames) {
		b.load.games.Add(-1)
		b.refuse(in, "games", sayFull)
		return false
	}
	b.Metrics.LiveGames.Inc()
	return true
}

func (b *Bot) releaseGame() {
	b.load.games.Add(-1)
	b.Metrics.LiveGames.Dec()
}
