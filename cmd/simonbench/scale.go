package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"simon/internal/rig"
	"simon/internal/simulator"
	"simon/store"
)

type scaleBench struct {
	Stored  []int `default:"1000,1000000" help:"Players in the database; one run for each number."`
	Games   int   `default:"10000" help:"Unfinished games at start-up, and live ones at shutdown."`
	Level   int   `default:"100" help:"The high level to time."`
	Samples int   `default:"200" help:"Samples of each command."`
}

// scaleRun is one database, and whichever process has it open.
type scaleRun struct {
	*bench
	scaleBench
	rig     *rig.Rig
	bot     *rig.Process
	started time.Time
}

const noBackups = "SIMON_BACKUP_KEEP=0"

func (s scaleBench) Run(b *bench) error {
	for _, stored := range s.Stored {
		b.begin(fmt.Sprint(stored))
		err := b.withRig(simulator.Latency{}, func(r *rig.Rig) error {
			ctx, cancel := context.WithTimeout(b.ctx, 20*time.Minute) // its end kills the bot
			defer cancel()
			run := &scaleRun{bench: &bench{ctx, b.command, b.secure, b.table}, scaleBench: s, rig: r}
			err := withStore(r.Database(), func(db *store.Store) error { return seed(db, stored, s.Games) })
			for _, step := range []func() error{run.startUp, run.commands, run.party, run.highLevel, run.backup, run.shutdown, run.export} {
				if err == nil {
					err = step()
				}
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *scaleRun) start(environment ...string) (took time.Duration, err error) {
	time.Sleep(time.Until(s.started.Add(5 * time.Second))) // Discord's limit on logins
	began := time.Now()
	s.bot, err = s.rig.Start(s.ctx, s.command, environment...)
	s.started = time.Now()
	return time.Since(began), err
}

func (s *scaleRun) reportTimes(row string, times []time.Duration) {
	s.report(row+" p50, p99", "%.2f, %.2f ms", percentile(times, 50), percentile(times, 99))
}

func (s *scaleRun) startUp() error {
	file, err := os.Stat(s.rig.Database())
	if err != nil {
		return err
	}
	s.report("Database", "%.1f MB", float64(file.Size())/(1<<20))
	took, err := s.start(noBackups)
	s.report("Start-up", "%.2f s", took.Seconds())
	return err
}

// commands times each for a different stored player, all in the large server.
func (s *scaleRun) commands() error {
	var deletions []time.Duration
	for _, command := range []string{"best", "leaderboard", "daily", "simon", "forget"} {
		var times []time.Duration
		for n := range s.Samples {
			user := simulator.NewUser(firstStored+10*n, "Player")
			in := s.rig.Run(user, command)
			if !in.Answered() {
				return fmt.Errorf("/%s failed", command)
			}
			times = append(times, in.Took())
			if button, found := in.Posted()[0].Now().Button("Delete"); found {
				deletions = append(deletions, s.rig.Press(user, in.Posted()[0], button.CustomID).Took())
			}
		}
		s.reportTimes("/"+command, times)
	}
	s.reportTimes("Delete", deletions)

	var saves []time.Duration
	for _, g := range (loadBench{Levels: 1, Ramp: 2 * time.Second}).play(s.ctx, s.rig, s.Samples) {
		if g.err != nil {
			return g.err
		}
		saves = append(saves, g.Answers[1])
	}
	s.reportTimes("A level's save", saves)
	return nil
}

func (s *scaleRun) party() error {
	host := newPlayer(s.rig, 0)
	if err := host.Start("party"); err != nil {
		return err
	}
	players := []*simulator.Player{host}
	for n := 1; n < 25; n++ {
		guest := newPlayer(s.rig, n)
		guest.Follow(host.Board)
		guest.Press("Join").Answered()
		players = append(players, guest)
	}
	host.Press("Start")
	var group errgroup.Group
	for _, p := range players {
		group.Go(func() error { return p.Clear(s.ctx, min(4, s.Level)) })
	}
	err := group.Wait()
	var times []time.Duration
	for _, p := range players {
		times = append(times, p.Answers...)
	}
	s.reportTimes("A press in a party of 25", times)
	return err
}

func (s *scaleRun) highLevel() error {
	p := newPlayer(s.rig, 0)
	if err := errors.Join(p.Start("simon"), s.bot.Stop()); err != nil {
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
	return s.bot.Stop()
}

// backup plays games while the bot takes the backup that is due when it starts.
func (s *scaleRun) backup() error {
	s.rig.SetLatency(simulator.Typical)
	if _, err := s.start(); err != nil {
		return err
	}
	backups, taken := store.Backups{Database: s.rig.Database(), Folder: filepath.Join(s.rig.Folder, "backups")}, make(chan time.Duration)
	go func() {
		for len(backups.List()) == 0 && s.ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		taken <- time.Since(s.started)
	}()
	load := loadBench{Levels: min(4, s.Level), Ramp: time.Second}
	games := load.play(s.ctx, s.rig, max(1, s.Games/10))
	s.report("Backup under load", "%.1f s", (<-taken).Seconds())
	alone := load.play(s.ctx, s.rig, 1)[0]
	s.reportGames(games, alone)
	return alone.err
}

// shutdown stops the bot with every game live, and the newest in playback.
func (s *scaleRun) shutdown() error {
	var starts []*simulator.Interaction
	for n := range s.Games {
		starts = append(starts, s.rig.Run(simulator.NewUser(n, "Player"), "simon"))
		time.Sleep(time.Until(starts[0].Made.Add(time.Duration(n) * time.Millisecond)))
	}
	starts = slices.DeleteFunc(starts, func(in *simulator.Interaction) bool { return !in.Answered() || in.Posted()[0].Private })
	began := time.Now()
	err := s.bot.Stop()
	s.report("Shutdown", "%.1f s, %d live", time.Since(began).Seconds(), len(starts))
	return err
}

func (s *scaleRun) export() error {
	export := exec.CommandContext(s.ctx, s.command[0], "export", s.rig.Database())
	export.Dir, export.Stderr = s.rig.Folder, os.Stderr
	began := time.Now()
	err := export.Run()
	s.report("Export", "%.2f s", time.Since(began).Seconds())
	return err
}
