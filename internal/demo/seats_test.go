package demo

import (
	"path/filepath"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"simon/internal/simulator"
)

func row(names ...string) (r simulator.Row) {
	for _, name := range names {
		button := simulator.Button{CustomID: name, Style: 1}
		if name == "leave" {
			button.Style = greyButton
		}
		r.Buttons = append(r.Buttons, button)
	}
	return r
}

var (
	lobbyRows  = []simulator.Row{row("join", "leave")}
	gameRows   = []simulator.Row{row("green", "red"), row("type", "stop")}
	resultRows = []simulator.Row{row("green", "red"), row("again")}
)

// room is a channel whose messages a test writes, in a bot's place.
type room struct {
	*Channel
	t            *testing.T
	ada, bob, cy *person
}

func inRoom(t *testing.T, test func(room)) {
	synctest.Test(t, func(t *testing.T) {
		c := NewChannel("")
		test(room{c, t, c.personFor(identity{"a", "Ada"}), c.personFor(identity{"b", "Bob"}), c.personFor(identity{"c", "Cy"})})
	})
}

func (r room) written(m simulator.SavedMessage) *simulator.Message {
	time.Sleep(time.Millisecond)
	m.Posted = time.Now()
	return simulator.New(simulator.Options{}).Restore(m)
}

// post answers p's command, or their press on the message called on.
func (r room) post(p *person, id, on string, rows []simulator.Row) {
	m := r.written(simulator.SavedMessage{ID: id, User: simulator.User{ID: p.ID}, Rows: rows, Private: id == "offer"})
	if on != "" {
		r.press(p, on, "again")
		m.Cause.On = r.message(on).Message
	}
	r.observe(m, m.First)
}

func (r room) edit(id string, rows []simulator.Row) {
	m := r.message(id)
	m.Message = r.written(simulator.SavedMessage{ID: id, User: m.Cause.User, Rows: rows})
	r.restage(m)
}

func (r room) press(p *person, id, button string) press {
	_, pressed := r.notePress(&tab{person: p}, request{Message: id, CustomID: button})
	return pressed
}

// boardsAre takes those of Ada, Bob and Cy.
func (r room) boardsAre(want ...string) {
	r.t.Helper()
	for i, p := range r.people {
		var got string
		if m := r.boardOf(p); m != nil {
			got = m.ID
		}
		if got != want[i] {
			r.t.Errorf("%s's board is %q, not %q", p.Name, got, want[i])
		}
	}
}

func TestABoardIsTheNewestGameInPlayThatOneHasASeatIn(t *testing.T) {
	inRoom(t, func(r room) {
		r.post(r.ada, "party", "", lobbyRows)
		r.accepted(r.bob, r.press(r.bob, "party", "join"))
		r.accepted(r.cy, r.press(r.cy, "party", "join"))
		r.accepted(r.cy, r.press(r.cy, "party", "leave"))
		r.boardsAre("party", "party", "")

		r.post(r.bob, "solo", "", gameRows)
		r.post(r.bob, "offer", "", lobbyRows)
		r.boardsAre("party", "solo", "")
		r.edit("party", gameRows)
		r.boardsAre("party", "party", "")
		r.edit("party", resultRows)
		r.boardsAre("", "solo", "")
	})
}

func TestAGameThatMovesTakesItsPlayersAlong(t *testing.T) {
	inRoom(t, func(r room) {
		r.post(r.ada, "old", "", gameRows)
		r.accepted(r.bob, r.press(r.bob, "old", "green"))
		r.post(r.bob, "new", "old", gameRows)
		r.edit("old", nil)
		r.boardsAre("new", "new", "")

		r.edit("new", resultRows)
		r.post(r.cy, "another", "new", gameRows)
		r.boardsAre("", "", "another")

		call := r.written(simulator.SavedMessage{ID: "call", User: simulator.User{ID: r.bob.ID}, Rows: gameRows, Notified: []string{r.ada.ID}})
		r.observe(call, call.First)
		r.boardsAre("call", "call", "another")
	})
}

func TestARematchSeatsThoseWhoPressTheResultWhileItIsALobby(t *testing.T) {
	inRoom(t, func(r room) {
		r.post(r.ada, "result", "", gameRows)
		r.press(r.bob, "result", "green")
		r.edit("result", resultRows)
		r.post(r.ada, "rematch", "result", lobbyRows)
		r.boardsAre("rematch", "", "")

		r.press(r.bob, "result", "again")
		r.edit("rematch", gameRows)
		r.press(r.cy, "result", "again")
		r.edit("rematch", gameRows)
		r.boardsAre("rematch", "rematch", "")

		r.post(r.cy, "onlooker's", "result", lobbyRows)
		r.boardsAre("rematch", "rematch", "onlooker's")
	})
}

func TestABoardOutlastsChatterAndARestart(t *testing.T) {
	inRoom(t, func(r room) {
		r.post(r.ada, "board", "", gameRows)
		r.accepted(r.bob, r.press(r.bob, "board", "green"))
		for n := range maxMessages + 5 {
			r.post(r.cy, strconv.Itoa(n), "", resultRows)
		}
		path := filepath.Join(r.t.TempDir(), "channel.json")
		if err := r.save(path); err != nil {
			r.t.Fatal(err)
		}
		r.Channel = NewChannel("")
		if err := r.restore(path); err != nil {
			r.t.Fatal(err)
		}
		r.boardsAre("board", "board", "")

		r.edit("board", resultRows)
		r.post(r.cy, "next", "", nil)
		if r.message("board") == nil || len(r.messages) != maxMessages+1 {
			r.t.Errorf("of %d messages, the fresh result is %v", len(r.messages), r.message("board"))
		}
	})
}
