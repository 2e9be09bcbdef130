package main

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"simon/internal/simulator"
)

const partySize = 25

type party []*simulator.Player

// atOnce has every player act, and waits for them all.
func (players party) atOnce(act func(seat int, p *simulator.Player) error) error {
	var group errgroup.Group
	for seat, p := range players {
		group.Go(func() error { return act(seat, p) })
	}
	return group.Wait()
}

func (s *scaleRun) party() error {
	host := newPlayer(s.rig, 0)
	if err := host.Start("party"); err != nil {
		return err
	}
	players := party{host}
	for n := 1; n < partySize; n++ {
		guest := newPlayer(s.rig, n)
		guest.Follow(host.Board)
		guest.Press("Join").Answered()
		players = append(players, guest)
	}
	host.Press("Start")
	level := min(4, s.Level)
	if err := s.clear(players, level); err != nil {
		return err
	}
	var times []time.Duration
	for _, p := range players {
		times = append(times, p.Answers...)
	}
	s.reportTimes("A press in a party of 25", times)
	return s.slips(players, level+1)
}

func (s *scaleRun) clear(players party, level int) error {
	return players.atOnce(func(_ int, p *simulator.Player) error { return p.Clear(s.ctx, level) })
}

// slips has the whole party lose a tap at once, in the first level from this one on where that shows.
func (s *scaleRun) slips(players party, level int) error {
	if err := players.atOnce(func(_ int, p *simulator.Player) error { return p.Watch(s.ctx) }); err != nil {
		return err
	}
	pads := withATapLost(players[0].Solution())
	if pads == nil {
		if err := s.clear(players, level); err != nil {
			return err
		}
		return s.slips(players, level+1)
	}
	slips, readies := make([]time.Duration, partySize), make([]time.Duration, partySize)
	err := players.atOnce(func(seat int, p *simulator.Player) error {
		var slip *simulator.Interaction
		for _, pad := range pads {
			time.Sleep(2 * think)
			slip = p.Press(pad)
		}
		ready := s.pressOnReply(slip, "Ready")
		if ready == nil || !ready.Answered() {
			return errors.New("a slip in a party brought no Ready that works")
		}
		slips[seat], readies[seat] = slip.Took(), ready.Took()
		return nil
	})
	if err != nil {
		return err
	}
	s.reportTimes("25 slips at once", slips)
	s.reportTimes("Their Ready", readies)
	if err := s.clear(players, level); err != nil {
		return fmt.Errorf("after its slips, the party did not clear level %d: %w", level, err)
	}
	return nil
}

// withATapLost returns an answer up to the first wrong pad that one lost tap makes, or nil if none does.
func withATapLost(answer []string) []string {
	for lost := 1; lost+1 < len(answer); lost++ {
		if answer[lost] != answer[lost+1] {
			return append(answer[:lost], answer[lost+1])
		}
	}
	return nil
}
