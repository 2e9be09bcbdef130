// Package store keeps records, leaderboards and unfinished games in one bbolt
// file. docs/data.md describes the format.
package store

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"simon/engine"
)

// ID is Discord's number for a user, a server or a channel.
type ID uint64

// ParseID reads an ID as Discord sends it. An absent one, such as a DM's server, is 0.
func ParseID(snowflake string) ID {
	n, _ := strconv.ParseUint(snowflake, 10, 64)
	return ID(n)
}

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

func (id ID) key() []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }

// idIn returns the ID that a key starts with.
func idIn(key []byte) ID { return ID(binary.BigEndian.Uint64(key)) }

// Store is safe for concurrent use.
type Store struct {
	path     string
	backups  Backups
	now      func() time.Time
	log      *slog.Logger
	onCommit func(time.Duration)
	secret   secret
	ledger   *ledger
	opened   time.Time

	file       sync.RWMutex // shared by transactions; held alone to replace the file or write past bbolt
	db         *bbolt.DB
	lastMended time.Time

	chores  sync.Mutex // one backup or scrub at a time; guards the field below
	undated []Backup   // copies that were named before Discord's time was known

	writes  chan write
	closing chan struct{}
	closed  chan struct{}

	health health
}

// DailySeed returns the sequence of a day's daily, which only this database can tell.
func (s *Store) DailySeed(day engine.Day) engine.Seed {
	return engine.SeedFrom(s.secret).Daily(day)
}

// Close waits for the commit under way and releases the file.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	s.file.Lock()
	defer s.file.Unlock()
	return s.db.Close()
}

func (s *Store) today() engine.Day { return engine.DayOf(s.now()) }

// secret is the key behind the dailies' sequences and every keyed hash.
type secret []byte

const secretSize = 16

// digest stands for a player without naming them.
type digest [16]byte

// hash gives unrelated digests for different contexts, so that no two marks of one player can be linked.
func (s secret) hash(context []byte, player ID) digest {
	mac := hmac.New(sha256.New, s)
	mac.Write(context)
	mac.Write(player.key())
	return digest(mac.Sum(nil))
}

// mark is the key of a fact about a player that outlasts their record: a prefix, then a keyed hash.
func (s secret) mark(prefix []byte, player ID) []byte {
	hash := s.hash(prefix, player)
	return append(prefix, hash[:]...)
}
