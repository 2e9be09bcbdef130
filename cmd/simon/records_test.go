package main

import (
	"bytes"
	"os"
	"testing"
	"time"

	"simon/internal/simulator"
	"simon/store"
)

func TestTheLeaderboard(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		players := w.crowd(14)
		w.withStore(func(db *store.Store) {
			for i, score := range []int{5, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 3, 3, 2} {
				w.must(db.Apply(finishedGame(players[i].User, score)))
				w.sim.SetMember(players[i].User)
			}
		})
		w.start()
		outsider := w.player("Outsider")
		outsider.User.Server = "77"
		outsider.at(2)
		contains(w, outsider.ask("leaderboard"), "**#1** Outsider · 1", "!Player")
		contains(w, players[2].ask("leaderboard"), "**#1** Player 1 · 9 🥉\n**#1** Player 2 · 9", "**#9** Player 9 · 5", "!Player 10", "!Outsider", "Your rank: #1 of 14")
		for i, rank := range map[int]string{10: "#9 ", 11: "#12 ", 12: "#12 ", 13: "#14 "} {
			contains(w, players[i].ask("leaderboard"), "Your rank: "+rank)
		}

		players[1].User.Name = "Renamed"
		players[1].start("simon", simulator.Text("mode", "blind")).clear(1)
		contains(w, players[0].ask("leaderboard"), "**#1** Renamed · 9")
		contains(w, players[0].ask("leaderboard", simulator.Text("mode", "blind")), "**#1** Renamed · 1", "not on this leaderboard")
		players[1].User.Place = simulator.DM
		contains(w, players[1].ask("leaderboard"), "belong to servers", "Best 9")
	})
}

func TestNamesShowAsTyped(t *testing.T) {
	play(t, func(w *world) {
		for name, want := range map[string]string{
			"@everyone": `\@everyone`, "||x||": `\|\|x\|\|`, "```": "\\`\\`\\`", "# big": `\# big`, "<@1>": `\<\@1\>`,
			"[a](https://b.c)": `\[a\](https\:\/\/b.c)`, "two\nlines\u202e": "two lines ·", `back\`: `back\\ `,
		} {
			p := w.player(name).at(2)
			contains(w, p.ask("leaderboard"), want)
		}
	})
}

func TestForget(t *testing.T) {
	play(t, func(w *world) {
		const name = "Forgettable"
		p, friend, other := w.player(name), w.player("Friend"), w.player("Other")
		w.party(p, friend)
		w.round([]player{p}, []player{friend})
		saved := w.party(other, friend, p)
		p.start("daily").clear(2)
		daily := p.Board
		w.restart() // so that the party and the daily are only on disk
		live := w.party(friend, other, p)
		friend.at(2)
		p.at(3)

		prompt := w.reply(w.sim.Run(p.User, "forget"))
		contains(w, p.ask("best"), "Best 2", "Party wins 1")
		p.pressOn(prompt, "Delete").Answered()
		time.Sleep(time.Second)
		contains(w, prompt.Now().Content, "deleted")
		p.sees("deleted")
		contains(w, live.Now().Content, "!"+name)
		p.closes(daily, "Resume", "over")
		other.pressOn(saved, "Stop").Answered()
		time.Sleep(time.Second)
		contains(w, saved.Now().Content, "Someone", "!"+name)
		time.Sleep(time.Hour)
		contains(w, p.ask("best"), "Best 0", "!Games played", "!Party wins", "!longest")
		contains(w, friend.ask("leaderboard"), "!"+name, "#1 of 1")

		w.restart()
		data, err := os.ReadFile(w.database)
		w.must(err)
		if bytes.Contains(data, []byte(name)) || bytes.Contains(data, []byte(p.User.ID)) || !bytes.Contains(data, []byte("Friend")) {
			w.Error("the file still holds the forgotten player, or has lost another")
		}
	})
}

func TestARecordSetInAnotherGameCounts(t *testing.T) {
	play(t, func(w *world) {
		solo := w.player("Ada").at(3)
		daily := player{&simulator.Player{Sim: w.sim, User: solo.User}, w}
		daily.start("daily").clear(5).miss(0)
		solo.miss(0).sees("Score 2", "Best 5", "!New record")
	})
}

func TestTheNewestNameStays(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Old").start("daily").watch()
		p.User.Name = "New"
		p.ask("simon")
		p.clear(1)
		w.sim.SetAPIFaults(func(string, string) simulator.Fault { return serverError }) // so the name is the store's
		contains(w, p.ask("leaderboard"), "New · 1")
	})
}

func TestACardComparesFromAHundredPlayersOn(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		var games []store.Change
		for i, p := range w.crowd(98) {
			games = append(games, finishedGame(p.User, i%2))
		}
		w.withStore(func(db *store.Store) { w.must(db.Apply(games...)) })
		w.start()
		ada := w.player("Ada").at(2)
		contains(w, ada.ask("best"), "Best 1", "!Beats", "! 0")
		w.player("Bob").at(1)
		contains(w, ada.ask("best"), "Beats 50%")
	})
}

func TestACommandCarriesItsUsersNewName(t *testing.T) {
	play(t, func(w *world) {
		p, other := w.player("Old").at(2), w.player("Bob")
		contains(w, other.ask("leaderboard"), "Old · 1")
		p.User.Name = "New"
		contains(w, p.ask("leaderboard"), "New · 1")
		contains(w, other.ask("leaderboard"), "New · 1")
	})
}

func TestAMedalShowsEverywhere(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(7)
		p.sees("!🥉")
		p.clear(8).sees("🥉 Bronze medal!")
		p.miss(0).sees("Score 8", "🥉 Bronze medal")
		contains(w, p.ask("best"), "**Best 8** in classic 🥉")
		contains(w, p.ask("leaderboard"), "Ada · 8 🥉")
	})
}
