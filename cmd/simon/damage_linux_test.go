package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"simon/internal/discord"
	"simon/internal/rig"
	"simon/internal/simulator"
	"simon/store"
)

// capped runs a bot with 1 GB of memory and files of 50 MB at most, since one flipped bit can make bbolt take gigabytes.
const capped = `ulimit -d 1000000 && ulimit -f 100000 && exec "$0" 2> log`

const storedPlayers = 300

// victims names, for each kind of page, one that a new game of Ada's will meet.
var victims = map[string]func(*bbolt.Tx, []byte) int{
	"meta":     func(tx *bbolt.Tx, _ []byte) int { return tx.ID() % 2 },
	"root":     func(tx *bbolt.Tx, _ []byte) int { return int(tx.Cursor().Bucket().Root()) },
	"branch":   func(tx *bbolt.Tx, _ []byte) int { return int(tx.Bucket([]byte("players")).Root()) },
	"freelist": pageOfKind("freelist", ""),
	"leaf":     pageOfKind("leaf", `"name":"Ada"`),
	"free":     pageOfKind("free", ""),
}

func pageOfKind(kind, text string) func(*bbolt.Tx, []byte) int {
	return func(tx *bbolt.Tx, content []byte) (id int) {
		for page := range slices.Chunk(content, os.Getpagesize()) {
			if info, _ := tx.Page(id); info != nil && info.Type == kind && bytes.Contains(page, []byte(text)) {
				break
			}
			id++
		}
		return id
	}
}

// harm zeroes a page, fills it with noise, or flips a bit of its own number.
func harm(page []byte, kind string, random *rand.Rand) {
	switch way := random.IntN(3); {
	case way == 0 && kind != "meta": // whose number nothing reads
		page[random.IntN(4)] ^= 1 << random.IntN(8)
	case way == 1:
		for i := range page {
			page[i] = byte(random.Uint32())
		}
	default:
		clear(page)
	}
}

func damagePage(path, kind string, random *rand.Rand) error {
	content, err := os.ReadFile(path)
	if err := errors.Join(err, os.WriteFile(path+".look", content, 0o600)); err != nil {
		return err
	}
	if kind == "end" {
		return os.Truncate(path, int64(len(bytes.TrimRight(content, "\x00"))*9/10))
	}
	look, err := bbolt.Open(path+".look", 0o600, nil)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	err = look.View(func(tx *bbolt.Tx) error {
		offset := victims[kind](tx, content) * os.Getpagesize()
		page := content[offset:][:os.Getpagesize()]
		harm(page, kind, random)
		_, err := file.WriteAt(page, int64(offset))
		return err
	})
	return errors.Join(err, look.Close(), file.Close())
}

func repairsEachKindOfPage(t *testing.T, binary string) {
	var runs errgroup.Group
	for n, kind := range append(slices.Sorted(maps.Keys(victims)), "end") {
		r, random := newRig(t, t.TempDir(), false), rand.New(rand.NewPCG(*seed, uint64(n)))
		runs.Go(func() error {
			if err := survivesDamage(t.Context(), r, binary, kind, random); err != nil {
				log, _ := os.ReadFile(filepath.Join(r.Folder, "log"))
				t.Errorf("-seed %d, %s: %v\n%s", *seed, kind, err, log)
			}
			return nil
		})
	}
	_ = runs.Wait()
}

// eventually waits for a condition, until ctx ends.
func eventually(ctx context.Context, what string, condition func() bool) error {
	for !condition() {
		if !discord.Sleep(ctx, 250*time.Millisecond) {
			return errors.New("never: " + what)
		}
	}
	return nil
}

func storedUser(n int) simulator.User {
	user := simulator.NewUser(n, "Player")
	user.ID = fmt.Sprint(1e17 + n)
	return user
}

func exportAll(r *rig.Rig) (map[store.ID]store.Player, error) {
	players := map[store.ID]store.Player{}
	return players, store.Export(context.Background(), r.Database(), store.Backups{Database: r.Database()}, func(id store.ID, p store.Player) error {
		players[id] = p
		return nil
	})
}

func storePlayers(r *rig.Rig, ada simulator.User) (map[store.ID]store.Player, error) {
	db, err := store.Open(context.Background(), r.Database(), store.Options{})
	if err != nil {
		return nil, err
	}
	games := []store.Change{finishedGame(ada, 5)}
	for n := 1; n < storedPlayers; n++ {
		games = append(games, finishedGame(storedUser(n), n%20))
	}
	if err := errors.Join(db.Apply(games...), db.Close()); err != nil {
		return nil, err
	}
	return exportAll(r)
}

// survivesDamage has Bob earn a record that no backup has, and damages the file under his open game.
func survivesDamage(ctx context.Context, r *rig.Rig, binary, kind string, random *rand.Rand) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	ada, bob := &simulator.Player{Sim: r.Simulator, User: storedUser(0)}, &simulator.Player{Sim: r.Simulator, User: storedUser(storedPlayers)}
	ada.User.Name = "Ada"
	before, err := storePlayers(r, ada.User)
	if err != nil {
		return err
	}
	bot, err := r.Start(ctx, []string{"sh", "-c", capped, binary}, "SIMON_BOARD=unicode")
	if err != nil {
		return err
	}
	defer bot.Kill()
	has := func(pattern string) bool {
		found, _ := filepath.Glob(filepath.Join(r.Folder, "backups", pattern))
		return len(found) > 0
	}
	steps := []func() error{
		func() error { return eventually(ctx, "a backup", func() bool { return has("*.db") }) },
		func() error { return bob.Start("simon", simulator.Text("speed", "fast")) },
		func() error { return errors.Join(bob.Clear(ctx, 1), bob.Watch(ctx)) },
		func() error { return damagePage(r.Database(), kind, random) },
		func() error {
			r.Run(ada.User, "simon").Answered()
			return eventually(ctx, "a repair", func() bool { return kind == "free" || has("*.damaged") })
		},
		func() error { return eventually(ctx, "Ada's record", func() bool { return best(ada) == 5 }) },
		func() error {
			if kind == "end" { // which may have held all of Bob's
				return nil
			}
			if best(bob) != 1 || !bob.Press("Stuck?").Answered() {
				return errors.New("Bob's record or game is lost")
			}
			return bob.Clear(ctx, 1)
		},
		bot.Stop,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	after, err := exportAll(r)
	for id, p := range before {
		if id.String() != ada.User.ID && !reflect.DeepEqual(after[id], p) {
			err = errors.Join(err, fmt.Errorf("%+v became %+v", p, after[id]))
		}
	}
	if r.Stats().Identifies != 1 {
		err = errors.Join(err, errors.New("the gateway was not kept"))
	}
	return err
}
