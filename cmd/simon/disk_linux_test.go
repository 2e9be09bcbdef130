package main

import (
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// failWrites swaps the bot's handle of its database for one that can only read.
func (w *world) failWrites() (mend func()) {
	w.Helper()
	links, _ := filepath.Glob("/proc/self/fd/*")
	for _, link := range links {
		if path, _ := os.Readlink(link); path != w.database {
			continue
		}
		fd, _ := strconv.Atoi(filepath.Base(link))
		file, err := syscall.Open(link, syscall.O_RDWR|syscall.O_CLOEXEC, 0)
		w.must(err)
		readOnly, err := syscall.Open(link, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
		w.must(err)
		swap := func(with int) {
			w.must(syscall.Dup3(with, fd, syscall.O_CLOEXEC))
			w.must(syscall.Close(with))
		}
		swap(readOnly)
		return func() { swap(file) }
	}
	w.Fatal("the database is not open")
	return nil
}

func TestADiskThatTakesNoWrites(t *testing.T) {
	play(t, func(w *world) {
		p, private := w.player("Ada").at(3), w.player("Bob").at(2)
		mend := w.failWrites()
		p.clear(3).sees("Level 4", "not saved")
		p.miss(0).sees("Score 3", "not saved")
		first := p.Board
		p.at(1).sees("Best 3")
		w.unhealthy("cannot write")
		contains(w, w.output.String(), "could not save", w.database)
		w.hint(private.pressOn(w.reply(w.sim.Run(private.User, "forget")), "Delete"), "could not be deleted")

		mend()
		time.Sleep(10 * time.Second)
		contains(w, first.Now().Content, "Score 3", "!not saved")
		w.healthy()
		w.restart()
		contains(w, p.ask("best"), "Best 3", "Games played 2")
	})
}

func TestTheBinaryStartsWithinTwoGigabytesOfAddresses(t *testing.T) {
	t.Parallel()
	limited := []string{"sh", "-c", `ulimit -v 2000000 && exec "$0"`, build(t)}
	bot, err := newRig(t, t.TempDir(), true).Start(t.Context(), limited)
	if err == nil {
		err = bot.Stop()
	}
	if err != nil {
		t.Error(err)
	}
}
