package bot

import (
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
	"simon/store"
)

func (b *Bot) forgetCommand(in *discord.Interaction) {
	remove := button{action: actDelete, slot: store.Slot{ID: userOf(in)}}.labelled(labelDelete, discordgo.DangerButton)
	b.reply(in, discord.Message{Content: sayStored, Buttons: discord.NewButtons(discord.Row{remove}), Private: true})
}

// forget takes the player out of every live game first, so that none saves them again. It blocks.
func (b *Bot) forget(in *discord.Interaction) {
	player := userOf(in)
	err := b.withdraw(player, store.Slot{Kind: store.Solo, ID: player}, store.Slot{Kind: store.Daily, ID: player})
	if err == nil {
		// The second round is for a saved party that someone brought back in between.
		err = errors.Join(b.Store.UnseatAndForget(player), b.withdraw(player))
	}
	if err != nil {
		b.Log.Error("could not delete a player's data", "error", err)
		b.whisper(in, sayNotForgotten)
		return
	}
	b.Client.Replace(in, discord.Message{Content: sayForgotten})
}

// withdraw takes the player out of the given slots and every party, and waits for their saves.
func (b *Bot) withdraw(player store.ID, slots ...store.Slot) (err error) {
	for _, slot := range b.tables.slots() {
		if slot.Kind == store.Party {
			slots = append(slots, slot)
		}
	}
	results := make(chan error, len(slots))
	for _, slot := range slots {
		b.at(slot, nil, func(t *table) {
			defer t.whenSaved(func(err error) { results <- err })
			if t.live != nil {
				t.live.withdraw(player)
			}
		})
	}
	for range slots {
		err = errors.Join(err, <-results)
	}
	return err
}

func (g *game) withdraw(player store.ID) {
	seat := g.SeatOf(player)
	if seat < 0 {
		return
	}
	if g.isParty() {
		g.Unseat(seat)
	}
	if g.Over || !g.isParty() {
		g.end(forgotten)
	} else {
		g.proceed(time.Now(), forgotten)
	}
}
