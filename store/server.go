package store

import (
	"github.com/segmentio/encoding/json"

	"simon/engine"
)

// server is what is kept about a server, apart from its members' names and who is hidden.
type server struct {
	LastPlayed     engine.Day    `json:"last_played,omitempty"` // 0 until a sweep starts the count
	Streak         engine.Streak `json:"streak"`                // of days on which a member played the daily
	NoRecaps       bool          `json:"no_recaps,omitempty"`
	Recapped       engine.Day    `json:"recapped,omitempty"` // when the newest recap was claimed
	RecappedBefore engine.Day    `json:"recapped_before,omitempty"`
}

func (tx *transaction) server(id ID) (s server) {
	if data := tx.Get(serversBucket, id.key()); data != nil && json.Unmarshal(data, &s) != nil {
		tx.Damaged(serversBucket)
	}
	return s
}

// changeServer creates the record if need be, so that whatever is kept for a server expires with it.
func (tx *transaction) changeServer(id ID, change func(*server)) {
	s := tx.server(id)
	change(&s)
	tx.Put(serversBucket, id.key(), tx.encode(&s))
}

func (tx *transaction) ensureServer(id ID) { tx.changeServer(id, func(*server) {}) }

func (tx *transaction) playedIn(id ID, today engine.Day) {
	if tx.server(id).LastPlayed != today {
		tx.changeServer(id, func(s *server) { s.LastPlayed = today })
	}
}

func (tx *transaction) changeStreak(m Membership, change func(engine.Streak) engine.Streak) {
	if !m.Hidden {
		tx.changeServer(m.Server, func(s *server) { s.Streak = change(s.Streak) })
	}
}

func (s secret) hiddenKey(server, player ID) []byte { return s.mark(server.key(), player) }

// SetHidden takes a player off a server's leaderboards and recaps, or puts them
// back. It holds for someone who has not played yet, or is forgotten later.
func (s *Store) SetHidden(server, player ID, hidden bool) error {
	return s.update(func(tx *transaction) {
		if hidden {
			tx.ensureServer(server)
			tx.Put(hiddenBucket, tx.head.Secret.hiddenKey(server, player), nil)
		} else {
			tx.Delete(hiddenBucket, tx.head.Secret.hiddenKey(server, player))
		}
		tx.changePlayer(player, func(p *Player) {
			if m := p.membership(server); m != nil {
				m.Hidden = hidden
			}
		})
	})
}

// MemberUpdate is news of a server's member: their name, or that they have left.
type MemberUpdate struct {
	Player ID
	Name   string
	Left   bool
}

// UpdateMembers renames players, or drops them from a server's leaderboards
// until they next play there. It passes over those who are not listed there.
func (s *Store) UpdateMembers(server ID, members ...MemberUpdate) error {
	if len(members) == 0 {
		return nil
	}
	return s.update(func(tx *transaction) {
		for _, update := range members {
			tx.changePlayer(update.Player, func(p *Player) {
				if update.Left {
					p.leave(server)
				} else if m := p.membership(server); m != nil && update.Name != "" {
					m.Name = update.Name
				}
			})
		}
	})
}
