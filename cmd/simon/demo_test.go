package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"

	"simon/internal/demo"
	"simon/internal/simulator"
)

// runningDemo is "simon demo", until it is stopped or the test ends.
type runningDemo struct {
	address string
	discord *simulator.Simulator
	stop    func()
}

const anyPort = "127.0.0.1:0"

// startDemo runs a demo whose Discord has no latency.
func startDemo(t *testing.T) runningDemo {
	t.Helper()
	return startDemoWith(t, demoCommand{Listen: anyPort}, net.Listen)
}

func startDemoWith(t *testing.T, command demoCommand, listen func(network, address string) (net.Listener, error)) runningDemo {
	t.Helper()
	channel := demo.NewChannel(command.Listen)
	channel.Latency = simulator.Latency{}
	d := launchDemo(t, func(h host) bool {
		h.listen = listen
		err := command.show(h, channel)
		if err != nil {
			t.Error(err)
		}
		return err == nil
	})
	d.discord = channel.Discord
	return d
}

func launchDemo(t *testing.T, run func(host) (ok bool)) runningDemo {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	exited := make(chan bool, 1)
	go func() {
		exited <- run(host{ctx: ctx, stdout: stdout, stderr: t.Output(), listen: net.Listen, seed: rand.Text()})
		_ = stdout.Close()
	}()
	stop := sync.OnceFunc(func() {
		cancel()
		if !<-exited {
			t.Error("the demo failed")
		}
	})
	t.Cleanup(stop)
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("the demo printed %q", line)
	}
	return runningDemo{address: address, stop: stop}
}

func TestTheDemoKeepsItsPortUnlessItIsTaken(t *testing.T) {
	t.Parallel()
	// A developer's own demo may have the port, so this notes what is asked for and refused.
	start := func() (address string, refused []string) {
		address = launchDemo(t, func(h host) bool {
			h.listen = func(network, address string) (net.Listener, error) {
				listener, err := net.Listen(network, address)
				if err != nil {
					refused = append(refused, address)
				}
				return listener, err
			}
			return execute(h, []string{"demo"}) == 0
		}).address
		return strings.TrimPrefix(address, "http://"), refused
	}
	first, refused := start()
	if asked := append(refused, first)[0]; asked != "127.0.0.1:7466" {
		t.Errorf("the demo first asked for %s", asked)
	}
	if second, refused := start(); second == first || len(refused) == 0 {
		t.Errorf("a second demo is at %s, beside one at %s, and was refused %q", second, first, refused)
	}
}

func TestATabThatConnectsWhileTheDemoStartsGetsTheCommands(t *testing.T) {
	t.Parallel()
	hello := make(chan string, 1)
	greet := func(address string) string {
		conn, res, err := new(websocket.Dialer).DialContext(t.Context(), "ws://"+address+"/socket", nil)
		if err != nil {
			return err.Error()
		}
		defer func() { _, _ = res.Body.Close(), conn.Close() }()
		_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"identities":[{"key":"early"}]}`))
		_, first, _ := conn.ReadMessage()
		return string(first)
	}
	startDemoWith(t, demoCommand{Listen: anyPort}, func(network, address string) (net.Listener, error) {
		listener, err := net.Listen(network, address)
		if err == nil {
			go func() { hello <- greet(listener.Addr().String()) }()
		}
		return listener, err
	})
	contains(t, <-hello, `"name":"simon"`)
}

func TestTheDemoLeavesADamagedChannelFileAlone(t *testing.T) {
	t.Parallel()
	database := filepath.Join(t.TempDir(), "demo.db")
	file := database + ".channel.json"
	for _, damaged := range []string{`{"people":[`, `{"people":7}`} {
		if err := os.WriteFile(file, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		err := demoCommand{Listen: anyPort, Database: database}.Run(host{ctx: t.Context(), listen: net.Listen})
		kept, _ := os.ReadFile(file)
		if err == nil || !strings.Contains(err.Error(), file) || string(kept) != damaged {
			t.Errorf("%s gave the error %v, and became %s", damaged, err, kept)
		}
	}
}

func TestTheDemoRefusesOtherSites(t *testing.T) {
	t.Parallel()
	address := startDemo(t).address
	for _, c := range []struct {
		path, host, origin string
		want               int
	}{
		{"/", "", "", http.StatusOK},
		{"/main.js", "localhost:1", "http://localhost:1", http.StatusOK},
		{"/", "rebound.example", "", http.StatusForbidden},
		{"/", "", "http://other.example", http.StatusForbidden},
		{"/socket", "", "http://127.0.0.1:1", http.StatusForbidden},
	} {
		req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+c.path, nil)
		req.Host = c.host
		req.Header.Set("Origin", c.origin)
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		_ = res.Body.Close()
		if res.StatusCode != c.want {
			t.Errorf("%+v: status %d", c, res.StatusCode)
		}
	}
}
