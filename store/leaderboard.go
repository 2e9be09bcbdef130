package store

import (
	"slices"

	"simon/engine"
)

const topSize = 10

// Entry is one line of a leaderboard. Equal scores share a rank, and are listed by who got there first.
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

	// Why the caller is not on it, if it is not for want of playing.
	Hidden, InWords bool
}

// Standing places a score among the players of a ranking. Its rank is Above+1.
type Standing struct{ Above, Below, Players int }

// Leaderboard ranks the people who have played in a server, apart from the
// hidden. Its time does not depend on how many they are.
func (s *Store) Leaderboard(server ID, contest Contest, caller ID) (board Leaderboard, err error) {
	err = s.view(func(tx *transaction) {
		player := tx.player(caller)
		own, players := tx.ranked(server, contest, caller, player)
		board = Leaderboard{Top: tx.top(server, contest, topSize), Caller: own, Players: players}
		if own.Rank > 0 {
			return
		}
		board.Hidden = tx.Has(hiddenBucket, s.secret.hiddenKey(server, caller))
		board.InWords = player.membership(server) != nil && player.playedInWords(contest)
	})
	return board, err
}

// playedInWords reports whether the player has a result that the contest would rank, were it not in words.
func (p Player) playedInWords(contest Contest) bool {
	if contest == ModeContest(engine.Classic) {
		return p.Best[engine.Read].Score > 0
	}
	return slices.ContainsFunc(p.Dailies, func(d DailyResult) bool {
		return d.Unranked && (contest == DailyContest(d.Day) || contest == WeekContest(d.Day))
	})
}

// entry returns the player's name and score on a server's leaderboard.
func (p Player) entry(server ID, contest Contest) (e Entry, listed bool) {
	if m := p.membership(server); m != nil {
		e.Name = m.Name
	}
	l := p.listing()
	for _, r := range l.results {
		if r.contest == contest && r.listedIn(server) && slices.Contains(l.servers, server) {
			e.Score = r.Score
			return e, true
		}
	}
	return Entry{}, false
}

func (tx *transaction) top(server ID, contest Contest, size int) (top []Entry) {
	for key, data := range tx.WithPrefix(ranksBucket, ranking(server, contest)) {
		e, listed := tx.player(idIn(data)).entry(server, contest)
		if !listed || e.Score != scoreIn(key) {
			tx.Damaged(ranksBucket)
		}
		e.Rank, e.Player = len(top)+1, idIn(data)
		if len(top) > 0 && top[len(top)-1].Score == e.Score {
			e.Rank = top[len(top)-1].Rank
		}
		top = append(top, e)
		if len(top) == size {
			break
		}
	}
	return top
}

// Rank returns a player's rank on a server's leaderboard, or among all players for the server 0.
// It is 0 if they are not ranked there.
func (s *Store) Rank(server ID, contest Contest, id ID) (rank, players int, err error) {
	err = s.view(func(tx *transaction) {
		var own Entry
		own, players = tx.ranked(server, contest, id, tx.player(id))
		rank = own.Rank
	})
	return rank, players, err
}

// ranked returns a player's entry with its rank, or the zero Entry, and how many are ranked.
func (tx *transaction) ranked(server ID, contest Contest, id ID, p Player) (own Entry, players int) {
	own, listed := p.entry(server, contest)
	place := tx.standing(server, contest, own.Score)
	if listed {
		own.Rank, own.Player = place.Above+1, id
	}
	return own, place.Players
}

// Standing places a score among all players.
func (s *Store) Standing(contest Contest, score int) (place Standing, err error) {
	err = s.view(func(tx *transaction) { place = tx.standing(everyone, contest, score) })
	return place, err
}

func (tx *transaction) standing(server ID, contest Contest, score int) (place Standing) {
	tx.writeCounts()
	for key, data := range tx.WithPrefix(countsBucket, ranking(server, contest)) {
		n := countIn(data)
		place.Players += n
		if theirs := scoreIn(key); theirs > score {
			place.Above += n
		} else if theirs < score {
			place.Below += n
		}
	}
	return place
}
