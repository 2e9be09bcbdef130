package match

import (
	"flag"
	"os"
	"testing"
	"time"

	"simon/engine"
	"simon/store"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

const (
	ms = time.Millisecond

	ada, bob, cy, eve store.ID = 1, 2, 3, 9
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

// table carries out a match's effects at once, as a perfect Discord and disk would, and keeps them.
type table struct {
	*Match
	now     time.Time
	wake    time.Time
	tickets Ticket

	saved     store.Change
	credits   []store.Credit
	answers   map[Ticket][]Answer
	followUps []FollowUp
	flashes   []int // the places of the colours that were confirmed

	// A test sets these to take over.
	holdAnswers, holdFrames, gatewayDown bool
}

// newTable opens a match whose sequence begins green, yellow, green, yellow, yellow, yellow, blue, red.
func newTable(f *Format, mode engine.Mode) *table {
	t := &table{now: noon, answers: map[Ticket][]Answer{}, Match: New(store.Game{
		Slot: store.Slot{Kind: f.Kind, ID: ada}, State: engine.New(engine.Seed{1, 2}, mode, 1),
		Seats: []store.Seat{{Player: ada, Name: "Ada"}}, Server: 7, Day: engine.DayOf(noon),
	})}
	t.apply(Open{Ticket: t.ticket(), Arrived: noon})
	return t
}

// playing returns a match at the open pads of a level. A shared one has Ada and the guests.
func playing(f *Format, level int, guests ...store.ID) *table {
	t := newTable(f, engine.Classic)
	for _, guest := range guests {
		t.press(guest, Join)
	}
	if f == Party {
		t.press(ada, Start)
	}
	for t.watch(); t.game.State.Level < level; t.watch() {
		t.finishLevel()
	}
	t.flashes, t.credits = nil, nil
	return t
}

func (t *table) ticket() Ticket {
	t.tickets++
	return t.tickets
}

func (t *table) apply(e Event) {
	effects := t.Apply(t.now, e)
	t.wake = effects.Wake
	t.followUps = append(t.followUps, effects.FollowUps...)
	if effects.Save != nil {
		t.saved = *effects.Save
		t.credits = append(t.credits, effects.Save.Credits...)
	}
	for _, a := range effects.Answers {
		t.answers[a.Ticket] = append(t.answers[a.Ticket], a)
	}
	if effects.Redraw && !t.holdFrames {
		t.confirm()
	}
	for _, a := range effects.Answers {
		if !t.holdAnswers {
			t.apply(Answered{a.Ticket, true})
		}
	}
	if effects.Probe != nil {
		t.apply(Probed{*effects.Probe, !t.gatewayDown})
	}
}

func (t *table) confirm() {
	if t.phase == Watching && t.lit > 0 && !t.confirmed {
		t.flashes = append(t.flashes, t.lit)
	}
	t.apply(Confirmed{Frame: t.frame, Sent: t.now, Done: t.now})
}

func (t *table) wait(d time.Duration) {
	end := t.now.Add(d)
	for !t.wake.IsZero() && !t.wake.After(end) {
		if t.wake.After(t.now) {
			t.now = t.wake
		}
		t.apply(Tick{})
	}
	t.now = end
}

func (t *table) watch() {
	for t.Live() && t.phase == Watching {
		t.wait(t.wake.Sub(t.now))
	}
}

func (t *table) pressOf(player store.ID, a Action) Press {
	return Press{Ticket: t.ticket(), By: store.Seat{Player: player}, Action: a, Level: t.game.State.Level, Made: t.now, Arrived: t.now}
}

// send returns the last answer that a press has had.
func (t *table) send(p Press) (last Answer) {
	t.apply(p)
	for _, a := range t.answers[p.Ticket] {
		last = a
	}
	return last
}

func (t *table) press(player store.ID, a Action) Answer { return t.send(t.pressOf(player, a)) }

// pads presses each pad a gap after the one before.
func (t *table) pads(player store.ID, gap time.Duration, pads ...engine.Colour) (last Answer) {
	for _, pad := range pads {
		t.wait(gap)
		p := t.pressOf(player, Pad)
		p.Pad = pad
		last = t.send(p)
	}
	return last
}

func (t *table) submit(player store.ID, pads ...engine.Colour) {
	p := t.pressOf(player, Submit)
	p.Typed = pads
	t.send(p)
}

func (t *table) solution() (pads []engine.Colour) {
	for i := range t.game.State.Level {
		pads = append(pads, t.game.State.Expected(i))
	}
	return pads
}

func (t *table) finishLevel() {
	level, pads := t.game.State.Level, t.solution()
	for seat, who := range t.game.Seats {
		if t.game.State.Level == level && t.answering(seat) {
			t.submit(who.Player, pads...)
		}
	}
}

// restart leaves only what was saved.
func (t *table) restart() {
	t.apply(Shutdown{})
	t.Match = Restore(t.saved.Game)
}

func (t *table) winners() (winners []store.ID) {
	for _, c := range t.credits {
		if c.Won {
			winners = append(winners, c.Player)
		}
	}
	return winners
}
