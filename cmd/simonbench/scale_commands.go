package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"simon/internal/simulator"
)

// member returns the nth of the stored players in the large server, and starts over if they run out.
func (s *scaleRun) member(n int) simulator.User {
	return storedUser(n % max(1, s.stored/sharedEvery) * sharedEvery)
}

// midnight has a crowd send the day's first /daily, of which one brings the recap.
func (s *scaleRun) midnight() error {
	const every = time.Minute / 5000
	var sent []*simulator.Interaction
	for n := range s.Crowd {
		sent = append(sent, s.rig.Run(s.member(n), "daily"))
		time.Sleep(time.Until(sent[0].Made.Add(time.Duration(n+1) * every)))
	}
	time.Sleep(3 * time.Second) // for a recap that waits on look-ups
	var times []time.Duration
	var recaps []*simulator.Message
	for _, in := range sent {
		if !in.Answered() {
			return fmt.Errorf("a /daily of %d failed", len(sent))
		}
		times = append(times, in.Took())
		for _, m := range in.Posted() {
			if _, resumed := m.First.Button(simulator.Pads[0]); !m.Private && !resumed {
				recaps = append(recaps, m)
			}
		}
	}
	if len(recaps) != 1 {
		return fmt.Errorf("%d /daily brought %d recaps", len(sent), len(recaps))
	}
	s.reportTimes(fmt.Sprint(len(sent), " /daily"), times)
	recap := recaps[0].Now()
	s.report("The recap, with look-ups", "%.0f ms, %d names", milliseconds(recap.At.Sub(recaps[0].Cause.Made)), strings.Count(recap.Content, storedName))
	return nil
}

// leaderboards times each once its members have been looked up, which is a wait for Discord and not the bot's own time.
func (s *scaleRun) leaderboards() error {
	for _, mode := range []string{"classic", "week"} {
		ask := func(user simulator.User) *simulator.Interaction {
			return s.rig.Run(user, "leaderboard", simulator.Text("mode", mode))
		}
		s.report("/leaderboard "+mode+", with look-ups", "%.0f ms", milliseconds(ask(s.member(0)).Took()))
		time.Sleep(3 * time.Second)
		if err := s.sample("/leaderboard "+mode, ask); err != nil {
			return err
		}
	}
	return nil
}

func (s *scaleRun) commands() error {
	run := func(command string) func(simulator.User) *simulator.Interaction {
		return func(user simulator.User) *simulator.Interaction { return s.rig.Run(user, command) }
	}
	// press is the button on a command's reply, or else the command: a daily may have been played.
	press := func(command, label string) func(simulator.User) *simulator.Interaction {
		return func(user simulator.User) *simulator.Interaction {
			in := s.rig.Run(user, command)
			return cmp.Or(s.pressOnReply(in, label), in)
		}
	}
	hide := func(user simulator.User) *simulator.Interaction {
		return s.rig.Run(user, "simon-admin", simulator.Sub("hide", simulator.Person("player", user)))
	}
	for _, row := range []struct {
		name string
		send func(simulator.User) *simulator.Interaction
	}{
		{"/best", run("best")}, {"The daily's Start", press("daily", "Start")}, {"/simon", run("simon")},
		{"/simon-admin hide", hide}, {"/forget", run("forget")}, {"Delete", press("forget", "Delete")},
	} {
		time.Sleep(time.Second) // or a player's next button would be the second half of a double tap
		if err := s.sample(row.name, row.send); err != nil {
			return err
		}
	}
	return nil
}

// pressOnReply presses a button on what an interaction posted. It returns nil if there is none.
func (s *scaleRun) pressOnReply(in *simulator.Interaction, label string) *simulator.Interaction {
	for _, m := range in.Posted() {
		if button, found := m.Now().Button(label); found {
			return s.rig.Press(in.User, m, button.CustomID)
		}
	}
	return nil
}

// sample times an interaction for one member after another.
func (s *scaleRun) sample(row string, send func(simulator.User) *simulator.Interaction) error {
	var times []time.Duration
	for n := range min(s.Samples, s.stored/sharedEvery) {
		in := send(s.member(n))
		if !in.Answered() {
			return fmt.Errorf("%s failed", row)
		}
		times = append(times, in.Took())
	}
	s.reportTimes(row, times)
	return nil
}
