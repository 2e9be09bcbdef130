// Package loop runs tasks one at a time, so that the state they share needs no
// locks. Slow work runs beside the loop and posts its result back.
package loop

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Group is the loops of one program. The zero Group is ready to use.
type Group struct {
	unfinished atomic.Int64 // tasks, background work and retries
	stopped    atomic.Bool
}

// Drain waits until no loop has anything left to finish, or until ctx ends.
func (g *Group) Drain(ctx context.Context) {
	for g.unfinished.Load() > 0 && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}

// Stop makes every loop drop the tasks that it is given from now on.
func (g *Group) Stop() { g.stopped.Store(true) }

// Loop has a goroutine only while it has tasks.
type Loop struct {
	group *Group
	run   func(task func())

	mu      sync.Mutex // guards tasks and running
	tasks   []func()
	running bool
}

// New returns a loop that hands each task to run, which must call it.
func (g *Group) New(run func(task func())) *Loop { return &Loop{group: g, run: run} }

// Post queues a task. It never blocks, and may be called from any goroutine.
func (l *Loop) Post(task func()) {
	if l.enqueue(task) {
		go l.work()
	}
}

// enqueue reports whether the caller must now work through the queue.
func (l *Loop) enqueue(task func()) bool {
	if l.group.stopped.Load() {
		return false
	}
	l.group.unfinished.Add(1)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tasks = append(l.tasks, task)
	idle := !l.running
	l.running = true
	return idle
}

// lend is Post for a goroutine that has nothing else to do.
func (l *Loop) lend(task func()) {
	if l.enqueue(task) {
		l.work()
	}
}

func (l *Loop) work() {
	for {
		l.mu.Lock()
		tasks := l.tasks
		l.tasks, l.running = nil, len(tasks) > 0
		l.mu.Unlock()
		if len(tasks) == 0 {
			return
		}
		for _, task := range tasks {
			l.run(task)
			l.group.unfinished.Add(-1)
		}
	}
}

// Go runs slow beside the loop, and then the task that it returns on the loop.
func (l *Loop) Go(slow func() (then func())) {
	l.group.unfinished.Add(1)
	go func() {
		defer l.group.unfinished.Add(-1)
		defer func() {
			if cause := recover(); cause != nil {
				l.lend(func() { panic(cause) }) // the loop's owner deals with all panics
			}
		}()
		l.lend(slow())
	}()
}
