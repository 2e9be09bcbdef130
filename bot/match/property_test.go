package match

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"simon/engine"
	"simon/store"
)

// anyEvent does something to the match. Most of it is play, so that games get past their first level.
func anyEvent(t *rapid.T, m *table) {
	player := rapid.SampledFrom([]store.ID{ada, bob, cy}).Draw(t, "player")
	switch kind := rapid.IntRange(0, 19).Draw(t, "event"); kind {
	case 0:
		p := m.pressOf(player, Action(rapid.IntRange(0, int(Rematch)).Draw(t, "action")))
		p.Pad = engine.Colour(rapid.IntRange(0, 3).Draw(t, "pad"))
		p.Level -= rapid.IntRange(0, 1).Draw(t, "stale")
		p.OnOldMessage = rapid.Bool().Draw(t, "old")
		p.OnHint = m.format == Party && (p.Action == Ready || p.Action == Type || p.Action == Submit) && rapid.Bool().Draw(t, "on a hint")
		m.send(p)
	case 1:
		m.apply(rapid.SampledFrom([]Event{
			GatewayGap{}, StrayFrame{}, BoardLost{}, BoardLost{Gone: true, Blocked: true}, Refused{m.game.State.Level}, Forget{player}, Replace{}, MadePrivate{},
		}).Draw(t, "fault"))
	case 2:
		m.holdAnswers, m.holdFrames = rapid.Bool().Draw(t, "hold answers"), rapid.Bool().Draw(t, "hold frames")
		m.confirm()
	case 3, 4:
		m.apply(Answered{Ticket(rapid.IntRange(max(1, int(m.tickets)-3), int(m.tickets)).Draw(t, "ticket")), rapid.Bool().Draw(t, "accepted")})
	case 5:
		if !m.saved.Over {
			m.restart()
		}
	case 6, 7, 8:
		m.wait(time.Duration(rapid.IntRange(0, 6000).Draw(t, "ms")) * ms)
	case 9, 10:
		m.press(player, rapid.SampledFrom([]Action{Join, Start, Ready}).Draw(t, "action"))
	default: // a right pad, or the one after it
		if seat := m.game.SeatOf(player); seat >= 0 {
			state := m.game.State
			m.pads(player, 300*ms, state.Expected(min(state.Players[seat].Done+kind/19, state.Level-1)))
		}
	}
}

func TestAnyEventsKeepAMatchSound(t *testing.T) {
	for _, format := range Formats {
		t.Run(format.Name, rapid.MakeCheck(func(t *rapid.T) {
			mode := engine.Classic
			if !format.Shared {
				mode = engine.Mode(rapid.IntRange(0, engine.Modes-1).Draw(t, "mode"))
			}
			m := newTable(format, mode)
			for range 300 {
				before := m.Snapshot()
				players := slices.Clone(before.State.Players)
				anyEvent(t, m)
				checkStep(t, m, before)
				if !slices.Equal(players, before.State.Players) {
					t.Fatal("a snapshot changed")
				}
			}
			m.apply(Shutdown{})
			checkAnswersAndCredits(t, m)
		}))
	}
}

func checkStep(t *rapid.T, m *table, before Snapshot) {
	after, saved := m.Snapshot(), m.saved.Game
	_, shown := after.State.Shown()
	switch {
	case !after.State.Valid() || len(after.Seats) != len(after.State.Players):
		t.Fatalf("an impossible game: %+v", after)
	case after.State.Level < before.State.Level, before.Phase == Ended && after.Outcome != before.Outcome:
		t.Fatalf("it went back from %+v to %+v", before, after)
	case saved.State.Level != after.State.Level || m.saved.Over != (after.Phase == Ended) || saved.Lobby != (after.Phase == Gathering):
		t.Fatalf("%+v is saved as %+v", after, m.saved)
	case m.Live() && after.Phase == Answering && m.seen < shown && !after.State.Turns:
		t.Fatalf("the pads are open after %d of %d colours", m.seen, shown)
	case m.Live() && m.confirmed && m.wake.IsZero() && !slices.ContainsFunc(m.seats, func(s seat) bool { return len(s.unconfirmed) > 0 }):
		t.Fatalf("nothing will ever move %+v on", after)
	}
}

func checkAnswersAndCredits(t *rapid.T, m *table) {
	for ticket := Ticket(1); ticket <= m.tickets; ticket++ {
		answers := m.answers[ticket]
		if len(answers) == 2 && answers[0].Response == Stall {
			answers = answers[1:]
		}
		if len(answers) != 1 || answers[0].Response == Stall {
			t.Fatalf("ticket %d got %+v", ticket, answers)
		}
	}
	type tally struct {
		player store.ID
		won    bool
	}
	counted := map[tally]bool{}
	for _, c := range m.credits {
		key := tally{c.Player, c.Won}
		if c.Player == 0 || (c.Played || c.Won) && counted[key] {
			t.Fatalf("credits: %+v", m.credits)
		}
		counted[key] = true
	}
}
