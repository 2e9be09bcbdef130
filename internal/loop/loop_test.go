package loop

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func onLoop(t *testing.T, test func(*testing.T, *Group, *Loop)) {
	synctest.Test(t, func(t *testing.T) {
		g := new(Group)
		test(t, g, g.New(func(task func()) { task() }))
	})
}

// drain returns how long the group took to finish, to the second.
func drain(ctx context.Context, g *Group) time.Duration {
	began := time.Now()
	g.Drain(ctx)
	return time.Since(began).Round(time.Second)
}

func TestTasksRunOneAtATimeInEachSendersOrder(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, l *Loop) {
		var done [10][]int
		var senders sync.WaitGroup
		for sender := range done {
			senders.Go(func() {
				for n := range 5 {
					l.Post(func() {
						time.Sleep(time.Second)
						done[sender] = append(done[sender], n)
					})
				}
			})
		}
		senders.Wait()
		if took := drain(t.Context(), g); took != 50*time.Second {
			t.Errorf("50 tasks of a second took %v", took)
		}
		for _, order := range done {
			if !slices.Equal(order, []int{0, 1, 2, 3, 4}) {
				t.Errorf("in the order %v", order)
			}
		}
	})
}

func TestSlowWorkHoldsUpADrainButNoTask(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, l *Loop) {
		var order []string
		l.Go(func() func() {
			time.Sleep(time.Minute)
			return func() { order = append(order, "slow") }
		})
		l.Post(func() { order = append(order, "quick") })
		if took := drain(t.Context(), g); took != time.Minute || !slices.Equal(order, []string{"quick", "slow"}) {
			t.Errorf("%v after %v", order, took)
		}
	})
}

func TestAPanicInSlowWorkReachesTheLoopsOwner(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, _ *Loop) {
		var caught any
		l := g.New(func(task func()) {
			defer func() { caught = recover() }()
			task()
		})
		l.Go(func() func() { panic("broken") })
		g.Drain(t.Context())
		if caught != "broken" {
			t.Errorf("caught %v", caught)
		}
	})
}

func TestATimerThatIsStoppedOnTheLoopNeverFires(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, l *Loop) {
		l.Post(func() {
			timer := l.MustRunAfter(time.Second, func() { t.Error("it fired") })
			time.Sleep(2 * time.Second) // by now it is queued behind this task
			timer.Stop()
		})
		g.Drain(t.Context())
	})
}

func TestADrainWaitsOnlyForTheTimersThatMustRun(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, l *Loop) {
		var optional, owed *Timer
		l.Post(func() {
			optional = l.After(time.Hour, func() {})
			owed = l.MustRunAfter(5*time.Second, func() {})
		})
		impatient, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		first, second := drain(impatient, g), drain(t.Context(), g)
		if first != 2*time.Second || second != 3*time.Second || owed.Pending() || !optional.Pending() {
			t.Errorf("drained for %v and %v; pending: %v and %v", first, second, owed.Pending(), optional.Pending())
		}
	})
}

func TestAStoppedGroupRunsNothingNew(t *testing.T) {
	onLoop(t, func(t *testing.T, g *Group, l *Loop) {
		l.After(time.Second, func() { t.Error("a timer fired") })
		g.Stop()
		l.Post(func() { t.Error("a task ran") })
		time.Sleep(time.Minute)
	})
}
