package bot

import (
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// dailyGrace is how far into the next day an interrupted daily can be brought back.
const dailyGrace = time.Hour

// daily starts today's attempt, brings back the one under way, or shows the result.
func (t *table) daily(in *discord.Interaction) {
	saved, found, err := t.unfinished()
	switch {
	case err != nil:
		t.bot.apologise(in, err)
	case t.live != nil:
		t.live.post(in)
	case !found:
		t.startDaily(in, engine.DayOf(in.Arrived))
	case t.admit(in):
		g := t.seat(saved, in)
		g.play(in.Arrived, sayWelcomeBack)
		g.post(in)
	}
}

func (t *table) startDaily(in *discord.Interaction, today engine.Day) {
	player, err := t.bot.Store.Player(t.slot.ID)
	switch {
	case err != nil:
		t.bot.apologise(in, err)
	case player.LastDaily().Day >= today:
		t.bot.answer(in, func() (discord.Message, error) {
			result, err := t.bot.dailyResult(player)
			return discord.Message{
				Content: lines(fmt.Sprintf(sayDailyPlayed, player.LastDaily().Score), lines(result...)),
				Buttons: discord.NewButtons(discord.Row{shareButton(t.slot, player.LastDaily().Day)}),
				Private: true,
			}, err
		})
	case !t.allSaved(): // the store may not know of today's attempt
		t.bot.whisper(in, sayDailyUnsaved)
	default:
		draft := t.draft(in, options{private: true})
		draft.Day, draft.State.Seed = today, t.bot.Store.DailySeed(today)
		t.start(in, draft, player)
	}
}

// readDailyResult completes the last board, once the attempt counts in the standings.
func (g *game) readDailyResult() {
	b := g.table.bot
	player, err := b.Store.Player(g.Slot.ID)
	if err == nil {
		g.result, err = b.dailyResult(player)
	}
	if err != nil {
		b.apologise(nil, err)
	}
}

// dailyResult gives the streak and standing, then when the day turns.
func (b *Bot) dailyResult(p store.Player) ([]string, error) {
	place, err := b.Store.Standing(store.DailyContest(p.LastDaily().Day), p.LastDaily().Score)
	next := (p.LastDaily().Day + 1).Start().Unix()
	return []string{
		fmt.Sprintf(sayDailyStanding, p.Streak.On(p.LastDaily().Day), place.Above+1, place.Players),
		fmt.Sprintf(sayNextDaily, next, next),
	}, err
}

func shareButton(slot store.Slot, day engine.Day) discordgo.Button {
	return button{action: actShare, slot: slot, detail: uint32(day)}.labelled(labelShare, discordgo.SuccessButton)
}

// sharedDaily is a public result: a star for each level, and no colour.
func (b *Bot) sharedDaily(in *discord.Interaction, pressed button) (discord.Message, error) {
	const mostStars = 20
	p, err := b.Store.Player(userOf(in))
	if err != nil || p.LastDaily().Day != engine.Day(pressed.detail) {
		return discord.Message{Content: sayStaleShare, Private: true}, err
	}
	result, err := b.dailyResult(p)
	stars := strings.Repeat("⭐", min(p.LastDaily().Score, mostStars))
	if p.LastDaily().Score > mostStars {
		stars += "…"
	}
	heading := fmt.Sprintf(sayShared, p.LastDaily().Day, shown(seatFor(in).Name), p.LastDaily().Score)
	return discord.Message{Content: lines(heading, result[0], stars)}, err
}
