// Package rig runs a real bot process against the simulator on loopback.
package rig

import (
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"simon/internal/batching"
	"simon/internal/simulator"
)

// Rig is a simulated Discord, and a folder for a bot to keep its files in.
type Rig struct {
	*simulator.Simulator
	Folder string
	// Connections counts all that the bot has opened, the gateway's too.
	Connections atomic.Int64
	// Batched has the simulator read and write once a millisecond. Without that
	// it costs as much as the bot, and would give out first under load.
	Batched atomic.Bool

	server *httptest.Server
}

// New serves the simulator over HTTP/1.1, or with secure over TLS and HTTP/2 as Discord does.
func New(folder string, options simulator.Options, secure bool) (*Rig, error) {
	r := &Rig{Simulator: simulator.New(options), Folder: folder}
	r.server = httptest.NewUnstartedServer(r.Simulator)
	r.server.Listener = batchingListener{r.server.Listener, &r.Batched}
	r.server.Config.ErrorLog = log.New(io.Discard, "", 0) // a killed bot breaks off handshakes
	r.server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			r.Connections.Add(1)
		}
	}
	if !secure {
		r.server.Start()
		return r, nil
	}
	r.server.EnableHTTP2, r.server.Config.HTTP2 = true, r.HTTP2()
	r.server.StartTLS()
	return r, os.WriteFile(r.certificate(), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: r.server.Certificate().Raw}), 0o600)
}

type batchingListener struct {
	net.Listener
	on *atomic.Bool
}

func (l batchingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return batching.Wrap(conn, time.Millisecond, l.on.Load), nil
}

// Close stops the simulator.
func (r *Rig) Close() {
	r.server.CloseClientConnections()
	r.server.Close()
}

// Database is the file that the bot is told to use.
func (r *Rig) Database() string { return filepath.Join(r.Folder, "simon.db") }

func (r *Rig) certificate() string { return filepath.Join(r.Folder, "simulator.pem") }

// Environment points a bot at the rig.
func (r *Rig) Environment() []string {
	return []string{
		"DISCORD_TOKEN=" + simulator.Token, "SIMON_API_URL=" + r.server.URL,
		"SIMON_DATABASE=" + r.Database(), "SSL_CERT_FILE=" + r.certificate(), "SIMON_ENV_FILE=" + os.DevNull,
	}
}
