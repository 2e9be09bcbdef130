package discord

import (
	"net/http"
	"time"
)

const (
	tokenLife   = 15*time.Minute - 5*time.Second // less the time that a token took to arrive
	editTimeout = 30 * time.Second
	// maxEditsInFlight leaves the rest of the connections to answers, which can't wait.
	maxEditsInFlight = 2048
	// maxEditsQueued is more than a passing hiccup leaves waiting for their turn.
	maxEditsQueued = 256
)

// target is a message, and the token that can edit it.
type target struct {
	app, token, message string
	issued              time.Time
	hidden              bool // nobody else would see a follow-up
}

func (i *Interaction) target() target {
	return target{i.AppID, i.Token, "@original", i.Arrived, !i.OthersCanSee()}
}

// Contact is as much of an interaction as a follow-up needs.
type Contact struct {
	Locale string
	target target
}

// Contact returns the way to follow up on the interaction.
func (i *Interaction) Contact() *Contact { return &Contact{i.Locale, i.target()} }

// Usable reports whether the contact's token has yet to expire.
func (c *Contact) Usable() bool { return c.target.usable() }

func (t target) usable() bool { return t.token != "" && time.Since(t.issued) < tokenLife }

func (t target) request(method, path string, m Message) request {
	return request{
		method: method, path: "/webhooks/" + t.app + "/" + t.token + path,
		token: t.token, body: encode(m.params(method == http.MethodPost)), writes: true,
	}
}

// write shows m in t's message, or else in a new one.
func (c *Client) write(t target, m Message, inNewMessage bool) (receipt, *Error) {
	if inNewMessage {
		return c.followUp(t, m)
	}
	r := t.request(http.MethodPatch, "/messages/"+t.message, m)
	r.read = func(response []byte) (fate, error) { return readEdit(m.Content, response), nil }
	return c.sendInTurn(r)
}

// followUp makes a new message with t's token.
func (c *Client) followUp(t target, m Message) (receipt, *Error) {
	r := t.request(http.MethodPost, "", m)
	r.read = func(response []byte) (fate, error) { return readFollowUp(m.Content, response) }
	return c.sendInTurn(r)
}

// Overloaded reports whether edits are piling up, so that playback has slowed.
func (c *Client) Overloaded() bool { return c.queued.Load() > maxEditsQueued }

// sendInTurn is send for requests that can wait, and so give way to answers.
func (c *Client) sendInTurn(r request) (receipt, *Error) {
	c.queued.Add(1)
	c.edits <- struct{}{}
	c.queued.Add(-1)
	defer func() { <-c.edits }()
	if err := c.invalid.check(keptForAnswers); err != nil {
		return receipt{}, err
	}
	r.header = c.header
	return c.sendWithin(c.ctx, editTimeout, r)
}
