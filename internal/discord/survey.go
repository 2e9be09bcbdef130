package discord

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The survey ends once it has this many of each.
const surveyedWrites, surveyedSteps = 100, 10

// survey measures Discord over the first frames of a run, and logs one line.
type survey struct {
	log  *slog.Logger
	done atomic.Bool

	mu          sync.Mutex // guards the rest
	writes      []time.Duration
	steps       []step
	editLimit   Limit // from the first edit of a window, whose reset is the window's length
	rateLimited int
	scopes      []string // of the 429s
	emojis      int      // messages with custom emojis that were read back
	stripped    int
}

type step struct{ took, wanted time.Duration }

// NoteStep reports how long a playback took from one colour to the next, and how long it should have.
func (c *Client) NoteStep(took, wanted time.Duration) {
	c.survey.note(func(s *survey) {
		if len(s.steps) < surveyedWrites {
			s.steps = append(s.steps, step{took, wanted})
		}
	})
}

func (s *survey) noteWrite(got receipt, isEdit bool) {
	s.note(func(s *survey) {
		if len(s.writes) < surveyedWrites {
			s.writes = append(s.writes, got.Took())
		}
		if isEdit && got.limit.Remaining == got.limit.Size-1 {
			s.editLimit = got.limit
		}
		if got.emojis {
			s.emojis++
		}
		if got.stripped {
			s.stripped++
		}
	})
}

func (s *survey) noteRateLimit(scope string) {
	s.note(func(s *survey) {
		s.rateLimited++
		if scope = cmp.Or(scope, "unnamed"); !slices.Contains(s.scopes, scope) {
			s.scopes = append(s.scopes, scope)
		}
	})
}

func (s *survey) note(record func(*survey)) {
	if s.done.Load() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	record(s)
	if len(s.writes) == surveyedWrites && len(s.steps) >= surveyedSteps && !s.done.Swap(true) {
		s.report()
	}
}

func (s *survey) report() {
	slices.Sort(s.writes)
	slices.SortFunc(s.steps, func(a, b step) int { return cmp.Compare(a.took-a.wanted, b.took-b.wanted) })
	median := s.steps[len(s.steps)/2]
	editLimit := "unknown"
	if l := s.editLimit; l.Size > 0 {
		editLimit = fmt.Sprint(l.Size, " in ", l.ResetAfter)
	}
	emojis := "unused"
	switch {
	case s.stripped > 0:
		emojis = "stripped"
	case s.emojis > 0:
		emojis = "kept"
	}
	s.log.Info("measured Discord over the first frames",
		"write_median", s.writes[len(s.writes)/2].Round(time.Millisecond),
		"write_slowest", slices.Max(s.writes).Round(time.Millisecond),
		"edit_limit", editLimit,
		"rate_limited", s.rateLimited,
		"scopes", s.scopes,
		"step", median.took.Round(time.Millisecond),
		"step_wanted", median.wanted,
		"emojis", emojis,
	)
}
