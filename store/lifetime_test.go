package store

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"simon/engine"
)

var lifetimes = flag.Int("lifetimes", 6, "how many seeds TestALifetimeOfUpkeep tries")

const (
	lifetimePlayers ID = 8
	lifetimeServers ID = 2
)

type seat struct{ server, player ID }

// contents is what a file should hold, kept the plain way.
type contents struct {
	best           map[ID]int
	member, hidden map[seat]bool
	lastPlayed     map[ID]engine.Day
}

func (c contents) clone() contents {
	return contents{maps.Clone(c.best), maps.Clone(c.member), maps.Clone(c.hidden), maps.Clone(c.lastPlayed)}
}

func (c contents) forget(player ID) {
	delete(c.best, player)
	maps.DeleteFunc(c.member, func(s seat, _ bool) bool { return s.player == player })
}

func (c contents) expire(today engine.Day) {
	for server, last := range c.lastPlayed {
		if last+idleDays <= today {
			maps.DeleteFunc(c.member, func(s seat, _ bool) bool { return s.server == server })
			maps.DeleteFunc(c.hidden, func(s seat, _ bool) bool { return s.server == server })
			delete(c.lastPlayed, server)
		}
	}
}

// lifetime is a store, and what it and each of its backups should give.
type lifetime struct {
	*testStore
	random   *rand.Rand
	live     contents
	backedUp map[string]contents // by path; a deletion reaches these too
	away     bool                // the backup folder is
}

func (l *lifetime) someone() seat {
	return seat{1 + ID(l.random.Uint64N(uint64(lifetimeServers))), 1 + ID(l.random.Uint64N(uint64(lifetimePlayers)))}
}

func (l *lifetime) play() {
	s, score := l.someone(), 1+l.random.IntN(20)
	l.give(scored(s.player, s.server, score))
	l.live.best[s.player] = max(l.live.best[s.player], score)
	l.live.member[s], l.live.lastPlayed[s.server] = true, engine.DayOf(l.clock)
}

func (l *lifetime) hide() {
	s := l.someone()
	if _, known := l.live.lastPlayed[s.server]; known {
		l.live.hidden[s] = !l.live.hidden[s]
		must(l.t, l.SetHidden(s.server, s.player, l.live.hidden[s]))
	}
}

func (l *lifetime) leave() {
	s := l.someone()
	must(l.t, l.UpdateMembers(s.server, MemberUpdate{Player: s.player, Left: true}))
	delete(l.live.member, s)
}

func (l *lifetime) forget() {
	player := l.someone().player
	must(l.t, l.Forget(player))
	l.live.forget(player)
	for _, c := range l.backedUp {
		c.forget(player)
	}
}

// passTime ends with the chores, after which the folder must hold a fresh backup, and just those that are not too old.
func (l *lifetime) passTime() {
	l.wait([]time.Duration{time.Hour, oneDay, oneDay, 3 * oneDay, 100 * oneDay}[l.random.IntN(5)])
	l.keepHouse()
	if l.away {
		return
	}
	backups := l.backups()
	if _, known := l.backedUp[backups[0]]; !known {
		l.backedUp[backups[0]] = l.live.clone()
	}
	l.live.expire(engine.DayOf(l.clock))
	maps.DeleteFunc(l.backedUp, func(path string, _ contents) bool { return l.age(path) >= 7*oneDay })
	slices.Sort(backups)
	equal(l.t, backups, slices.Sorted(maps.Keys(l.backedUp)))
	equal(l.t, l.age(backups[len(backups)-1]) < oneDay, true)
}

func (l *lifetime) age(backup string) time.Duration {
	taken, _ := l.folder.Taken(backup)
	return l.clock.Sub(taken)
}

func (l *lifetime) moveFolder() {
	from, to := l.folder.Folder, l.folder.Folder+".away"
	if l.away {
		from, to = to, from
	}
	must(l.t, os.Rename(from, to))
	l.away = !l.away
}

// restore sometimes has nothing left but the backup folder.
func (l *lifetime) restore() {
	if l.away {
		l.moveFolder()
	}
	if l.random.IntN(2) == 0 {
		l.passTime()
		if err := os.Remove(l.forgottenFiles()[0]); !errors.Is(err, os.ErrNotExist) {
			must(l.t, err)
		}
	}
	paths := slices.Sorted(maps.Keys(l.backedUp))
	path := paths[l.random.IntN(len(paths))]
	l.restartWith(read(l.t, path))
	l.skipSyncs()
	l.live = l.backedUp[path].clone()
}

func (l *lifetime) check() {
	for player := ID(1); player <= lifetimePlayers; player++ {
		equal(l.t, l.player(player).Best[engine.Classic].Score, l.live.best[player])
	}
	for server := ID(1); server <= lifetimeServers; server++ {
		board, err := l.Leaderboard(server, classic, 0)
		must(l.t, err)
		got, want := map[ID]int{}, map[ID]int{}
		for _, e := range board.Top {
			got[e.Player] = e.Score
		}
		for s := range l.live.member {
			if s.server == server && !l.live.hidden[s] {
				want[s.player] = l.live.best[s.player]
			}
		}
		equal(l.t, got, want)
		equal(l.t, slices.IsSortedFunc(board.Top, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) }), true)
	}
}

func TestALifetimeOfUpkeep(t *testing.T) {
	for seed := range uint64(*lifetimes) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			l := &lifetime{
				testStore: open(t, nil), random: rand.New(rand.NewPCG(seed, 0)), backedUp: map[string]contents{},
				live: contents{map[ID]int{}, map[seat]bool{}, map[seat]bool{}, map[ID]engine.Day{}},
			}
			l.skipSyncs()
			l.passTime()
			steps := []func(){l.play, l.play, l.play, l.play, l.hide, l.leave, l.forget, l.passTime, l.passTime, l.moveFolder, l.restore}
			for range 150 {
				steps[l.random.IntN(len(steps))]()
				l.check()
			}
		})
	}
}
