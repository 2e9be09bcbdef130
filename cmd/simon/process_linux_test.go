package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"simon/internal/rig"
	"simon/internal/simulator"
)

// These tests run the real binary over real sockets, so they take real time.

func build(t *testing.T) (binary string) {
	t.Helper()
	binary = filepath.Join(t.TempDir(), "simon")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return binary
}

func newRig(t *testing.T, folder string, secure bool) *rig.Rig {
	t.Helper()
	r, err := rig.New(folder, strict(t, simulator.Options{Latency: simulator.Typical}), secure)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

func TestTheBinary(t *testing.T) {
	t.Parallel()
	command := []string{build(t)}
	var waiting sync.WaitGroup // this one mostly waits, so the others run beside it
	defer waiting.Wait()
	waiting.Go(func() { t.Run("is killed at random moments", func(t *testing.T) { isKilledAtRandom(t, command) }) })
	t.Run("repairs each kind of page as it runs", func(t *testing.T) { repairsEachKindOfPage(t, command[0]) })
	t.Run("names a folder that it can't write", func(t *testing.T) {
		folder, uid := t.TempDir(), os.Getuid()
		bot := exec.CommandContext(t.Context(), command[0])
		bot.Env = newRig(t, folder, false).Environment()
		if uid == 0 { // root can write anywhere
			uid, bot.SysProcAttr = 65532, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
		}
		bot.Dir = folder
		for _, path := range []string{filepath.Dir(command[0]), filepath.Dir(filepath.Dir(command[0])), filepath.Dir(folder)} {
			_ = os.Chmod(path, 0o755) // the run below shows whether it worked
		}
		_ = os.Chmod(folder, 0o555)
		output, _ := bot.CombinedOutput()
		contains(t, string(output), folder, label("uid", uid), "chown", "!goroutine")
		if bot.ProcessState.ExitCode() != 1 {
			t.Error(bot.ProcessState)
		}
	})
	t.Run("reports its version", func(t *testing.T) {
		output, err := exec.CommandContext(t.Context(), command[0], "--version").Output()
		if err != nil || !strings.HasPrefix(string(output), "simon ") {
			t.Errorf("%s, %v", output, err)
		}
	})
	t.Run("outlives its terminal and its log's reader", func(t *testing.T) { outlivesItsTerminal(t, command[0]) })
}

func isKilledAtRandom(t *testing.T, command []string) {
	random := rand.New(rand.NewPCG(9, 10))
	var runs errgroup.Group
	for n := range 6 {
		r, after := newRig(t, t.TempDir(), n%2 == 0), time.Second+time.Duration(random.Int64N(int64(4*time.Second)))
		runs.Go(func() error { return survivesKill(t.Context(), r, command, after) })
	}
	if err := runs.Wait(); err != nil {
		t.Error(err)
	}
}

func outlivesItsTerminal(t *testing.T, binary string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	r := newRig(t, t.TempDir(), false)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	bot := exec.CommandContext(ctx, binary)
	bot.Env, bot.Dir, bot.Stdout, bot.Stderr = r.Environment(), r.Folder, writer, writer
	if err := errors.Join(reader.Close(), bot.Start(), writer.Close()); err != nil {
		t.Fatal(err)
	}
	for !r.Online() && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	p := &simulator.Player{Sim: r.Simulator, User: simulator.NewUser(1, "Ada")}
	if err := errors.Join(bot.Process.Signal(syscall.SIGHUP), p.Start("simon"), bot.Process.Signal(syscall.SIGTERM), bot.Wait()); err != nil {
		t.Error(err)
	}
}

func best(p *simulator.Player) int {
	for _, m := range p.Sim.Run(p.User, "best").Posted() {
		return simulator.NumberAfter(m.Now().Content, "Best ")
	}
	return -1
}

// survivesKill checks that whatever a board had shown before kill -9 is there afterwards.
func survivesKill(ctx context.Context, r *rig.Rig, command []string, after time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	bot, err := r.Start(ctx, command)
	if err != nil {
		return err
	}
	var players []*simulator.Player
	var playing errgroup.Group
	alive, kill := context.WithTimeout(ctx, after)
	defer kill()
	for n := range 20 {
		p := &simulator.Player{Sim: r.Simulator, User: simulator.NewUser(n, "Player")}
		players = append(players, p)
		playing.Go(func() error {
			time.Sleep(time.Duration(n) * 50 * time.Millisecond)
			if p.Start("simon", simulator.Text("speed", "fast")) == nil {
				_ = p.Clear(alive, 500) // until the kill
			}
			return nil
		})
	}
	<-alive.Done()
	bot.Kill()
	bot, err = r.Start(ctx, command)
	if err != nil {
		return err
	}
	_ = playing.Wait()
	for _, p := range slices.DeleteFunc(players, func(p *simulator.Player) bool { return p.Board == nil }) {
		playing.Go(func() error {
			shown, stored := simulator.NumberAfter(p.Board.Now().Content, "Best "), best(p)
			if stored < shown || !p.Press("Stuck?").Answered() {
				return fmt.Errorf("killed after %v: %d was shown and %d stored, or Stuck? failed", after, shown, stored)
			}
			return p.Clear(ctx, stored+1)
		})
	}
	return errors.Join(playing.Wait(), bot.Stop())
}

// TestAPackagedBinary plays on whatever SIMON_TEST_COMMAND runs: CI's image and archives.
func TestAPackagedBinary(t *testing.T) {
	command := strings.Fields(os.Getenv("SIMON_TEST_COMMAND"))
	if len(command) == 0 {
		t.Skip("SIMON_TEST_COMMAND is not set")
	}
	r := newRig(t, t.TempDir(), false)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	bot, err := r.Start(ctx, command)
	check(err)
	inServer := &simulator.Player{Sim: r.Simulator, User: simulator.NewUser(1, "Ada")}
	inDM := &simulator.Player{Sim: r.Simulator, User: simulator.User{ID: "2", Name: "Bob", Place: simulator.DM}}
	for _, p := range []*simulator.Player{inServer, inDM} {
		check(p.Start("simon"))
		check(errors.Join(p.Clear(ctx, 2), p.Miss(ctx, 1)))
	}
	check(bot.Stop())
	bot, err = r.Start(ctx, command)
	check(err)
	if best(inServer) != 2 || best(inDM) != 2 {
		t.Error("a record did not survive the restart")
	}
	check(bot.Stop())
}
