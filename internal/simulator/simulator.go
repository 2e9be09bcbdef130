// Package simulator stands in for Discord: its REST API and its gateway, as
// strict as its documentation, with latency and faults on demand. It shares no
// code with the bot.
package simulator

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	// App is the ID of the one application, and of its bot user.
	App = "1100000000000000001"
	// Token is its bot token.
	Token = "c2ltdWxhdG9yLW9ubHktdG9rZW4.simula.not-a-real-token-and-never-shown-0123"

	discordEpoch = 1420070400000
)

// Latency is the range of the delay each way.
type Latency struct{ Least, Most time.Duration }

// Typical is the latency of a host on the same continent as Discord.
var Typical = Latency{50 * time.Millisecond, 80 * time.Millisecond}

// Options describes the Discord to simulate. The zero value has no latency.
type Options struct {
	Latency        Latency
	EditWindow     time.Duration // in which a token may make five edits; 2 s unless set
	Streams        int           // that one HTTP/2 connection takes at once; 100 unless set
	Shards         int
	IdentifiesUsed int // of the day's 1,000
	NoUserInstall  bool
	Seed           uint64

	// Validate checks a request's body against Discord's description of the route.
	Validate func(method, route string, body []byte) error
	// Observe is told of every new frame, under the simulator's lock.
	Observe func(*Message, *Frame)
}

// Stats is what the bot has done so far.
type Stats struct {
	Requests    int // answers, edits and follow-ups
	RateLimited int // 429s that the bot earned, unlike those injected as faults
	Invalid     int // responses that count towards a ban
	Pings       int // messages that would have notified someone
	Identifies  int
	Resumes     int
	Unanswered  []*Interaction // whose time ran out
	Violations  []string       // requests that Discord would call malformed
}

// Simulator is an http.Handler. It is safe for concurrent use.
type Simulator struct {
	options Options
	mux     *http.ServeMux
	started time.Time

	mu           sync.Mutex // guards the rest, and all messages, interactions and sessions
	random       *rand.Rand
	lastID       uint64
	stats        Stats
	commands     []Command
	interactions map[string]*Interaction // by token
	byAge        []*Interaction
	faults       func(Request) Fault
	gateway
}

// New returns a Discord that no bot has connected to yet.
func New(options Options) *Simulator {
	options.EditWindow = cmp.Or(options.EditWindow, 2*time.Second)
	options.Shards = max(1, options.Shards)
	s := &Simulator{
		options: options, started: time.Now(),
		random:       rand.New(rand.NewPCG(options.Seed, 0)),
		interactions: map[string]*Interaction{},
		gateway:      gateway{sessions: make([]*session, options.Shards), links: map[*link]bool{}},
	}
	s.mux = s.routes()
	return s
}

func (s *Simulator) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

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
	return stats
}

// SetLatency changes the delay of what is sent from now on.
func (s *Simulator) SetLatency(l Latency) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Latency = l
}

func (s *Simulator) delay() time.Duration {
	l := s.options.Latency
	return l.Least + time.Duration(s.random.Int64N(int64(l.Most-l.Least)+1))
}

// newID returns a snowflake for this moment.
func (s *Simulator) newID() string {
	s.lastID = max(s.lastID+1, uint64(time.Now().UnixMilli()-discordEpoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}
