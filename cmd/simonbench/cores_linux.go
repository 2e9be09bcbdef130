package main

import (
	"errors"
	"os"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// cores are shared out between the bot and this process. The zero value pins neither.
type cores struct{ bot, own unix.CPUSet }

// splitCores leaves the first core to the bot, and moves this process to the others, if there are any.
func splitCores() (cores, error) {
	var c cores
	if err := unix.SchedGetaffinity(0, &c.own); err != nil || c.own.Count() < 2 {
		return cores{}, err
	}
	first := 0
	for !c.own.IsSet(first) {
		first++
	}
	c.bot.Set(first)
	c.own.Clear(first)
	runtime.GOMAXPROCS(c.own.Count())

	// Each thread has its own cores. The second pass finds any that began during the first.
	return c, errors.Join(pinThreads(&c.own), pinThreads(&c.own))
}

func pinThreads(to *unix.CPUSet) error {
	threads, err := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		if failed := unix.SchedSetaffinity(id, to); !errors.Is(failed, unix.ESRCH) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

func (c cores) pinned() bool { return c.bot.Count() > 0 }

// forBot calls start on the bot's core, which a process that it starts inherits.
// So the bot sees one core from its first instruction, as on a small host.
func (c cores) forBot(start func() error) error {
	if !c.pinned() {
		return start()
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.SchedSetaffinity(0, &c.bot); err != nil {
		return err
	}
	return errors.Join(start(), unix.SchedSetaffinity(0, &c.own))
}

// ownCPU is the processor time that this process has used.
func ownCPU() time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
