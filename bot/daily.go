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
		if !t.hasRoom(in) {
			return
		}
		b.background(in, func() {
			if !b.Client.Reply(in, b.view(in).DailyOffer(userOf(in), today)) {
				return
			}
			if err := b.postRecap(in, today); err != nil {
				b.apologise(nil, err)
			}
		})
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
	user, today := userOf(in), engine.DayOf(in.Made())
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
			b.replyFromStore(in, func() (discord.Message, error) { return b.dailyResult(in, today) })
		case !t.allSaved(): // the store may not know of today's attempt
			b.whisper(in, view.DailyUnsaved)
		default:
			then(t, today)
		}
	})
}

func (b *Bot) dailyResult(in *discord.Interaction, day engine.Day) (discord.Message, error) {
	standing, err := b.dailyStanding(userOf(in), day)
	if standing == nil {
		return b.view(in).DailySpent(day), err
	}
	return b.view(in).DailyPlayed(userOf(in), *standing), nil
}

// dailyStanding returns nil if the player has no result for the day.
func (b *Bot) dailyStanding(player store.ID, day engine.Day) (*view.DailyStanding, error) {
	p, err := b.Store.Player(player)
	result, found := p.Daily(day)
	if err != nil || !found {
		return nil, err
	}
	world, err := b.Store.Standing(store.DailyContest(day), result.Score)
	if err != nil {
		return nil, err
	}
	return &view.DailyStanding{DailyResult: result, Streak: p.Streak.On(day), World: world}, nil
}

// shareDaily posts a result once. If that fails, or Discord makes it private, it can be shared again.
func (b *Bot) shareDaily(in *discord.Interaction, pressed view.Button) {
	user, day := userOf(in), engine.Day(pressed.Detail)
	b.background(in, func() {
		standing, err := b.dailyStanding(user, day)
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
		case b.Client.Publish(in, b.view(in).SharedDaily(seatFor(in), *standing)) != discord.Everyone:
			if _, err := b.Store.SetShared(user, day, false); err != nil {
				b.apologise(nil, err)
			}
		}
	})
}
