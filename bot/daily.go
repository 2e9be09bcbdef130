package bot

import (
	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

func (b *Bot) dailyCommand(in *discord.Interaction) {
	b.ifDailyIsOpen(in, func(t *table, today engine.Day) {
		if t.hasRoom(in) {
			b.background(in, func() { b.replyAfterRecap(in, b.view(in).DailyOffer(userOf(in), today)) })
		}
	})
}

func (b *Bot) beginDaily(in *discord.Interaction, pressed view.Button) {
	b.ifDailyIsOpen(in, func(t *table, today engine.Day) {
		draft := t.draft(in, view.Options{Mode: pressed.Options().Mode, Private: true})
		draft.Day = today
		draft.State.Seed = b.Store.DailySeed(today)
		t.openPersonal(in, draft, true)
	})
}

// ifDailyIsOpen calls then if the user may begin today's attempt. Otherwise it
// brings back the attempt under way, or shows the result.
func (b *Bot) ifDailyIsOpen(in *discord.Interaction, then func(t *table, today engine.Day)) {
	user, today := userOf(in), b.today(in)
	b.withTable(store.Slot{Kind: match.Daily.Kind, ID: user}, in, func(t *table) {
		saved, found, err := t.unfinished()
		attempted := false
		if err == nil && !found {
			attempted, err = b.Store.DailyAttempted(user, today)
		}
		switch {
		case err != nil:
			b.apologise(in, err)
		case found:
			t.recall(in, saved)
		case attempted:
			b.background(in, func() { b.showDailyResult(in, today) })
		case !t.allSaved(): // the store may not know of today's attempt
			b.whisper(in, view.DailyUnsaved)
		default:
			then(t, today)
		}
	})
}

func (b *Bot) showDailyResult(in *discord.Interaction, day engine.Day) {
	standing, err := b.dailyStanding(userOf(in), day, store.ParseID(in.GuildID))
	switch {
	case err != nil:
		b.apologise(in, err)
	case standing == nil:
		b.replyAfterRecap(in, b.view(in).DailySpent((day + 1).StartIn(b.Zone)))
	default:
		b.replyAfterRecap(in, b.view(in).DailyPlayed(userOf(in), *standing))
	}
}

// dailyStanding returns nil if the player has no result for the day. server is 0 outside one.
func (b *Bot) dailyStanding(player store.ID, day engine.Day, server store.ID) (*view.DailyStanding, error) {
	p, err := b.Store.Player(player)
	result, found := p.Daily(day)
	if err != nil || !found {
		return nil, err
	}
	next := day + 1
	for _, later := range p.Dailies { // a change of zone can turn the day back
		if later.Day == next {
			next++
		}
	}
	d := &view.DailyStanding{DailyResult: result, Streak: p.Streak.On(day), Next: next.StartIn(b.Zone), InServer: server != 0}
	d.Rank, d.Players, err = b.Store.Rank(server, store.DailyContest(day), player)
	return d, err
}

// shareDaily posts a result once.
func (b *Bot) shareDaily(in *discord.Interaction, pressed view.Button) {
	user, day := userOf(in), engine.Day(pressed.Detail)
	b.background(in, func() {
		standing, err := b.dailyStanding(user, day, store.ParseID(in.GuildID))
		first := false
		if standing != nil {
			first, err = b.Store.SetShared(user, day, true)
		}
		switch {
		case err != nil:
			b.apologise(in, err)
		case standing == nil:
			b.whisper(in, view.StaleShare)
		case !first:
			b.whisper(in, view.AlreadyShared)
		default:
			b.publishShare(in, *standing)
		}
	})
}

// publishShare gives the share back if the post fails, or Discord makes it private. It blocks.
func (b *Bot) publishShare(in *discord.Interaction, standing view.DailyStanding) {
	audience := b.Client.Publish(in, b.view(in).SharedDaily(seatFor(in), standing))
	if audience == discord.Everyone {
		return
	}
	if _, err := b.Store.SetShared(userOf(in), standing.Day, false); err != nil {
		b.apologise(nil, err)
	}
	if audience == discord.OnlyUser {
		b.whisper(in, view.SharedInPrivate)
	}
}
