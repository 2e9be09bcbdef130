package store

import (
	"bytes"
	"encoding/binary"
	"iter"

	"go.etcd.io/bbolt"

	"simon/engine"
)

const topSize = 10

// Entry is one line of a leaderboard.
type Entry struct {
	Rank   int
	Player ID
	Name   string
	Score  int
}

// Leaderboard is a server's top ten, and the place of whoever asked.
type Leaderboard struct {
	Top     []Entry
	Caller  Entry // zero if they are not on this leaderboard
	Players int
}

// Standing places a score among the players of a ranking.
type Standing struct{ Above, Below, Players int }

// Leaderboard ranks the people who have played in a server. Its time does not
// depend on how many they are.
func (s *Store) Leaderboard(server ID, contest Contest, caller ID) (board Leaderboard, err error) {
	err = s.view(func(tx *bbolt.Tx) error {
		ranking := newRow(server, contest, Record{})
		for key, value := range withPrefix(tx.Bucket(ranksBucket), ranking[:rankingSize]) {
			entry := Entry{Rank: len(board.Top) + 1, Player: ID(binary.BigEndian.Uint64(value)), Score: scoreIn(key)}
			p, readable := s.readPlayer(tx, entry.Player)
			if !readable {
				continue
			}
			entry.Name, _ = p.nameIn(server)
			if entry.Player == caller {
				board.Caller = entry
			}
			if board.Top = append(board.Top, entry); len(board.Top) == topSize {
				break
			}
		}
		p, _ := s.readPlayer(tx, caller)
		score := p.scoreIn(contest)
		place := standing(tx, server, contest, score)
		board.Players = place.Players
		if name, member := p.nameIn(server); member && score > 0 && board.Caller.Rank == 0 {
			board.Caller = Entry{Rank: max(place.Above, topSize) + 1, Player: caller, Name: name, Score: score}
		}
		return nil
	})
	return board, err
}

func (p Player) scoreIn(contest Contest) int {
	switch {
	case contest < engine.Modes:
		return p.Best[contest].Score
	case contest == DailyContest(p.DailyDay):
		return p.Daily.Score
	}
	return 0
}

// Standing places a score among all players, in classic or in a daily.
func (s *Store) Standing(contest Contest, score int) (place Standing, err error) {
	err = s.view(func(tx *bbolt.Tx) error {
		place = standing(tx, everyone, contest, score)
		return nil
	})
	return place, err
}

func standing(tx *bbolt.Tx, server ID, contest Contest, score int) (place Standing) {
	ranking := newRow(server, contest, Record{})
	for key, value := range withPrefix(tx.Bucket(countsBucket), ranking[:rankingSize]) {
		n, _ := binary.Varint(value)
		place.Players += int(n)
		if theirs := scoreIn(key); theirs > score {
			place.Above += int(n)
		} else if theirs < score {
			place.Below += int(n)
		}
	}
	return place
}

func withPrefix(bucket *bbolt.Bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		c := bucket.Cursor()
		for key, value := c.Seek(prefix); bytes.HasPrefix(key, prefix) && yield(key, value); key, value = c.Next() {
			continue
		}
	}
}
