package bot

import (
	"slices"

	"simon/bot/match"
	"simon/bot/view"
	"simon/internal/discord"
	"simon/store"
)

func ticketOf(in *discord.Interaction) match.Ticket { return match.Ticket(store.ParseID(in.ID)) }

// interaction returns the one that a ticket stands for, and forgets it unless another answer will follow.
func (g *game) interaction(a match.Answer) *discord.Interaction {
	i := slices.IndexFunc(g.unanswered, func(in *discord.Interaction) bool { return ticketOf(in) == a.Ticket })
	in := g.unanswered[i]
	if a.Response != match.Stall {
		g.unanswered = slices.Delete(g.unanswered, i, i+1)
	}
	return in
}

func (g *game) answer(a match.Answer) {
	b, in := g.table.bot, g.interaction(a)
	done := func(accepted bool) { g.apply(match.Answered{Ticket: a.Ticket, Accepted: accepted}) }
	offBoard := func(send func() bool) {
		g.table.loop.Go(func() func() {
			accepted := send()
			return func() { done(accepted) }
		})
	}
	switch a.Response {
	case match.Acknowledge, match.Stall:
		g.board.Acknowledge(in, done)
	case match.Update:
		g.board.Update(in, done)
	case match.Post:
		g.board.Post(in, done)
	case match.Whisper:
		hint := g.hint(a.Hint, userOf(in), in.Locale)
		offBoard(func() bool { return b.Client.Reply(in, hint) })
	case match.Rewrite:
		hint := g.hint(a.Hint, userOf(in), in.Locale)
		offBoard(func() bool { return b.Client.Replace(in, hint) })
	case match.AskToType:
		pressed, _ := view.ParseButton(in.Data.CustomID)
		offBoard(func() bool { return b.Client.Ask(in, b.view(in).TypingBox(pressed)) })
		return // a modal's token makes no follow-up
	}
	if game := g.match.Game(); game.SeatOf(userOf(in)) >= 0 {
		g.contacts[userOf(in)] = in.Contact()
	}
}

// followUp follows up on a player's last interaction, if they have made one lately.
func (g *game) followUp(f match.FollowUp) {
	b, contact := g.table.bot, g.contacts[f.Player]
	if contact != nil && contact.Usable() {
		hint := g.hint(f.Hint, f.Player, contact.Locale)
		b.background(nil, func() { _ = b.Client.FollowUp(contact, hint) })
	}
}

func (g *game) hint(h match.Hint, player store.ID, locale string) discord.Message {
	return g.table.bot.viewIn(locale).MatchHint(h, new(g.picture()), player)
}
