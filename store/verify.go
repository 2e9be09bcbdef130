package store

import (
	"context"
	"fmt"
	"hash/maphash"

	"go.etcd.io/bbolt"
)

// verify reads every record of a file, and checks the indexes against the
// players. It passes each player whose record is whole to visit, if that is set.
func verify(ctx context.Context, db *bbolt.DB, visit func(head, ID, Player)) (err error) {
	readErr := inSource(db, func(from *source) { err = from.verify(ctx, visit) })
	if readErr != nil {
		return readErr
	}
	return err
}

func (s *source) verify(ctx context.Context, visit func(head, ID, Player)) error {
	var wanted, found indexSum
	var faulty []table
	s.pages.walk(s.tops[metaBucket.String()], nil)
	for t := playersBucket; t < tables; t++ {
		if !s.has(t) {
			continue
		}
		readable := true
		gaps := s.salvage(ctx, t, func(key, data []byte) {
			switch t {
			case ranksBucket:
				found.addRank(key, data)
			case countsBucket:
				found.addCount(key, countIn(data))
			case playersBucket:
				p, err := decodePlayer(data)
				readable = readable && err == nil
				wanted.addPlayer(key, p, s.version)
				if visit != nil && err == nil {
					visit(s.head, idIn(key), p)
				}
			}
		})
		if len(gaps) > 0 || !readable {
			faulty = append(faulty, t)
		}
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case len(faulty) > 0:
		return fmt.Errorf("%w (records are wrong or missing in %q)", ErrDamaged, faulty)
	case s.pages.faults > 0:
		return errBadPages
	case s.sum != s.head.Sum:
		return fmt.Errorf("%w (the records don't add up to their checksum)", ErrDamaged)
	case wanted != found:
		return fmt.Errorf("%w (the leaderboards disagree with the players' records)", ErrDamaged)
	}
	return nil
}

// indexSum adds up hashes of the indexes' entries, so that two sets of them compare in any order and in no memory.
type indexSum struct{ ranks, counts uint64 }

var indexSeed = maphash.MakeSeed()

func (s *indexSum) addRank(key, player []byte) {
	s.ranks += maphash.Bytes(indexSeed, key) * (maphash.Bytes(indexSeed, player) | 1)
}

func (s *indexSum) addCount(key []byte, n int) {
	s.counts += maphash.Bytes(indexSeed, key) * uint64(n)
}

func (s *indexSum) addPlayer(key []byte, p Player, version int) {
	for r := range p.listing().rows() {
		if version == 1 && !r.inFormat1() {
			continue
		}
		s.addCount(r[:scoreSize], 1)
		if !r.worldwide() {
			s.addRank(r[:], key)
		}
	}
}
