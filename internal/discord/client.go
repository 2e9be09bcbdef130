// Package discord makes requests to Discord, and knows its time. Calls with the bot token
// go through discordgo. Answers and edits go past discordgo's limiter, which would queue
// every game behind one lock. A Board keeps a message in step with a game.
package discord

import (
	"bytes"
	"context"
	"crypto/x509"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/metrics"
)

const (
	// maxResponse is far above the longest that Discord returns, a full list of emojis.
	maxResponse = 8 << 20
	// maxRefusal is as much of an error's body as is read.
	maxRefusal = 64 << 10
)

// Dial opens a network connection.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// Config says where Discord is and who is calling.
type Config struct {
	Token   string
	Origin  *url.URL // of the REST API
	Version string
	Dial    Dial
	Proxy   func(*http.Request) (*url.URL, error) // for requests and the gateway; nil for none
	Roots   *x509.CertPool                        // the authorities to trust; nil for the system's
	Log     *slog.Logger
	Metrics *metrics.Metrics
	Seed    uint64 // of the jitter in retries and heartbeats
}

// Client makes all requests. It is safe for concurrent use.
type Client struct {
	Config
	// Session makes the calls that take the bot token. Give each a Call, and its error to Cause.
	// Calls to one route wait for each other, and the wait can't be cancelled.
	Session *discordgo.Session

	ctx       context.Context // ends with Close
	cancel    context.CancelFunc
	transport *transport
	api       string
	header    http.Header
	clock     *clock
	invalid   *invalidBudget
	health    health
	edits     chan struct{} // one place for each edit in flight
	queued    atomic.Int64  // edits that wait for a place
	latency   latency
	survey    survey
}

// NewClient returns a client that has yet to connect.
func NewClient(config Config) *Client {
	c := &Client{
		Config:    config,
		transport: newTransport(config),
		clock:     newClock(config.Log),
		api:       config.Origin.JoinPath("api/v10").String(),
		survey:    survey{log: config.Log},
		invalid:   newInvalidBudget(),
		edits:     make(chan struct{}, maxEditsInFlight),
		header: http.Header{
			"User-Agent":   {"DiscordBot (https://github.com/bwmarrin/discordgo, " + config.Version + ") Simon"},
			"Content-Type": {"application/json"},
		},
	}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.Session = newSession(c)
	return c
}

// Context ends when the client is closed.
func (c *Client) Context() context.Context { return c.ctx }

// DialShared opens a connection that carries the traffic of many games.
func (c *Client) DialShared(ctx context.Context, network, address string) (net.Conn, error) {
	return c.transport.dial(ctx, network, address)
}

// Close ends the requests in flight and closes the connections.
func (c *Client) Close() {
	c.cancel()
	c.transport.closeIdle()
}

type request struct {
	method, path string
	header       http.Header
	token        string // kept out of errors
	body         []byte
	read         func(response []byte) (fate, error) // of a success, which it must not keep; may be nil
	writes       bool                                // a message, which takes Discord longer than anything else
}

// Trip is when a request left, and when its response came.
type Trip struct{ Sent, Done time.Time }

// Took is the length of the round trip.
func (t Trip) Took() time.Duration { return t.Done.Sub(t.Sent) }

// receipt is what a response tells of timing, limits and its message.
type receipt struct {
	Trip
	limit Limit
	fate
}

// sendWithin is send with a time limit.
func (c *Client) sendWithin(ctx context.Context, timeout time.Duration, r request) (receipt, *Error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return c.send(ctx, r)
}

// send makes one attempt, and accounts for its outcome. A refusal has a receipt too.
func (c *Client) send(ctx context.Context, r request) (receipt, *Error) {
	got := receipt{Sent: time.Now()}
	header, shown, err := c.exchange(ctx, r)
	got.Done = time.Now()
	got.fate = shown
	got.limit = readLimit(header)
	if err != nil {
		c.invalid.note(err)
		c.Metrics.DiscordErrors.WithLabelValues(strconv.Itoa(err.Status)).Inc()
		if err.Status == http.StatusTooManyRequests {
			c.Metrics.RateLimited.Inc()
			c.survey.noteRateLimit(header.Get("X-Ratelimit-Scope"))
		}
		return got, err.redact(r.token)
	}
	c.clock.noteDate(header, got.Trip)
	c.latency.note(got.Trip, r.writes)
	if r.writes {
		c.Metrics.WriteTime.Observe(got.Took().Seconds())
		c.survey.noteWrite(got, r.method == http.MethodPatch)
	}
	return got, nil
}

func (c *Client) exchange(ctx context.Context, r request) (header http.Header, shown fate, failure *Error) {
	req, err := http.NewRequestWithContext(ctx, r.method, c.api+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, fate{}, noResponse(err)
	}
	req.Header = r.header
	err = c.transport.roundTrip(req, func(res *http.Response) {
		header = res.Header
		shown, failure = r.receive(res)
	})
	if err != nil {
		return nil, fate{}, noResponse(err)
	}
	return header, shown, failure
}

var responseBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (r request) receive(res *http.Response) (fate, *Error) {
	if res.StatusCode >= http.StatusMultipleChoices {
		explanation, _ := io.ReadAll(io.LimitReader(res.Body, maxRefusal))
		return fate{}, refusal(res, explanation)
	}
	response := responseBuffers.Get().(*bytes.Buffer)
	defer responseBuffers.Put(response)
	response.Reset()
	_, _ = response.ReadFrom(io.LimitReader(res.Body, maxResponse)) // one that is cut short does not decode
	if r.read == nil {
		return fate{}, nil
	}
	shown, err := r.read(response.Bytes())
	if err != nil {
		return fate{}, noResponse(err)
	}
	return shown, nil
}
