package discord

import (
	"fmt"
	"sync"
	"time"
)

// The answers are failing if nine in ten of the latest did. Old ones don't
// count, so that a bot with no players left still recovers.
const (
	answersKept    = 20
	answersKeptFor = 5 * time.Minute
	fewestFailures = 5
)

// health is how the latest answers ended.
type health struct {
	mu          sync.Mutex // guards the rest
	answers     [answersKept]answerOutcome
	next        int
	lastFailure *Error
}

type answerOutcome struct {
	at     time.Time
	failed bool
}

// noteAnswer records how an answer ended, after all its tries.
func (h *health) noteAnswer(failure *Error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.answers[h.next] = answerOutcome{time.Now(), failure != nil}
	h.next = (h.next + 1) % answersKept
	if failure != nil {
		h.lastFailure = failure
	}
}

// CheckAnswers fails while Discord refuses nearly every answer.
func (c *Client) CheckAnswers() error {
	h := &c.health
	h.mu.Lock()
	defer h.mu.Unlock()
	recent, failed := 0, 0
	for _, answer := range h.answers {
		if time.Since(answer.at) > answersKeptFor {
			continue
		}
		recent++
		if answer.failed {
			failed++
		}
	}
	if failed < fewestFailures || failed*10 < recent*9 {
		return nil
	}
	return fmt.Errorf("%d of the last %d answers failed: %w", failed, recent, h.lastFailure)
}
