package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

// firstRelease is the boards that were open when the release of format 1 was killed in play.
type firstRelease struct {
	Killed time.Time
	Boards map[string]struct {
		Players  []simulator.User
		Private  bool
		Content  string
		Solution []string
		Buttons  map[string]string // custom_ids by label
	}
}

func TestTheFirstReleasesBoardsCarryOn(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		const fixture = "../../store/testdata/format1-played"
		var old firstRelease
		w.must(json.Unmarshal(w.read(fixture+".json"), &old))
		w.must(os.WriteFile(w.database, w.read(fixture+".db"), 0o600))
		time.Sleep(time.Until(old.Killed))
		w.start()

		// press has the first player of an old board press one of its buttons, and everyone follow it.
		press := func(name, label string) (players []player) {
			board := old.Boards[name]
			m := w.sim.Restore(simulator.SavedMessage{
				ID: board.Players[0].ID, User: board.Players[0], Private: board.Private, Posted: old.Killed, Content: board.Content,
			})
			for _, user := range board.Players {
				p := player{&simulator.Player{Sim: w.sim, User: user}, w}
				p.Follow(m)
				players = append(players, p)
			}
			w.sim.Press(board.Players[0], m, board.Buttons[label]).Answered()
			return players
		}
		for name, label := range map[string]string{"solo": "Stuck?", "daily": "Blue", "party": "Red"} {
			players, want := press(name, label), old.Boards[name].Solution
			if got := players[0].watch().Solution(); !slices.Equal(got, want) {
				w.Errorf("the %s game asks for %v, not %v", name, got, want)
			}
			w.round(players, nil)
			players[0].sees(fmt.Sprint("Level ", len(want)+1))
		}
		press("lobby", "Start")[1].watch().sees("Level 1", "Fay", "Ada")
	})
}
