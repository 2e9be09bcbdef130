package main

import (
	"testing"
	"time"

	"simon/internal/simulator"
)

// rush starts the bot, and has people ask for their records at one instant. Each must get an answer.
func (w *world) rush(people int, stall time.Duration) {
	w.Helper()
	w.start()
	w.failAll(anAnswer, simulator.Fault{Stall: stall})
	for _, p := range w.crowd(people) {
		w.sim.Run(p.User, "best")
	}
	time.Sleep(10 * time.Second)
	if unanswered := len(w.sim.Stats().Unanswered); unanswered > 0 {
		w.Errorf("%d of %d went unanswered", unanswered, people)
	}
}

// handshake is the two round trips of TCP and TLS.
const handshake = 260 * time.Millisecond

func TestRequestsThatFindEveryConnectionFullWaitTheirTurn(t *testing.T) {
	const people = 5200
	simulate(t, simulator.Options{}, func(w *world) {
		w.network.Handshake = handshake
		w.rush(people, 400*time.Millisecond)
		if requests, dials := w.sim.Stats().Requests, w.network.Dials.Load(); requests != people || dials > 60 {
			w.Errorf("%d requests, some of them repeats, on %d connections", requests, dials)
		}
	})
}

func TestAServerThatTakesFewStreamsAnswersEveryone(t *testing.T) {
	simulate(t, simulator.Options{Streams: 40}, func(w *world) {
		w.network.Handshake = handshake
		w.rush(200, 0)
	})
}

func TestARushBehindAProxyAnswersEveryone(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.behindProxy()
		w.rush(2000, 0)
	})
}
