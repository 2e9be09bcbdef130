package discord

import (
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// maxEditsInFlight leaves the rest of the connections to answers, which can't wait.
	maxEditsInFlight = 2048
	maxHTTP1Conns    = 4096
	maxHTTP2Conns    = 48 // of 100 streams each
)

// transport bounds connections by what the server speaks. Given a bound fit for
// HTTP/1.1, net/http would start a TLS handshake for every request in a crowd.
type transport struct {
	few, many *http.Transport
	http1     atomic.Bool
}

func newTransport(dial Dial) *transport {
	bounded := func(conns int) *http.Transport {
		return &http.Transport{
			DialContext:         dial,
			ForceAttemptHTTP2:   true,
			MaxConnsPerHost:     conns,
			MaxIdleConnsPerHost: conns,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
			DisableCompression:  true, // nearly every response is thrown away unread
			// A dead connection would otherwise swallow a hundred games' requests.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 5 * time.Second, PingTimeout: 5 * time.Second},
		}
	}
	return &transport{few: bounded(maxHTTP2Conns), many: bounded(maxHTTP1Conns)}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	pool := t.few
	if t.http1.Load() {
		pool = t.many
	}
	res, err := pool.RoundTrip(req)
	if err == nil {
		t.http1.Store(res.ProtoMajor == 1)
	}
	return res, err
}

func (t *transport) closeIdle() {
	t.few.CloseIdleConnections()
	t.many.CloseIdleConnections()
}
