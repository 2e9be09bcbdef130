package store

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"simon/store/internal/backup"
	_ "simon/store/internal/capped" // these tests damage files
	"simon/store/internal/checked"
)

var flips = flag.Int("flips", 100, "how many bits TestAFlippedBitIsNeverSilent tries")

func (s *testStore) export(path string) (map[ID]Player, error) {
	players := map[ID]Player{}
	err := Export(context.Background(), path, s.folder, func(id ID, p Player) error {
		players[id] = p
		return nil
	})
	return players, err
}

const crowdSize = 60

func (s *testStore) seatCrowd() {
	for id := range ID(crowdSize) {
		s.give(daily(id+1, 7+id%2, saturday, int(id%9)))
	}
	must(s.t, s.SetHidden(7, 3, true))
}

// answers is all that the store says about the crowd, which is also in testdata/format2.db.
func (s *testStore) answers() (all []any, err error) {
	all = append(all, s.DailySeed(saturday))
	for id := range ID(crowdSize + 1) {
		p, playerErr := s.Player(id + 1)
		board, boardErr := s.Leaderboard(7+id%2, []Contest{classic, DailyContest(saturday), WeekContest(saturday)}[id%3], id+1)
		place, placeErr := s.Standing(classic, int(id%9))
		all, err = append(all, p, board, place), errors.Join(err, playerErr, boardErr, placeErr)
	}
	return all, err
}

// flipPosition picks a byte that is in use. Every other one is near a page's start, where bbolt keeps its structure.
func flipPosition(random *rand.Rand, content []byte) int {
	for {
		at := random.IntN(len(content))
		if random.IntN(2) == 0 {
			at = min(at/os.Getpagesize()*os.Getpagesize()+random.IntN(96), len(content)-1)
		}
		if len(bytes.Trim(content[max(0, at-8):at+1], "\x00")) > 0 {
			return at
		}
	}
}

func TestAFlippedBitIsNeverSilent(t *testing.T) {
	whole, noticed := read(t, "testdata/format2.db"), 0
	good := open(t, whole)
	goodBackup := good.backUp()
	wantAnswers, err := good.answers()
	must(t, err)
	wantPlayers, err := good.export(goodBackup)
	must(t, err)
	for seed := range uint64(*flips) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, content := rand.New(rand.NewPCG(seed, 0)), bytes.Clone(whole)
			content[flipPosition(random, content)] ^= 1 << random.IntN(8)
			s := unopened(t, content)
			s.plantBackup(read(t, goodBackup), 0)
			rightOrNamed := func(what string, got, want any, err error) {
				t.Helper()
				if err == nil && !reflect.DeepEqual(got, want) || err != nil && !strings.Contains(err.Error(), s.folder.Database) || errors.Is(err, checked.ErrBug) {
					t.Errorf("%s is wrong: %v; logged %s", what, err, &s.logged)
				}
			}
			players, err := s.export(s.folder.Database)
			rightOrNamed("the export", players, wantPlayers, err)
			if err != nil {
				noticed++
			}
			if err := s.start(); err != nil {
				rightOrNamed("the start", nil, nil, err)
				return
			}
			// Once it has started, the backup has all that a repair needs.
			var answers []any
			var next backup.Copy
			s.repairing(func() error { return s.SetRecaps(7, false) })
			s.repairing(func() (err error) { answers, err = s.answers(); return err })
			rightOrNamed("an answer", answers, wantAnswers, nil)
			s.repairing(func() (err error) { next, err = s.Store.backUp(t.Context()); return err })
			players, err = s.export(next.Path)
			must(t, err)
			rightOrNamed("the next backup", players, wantPlayers, nil)
		})
	}
	if noticed < *flips/4 {
		t.Errorf("only %d flips hit anything", noticed)
	}
}

// repairing does as the bot does: if use meets damage, it has the file repaired, and then use must work.
func (s *testStore) repairing(use func() error) {
	s.t.Helper()
	err := use()
	if errors.Is(err, ErrDamaged) {
		s.repair()
		err = use()
	}
	if err != nil {
		s.t.Fatalf("%.200v; logged %s", err, &s.logged)
	}
}

// repair reads the whole file, which must be damaged, and has it repaired.
func (s *testStore) repair() {
	s.t.Helper()
	if err := verify(s.t.Context(), s.file.Load()); !errors.Is(err, ErrDamaged) || !errors.Is(s.Check(s.t.Context()), ErrDamaged) {
		s.t.Fatal("no damage was found:", err)
	}
	must(s.t, s.Reopen(s.t.Context()))
	must(s.t, s.Check(s.t.Context()))
}

// tamper changes the players as the store never would, and leaves no earlier version of them in the file.
func (s *testStore) tamper(change func(*bbolt.Bucket) error) {
	s.stop()
	s.withBolt(func(db *bbolt.DB) error {
		return db.Update(func(tx *bbolt.Tx) error { return change(tx.Bucket([]byte(playersBucket.Name))) })
	})
	must(s.t, s.start())
	must(s.t, s.file.Load().WipeFreePages(s.t.Context()))
}

// overwrite changes the file in place, under the running store.
func (s *testStore) overwrite(content []byte) {
	file, err := os.OpenFile(s.folder.Database, os.O_WRONLY, 0)
	must(s.t, err)
	_, err = file.Write(content)
	must(s.t, errors.Join(err, file.Close()))
}

func TestARecordComesFromTheNewestBackupThatHasItWhole(t *testing.T) {
	for name, harm := range map[string]func(*bbolt.Bucket) error{
		"garbled":  func(b *bbolt.Bucket) error { return b.Put(ID(1234).key(), []byte("\xff{")) },
		"vanished": func(b *bbolt.Bucket) error { return b.Delete(ID(1234).key()) },
		"another's": func(b *bbolt.Bucket) error {
			return b.Put(ID(1234).key(), bytes.Clone(b.Get(ID(2).key())))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, nil)
			s.give(scored(2, 7, 1), scored(1233, 7, 3))
			var newest string
			for _, score := range []int{7, 8, 9} {
				s.give(scored(1234, 7, score))
				newest = s.backUp()
			}
			must(t, os.WriteFile(newest, spoil(read(t, newest), "P1234"), 0o600))
			s.give(scored(2, 7, 5))
			must(t, s.Forget(1233))
			s.tamper(harm)
			s.repair()

			equal(t, s.player(1234).Best[0].Score, 8)
			s.lists(7, classic, ranked(1, 1234, 8), ranked(2, 2, 5))
			s.hasLogged(s.path, "records_from_backups=1", "gaps_not_in_backups=0", ".damaged")
		})
	}
}

func TestARecordThatNoBackupHasCostsThatPlayerAlone(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1234, 7, 9), scored(2, 7, 5))
	s.restartWith(spoil(s.content(), "P1234"))
	s.repair()
	s.give(scored(1234, 7, 2))
	s.lists(7, classic, ranked(1, 2, 5), ranked(2, 1234, 2))
	place, err := s.Standing(classic, 2)
	must(t, err)
	equal(t, place, Standing{Above: 1, Players: 2})
	s.hasLogged("gaps_not_in_backups=1")
}

func TestABackupNoticesIndexesThatDisagreeWithTheRecords(t *testing.T) {
	for _, index := range []checked.Bucket{ranksBucket, countsBucket} {
		s := open(t, nil)
		s.give(scored(1, 7, 9))
		r := newRow(7, result{classic, Record{9, 1}})
		must(t, s.update(func(tx *transaction) {
			tx.Delete(index, map[checked.Bucket][]byte{ranksBucket: r[:], countsBucket: r[:scoreSize]}[index])
		}))
		s.keepHouse()
		s.repair()
		s.hasLogged("disagree")
		s.lists(7, classic, ranked(1, 1, 9))
	}
}

func TestAnOutdatedRecordGivesWayToABackupsAndIsReported(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 3))
	var outdated []byte
	s.tamper(func(b *bbolt.Bucket) error {
		outdated = bytes.Clone(b.Get(ID(1).key()))
		return nil
	})
	s.give(scored(1, 7, 9))
	s.backUp()
	s.tamper(func(b *bbolt.Bucket) error { return b.Put(ID(1).key(), outdated) })
	s.repair()
	s.lists(7, classic, ranked(1, 1, 9))
	s.hasLogged("don't add up", "records_from_backups=1", "not_mended")
}

func TestRecordsThatDamageHasCutOffAreFoundAgain(t *testing.T) {
	s := open(t, nil)
	s.seatCrowd()
	s.give(scored(1, 7, 20), scored(leaver, 7, 30))
	must(t, s.Forget(leaver))
	want, err := s.answers()
	must(t, err)
	s.stop()
	content := s.content()
	s.withBolt(func(db *bbolt.DB) error {
		return db.View(func(tx *bbolt.Tx) error {
			top := int(tx.Bucket([]byte(playersBucket.Name)).Root())
			clear(content[top*os.Getpagesize():][:os.Getpagesize()])
			return nil
		})
	})
	s.restartWith(content)
	got, err := s.answers()
	must(t, err)
	equal(t, got, want)
	s.hasLogged("records_from_backups=0")
}

func TestARepairWaitsForBackupsThatCannotBeRead(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1234, 7, 9))
	s.backUp()
	s.overwrite(spoil(s.content(), "P1234"))
	must(t, os.Rename(s.folder.Folder, s.folder.Folder+".away"))
	_, err := s.Player(1234)
	equal(t, errors.Is(err, ErrDamaged), true)
	if s.Reopen(t.Context()) == nil || !strings.Contains(s.Check(t.Context()).Error(), s.folder.Folder) {
		t.Error(s.Check(t.Context()))
	}
	must(t, os.Rename(s.folder.Folder+".away", s.folder.Folder))
	must(t, s.Reopen(t.Context()))
	s.lists(7, classic, ranked(1, 1234, 9))
}

func TestAFileThatIsNoLongerAtItsPathTakesNoSaveAndHarmsNoOther(t *testing.T) {
	s := open(t, nil)
	s.seatCrowd()
	restored := read(t, s.backUp())
	must(t, s.Forget(1))
	must(t, os.Rename(s.path, s.path+".old"))
	s.replaceFile(restored)
	s.keepHouse()
	for _, err := range []error{s.Apply(Change{Over: true, Credits: []Credit{scored(2, 7, 50)}}), s.Check(t.Context())} {
		equal(t, errors.Is(err, checked.ErrDisplaced), true)
	}
	equal(t, s.content(), restored)

	must(t, os.Rename(s.path+".old", s.path))
	s.give(scored(2, 7, 50))
	must(t, s.Check(t.Context()))
}

func TestAFileThatIsCopiedOverInPlaceIsNotWrittenTo(t *testing.T) {
	s := open(t, nil)
	s.seatCrowd()
	restored := read(t, s.backUp())
	must(t, s.Forget(1))
	s.replaceFile(restored)
	s.keepHouse()
	equal(t, errors.Is(s.SetRecaps(7, false), ErrDamaged), true)
	equal(t, s.content(), restored)
	must(t, s.Reopen(t.Context()))
	equal(t, []int{s.player(1).Games, s.player(2).Games}, []int{0, 1})
}

func TestOurOwnPanicIsNotDamage(t *testing.T) {
	s := open(t, nil)
	var missing *Player
	err := s.update(func(*transaction) { missing.Games++ })
	if !errors.Is(err, checked.ErrBug) || errors.Is(err, ErrDamaged) || s.logged.Len() > 0 {
		t.Errorf("%v; logged %s", err, &s.logged)
	}
}

func TestADamagedMetaPageIsNoticed(t *testing.T) {
	for page := range 2 {
		s := open(t, nil)
		s.give(scored(1, 7, 9))
		content := s.content()
		content[page*os.Getpagesize()+64]++
		s.restartWith(content)
		s.hasLogged("last commit may be lost")
		s.lists(7, classic, ranked(1, 1, 9))
	}
}
