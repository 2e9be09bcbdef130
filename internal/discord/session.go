package discord

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

const callTimeout = 10 * time.Second

// ErrBadToken is Discord's refusal of the bot token.
var ErrBadToken = errors.New("the bot token was refused by Discord")

func newSession(c *Client) *discordgo.Session {
	s, _ := discordgo.New("Bot " + c.Token) // never fails
	s.Client = &http.Client{Transport: sessionTransport{c}}
	s.UserAgent = c.header.Get("User-Agent")
	s.LogLevel = -1 // its log quotes URLs and payloads, which hold tokens
	return s
}

// Call says how to make one of the Session's calls. The zero Call makes one attempt.
type Call struct {
	Retry    func(*Error) bool // whether a failure is worth another attempt; a refused token never is
	Optional bool              // it is the first to be held back when invalid requests pile up
	Limit    Limit             // is set to the route's, even by a refusal
}

type callKey struct{}

// Within returns the option that every call of the Session needs.
func (call *Call) Within(ctx context.Context) discordgo.RequestOption {
	return discordgo.WithContext(context.WithValue(ctx, callKey{}, call))
}

func (call *Call) reserve() float64 {
	switch {
	case call.Optional:
		return keptForGames
	case call.Retry == nil:
		return keptForAnswers
	}
	return 0
}

// Cause strips the error of a Session's call of discordgo's URL, which the request never went to.
func Cause(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

// sessionTransport sends discordgo's requests, whose origin is a package variable, to the
// configured one. discordgo gets no refusals, which it misreads, and no rate limits, which
// it would sleep through with no regard for a shutdown.
type sessionTransport struct{ *Client }

func (t sessionTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	var result []byte
	ctx := req.Context()
	err = t.persist(ctx, ctx.Value(callKey{}).(*Call), request{
		method: req.Method, path: "/" + strings.TrimPrefix(req.URL.String(), discordgo.EndpointAPI),
		header: req.Header, token: t.Token, body: body,
		read: func(response []byte) (fate, error) {
			if req.Method == http.MethodDelete { // whose response is empty
				return fate{}, nil
			}
			result = bytes.Clone(response)
			return fate{}, wellFormed(response)
		},
	})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(result))}, nil
}

// wellFormed takes a captive portal's page, say, for no response. discordgo v0.28.1 would panic at it.
func wellFormed(response []byte) error {
	if !json.Valid(response) || string(bytes.TrimSpace(response)) == "null" {
		return errors.New("what came back is not Discord's JSON")
	}
	return nil
}

// persist repeats a request for as long as its call finds the failure worth a retry.
func (c *Client) persist(ctx context.Context, call *Call, r request) error {
	for failures := 1; ; failures++ {
		err := c.invalid.check(call.reserve())
		if err == nil {
			var got receipt
			got, err = c.sendWithin(ctx, callTimeout, r)
			call.Limit = got.limit
		}
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case err.Status == http.StatusUnauthorized:
			return ErrBadToken
		case call.Retry == nil || !call.Retry(err):
			return err
		}
		wait := max(err.RetryAfter, c.Backoff("api", failures, time.Second, 10*time.Second))
		if err.Status == http.StatusTooManyRequests {
			c.Log.Info("waiting for Discord's rate limit", "path", r.path, "wait", wait.Round(time.Second))
		} else {
			c.Log.Warn("cannot reach Discord's API; trying again", "origin", c.Origin.Redacted(), "error", err)
		}
		if !Sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}
