package main

import (
	"errors"
	"fmt"
	"time"

	"simon/internal/simulator"
	"simon/store"
)

func (s *scaleRun) saves() error {
	var times []time.Duration
	for _, g := range (loadBench{Levels: 1, Ramp: 2 * time.Second}).play(s.ctx, s.rig, s.Samples) {
		if g.err != nil {
			return g.err
		}
		times = append(times, g.Answers[1])
	}
	s.reportTimes("A level's save", times)
	return nil
}

// duel has two players build a sequence of up to 20 colours.
func (s *scaleRun) duel() error {
	players := [2]*simulator.Player{newPlayer(s.rig, 30), newPlayer(s.rig, 31)}
	if err := players[0].Start("duel"); err != nil {
		return err
	}
	players[1].Follow(players[0].Board)
	times := []time.Duration{players[0].Answers[0], players[1].Press("Accept").Took()}
	turns := min(20, s.Level)
	for turn := range turns {
		for step := range turn + 1 {
			time.Sleep(50 * time.Millisecond) // within one user's limit
			times = append(times, players[turn%2].Press(simulator.Pads[step*step%3]).Took())
		}
	}
	if level := simulator.Look(players[0].Board.Now()).Level; level != turns+1 {
		return fmt.Errorf("a duel of %d turns is at level %d", turns, level)
	}
	s.reportTimes("A press in a duel", times)
	return nil
}

func (s *scaleRun) highLevel() error {
	p := newPlayer(s.rig, 0)
	if err := p.Start("simon"); err != nil {
		return err
	}
	took, err := s.start(noBackups)
	if err != nil {
		return err
	}
	s.report("Start-up after a /forget", "%.2f s", took.Seconds())
	if err := errors.Join(s.bot.Stop(), withStore(s.rig.Database(), func(db *store.Store) error { return advance(db, p.User, s.Level) })); err != nil {
		return err
	}
	if _, err := s.start(noBackups); err != nil {
		return err
	}
	p.Press("Resume").Answered()
	if err := p.Clear(s.ctx, s.Level); err != nil {
		return err
	}
	steps := p.Showings[len(p.Showings)-1].Steps()
	s.report(fmt.Sprint("Level ", s.Level, " step least, most"), "%.0f, %.0f ms", percentile(steps, 0), percentile(steps, 100))
	s.reportTimes(fmt.Sprint("Level ", s.Level, " press"), p.Answers)
	if err := p.Watch(s.ctx); err != nil {
		return err
	}
	typed := p.Type()
	if typed == nil || p.Clear(s.ctx, s.Level+1) != nil {
		return errors.New("a typed answer failed")
	}
	s.report(fmt.Sprint("Level ", s.Level+1, " typed"), "%.2f ms", milliseconds(typed.Took()))
	return nil
}
