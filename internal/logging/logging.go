// Package logging builds a logger that an outage can't flood, and that never holds up its caller.
package logging

import (
	"context"
	"io"
	"log/slog"
	"sync"
	"time"
)

// quietFor is how long the repeats of a warning or an error are counted in place of written.
const quietFor = time.Minute

// New returns a logger in the format "text" or "json". Messages must be constants.
// Close the queue before the program ends.
func New(w io.Writer, format string, level slog.Level) (*slog.Logger, *Queue) {
	direct := slog.New(newHandler(w, format, level))
	queue := newQueue(w, func(lines int64) {
		direct.Error("the log was not being read, so lines were dropped", "lines", lines)
	})
	handler := newHandler(queue, format, level)
	if level > slog.LevelDebug {
		handler = throttle{handler, &history{byMessage: map[string]repeats{}}}
	}
	return slog.New(handler), queue
}

func newHandler(w io.Writer, format string, level slog.Level) slog.Handler {
	options := &slog.HandlerOptions{Level: level}
	if format == "json" {
		return slog.NewJSONHandler(w, options)
	}
	return slog.NewTextHandler(w, options)
}

type throttle struct {
	slog.Handler
	*history
}

type history struct {
	mu        sync.Mutex
	byMessage map[string]repeats
}

type repeats struct {
	written time.Time
	since   int
}

// countRepeat reports whether r is due to be written, and how many like it were not.
func (h *history) countRepeat(r slog.Record) (skipped int, write bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	last := h.byMessage[r.Message]
	if r.Time.Sub(last.written) < quietFor {
		h.byMessage[r.Message] = repeats{last.written, last.since + 1}
		return 0, false
	}
	h.byMessage[r.Message] = repeats{written: r.Time}
	return last.since, true
}

func (t throttle) Handle(ctx context.Context, r slog.Record) error {
	if r.Level >= slog.LevelWarn {
		skipped, write := t.countRepeat(r)
		if !write {
			return nil
		}
		if skipped > 0 {
			r.AddAttrs(slog.Int("repeats_not_logged", skipped))
		}
	}
	return t.Handler.Handle(ctx, r)
}

func (t throttle) WithAttrs(attrs []slog.Attr) slog.Handler {
	return throttle{t.Handler.WithAttrs(attrs), t.history}
}

func (t throttle) WithGroup(name string) slog.Handler {
	return throttle{t.Handler.WithGroup(name), t.history}
}
