package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"simon/internal/simulator"
)

func every(least, most time.Duration, group int) simulator.Habit {
	return simulator.Habit{Gap: simulator.Latency{Least: least * ms, Most: most * ms}, Group: group}
}

var habits = []simulator.Habit{
	every(100, 135, 0), every(150, 300, 0), every(250, 450, 0), every(400, 700, 0),
	every(250, 450, 3), every(250, 450, 4), every(350, 600, 3), every(350, 600, 4), every(100, 150, 4),
}

// seating is a command, the presses that start its game, and its number of players.
type seating struct {
	command      string
	join, start  string
	playersInOne int
}

var seatings = []seating{{"simon", "", "", 1}, {"daily", "", "Start", 1}, {"party", "Join", "Start", 4}, {"duel", "Accept", "", 2}}

// drummers has people who know the right answers play every format with every habit.
type drummers struct {
	sim   *simulator.Simulator
	level int

	mu       sync.Mutex
	users    int
	lost     map[string]int // by command and habit
	failures error
}

// play returns how many of each so many players lost, as a table.
func (d *drummers) play(ctx context.Context, each int) string {
	d.lost = map[string]int{}
	var games sync.WaitGroup
	for range each / 4 {
		for _, s := range seatings {
			for _, h := range habits {
				for range 4 / s.playersInOne {
					time.Sleep(13 * ms)
					players := d.newPlayers(s.playersInOne)
					games.Go(func() { d.playOne(ctx, s, h, players) })
				}
			}
		}
	}
	games.Wait()
	var table strings.Builder
	for _, h := range habits {
		fmt.Fprintf(&table, "\n%-20v", fmt.Sprint(h))
		for _, s := range seatings {
			fmt.Fprintf(&table, " %s %d/%d", s.command, d.lost[fmt.Sprint(s.command, h)], each)
		}
	}
	return table.String()
}

func (d *drummers) newPlayers(n int) (players []*simulator.Player) {
	for range n {
		d.users++
		players = append(players, &simulator.Player{Sim: d.sim, User: simulator.NewUser(d.users, label("P", d.users)), Think: 600 * ms})
	}
	return players
}

func (d *drummers) playOne(ctx context.Context, s seating, h simulator.Habit, players []*simulator.Player) {
	host := players[0]
	if err := host.Start(s.command); err != nil {
		d.note(s, h, host, err)
		return
	}
	for _, guest := range players[1:] {
		guest.Follow(host.Board)
		guest.Press(s.join).Answered()
	}
	if s.start != "" {
		host.Press(s.start).Answered()
	}
	var playing sync.WaitGroup
	for _, p := range players {
		random := rand.New(rand.NewPCG(*seed, uint64(simulator.NumberAfter(p.User.Name, "P "))))
		playing.Go(func() { d.note(s, h, p, p.Drum(ctx, d.level, h, random)) })
	}
	playing.Wait()
}

func (d *drummers) note(s seating, h simulator.Habit, p *simulator.Player, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case err == nil:
	case !errors.Is(err, simulator.ErrGameOver):
		d.failures = errors.Join(d.failures, err)
	case strings.Contains(p.Board.Now().Content, p.User.Name+" wins"):
	case strings.Contains(p.Board.Now().Content, "time ran out"), strings.Contains(p.Board.Now().Content, p.User.Name+" · too slow"):
		d.failures = errors.Join(d.failures, fmt.Errorf("a deadline did not allow for %v in a %s", h, s.command))
	default:
		d.lost[fmt.Sprint(s.command, h)]++
	}
}

// Package engine has the same players, in thousands of games.
func TestRightAnswersSurviveTheClientsLock(t *testing.T) {
	play(t, func(w *world) {
		const each = 4
		d := drummers{sim: w.sim, level: 6}
		table := d.play(w.ctx, each)
		w.must(d.failures)
		lost, players := 0, each*len(habits)*len(seatings)
		for _, n := range d.lost {
			lost += n
		}
		if dropped := w.sim.Stats().DroppedTaps; lost > players/20 || dropped < players {
			w.Errorf("with %d taps dropped, these lost:%s", dropped, table)
		}
	})
}
