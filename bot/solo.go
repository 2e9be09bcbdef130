package bot

import (
	"fmt"

	"simon/internal/discord"
	"simon/store"
)

// startSolo starts a game, and closes the one that the player had.
func (t *table) startSolo(in *discord.Interaction, o options) {
	player, err := t.bot.Store.Player(t.slot.ID)
	if err != nil {
		t.bot.apologise(in, err)
		return
	}
	t.start(in, t.draft(in, o), player)
}

// start plays level 1 of a solo game or a daily.
func (t *table) start(in *discord.Interaction, draft store.Game, player store.Player) {
	if !t.admit(in) {
		return
	}
	if t.live != nil {
		t.live.end(replaced)
	}
	draft.BestBefore = player.Best[draft.State.Mode].Score
	for _, earlier := range t.pending() {
		if earlier.State.Mode == draft.State.Mode {
			draft.BestBefore = max(draft.BestBefore, earlier.best())
		}
	}
	g := t.seat(draft, in)
	g.play(in.Arrived, sayGetReady)
	g.save()
	g.post(in)
}

func (t *table) playAgain(in *discord.Interaction, o options) {
	saved, found, err := t.unfinished()
	switch {
	case err != nil:
		t.bot.apologise(in, err)
	case t.live != nil, found && saved.State.Level > 1: // an interrupted first level may never have had a board
		server := "@me"
		if saved.Server != 0 {
			server = saved.Server.String()
		}
		t.bot.whisper(in, fmt.Sprintf(sayAlreadyPlaying, "https://discord.com/channels/"+server+"/"+saved.Channel.String()))
	default:
		t.startSolo(in, o)
	}
}
