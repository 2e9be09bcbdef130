package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"simon/internal/simulator"
)

// player is the simulator's scripted player, with a test to fail.
type player struct {
	*simulator.Player
	w *world
}

func (w *world) player(name string) player {
	w.players++
	return player{&simulator.Player{Sim: w.sim, User: simulator.NewUser(w.players, name), Think: 200 * time.Millisecond}, w}
}

// do runs one of the player's own steps, which a frozen board fails.
func (p player) do(step func(context.Context) error) {
	p.w.Helper()
	ctx, cancel := context.WithTimeout(p.w.ctx, 3*time.Hour)
	defer cancel()
	p.w.must(step(ctx))
}

func (p player) start(command string, args ...simulator.Arg) player {
	p.w.Helper()
	p.w.must(p.Start(command, args...))
	if _, offered := p.Board.Now().Button("In words"); offered {
		p.tap("Start")
	}
	return p
}

func (p player) watch() player {
	p.w.Helper()
	p.do(p.Watch)
	time.Sleep(p.Think)
	return p
}

func (p player) clear(level int) player {
	p.w.Helper()
	p.do(func(ctx context.Context) error { return p.Clear(ctx, level) })
	return p
}

func (p player) miss(after int) player {
	p.w.Helper()
	p.do(func(ctx context.Context) error { return p.Miss(ctx, after) })
	return p
}

// at starts a solo game and plays until a level's pads are open.
func (p player) at(level int) player {
	p.w.Helper()
	return p.start("simon").clear(level - 1).watch()
}

// press presses buttons 0 ms apart, past the client's lock, and waits until all have had their effect.
func (p player) press(names ...string) (last *simulator.Interaction) {
	p.w.Helper()
	var presses []*simulator.Interaction
	for _, name := range names {
		presses = append(presses, p.Press(name))
	}
	for _, last = range presses {
		if !last.Answered() {
			p.w.Errorf("a press of %v failed", names)
		}
	}
	time.Sleep(300 * time.Millisecond)
	return last
}

// tap presses a button as a person would: not so soon after another as to be half of a double tap.
func (p player) tap(name string) *simulator.Interaction {
	p.w.Helper()
	time.Sleep(time.Second)
	in := p.pressOn(p.Board, name)
	if !in.Answered() {
		p.w.Errorf("a press of %s failed", name)
	}
	return in
}

// ask runs a command and returns the reply's text.
func (p player) ask(command string, args ...simulator.Arg) string {
	p.w.Helper()
	return p.w.reply(p.Sim.Run(p.User, command, args...)).Now().Content
}

// pressOn presses a button on any message.
func (p player) pressOn(m *simulator.Message, name string) *simulator.Interaction {
	p.w.Helper()
	button, found := m.Now().Button(name)
	if !found {
		p.w.Fatalf("no %s on %q", name, m.Now().Content)
	}
	return p.Sim.Press(p.User, m, button.CustomID)
}

func (p player) sees(want ...string) {
	p.w.Helper()
	contains(p.w, p.Board.Now().Content, want...)
}

// showings counts the playbacks of a level that the player has seen.
func (p player) showings(level int) (n int) {
	for _, s := range p.Showings {
		if s.Level == level {
			n++
		}
	}
	return n
}

// sawEveryColour checks that the pads only ever opened after a whole, readable playback.
func (p player) sawEveryColour() {
	p.w.Helper()
	for _, s := range p.Showings {
		if s.Opened.IsZero() {
			continue
		}
		whole := len(s.Flashes) == s.Level
		for i, flash := range s.Flashes {
			whole = whole && flash.Place == i+1
		}
		if !whole || slices.Min(s.Steps()) < 250*time.Millisecond {
			p.w.Errorf("%s saw level %d as %v, for %v", p.User.Name, s.Level, s.Flashes, s.Steps())
		}
	}
}

// otherThan returns a pad that is none of the given ones.
func otherThan(pads ...string) string {
	return simulator.Pads[slices.IndexFunc(simulator.Pads[:], func(pad string) bool { return !slices.Contains(pads, pad) })]
}

func (w *world) reply(in *simulator.Interaction) *simulator.Message {
	w.Helper()
	if len(in.Posted()) != 1 {
		w.Fatalf("answered: %v, with %d messages", in.Answered(), len(in.Posted()))
	}
	return in.Posted()[0]
}

// hint checks that an interaction got a private reply.
func (w *world) hint(in *simulator.Interaction, want ...string) {
	w.Helper()
	m := w.reply(in)
	contains(w, m.Now().Content, want...)
	if !m.Private {
		w.Errorf("%q is public", m.Now().Content)
	}
}

// closes checks that a press on a dead board puts a hint in its place.
func (p player) closes(board *simulator.Message, button, want string) {
	p.w.Helper()
	p.pressOn(board, button).Answered()
	if f := board.Now(); len(f.Rows) > 0 || !strings.Contains(f.Content, want) {
		p.w.Errorf("the board stays at %q, with %d rows of buttons", f.Content, len(f.Rows))
	}
}

// together runs step for all the players at once.
func (w *world) together(players []player, step func(context.Context, player) error) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, time.Hour)
	defer cancel()
	results := make(chan error)
	for _, p := range players {
		go func() { results <- step(ctx, p) }()
	}
	for range players {
		if err := <-results; err != nil {
			w.Error(err)
		}
	}
}

func (w *world) crowd(n int) (players []player) {
	for i := range n {
		players = append(players, w.player(label("Player", i)))
	}
	return players
}
