package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func (s *testStore) hasFiles(want ...string) {
	s.t.Helper()
	var names []string
	files, _ := os.ReadDir(s.folder.Folder)
	for _, file := range files {
		names = append(names, filepath.Join(s.folder.Folder, file.Name()))
	}
	equal(s.t, names, want)
}

// spoil changes every occurrence of a text in a file's content.
func spoil(content []byte, text string) []byte {
	return bytes.ReplaceAll(content, []byte(text), []byte("?"+text[1:]))
}

func TestAnAbandonedBackupLeavesNothing(t *testing.T) {
	s := open(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Store.backUp(ctx); err == nil {
		t.Error("it was taken")
	}
	s.hasFiles()
}

func TestBackupsExpireByAgeApartFromTheLastGoodOne(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1234, 7, 9))
	first := s.backUp()
	s.wait(oneDay)
	good, bad := s.backUp(), s.backUp()
	must(t, os.WriteFile(bad, spoil(read(t, bad), "P1234"), 0o600))
	s.wait(5 * oneDay)
	must(t, s.expireBackups(t.Context()))
	s.hasFiles(first, good, bad)
	s.wait(oneDay)
	must(t, s.expireBackups(t.Context()))
	s.hasFiles(good, bad)
	s.wait(30 * oneDay)
	must(t, s.expireBackups(t.Context()))
	s.hasFiles(good)
	s.hasLogged(bad)
}

func TestABackupFromTheFutureExpiresLikeTheRest(t *testing.T) {
	s := open(t, nil)
	s.wait(-365 * oneDay)
	s.plantBackup(s.content(), -100*365*oneDay) // of the host's clock too, by which Newest goes
	s.keepHouse()
	equal(t, s.LastBackup(), s.clock)
	right, err := s.folder.Newest()
	must(t, err)
	equal(t, s.backups()[0], right)
	equal(t, len(s.backups()), 2)
	s.wait(7 * oneDay)
	must(t, s.expireBackups(t.Context()))
	s.hasFiles(right)
}

func TestWithBackupsOffTheirFolderIsLeftAlone(t *testing.T) {
	s := open(t, nil)
	old, older := s.backUp(), s.backUp()
	s.folder.Keep = 0
	s.restartWith(read(t, "testdata/format1.db"))
	must(t, s.Forget(1))
	s.wait(100 * oneDay)
	s.keepHouse()
	s.hasFiles(old, older)

	originals, err := filepath.Glob(filepath.Join(filepath.Dir(s.path), "*-format1.db"))
	must(t, err)
	s.restartWith(read(t, originals[0]))
	equal(t, s.player(1), Player{})
}

func TestTwoDaysOfFailedBackupsAreUnhealthy(t *testing.T) {
	s := open(t, nil)
	must(t, os.WriteFile(s.folder.Folder, nil, 0o600))
	for hours := 0; hours <= 48; hours += 12 {
		s.keepHouse()
		if health := s.Check(t.Context()); (health != nil) != (hours == 48) || health != nil && !strings.Contains(health.Error(), s.folder.Folder) {
			t.Errorf("after %d hours: %v", hours, health)
		}
		s.wait(12 * time.Hour)
	}
	must(t, os.Remove(s.folder.Folder))
	s.keepHouse()
	must(t, s.Check(t.Context()))
}

func TestNothingExpiresUntilABackupHasIt(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9))
	s.keepHouse()
	s.wait(200 * oneDay)
	must(t, os.Rename(s.folder.Folder, s.folder.Folder+".away"))
	s.keepHouse()
	s.lists(7, classic, ranked(1, 1, 9))

	must(t, os.Rename(s.folder.Folder+".away", s.folder.Folder))
	s.keepHouse()
	s.lists(7, classic)
	taken := s.backups()[0]
	s.wait(6 * oneDay)
	s.keepHouse()
	s.restartWith(read(t, taken))
	s.lists(7, classic, ranked(1, 1, 9))
}

func TestTwoDatabasesShareAFolder(t *testing.T) {
	long, short := open(t, nil), unopened(t, nil)
	short.seed, short.folder.Folder, short.folder.Keep = "another sixteen bytes", long.folder.Folder, 2
	must(t, short.start())
	both := []*testStore{long, short}
	long.wait(-365 * oneDay) // so that no backup is in the future of the host's clock, by which Newest goes
	short.wait(-365 * oneDay)
	for day := range ID(6) {
		for _, s := range both {
			s.give(scored(day+1, 7, 9))
			s.keepHouse() // in the same second
			s.wait(oneDay + time.Minute)
		}
		if day == 2 {
			must(t, errors.Join(long.Forget(1), short.Forget(2)))
		}
	}
	equal(t, []int{len(long.backups()), len(short.backups())}, []int{6, 2})
	for _, s := range both {
		newest, err := s.folder.Newest()
		must(t, err)
		equal(t, newest, s.backups()[0])
	}

	must(t, os.Remove(long.forgottenFiles()[0]))
	long.restartWith(read(t, long.backups()[4]))
	long.lists(7, classic, ranked(1, 2, 9))

	short.stop()
	must(t, os.Remove(short.folder.Database))
	if err := short.start(); err == nil || strings.Contains(err.Error(), "newest") {
		t.Error("with no telling whose the backups are:", err)
	}
}

func TestAMissingFileIsRefusedWhileItsBackupsAreUnknown(t *testing.T) {
	s := unopened(t, nil)
	must(t, errors.Join(os.Remove(s.folder.Database), os.WriteFile(s.folder.Folder, nil, 0o600)))
	if err := s.start(); err == nil || !strings.Contains(err.Error(), s.folder.Folder) {
		t.Error(err)
	}
}
