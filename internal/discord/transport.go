package discord

import (
	"net/http"
	"sync/atomic"
	"time"
)

const (
	maxHTTP1Conns = 4096
	maxHTTP2Conns = 48
	// streamsPerConn is a little under the 100 that HTTP/2 servers usually allow.
	streamsPerConn = 90
)

// transport opens connections one by one as they fill. Left alone, net/http
// starts a TLS handshake for every request that finds its HTTP/2 connections full.
type transport struct {
	conns [maxHTTP2Conns]struct {
		*http.Transport // of one connection
		streams         atomic.Int64
	}
	pool  *http.Transport // in their place, for a proxy or stand-in that speaks only HTTP/1.1
	http1 atomic.Bool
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
			DisableCompression:  true,    // nearly every response is thrown away unread
			WriteBufferSize:     2 << 10, // holds a solo frame; a crowd on HTTP/1.1 has thousands of these
			ReadBufferSize:      2 << 10,
			HTTP2: &http.HTTP2Config{
				StrictMaxConcurrentRequests: true,
				// A dead connection would otherwise swallow ninety games' requests.
				SendPingTimeout: 5 * time.Second, PingTimeout: 5 * time.Second,
			},
		}
	}
	t := &transport{pool: bounded(maxHTTP1Conns)}
	for i := range t.conns {
		t.conns[i].Transport = bounded(1)
	}
	return t
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	via := t.pool
	if !t.http1.Load() {
		conn := &t.conns[t.roomiest()]
		conn.streams.Add(1)
		defer conn.streams.Add(-1)
		via = conn.Transport
	}
	res, err := via.RoundTrip(req)
	if err == nil {
		t.http1.Store(res.ProtoMajor == 1)
	}
	return res, err
}

// roomiest returns the first connection with room, or else the least busy.
func (t *transport) roomiest() (best int) {
	for i := range t.conns {
		streams := t.conns[i].streams.Load()
		if streams < streamsPerConn {
			return i
		}
		if streams < t.conns[best].streams.Load() {
			best = i
		}
	}
	return best
}

func (t *transport) closeIdle() {
	t.pool.CloseIdleConnections()
	for i := range t.conns {
		t.conns[i].CloseIdleConnections()
	}
}
