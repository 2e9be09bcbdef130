package bot

import (
	"slices"

	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

func (b *Bot) partyCommand(in *discord.Interaction) {
	b.openLobby(in, match.Party.Kind, store.Seat{}, view.Options{
		Mode:  choiceOf(in.Data.Options, "mode", partyModes, engine.Classic),
		Speed: choiceOf(in.Data.Options, "speed", speeds, engine.Normal),
	})
}

func (b *Bot) duelCommand(in *discord.Interaction) {
	opponent, isBot := personOf(in, in.Data.Options, "opponent")
	switch known := in.Data.Resolved; {
	case isBot || opponent.Player == userOf(in):
		b.whisper(in, view.BadOpponent)
	case opponent.Player != 0 && known != nil && in.Member != nil && known.Members[opponent.Player.String()] == nil:
		b.whisper(in, view.NotAMember)
	default:
		b.openLobby(in, match.Duel.Kind, opponent, view.Options{})
	}
}

// openLobby names the slot after the interaction, which makes it a new one.
func (b *Bot) openLobby(in *discord.Interaction, kind store.Kind, invited store.Seat, o view.Options) {
	b.withTable(store.Slot{Kind: kind, ID: store.ParseID(in.ID)}, in, func(t *table) { t.openLobby(in, invited, o) })
}

func (t *table) openLobby(in *discord.Interaction, invited store.Seat, o view.Options) {
	if !in.OthersCanSee() {
		t.bot.whisper(in, view.NobodyCanJoin)
		return
	}
	draft := t.draft(in, o)
	draft.Invited = invited
	t.open(in, draft, false)
}

// rematch names the slot after the pressed message, so the first press opens a lobby and the others join it.
func (b *Bot) rematch(in *discord.Interaction, pressed view.Button) {
	var invited store.Seat
	o := pressed.Options()
	switch user := userOf(in); {
	case user == pressed.Slot.ID:
		invited.Player = pressed.Rival
	case user == pressed.Rival:
		invited.Player = pressed.Slot.ID
		slices.Reverse(o.Series[:])
	case pressed.Rival != 0: // an onlooker leaves the two their rematch
		b.openLobby(in, pressed.Slot.Kind, store.Seat{}, view.Options{})
		return
	}
	b.withTable(store.Slot{Kind: pressed.Slot.Kind, ID: store.ParseID(in.Message.ID)}, in, func(t *table) {
		saved, found, err := t.unfinished()
		switch {
		case err != nil:
			b.apologise(in, err)
		case !found:
			t.openLobby(in, invited, o)
		default:
			if g := t.gameFor(in, saved); g != nil {
				g.take(in, g.pressOf(in, pressed))
			}
		}
	})
}
