package main

import (
	"strings"
	"testing"
	"time"

	"simon/internal/simulator"
)

// scores plays today's daily up to a score.
func (p player) scores(score int) player {
	p.w.Helper()
	p.start("daily")
	if score > 0 {
		p.clear(score)
	}
	return p.miss(0)
}

// recaps has the players send /daily at one instant, and returns the public messages that follow.
func (w *world) recaps(players ...player) (public []*simulator.Message) {
	var sent []*simulator.Interaction
	for _, p := range players {
		sent = append(sent, w.sim.Run(p.User, "daily"))
	}
	time.Sleep(5 * time.Second)
	for _, in := range sent {
		for _, m := range in.Posted() {
			if !m.Private {
				public = append(public, m)
			}
			if m.Orphan || len(m.Notified) > 0 {
				w.Errorf("%q is a reply to a deleted message, or notifies %v", m.Now().Content, m.Notified)
			}
		}
	}
	return public
}

func (w *world) recap(players ...player) string {
	w.Helper()
	recaps := w.recaps(players...)
	if len(recaps) != 1 {
		w.Fatalf("%d recaps", len(recaps))
	}
	return recaps[0].Now().Content
}

func (w *world) noRecap(players ...player) {
	w.Helper()
	if recaps := w.recaps(players...); len(recaps) > 0 {
		w.Errorf("a recap: %q", recaps[0].Now().Content)
	}
}

func (w *world) admin(subcommand string, args ...simulator.Arg) *simulator.Interaction {
	admin := w.player("Admin").User
	admin.Admin = true
	return w.sim.Run(admin, "simon-admin", simulator.Sub(subcommand, args...))
}

const day = 24 * time.Hour

func TestTheRecapAndTheWeek(t *testing.T) {
	play(t, func(w *world) {
		ada, bob, cy, dan := w.player("Ada"), w.player("@everyone"), w.player("Cy"), w.player("Dan")
		week := simulator.Text("mode", "week")
		ada.scores(3)
		bob.scores(2)
		cy.scores(1)
		dan.scores(0)

		time.Sleep(day) // Sunday
		elsewhere := w.player("Elsewhere")
		elsewhere.User.Place = simulator.OpenServer
		w.noRecap(elsewhere)
		recaps := w.recaps(w.crowd(40)...)
		if len(recaps) != 1 {
			w.Fatalf("%d recaps", len(recaps))
		}
		contains(w, recaps[0].Now().Content, "2027-01-02", "👑 **3** · Ada", "everyone\n**1** · Cy\n**0** · Dan", "4 people", "1 day in a row", "!last week")
		w.hint(ada.pressOn(recaps[0], "Play today's"), "One attempt")
		w.restart()
		w.noRecap(ada)
		cy.scores(3)
		dan.scores(1)
		contains(w, ada.ask("leaderboard", week), "**#1** Cy · 4", "**#2** Ada · 3", "#2 of 4")

		time.Sleep(day) // Monday
		w.failOnce(anAnswer, "Yesterday", tooLate)
		w.noRecap(bob)
		contains(w, w.recap(ada), "2 people", "2 days in a row", "last week: Cy, with 4")
		contains(w, ada.ask("leaderboard", week), "Last week", "**#1** Cy · 4")
		ada.scores(1)
		contains(w, ada.ask("leaderboard", week), "This week", "**#1** Ada · 1", "!Cy")

		time.Sleep(day)
		w.noRecap(ada) // only one played
	})
}

func TestAnAdminHidesAPlayerAndTurnsRecapsOff(t *testing.T) {
	play(t, func(w *world) {
		rude, ada, bob := w.player("Rude").scores(3), w.player("Ada").scores(2), w.player("Bob").scores(1)
		w.hint(w.admin("hide", simulator.Person("player", rude.User)), "Hidden", "Rude")
		for _, mode := range []string{"classic", "daily", "week"} {
			contains(w, bob.ask("leaderboard", simulator.Text("mode", mode)), "**#1** Ada", "!Rude", "#2 of 2")
		}
		time.Sleep(day)
		contains(w, w.recap(ada), "👑 **2** · Ada", "!Rude", "2 people")

		rude.pressOn(w.reply(w.sim.Run(rude.User, "forget")), "Delete").Answered()
		time.Sleep(time.Second)
		rude.scores(4)
		contains(w, bob.ask("leaderboard"), "!Rude")
		w.hint(w.admin("unhide", simulator.Person("player", rude.User)), "Shown again")
		contains(w, bob.ask("leaderboard"), "**#1** Rude · 4", "#3 of 3")

		ada.scores(1)
		w.hint(w.admin("recap", simulator.Flag("enabled", false)), "off")
		time.Sleep(day)
		w.noRecap(ada)
		w.hint(w.admin("recap", simulator.Flag("enabled", true)), "on")
		contains(w, w.recap(ada), "**4** · Rude")
	})
}

func TestARecapLeavesOutWhoeverHasLeft(t *testing.T) {
	play(t, func(w *world) {
		leader, ada, bob := w.player("Leader").scores(5), w.player("Ada"), w.player("Bob")
		time.Sleep(day) // Sunday
		left := w.player("Left").scores(2)
		ada.scores(1)
		bob.scores(0)
		w.sim.RemoveMember(left.User)
		w.sim.RemoveMember(leader.User)
		time.Sleep(day)
		contains(w, w.recap(ada), "👑 **1** · Ada", "**0** · Bob", "last week: Ada", "!Left", "!Leader")

		w.sim.RemoveMember(ada.scores(1).User)
		w.sim.RemoveMember(bob.scores(1).User)
		time.Sleep(day)
		w.noRecap(w.player("Cy"))
	})
}

func TestARecapWaitsForAChannelAndSpeaksItsServersLanguage(t *testing.T) {
	play(t, func(w *world) {
		w.sim.SetCommunity(simulator.SharedServer, "de")
		w.player("Ada").scores(1)
		w.player("Bob").scores(1)
		time.Sleep(day)
		p := w.player("Cy")
		p.User.Place = simulator.DM
		p.scores(0)
		p.User.Place, p.User.Locale = simulator.Thread, "ja"
		w.noRecap(p)
		p.User.Place = simulator.Server
		in := w.sim.Run(p.User, "daily")
		time.Sleep(5 * time.Second)
		if posted := in.Posted(); len(posted) != 2 || posted[0].Private || !posted[1].Private {
			w.Fatalf("%d messages", len(posted))
		}
		contains(w, in.Posted()[0].Now().Content, "Das Daily von gestern", "Ada, Bob")
		contains(w, in.Posted()[1].Now().Content, "挑戦済み")
	})
}

func TestALargeRecapAnswersInTimeWithSlowLookUps(t *testing.T) {
	play(t, func(w *world) {
		for _, p := range w.crowd(30) {
			p.start("daily")
		}
		time.Sleep(day)
		w.sim.SetAPIFaults(func(string, string) simulator.Fault { return simulator.Fault{Stall: 5 * time.Second} })
		contains(w, w.recap(w.player("Ada")), "Player 0, ", "Player 24\n…and 5 more", "30 people")
		w.noLimitsHit()
	})
}

func TestTheLeaderboardFollowsWhoIsInTheServer(t *testing.T) {
	play(t, func(w *world) {
		left, renamed, ada := w.player("Left").at(4), w.player("Old").at(3), w.player("Ada").at(2)
		w.sim.RemoveMember(left.User)
		renamed.User.Name = "New"
		w.sim.SetMember(renamed.User)

		for _, fault := range []simulator.Fault{serverError, {Stall: 5 * time.Second}} {
			w.sim.SetAPIFaults(func(_, route string) simulator.Fault {
				if strings.Contains(route, "members") {
					return fault
				}
				return simulator.Fault{}
			})
			in := w.sim.Run(ada.User, "leaderboard")
			contains(w, w.reply(in).Now().Content, "Left · 3", "#3 of 3")
			if in.Took() > 600*ms { // with the gateway's delay
				w.Errorf("the answer took %v", in.Took())
			}
			time.Sleep(11 * time.Minute)
		}
		w.sim.SetAPIFaults(nil)
		contains(w, ada.ask("leaderboard"), "**#1** New · 2", "!Left", "#2 of 2")
		lookUps := w.sim.Stats().MemberLookUps
		ada.ask("leaderboard")
		if more := w.sim.Stats().MemberLookUps - lookUps; more > 0 {
			w.Errorf("%d more look-ups", more)
		}
		left.at(1)
		contains(w, ada.ask("leaderboard"), "**#1** Left · 3")
	})
}
