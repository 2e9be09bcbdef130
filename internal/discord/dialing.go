package discord

import (
	"context"
	"net"
	"time"
)

// Each dial holds its turn for a fixed time, which allows 2,000 a second. A rate.Limiter
// would not do: it fails a wait that would pass the deadline, though a connection may come free first.
const (
	maxDials = 100
	dialHold = 50 * time.Millisecond
)

// wanted is the key of a request's own context. net/http gives a dial the
// request's values, but not its end.
type wanted struct{}

func whileWanted(ctx context.Context) context.Context { return context.WithValue(ctx, wanted{}, ctx) }

// paced makes dials take turns, and drops those whose requests end meanwhile. After a hiccup,
// net/http would open a connection for every request that piled up, and so prolong the hiccup.
func paced(dial Dial) Dial {
	turns := make(chan struct{}, maxDials)
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		request := ctx.Value(wanted{}).(context.Context)
		select {
		case turns <- struct{}{}:
			time.AfterFunc(dialHold, func() { <-turns })
			return dial(ctx, network, address)
		case <-request.Done():
			return nil, request.Err()
		}
	}
}
