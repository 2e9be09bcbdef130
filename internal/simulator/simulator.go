// Package simulator stands in for Discord: its REST API, its gateway and its
// client's lock on a message, as strict as its documentation, with latency and
// faults on demand. It shares no code with the bot.
package simulator

import (
	"cmp"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// App is the ID of the one application, and of its bot user.
	App = "1100000000000000001"
	// Token is its bot token.
	Token = "c2ltdWxhdG9yLW9ubHktdG9rZW4.simula.not-a-real-token-and-never-shown-0123"
)

// Options describes the Discord to simulate. The zero value has no latency.
type Options struct {
	Latency     Latency       // of the network, each way
	WriteTime   Latency       // that Discord takes to write a message, on top of the network's
	Lock        Latency       // the least that a tap stays pending; TypicalLock unless set, or none without Latency
	ClockOffset time.Duration // by which Discord's clock is ahead of the host's
	DateOffset  time.Duration // by which the Date header is ahead of Discord's clock
	Seed        uint64

	EditWindow     time.Duration // in which a token may make five edits; 2 s unless set
	LeakyBucket    bool          // those edits come back one by one, not all at the window's end
	Streams        int           // that one HTTP/2 connection takes at once; 100 unless set
	Shards         int
	IdentifiesUsed int   // of the day's 1,000
	GatewayLimit   Limit // on /gateway/bot; none unless set
	EmojiLimit     Limit // on uploads and deletions; 20 a second unless set

	Application   Application
	NoUserInstall bool
	EntryPoint    bool // the app has Activities, and so a command that registration must keep
	RefuseEmojis  bool // every upload is refused, as if the app had no room

	// Validate checks a request's body against Discord's description of the route.
	Validate func(method, route string, body []byte) error
	// Observe is told of every new frame, under the simulator's lock.
	Observe func(*Message, *Frame)
}

// Stats is what the bot has done so far.
type Stats struct {
	Requests      int      // answers, edits and follow-ups
	RateLimited   int      // 429s that the bot earned, unlike those injected as faults
	Invalid       int      // responses that count towards a ban
	Pings         int      // frames with an @ whose pings were left to their text, not listed
	Notified      []string // the IDs of the users whom new messages notified, in order
	DroppedTaps   int
	MemberLookUps int // that reached the route, whatever their result
	Identifies    int
	Resumes       int
	Unanswered    []*Interaction // whose time ran out
	Violations    []string       // requests that Discord would call malformed
}

// Simulator is an http.Handler. It is safe for concurrent use.
type Simulator struct {
	options     Options
	mux         *http.ServeMux
	started     time.Time
	clockOffset atomic.Int64
	dateOffset  atomic.Int64
	emojis      atomic.Pointer[emojiSet] // replaced under mu

	mu           sync.Mutex // guards the rest, and all messages, interactions and sessions
	snowflakes   uint64
	occurrences  map[string]uint64
	stats        Stats
	commands     []Command
	interactions map[string]*Interaction // by token
	byAge        []*Interaction
	servers      map[string]*server
	buckets      map[string]*bucket // all but the tokens' own
	faults       func(Request) Fault
	apiFaults    func(method, route string) Fault
	quirks
	gateway
}

// New returns a Discord that no bot has connected to yet.
func New(options Options) *Simulator {
	options.EditWindow = cmp.Or(options.EditWindow, 2*time.Second)
	options.EmojiLimit = cmp.Or(options.EmojiLimit, Limit{Requests: 20, Window: time.Second})
	options.Shards = max(1, options.Shards)
	s := &Simulator{
		options: options, started: time.Now(),
		occurrences:  map[string]uint64{},
		interactions: map[string]*Interaction{},
		servers:      map[string]*server{},
		buckets:      map[string]*bucket{},
		gateway:      gateway{sessions: make([]*session, options.Shards), links: map[*link]bool{}},
	}
	s.SetClockOffset(options.ClockOffset)
	s.SetDateOffset(options.DateOffset)
	s.emojis.Store(&emojiSet{})
	s.server(SharedServer).hasBot = true
	s.mux = s.routes()
	return s
}

func (s *Simulator) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reserveStack(0)
	s.mux.ServeHTTP(w, r)
}

// reserveStack grows the stack while that is cheap. HTTP/2 gives each request a new
// goroutine, whose stack would otherwise be copied twice, deep in routing and decoding.
//
//go:noinline
func reserveStack(i int) byte {
	var room [5 << 10]byte
	return room[i]
}

// HTTP2 is for the server that serves s over TLS.
func (s *Simulator) HTTP2() *http.HTTP2Config {
	return &http.HTTP2Config{MaxConcurrentStreams: cmp.Or(s.options.Streams, 100)}
}

// Stats returns the counts so far.
func (s *Simulator) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Unanswered, stats.Violations = slices.Clip(stats.Unanswered), slices.Clip(stats.Violations)
	stats.Notified = slices.Clip(stats.Notified)
	return stats
}
