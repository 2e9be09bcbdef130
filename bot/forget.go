package bot

import (
	"errors"

	"simon/bot/match"
	"simon/bot/view"
	"simon/internal/discord"
	"simon/store"
)

func (b *Bot) forgetCommand(in *discord.Interaction) { b.reply(in, b.view(in).Stored(userOf(in))) }

func (b *Bot) deleteData(in *discord.Interaction, _ view.Button) {
	b.background(in, func() {
		if err := b.forget(userOf(in)); err != nil {
			b.Log.Error("could not delete a player's data", "error", err)
			b.whisper(in, view.NotForgotten)
			return
		}
		b.Client.Replace(in, b.view(in).Hint(view.Forgotten))
	})
}

// forget takes the player out of every game first, so that none saves them again. It blocks.
func (b *Bot) forget(player store.ID) error {
	slots, err := b.slotsThatMayName(player)
	if err != nil {
		return err
	}
	results := make(chan error, len(slots))
	for _, slot := range slots {
		b.withTable(slot, nil, func(t *table) { t.forget(player, results) })
	}
	for range slots {
		err = errors.Join(err, <-results)
	}
	if err != nil {
		return err
	}
	b.members.DropUser(player.String())
	return b.Store.Forget(player, slots...)
}

func (b *Bot) slotsThatMayName(player store.ID) (slots []store.Slot, err error) {
	for _, format := range match.Formats {
		if !format.Shared {
			slots = append(slots, store.Slot{Kind: format.Kind, ID: player})
			continue
		}
		saved, err := b.Store.GamesOf(player, format.Kind)
		if err != nil {
			return nil, err
		}
		slots = append(slots, saved...)
	}
	for _, slot := range b.tables.slots() { // the store may be behind on these
		if match.FormatOf(slot.Kind).Shared {
			slots = append(slots, slot)
		}
	}
	return slots, nil
}

// forget sends one result, once the table's game is saved without the player.
func (t *table) forget(player store.ID, result chan<- error) {
	var readErr error
	defer t.whenSaved(func(err error) { result <- errors.Join(readErr, err) })
	saved, found, readErr := t.unfinished()
	if !found || !saved.Names(player) {
		return
	}
	g := t.live()
	if g == nil {
		g = t.newGame(match.Restore, saved)
	}
	delete(g.contacts, player)
	g.apply(match.Forget{Player: player})
}
