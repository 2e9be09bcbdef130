package store

import (
	"context"
	"hash/maphash"

	"simon/store/internal/checked"
)

// verify reads every item of a file, and checks the indexes against the players.
func verify(ctx context.Context, file scannable) error {
	return inSource(ctx, file, func(from *source) error { return from.verify(func(ID, Player) {}) })
}

// verify passes each player whose record is whole to visit.
func (s *source) verify(visit func(ID, Player)) error {
	var wanted, found indexSum
	var faulty []string
	for _, b := range buckets {
		readable := true
		gaps := s.salvage(b, func(key, data []byte) {
			switch b.Number {
			case ranksBucket.Number:
				found.addRank(key, data)
			case countsBucket.Number:
				found.addCount(key, countIn(data))
			case playersBucket.Number:
				p, err := decodePlayer(data)
				if err != nil {
					readable = false
					return
				}
				wanted.addPlayer(key, p, s.version)
				visit(idIn(key), p)
			}
		})
		if len(gaps) > 0 || !readable {
			faulty = append(faulty, b.Name)
		}
	}
	switch {
	case len(faulty) > 0:
		return checked.Damage("items are wrong or missing in %q", faulty)
	case s.Fault() != nil:
		return s.Fault()
	case s.Sum != s.head.Sum:
		return checked.Damage("the items don't add up to their checksum")
	case wanted != found:
		return checked.Damage("the leaderboards disagree with the players' records")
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
		if version == 1 && !r.inVersion1() {
			continue
		}
		s.addCount(r[:scoreSize], 1)
		if !r.worldwide() {
			s.addRank(r[:], key)
		}
	}
}
