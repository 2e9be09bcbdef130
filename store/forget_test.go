package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

const leaver ID = 0x0123456789abcdef

func (s *testStore) attempted(id ID) bool {
	attempted, err := s.DailyAttempted(id, saturday)
	must(s.t, err)
	return attempted
}

func holdsLeaver(content []byte) bool {
	return bytes.Contains(content, leaver.key()) || bytes.Contains(content, []byte(leaver.String()))
}

func TestForgottenBytesLeaveTheFileWhileSavesGoOn(t *testing.T) {
	s := open(t, nil)
	var crowd []Credit
	for id := range ID(5000) {
		crowd = append(crowd, daily(leaver-2500+id, 7, saturday, int(id%20)))
	}
	s.give(crowd...)
	must(t, s.Apply(Change{Game: unfinished(Slot{solo, leaver}, leaver)}, Change{Game: unfinished(Slot{2, 5}, 1, leaver)}))
	must(t, s.view(func(*transaction) { // an open reader keeps old pages from being used again, so they pile up
		for score := range 50 {
			s.give(daily(leaver, 7, saturday, score))
		}
	}))
	must(t, s.Forget(leaver, Slot{solo, leaver}, Slot{2, 5}))
	equal(t, holdsLeaver(s.content()), true)

	var saves sync.WaitGroup
	saves.Go(func() {
		for score := range 20 {
			s.give(scored(1, 8, score+1))
		}
	})
	must(t, s.scrub(t.Context()))
	saves.Wait()
	equal(t, holdsLeaver(s.content()), false)
	equal(t, holdsLeaver(read(t, s.forgottenFiles()[0])), false)
	s.restartWith(s.content())
	s.lists(8, classic, ranked(1, 1, 20))
	equal(t, s.logged.String(), "")
}

func TestForgettingGivesNoSecondAttempt(t *testing.T) {
	s := open(t, nil)
	s.give(daily(1, 7, saturday, 0))
	must(t, s.Forget(1))
	must(t, s.SweepRecords(t.Context()))
	equal(t, []bool{s.attempted(1), s.attempted(2)}, []bool{true, false})
	s.wait(2 * oneDay)
	must(t, s.SweepRecords(t.Context()))
	equal(t, s.attempted(1), false)
}

func TestARestoreBringsNobodyBack(t *testing.T) {
	for _, lost := range []string{"", "simon.db.forgotten", "backups/simon.forgotten"} {
		s := open(t, nil)
		s.give(daily(leaver, 7, saturday, 9), scored(2, 7, 5), scored(3, 7, 4))
		must(t, s.Apply(Change{Game: unfinished(Slot{2, 5}, 2, leaver)}))
		before := s.backUp()
		must(t, s.Forget(leaver))
		must(t, s.Forget(3))
		s.give(scored(3, 7, 1))
		after := s.backUp()
		s.keepHouse()
		if lost != "" {
			must(t, os.Remove(filepath.Join(filepath.Dir(s.path), lost)))
		}
		players, err := s.export(before)
		must(t, err)
		equal(t, players, map[ID]Player{2: s.player(2)})

		s.restartWith(read(t, before))
		s.lists(7, classic, ranked(1, 2, 5))
		equal(t, s.attempted(leaver), true)
		must(t, s.scrub(t.Context()))
		equal(t, holdsLeaver(s.content()), false)

		s.restartWith(read(t, after)) // what they have played since is theirs
		s.lists(7, classic, ranked(1, 2, 5), ranked(2, 3, 1))
	}
}

// forgottenFiles returns the two paths of the list of the forgotten.
func (s *testStore) forgottenFiles() []string {
	return []string{s.folder.Database + ".forgotten", filepath.Join(s.folder.Folder, "simon.forgotten")}
}

func TestTheListOfTheForgottenLastsAsLongAsABackupWhateverTheFolderShows(t *testing.T) {
	for _, emptied := range []bool{false, true} {
		s := open(t, nil)
		s.give(scored(leaver, 7, 9))
		s.keepHouse()
		must(t, s.Forget(leaver))
		if emptied { // as a mount point is, when its disk is away
			must(t, errors.Join(os.RemoveAll(s.folder.Folder), os.Mkdir(s.folder.Folder, 0o700)))
		}
		for day := 1; day <= 8; day++ {
			s.wait(oneDay)
			s.keepHouse()
			for _, path := range s.forgottenFiles() {
				if _, err := os.Stat(path); (err == nil) != (day < 8) {
					t.Errorf("day %d: %s: %v", day, path, err)
				}
			}
		}
	}
}

func TestAFolderThatWasAwayForAChoreForgetsNobodyLess(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9), scored(2, 7, 8), scored(3, 7, 7))
	before := read(t, s.backUp())
	must(t, s.Forget(1))
	must(t, os.Rename(s.folder.Folder, s.folder.Folder+".away"))
	must(t, s.Forget(2))
	s.wait(9 * oneDay)
	s.keepHouse()
	s.hasLogged("can't be read")
	must(t, os.Rename(s.folder.Folder+".away", s.folder.Folder))
	s.keepHouse()
	must(t, os.Remove(s.forgottenFiles()[0]))
	s.restartWith(before)
	s.lists(7, classic, ranked(1, 3, 7))
}

func TestAnExportWithoutTheBotsSettingsLeavesOutTheForgotten(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9), scored(2, 7, 8))
	before := s.backUp()
	must(t, s.Forget(1))
	players, err := unopened(t, nil).export(before)
	must(t, err)
	equal(t, players, map[ID]Player{2: s.player(2)})
}

func TestADeletionAfterRestoringAnAncientCopyOutranksTheBackups(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9), scored(2, 7, 8))
	ancient := read(t, s.backUp())
	must(t, s.Forget(3))
	for range 9 {
		s.wait(oneDay)
		s.keepHouse()
	}
	s.restartWith(ancient)
	must(t, s.Forget(1))
	s.restartWith(read(t, s.backups()[0]))
	s.lists(7, classic, ranked(1, 2, 8))
}

func TestAnEntryThatWasCutShortSpoilsNoOther(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9))
	before := read(t, s.backUp())
	must(t, os.WriteFile(s.forgottenFiles()[0], []byte("torn"), 0o600))
	s.restartWith(before)
	s.hasLogged(s.forgottenFiles()[0], "damaged")
	must(t, s.Forget(1))
	must(t, os.Remove(s.forgottenFiles()[1]))
	s.restartWith(before)
	s.lists(7, classic)
}
