package store

import (
	"bytes"
	"context"
	"slices"

	"simon/engine"
	"simon/store/internal/checked"
)

const (
	// idleDays is how long a server is kept after the last game there.
	idleDays = 180
	// A sweep reads and writes this many records at a time, so that no save waits long for it.
	sweepReads  = 2000
	sweepWrites = 20
)

// sweepGames deletes the unfinished games that have expired.
func (s *Store) sweepGames(ctx context.Context) error {
	return s.sweep(ctx, gamesBucket, deleting(gamesBucket), func(_ *transaction, key, data []byte) bool {
		_, playable := s.readGame(key, data)
		return !playable
	})
}

// SweepRecords deletes what expires with the days: the marks of past attempts,
// old dailies, and the names and settings of idle servers. It reads every player.
func (s *Store) SweepRecords(ctx context.Context) error {
	today := s.today()
	// idle is asked again at each deletion, since someone may play there meanwhile.
	idle := func(tx *transaction, id ID) bool {
		last := tx.server(id).LastPlayed
		return last != 0 && last+idleDays <= today
	}
	ofIdleServer := func(tx *transaction, key, _ []byte) bool { return idle(tx, idIn(key)) }
	prune := func(tx *transaction, p *Player) (changed bool) {
		before := len(p.Dailies) + len(p.Servers)
		p.Dailies = slices.DeleteFunc(p.Dailies, func(d DailyResult) bool { return d.Day+keptDays <= today })
		p.Servers = slices.DeleteFunc(p.Servers, func(m Membership) bool { return idle(tx, m.Server) })
		return len(p.Dailies)+len(p.Servers) < before
	}
	// A server's own record goes last, so that a sweep that is cut short is finished by the next.
	for _, step := range []struct {
		bucket checked.Bucket
		fix    fix
		due    due
	}{
		{attemptsBucket, deleting(attemptsBucket), func(_ *transaction, key, _ []byte) bool { return dayOfAttempt(key).EndedEverywhere(s.now()) }},
		{serversBucket, dating(today), func(tx *transaction, key, _ []byte) bool { return tx.server(idIn(key)).LastPlayed == 0 }},
		{
			playersBucket,
			func(tx *transaction, key []byte) { tx.changePlayer(idIn(key), func(p *Player) { prune(tx, p) }) },
			func(tx *transaction, _, data []byte) bool { return prune(tx, new(tx.decodePlayer(data))) },
		},
		{hiddenBucket, deleting(hiddenBucket), ofIdleServer},
		{serversBucket, deleting(serversBucket), ofIdleServer},
	} {
		if err := s.sweep(ctx, step.bucket, step.fix, step.due); err != nil {
			return err
		}
	}
	return nil
}

type (
	due func(tx *transaction, key, data []byte) bool
	fix func(tx *transaction, key []byte)
)

func deleting(b checked.Bucket) fix {
	return func(tx *transaction, key []byte) { tx.Delete(b, key) }
}

func dating(today engine.Day) fix {
	return func(tx *transaction, key []byte) { tx.playedIn(idIn(key), today) }
}

// sweep fixes each record of a bucket that is due. It searches without writing, and commits only what it finds.
func (s *Store) sweep(ctx context.Context, b checked.Bucket, fix fix, due due) error {
	for start := []byte{}; start != nil; {
		var found [][]byte
		var next []byte
		err := s.view(func(tx *transaction) { found, next = tx.search(b, start, due) })
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		start = next
		if len(found) == 0 {
			continue
		}
		err = s.update(func(tx *transaction) {
			for _, key := range found {
				if data := tx.Get(b, key); data != nil && due(tx, key, data) {
					fix(tx, key)
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// search returns some keys from start on that are due, and where to go on: nil at the bucket's end.
func (tx *transaction) search(b checked.Bucket, start []byte, due due) (found [][]byte, next []byte) {
	read := 0
	for key, data := range tx.From(b, start) {
		if read == sweepReads || len(found) == sweepWrites {
			return found, bytes.Clone(key)
		}
		read++
		if due(tx, key, data) {
			found = append(found, bytes.Clone(key))
		}
	}
	return found, nil
}
