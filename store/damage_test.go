package store

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

var flips = flag.Int("flips", 100, "how many bits TestAFlippedBitIsNeverSilent tries")

func (s *testStore) export(path string) (map[ID]Player, error) {
	players := map[ID]Player{}
	err := Export(s.t.Context(), path, s.folder, func(id ID, p Player) error {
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
	backup := read(t, good.backUp())
	wantAnswers, err := good.answers()
	must(t, err)
	wantPlayers, err := good.export(good.datedBackups()[0].Path)
	must(t, err)
	for seed := range uint64(*flips) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, content := rand.New(rand.NewPCG(seed, 0)), bytes.Clone(whole)
			content[flipPosition(random, content)] ^= 1 << random.IntN(8)
			s := unopened(t, content)
			_, err := s.folder.add(s.clock, dailyEnding, copying(bytes.NewReader(backup)))
			must(t, err)
			rightOrNamed := func(what string, got, want any, err error) {
				t.Helper()
				if err == nil && !reflect.DeepEqual(got, want) || err != nil && !strings.Contains(err.Error(), s.folder.Database) || errors.Is(err, errBug) {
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
			// Once it has started, the backup has all that mending needs.
			must(t, s.SetRecaps(7, false))
			answers, err := s.answers()
			if err != nil {
				t.Fatalf("%.200v; logged %s", err, &s.logged)
			}
			rightOrNamed("an answer", answers, wantAnswers, nil)
			players, err = s.export(s.backUp())
			must(t, err)
			rightOrNamed("the next backup", players, wantPlayers, nil)
		})
	}
	if noticed < *flips/4 {
		t.Errorf("only %d flips hit anything", noticed)
	}
}

// tamper changes the file as the store never would.
func (s *testStore) tamper(t table, change func(*bbolt.Bucket) error) {
	must(s.t, s.db.Update(func(tx *bbolt.Tx) error { return change(tx.Bucket(tableNames[t])) }))
}

func TestARecordIsMendedFromTheNewestBackupThatHasItWhole(t *testing.T) {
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
			s.tamper(playersBucket, harm)

			equal(t, s.player(1234).Best[0].Score, 8)
			s.lists(7, classic, ranked(1, 1234, 8), ranked(2, 2, 5))
			s.hasLogged(s.path, "records_from_backups=1", "gaps_not_in_backups=0", damagedEnding)
			must(t, s.Check(t.Context()))
		})
	}
}

func TestARecordThatNoBackupHasCostsThatPlayerAlone(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1234, 7, 9), scored(2, 7, 5))
	s.restartWith(spoil(s.content(), "P1234"))
	s.give(scored(1234, 7, 2))
	s.lists(7, classic, ranked(1, 2, 5), ranked(2, 1234, 2))
	place, err := s.Standing(classic, 2)
	must(t, err)
	equal(t, place, Standing{Above: 1, Players: 2})
	s.hasLogged("gaps_not_in_backups=1")
}

func TestABackupNoticesIndexesThatDisagreeWithTheRecords(t *testing.T) {
	for _, index := range []table{ranksBucket, countsBucket} {
		s := open(t, nil)
		s.give(scored(1, 7, 9))
		r := newRow(7, result{classic, Record{9, 1}})
		must(t, s.update(func(tx *transaction) {
			tx.Delete(index, map[table][]byte{ranksBucket: r[:], countsBucket: r[:scoreSize]}[index])
		}))
		s.backUp()
		s.hasLogged("disagree")
		s.lists(7, classic, ranked(1, 1, 9))
	}
}

func TestAnOutdatedRecordIsNoticed(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9))
	var outdated []byte
	s.tamper(playersBucket, func(b *bbolt.Bucket) error {
		outdated = bytes.Clone(b.Get(ID(1).key()))
		return nil
	})
	s.give(scored(1, 7, 1))
	s.tamper(playersBucket, func(b *bbolt.Bucket) error { return b.Put(ID(1).key(), outdated) })
	s.backUp()
	s.hasLogged("don't add up")
}

// withPageWiped zeroes the headers of the pages that hold a text.
func withPageWiped(content []byte, text string) []byte {
	for page := range slices.Chunk(content, os.Getpagesize()) {
		if bytes.Contains(page, []byte(text)) {
			clear(page[:16])
		}
	}
	return content
}

func TestADamagedPageInASharedCommit(t *testing.T) {
	for _, mendable := range []bool{true, false} {
		s := unopened(t, nil)
		must(t, s.start())
		s.seatCrowd()
		s.restartWith(withPageWiped(read(t, s.backUp()), `"P30"`))
		if !mendable {
			must(t, os.MkdirAll(s.path+".partial/in the way", 0o700))
		}
		var batch []write
		for _, id := range []ID{1, 30, crowdSize} {
			batch = append(batch, write{func(tx *transaction) { tx.credit(solo, scored(id, 0, 50), saturday) }, make(chan error, 1)})
		}
		s.commit(batch)
		must(t, errors.Join(<-batch[0].done, <-batch[2].done))
		equal(t, []int{s.player(1).Games, s.player(crowdSize).Games}, []int{2, 2})
		if err := <-batch[1].done; mendable {
			must(t, err)
			equal(t, s.player(30).Games, 2)
		} else if !errors.Is(err, ErrDamaged) || !errors.Is(s.Check(t.Context()), ErrDamaged) {
			t.Errorf("%v; health: %v", err, s.Check(t.Context()))
		}
	}
}

func TestOurOwnPanicIsNotDamage(t *testing.T) {
	s := open(t, nil)
	var missing *Player
	err := s.update(func(*transaction) { missing.Games++ })
	if !errors.Is(err, errBug) || errors.Is(err, ErrDamaged) || s.logged.Len() > 0 {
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
	}
}

func TestAPointerThatLeadsInACircleIsMendedAtTheStart(t *testing.T) {
	s := open(t, read(t, "testdata/format2.db"))
	want := s.player(1)
	s.backUp()
	content, size := s.content(), s.db.Info().PageSize
	must(t, s.view(func(tx *transaction) {
		root := tx.bucket(playersBucket).Root()
		branch := page(content[int(root)*size:])
		equal(t, branch.kind(), branchPage)
		native.PutUint64(branch.element(0)[8:], uint64(root))
	}))
	s.restartWith(content)
	s.hasLogged("don't fit together")
	equal(t, s.player(1), want)
}

func FuzzPages(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x00\x00\x00\x00" + "\x00\x00\x00\x00\x10\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00kv"))
	f.Fuzz(func(t *testing.T, content []byte) {
		file, visited := new(pages), uint64(0)
		file.walk(content, func(_, _ []byte) { visited++ })
		if file.faults == 0 && visited != page(content).count() {
			t.Errorf("%d elements of %q were visited, with no fault", visited, content)
		}
	})
}
