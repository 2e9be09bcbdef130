package loop

import "time"

// Timer is a task for later. Use it only on its loop: there, a stopped timer never fires.
type Timer struct {
	timer *time.Timer
	task  func()
	owed  *Group // whose Drain waits for it, if any
}

// After runs task on the loop after d.
func (l *Loop) After(d time.Duration, task func()) *Timer {
	t := &Timer{task: task}
	t.timer = time.AfterFunc(d, func() { l.lend(t.fire) })
	return t
}

// MustRunAfter is After for a task that Drain should wait for.
func (l *Loop) MustRunAfter(d time.Duration, task func()) *Timer {
	l.group.unfinished.Add(1)
	t := l.After(d, task)
	t.owed = l.group
	return t
}

func (t *Timer) fire() {
	if task := t.task; task != nil {
		t.Stop()
		task()
	}
}

// Pending reports whether the task has yet to run. A nil Timer is not pending.
func (t *Timer) Pending() bool { return t != nil && t.task != nil }

// Stop cancels the task, if it is pending.
func (t *Timer) Stop() {
	if !t.Pending() {
		return
	}
	t.task = nil
	t.timer.Stop()
	if t.owed != nil {
		t.owed.unfinished.Add(-1)
	}
}
