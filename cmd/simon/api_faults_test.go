package main

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"simon/internal/simulator"
)

// failOnce hits the next answer, or the next edit, whose body holds text.
func (w *world) failOnce(answer bool, text string, fault simulator.Fault) {
	var victim *simulator.Interaction
	w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
		if victim != nil || r.Answer != answer || !strings.Contains(r.Body, text) {
			return simulator.Fault{}
		}
		victim = r.Interaction
		return fault
	})
}

// failAll hits every answer, or every edit.
func (w *world) failAll(answer bool, fault simulator.Fault) {
	w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
		if r.Answer != answer {
			return simulator.Fault{}
		}
		return fault
	})
}

// failEdits hits the next n edits, and counts all of them.
func (w *world) failEdits(n int64, fault simulator.Fault) *atomic.Int64 {
	edits := new(atomic.Int64)
	w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
		if r.Answer || r.FollowUp || edits.Add(1) > n {
			return simulator.Fault{}
		}
		return fault
	})
	return edits
}

const anAnswer, anEdit = true, false

var (
	serverError    = simulator.Fault{Status: http.StatusInternalServerError}
	autoMod        = simulator.Fault{Status: http.StatusBadRequest, Code: 200000}
	unknownWebhook = simulator.Fault{Status: http.StatusNotFound, Code: 10015}
	tooLate        = simulator.Fault{Status: http.StatusNotFound, Code: 10062}
)

// playOut starts a game, clears some levels and misses the next.
func playOut(levels int) func(context.Context, player) error {
	return func(ctx context.Context, p player) error {
		if err := p.Start("simon"); err != nil {
			return err
		}
		return errors.Join(p.Clear(ctx, levels), p.Miss(ctx, 1))
	}
}

func TestOneEditInTenFails(t *testing.T) {
	play(t, func(w *world) {
		players := w.crowd(40)
		w.sim.SetFaults(func(r simulator.Request) simulator.Fault {
			if r.Answer || r.Random.IntN(10) > 0 {
				return simulator.Fault{}
			}
			return simulator.AnyFault(r.Random)
		})
		w.together(players, playOut(5))
		for _, p := range players {
			p.sees("Game over", "Score 5")
			p.sawEveryColour()
		}
		w.noLimitsHit()
	})
}

func TestOneBadEdit(t *testing.T) {
	for name, fault := range map[string]simulator.Fault{
		"fails": serverError, "takes 8 s": {Stall: 8 * time.Second}, "is confirmed after 8 s": {Linger: 8 * time.Second},
		"lands in a later frame": {Stall: 11 * time.Second}, "lands on open pads": {Stall: 20 * time.Second},
		"lands after its timeout": {Stall: 38 * time.Second},
	} {
		for _, frame := range []string{"Watch 2/4", "Your turn 0/4"} {
			t.Run(frame+" "+name, func(t *testing.T) {
				play(t, func(w *world) {
					w.failOnce(anEdit, frame, fault)
					p := w.player("Ada").start("simon").clear(3)
					time.Sleep(time.Minute)
					p.watch().sees("Level 4", "Your turn 0/4")
					p.clear(4)
					if fault.Stall < 20*time.Second { // or the player saw one stray frame, since repainted
						p.sawEveryColour()
					}
					w.noLimitsHit()
				})
			})
		}
	}
}

func TestATightLimitSlowsPlaybackEvenly(t *testing.T) {
	simulate(t, simulator.Options{EditWindow: 5 * time.Second}, func(w *world) {
		w.start()
		var steps []time.Duration
		for _, s := range w.player("Ada").start("simon").clear(12).Showings {
			steps = append(steps, s.Steps()...)
		}
		if slices.Max(steps)-slices.Min(steps) > 300*time.Millisecond {
			w.Errorf("steps of %v", steps)
		}
		w.noLimitsHit()
	})
}

func TestAnAnswerIsRepeated(t *testing.T) {
	for name, fault := range map[string]simulator.Fault{
		"500": serverError, "taken, then dropped": {Drop: true, TakesEffect: true}, "stalled": {Stall: 5 * time.Second},
		"429": {Status: http.StatusTooManyRequests, RetryAfter: time.Second, HTML: true},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				w.failOnce(anAnswer, "Your turn 1/3", fault)
				if p := w.player("Ada").start("simon").clear(3); p.showings(3) != 1 {
					w.Errorf("level 3 played %d times", p.showings(3))
				}
				w.noLimitsHit()
			})
		})
	}
}

func TestAFailedAnswerCostsNoGame(t *testing.T) {
	for name, fault := range map[string]simulator.Fault{"refused": tooLate, "failing": serverError, "hanging": {Stall: time.Minute}} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").at(3)
				pads := p.Solution()
				w.failAll(anAnswer, fault)
				p.Press(pads[0])
				time.Sleep(200 * time.Millisecond)
				p.Press(otherThan(pads[0], pads[1])).Answered() // forgiven, as the player is in the dark
				w.sim.SetFaults(nil)
				time.Sleep(10 * time.Second)
				p.watch().sees("Level 3", "Your turn 0/3")
				if p.showings(3) != 2 {
					w.Errorf("level 3 played %d times", p.showings(3))
				}

				p.press(pads[:2]...)
				w.failAll(anAnswer, fault)
				p.Press(pads[2])
				time.Sleep(15 * time.Second)
				p.watch().sees("Level 4", "Best 3")

				p.Press(otherThan(p.Solution()[0]))
				time.Sleep(10 * time.Second)
				p.sees("Game over", "Score 3")
			})
		})
	}
}

func TestALateAnswerNeverOverwritesANewerBoard(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		pads := p.Solution()
		w.failOnce(anAnswer, "Your turn 1/3", simulator.Fault{Stall: 1400 * time.Millisecond})
		p.press(pads[0], otherThan(pads[0], pads[1]))
		time.Sleep(time.Minute)
		p.sees("Game over", "Score 2")
	})
}

func TestABoardThatIsGoneGetsNoMoreEdits(t *testing.T) {
	for name, c := range map[string]struct {
		fault simulator.Fault
		edits int
	}{
		"deleted": {edits: 1}, "archived": {simulator.Fault{Status: 400, Code: 50083}, 1}, "blocked": {autoMod, 1},
		"no webhook": {unknownWebhook, 4}, "dead token": {simulator.Fault{Status: 401, Code: 50027}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").start("simon").clear(2)
				edits := w.failEdits(100, c.fault)
				w.sim.Delete(p.Board)
				time.Sleep(time.Hour)
				if edits := edits.Load(); edits != int64(c.edits) {
					w.Errorf("%d edits", edits)
				}
				contains(w, p.ask("best"), "Best 2")
			})
		})
	}
}

func TestRetriesEndAndStuckCarriesOn(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(2)
		w.failAll(anEdit, serverError)
		before := w.sim.Stats().Requests
		time.Sleep(30 * time.Minute)
		if edits := w.sim.Stats().Requests - before; edits > 15 {
			w.Errorf("%d edits", edits)
		}
		w.sim.SetFaults(nil)
		p.press("Stuck?")
		p.clear(3).sawEveryColour()
	})
}

func TestStuckOnAHealthyGameGivesNoSecondLook(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("simon").clear(3)
		time.Sleep(1500 * time.Millisecond)
		p.press("Stuck?")
		p.press(p.watch().Solution()[0])
		p.press("Stuck?")
		time.Sleep(10 * time.Second)
		p.sees("Your turn 1/4")
		p.clear(4).sawEveryColour()
		if p.showings(4) != 1 {
			w.Errorf("level 4 played %d times", p.showings(4))
		}
	})
}

func TestAMessageTooOldToEditIsReplaced(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(2)
		w.failOnce(anEdit, "Watch 2/3", simulator.Fault{Status: 429, Code: 30046, RetryAfter: time.Minute})
		last, old := p.press(p.Solution()...), p.Board
		time.Sleep(5 * time.Second)
		p.closes(old, "Stuck?", "moved")
		p.Follow(w.reply(last))
		p.clear(4).sees("Level 5")
	})
}

func TestAStormOf429sStaysFarFromTheBan(t *testing.T) {
	play(t, func(w *world) {
		w.failAll(anEdit, simulator.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Second})
		for _, p := range w.crowd(300) { // whose 12 tries each would be 3,600
			w.sim.Run(p.User, "simon")
		}
		time.Sleep(2 * time.Minute)
		if stats := w.sim.Stats(); stats.Invalid > 2600 || stats.Invalid < 1500 {
			w.Errorf("%+v", stats)
		}
		contains(w, w.player("Ada").ask("best"), "Best 0")
		if lines := strings.Count(w.output.String(), "\n"); lines > 10 {
			w.Errorf("%d lines of log", lines)
		}
		w.noLimitsHit()
	})
}

func TestAFreshTokenThatDiscordHasYetToHearOf(t *testing.T) {
	play(t, func(w *world) {
		w.failEdits(2, unknownWebhook)
		w.player("Ada").start("simon").clear(2).sawEveryColour()
	})
}

func TestANewTokenEndsALongWait(t *testing.T) {
	for _, wait := range []time.Duration{40 * time.Second, time.Hour} {
		t.Run(wait.String(), func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").start("simon").clear(4)
				w.failOnce(anEdit, "Watch 2/5", simulator.Fault{Status: http.StatusTooManyRequests, RetryAfter: wait})
				time.Sleep(10 * time.Second)
				p.press("Stuck?")
				time.Sleep(3500 * time.Millisecond)
				p.sees("Your turn 0/5")
				p.clear(5).sawEveryColour()
			})
		})
	}
}

func TestAutoModIsNamed(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(1)
		w.failEdits(1, autoMod)
		last := p.press(p.Solution()...)
		time.Sleep(5 * time.Second)
		w.hint(last, "AutoMod", "score is kept")
		contains(w, p.ask("best"), "Best 1")
	})
}

func TestVerySlowRoundTripsAreNoFault(t *testing.T) {
	simulate(t, simulator.Options{Latency: simulator.Latency{Least: 700 * time.Millisecond, Most: 800 * time.Millisecond}}, func(w *world) {
		w.start()
		time.Sleep(10 * time.Second)
		solo := w.player("Solo").start("simon").clear(6)
		solo.sawEveryColour()
		if len(solo.Showings) != 6 {
			w.Errorf("%d playbacks for 6 levels", len(solo.Showings))
		}

		early, late := w.player("Early"), w.player("Late")
		w.party(early, late)
		pad := early.watch().Solution()[0]
		time.Sleep(3 * time.Second) // for the board to give its final deadline
		deadline := time.Unix(int64(simulator.NumberAfter(early.Board.Now().Content, "<t:")), 0)
		time.Sleep(time.Until(deadline.Add(-50 * time.Millisecond)))
		early.Press(pad)
		time.Sleep(1100 * time.Millisecond) // the board's deadline is in whole seconds
		late.Press(pad)
		time.Sleep(10 * time.Second)
		early.sees("Early wins", "!Late wins")
		w.noLimitsHit()
	})
}

func TestAnAnswerThatWaitsForASlowWriteIsDeferred(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").clear(2)
		w.failOnce(anEdit, "Watch 1/3", simulator.Fault{Stall: 4 * time.Second})
		time.Sleep(1500 * time.Millisecond)
		p.start("daily")
		if !p.Board.First.Loading || !p.Board.Private {
			w.Errorf("%+v, private: %v", p.Board.First, p.Board.Private)
		}
		time.Sleep(10 * time.Second)
		p.sees("Your turn 0/3")
		w.noLimitsHit()
	})
}

func TestAHintAfterASlowAnswerComesAsAFollowUp(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		w.party(ada, bob)
		w.round([]player{ada, bob}, nil)
		pads := ada.watch().Solution()
		w.failOnce(anAnswer, "", simulator.Fault{Linger: 1200 * time.Millisecond})
		ada.Press(pads[0])
		time.Sleep(100 * time.Millisecond)
		wrong := ada.Press(otherThan(pads...))
		if !wrong.Answered() || len(wrong.Posted()) != 0 {
			w.Errorf("its answer made %d messages", len(wrong.Posted()))
		}
		time.Sleep(2 * time.Second)
		w.hint(wrong, "you are out")
	})
}

func TestAnotherCopyOfTheBotIsNamed(t *testing.T) {
	play(t, func(w *world) {
		w.sim.AnswerFirst(func(*simulator.Interaction) bool { return true })
		for _, p := range w.crowd(8) {
			w.sim.Run(p.User, "simon")
			time.Sleep(10 * time.Second)
		}
		if warnings := strings.Count(w.output.String(), "another copy of the bot"); warnings != 2 {
			w.Errorf("%d warnings in 80 s", warnings)
		}
	})
}

func TestAnswersThatDiscordMakesPrivate(t *testing.T) {
	play(t, func(w *world) {
		w.sim.ForcePrivate(simulator.Everywhere)
		ada := w.player("Ada")
		for command, way := range map[string]string{"party": "Join", "duel": "Accept"} {
			ada.start(command)
			time.Sleep(time.Second)
			if _, open := ada.Board.Now().Button(way); open {
				w.Errorf("/%s stays open: %q", command, ada.Board.Now().Content)
			}
		}
		ada.start("daily").clear(2).miss(0).tap("Share")
		w.sim.ForcePrivate(nil)
		if shared := w.reply(ada.tap("Share")); shared.Private {
			w.Errorf("the share was spent: %q", shared.Now().Content)
		}
	})
}
