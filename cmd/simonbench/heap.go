package main

import (
	"bytes"
	"runtime"
	"runtime/debug"
	"time"

	"simon/internal/simulator"
)

const (
	heapLimit = 4 << 30
	// heapForRequest is a little more than the simulator allocates to serve one.
	heapForRequest = 16 << 10
	// timersEnd is when the timers of a closed simulator have fired, and no longer keep its memory in use.
	timersEnd = simulator.AnswerWindow + 500*time.Millisecond
)

// collectOnlyWhenFull keeps collections out of a run that fits: one stalls every game for 100 ms.
func collectOnlyWhenFull() {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(heapLimit)
}

// warmHeap takes the page faults for size bytes now, so that the bot's run does
// not share its processors with them.
func warmHeap(size int) {
	freeLastRun()
	const piece = 64 << 10 // small, to fill the same gaps that a run will
	heap := make([][]byte, min(int64(size), heapLimit*3/4)/piece)
	for i := range heap {
		heap[i] = bytes.Repeat([]byte{1}, piece)
	}
	runtime.KeepAlive(heap)
}

// freeLastRun lets every run start from the same heap.
func freeLastRun() {
	time.Sleep(timersEnd)
	runtime.GC() // net/http's pools hold on to a simulator through one collection
	debug.FreeOSMemory()
}
