package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

var midnight = noon.Add(12 * time.Hour)

func TestTheDaily(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada"), w.player("Bob")
		sequence := ada.start("daily").clear(8).watch().Solution()
		ada.miss(0).sees("Score 8", "Daily", "Streak 1", "#1 of 1 here", "Step 1: ", "!🟩", "!🟥", "!🟨", "!🟦", fmt.Sprintf("<t:%d:R>", midnight.Unix()))
		w.restart()
		if his := bob.start("daily").clear(5).watch().Solution(); !slices.Equal(his, sequence[:6]) || !bob.Board.Private {
			w.Errorf("%v and %v; private: %v", sequence, his, bob.Board.Private)
		}
		bob.miss(0).sees("#2 of 2")
		w.hint(w.sim.Run(ada.User, "daily"), "have played", "Score 8", "#1 of 2", "Next one <t:", "!today")

		shared := w.reply(ada.Press("Share"))
		contains(w, shared.Now().Content, "2027-01-02", "Ada", "Score 8", "!🟩", "!🟥", "!🟨", "!🟦")
		if shared.Private {
			w.Error("the shared result is private")
		}
		contains(w, bob.ask("leaderboard", simulator.Text("mode", "daily")), "**#1** Ada · 8", "**#2** Bob · 5")

		time.Sleep(24 * time.Hour)
		contains(w, bob.ask("leaderboard", simulator.Text("mode", "daily")), "Nobody")
		if next := ada.start("daily").clear(8).watch().Solution(); slices.Equal(next, sequence) {
			w.Error("two days had one sequence")
		}
	})
}

func TestTheDailyHasASlotOfItsOwnAndComesBackWhereItStood(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").clear(2).watch()
		pads, old := p.Solution(), p.Board
		p.press(pads[0])
		contains(w, p.ask("simon"), "Level 1")
		p.start("daily")
		time.Sleep(10 * time.Second)
		p.sees("Level 3", "Your turn 1/3")
		flashed := slices.ContainsFunc(p.Board.Frames(), func(f *simulator.Frame) bool { return simulator.Look(f).Place > 0 })
		if flashed || !p.Board.Private {
			w.Errorf("flashed: %v, private: %v", flashed, p.Board.Private)
		}
		contains(w, old.Now().Content, "moved")
		p.press(pads[1:]...)
		p.sees("Level 4")
	})
}

func TestStreaksAcrossMidnight(t *testing.T) {
	play(t, func(w *world) {
		twice, across, none := w.player("Ada"), w.player("Bob"), w.player("Cy")
		time.Sleep(time.Until(midnight.Add(-time.Minute)))
		twice.start("daily").clear(1).miss(0)
		none.start("daily").miss(0).sees("Streak 1")
		across.start("daily").watch()
		time.Sleep(time.Until(midnight.Add(time.Minute)))
		twice.start("daily").clear(1).miss(0).sees("Streak 2")
		across.clear(1).miss(0).sees("Streak 1") // for the day on which it began
		across.start("daily").clear(1).miss(0).sees("Streak 2")
		time.Sleep(48 * time.Hour) // one day missed
		contains(w, twice.ask("best"), "streak 2")
		time.Sleep(24 * time.Hour)
		contains(w, twice.ask("best"), "streak 0", "longest 2")
	})
}

func TestAnInterruptedDailyClosesAtOne(t *testing.T) {
	play(t, func(w *world) {
		early, late := w.player("Ada").start("daily").clear(2), w.player("Bob").start("daily").clear(2)
		w.restart()
		time.Sleep(time.Until(midnight.Add(59 * time.Minute)))
		early.start("daily").clear(3).sees("Level 4")
		time.Sleep(time.Minute)
		late.closes(late.Board, "Resume", "over")
		late.start("daily").sees("Level 1")
	})
}

func TestOneTapNeverEndsADaily(t *testing.T) {
	play(t, func(w *world) {
		for _, row := range w.player("Ada").start("daily").watch().Board.Now().Rows[2:] {
			if slices.ContainsFunc(row.Buttons, func(b simulator.Button) bool { return b.Label == "Stop" }) {
				w.Error("a daily has Stop")
			}
		}
	})
}

func TestThereIsOneStanding(t *testing.T) {
	play(t, func(w *world) {
		leader, alone := w.player("Leader").scores(2), w.player("Alone")
		alone.User.Place = simulator.DM
		alone.scores(3).sees("#1 of 2 on this bot")
		w.admin("hide", simulator.Person("player", leader.User)).Answered()
		ada := w.player("Ada").scores(1)
		ada.sees("#1 of 1 here")
		contains(w, ada.ask("leaderboard", simulator.Text("mode", "daily")), "#1 of 1")
		contains(w, leader.ask("daily"), "Not ranked here")
		contains(w, leader.ask("leaderboard"), "An admin has hidden you")

		wanderer := w.player("Wanderer").start("daily")
		wanderer.User.Place = simulator.DM
		wanderer.scores(0).sees("#4 of 4 on this bot")
	})
}

func TestChangingTheZoneGivesNoSecondAttemptAndCostsNothing(t *testing.T) {
	play(t, func(w *world) {
		moveTo := func(zone string) {
			w.stop()
			w.start("SIMON_TIME_ZONE=" + zone)
		}
		ada, forgotten, rare := w.player("Ada").scores(1), w.player("Bob").scores(1), w.player("Cy").scores(1)
		time.Sleep(time.Until(midnight.Add(2 * time.Hour)))
		ada.scores(2).sees("2027-01-03", "Streak 2")
		forgotten.scores(1).pressOn(w.reply(w.sim.Run(forgotten.User, "forget")), "Delete").Answered()

		moveTo("america/los_angeles") // where it is still the 2nd
		const monday = "<t:1799049600:R>"
		w.hint(w.sim.Run(ada.User, "daily"), "2027-01-02", "Score 1", "Streak 2", monday)
		w.hint(w.sim.Run(forgotten.User, "daily"), "had your attempt")

		time.Sleep(time.Until(noon.Add(2*day + 10*time.Hour))) // Cy has missed one day in UTC
		moveTo("Asia/Tokyo")                                   // and two there
		rare.scores(1).sees("2027-01-05", "Streak 2")
	})
}

func TestTheAttemptIsSpentOnlyByStart(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada")
		contains(w, p.ask("daily"), "One attempt", "ten idle minutes", "wait for each light", "!Level")
		time.Sleep(time.Hour)
		contains(w, p.ask("best"), "!Games played", "!streak")
		p.start("daily").miss(0).sees("Score 0", "Streak 1")
		contains(w, p.ask("leaderboard", simulator.Text("mode", "daily")), "**#1** Ada · 0")
	})
}

func TestNothingThatAPlayerDoesShowsAColourTwice(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").clear(4)
		var places []int
		boards := []*simulator.Message{p.Board}
		for i := range 6 {
			time.Sleep(1600 * time.Millisecond)
			if i%2 == 0 {
				w.sim.Delete(p.Board)
				time.Sleep(time.Second)
			}
			boards = append(boards, p.start("daily").Board)
		}
		time.Sleep(10 * time.Second)
		for _, board := range boards {
			for _, f := range board.Frames() {
				if sight := simulator.Look(f); sight.Level == 5 && sight.Place > 0 {
					places = append(places, sight.Place)
				}
			}
		}
		p.sees("Your turn 0/5")
		if !slices.Equal(places, []int{1, 2, 3, 4, 5}) {
			w.Errorf("the colours shown were %v", places)
		}
	})
}

func TestComingBackToTheDailyResetsItsIdleClock(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").watch()
		time.Sleep(9*time.Minute + 50*time.Second)
		p.start("daily")
		time.Sleep(9 * time.Minute)
		p.sees("Your turn")
	})
}

func TestAStandingStaysRightAfterMidnight(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy := w.player("Ada"), w.player("Bob"), w.player("Cy")
		time.Sleep(time.Until(midnight.Add(-3 * time.Minute)))
		ada.start("daily").clear(2).miss(0)
		bob.start("daily").clear(2).miss(0).sees("#1 of 2")
		cy.start("daily").clear(1)
		time.Sleep(time.Until(midnight.Add(time.Minute)))
		ada.start("daily")
		bob.start("daily")
		cy.miss(0).sees("2027-01-02 · #3 of 3")
		contains(w, w.reply(cy.tap("Share")).Now().Content, "2027-01-02", "#3 of 3")
	})
}

func TestAResultIsSharedOnceAndInvitesOthers(t *testing.T) {
	play(t, func(w *world) {
		ada, bob := w.player("Ada").start("daily").miss(0), w.player("Bob")
		w.failOnce(anAnswer, "Simon daily", tooLate)
		ada.Press("Share").Answered()
		shared := w.reply(ada.tap("Share"))
		w.restart()
		w.hint(ada.tap("Share"), "already")
		w.hint(bob.pressOn(shared, "Play today's"), "One attempt")
	})
}

func TestTheDailyInWordsKeepsTheStreakAndIsNotRanked(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada")
		w.must(p.Start("daily"))
		p.tap("In words")
		p.readAndType()
		time.Sleep(11 * time.Minute)
		p.sees("Score 1", "Streak 1", "not ranked")
		contains(w, p.ask("best"), "Best 0", "Read 1")
		contains(w, p.ask("leaderboard", simulator.Text("mode", "daily")), "You played in words")
		contains(w, p.ask("leaderboard"), "You played in words")
		contains(w, p.ask("daily"), "have played")
	})
}

func TestForgettingGivesNoSecondAttempt(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").start("daily").clear(1).miss(0)
		p.pressOn(w.reply(w.sim.Run(p.User, "forget")), "Delete").Answered()
		w.restart()
		w.hint(w.sim.Run(p.User, "daily"), "had your attempt")
		time.Sleep(24 * time.Hour)
		p.start("daily").clear(1)
	})
}

func TestEveryDateIsDiscords(t *testing.T) {
	for _, offset := range []time.Duration{time.Hour, -time.Hour, -30 * 24 * time.Hour} {
		t.Run(offset.String(), func(t *testing.T) {
			simulate(t, simulator.Options{ClockOffset: offset}, func(w *world) {
				w.start()
				ada, bob := w.player("Ada"), w.player("Bob")
				ada.start("daily").clear(1).miss(0).sees(w.sim.Now().UTC().Format(time.DateOnly), "Streak 1")
				w.party(ada, bob)
				shown := time.Unix(int64(simulator.NumberAfter(ada.watch().Board.Now().Content, "<t:")), 0)
				if left := shown.Sub(w.sim.Now()); left < 14*time.Second || left > 17*time.Second {
					w.Errorf("the deadline is %v away", left)
				}
				w.round([]player{ada, bob}, nil)
				w.restart()
				ada.tap("Resume")
				ada.watch().sees("Level 2")
				time.Sleep(24 * time.Hour)
				ada.start("daily").miss(0).sees("Streak 2")
			})
		})
	}
}
