package checked

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	bolterrors "go.etcd.io/bbolt/errors"

	_ "simon/store/internal/capped" // these tests damage files
)

var things = Bucket{1, "things"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func isDamage(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want damage", err)
	}
}

// filled returns an open file whose bucket has a branch page on top.
func filled(t *testing.T) *File {
	t.Helper()
	f, err := Open(filepath.Join(t.TempDir(), "file"))
	must(t, err)
	t.Cleanup(func() { _ = f.Close() })
	must(t, f.Update(func(tx *Tx) {
		tx.Initialise(1, []Bucket{things})
		for n := range 500 {
			tx.Put(things, fmt.Appendf(nil, "%04d", n), bytes.Repeat([]byte("x"), 50))
		}
	}))
	return f
}

func (f *File) changePage(t *testing.T, id uint64, change func(page)) {
	t.Helper()
	p := make(page, os.Getpagesize())
	_, err := f.handle.ReadAt(p, int64(id)*int64(len(p)))
	must(t, err)
	change(p)
	_, err = f.handle.WriteAt(p, int64(id)*int64(len(p)))
	must(t, err)
}

func (f *File) top(t *testing.T) (id uint64) {
	t.Helper()
	must(t, f.View(func(tx *Tx) { id = uint64(tx.bucket(things, nil).Root()) }))
	return id
}

func TestAPointerThatLeadsInACircleIsNoticed(t *testing.T) {
	f := filled(t)
	top := f.top(t)
	f.changePage(t, top, func(p page) { native.PutUint64(p.element(0)[8:], top) })
	isDamage(t, Peek(t.Context(), f.path, (*Scanner).CheckStructure))
	isDamage(t, f.View(func(tx *Tx) { tx.Get(things, []byte("0000")) }))
}

// Every bit of a leaf's header, and of the sizes of its first element, would mislead bbolt's next commit.
func TestNothingIsCommittedOnAPageWithAWrongSize(t *testing.T) {
	whole := filled(t)
	var leaf uint64
	whole.changePage(t, whole.top(t), func(p page) { leaf = p.child(0) })
	content, err := os.ReadFile(whole.path)
	must(t, err)
	for bit := range (pageHeaderSize + elementSize) * 8 {
		if at := bit / 8; at >= pageHeaderSize && at < pageHeaderSize+4 { // the element's flags
			continue
		}
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, content, 0o600))
		f, err := Open(path)
		must(t, err)
		f.changePage(t, leaf, func(p page) { p[bit/8] ^= 1 << (bit % 8) })
		isDamage(t, f.Update(func(tx *Tx) { tx.Put(things, []byte("0005"), nil) }))
		must(t, f.Close())
	}
}

func TestNothingIsCommittedOnAWrongFreelist(t *testing.T) {
	f := filled(t)
	commits, err := readCommits(f.handle)
	must(t, err)
	f.changePage(t, commits[0].freelist, func(p page) { native.PutUint64(p, p.number()^1<<14) })
	before, _ := os.ReadFile(f.path)
	isDamage(t, f.Update(func(tx *Tx) { tx.Put(things, []byte("key"), nil) }))
	isDamage(t, f.View(func(*Tx) {}))
	if after, _ := os.ReadFile(f.path); !bytes.Equal(before, after) {
		t.Error("the file was changed")
	}
}

func TestAFileIsLetGoThoughBboltHoldsALock(t *testing.T) {
	t.Parallel()
	f := filled(t)
	stuck, err := f.db.Begin(true)
	must(t, err)
	must(t, f.Close())
	stopped, err := OpenStopped(f.path)
	must(t, errors.Join(err, stuck.Rollback()))
	must(t, stopped.Close())
}

func TestAPanicInACommitLeavesNoLockHeld(t *testing.T) {
	f := filled(t)
	commits, err := readCommits(f.handle)
	must(t, err)
	isDamage(t, f.Update(func(*Tx) { f.changePage(t, commits[0].freelist, func(p page) { clear(p) }) }))
	must(t, f.Close())
	if _, err := f.db.Begin(true); !errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		t.Error(err)
	}
}

func FuzzUnseal(f *testing.F) {
	f.Add([]byte("key"), things.seal(item{[]byte("key"), []byte("kex"), []byte("data")}))
	f.Fuzz(func(t *testing.T, key, value []byte) {
		if i, whole := things.unseal(key, value); whole && !bytes.Equal(things.seal(i), value) {
			t.Errorf("%q is read as %q", value, i)
		}
	})
}

func FuzzPages(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x00\x00\x00\x00" + "\x00\x00\x00\x00\x10\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00kv"))
	f.Fuzz(func(t *testing.T, content []byte) {
		file, visited := new(pages), uint64(0)
		file.walk(content, func(_, _ []byte) { visited++ })
		if len(content) >= pageHeaderSize && page(content).isSound(4096) && page(content).kind() == leafPage && file.faults > 0 {
			t.Errorf("%q passes as sound", content)
		}
		if file.faults == 0 && visited != page(content).count() {
			t.Errorf("%d elements of %q were visited, with no fault", visited, content)
		}
	})
}
