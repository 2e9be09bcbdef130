// Package store keeps records, leaderboards and unfinished games in one bbolt
// file. docs/architecture.md describes the format.
package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"simon/engine"
)

var (
	metaBucket    = []byte("meta")
	playersBucket = []byte("players")
	gamesBucket   = []byte("games")
	ranksBucket   = []byte("ranks")
	countsBucket  = []byte("counts")

	formatKey    = []byte("format")
	secretKey    = []byte("secret")
	forgottenKey = []byte("forgotten") // present while free pages may hold forgotten data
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

// Store is safe for concurrent use.
type Store struct {
	db       *bbolt.DB
	log      *slog.Logger
	onCommit func(time.Duration)
	secret   engine.Seed

	writes  chan write
	closing chan struct{}
	closed  chan struct{}

	mu         sync.Mutex // guards the outcome of recent commits, below
	lastCommit time.Time
	lastError  error
}

// DailySeed returns the sequence of a day's daily, which only this database can tell.
func (s *Store) DailySeed(day engine.Day) engine.Seed { return s.secret.Daily(day) }

// Close waits for the commit under way and releases the file.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return s.db.Close()
}

func (s *Store) view(read func(*bbolt.Tx) error) error {
	return guard(func() error { return s.db.View(read) })
}

// ErrDamaged marks a file that is not a whole database.
var ErrDamaged = errors.New("the file is damaged or is not a Simon database")

// guard turns bbolt's panics and faults on damaged pages into errors.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", ErrDamaged, cause)
		}
	}()
	return use()
}
