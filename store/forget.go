package store

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
)

// Forget deletes a player, and the games in slots that still name them. It leaves
// two keyed hashes, for as long as each serves: one in the ledger, and one that
// denies them a second attempt at the daily. Scrub then wipes the deleted bytes.
func (s *Store) Forget(id ID, slots ...Slot) error {
	var number uint64
	err := s.update(func(tx *transaction) {
		s.deletePlayer(tx, id)
		for _, slot := range slots {
			if data := tx.Get(gamesBucket, slot.key()); data != nil && mayName(slot.key(), data, id) {
				tx.Delete(gamesBucket, slot.key())
			}
		}
		tx.head.Forgets++
		number = tx.head.Forgets
	})
	if err != nil {
		return err
	}
	return s.ledger.add(s.secret.hash(nil, id), number)
}

func (s *Store) deletePlayer(tx *transaction, id ID) {
	tx.changePlayer(id, func(p *Player) {
		if len(p.Dailies) > 0 {
			tx.Put(attemptsBucket, s.attemptKey(p.Dailies[len(p.Dailies)-1].Day, id), nil)
		}
		*p = Player{}
	})
}

// forgetAgain repeats the deletions that the file has missed, as a restored backup has.
func (s *Store) forgetAgain(h head) error {
	newest := s.ledger.newest()
	if newest <= h.Forgets {
		return nil
	}
	forgotten, ctx := s.ledger.since(h), context.Background()
	err := s.sweep(ctx, playersBucket,
		func(tx *transaction, key []byte) { s.deletePlayer(tx, idIn(key)) },
		func(_ *transaction, key, _ []byte) bool { return forgotten(idIn(key)) })
	if err != nil {
		return err
	}
	err = s.sweep(ctx, gamesBucket, deleting(gamesBucket), func(_ *transaction, key, data []byte) bool {
		g, err := decodeGame(key, data)
		return err != nil || forgotten(g.Invited.Player) || slices.ContainsFunc(g.Seats, func(seat Seat) bool { return forgotten(seat.Player) })
	})
	if err != nil {
		return err
	}
	return s.update(func(tx *transaction) { tx.head.Forgets = newest })
}

// scrubPages is how many pages Scrub looks at while it keeps saves waiting.
const scrubPages = 128

// Scrub overwrites the file's free pages with zeros, if anyone was forgotten
// since it last did. A page that held their data is by then either free or rewritten.
func (s *Store) Scrub(ctx context.Context) error {
	s.chores.Lock()
	defer s.chores.Unlock()
	var h head
	err := s.view(func(tx *transaction) { h = tx.readHead() })
	if err != nil || h.Scrubbed == h.Forgets {
		return err
	}
	for first, more := 0, true; more; first += scrubPages {
		more, err = s.scrubFrom(first)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return s.update(func(tx *transaction) { tx.head.Scrubbed = h.Forgets })
}

func (s *Store) scrubFrom(first int) (more bool, err error) {
	file, err := os.OpenFile(s.path, os.O_RDWR, 0)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, file.Sync(), file.Close()) }()
	// With no transaction under way, nothing reads a free page or is about to use one.
	s.file.Lock()
	defer s.file.Unlock()
	err = inReading(s.db, func(tx *transaction) { more = tx.wipeFreePages(file, first) })
	return more, err
}

func (tx *transaction) wipeFreePages(file *os.File, first int) (more bool) {
	size := tx.bolt.DB().Info().PageSize
	content, zeros := make([]byte, size), make([]byte, size)
	for id := first; id < first+scrubPages && tx.err == nil; id++ {
		page, err := tx.bolt.Page(id)
		tx.Fail(err)
		if page != nil && page.Type != "free" { // past the last page in use, a failed commit may have written
			continue
		}
		n, err := file.ReadAt(content, int64(id)*int64(size))
		if !slices.Equal(content[:n], zeros[:n]) {
			_, err = file.WriteAt(zeros[:n], int64(id)*int64(size))
		}
		if errors.Is(err, io.EOF) {
			return false
		}
		tx.Fail(err)
	}
	return true
}
