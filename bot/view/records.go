package view

import (
	"fmt"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// leastToBeat is how many players it takes for a percentage of them to mean something.
const leastToBeat = 100

// Card is what /best shows of one player.
type Card struct {
	Who      store.Seat
	Player   store.Player
	Standing store.Standing // of their classic record, among all players
	Streak   int
}

// Card puts the name last, so that none can pass for a record. It leaves out what the player has yet to do.
func (v View) Card(c Card) discord.Message {
	p := c.Player
	classic := p.Best[engine.Classic].Score
	text := []string{line(withMedal(v.Say("card.best", classic), classic), v.name(c.Who, wholeName))}
	addUnlessZero := func(n int, row string) {
		if n > 0 {
			text = append(text, row)
		}
	}
	if c.Standing.Players >= leastToBeat {
		percent := 100 * c.Standing.Below / c.Standing.Players
		addUnlessZero(percent, small(v.Say("card.beats", percent)))
	}
	for mode := engine.Classic + 1; mode < engine.Modes; mode++ {
		score := p.Best[mode].Score
		addUnlessZero(score, withMedal(fmt.Sprint(v.Say("mode."+mode.String()), " ", score), score))
	}
	addUnlessZero(p.Games, v.Say("card.games", p.Games))
	for _, format := range match.Formats {
		if wins := p.Wins[format.Kind]; format.Shared {
			addUnlessZero(wins, v.Say("card.wins."+format.Name, wins))
		}
	}
	addUnlessZero(p.Streak.Longest, v.Say("card.streak", c.Streak, p.Streak.Longest))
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

// WhileEmpty returns the ranking to show in place of r until somebody is on it: on a Monday, last week's for this week's.
func (r Ranking) WhileEmpty(today engine.Day) (Ranking, bool) {
	lastWeek := func(day engine.Day) store.Contest { return store.WeekContest(day - 1) }
	return Ranking{Contest: lastWeek, title: "leaderboard.last_week", sums: true}, r.sums && today == today.Monday()
}

// Leaderboard is a server's top ten, and the place of whoever asked.
func (v View) Leaderboard(r Ranking, board store.Leaderboard) discord.Message {
	text := []string{v.Say("leaderboard.title", v.Say(r.title))}
	for _, entry := range board.Top {
		row := rankRow(entry.Rank, v.name(store.Seat{Name: entry.Name}, wholeName), entry.Score)
		if !r.sums {
			row = withMedal(row, entry.Score)
		}
		text = append(text, row)
	}
	switch {
	case board.Hidden:
		text = append(text, v.Say("leaderboard.hidden"))
	case board.InWords:
		text = append(text, v.Say("leaderboard.in_words"))
	case len(board.Top) == 0:
		text = append(text, v.Say("leaderboard.empty"))
	case board.Caller.Rank == 0:
		text = append(text, v.Say("leaderboard.unranked"))
	default:
		text = append(text, v.Say("leaderboard.your_rank", board.Caller.Rank, board.Players), small(v.Say("result.score", board.Caller.Score)))
	}
	return discord.Message{Content: lines(text...)}
}

func rankRow(rank int, name string, score int) string {
	return fmt.Sprintf("**#%d** %s%s%d", rank, name, separator, score)
}
