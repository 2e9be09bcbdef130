package discord

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"simon/internal/batching"
)

const (
	maxHTTP1Conns = 4096
	maxHTTP2Conns = 48
	// streamsPerConn is a little under the 100 that HTTP/2 servers usually allow.
	streamsPerConn = 90
	// An HTTP/2 connection is pinged after pingAfter of silence, and closed after as long again.
	pingAfter = 5 * time.Second
	// From busyFrom requests in flight, some 500 games' worth, connections read and write once a tick.
	busyFrom = 128
	tick     = 10 * time.Millisecond
)

// transport opens HTTP/2 connections one by one as they fill, and queues what none
// has room for. One http.Transport would not do: it starts a TLS handshake for every
// request that finds its connections full or, if told to wait instead, stalls a
// connection that has more waiters than streams (golang/go#70809).
type transport struct {
	fallback *http.Transport // for a proxy or stand-in that speaks only HTTP/1.1
	http1    atomic.Bool     // the last response was HTTP/1.1

	dial   Dial          // for the connections that all games share
	places chan struct{} // one for each request on conns
	mu     sync.Mutex    // guards the counts and times in conns
	conns  [maxHTTP2Conns]http2Conn
}

// http2Conn is one connection, unless the server allows too few streams on it.
type http2Conn struct {
	*http.Transport
	streams    int
	heard      time.Time // when a request on it last got a response
	avoidUntil time.Time // it may have died in silence; by then a ping will have told
}

func newTransport(config Config) *transport {
	bounded := func(dial Dial, conns int) *http.Transport {
		return &http.Transport{
			DialContext:         dial,
			Proxy:               config.Proxy,
			TLSClientConfig:     &tls.Config{RootCAs: config.Roots},
			ForceAttemptHTTP2:   true,
			MaxConnsPerHost:     conns,
			MaxIdleConnsPerHost: conns,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
			DisableCompression:  true, // nearly every response is only glanced at
			HTTP2:               &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingAfter},
		}
	}
	t := &transport{fallback: bounded(config.Dial, maxHTTP1Conns), places: make(chan struct{}, maxHTTP2Conns*streamsPerConn)}
	t.dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := config.Dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return batching.Wrap(conn, tick, func() bool { return len(t.places) >= busyFrom }), nil
	}
	for i := range t.conns {
		t.conns[i].Transport = bounded(t.dial, 1)
	}
	return t
}

// roundTrip sends req, and calls read with the response, whose body it then closes.
func (t *transport) roundTrip(req *http.Request, read func(*http.Response)) error {
	if t.http1.Load() {
		return t.exchange(t.fallback, req, read)
	}
	select {
	case t.places <- struct{}{}:
		defer func() { <-t.places }()
	case <-req.Context().Done():
		return req.Context().Err()
	}
	conn := t.takeStream(time.Now())
	err := t.exchange(conn.Transport, req, read)
	t.freeStream(conn, err == nil)
	return err
}

func (t *transport) exchange(via *http.Transport, req *http.Request, read func(*http.Response)) error {
	res, err := roundTripOnPaddedStack(via, req)
	if err != nil {
		return err
	}
	defer func() { _ = res.Body.Close() }()
	t.http1.Store(res.ProtoMajor == 1)
	read(res)
	return nil
}

// takeStream returns the first connection that has room, and is not avoided unless all such are.
// The caller holds one of the places, so there is room.
func (t *transport) takeStream(now time.Time) *http2Conn {
	t.mu.Lock()
	defer t.mu.Unlock()
	var chosen *http2Conn
	for i := range t.conns {
		conn := &t.conns[i]
		if conn.streams == streamsPerConn {
			continue
		}
		chosen = conn
		if !now.Before(conn.avoidUntil) {
			break
		}
	}
	chosen.streams++
	return chosen
}

func (t *transport) freeStream(conn *http2Conn, responded bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	conn.streams--
	if responded {
		conn.heard, conn.avoidUntil = time.Now(), time.Time{}
	}
}

// avoidSilentSince steers requests away from the connections that have owed a response since a time.
func (t *transport) avoidSilentSince(since time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i := range t.conns {
		if conn := &t.conns[i]; conn.streams > 0 && !conn.heard.After(since) {
			conn.avoidUntil = time.Now().Add(2 * pingAfter)
		}
	}
}

func (t *transport) closeIdle() {
	t.fallback.CloseIdleConnections()
	for i := range t.conns {
		t.conns[i].CloseIdleConnections()
	}
}
