package logging

import (
	"bytes"
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAStuckReaderCostsLinesAndNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		reading := make(chan struct{})
		log, queue := New(writerFunc(func(p []byte) (int, error) {
			<-reading
			return out.Write(p)
		}), "json", slog.LevelInfo)
		log.Info("first")
		synctest.Wait()
		for range queueLength + 5 {
			log.Info("more")
		}
		close(reading)
		queue.Close()
		text := out.String()
		if strings.Count(text, `"more"`) != queueLength || !strings.HasSuffix(text, `"lines":5}`+"\n") || queue.Dropped() != 5 {
			t.Errorf("%d dropped, and the log ends %s", queue.Dropped(), text[len(text)-200:])
		}
	})
}

func TestClosingGivesUpOnAStuckReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		queue, began := NewQueue(writer), time.Now()
		_, _ = io.WriteString(queue, "never read\n")
		queue.Close()
		if waited := time.Since(began); waited != flushLimit {
			t.Errorf("waited %v", waited)
		}
		_ = reader.Close()
		synctest.Wait()
		if queue.Dropped() != 1 {
			t.Error("the failed write was not counted")
		}
	})
}

func TestRepeatsAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		log, queue := New(&out, "text", slog.LevelInfo)
		for range 7 {
			log.With("game", 1).Warn("again")
			time.Sleep(10 * time.Second)
		}
		queue.Close()
		if text := out.String(); strings.Count(text, "again") != 2 || !strings.Contains(text, "repeats_not_logged=5") {
			t.Error(text)
		}
	})
}
