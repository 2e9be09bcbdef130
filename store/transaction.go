package store

import (
	"github.com/segmentio/encoding/json"

	"simon/store/internal/checked"
)

// fileVersion is that of everything that this package writes. The manual calls it the format.
const fileVersion = 2

var (
	playersBucket  = checked.Bucket{Number: 1, Name: "players"}
	gamesBucket    = checked.Bucket{Number: 2, Name: "games"}
	serversBucket  = checked.Bucket{Number: 3, Name: "servers"}
	hiddenBucket   = checked.Bucket{Number: 4, Name: "hidden"}
	attemptsBucket = checked.Bucket{Number: 5, Name: "attempts"}
	ranksBucket    = checked.Bucket{Number: 6, Name: "ranks"}
	countsBucket   = checked.Bucket{Number: 7, Name: "counts"}

	buckets = []checked.Bucket{playersBucket, gamesBucket, serversBucket, hiddenBucket, attemptsBucket, ranksBucket, countsBucket}
)

// head is the one item that every commit writes.
type head struct {
	Secret   secret `json:"secret"`
	Sum      uint32 `json:"sum"`      // of all other items' checksums; reveals a page that is whole but outdated
	Order    uint64 `json:"order"`    // the newest Record.Order
	Forgets  uint64 `json:"forgets"`  // the number of the newest deletion of a player
	Scrubbed uint64 `json:"scrubbed"` // Forgets, when the free pages were last wiped
}

var errNoHead = checked.Damage("its head is wrong or missing")

func decodeHead(data []byte) (h head, err error) {
	if json.Unmarshal(data, &h) != nil || len(h.Secret) != secretSize {
		return head{}, errNoHead
	}
	return h, nil
}

// transaction is one reading or one commit. It goes on quietly after an error, which its caller gets at the end.
type transaction struct {
	*checked.Tx
	head      head             // loaded only for writing
	uncounted map[countKey]int // changes to the counts, many of which cancel out before the commit
}

func inReading(f *checked.File, read func(*transaction)) error {
	return f.View(func(tx *checked.Tx) { read(&transaction{Tx: tx}) })
}

func inWriting(f *checked.File, change func(*transaction)) error {
	return f.Update(func(inner *checked.Tx) {
		tx := &transaction{Tx: inner}
		tx.head = tx.readHead()
		change(tx)
		tx.writeCounts()
		tx.writeHead()
	})
}

// initialise gives a blank file its head and its empty buckets.
func initialise(f *checked.File, h head) error {
	return f.Update(func(inner *checked.Tx) {
		h.Sum = 0
		tx := &transaction{Tx: inner, head: h}
		tx.Initialise(fileVersion, buckets)
		tx.writeHead()
	})
}

func (s *Store) readHead() (h head, err error) {
	err = s.view(func(tx *transaction) { h = tx.readHead() })
	return h, err
}

func (tx *transaction) readHead() head {
	h, err := decodeHead(tx.Head())
	tx.Fail(err)
	return h
}

func (tx *transaction) writeHead() {
	tx.head.Sum += tx.SumChange
	tx.PutHead(tx.encode(tx.head))
}

func (tx *transaction) encode(value any) []byte {
	data, err := json.Marshal(value)
	tx.Fail(err)
	return data
}
