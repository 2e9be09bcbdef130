package bot

import (
	"simon/bot/view"
	"simon/internal/discord"
	"simon/store"
)

// view speaks the language of the interaction's user.
func (b *Bot) view(in *discord.Interaction) view.View { return b.viewIn(in.Locale) }

func (b *Bot) viewIn(locale string) view.View { return view.In(locale, *b.links.Load()) }

func (b *Bot) reply(in *discord.Interaction, m discord.Message) {
	b.background(nil, func() { b.Client.Reply(in, m) })
}

// whisper answers with words that only the interaction's user sees.
func (b *Bot) whisper(in *discord.Interaction, r view.Remark) { b.reply(in, b.view(in).Remark(r)) }

// replyFromStore replies with a message that takes the store to compose.
func (b *Bot) replyFromStore(in *discord.Interaction, compose func() (discord.Message, error)) {
	b.background(in, func() {
		m, err := compose()
		if err != nil {
			b.apologise(in, err)
			return
		}
		b.Client.Reply(in, m)
	})
}

// refuse turns an interaction away for a limit. reason is its label in the metrics.
func (b *Bot) refuse(in *discord.Interaction, reason string, r view.Remark) {
	b.Metrics.Refusals.WithLabelValues(reason).Inc()
	b.whisper(in, r)
}

// apologise reports a fault to the operator, and to the user if there is one.
func (b *Bot) apologise(in *discord.Interaction, err error) {
	b.Log.Error("could not handle an interaction", "error", err)
	if in != nil {
		b.whisper(in, view.Fault)
	}
}

func userOf(in *discord.Interaction) store.ID { return store.ParseID(in.User.ID) }

func seatFor(in *discord.Interaction) store.Seat {
	return store.Seat{Player: userOf(in), Name: discord.DisplayName(in.User, in.Member)}
}
