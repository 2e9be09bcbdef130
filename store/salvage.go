package store

import (
	"bytes"
	"slices"

	"simon/store/internal/backup"
	"simon/store/internal/checked"
)

// findings say what a rebuild found missing, and what it found elsewhere.
type findings struct {
	gaps, unfilled          int
	fromBackups, fromStrays int
	outdated                bool // items may be whole and yet not the newest
}

// salvager carries what can be saved of a file over to a new one.
type salvager struct {
	*builder
	findings
	secret    secret
	deletions backup.Deletions
	gapsIn    map[checked.Bucket]checked.Gaps
	filled    map[gapID]bool
}

type gapID struct {
	bucket checked.Bucket
	index  int
}

func (s *Store) salvageInto(b *builder, scanner *checked.Scanner) (findings, error) {
	deletions, _, err := s.forgotten.Read() // the backups are used only if their folder can be read
	if err != nil {
		return findings{}, err
	}
	old, err := newSource(scanner)
	if err != nil { // the damage came while the store served, so it knows what the head said
		old.version, old.head = fileVersion, head{Secret: s.secret, Forgets: deletions.Newest()}
	}
	if !bytes.Equal(old.head.Secret, s.secret) {
		return findings{}, errAnotherDatabase
	}
	v := &salvager{builder: b, secret: s.secret, deletions: deletions, filled: map[gapID]bool{}}
	v.copyWhole(old)
	if v.gaps == 0 && !v.outdated {
		return v.findings, nil
	}
	// A free page may hold anyone who was forgotten since the last wiping.
	old.Strays(playersBucket, v.playerTaker(old.head.Scrubbed, true, &v.fromStrays))
	backups, err := s.folder.Restorable()
	if err != nil {
		return findings{}, err
	}
	for _, c := range backups {
		if v.takeFrom(c) {
			break
		}
	}
	v.flush()
	v.unfilled = v.gaps - len(v.filled)
	return v.findings, nil
}

// copyWhole copies the whole items, apart from the indexes, and notes what is missing.
func (v *salvager) copyWhole(old *source) {
	v.err = initialise(v.file, old.head)
	v.gapsIn = map[checked.Bucket]checked.Gaps{}
	indexGaps := 0
	for _, b := range buckets {
		if b == ranksBucket || b == countsBucket {
			indexGaps += len(old.salvage(b, func(_, _ []byte) {}))
			continue
		}
		v.gapsIn[b] = old.salvage(b, func(key, data []byte) { v.append(b, key, data) })
		v.end(b)
		v.gaps += len(v.gapsIn[b])
	}
	v.outdated = old.CommitLost || v.gaps+indexGaps == 0 && old.Sum != old.head.Sum
}

// takeFrom takes what is missing from a backup, and reports whether that had it all whole.
// A backup's games have been played on since, so they are left.
func (v *salvager) takeFrom(c backup.Copy) (complete bool) {
	err := inSource(v.ctx, atRest(c.Path), func(from *source) error {
		complete = true
		for _, b := range []checked.Bucket{hiddenBucket, serversBucket, attemptsBucket} {
			if len(v.gapsIn[b]) > 0 {
				complete = len(from.salvage(b, v.itemTaker(b))) == 0 && complete
			}
		}
		if len(v.gapsIn[playersBucket]) > 0 || v.outdated {
			complete = len(from.salvage(playersBucket, v.playerTaker(from.head.Forgets, v.outdated, &v.fromBackups))) == 0 && complete
		}
		return nil
	})
	return complete && err == nil
}

// fills reports whether a key belongs in a gap, and notes that something was found for it.
func (v *salvager) fills(b checked.Bucket, key []byte) bool {
	index, inGap := v.gapsIn[b].Find(key)
	if inGap {
		v.filled[gapID{b, index}] = true
	}
	return inGap
}

// itemTaker takes the first item that it is given for each key in a gap.
func (v *salvager) itemTaker(b checked.Bucket) func(key, data []byte) {
	return func(key, data []byte) {
		if !v.fills(b, key) {
			return
		}
		v.write(func(tx *transaction) {
			if !tx.Has(b, key) {
				tx.Put(b, key, data)
				v.fromBackups++
			}
		})
	}
}

// playerTaker takes records from a place that has had the deletions up to a number: those in gaps, or with all, any.
func (v *salvager) playerTaker(forgets uint64, all bool, taken *int) func(key, data []byte) {
	forgotten := v.secret.forgottenSince(forgets, v.deletions)
	return func(key, data []byte) {
		if forgotten(idIn(key)) || !v.fills(playersBucket, key) && !all {
			return
		}
		v.write(func(tx *transaction) {
			if v.takeIfFurther(tx, key, data) {
				*taken++
			}
		})
	}
}

// takeIfFurther keeps whichever of a player's records has come further.
func (v *salvager) takeIfFurther(tx *transaction, key, data []byte) (taken bool) {
	there := tx.Get(playersBucket, key)
	if bytes.Equal(there, data) {
		return false
	}
	p := tx.decodePlayer(data)
	if there != nil && slices.Compare(p.progress(), tx.decodePlayer(there).progress()) <= 0 {
		return false
	}
	for i, m := range p.Servers { // an admin may have changed their mind since
		mark := tx.head.Secret.hiddenKey(m.Server, idIn(key))
		if _, lost := v.gapsIn[hiddenBucket].Find(mark); !lost {
			p.Servers[i].Hidden = tx.Has(hiddenBucket, mark)
		}
	}
	tx.Put(playersBucket, key, tx.encode(&p))
	return true
}

// progress orders the versions of one player's record, since what they earn only grows.
func (p Player) progress() []int {
	earned := p.Games
	for _, r := range p.Best {
		earned += r.Score
	}
	for _, wins := range p.Wins {
		earned += wins
	}
	lastDaily, _ := p.Daily(p.Streak.Last)
	return []int{earned, int(p.Streak.Last), lastDaily.Score}
}
