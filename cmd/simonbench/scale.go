package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"simon/internal/rig"
	"simon/internal/simulator"
	"simon/store"
)

type scaleBench struct {
	Stored  []int    `default:"1000,1000000" help:"Players in the database; one run for each number."`
	Games   int      `default:"10000" help:"Unfinished games at start-up, and live ones at shutdown."`
	Level   int      `default:"100" help:"The high level to time."`
	Crowd   int      `default:"5000" help:"How many send /daily as the day begins, at the rate of 5,000 a minute."`
	Samples int      `default:"200" help:"Samples of each command."`
	Only    []string `default:"daily,commands,games,level,upkeep,repair" enum:"daily,commands,games,level,upkeep,repair" help:"The parts to measure."`
}

// scaleRun is one database, and whichever process has it open.
type scaleRun struct {
	*bench
	scaleBench
	rig     *rig.Rig
	bot     *rig.Process
	stored  int
	started time.Time
}

const noBackups = "SIMON_BACKUP_KEEP=0"

func (s scaleBench) Run(b *bench) error {
	for _, stored := range s.Stored {
		b.begin(fmt.Sprint(stored))
		err := b.withRig(simulator.Latency{}, func(r *rig.Rig) error {
			ctx, cancel := context.WithTimeout(b.ctx, 20*time.Minute) // its end kills the bot
			defer cancel()
			run := &scaleRun{bench: &bench{ctx: ctx, command: b.command, table: b.table}, scaleBench: s, rig: r, stored: stored}
			return run.measure()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// measure takes the chosen parts in turn.
func (s *scaleRun) measure() error {
	steps := []func() error{s.fill, s.startUp}
	add := func(part string, more ...func() error) {
		if slices.Contains(s.Only, part) {
			steps = append(steps, more...)
		}
	}
	add("daily", s.midnight)
	add("commands", s.restart, s.leaderboards, s.commands)
	add("games", s.saves, s.party, s.duel)
	add("level", s.highLevel)
	add("upkeep", s.backup, s.shutdown, s.export)
	add("repair", s.repair)
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return s.bot.Stop()
}

// fill stores the players, and puts the large server's members in it.
func (s *scaleRun) fill() error {
	for n := range s.stored / sharedEvery {
		s.rig.SetMember(s.member(n))
	}
	return withStore(s.rig.Database(), func(db *store.Store) error { return seed(db, s.stored, s.Games) })
}

// start starts the bot, or restarts it.
func (s *scaleRun) start(environment ...string) (took time.Duration, err error) {
	if s.bot != nil {
		if err := s.bot.Stop(); err != nil {
			return 0, err
		}
	}
	time.Sleep(time.Until(s.started.Add(5 * time.Second))) // Discord's limit on logins
	began := time.Now()
	s.bot, err = s.rig.Start(s.ctx, s.command, environment...)
	s.started = time.Now()
	return time.Since(began), err
}

// restart empties what the bot has looked up.
func (s *scaleRun) restart() error {
	_, err := s.start(noBackups)
	return err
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

// backup plays games while the bot takes the backup that is due when it starts.
func (s *scaleRun) backup() error {
	s.rig.SetLatency(simulator.Typical)
	if _, err := s.start(); err != nil {
		return err
	}
	taken := make(chan time.Duration)
	go func() {
		s.awaitBackup()
		taken <- time.Since(s.started)
	}()
	load := loadBench{Levels: min(4, s.Level), Ramp: time.Second}
	games := load.play(s.ctx, s.rig, max(1, s.Games/10))
	s.report("Backup under load", "%.1f s", (<-taken).Seconds())
	alone := load.play(s.ctx, s.rig, 1)[0]
	s.reportGames(games, alone)
	return alone.err
}

func (s *scaleRun) awaitBackup() {
	backups := store.Backups{Database: s.rig.Database(), Folder: filepath.Join(s.rig.Folder, "backups")}
	for newest := ""; newest == "" && s.ctx.Err() == nil; newest, _ = backups.Newest() {
		time.Sleep(10 * time.Millisecond)
	}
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
