// Package store keeps records, leaderboards and unfinished games in one bbolt
// file. docs/data.md describes the format.
package store

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"simon/engine"
	"simon/store/internal/backup"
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

// Store is safe for concurrent use. Once it has met damage it refuses all work, until Reopen.
type Store struct {
	path     string
	now      func() time.Time
	log      *slog.Logger
	onCommit func(time.Duration)
	secret   secret

	file      atomic.Pointer[file] // only opening sets it
	folder    *backup.Folder
	forgotten *backup.Forgotten

	chores sync.Mutex // one at a time; guards swept
	swept  engine.Day

	dating  sync.Mutex // guards undated
	undated []undatedCopy

	health health
}

// DailySeed returns the sequence of a day's daily, which only this database can tell.
func (s *Store) DailySeed(day engine.Day) engine.Seed {
	return engine.SeedFrom(s.secret).Daily(day)
}

// Close lets go of the file.
func (s *Store) Close() error { return s.file.Load().Close() }

func (s *Store) today() engine.Day { return engine.DayOf(s.now()) }

// secret is the key behind the dailies' sequences and every keyed hash.
type secret []byte

const secretSize = 16

// hash gives unrelated digests for different contexts, so that no two marks of one player can be linked.
func (s secret) hash(context []byte, player ID) backup.Digest {
	mac := hmac.New(sha256.New, s)
	mac.Write(context)
	mac.Write(player.key())
	return backup.Digest(mac.Sum(nil))
}

// mark is the key of a fact about a player that outlasts their record: a prefix, then a keyed hash.
func (s secret) mark(prefix []byte, player ID) []byte {
	hash := s.hash(prefix, player)
	return append(prefix, hash[:]...)
}

// owner tells a database's backups from those of others.
func (s secret) owner() string {
	hash := s.hash([]byte("owner"), 0)
	return hex.EncodeToString(hash[:8])
}
