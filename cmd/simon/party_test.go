package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

// party starts a party, whose board everyone then follows.
func (w *world) party(host player, guests ...player) *simulator.Message {
	w.Helper()
	host.start("party")
	for _, guest := range guests {
		guest.Follow(host.Board)
		guest.Press("Join")
	}
	time.Sleep(time.Second)
	host.press("Start")
	return host.Board
}

// round has some players answer the level, after the others have missed its first press.
func (w *world) round(right, wrong []player) {
	w.Helper()
	for _, p := range wrong {
		w.hint(p.press(otherThan(p.watch().Solution()[0])), "you are out")
	}
	for _, p := range right {
		p.press(p.watch().Solution()...)
	}
	time.Sleep(500 * time.Millisecond)
}

func TestALobby(t *testing.T) {
	play(t, func(w *world) {
		host, guests := w.player("Host").start("party", simulator.Text("mode", "blind")), w.crowd(25)
		host.sees("1/25", "Host", "Blind")
		w.hint(host.Press("Start"), "at least 2")
		w.hint(host.Press("Join"), "already")
		for _, guest := range guests[:24] {
			guest.pressOn(host.Board, "Join")
		}
		w.hint(guests[24].pressOn(host.Board, "Join"), "full")
		w.hint(guests[0].pressOn(host.Board, "Start"), "host")
		time.Sleep(9 * time.Minute)
		host.sees("25/25")
		time.Sleep(2 * time.Minute)
		host.sees("closed")

		first := host.start("party").Board
		host.start("party")
		w.restart()
		contains(w, first.Now().Content, "closed")
		guests[0].pressOn(host.Board, "Join")
		time.Sleep(time.Second)
		host.sees("2/25")

		for _, host.User.Place = range []simulator.Place{simulator.DM, simulator.ClosedServer} {
			w.hint(w.sim.Run(host.User, "party"), "Nobody else")
		}
		host.User.Place = simulator.GroupDM
		host.start("party").sees("1/25")
		w.noLimitsHit()
	})
}

func TestTheLastOneStandingWins(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy := w.player("Ada"), w.player("Bob"), w.player("Cy")
		solo := w.reply(w.sim.Run(ada.User, "simon"))
		board := w.party(ada, bob, cy)
		w.round([]player{ada, bob, cy}, nil)
		w.round([]player{ada}, []player{cy})
		w.hint(w.player("Eve").pressOn(board, "Green"), "not in this party")
		ada.sees("Ada · 2/2", "Bob · 0/2", "Cy · out")
		w.round([]player{bob}, nil)
		w.round([]player{ada}, []player{bob})
		ada.sees("**#1** Ada wins", "**#2** Bob · 2", "**#3** Cy · 1")
		for _, f := range board.Frames() {
			if sight := simulator.Look(f); sight.Open && sight.Lit >= 0 {
				w.Errorf("a press is given away: %q", f.Content)
			}
		}
		contains(w, ada.ask("best"), "Best 0", "Party wins 1", "Games played 1")
		contains(w, bob.ask("best"), "Party wins 0")
		contains(w, solo.Now().Content, "Your turn 0/1")
		contains(w, w.reply(cy.Press("Play again")).Now().Content, "Cy (host)")
		w.noLimitsHit()
	})
}

func TestWhenEveryoneFails(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy := w.player("Ada"), w.player("Bob"), w.player("Cy")
		w.party(ada, bob)
		w.round(nil, []player{ada, bob})
		ada.sees("Nobody cleared", "!wins")

		w.party(ada, bob, cy)
		w.round([]player{ada, bob, cy}, nil)
		pads := ada.watch().Solution()
		w.hint(ada.press(pads[0], otherThan(pads...)), "you are out")
		bob.press(pads[0])
		time.Sleep(20 * time.Second)
		ada.sees("Ada wins", "Bob wins", "**#3** Cy · 1")
	})
}

func TestTheDeadlineCountsFromWhenThePadsOpened(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.failOnce(anEdit, "Your turn", simulator.Fault{Stall: 8 * time.Second})
		w.party(ada, bob)
		w.round([]player{ada}, nil)
		deadline := ada.Showings[0].Opened.Add(16 * time.Second)
		if shown := time.Unix(int64(simulator.NumberAfter(ada.Board.Now().Content, "<t:")), 0); deadline.Sub(shown).Abs() > time.Second {
			w.Errorf("the board says %v, not %v", shown, deadline)
		}
		time.Sleep(time.Until(deadline))
		ada.sees("Your turn")
		time.Sleep(time.Second)
		ada.sees("Ada wins")
	})
}

func TestAFullPartyOfAwkwardNames(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(25)
		for i := range players {
			players[i].User.Name = strings.Repeat([]string{"*", "🟥", "`", "@"}[i%4], 32)
		}
		board := w.party(players[0], players[1:]...)
		w.together(players, func(ctx context.Context, p player) error { return p.Clear(ctx, 4) })
		time.Sleep(time.Minute)
		if wins := strings.Count(board.Now().Content, " wins"); wins != 25 {
			w.Errorf("%d share the win", wins)
		}
		var progress []int
		for _, f := range board.Frames() {
			if level := simulator.Look(f).Level; level > 0 {
				progress = append(progress, 100*level+strings.Count(f.Content, "✅"))
			}
		}
		if !slices.IsSorted(progress) {
			w.Errorf("the board went back: %v", progress)
		}
		players[24].sawEveryColour()
		w.noLimitsHit()
	})
}

func TestFaultsPutNobodyOutOfAParty(t *testing.T) {
	for name, fault := range map[string]func(*world, player){
		"a refused answer": func(w *world, p player) {
			w.failOnce(anAnswer, "", tooLate)
			p.Press(p.Solution()[0])
		},
		"a restart": func(w *world, p player) {
			w.restart()
			time.Sleep(time.Minute)
			p.press(otherThan(p.Solution()[0]))
		},
		"a lost session": func(w *world, _ player) { w.sim.Disrupt(4009) },
		"a silent gateway": func(w *world, _ player) {
			w.sim.Disrupt(simulator.GoSilent)
			time.Sleep(25 * time.Second) // past the deadline
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				ada, bob, cy := w.player("Ada"), w.player("Bob"), w.player("Cy")
				w.party(ada, bob, cy)
				w.round([]player{ada, bob, cy}, nil)
				w.round(nil, []player{cy})
				fault(w, ada.watch())
				time.Sleep(8 * time.Second)
				if bob.watch().sees("Level 2", "Ada · 0/2", "Bob · 0/2", "Cy · out"); bob.showings(2) != 2 {
					w.Errorf("level 2 played %d times", bob.showings(2))
				}
				w.round([]player{ada, bob}, nil)
				ada.sees("Level 3")
			})
		})
	}
}

func TestAPartyPlaysOnWhileOneRequestInTenFails(t *testing.T) {
	play(t, func(w *world) {
		random, players := rand.New(rand.NewPCG(3, 4)), w.crowd(6)
		board := w.party(players[0], players[1:]...)
		w.sim.SetFaults(func(simulator.Request) simulator.Fault {
			if random.IntN(10) > 0 {
				return simulator.Fault{}
			}
			return simulator.AnyFault(random)
		})
		w.together(players, func(ctx context.Context, p player) error { return p.Clear(ctx, 5) })
		contains(w, board.Now().Content, "Level 6", "!out")
	})
}
