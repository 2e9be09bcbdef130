package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"simon/internal/simulator"
)

// startOn is start, on a host that change has altered.
func (w *world) startOn(change func(*host), environment ...string) {
	w.Helper()
	ctx, cancel := context.WithCancel(w.ctx)
	w.cancel, w.exited, w.monitor = cancel, make(chan int, 1), simulator.NewNetwork()
	h, exited := w.host(ctx, environment...), w.exited
	change(&h)
	go func() { exited <- execute(h, nil) }()
	w.within(time.Minute, "the bot is online", w.sim.Online)
	time.Sleep(time.Second)
}

// envFile returns the variable that has the bot read lines as its .env.
func (w *world) envFile(lines ...string) string {
	path := filepath.Join(w.TempDir(), ".env")
	w.must(os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	return "SIMON_ENV_FILE=" + path
}

func TestSettingsFromDotEnv(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.refusesToStart([]string{"DISCORD_TOKEN=", w.envFile("DISCORD_TOKEN=old")}, "refused", "DISCORD_TOKEN in ", ".env")
		w.start("DISCORD_TOKEN=", w.envFile("DISCORD_TOKEN="+simulator.Token, "SIMON_LOG_FORMAT=json", "SIMON_DATABSE=x.db"))
		contains(w, w.output.String(), `"msg":"connected to Discord"`, ".env, line 3: no setting has this name")
	})
}

// tunnel is a proxy that connects whoever knows its password to the simulated Discord.
func (w *world) tunnel(res http.ResponseWriter, req *http.Request) {
	if req.Method != http.MethodConnect || req.Host != "example.com:443" || req.Header.Get("Proxy-Authorization") != "Basic YWRhOmh1c2g=" {
		res.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	discord, err := w.network.Dial(w.ctx, "", "")
	if err != nil {
		res.WriteHeader(http.StatusBadGateway)
		return
	}
	bot, _, _ := http.NewResponseController(res).Hijack()
	_, _ = io.WriteString(bot, "HTTP/1.1 200 OK\r\n\r\n")
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go relay(discord, bot)
	relay(bot, discord)
}

func TestAProxy(t *testing.T) {
	for noProxy, wantProxy := range map[string]bool{"example.org": true, "example.org,example.com": false} {
		t.Run("NO_PROXY="+noProxy, func(t *testing.T) {
			simulate(t, simulator.Options{}, func(w *world) {
				proxy := simulator.NewNetwork()
				defer serve(proxy, http.HandlerFunc(w.tunnel))()
				var direct atomic.Int64
				route := func(ctx context.Context, network, address string) (net.Conn, error) {
					if address == "127.0.0.1:3128" {
						return proxy.Dial(ctx, network, address)
					}
					direct.Add(1)
					return w.network.Dial(ctx, network, address)
				}
				// Loopback is never proxied, so the network in memory goes by the other name on its certificate.
				w.startOn(func(h *host) { h.dial = route }, "SIMON_API_URL=https://example.com",
					"no_proxy="+noProxy, w.envFile("HTTPS_PROXY=http://ada:hush@127.0.0.1:3128"))
				w.player("Ada").at(2)
				w.stop()
				if proxied := proxy.Dials.Load(); (proxied > 0) != wantProxy || (direct.Load() > 0) == wantProxy {
					w.Errorf("%d connections through the proxy, and %d past it", proxied, direct.Load())
				}
				contains(w, w.output.String(), "!hush")
			})
		})
	}
}

// fullPipe blocks every write until it is closed.
type fullPipe chan struct{}

func (p fullPipe) Write([]byte) (int, error) {
	<-p
	return 0, io.ErrClosedPipe
}

func TestOutputThatNobodyReadsHoldsNothingUp(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		full := make(fullPipe)
		defer close(full)
		w.startOn(func(h *host) { h.stdout, h.stderr = full, full }, "SIMON_LOG_LEVEL=debug")
		w.failOnce(anEdit, "Watch", serverError)
		w.player("Ada").at(3).miss(0).at(2)
		w.healthy()
		w.stop()

		failing := w.host(w.ctx, "DISCORD_TOKEN=")
		failing.stderr = full
		if status := execute(failing, nil); status != 1 {
			w.Errorf("exit status %d", status)
		}
	})
}

func TestHealthFollowsTheAnswers(t *testing.T) {
	play(t, func(w *world) {
		ask := func(times int) {
			for range times {
				w.sim.Run(w.player("Ada").User, "help")
				time.Sleep(5 * time.Second)
			}
		}
		outage := simulator.Fault{Status: http.StatusBadGateway, HTML: true}
		w.failAll(anAnswer, outage)
		ask(2)
		w.healthy()
		ask(30)
		w.unhealthy("20 of the last 20 answers failed: Discord answered HTTP 502")
		w.sim.SetFaults(nil)
		ask(1)
		w.unhealthy("19 of the last 20")
		ask(2)
		w.healthy()

		w.failAll(anAnswer, outage)
		ask(20)
		w.unhealthy("answers failed")
		time.Sleep(5 * time.Minute) // the players have given up
		w.healthy()
	})
}

func TestTheHelpCommand(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		output, status := w.command("help")
		contains(w, output+label("status", status), "SIMON_BOARD", "demo", "--version", "status 0")
		output, status = w.command("help", "export")
		contains(w, output+label("status", status), "Usage: simon export", "status 0")
		output, status = w.command("help", "nonsense")
		contains(w, output+label("status", status), "nonsense", "status 1")
	})
}
