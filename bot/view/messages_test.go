package view

import (
	"fmt"
	"math"
	"testing"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// messages is one of each message that is no board, about people with the given names.
func messages(v View, names []string) map[string]discord.Message {
	who, day := store.Seat{Player: math.MaxUint64, Name: names[0]}, engine.DayOf(noon)
	var everyone []store.Entry
	for i, name := range crowdOf(names...) {
		everyone = append(everyone, store.Entry{Rank: i + 1, Name: name, Score: 133 - 3*i})
	}
	top := everyone[:10]
	card := Card{Who: who, Standing: store.Standing{Below: 86, Players: 100}, Player: store.Player{
		Best: [engine.Modes]store.Record{{Score: 21}, {Score: 14}, {Score: 8}, {Score: 5}}, Games: 128,
		Wins: map[store.Kind]int{match.Party.Kind: 12, match.Duel.Kind: 3},
	}}
	all := map[string]discord.Message{
		"help":            v.Help(),
		"forget":          v.Stored(who.Player),
		"hidden":          v.Hidden(who, true),
		"unhidden":        v.Hidden(who, false),
		"already playing": v.AlreadyPlaying(store.Game{Server: math.MaxUint64, Channel: math.MaxUint64}),
		"daily offer":     v.DailyOffer(who.Player, day),
		"daily played":    v.DailyPlayed(who.Player, standingOf(14, false)),
		"daily spent":     v.DailySpent(noon),
		"daily shared":    v.SharedDaily(who, standingOf(14, false)),
		"daily, all":      v.SharedDaily(who, standingOf(engine.MaxLevel, true)),
		"recap":           v.Recap(store.Recap{Day: day, Top: everyone[:24], InWords: everyone[24:], Players: 100000, Streak: 5, WeekWinners: top}),
		"card":            v.Card(card),
		"card in a DM":    v.CardForLeaderboard(card),
		"no scores":       v.Leaderboard(Rankings[0], store.Leaderboard{}),
		"not listed":      v.Leaderboard(Rankings[0], store.Leaderboard{Top: top}),
	}
	for _, r := range Rankings {
		all["leaderboard "+r.String()] = v.Leaderboard(r, store.Leaderboard{Top: top, Caller: top[3], Players: 42})
	}
	challenge := open("", match.Duel, engine.Classic, names[0]).pictures[0]
	for hint := match.NoHint + 1; hint < match.Hints; hint++ {
		all[fmt.Sprint("hint ", hint)] = v.MatchHint(hint, &challenge, challenge.Seats[0].Player)
	}
	for name, invited := range map[string]store.Seat{"open challenge": {}, "challenge": {Player: 2, Name: names[1]}, "rematch": {Player: 2}} {
		challenge.Invited = invited
		all[name] = v.Board(Unicode).Draw(&challenge)
		for _, outcome := range []match.Outcome{match.Declined, match.Idled, match.Stopped, match.Unseen, match.Forgotten} {
			closed := challenge
			closed.Phase, closed.Outcome = match.Ended, outcome
			all[fmt.Sprint(name, ", ", outcome)] = v.Board(Unicode).Draw(&closed)
		}
	}
	return all
}

func TestEveryMessageFitsDiscord(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		in := inspect(t, v)
		for name, m := range messages(v, awkwardNames) {
			in.sendable(name, m)
		}
	})
}

func TestTheTypingBoxFitsDiscord(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, v View) {
		for _, level := range []uint32{1, 2, 5, 101, 102, engine.MaxLevel} {
			for _, format := range match.Formats {
				box := v.TypingBox(Button{Slot: store.Slot{Kind: format.Kind}, Detail: level})
				if max(length(box.Title), length(box.Label)) > 45 || max(length(box.Description), length(box.Placeholder)) > 100 {
					t.Errorf("too long: %+v", box)
				}
			}
		}
	})
}
