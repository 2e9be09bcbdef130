package bot

import (
	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

func soloSlot(in *discord.Interaction) store.Slot {
	return store.Slot{Kind: match.Solo.Kind, ID: userOf(in)}
}

func (b *Bot) simonCommand(in *discord.Interaction) {
	o := view.Options{
		Mode:    choiceOf(in.Data.Options, "mode", modes, engine.Classic),
		Speed:   choiceOf(in.Data.Options, "speed", speeds, engine.Normal),
		Private: valueOf[bool](in.Data.Options, "private"),
	}
	b.withTable(soloSlot(in), in, func(t *table) { t.openPersonal(in, t.draft(in, o), false) })
}

// openPersonal is open for a game that is played against its player's record.
func (t *table) openPersonal(in *discord.Interaction, draft store.Game, reuse bool) {
	player, err := t.bot.Store.Player(t.slot.ID)
	if err != nil {
		t.bot.apologise(in, err)
		return
	}
	draft.BestBefore = player.Best[draft.State.Mode].Score
	for _, earlier := range t.games { // the store may be behind on them
		if s := earlier.match.Snapshot(); s.State.Mode == draft.State.Mode {
			draft.BestBefore = max(draft.BestBefore, s.Best())
		}
	}
	t.open(in, draft, reuse)
}

func (b *Bot) playAgain(in *discord.Interaction, pressed view.Button) {
	if match.FormatOf(pressed.Slot.Kind).Shared {
		b.rematch(in, pressed)
		return
	}
	b.withTable(soloSlot(in), in, func(t *table) { t.playSoloAgain(in, pressed) })
}

// playSoloAgain never ends a game that the player has.
func (t *table) playSoloAgain(in *discord.Interaction, pressed view.Button) {
	saved, found, err := t.unfinished()
	// An interrupted first level may never have had a board.
	playing := t.live() != nil || found && saved.State.Level > 1
	switch {
	case err != nil:
		t.bot.apologise(in, err)
	case !playing:
		t.openPersonal(in, t.draft(in, pressed.Options()), pressed.Slot.ID == t.slot.ID)
	case saved.Private || !in.OthersCanSee(): // a private board may have been dismissed
		t.recall(in, saved)
	default:
		t.bot.reply(in, t.bot.view(in).AlreadyPlaying(saved))
	}
}
