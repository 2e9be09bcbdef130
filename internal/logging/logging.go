// Package logging builds a logger that an outage can't flood.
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
func New(w io.Writer, format string, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	var handler slog.Handler = slog.NewTextHandler(w, options)
	if format == "json" {
		handler = slog.NewJSONHandler(w, options)
	}
	if level <= slog.LevelDebug {
		return slog.New(handler)
	}
	return slog.New(throttle{handler, &history{byMessage: map[string]repeats{}}})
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

func (h *history) admit(r slog.Record) (skipped int, write bool) {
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
		skipped, write := t.admit(r)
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
