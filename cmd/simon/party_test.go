package main

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

// party starts a party, whose board everyone then follows.
func (w *world) party(host player, guests ...player) *simulator.Message {
	w.Helper()
	return w.partyIn("classic", host, guests...)
}

func (w *world) partyIn(mode string, host player, guests ...player) *simulator.Message {
	w.Helper()
	host.start("party", simulator.Text("mode", mode))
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
		w.hint(w.player("Eve").pressOn(board, "Green"), "not in this game")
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
		contains(w, bob.ask("best"), "!Party wins")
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
		time.Sleep(time.Until(deadline.Add(-6 * time.Second)))
		ada.sees("Ends <t:")
		time.Sleep(6 * time.Second)
		ada.sees("Your turn", "Only seconds left", "!<t:")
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
		contains(w, w.reply(players[1].Press("Play again")).Now().Content, "1/25")
		var progress []int
		for _, f := range board.Frames() {
			if level := simulator.Look(f).Level; level > 0 {
				if height := strings.Count(f.Content, "\n") + 1; height != 13 {
					w.Errorf("a board of %d lines", height)
				}
				progress = append(progress, 100*level+simulator.NumberAfter(f.Content, "✅ "))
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
				bob.watch().sees("Level 2", "Ada · 0/2", "Bob · 0/2", "Cy · out")
				if bob.showings(2) != 2 {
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
		players := w.crowd(6)
		board := w.party(players[0], players[1:]...)
		w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
			if r.Random.IntN(10) > 0 {
				return simulator.Fault{}
			}
			return simulator.AnyFault(r.Random)
		})
		w.together(players, func(ctx context.Context, p player) error { return p.Clear(ctx, 5) })
		contains(w, board.Now().Content, "Level 6", "!out")
	})
}

func TestAMemberWhoseAnswersFailHoldsUpNobody(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(3)
		unlucky := players[2]
		w.party(players[0], players[1:]...)
		w.round(players, nil)
		w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
			if r.Answer && r.Interaction.User == unlucky.User {
				return tooLate
			}
			return simulator.Fault{}
		})
		w.together(players, func(ctx context.Context, p player) error {
			if p == unlucky {
				ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
				defer cancel()
				_ = p.Clear(ctx, 6) // they press on in the dark, and may be put out
				return nil
			}
			return p.Clear(ctx, 6)
		})
		if played := len(players[0].Showings); played != 6 {
			w.Errorf("%d playbacks for 6 levels", played)
		}
	})
}

func TestWhoeverLeavesCannotWin(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		w.round([]player{ada, bob}, nil)
		ada.press(ada.watch().Solution()[0], "Stop")
		w.round(nil, []player{bob})
		ada.sees("Bob wins", "Ada · 1 · left")
		contains(w, bob.ask("best"), "Party wins 1", "!Games played 0")
	})
}

func TestAPressThatChangesNothingDelaysNothing(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, out := w.player("Ada"), w.player("Bob"), w.player("Cy")
		w.party(ada, bob, out)
		w.round([]player{ada, bob}, []player{out})
		w.together([]player{ada, bob, out}, func(ctx context.Context, p player) error {
			if p != out {
				return p.Clear(ctx, 6)
			}
			for i := range 90 {
				p.Press([]string{"Stop", "Stuck?", "Green"}[i%3])
				time.Sleep(330 * time.Millisecond)
			}
			return nil
		})
		for _, s := range ada.Showings[1:] {
			if longest := slices.Max(s.Steps()); longest > 550*time.Millisecond {
				w.Errorf("level %d had a step of %v", s.Level, longest)
			}
		}
	})
}

func TestNobodyWinsBecauseTheOthersAreAway(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		w.round([]player{ada, bob}, nil)
		w.restart()
		time.Sleep(30 * time.Minute)
		ada.tap("Resume")
		w.round([]player{ada}, nil)
		time.Sleep(time.Minute)
		ada.sees("Too few came back", "!wins")
		contains(w, ada.ask("best"), "!Party wins")
	})
}

func TestAnOldPartyMovesOnlyWhereAllCanSeeIt(t *testing.T) {
	play(t, func(w *world) {
		host, guest := w.player("Ada"), w.player("Bob")
		w.party(host, guest)
		w.restart()
		time.Sleep(50 * time.Minute)
		guest.User.Place = simulator.ClosedServer
		if posted := guest.tap("Resume").Posted(); len(posted) > 0 {
			w.Errorf("it moved to a message that is private: %v", posted[0].Private)
		}
		guest.watch().sees("Level 1")
		if w.reply(host.tap("Stuck?")).Private {
			w.Error("it moved to a private message")
		}
	})
}

func TestLeavingALobbyAndStartingItLate(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy := w.player("Ada").start("party"), w.player("Bob"), w.player("Cy")
		for _, guest := range []player{bob, cy} {
			guest.Follow(ada.Board)
			guest.tap("Join")
		}
		ada.tap("Leave")
		w.hint(cy.tap("Start"), "only the host")
		ada.sees("2/25", "Bob (host)", "!Ada")
		time.Sleep(2 * time.Minute)
		cy.tap("Start")
		cy.watch().sees("Level 1")

		ada.start("party").tap("Leave")
		time.Sleep(time.Second)
		ada.sees("closed")
	})
}

func TestInheritingALobbyClosesNoOther(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada").start("party"), w.player("Bob").start("party")
		bob.pressOn(ada.Board, "Join").Answered()
		w.player("Cy").pressOn(bob.Board, "Join").Answered()
		ada.tap("Leave")
		time.Sleep(time.Second)
		ada.sees("1/25", "Bob (host)")
		bob.sees("2/25", "Bob (host)")
	})
}

func TestAPartyWinsNoMedal(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(2)
		board := w.party(players[0], players[1])
		w.together(players, func(ctx context.Context, p player) error { return p.Clear(ctx, 8) })
		w.round(players[:1], players[1:])
		for _, f := range board.Frames() {
			contains(w, f.Content, "!🥉")
		}
		contains(w, players[0].ask("best"), "Party wins 1", "!🥉", "!Reverse", "!Duel", "!streak")
	})
}

func TestAResumedLobbyIsItsHostsOnlyOne(t *testing.T) {
	play(t, func(w *world) {
		host := w.player("Ada").start("party")
		first := host.Board
		w.restart()
		w.player("Bob").pressOn(first, "Join").Answered()
		host.start("party")
		time.Sleep(time.Second)
		contains(w, first.Now().Content, "closed")
	})
}

func TestPlayAgainMakesOneRematch(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		w.round([]player{ada}, []player{bob})
		rematch := w.reply(bob.tap("Play again"))
		w.hint(ada.tap("Play again"), "You are in the rematch")
		time.Sleep(time.Second)
		contains(w, rematch.Now().Content, "2/25", "Bob (host)", "Ada")
		ada.sees("Ada wins")
		bob.pressOn(rematch, "Start").Answered()
		w.hint(ada.tap("Play again"), "You are in the rematch", "newer message")
	})
}

func TestAPartySaysWhyItEnded(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.partyIn("reverse", ada, bob)
		w.round([]player{ada, bob}, nil)
		ada.watch().sees("Your turn", "backwards")
		last := ada.press(ada.Solution()[0])
		time.Sleep(20 * time.Second)
		ada.sees("Furthest", "Ada wins 🏆 · 1 (1/2)", "Bob · 1 (0/2)")
		w.hint(last, "time", "you are out")

		w.party(ada, bob)
		w.round(nil, []player{ada, bob})
		ada.sees("Nobody cleared", "Ada", "!#1")
	})
}
