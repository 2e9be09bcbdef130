package store

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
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

type testStore struct {
	*Store
	logged  bytes.Buffer
	commits atomic.Int64
}

// open returns a store on a real file, whose pages it checks at clean-up.
func open(t *testing.T, content []byte) *testStore {
	t.Helper()
	s, path := new(testStore), filepath.Join(t.TempDir(), "simon.db")
	must(t, os.WriteFile(path, content, 0o600))
	var err error
	s.Store, err = Open(path, slog.New(slog.NewTextHandler(&s.logged, nil)), func(time.Duration) { s.commits.Add(1) })
	must(t, err)
	t.Cleanup(func() {
		must(t, s.view(func(tx *bbolt.Tx) error { return <-tx.Check() }))
		must(t, s.Close())
	})
	return s
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func result(player, server ID, score int) Game {
	return Game{
		Slot: Slot{Solo, player}, Server: server, Seats: []Seat{{player, "P" + player.String()}}, Fresh: true, Over: true,
		State: engine.Game{Level: score + 1, Players: []engine.Player{{Score: score}}},
	}
}

func TestLeaderboardsAgreeWithASort(t *testing.T) {
	s := open(t, nil)
	rapid.Check(t, func(t *rapid.T) {
		type record struct{ score, when int }
		const players = 16
		best, member := map[ID]record{}, map[[2]ID]bool{}
		for id := range ID(players) {
			must(t, s.Forget(id+1))
		}
		for when := range rapid.IntRange(0, 60).Draw(t, "games") {
			id, server := ID(when*7%players+1), ID(rapid.IntRange(0, 2).Draw(t, "server"))
			if score := rapid.IntRange(0, 6).Draw(t, "score"); score == 6 {
				must(t, s.Forget(id))
				delete(best, id)
				member[[2]ID{id, 1}] = false
			} else {
				must(t, s.Save(result(id, server, score)))
				if old, played := best[id]; score > old.score || !played {
					best[id] = record{score, when}
				}
				member[[2]ID{id, server}] = true
			}
		}
		var want []Entry
		for id, r := range best {
			if member[[2]ID{id, 1}] && r.score > 0 {
				want = append(want, Entry{Player: id, Name: "P" + id.String(), Score: r.score})
			}
		}
		slices.SortFunc(want, func(a, b Entry) int { return cmp.Or(b.Score-a.Score, best[a.Player].when-best[b.Player].when) })
		for i := range want {
			if want[i].Rank = i + 1; i > topSize && want[i].Score == want[i-1].Score {
				want[i].Rank = want[i-1].Rank
			}
			got, err := s.Leaderboard(1, ModeContest(engine.Classic), want[i].Player)
			if must(t, err); got.Caller != want[i] || got.Players != len(want) || i < topSize && got.Top[i] != want[i] {
				t.Fatalf("got %+v, want %+v at %d", got, want[i], i)
			}
		}
		if place, err := s.Standing(ModeContest(engine.Classic), 0); err != nil || place.Players != len(best) {
			t.Fatalf("%+v of %d players, %v", place, len(best), err)
		}
	})
}

func TestConcurrentSavesShareCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, nil)
		var saves sync.WaitGroup
		for id := range ID(500) {
			saves.Go(func() { must(t, s.Save(result(id+1, 1, 3))) })
		}
		saves.Wait()
		if place, _ := s.Standing(ModeContest(engine.Classic), 3); place.Players != 500 || s.commits.Load() > 100 {
			t.Errorf("%d players in %d commits", place.Players, s.commits.Load())
		}
	})
}

func TestAnUnreadableRecordCountsAsZeroForThatPlayerAlone(t *testing.T) {
	s := open(t, nil)
	must(t, s.Save(result(1, 1, 9), result(2, 1, 5)))
	must(t, s.update(func(tx *bbolt.Tx) error { return tx.Bucket(playersBucket).Put(ID(1).key(), []byte("\xff{")) }))
	if p, err := s.Player(1); err != nil || p.Best[0].Score != 0 || !strings.Contains(s.logged.String(), "player=1") {
		t.Errorf("%+v, %v; logged %q", p, err, &s.logged)
	}
	must(t, s.Save(result(1, 1, 2)))
	board, err := s.Leaderboard(1, ModeContest(engine.Classic), 1)
	if want := []Entry{{1, 2, "P2", 5}, {2, 1, "P1", 2}}; err != nil || !slices.Equal(board.Top, want) || board.Players != 2 {
		t.Errorf("%+v, %v", board, err)
	}
}

func TestAPlayerIsKeptInTheirNewestServers(t *testing.T) {
	s := open(t, nil)
	for server := range ID(maxServers + 1) {
		must(t, s.Save(result(1, server+1, 4)))
	}
	for server, want := range map[ID]int{1: 0, 2: 1, maxServers + 1: 1} {
		if board, err := s.Leaderboard(server, ModeContest(engine.Classic), 1); err != nil || len(board.Top) != want {
			t.Errorf("server %d: %+v, %v", server, board, err)
		}
	}
}

func TestSweepDeletesOnlyExpiredGames(t *testing.T) {
	s := open(t, nil)
	old, young := result(1, 0, 2), result(2, 0, 2)
	old.Over, young.Over, young.Expires = false, false, time.Now().Add(time.Hour)
	must(t, s.Save(old, young))
	must(t, s.Sweep())
	must(t, s.view(func(tx *bbolt.Tx) error {
		if games := tx.Bucket(gamesBucket); games.Get(old.Slot.key()) != nil || games.Get(young.Slot.key()) == nil {
			t.Error("the wrong game is left")
		}
		return nil
	}))
}

func TestAnAbandonedBackupLeavesNothing(t *testing.T) {
	s, folder := open(t, nil), t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := s.BackUp(ctx, Backups{Database: "simon.db", Folder: folder, Keep: 1})
	if files, _ := os.ReadDir(folder); err == nil || len(files) > 0 {
		t.Errorf("%v, %v", files, err)
	}
}

// testdata/format1.db was written by the first release. It never changes.
func TestFormat1Opens(t *testing.T) {
	content, err := os.ReadFile("testdata/format1.db")
	must(t, err)
	s := open(t, content)
	p, err := s.Player(1)
	want := Player{
		Best: [engine.Modes]Record{{9, 1}, {4, 3}, {5, 4}}, Games: 4, PartyWins: 1, DailyDay: 20820, Daily: Record{3, 5},
		Streak: engine.Streak{Last: 20820, Length: 1, Longest: 1}, Servers: []Membership{{7, "P1"}},
	}
	if err != nil || !reflect.DeepEqual(p, want) {
		t.Errorf("%+v, %v", p, err)
	}
	for contest, want := range map[Contest][]Entry{0: {{1, 1, "P1", 9}, {2, 2, "P2", 9}}, DailyContest(20820): {{1, 1, "P1", 3}}} {
		if board, err := s.Leaderboard(7, contest, 1); err != nil || !slices.Equal(board.Top, want) || board.Players != len(want) {
			t.Errorf("%+v, %v", board, err)
		}
	}
	if g, _, err := s.Game(Slot{Daily, 1}); err != nil || !reflect.DeepEqual(g, format1Game) {
		t.Errorf("%+v, %v", g, err)
	}
	if seed := s.DailySeed(20820); seed != (engine.Seed{5745539794510172236, 12916810950885778904}) {
		t.Errorf("the daily's seed is %v", seed)
	}
}

var format1Game = Game{
	Slot: Slot{Daily, 1}, Serial: 11, Seats: []Seat{{1, "P1"}}, Speed: engine.Fast, Private: true, Day: 20820, Server: 7, Channel: 8, BestBefore: 9,
	State:   engine.Game{Seed: engine.Seed{1, 1 << 63}, Level: 4, Players: []engine.Player{{Score: 3, Done: 2}}},
	Expires: time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC),
}

func FuzzDecodePlayer(f *testing.F) {
	f.Add([]byte(`{"best":[{"score":9,"order":1},{},{}],"games":1,"daily_day":20820,"servers":[{"server":7,"name":"a"}]}`))
	f.Add([]byte(`{"best":[{"score":70000}],"games":1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decodePlayer(data)
		if err != nil && !reflect.DeepEqual(p, Player{}) {
			t.Errorf("an unreadable record counts as %+v", p)
		}
		for _, r := range p.rows() {
			if score := scoreIn(r[:]); score > engine.MaxLevel {
				t.Errorf("%s is ranked with %d", data, score)
			}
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
