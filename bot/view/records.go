package view

import (
	"fmt"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// Card is what /best shows of one player.
type Card struct {
	Who    store.Seat
	Player store.Player
	World  store.Standing // of their classic record
	Today  engine.Day
}

// Card puts the name last, so that none can pass for a record.
func (v View) Card(c Card) discord.Message {
	p := c.Player
	classic := p.Best[engine.Classic].Score
	text := []string{line(withMedal(v.Say("card.best", classic), classic), v.name(c.Who, wholeName))}
	if percent := 100 * c.World.Below / max(1, c.World.Players); percent > 0 {
		text = append(text, small(v.Say("card.beats", percent)))
	}
	for mode := engine.Classic + 1; mode < engine.Modes; mode++ {
		score := p.Best[mode].Score
		text = append(text, withMedal(fmt.Sprint(v.Say("mode."+mode.String()), " ", score), score))
	}
	if p.Games > 0 || len(p.Wins) == 0 { // no games beside some wins would look like a mistake
		text = append(text, v.Say("card.games", p.Games))
	}
	for _, format := range match.Formats {
		if format.Shared {
			text = append(text, v.Say("card.wins."+format.Name, p.Wins[format.Kind]))
		}
	}
	text = append(text, v.Say("card.streak", p.Streak.On(c.Today), p.Streak.Longest))
	return discord.Message{Content: lines(text...)}
}

// CardForLeaderboard stands in for a leaderboard outside a server.
func (v View) CardForLeaderboard(c Card) discord.Message {
	return discord.Message{Content: lines(v.Say("leaderboard.not_in_server"), v.Card(c).Content)}
}

// Ranking is one of the leaderboards that a server has.
type Ranking struct {
	Contest func(today engine.Day) store.Contest

	name  string
	title string
	sums  bool // its scores add up several games, so they win no medal
}

// String is the ranking's value of the option "mode".
func (r Ranking) String() string { return r.name }

// Rankings lists them all, the default first.
var Rankings = func() (list []Ranking) {
	for mode := range engine.Mode(engine.Modes) {
		contest := func(engine.Day) store.Contest { return store.ModeContest(mode) }
		list = append(list, Ranking{name: mode.String(), Contest: contest, title: "mode." + mode.String()})
	}
	return append(list,
		Ranking{name: "daily", Contest: store.DailyContest, title: "leaderboard.daily"},
		Ranking{name: "week", Contest: store.WeekContest, title: "leaderboard.week", sums: true},
	)
}()

// Leaderboard is a server's top ten, and the place of whoever asked.
func (v View) Leaderboard(r Ranking, board store.Leaderboard) discord.Message {
	text := []string{v.Say("leaderboard.title", v.Say(r.title))}
	for _, entry := range board.Top {
		row := v.ranked(entry)
		if !r.sums {
			row = withMedal(row, entry.Score)
		}
		text = append(text, row)
	}
	switch {
	case len(board.Top) == 0:
		text = append(text, v.Say("leaderboard.empty"))
	case board.Caller.Rank == 0:
		text = append(text, v.Say("leaderboard.unranked"))
	default:
		text = append(text, v.Say("leaderboard.your_rank", board.Caller.Rank, board.Players), small(v.Say("result.score", board.Caller.Score)))
	}
	return discord.Message{Content: lines(text...)}
}

func (v View) ranked(e store.Entry) string {
	return rankRow(e.Rank, v.name(store.Seat{Name: e.Name}, wholeName), e.Score)
}

func rankRow(rank int, name string, score int) string {
	return fmt.Sprintf("**#%d** %s%s%d", rank, name, separator, score)
}
