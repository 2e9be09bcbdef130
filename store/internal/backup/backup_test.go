package backup

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"simon/store/internal/checked"
)

const oneDay = 24 * time.Hour

// shelf is database "a"'s folder, of copies that hold only their identity, and a clock that the test moves.
type shelf struct {
	*Folder
	t     *testing.T
	clock time.Time
}

func newShelf(t *testing.T, folder string, keep int) *shelf {
	s := &shelf{t: t, clock: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}
	s.Folder = &Folder{
		Settings: Settings{filepath.Join(t.TempDir(), "simon.db"), folder, keep}, Owner: "a", Now: func() time.Time { return s.clock },
		Identify: func(path string) (id Identity, err error) {
			content, err := os.ReadFile(path)
			if _, unread := fmt.Sscan(string(content), &id.Owner, &id.Forgets); err == nil && unread != nil {
				return Identity{}, checked.ErrDamaged
			}
			return id, err
		},
	}
	return s
}

func (s *shelf) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *shelf) equal(got, want any) {
	s.t.Helper()
	if !reflect.DeepEqual(got, want) {
		s.t.Errorf("got %v, want %v", got, want)
	}
}

func holding(content string) func(path string) error {
	return func(path string) error { return create(path, strings.NewReader(content)) }
}

// addDaily adds a copy with some content, and lets a day pass after each.
func (s *shelf) addDaily(contents ...string) {
	for _, content := range contents {
		_, err := s.Add(Daily, holding(content))
		s.must(err)
		s.clock = s.clock.Add(oneDay)
	}
}

func (s *shelf) expire() uint64 {
	settled, err := s.Expire(func(c Copy) (bool, error) { return c.Owner != "", nil })
	s.must(err)
	return settled
}

func (s *shelf) files() int {
	files, err := os.ReadDir(s.Folder.Folder)
	s.must(err)
	return len(files)
}

func TestADeletionIsSettledByACopyThatExpiresAndAllThatAreLeft(t *testing.T) {
	for want, contents := range map[uint64][]string{
		0: {"a 1", "damaged", "a 3"},
		1: {"a 1", "a 2", "a 3"},
		2: {"a 5", "a 2", "a 6"},
	} {
		s := newShelf(t, t.TempDir(), 3)
		s.addDaily(contents...)
		s.equal(s.expire(), want)
		s.equal(s.files(), 2)
	}
}

func TestACopyThatCannotTellItsOwnerExpiresOnlyInAnUnsharedFolder(t *testing.T) {
	for other, left := range map[string]int{"a 0": 1, "b 0": 3} {
		s := newShelf(t, t.TempDir(), 1)
		s.addDaily("damaged", other, "a 0")
		s.expire()
		s.equal(s.files(), left)
	}
}

func TestAFolderThatHasVanishedIsNeitherEmptyNorMadeAgain(t *testing.T) {
	s := newShelf(t, filepath.Join(t.TempDir(), "backups"), 7)
	_, err := s.Copies()
	s.must(err)
	s.addDaily("a 0")
	s.must(os.RemoveAll(s.Folder.Folder))
	_, listing := s.Copies()
	_, adding := s.Add(Daily, holding("a 0"))
	for _, err := range []error{listing, adding, NewForgotten(s.Folder, slog.Default()).DropUpTo(1)} {
		s.equal(errors.Is(err, os.ErrNotExist), true)
	}
}

func TestAnOriginalIsKeptOnce(t *testing.T) {
	s := newShelf(t, t.TempDir(), 7)
	for _, content := range []string{"a 0", "a 0", "a 1", "a 1"} {
		_, err := s.AddOriginal(Version1, strings.NewReader(content))
		s.must(err)
		s.clock = s.clock.Add(time.Minute)
	}
	s.equal(s.files(), 2)
}

func TestTheTwoListsAreMergedBeforeEitherIsWritten(t *testing.T) {
	s := newShelf(t, t.TempDir(), 7)
	fresh := func() *Forgotten { return NewForgotten(s.Folder, slog.Default()) }
	s.must(fresh().Add(Digest{1}, 1))
	s.must(os.Remove(s.Database + ".forgotten"))
	s.must(fresh().Add(Digest{2}, 2))
	s.must(os.Remove(filepath.Join(s.Folder.Folder, "simon.forgotten")))
	s.must(fresh().DropUpTo(0))
	s.must(os.Remove(s.Database + ".forgotten"))
	deletions, unknown, err := fresh().Read()
	s.must(errors.Join(unknown, err))
	s.equal(deletions, Deletions{{1}: 1, {2}: 2})
}
