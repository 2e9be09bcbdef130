package store

import (
	"context"
	"slices"

	"simon/store/internal/backup"
)

// Forget deletes a player, and the games in slots that still name them. It leaves
// keyed hashes, for as long as each serves: one in the list of the forgotten, and those
// that deny them a second attempt at a daily. KeepHouse then wipes the deleted bytes.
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
	return s.forgotten.Add(s.secret.hash(nil, id), number)
}

func (s *Store) deletePlayer(tx *transaction, id ID) {
	tx.changePlayer(id, func(p *Player) {
		for i, d := range p.Dailies {
			// The newest is marked whatever the clock says. A change of zone can bring back the one before.
			if i == len(p.Dailies)-1 || !d.Day.EndedEverywhere(s.now()) {
				tx.Put(attemptsBucket, s.attemptKey(d.Day, id), nil)
			}
		}
		*p = Player{}
	})
}

// forgottenSince tells who was forgotten after the deletion with a number.
func (s secret) forgottenSince(number uint64, all backup.Deletions) func(ID) bool {
	missed := all.Newest() > number
	return func(player ID) bool { return missed && all[s.hash(nil, player)] > number }
}

// forgetAgain repeats the deletions that the file has missed, as a restored backup has.
func (s *Store) forgetAgain(ctx context.Context) error {
	deletions, _, err := s.forgotten.Read() // what an unreadable folder hides is caught up with once it can be read
	if err != nil {
		return err
	}
	h, err := s.readHead()
	if err != nil {
		return err
	}
	newest := deletions.Newest()
	if newest > h.Forgets {
		if err := s.deleteAll(ctx, s.secret.forgottenSince(h.Forgets, deletions)); err != nil {
			return err
		}
	}
	backups, _ := s.folder.Copies()
	for _, b := range backups { // or it would seem to have had the next deletion
		newest = max(newest, b.Forgets)
	}
	if newest <= h.Forgets {
		return nil
	}
	return s.update(func(tx *transaction) { tx.head.Forgets = max(tx.head.Forgets, newest) })
}

func (s *Store) deleteAll(ctx context.Context, forgotten func(ID) bool) error {
	err := s.sweep(ctx, playersBucket,
		func(tx *transaction, key []byte) { s.deletePlayer(tx, idIn(key)) },
		func(_ *transaction, key, _ []byte) bool { return forgotten(idIn(key)) })
	if err != nil {
		return err
	}
	return s.sweep(ctx, gamesBucket, deleting(gamesBucket), func(_ *transaction, key, data []byte) bool {
		g, err := decodeGame(key, data)
		return err != nil || forgotten(g.Invited.Player) || slices.ContainsFunc(g.Seats, func(seat Seat) bool { return forgotten(seat.Player) })
	})
}

// scrub wipes the file's free pages, if anyone was forgotten since it last did.
// A page that held their data is by then either free or rewritten.
func (s *Store) scrub(ctx context.Context) error {
	h, err := s.readHead()
	if err != nil || h.Scrubbed == h.Forgets {
		return err
	}
	if err := s.file.Load().WipeFreePages(ctx); err != nil {
		return err
	}
	return s.update(func(tx *transaction) { tx.head.Scrubbed = h.Forgets })
}
