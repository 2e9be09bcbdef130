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
func (c *Client) answer(i *Interaction, body response) (Trip, *Error) {
	trip, err := c.persistAnswer(i, body)
	c.health.noteAnswer(err)
	if err != nil {
		c.Log.Warn("an interaction went unanswered", "error", err)
		return trip, err
	}
	c.Metrics.AnswerTime.Observe(time.Since(i.Arrived).Seconds())
	return trip, nil
}

func (c *Client) persistAnswer(i *Interaction, body response) (Trip, *Error) {
	r := request{
		method: http.MethodPost, path: "/interactions/" + i.ID + "/" + i.Token + "/callback",
		header: c.header, token: i.Token, body: body.encode(), writes: body.message != nil,
	}
	deadline := i.Arrived.Add(answerWindow)
	for try := 1; ; try++ {
		if err := c.invalid.check(0); err != nil {
			return Trip{}, err
		}
		r.timeout = max(0, time.Until(deadline)) + lateResponse
		trip, err := c.sendTwiceIfSlow(r)
		if err == nil || try > 1 && err.Code == codeAlreadyAnswered {
			return trip, nil
		}
		wait := max(err.RetryAfter, c.backoff(i.ID, try, 100*time.Millisecond, time.Second))
		if !err.transient() || wait > time.Until(deadline) || !sleep(c.ctx, wait) {
			return trip, err
		}
	}
}

// sendTwiceIfSlow keeps the first request going while it sends the second: it may be slow, and not lost.
func (c *Client) sendTwiceIfSlow(r request) (Trip, *Error) {
	ctx, cancel := context.WithCancel(c.ctx)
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
		return got.Trip, nil
	}
	return got.Trip, err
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

// FollowUp posts one more message for an interaction that has had its answer. It blocks; a failure is logged.
func (c *Client) FollowUp(to *Contact, m Message) *Error {
	_, _, err := c.followUp(to.target, m)
	if err != nil {
		c.Log.Warn("a follow-up failed", "error", err)
	}
	return err
}
