package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// answerWindow is how long Discord waits for an interaction's answer.
	answerWindow = 3 * time.Second
	// lateResponse is how long after that its verdict may still be on its way back.
	lateResponse = 2 * time.Second
	// repeatAfter leaves time to repeat an answer that hangs. Discord takes only one.
	repeatAfter = 1500 * time.Millisecond
)

// answer sends an interaction's one answer, and repeats it while that can help.
func (c *Client) answer(i *Interaction, body response) (receipt, *Error) {
	got, err := c.persistAnswer(i, body)
	c.health.noteAnswer(err)
	if err != nil {
		c.Log.Warn("an interaction went unanswered", "error", err)
		c.suspectRival(i, err)
		return got, err
	}
	c.clock.noteAccepted(i)
	c.Metrics.AnswerTime.Observe(time.Since(i.Arrived).Seconds())
	return got, nil
}

// suspectRival explains a refusal that means that someone else has answered. Discord
// calls such an interaction answered, or else unknown, as it does one that is too old.
func (c *Client) suspectRival(i *Interaction, err *Error) {
	if err.Code == codeAlreadyAnswered || err.Code == codeUnknownInteraction && time.Since(i.Acted) < answerWindow/2 {
		c.Log.Warn("someone else answered first: another copy of the bot seems to run with this token, which breaks games; stop one")
	}
}

func (c *Client) persistAnswer(i *Interaction, body response) (receipt, *Error) {
	r := request{
		method: http.MethodPost, path: "/interactions/" + i.ID + "/" + i.Token + "/callback",
		header: c.header, token: i.Token, body: body.encode(), writes: body.message != nil,
	}
	if body.readBack {
		r.path += "?with_response=true"
		r.read = func(response []byte) (fate, error) { return readAnswer(body.message.Content, response), nil }
	}
	deadline := i.Arrived.Add(answerWindow)
	for try := 1; ; try++ {
		if err := c.invalid.check(0); err != nil {
			return receipt{}, err
		}
		got, err := c.sendTwiceIfSlow(r, max(0, time.Until(deadline))+lateResponse)
		if err == nil || try > 1 && err.Code == codeAlreadyAnswered {
			return got, nil
		}
		wait := max(err.RetryAfter, c.Backoff(i.ID, try, 100*time.Millisecond, time.Second))
		if !err.Transient() || wait > time.Until(deadline) || !Sleep(c.ctx, wait) {
			return got, err
		}
	}
}

// sendTwiceIfSlow keeps the first request going while it sends the second: it may be slow, and not lost.
func (c *Client) sendTwiceIfSlow(r request, timeout time.Duration) (receipt, *Error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	var repeated, taken atomic.Bool
	wait := max(repeatAfter, 2*c.latency.fastest())
	second := time.AfterFunc(wait, func() {
		repeated.Store(true)
		c.transport.avoidSilentSince(time.Now().Add(-wait))
		if _, err := c.send(ctx, r); err == nil || err.Code == codeAlreadyAnswered {
			taken.Store(true)
			cancel()
		}
	})
	defer second.Stop()
	got, err := c.send(ctx, r)
	if err != nil && (taken.Load() || repeated.Load() && err.Code == codeAlreadyAnswered) {
		return got, nil
	}
	return got, err
}

// The methods below block, log a failure, and report whether Discord accepted the request.

// Reply answers with a new message, or follows up if the interaction has had its answer.
func (c *Client) Reply(i *Interaction, m Message) bool {
	if i.answered.Swap(true) {
		return c.FollowUp(i.Contact(), m) == nil
	}
	_, err := c.answer(i, m.asNew())
	return err == nil
}

// Replace answers a press by replacing its message.
func (c *Client) Replace(i *Interaction, m Message) bool { return c.answerOnce(i, m.asUpdate()) }

// Acknowledge answers a press and changes nothing.
func (c *Client) Acknowledge(i *Interaction) bool { return c.answerOnce(i, noChange()) }

// Ask answers a press with a box to type in.
func (c *Client) Ask(i *Interaction, m Modal) bool { return c.answerOnce(i, m.response()) }

func (c *Client) answerOnce(i *Interaction, body response) bool {
	i.answered.Store(true)
	_, err := c.answer(i, body)
	return err == nil
}

// Audience is who can see a message.
type Audience uint8

// The audiences.
const (
	Unsent   Audience = iota
	OnlyUser          // Discord made it private, as slow mode does to an app that only its user has added
	Everyone
)

// Publish answers with a new message for everyone, and tells who can see it. It blocks; a failure is logged.
func (c *Client) Publish(i *Interaction, m Message) Audience {
	i.answered.Store(true)
	body := m.asNew()
	body.readBack = true
	switch got, err := c.answer(i, body); {
	case err != nil:
		return Unsent
	case got.private:
		return OnlyUser
	}
	return Everyone
}

// FollowUp posts one more message for an interaction that has had its answer. It blocks; a failure is logged.
func (c *Client) FollowUp(to *Contact, m Message) *Error {
	_, err := c.followUp(to.target, m)
	if err != nil {
		c.Log.Warn("a follow-up failed", "error", err)
	}
	return err
}
