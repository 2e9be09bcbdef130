package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// ErrBadToken is Discord's refusal of the bot token.
var ErrBadToken = errors.New("the bot token was refused by Discord")

// newSession returns a discordgo session that leaves retries and reconnection to its caller.
func (c *Client) newSession(ctx context.Context) *discordgo.Session {
	s, _ := discordgo.New("Bot " + c.Token) // never fails
	s.Client = &http.Client{Transport: redirect{ctx, c}}
	s.UserAgent = c.header.Get("User-Agent")
	s.LogLevel = -1 // its log quotes URLs and payloads, which hold tokens
	s.MaxRestRetries, s.ShouldRetryOnRateLimit, s.ShouldReconnectOnError = 0, false, false
	s.StateEnabled, s.SyncEvents, s.Compress = false, true, false
	s.Identify.Intents = discordgo.IntentsNone
	return s
}

// redirect sends discordgo's requests, whose origin is a package variable, to
// the configured one. It turns refusals into Errors before discordgo misreads them.
type redirect struct {
	ctx    context.Context
	client *Client
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	var result json.RawMessage
	call := request{
		method: req.Method, path: "/" + strings.TrimPrefix(req.URL.String(), discordgo.EndpointAPI),
		header: req.Header, token: r.client.Token, result: &result, timeout: 10 * time.Second,
	}
	var err error
	if call.body, err = io.ReadAll(req.Body); err != nil {
		return nil, err
	}
	if _, err := r.client.send(r.ctx, call); err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(result))}, nil
}

// persist repeats one of discordgo's REST calls until Discord gives a lasting answer.
func (c *Client) persist(ctx context.Context, call func(*discordgo.Session) error) error {
	for failures := 1; ; failures++ {
		cause := call(c.newSession(ctx))
		if cause == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		err, ok := errors.AsType[*Error](cause)
		if !ok {
			err = noResponse(cause).redact(c.Token)
		}
		if err.Status == http.StatusUnauthorized {
			return ErrBadToken
		}
		if !err.transient() {
			return err
		}
		c.Log.Warn("cannot reach Discord's API; trying again", "origin", c.Origin.Redacted(), "error", err)
		sleep(ctx, max(err.RetryAfter, backoff(failures, time.Second, 30*time.Second)))
	}
}

// sleep reports whether d passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
