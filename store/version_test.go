package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"

	"simon/engine"
)

// The files in testdata were written by the releases of their formats. They never change.

func TestFormat1Opens(t *testing.T) {
	s := open(t, read(t, "testdata/format1.db"))
	equal(t, s.player(1), Player{
		Best: [engine.Modes]Record{{9, 1}, {4, 3}, {5, 4}}, Games: 4, Wins: map[Kind]int{2: 1},
		Dailies: []DailyResult{{Day: saturday, Score: 3, Order: 5}},
		Streak:  engine.Streak{Last: saturday, Length: 1, Longest: 1}, Servers: []Membership{{Server: 7, Name: "P1"}},
	})
	s.lists(7, DailyContest(saturday), ranked(1, 1, 3))
	s.give(scored(3, 7, 9))
	s.lists(7, classic, ranked(1, 1, 9), ranked(1, 2, 9), ranked(1, 3, 9))
	g, _, err := s.Game(Slot{1, 1})
	must(t, err)
	equal(t, g, Game{
		Slot: Slot{1, 1}, Serial: 11, Seats: []Seat{{1, "P1"}}, Speed: engine.Fast, Private: true, Day: saturday, Server: 7, Channel: 8, BestBefore: 9,
		State:   engine.Game{Seed: engine.Seed{1, 1 << 63}, Level: 4, Players: []engine.Player{{Score: 3, Done: 2}}},
		Expires: time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC),
	})
	equal(t, s.DailySeed(saturday), engine.Seed{5745539794510172236, 12916810950885778904})
}

// The players and the server of format1-played.db.
const ada, bob, cy, dee, fay, theirServer ID = 598481543950315037, 469981317205043762, 341481090459772487, 212980863714501212, 1108901914830805638, 1200000000000000000

func TestAFormat1FileFromPlayCarriesOver(t *testing.T) {
	const path = "testdata/format1-played.db"
	s := open(t, read(t, path))
	s.lists(theirServer, classic, Entry{1, bob, "Bob", 4}, Entry{2, ada, "Ada", 3}, Entry{3, cy, "Cy", 2})
	s.lists(theirServer, DailyContest(saturday), Entry{1, ada, "Ada", 3}, Entry{2, bob, "Bob", 2})
	equal(t, s.player(ada).Streak, engine.Streak{Last: saturday, Length: 3, Longest: 3})
	equal(t, s.claim(theirServer, saturday+1).Streak, 1)
	for player, level := range map[ID]int{cy: 3, bob: 3, dee: 2, fay: 1} {
		slots := s.gamesOf(player)
		if g, found, err := s.Game(slots[0]); !found || err != nil || g.State.Level != level || g.Lobby != (player == fay) {
			t.Errorf("%+v, %v", g, err)
		}
	}
	exported, err := s.export(path)
	must(t, err)
	equal(t, exported, map[ID]Player{ada: s.player(ada), bob: s.player(bob), cy: s.player(cy)})
	if strings.Contains(s.logged.String(), "ERROR") {
		t.Error(&s.logged)
	}
}

func TestTheMigrationTakesABackupThatCanBeRestored(t *testing.T) {
	original := read(t, "testdata/format1.db")
	s := unopened(t, original)
	must(t, os.WriteFile(s.folder.Folder, nil, 0o600))
	if err := s.start(); err == nil || !bytes.Equal(s.content(), original) {
		t.Fatal("with no backup it went ahead:", err)
	}
	must(t, os.Remove(s.folder.Folder))
	must(t, os.WriteFile(s.folder.Database+".partial", original[:5000], 0o600)) // as a kill leaves it
	must(t, s.start())
	backup := s.backups()[0]
	equal(t, read(t, backup), original)
	s.hasLogged(backup)

	must(t, s.Forget(1))
	s.restartWith(read(t, backup))
	s.lists(7, classic, ranked(1, 2, 9))
}

func TestDatesCountFromTheMigrationWhateverTheHostsClock(t *testing.T) {
	for _, wrong := range []time.Duration{-30 * oneDay, -time.Hour, 0, time.Hour, 30 * oneDay} {
		s := unopened(t, read(t, "testdata/format1.db"))
		s.wait(wrong)
		must(t, s.start())
		s.wait(-wrong)
		for _, step := range []struct{ days, backups, listed int }{{0, 1, 2}, {6, 2, 2}, {173, 1, 2}, {1, 2, 0}} {
			s.wait(time.Duration(step.days) * oneDay)
			s.keepHouse()
			board, err := s.Leaderboard(7, classic, 0)
			if err != nil || board.Players != step.listed || len(s.backups()) != step.backups {
				t.Errorf("wrong by %v, on %v: %+v, %v, %v", wrong, s.today(), board, s.backups(), err)
			}
		}
	}
}

func TestTheMigrationMendsAnUnreadableRecord(t *testing.T) {
	original := read(t, "testdata/format1.db")
	s := unopened(t, spoil(original, `{"best":[{"score":9,"order":1}`))
	s.plantBackup(original, oneDay)
	if _, err := s.export(s.folder.Database); !errors.Is(err, ErrDamaged) {
		t.Error("the export says", err)
	}
	must(t, s.start())
	s.lists(7, classic, ranked(1, 1, 9), ranked(1, 2, 9))
	s.hasLogged("records_from_backups=1")
}

func TestOfTwoCopiesThatStartTogetherOneUpgradesAndServes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := unopened(t, read(t, "testdata/format1.db"))
		second := &testStore{t: t, folder: first.folder, clock: first.clock, seed: first.seed}
		done := make(chan error)
		go func() { done <- second.start() }()
		err := errors.Join(first.start(), <-done)
		if !errors.Is(err, ErrLocked) || first.Store != nil && second.Store != nil {
			t.Error(err)
		}
		first.stop()
		second.stop()
		must(t, first.start())
		first.lists(7, classic, ranked(1, 1, 9), ranked(1, 2, 9))
		equal(t, len(first.backups()), 1)
	})
}

func TestAnUpgradeThatIsInterruptedChangesNothing(t *testing.T) {
	original := read(t, "testdata/format1.db")
	s := unopened(t, original)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Open(ctx, s.folder.Database, Options{Backups: s.folder})
	equal(t, errors.Is(err, context.Canceled), true)
	equal(t, s.content(), original)
}

func TestAFileThatTheFirstStartLeftBlankOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "blank.db")
	db, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, db.Close())
	open(t, read(t, path)).give(scored(1, 7, 1))
}

func TestFormat2Opens(t *testing.T) {
	s := open(t, read(t, "testdata/format2.db"))
	equal(t, s.player(100), Player{
		Best: [engine.Modes]Record{engine.Classic: {6, 61}, engine.Read: {4, 63}}, Games: 2, Wins: map[Kind]int{3: 1},
		Streak:  engine.Streak{Last: saturday, Length: 2, Longest: 2},
		Dailies: []DailyResult{{Day: saturday - 1, Score: 6, Order: 61, Shared: true}, {Day: saturday, Score: 4, Order: 63, Unranked: true}},
		Servers: []Membership{{Server: 9, Name: "P100"}},
	})
	g, _, err := s.Game(Slot{3, 5})
	must(t, err)
	want := unfinished(Slot{3, 5}, 100)
	want.Invited, want.Language = Seat{2, "P2"}, "ja"
	equal(t, g, want)
	equal(t, s.attempted(102), true)
	equal(t, s.claim(9, saturday), Recap{})
	must(t, s.ReleaseRecap(9, saturday))
	equal(t, s.claim(9, saturday), Recap{Day: saturday - 1, Top: []Entry{ranked(1, 100, 6), ranked(2, 101, 0)}, Players: 2, Streak: 1})
	equal(t, s.claim(8, saturday+1), Recap{}) // they are off
	s.give(scored(103, 9, 50))                // who was hidden
	s.lists(9, classic, ranked(1, 100, 6))
	equal(t, s.logged.String(), "")
}

func TestFormat2sListOfTheForgottenHolds(t *testing.T) {
	s := unopened(t, read(t, "testdata/format2.db"))
	must(t, os.WriteFile(s.forgottenFiles()[0], read(t, "testdata/format2.forgotten"), 0o600))
	must(t, s.start())
	equal(t, []int{s.player(1).Games, s.player(2).Games, s.player(100).Games}, []int{0, 1, 0})
}
