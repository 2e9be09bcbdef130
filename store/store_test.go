package store

import (
	"bytes"
	"errors"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"simon/engine"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

const (
	// saturday is the day on which every test begins: 2 January 2027.
	saturday engine.Day = 20820
	oneDay              = 24 * time.Hour

	classic = Contest(engine.Classic)
	solo    = Kind(0)
)

// testStore is a store on a real file, with a clock that the test moves.
type testStore struct {
	*Store
	t       *testing.T
	folder  Backups
	clock   time.Time
	logged  bytes.Buffer
	seed    string // of a new file's secret
	commits atomic.Int64
}

// unopened has a file with the given content.
func unopened(t *testing.T, content []byte) *testStore {
	t.Helper()
	s, dir := &testStore{t: t, seed: "sixteen bytes long", clock: saturday.Start().Add(12 * time.Hour)}, t.TempDir()
	s.folder = Backups{Database: filepath.Join(dir, "simon.db"), Folder: filepath.Join(dir, "backups"), Keep: 7}
	s.replaceFile(content)
	t.Cleanup(s.stop)
	return s
}

// open returns a store whose file it verifies at clean-up.
func open(t *testing.T, content []byte) *testStore {
	t.Helper()
	s := unopened(t, content)
	must(t, s.start())
	t.Cleanup(func() {
		s.stop()
		_, err := s.export(s.folder.Database)
		must(t, err)
		s.withBolt(func(db *bbolt.DB) error { return db.View(func(tx *bbolt.Tx) error { return <-tx.Check() }) })
	})
	return s
}

// withBolt opens the file of a store that is stopped.
func (s *testStore) withBolt(use func(*bbolt.DB) error) {
	s.t.Helper()
	db, err := bbolt.Open(s.folder.Database, 0o600, nil)
	must(s.t, err)
	must(s.t, errors.Join(use(db), db.Close()))
}

func (s *testStore) start() (err error) {
	s.Store, err = Open(s.t.Context(), s.folder.Database, Options{
		Backups: s.folder, Now: func() time.Time { return s.clock }, Secret: []byte(s.seed),
		Log: slog.New(slog.NewTextHandler(&s.logged, nil)), OnCommit: func(time.Duration) { s.commits.Add(1) },
	})
	return err
}

func (s *testStore) stop() {
	if s.Store != nil {
		must(s.t, s.Close())
		s.Store = nil
	}
}

// restartWith stops the store, and starts it on other content.
func (s *testStore) restartWith(content []byte) {
	s.t.Helper()
	s.stop()
	s.replaceFile(content)
	must(s.t, s.start())
}

func (s *testStore) replaceFile(content []byte) {
	must(s.t, os.WriteFile(s.folder.Database, content, 0o600))
}

func (s *testStore) content() []byte { return read(s.t, s.folder.Database) }

func (s *testStore) wait(d time.Duration) { s.clock = s.clock.Add(d) }

func (s *testStore) give(credits ...Credit) {
	s.t.Helper()
	must(s.t, s.Apply(Change{Over: true, Credits: credits}))
}

// backUp takes a backup, a minute after whatever came before, and returns its path.
func (s *testStore) backUp() string {
	s.t.Helper()
	s.wait(time.Minute)
	added, err := s.Store.backUp(s.t.Context())
	must(s.t, err)
	return added.Path
}

// plantBackup puts a file among the backups, as if it had been taken some time ago.
func (s *testStore) plantBackup(content []byte, ago time.Duration) {
	path := filepath.Join(s.folder.Folder, s.clock.Add(-ago).Format("simon-20060102T150405Z.db"))
	must(s.t, errors.Join(os.MkdirAll(s.folder.Folder, 0o700), os.WriteFile(path, content, 0o600)))
}

// backups returns the paths of the store's own, newest first.
func (s *testStore) backups() (paths []string) {
	copies, err := s.Store.folder.Restorable()
	must(s.t, err)
	for _, c := range copies {
		paths = append(paths, c.Path)
	}
	return paths
}

func (s *testStore) keepHouse() { s.KeepHouse(s.t.Context()) }

func (s *testStore) player(id ID) Player {
	s.t.Helper()
	p, err := s.Player(id)
	must(s.t, err)
	return p
}

func (s *testStore) lists(server ID, contest Contest, want ...Entry) {
	s.t.Helper()
	board, err := s.Leaderboard(server, contest, 0)
	must(s.t, err)
	equal(s.t, board, Leaderboard{Top: want, Players: len(want)})
}

func (s *testStore) hasLogged(parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if !strings.Contains(s.logged.String(), part) {
			s.t.Errorf("the log lacks %q: %s", part, &s.logged)
		}
	}
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t rapid.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func nameOf(player ID) string { return "P" + player.String() }

func scored(player, server ID, score int) Credit {
	return Credit{Player: player, Played: true, Server: server, Name: nameOf(player), Score: score}
}

func daily(player, server ID, day engine.Day, score int) Credit {
	c := scored(player, server, score)
	c.Day = day
	return c
}

func ranked(rank int, player ID, score int) Entry { return Entry{rank, player, nameOf(player), score} }

// unfinished is a game that lasts until the end of Sunday.
func unfinished(slot Slot, players ...ID) Game {
	g := Game{Slot: slot, State: engine.New(engine.Seed{1, 2}, engine.Classic, len(players)), Expires: (saturday + 2).Start()}
	for _, id := range players {
		g.Seats = append(g.Seats, Seat{id, nameOf(id)})
	}
	return g
}

func TestConcurrentSavesShareCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, nil)
		var saves sync.WaitGroup
		for id := range ID(500) {
			saves.Go(func() { s.give(scored(id+1, 1, 3)) })
		}
		saves.Wait()
		if place, _ := s.Standing(classic, 3); place.Players != 500 || s.commits.Load() > 100 {
			t.Errorf("%d players in %d commits", place.Players, s.commits.Load())
		}
	})
}

func TestSavesThatAreReadyTogetherShareACommitOnOneCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	synctest.Test(t, func(t *testing.T) {
		const rounds = 100
		s := open(t, nil)
		for round := range rounds {
			time.Sleep(time.Second)
			var saves sync.WaitGroup
			for id := range ID(4) {
				saves.Go(func() { s.give(scored(id+1, 1, round+1)) })
			}
			saves.Wait()
		}
		if commits := s.commits.Load(); commits > rounds*3/2 {
			t.Errorf("%d rounds took %d commits", rounds, commits)
		}
	})
}

func TestACreditChangesOnlyWhatItNames(t *testing.T) {
	s := open(t, nil)
	s.give(Credit{Player: 1}, Credit{Played: true}, Credit{Player: 1, Server: 7})
	equal(t, s.player(1), Player{})
	equal(t, s.player(0), Player{})

	s.give(scored(1, 7, 5), Credit{Player: 1, Server: 7, Score: 2}, Credit{Player: 1, Server: 8, Mode: engine.Read, Score: 3})
	must(t, s.Apply(Change{Game: Game{Slot: Slot{Kind: 9}}, Over: true, Credits: []Credit{{Player: 1, Won: true}}}))
	equal(t, s.player(1), Player{
		Best: [engine.Modes]Record{engine.Classic: {5, 3}, engine.Read: {3, 5}}, Games: 1, Wins: map[Kind]int{9: 1},
		Servers: []Membership{{Server: 7, Name: "P1"}},
	})
	for _, bad := range []Credit{{Player: 1, Mode: engine.Modes}, {Player: 1, Score: engine.MaxLevel + 1}} {
		if s.Apply(Change{Credits: []Credit{bad}}) == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
}

// gamesOf returns the player's saved games of every kind.
func (s *testStore) gamesOf(player ID) (slots []Slot) {
	for kind := range Kind(4) {
		ofKind, err := s.GamesOf(player, kind)
		must(s.t, err)
		slots = append(slots, ofKind...)
	}
	return slots
}

func TestGamesAreKeptUntilTheyEndOrExpire(t *testing.T) {
	s := open(t, nil)
	old, ended, invited := unfinished(Slot{solo, 1}, 1), unfinished(Slot{2, 5}, 2, 1), unfinished(Slot{3, 6}, 11)
	invited.Invited, invited.Language, invited.Expires = Seat{1, "P1"}, "ja", (saturday + 3).Start()
	must(t, s.Apply(Change{Game: old}, Change{Game: ended}, Change{Game: invited}, Change{Game: unfinished(Slot{solo, 21}, 21)}))
	gamesOf := func(want ...Slot) {
		t.Helper()
		equal(t, s.gamesOf(1), want)
	}
	gamesOf(old.Slot, ended.Slot, invited.Slot)
	must(t, s.Apply(Change{Game: ended, Over: true}))
	gamesOf(old.Slot, invited.Slot)

	s.wait(2 * oneDay)
	if _, found, err := s.Game(old.Slot); found || err != nil {
		t.Error("an expired game was found", err)
	}
	must(t, s.sweepGames(t.Context()))
	gamesOf(invited.Slot)
	g, _, err := s.Game(invited.Slot)
	must(t, err)
	equal(t, g, invited)
}

func FuzzDecodePlayer(f *testing.F) {
	f.Add([]byte(`{"best":[{"score":9,"order":1},{},{}],"games":1,"daily_day":20820,"servers":[{"server":7,"name":"a"}]}`))
	f.Add([]byte(`{"wins":{"2":1},"dailies":[{"day":20820,"score":500}]}`))
	f.Add([]byte(`{"best":[{"score":70000}],"games":1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decodePlayer(data)
		if err != nil && !p.empty() {
			t.Errorf("an unreadable record counts as %+v", p)
		}
		for r := range p.listing().rows() {
			if score := scoreIn(r[:]); score > countedDays*engine.MaxLevel {
				t.Errorf("%s is ranked with %d", data, score)
			}
		}
		if converted, whole := fromVersion1(playersBucket, ID(1).key(), data); whole {
			_, err := decodePlayer(converted)
			must(t, err)
		}
	})
}

func FuzzDecodeGame(f *testing.F) {
	f.Add(Slot{}.key(), []byte(`{"state":{"seed":[1,2],"mode":1,"level":3,"players":[{"score":2}]},"seats":[{"player":1}],"speed":2}`))
	f.Add([]byte{}, []byte(`{"state":{"mode":9,"level":1,"players":[{}]},"seats":[{}]}`))
	f.Fuzz(func(t *testing.T, key, data []byte) {
		g, err := decodeGame(key, data)
		if err != nil {
			return
		}
		for seat := range g.Seats {
			if next, _ := g.State.Press(seat, g.State.Expected(0), time.Time{}); !next.Valid() || g.Speed.Step() <= 0 {
				t.Errorf("%s can't be played", data)
			}
		}
	})
}

func (s *testStore) skipSyncs() { s.file.Load().SkipSyncs() }
