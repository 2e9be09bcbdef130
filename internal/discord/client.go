// Package discord talks to Discord: the gateway over a websocket of its own,
// calls with the bot token through discordgo, and answers and edits that go past
// discordgo's limiter, which would queue every game behind one lock.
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
	"sync/atomic"
	"time"

	"github.com/segmentio/encoding/json"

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

// Client makes the requests that interaction tokens allow. It is safe for concurrent use.
type Client struct {
	Config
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
}

// NewClient returns a client that has yet to connect.
func NewClient(config Config) *Client {
	c := &Client{
		Config:    config,
		transport: newTransport(config),
		clock:     newClock(config.Log),
		api:       config.Origin.JoinPath("api/v10").String(),
		invalid:   newInvalidBudget(),
		edits:     make(chan struct{}, maxEditsInFlight),
		header: http.Header{
			"User-Agent":   {"DiscordBot (https://github.com/bwmarrin/discordgo, " + config.Version + ") Simon"},
			"Content-Type": {"application/json"},
		},
	}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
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
	result       any // filled from the response, unless nil
	timeout      time.Duration
	writes       bool // a message, which takes Discord longer than anything else
}

// Trip is when a request left, and when its response came.
type Trip struct{ Sent, Done time.Time }

// Took is the length of the round trip.
func (t Trip) Took() time.Duration { return t.Done.Sub(t.Sent) }

// receipt is what a response tells of timing and limits.
type receipt struct {
	Trip
	limit limit
}

// send makes one attempt, and accounts for its outcome. A refusal has a receipt too.
func (c *Client) send(ctx context.Context, r request) (receipt, *Error) {
	got := receipt{Trip: Trip{Sent: time.Now()}}
	header, err := c.exchange(ctx, r)
	got.Done = time.Now()
	got.limit = readLimit(header)
	c.clock.noteResponse(header, got.Trip, err != nil)
	if err != nil {
		c.invalid.note(err)
		c.Metrics.DiscordErrors.WithLabelValues(strconv.Itoa(err.Status)).Inc()
		if err.Status == http.StatusTooManyRequests {
			c.Metrics.RateLimited.Inc()
		}
		return got, err.redact(r.token)
	}
	c.latency.note(got.Trip, r.writes)
	if r.writes {
		c.Metrics.WriteTime.Observe(got.Took().Seconds())
	}
	return got, nil
}

func (c *Client) exchange(ctx context.Context, r request) (header http.Header, failure *Error) {
	ctx, cancel := context.WithTimeout(ctx, r.timeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, r.method, c.api+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, noResponse(err)
	}
	req.Header = r.header
	err = c.transport.roundTrip(req, func(res *http.Response) { header, failure = res.Header, r.read(res) })
	if err != nil {
		return nil, noResponse(err)
	}
	return header, failure
}

func (r request) read(res *http.Response) *Error {
	content := io.LimitReader(res.Body, maxResponse)
	if res.StatusCode >= http.StatusMultipleChoices {
		explanation, _ := io.ReadAll(io.LimitReader(content, maxRefusal))
		return refusal(res, explanation)
	}
	if r.result != nil && res.StatusCode != http.StatusNoContent {
		if err := json.NewDecoder(content).Decode(r.result); err != nil {
			return noResponse(err)
		}
	}
	_, _ = io.Copy(io.Discard, content) // so that the connection is used again
	return nil
}
