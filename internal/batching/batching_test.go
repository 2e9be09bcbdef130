package batching

import (
	"bytes"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const tick = 10 * time.Millisecond

func TestBatchingKeepsTheOrderAndDelaysOnlyWhileBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		var busy atomic.Bool
		conn := Wrap(near, tick, busy.Load)
		go func() {
			for _, part := range []string{"a", "b", "c", "d"} {
				busy.Store(part == "b")
				_, _ = io.WriteString(conn, part)
			}
			time.Sleep(2 * tick)
			_, _ = io.WriteString(conn, "e")
		}()
		began, buffer := time.Now(), make([]byte, 10)
		for _, want := range []struct {
			text  string
			after time.Duration
		}{{"a", 0}, {"bcd", tick}, {"e", 2 * tick}} {
			n, err := far.Read(buffer)
			if err != nil || !bytes.Equal(buffer[:n], []byte(want.text)) || time.Since(began) != want.after {
				t.Errorf("%q after %v, %v; want %+v", buffer[:n], time.Since(began), err, want)
			}
		}

		busy.Store(true)
		_ = far.Close()
		_, _ = io.WriteString(conn, "lost")
		time.Sleep(2 * tick)
		if _, err := conn.Read(buffer); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("after a failed write, reading gave %v", err)
		}
	})
}

func TestBatchingPutsNoLimitOnWhatIsRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		conn := Wrap(near, tick, func() bool { return true })
		const size = 100 * bufferSize
		go func() { _, _ = far.Write(make([]byte, size)) }()
		began := time.Now()
		if _, err := io.CopyN(io.Discard, conn, size); err != nil || time.Since(began) > tick {
			t.Errorf("it took %v, %v", time.Since(began), err)
		}
	})
}

func TestBatchingHoldsBackNoMoreThanItsBuffer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		conn := Wrap(near, tick, func() bool { return true })
		const piece = 1 << 10
		var taken atomic.Int64
		go func() {
			for range 10 * bufferSize / piece {
				n, _ := conn.Write(make([]byte, piece))
				taken.Add(int64(n))
			}
		}()
		synctest.Wait()
		if taken.Load() != bufferSize {
			t.Errorf("it took %d bytes for a peer that reads nothing", taken.Load())
		}
		if _, err := io.CopyN(io.Discard, far, 10*bufferSize); err != nil {
			t.Error(err)
		}
	})
}
