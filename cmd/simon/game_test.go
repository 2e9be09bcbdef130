package main

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/engine"
	"simon/internal/simulator"
)

func TestAWholeGame(t *testing.T) {
	for name, place := range map[string]simulator.Place{"server": simulator.Server, "thread": simulator.Thread, "DM": simulator.DM, "group": simulator.GroupDM} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada")
				p.User.Place = place
				contains(w, p.ask("best"), "Best 0")
				right := p.at(4).Solution()
				p.miss(2).sees("Game over", "Score 3", "Best 3", "New record", right[0]+right[1]+"【"+right[2]+"】"+right[3])
				p.sawEveryColour()
				for _, f := range p.Board.Frames() {
					if strings.Count(f.Content, "\n") != 5 || len(f.Rows) != 3 || !strings.Contains(f.Content, "Best ") {
						w.Errorf("a frame of another shape: %q", f.Content)
					}
				}
				w.restart()
				contains(w, p.ask("best"), "Best 3", "Games played 1")
				p.at(2).miss(0).sees("Score 1", "Best 3", "!New record")
				w.noLimitsHit()
			})
		})
	}
}

func TestTempo(t *testing.T) {
	for speed, want := range map[string]struct{ step, pause, waiting time.Duration }{
		"normal": {480 * ms, 1000 * ms, 26_000 * ms}, "fast": {420 * ms, 500 * ms, 20_000 * ms}, "relaxed": {900 * ms, 1500 * ms, 45_000 * ms},
	} {
		t.Run(speed, func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").start("simon", simulator.Text("speed", speed)).clear(8)
				if requests := w.sim.Stats().Requests; requests != 81 || p.Waiting(8) > want.waiting {
					w.Errorf("%d requests and %v of waiting to clear level 8", requests, p.Waiting(8))
				}
				for _, s := range p.clear(13).Showings {
					pause, steps := s.Flashes[0].At.Sub(s.Asked), s.Steps()
					if (pause-want.pause).Abs() > 70*ms || slices.Max(steps) > want.step+70*ms || slices.Min(steps) < want.step-70*ms {
						w.Errorf("level %d: a pause of %v, then %v", s.Level, pause, steps)
					}
				}
				w.noLimitsHit()
			})
		})
	}
}

// withSequence returns a player at open pads whose level satisfies fits.
func (w *world) withSequence(level int, fits func(pads []string) bool) player {
	for {
		if p := w.player("Ada").at(level); fits(p.Solution()) {
			return p
		}
	}
}

func TestARepeatedColourChangesShapeAndCountsTwice(t *testing.T) {
	play(t, func(w *world) {
		p := w.withSequence(2, func(pads []string) bool { return pads[0] == pads[1] })
		frames := p.Board.Frames()
		first, second := frames[len(frames)-3].Content, frames[len(frames)-2].Content
		contains(w, first, "Watch 1/2", p.Solution()[0])
		contains(w, second, "Watch 2/2", "!"+p.Solution()[0])
		p.press(p.Solution()...)
		p.sees("Level 3", "Best 2")
	})
}

func TestPressesAtOneInstantCountInOrder(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(6)
		p.press(p.Solution()...)
		pads := p.watch().Solution()
		p.press(pads[0], pads[1], pads[2], otherThan(pads[2], pads[3]), pads[3], pads[4])
		time.Sleep(time.Minute)
		p.sees("Game over", "Score 6", "Step 4")
		contains(w, p.ask("best"), "Best 6", "Games played 1")
		w.noLimitsHit()
	})
}

func TestEachPressLightsItsPad(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		p.press(p.Solution()[0])
		p.sees("Your turn 1/3", p.Solution()[0])
	})
}

func TestHarmlessPresses(t *testing.T) {
	play(t, func(w *world) {
		p := w.withSequence(2, func(pads []string) bool { return pads[0] != pads[1] })
		pads, level2 := p.Solution(), p.Board.Now()
		p.press(pads[0], pads[0]) // a double tap
		p.sees("Your turn 1/2")
		p.press(pads[1], pads[1]) // on the level's last pad
		p.press(simulator.Pads[:]...)
		p.sees("Level 3")

		pads = p.watch().Solution()
		for _, pad := range simulator.Pads { // the earlier level's
			button, _ := level2.Button(pad)
			w.sim.Press(p.User, p.Board, button.CustomID)
		}
		w.hint(w.player("Eve").pressOn(p.Board, otherThan(pads[0])), "/simon")
		w.hint(w.player("Eve").pressOn(p.Board, "Stop"), "/simon")
		for _, id := range []string{"", "0", "0.0.0.0.0.0.0", "zz.0.1.1.1.1", strings.Repeat("9", 100)} {
			w.hint(w.sim.Press(p.User, p.Board, id), "/help")
		}
		w.hint(w.sim.Run(p.User, "retired"), "/help")
		w.sim.Redeliver(p.Press(pads[0]))
		time.Sleep(time.Second)
		p.sees("Level 3", "Your turn 1/3")

		p.press("Stop")
		w.hint(p.Press(pads[1]), "over")
		p.sees("Game over", "Score 2")
		w.noLimitsHit()
	})
}

func TestASlowRepeatIsWrong(t *testing.T) {
	play(t, func(w *world) {
		p := w.withSequence(2, func(pads []string) bool { return pads[0] != pads[1] })
		p.Press(p.Solution()[0])
		time.Sleep(160 * time.Millisecond)
		p.press(p.Solution()[0])
		p.sees("Game over", "Score 1")
	})
}

func TestStopInPlayback(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(3)
		time.Sleep(1300 * time.Millisecond)
		p.press("Stop")
		time.Sleep(time.Minute)
		p.sees("Game over", "Score 3", "Best 3")
	})
}

func TestTenIdleMinutesEndAGame(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		time.Sleep(9 * time.Minute)
		p.press(p.Solution()[0])
		time.Sleep(9*time.Minute + 55*time.Second)
		p.sees("Your turn")
		time.Sleep(10 * time.Second)
		p.sees("Game over", "Score 2", "idle")
	})
}

func TestAnotherSimonClosesTheOldBoard(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		old := p.Board
		p.start("simon").watch().sees("Level 1", "Best 2")
		contains(w, old.Now().Content, "Game over", "Score 2")
		w.hint(p.pressOn(old, "Green"), "over")
		p.clear(1)
	})
}

func TestPlayAgainKeepsTheOptionsForAnyone(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		ada.start("simon", simulator.Text("mode", "reverse"), simulator.Text("speed", "relaxed")).clear(1).miss(0)
		bob.Follow(w.reply(bob.pressOn(ada.Board, "Play again")))
		bob.clear(3).sees("Level 4", "Reverse")
		if step := bob.Showings[2].Steps()[0]; step < 800*time.Millisecond || bob.Board.Private {
			w.Errorf("a step of %v, private: %v", step, bob.Board.Private)
		}
		w.hint(bob.pressOn(ada.Board, "Play again"), "already", "discord.com/channels/"+simulator.SharedServer)
		ada.sees("Score 1")

		ada.start("simon", simulator.Flag("private", true)).miss(0)
		ada.tap("Play again")
		ada.sees("Level 1")
		if !ada.Board.Private {
			w.Error("the new game is public")
		}
	})
}

func TestEachModeHasItsOwnRecord(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada")
		p.start("simon", simulator.Text("mode", "blind")).clear(5).sees("Blind")
		for _, s := range p.Showings {
			if len(s.Flashes) != 1 || s.Flashes[0].Place != s.Level {
				w.Errorf("blind showed %+v", s)
			}
		}
		p.start("simon", simulator.Text("mode", "reverse")).sees("Best 0")
		p.clear(6).start("simon", simulator.Text("speed", "fast")).clear(2)
		contains(w, w.player("Bob").ask("best", simulator.Person("player", p.User)), "Best 2", "Ada", "Reverse 6", "Blind 5", "Games played 3")
	})
}

func TestALongGameOutlivesTokensAndMovesBeforeAnHour(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon")
		first := p.Board
		p.Think = 4 * time.Minute
		p.clear(7).sawEveryColour()
		contains(w, first.Now().Content, "moved")
		w.noLimitsHit()
	})
}

func TestLevel500Wins(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.start()
		winner, loser := w.player("Ada").at(1), w.player("Bob").at(1)
		w.skipTo(engine.MaxLevel, winner, loser)
		winner.press("Green")
		loser.press("Green")
		loser.miss(1).sees("Score 499", "【")
		for pads := range slices.Chunk(winner.watch().Solution(), 10) {
			winner.press(pads...)
		}
		winner.sees("You win", "Score 500", "Best 500")
		w.noLimitsHit()
	})
}

func TestPlayersNeverAffectEachOther(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(30)
		w.together(players, func(ctx context.Context, p player) error {
			if err := p.Start("simon"); err != nil {
				return err
			}
			return p.Clear(ctx, 2)
		})
		for _, p := range players {
			p.sees("Level 3", "Best 2")
			if p.Waiting(2) > 3600*time.Millisecond {
				w.Errorf("waited %v", p.Waiting(2))
			}
		}
	})
}

func TestCommandsAreRegisteredOnceAndExplained(t *testing.T) {
	for name, userInstall := range map[string]bool{"with user install": true, "without": false} {
		t.Run(name, func(t *testing.T) {
			simulate(t, simulator.Options{NoUserInstall: !userInstall}, func(w *world) {
				w.start()
				w.restart()
				help, commands := w.player("Ada").ask("help"), w.sim.Commands()
				for _, c := range commands {
					forPlayers := c.Name != "simon-admin"
					if slices.Contains(c.IntegrationTypes, 1) != (userInstall && forPlayers) || slices.Contains(c.Contexts, 1) != forPlayers ||
						(c.DefaultMemberPermissions == "32") == forPlayers || len(commands) != 9 {
						w.Errorf("of %d commands: %+v", len(commands), c)
					}
					if c.Name != "help" && forPlayers {
						contains(w, help, "</"+c.Name+":"+c.ID+">")
					}
				}
				contains(w, w.output.String(), "client_id="+simulator.App+"&scope=bot+applications.commands&permissions=0", "integration_type=1")
			})
		})
	}
}
