package discord

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

const callTimeout = 10 * time.Second

// ErrBadToken is Discord's refusal of the bot token.
var ErrBadToken = errors.New("the bot token was refused by Discord")

// call makes one request with the bot token, to a path such as "/applications/@me".
// body and result may be nil. The error is always an *Error.
func (c *Client) call(ctx context.Context, method, path string, body, result any) error {
	_, err := c.attempt(ctx, keptForAnswers, apiCall(method, path, body, result))
	if err != nil {
		return err
	}
	return nil
}

// apiCall is a request for attempt or persist to make. body and result may be nil.
func apiCall(method, path string, body, result any) func(*discordgo.Session) error {
	return func(s *discordgo.Session) error {
		response, err := s.Request(method, discordgo.EndpointAPI+strings.TrimPrefix(path, "/"), body)
		if err != nil || result == nil {
			return err
		}
		return json.Unmarshal(response, result)
	}
}

// persist repeats one of discordgo's calls until Discord gives a lasting answer.
func (c *Client) persist(ctx context.Context, call func(*discordgo.Session) error) error {
	return c.persistWhile(ctx, (*Error).transient, call)
}

// persistWhile repeats a call for as long as its failure is worth a retry. A refused token never is.
func (c *Client) persistWhile(ctx context.Context, worthRetry func(*Error) bool, call func(*discordgo.Session) error) error {
	for failures := 1; ; failures++ {
		_, err := c.attempt(ctx, 0, call)
		switch {
		case err == nil || ctx.Err() != nil:
			return ctx.Err()
		case err.Status == http.StatusUnauthorized:
			return ErrBadToken
		case !worthRetry(err):
			return err
		}
		c.Log.Warn("cannot reach Discord's API; trying again", "origin", c.Origin.Redacted(), "error", err)
		sleep(ctx, max(err.RetryAfter, c.backoff("api", failures, time.Second, 10*time.Second)))
	}
}

// attempt makes one of discordgo's calls once, if more than reserve is left of
// the budget for invalid requests. It returns the route's rate limit, even with an error.
func (c *Client) attempt(ctx context.Context, reserve float64, call func(*discordgo.Session) error) (limit, *Error) {
	if err := c.invalid.check(reserve); err != nil {
		return limit{}, err
	}
	via := &redirect{ctx: ctx, client: c}
	cause := call(c.newSession(via))
	if cause == nil {
		return via.limit, nil
	}
	if err, ok := errors.AsType[*Error](cause); ok {
		return via.limit, err
	}
	return via.limit, noResponse(cause).redact(c.Token)
}

// newSession returns a discordgo session that leaves retries to its caller.
func (c *Client) newSession(via *redirect) *discordgo.Session {
	s, _ := discordgo.New("Bot " + c.Token) // never fails
	s.Client = &http.Client{Transport: via}
	s.UserAgent = c.header.Get("User-Agent")
	s.LogLevel = -1 // its log quotes URLs and payloads, which hold tokens
	s.MaxRestRetries = 0
	s.ShouldRetryOnRateLimit = false
	return s
}

// redirect sends discordgo's requests, whose origin is a package variable, to
// the configured one. It turns refusals into Errors before discordgo misreads them.
type redirect struct {
	ctx    context.Context
	client *Client
	limit  limit // of the last response
}

func (r *redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	var result json.RawMessage
	got, failure := r.client.send(r.ctx, request{
		method: req.Method, path: "/" + strings.TrimPrefix(req.URL.String(), discordgo.EndpointAPI),
		header: req.Header, token: r.client.Token, body: body, result: &result, timeout: callTimeout,
	})
	r.limit = got.limit
	if failure != nil {
		return nil, failure
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(result))}, nil
}
