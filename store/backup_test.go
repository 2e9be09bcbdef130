package store

import (
	"bytes"
	"context"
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
	if s.BackUp(ctx) == nil {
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
	must(t, s.ExpireBackups(t.Context()))
	s.hasFiles(first, good, bad)
	s.wait(oneDay)
	must(t, s.ExpireBackups(t.Context()))
	s.hasFiles(good, bad)
	s.wait(30 * oneDay)
	must(t, s.ExpireBackups(t.Context()))
	s.hasFiles(good)
	s.hasLogged(bad)
}

func TestABackupFromTheFutureExpiresLikeTheRest(t *testing.T) {
	s := open(t, nil)
	const ahead = 100 * 365 * oneDay // of the host's clock too, by which List goes
	s.wait(ahead)
	future := s.backUp()
	s.wait(-ahead - 365*oneDay)
	equal(t, s.LastBackup(), time.Time{})
	right := s.backUp()
	if list := s.folder.List(); list[0].Path != right || list[1].Path != future {
		t.Error(list)
	}
	must(t, s.ExpireBackups(t.Context()))
	equal(t, len(s.datedBackups()), 2)
	equal(t, s.datedBackups()[0].Path, right)
	s.wait(7 * oneDay)
	must(t, s.ExpireBackups(t.Context()))
	s.hasFiles(right)
}

func TestWithBackupsOffTheirFolderIsLeftAlone(t *testing.T) {
	s := open(t, nil)
	old, older := s.backUp(), s.backUp()
	s.folder.Keep = 0
	s.restartWith(read(t, "testdata/format1.db"))
	must(t, s.Forget(1))
	s.wait(100 * oneDay)
	must(t, s.ExpireBackups(t.Context()))
	s.hasFiles(old, older)

	s.restartWith(read(t, s.originals().List()[0].Path))
	equal(t, s.player(1), Player{})
}

func TestTwoDaysOfFailedBackupsAreUnhealthy(t *testing.T) {
	s := open(t, nil)
	must(t, os.WriteFile(s.folder.Folder, nil, 0o600))
	for hours := 0; hours <= 48; hours += 12 {
		failure, health := s.BackUp(t.Context()), s.Check(t.Context())
		if failure == nil || (health != nil) != (hours == 48) || health != nil && !strings.Contains(health.Error(), s.folder.Folder) {
			t.Errorf("after %d hours: %v, %v", hours, failure, health)
		}
		s.wait(12 * time.Hour)
	}
	must(t, os.Remove(s.folder.Folder))
	s.backUp()
	must(t, s.Check(t.Context()))
}
