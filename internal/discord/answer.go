package discord

import (
	"net/http"
	"time"
)

const (
	// answerWindow is how long Discord waits for an interaction's answer.
	answerWindow = 3 * time.Second
	// Patience is how long an answer may be kept back for something better to say.
	Patience = time.Second
	// firstTry leaves time to repeat an answer that hangs. Discord takes only one.
	firstTry = 1500 * time.Millisecond
)

// answer sends an interaction's one answer, and repeats it while that can help.
func (c *Client) answer(i *Interaction, body response) (_ Trip, failure *Error) {
	defer func() { c.health.noteAnswer(failure) }()
	r := request{
		method: http.MethodPost, path: "/interactions/" + i.ID + "/" + i.Token + "/callback",
		header: c.header, token: i.Token, body: encode(body), timeout: firstTry,
	}
	if err := c.invalid.check(0); err != nil {
		return Trip{}, err
	}
	deadline := i.Arrived.Add(answerWindow)
	for try := 1; ; try++ {
		got, err := c.send(c.ctx, r)
		if err == nil || try > 1 && err.Code == codeAlreadyAnswered {
			c.Metrics.AnswerTime.Observe(time.Since(i.Arrived).Seconds())
			return got.Trip, nil
		}
		wait := max(err.RetryAfter, backoff(try, 100*time.Millisecond, time.Second))
		if !err.transient() || wait > time.Until(deadline) || c.invalid.check(0) != nil || !sleep(c.ctx, wait) {
			c.Log.Warn("an interaction went unanswered", "error", err)
			return got.Trip, err
		}
		r.timeout = time.Until(deadline) + time.Second
	}
}

// Reply answers with a new message, or follows up if the interaction has had
// its answer. It blocks; a failure is logged.
func (c *Client) Reply(i *Interaction, m Message) {
	if !i.answered.Swap(true) {
		_, _ = c.answer(i, m.asNew())
	} else if _, _, err := c.followUp(i.target(), m); err != nil {
		c.Log.Warn("a follow-up failed", "error", err)
	}
}

// Replace answers a press by replacing its message. It blocks; a failure is logged.
func (c *Client) Replace(i *Interaction, m Message) { _, _ = c.answer(i, m.asUpdate()) }
