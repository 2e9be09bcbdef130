package backup

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// clockSlack is how far a copy may be misdated by a clock that is right.
const clockSlack = time.Minute

// InFuture reports whether only a wrong clock can have given this date.
func (f *Folder) InFuture(taken time.Time) bool { return taken.After(f.Now().Add(clockSlack)) }

// Redate renames a copy that a wrong clock has named.
func (f *Folder) Redate(c Copy, taken time.Time) error {
	if f.Keep == 0 || taken.Sub(c.Taken).Abs() <= clockSlack {
		return nil
	}
	return Rename(c.Path, f.unusedName(taken, c.Kind).Path)
}

// Expire deletes the copies that are Keep days old, apart from the newest that is whole.
// It returns the number of the last deletion that was made at least Keep days ago, and
// that every copy left has had. So a folder that shows too little can only lower it.
func (f *Folder) Expire(whole func(Copy) (bool, error)) (settled uint64, err error) {
	if err := f.redateFuture(); err != nil {
		return 0, err
	}
	copies, err := f.Copies()
	limit := f.Now().AddDate(0, 0, -f.Keep)
	expired := func(c Copy) bool { return !c.Taken.After(limit) }
	if err != nil || !slices.ContainsFunc(copies, expired) {
		return 0, err
	}
	lastGood, err := firstWhole(copies, whole)
	if err != nil {
		return 0, err
	}
	for _, c := range slices.DeleteFunc(copies, func(c Copy) bool { return !expired(c) }) {
		settled = max(settled, c.Forgets)
		// With no good one, any of them may be all that is left of a record.
		if c.Kind == Damaged || lastGood != "" && c.Path != lastGood {
			err = errors.Join(err, os.Remove(c.Path))
		}
	}
	_ = os.Remove(filepath.Join(f.Folder, f.stem()+".backup.partial")) // what a crash of an earlier release left
	settled, unread := f.HadByAll(settled)
	return settled, errors.Join(err, unread)
}

// HadByAll returns the number of the last deletion, up to a limit, that every restorable copy has had.
func (f *Folder) HadByAll(limit uint64) (uint64, error) {
	copies, err := f.Restorable()
	if err != nil {
		return 0, err
	}
	for _, c := range copies {
		limit = min(limit, c.Forgets)
	}
	return limit, nil
}

// redateFuture makes each copy from the future the oldest, as nothing tells its age.
func (f *Folder) redateFuture() error {
	copies, err := f.Copies()
	oldest := f.Now()
	for _, c := range copies {
		if f.InFuture(c.Taken) {
			oldest = oldest.Add(-time.Second)
			err = errors.Join(err, f.Redate(c, oldest))
		} else {
			oldest = c.Taken
		}
	}
	return err
}

func firstWhole(copies []Copy, whole func(Copy) (bool, error)) (path string, err error) {
	for _, c := range copies {
		if c.Kind == Damaged {
			continue
		}
		if ok, err := whole(c); ok || err != nil {
			return c.Path, err
		}
	}
	return "", nil
}
