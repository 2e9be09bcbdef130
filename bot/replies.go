package bot

import (
	"time"

	"simon/bot/view"
	"simon/engine"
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
func (b *Bot) whisper(in *discord.Interaction, h view.Hint) { b.reply(in, b.view(in).Hint(h)) }

// turnAway answers a press on a message that has no game. If that is dead, and
// so would offer its buttons for good, the hint takes its place.
func (b *Bot) turnAway(in *discord.Interaction, h view.Hint, dead bool) {
	if !dead {
		b.whisper(in, h)
		return
	}
	b.background(nil, func() { b.Client.Replace(in, b.view(in).Hint(h)) })
}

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
func (b *Bot) refuse(in *discord.Interaction, reason string, h view.Hint) {
	b.Metrics.Refusals.WithLabelValues(reason).Inc()
	b.whisper(in, h)
}

// apologise reports a fault to the operator, and to the user if there is one.
func (b *Bot) apologise(in *discord.Interaction, err error) {
	b.Log.Error("could not handle an interaction", "error", err)
	if in != nil {
		b.whisper(in, view.Fault)
	}
}

// now is when the user acted, in the zone in which days turn.
func (b *Bot) now(in *discord.Interaction) time.Time { return in.Made().In(b.Zone) }

func (b *Bot) today(in *discord.Interaction) engine.Day { return engine.DayIn(b.Zone, in.Made()) }

func userOf(in *discord.Interaction) store.ID { return store.ParseID(in.User.ID) }

func seatFor(in *discord.Interaction) store.Seat {
	return store.Seat{Player: userOf(in), Name: discord.DisplayName(in.User, in.Member)}
}
