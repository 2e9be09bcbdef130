package bot

import (
	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
	"simon/store"
)

// Handle routes an interaction. It waits for no game, disk or request.
func (b *Bot) Handle(in *discord.Interaction) {
	b.survive(in, func() {
		switch {
		case b.door.seenBefore(in):
		case b.stopping.Load():
			b.whisper(in, sayTryAfterRestart)
		case in.Type == discordgo.InteractionApplicationCommand:
			b.routeCommand(in)
		default:
			b.routePress(in)
		}
	})
}

func (b *Bot) routeCommand(in *discord.Interaction) {
	if !b.door.admitCommand(userOf(in)) {
		b.refuse(in, "rate", saySlowDown)
		return
	}
	for _, c := range commands {
		if c.Name == in.Data.Name {
			c.handle(b, in)
			return
		}
	}
	b.whisper(in, sayUnknown)
}

func (b *Bot) routePress(in *discord.Interaction) {
	pressed, valid := parseButton(in.Data.CustomID)
	user := userOf(in)
	admit := b.door.admitPress
	if pressed.action >= actAgain {
		admit = b.door.admitCommand // these post a message, as a command does
	}
	switch admitted := admit(user); {
	case !admitted:
		b.refuse(in, "rate", saySlowDown)
		if valid && pressed.isPad() && pressed.slot.ID == user { // a party never waits for a flood
			b.ifLive(pressed.slot, func(g *game) { g.missedPress(pressed) })
		}
	case !valid:
		b.whisper(in, sayUnknown)
	case pressed.action == actAgain && pressed.slot.Kind == store.Party:
		b.openLobby(in, pressed.options())
	case pressed.action == actAgain:
		b.at(store.Slot{Kind: store.Solo, ID: user}, in, func(t *table) { t.playAgain(in, pressed.options()) })
	case pressed.slot.Kind != store.Party && pressed.slot.ID != user:
		b.whisper(in, sayNotYours)
	case pressed.action == actShare:
		b.answer(in, func() (discord.Message, error) { return b.sharedDaily(in, pressed) })
	case pressed.action == actDelete:
		b.aside(in, func() { b.forget(in) })
	default:
		b.at(pressed.slot, in, func(t *table) { t.press(in, pressed) })
	}
}

// answer replies with a message that takes a read of the store.
func (b *Bot) answer(in *discord.Interaction, compose func() (discord.Message, error)) {
	b.aside(in, func() {
		if m, err := compose(); err != nil {
			b.apologise(in, err)
		} else {
			b.Client.Reply(in, m)
		}
	})
}

func userOf(in *discord.Interaction) store.ID { return store.ParseID(in.User.ID) }

func seatFor(in *discord.Interaction) store.Seat {
	return store.Seat{Player: userOf(in), Name: discord.DisplayName(in.User, in.Member)}
}
