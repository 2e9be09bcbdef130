package discord

import (
	"context"
	"crypto/tls"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	maxHTTP1Conns = 4096
	maxHTTP2Conns = 48
	// streamsPerConn is a little under the 100 that HTTP/2 servers usually allow.
	streamsPerConn = 90
)

// transport opens connections one by one as they fill, and queues what none has
// room for. Left alone, net/http starts a TLS handshake for every request that
// finds its HTTP/2 connections full. Told to wait instead, it stops a connection
// that has more waiters than streams until they time out (golang/go#70809).
type transport struct {
	conns [maxHTTP2Conns]*http.Transport // each of one connection, unless the server allows too few streams
	pool  *http.Transport                // in their place, for a proxy or stand-in that speaks only HTTP/1.1
	http1 atomic.Bool

	places  chan struct{} // one for each request on conns
	mu      sync.Mutex    // guards streams
	streams [maxHTTP2Conns]int
}

func newTransport(config Config) *transport {
	bounded := func(conns int) *http.Transport {
		return &http.Transport{
			DialContext:         paced(config.Dial),
			Proxy:               config.Proxy,
			TLSClientConfig:     &tls.Config{RootCAs: config.Roots},
			ForceAttemptHTTP2:   true,
			MaxConnsPerHost:     conns,
			MaxIdleConnsPerHost: conns,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: 10 * time.Second,
			DisableCompression:  true,    // nearly every response is thrown away unread
			WriteBufferSize:     2 << 10, // holds a solo frame; a crowd on HTTP/1.1 has thousands of these
			ReadBufferSize:      2 << 10,
			// A dead connection would otherwise swallow ninety games' requests.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 5 * time.Second, PingTimeout: 5 * time.Second},
		}
	}
	t := &transport{pool: bounded(maxHTTP1Conns), places: make(chan struct{}, maxHTTP2Conns*streamsPerConn)}
	for i := range t.conns {
		t.conns[i] = bounded(1)
	}
	return t
}

// roundTrip sends req, and lends the response to read.
func (t *transport) roundTrip(req *http.Request, read func(*http.Response)) error {
	via := t.pool
	if !t.http1.Load() {
		conn, err := t.takeStream(req.Context())
		if err != nil {
			return err
		}
		defer t.freeStream(conn)
		via = t.conns[conn]
	}
	res, err := via.RoundTrip(req)
	if err != nil {
		return err
	}
	defer func() { _ = res.Body.Close() }() // which frees the stream
	t.http1.Store(res.ProtoMajor == 1)
	read(res)
	return nil
}

// takeStream waits until a connection has room, and returns the first that does.
func (t *transport) takeStream(ctx context.Context) (conn int, err error) {
	select {
	case t.places <- struct{}{}:
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	conn = slices.IndexFunc(t.streams[:], func(n int) bool { return n < streamsPerConn })
	t.streams[conn]++
	return conn, nil
}

func (t *transport) freeStream(conn int) {
	t.mu.Lock()
	t.streams[conn]--
	t.mu.Unlock()
	<-t.places
}

func (t *transport) closeIdle() {
	t.pool.CloseIdleConnections()
	for _, conn := range t.conns {
		conn.CloseIdleConnections()
	}
}
