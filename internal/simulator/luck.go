package simulator

import (
	"math/rand/v2"
	"strconv"
	"time"
)

// Latency is the range of a delay.
type Latency struct{ Least, Most time.Duration }

// Typical is the latency each way of a host on the same continent as Discord.
var Typical = Latency{50 * time.Millisecond, 80 * time.Millisecond}

// luck is a hash of the seed and of what is being decided. With one shared stream of
// random numbers in its place, the order in which goroutines run would change a run.
type luck uint64

// The things that one luck decides.
const (
	forWayThere = iota
	forWayBack
	forWrite
	forFault
	forLock
	forReport
	forRequests
)

// with mixes in a number, by SplitMix64's finaliser.
func (l luck) with(n uint64) luck {
	l += luck(n+1) * 0x9E3779B97F4A7C15
	l = (l ^ l>>30) * 0xBF58476D1CE4E5B9
	l = (l ^ l>>27) * 0x94D049BB133111EB
	return l ^ l>>31
}

func (l luck) withText(text string) luck {
	for i := range len(text) {
		l = l.with(uint64(text[i]))
	}
	return l
}

func (l luck) within(r Latency) time.Duration {
	return r.Least + time.Duration(uint64(l)%uint64(max(0, r.Most-r.Least)+1))
}

func (l luck) random() *rand.Rand { return rand.New(rand.NewPCG(uint64(l), 0)) }

// id is as long as a snowflake.
func (l luck) id() string { return strconv.FormatUint(1<<60|uint64(l)>>8, 10) }

// luckNow is the same for all that happens at one moment.
func (s *Simulator) luckNow() luck {
	return luck(0).with(s.options.Seed).with(uint64(time.Since(s.started)))
}

// nextLuck depends on how often name has been asked for.
func (s *Simulator) nextLuck(seed uint64, name string) luck {
	s.occurrences[name]++
	return luck(0).with(seed).withText(name).with(s.occurrences[name])
}

// delay is how long a gateway packet that is sent now takes.
func (s *Simulator) delay() time.Duration { return s.luckNow().within(s.options.Latency) }

// SetLatency changes the delay of what is sent from now on.
func (s *Simulator) SetLatency(l Latency) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Latency = l
}

// SetWriteTime changes how long the messages that are sent from now on take to write.
func (s *Simulator) SetWriteTime(l Latency) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.WriteTime = l
}
