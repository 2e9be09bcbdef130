package discord

import (
	"testing"
	"time"

	"simon/internal/simulator"
)

func TestAnAnswerGetsRoundAConnectionThatDiedInSilence(t *testing.T) {
	onStage(t, simulator.Options{Latency: simulator.Typical}, func(s *stage) {
		s.connect()
		s.locked(func() { s.sockets[0].cut.Store(true) }) // the API's; the gateway's came second
		in := s.sim.Run(someone, "best")
		time.Sleep(100 * time.Millisecond)
		s.client.Reply(s.received()[0], Message{Content: "Hello"})
		if !in.Answered() {
			s.Errorf("unanswered:\n%s", s.logged())
		}
	})
}
