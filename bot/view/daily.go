package view

import (
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

type daily struct{ solo }

func (daily) playing(s scene) string { return s.playingAlone(s.Say("format.daily")) }

// result leaves out the sequence, which a friend could paste into Type.
func (daily) result(s scene) string {
	text := s.resultAlone(s.Say("format.daily"))
	if s.Standing != nil {
		text = append(text, s.standing(*s.Standing)...)
	}
	return padded(text, soloHeight)
}

func (daily) afterwards(s scene) discord.Row { return s.share(s.Slot.ID, s.Day) }

// DailyStanding is one player's result in one day's daily.
type DailyStanding struct {
	store.DailyResult
	Streak int
	Next   time.Time // when their next daily opens

	// Their place: in a server, on its leaderboard, where 0 is none; elsewhere among all players.
	InServer      bool
	Rank, Players int
}

func (v View) standing(d DailyStanding) []string {
	return []string{
		v.Say("result.streak", d.Streak),
		small(line(d.Day.String(), v.place(d))),
		small(v.Say("result.next_daily", fromNow(d.Next))),
	}
}

func (v View) place(d DailyStanding) string {
	switch {
	case d.Unranked:
		return v.Say("result.unranked")
	case d.Rank == 0:
		return v.Say("result.unranked_here")
	case d.InServer:
		return v.Say("result.standing_here", d.Rank, d.Players)
	}
	return v.Say("result.standing", d.Rank, d.Players)
}

func dailyButton(a Action, player store.ID, detail uint32) Button {
	return Button{Action: a, Slot: store.Slot{Kind: match.Daily.Kind, ID: player}, Detail: detail}
}

func (v View) share(player store.ID, day engine.Day) discord.Row {
	return discord.Row{dailyButton(Share, player, uint32(day)).labelled(v.Say("button.share"), discordgo.SuccessButton)}
}

func (v View) playTodays() discord.Buttons {
	return discord.NewButtons(discord.Row{dailyButton(Today, 0, 0).labelled(v.Say("button.today"), discordgo.PrimaryButton)})
}

// DailyOffer gives the rules, before the attempt is spent.
func (v View) DailyOffer(player store.ID, day engine.Day) discord.Message {
	begin := func(mode engine.Mode, label string, style discordgo.ButtonStyle) discordgo.Button {
		return dailyButton(BeginDaily, player, Options{Mode: mode}.detail()).labelled(label, style)
	}
	m := v.private(lines(v.Say("daily.title", day), v.Say("daily.rules"), v.Say("advice.lights"), small(v.Say("daily.in_words"))))
	m.Buttons = discord.NewButtons(discord.Row{
		begin(engine.Classic, v.Say("button.start"), discordgo.PrimaryButton),
		begin(engine.Read, v.Say("button.in_words"), discordgo.SecondaryButton),
	})
	return m
}

// DailyPlayed is for someone who has had the day's attempt.
func (v View) DailyPlayed(player store.ID, d DailyStanding) discord.Message {
	m := v.private(lines(withMedal(v.Say("daily.played", d.Score), d.Score), lines(v.standing(d)...)))
	m.Buttons = discord.NewButtons(v.share(player, d.Day))
	return m
}

// DailySpent is for someone who has had the day's attempt, and deleted its result.
func (v View) DailySpent(next time.Time) discord.Message {
	return v.private(v.Say("daily.spent", fromNow(next)))
}

// SharedDaily is a public result: a star for each level, and no colour.
func (v View) SharedDaily(who store.Seat, d DailyStanding) discord.Message {
	return discord.Message{Buttons: v.playTodays(), Content: lines(
		v.Say("daily.title", d.Day),
		line("🧠 "+v.name(who, wholeName), withMedal(v.Say("result.score", d.Score), d.Score)),
		"🏅 "+v.place(d),
		v.Say("result.streak", d.Streak),
		stars(d.Score),
	)}
}

// stars is at most two rows.
func stars(score int) string {
	const perRow = 10
	text := strings.Repeat("⭐", min(score, perRow))
	if score > perRow {
		text = lines(text, strings.Repeat("⭐", min(score-perRow, perRow)))
	}
	if score > 2*perRow {
		text += "…"
	}
	return text
}
