package view

import (
	"slices"
	"strconv"
	"strings"

	"simon/internal/discord"
	"simon/store"
)

// Recap is a server's results of yesterday: a line for each score, with everyone who got it.
func (v View) Recap(r store.Recap) discord.Message {
	return discord.Message{Buttons: v.playTodays(), Content: fitted(func(names room) string { return v.recap(r, names) })}
}

func (v View) recap(r store.Recap, names room) string {
	text := []string{v.Say("recap.title"), small(r.Day.String())}
	for rest := r.Top; len(rest) > 0; {
		first := rest[0]
		tied := slices.IndexFunc(rest, func(e store.Entry) bool { return e.Score != first.Score })
		if tied < 0 {
			tied = len(rest)
		}
		score := withMedal("**"+strconv.Itoa(first.Score)+"**", first.Score)
		if first.Rank == 1 {
			score = "👑 " + score
		}
		text = append(text, line(score, v.list(rest[:tied], names)))
		rest = rest[tied:]
	}
	if len(r.InWords) > 0 {
		text = append(text, line("📖 "+v.Say("button.in_words"), v.list(r.InWords, names)))
	}
	if more := r.Players - len(r.Top) - len(r.InWords); more > 0 {
		text = append(text, v.Say("recap.more", more))
	}
	text = append(text, "👥 "+v.Count("recap.turnout", r.Players), v.Count("recap.streak", r.Streak))
	if len(r.WeekWinners) > 0 {
		text = append(text, v.Say("recap.week", v.list(r.WeekWinners, names), r.WeekWinners[0].Score))
	}
	return lines(text...)
}

func (v View) list(entries []store.Entry, names room) string {
	var list []string
	for _, entry := range entries {
		list = append(list, v.name(store.Seat{Name: entry.Name}, names))
	}
	return strings.Join(list, ", ")
}
