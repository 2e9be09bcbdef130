package discord

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"time"
)

// Backoff returns a wait that doubles with each failure, with jitter so that
// those who failed together don't return together. key names who is waiting.
func (c *Client) Backoff(key string, failures int, first, most time.Duration) time.Duration {
	wait := min(first<<min(failures-1, 16), most)
	return wait/2 + c.Jitter(key, failures, wait/2)
}

// Jitter returns a wait of at most limit. It depends on nothing but the seed
// and its arguments, so a run can be replayed however its goroutines interleave.
func (c *Client) Jitter(key string, attempt int, limit time.Duration) time.Duration {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(key))
	random := rand.New(rand.NewPCG(c.Seed^hash.Sum64(), uint64(attempt)))
	return time.Duration(random.Float64() * float64(limit))
}

// Sleep reports whether d passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
