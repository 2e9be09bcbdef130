package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"simon/internal/rig"
	"simon/internal/simulator"
	"simon/internal/simulator/schema"
	"simon/store"
)

const specPath = "../../../shared/discord-openapi.json"

var loadSpec = sync.OnceValues(func() (*schema.Validator, error) { return schema.Load(specPath) })

// strict adds Discord's API description to the simulator. CI requires it; elsewhere it may be absent.
func strict(t *testing.T, options simulator.Options) simulator.Options {
	t.Helper()
	if spec, err := loadSpec(); err == nil {
		options.Validate = spec.Validate
	} else if os.Getenv("CI") != "" || !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return options
}

// seed decides every sequence, delay and fault, so a failing run can be replayed.
var seed = flag.Uint64("seed", 1, "the seed of the simulated worlds")

// noon is when every simulated test begins.
var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

// world is the whole program, a real database file and a simulated Discord, on a fake clock.
type world struct {
	*testing.T
	ctx      context.Context
	sim      *simulator.Simulator
	network  *simulator.Network
	roots    *x509.CertPool
	origin   string
	monitor  *simulator.Network
	database string
	output   *transcript

	cancel  context.CancelFunc
	exited  chan int // nil while the program is not running
	players int
}

// simulate runs test in a world whose bot has yet to start.
func simulate(t *testing.T, options simulator.Options, test func(*world)) {
	t.Helper()
	simulateFirstStart(t, options, func(w *world) {
		rig.GiveConsole(w.sim)
		test(w)
	})
}

// simulateFirstStart is simulate for an app with no emojis yet. synctest fails it if a goroutine leaks.
func simulateFirstStart(t *testing.T, options simulator.Options, test func(*world)) {
	t.Helper()
	t.Parallel()
	options.Latency = cmp.Or(options.Latency, simulator.Typical)
	options.Seed = *seed
	options = strict(t, options)
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(noon))
		ctx, cancel := context.WithTimeout(t.Context(), 30*24*time.Hour)
		defer cancel()
		w := &world{
			T: t, ctx: ctx, sim: simulator.New(options), network: simulator.NewNetwork(),
			database: filepath.Join(t.TempDir(), "simon.db"), output: new(transcript),
		}
		defer time.Sleep(2 * time.Minute) // for stalled requests to end
		defer w.serveDiscord()()
		defer w.finish()
		test(w)
	})
}

// serveDiscord speaks TLS and HTTP/2, as Discord does.
func (w *world) serveDiscord() (stop func()) {
	server := &httptest.Server{Listener: w.network, EnableHTTP2: true, Config: &http.Server{
		Handler: w.sim, HTTP2: w.sim.HTTP2(), ErrorLog: slog.NewLogLogger(slog.DiscardHandler, 0),
	}}
	server.StartTLS()
	w.origin, w.roots = server.URL, x509.NewCertPool()
	w.roots.AddCert(server.Certificate())
	return func() { _ = server.Config.Close() }
}

// behindProxy has the bot, once started, speak plain HTTP/1.1.
func (w *world) behindProxy() {
	w.network, w.origin = simulator.NewNetwork(), "http://127.0.0.1"
	w.Cleanup(serve(w.network, w.sim))
}

// play runs test with the bot online.
func play(t *testing.T, test func(*world)) {
	t.Helper()
	simulate(t, simulator.Options{}, func(w *world) {
		w.start()
		test(w)
	})
}

func (w *world) host(ctx context.Context, environment ...string) host {
	monitor := w.monitor
	return host{
		ctx: ctx, stdout: w.output, stderr: w.output, dial: w.network.Dial, roots: w.roots,
		listen:        func(string, string) (net.Listener, error) { return monitor, nil },
		seed:          fmt.Sprint(*seed, w.Name()),
		ignoreSignals: func(...os.Signal) {},
		wrapLog:       func(log slog.Handler) slog.Handler { return trappedLog{log, w.output} },
		environment: append([]string{
			"DISCORD_TOKEN=" + simulator.Token, "SIMON_API_URL=" + w.origin, "SIMON_LISTEN=127.0.0.1:9090", "SIMON_DATABASE=" + w.database,
			"SIMON_ENV_FILE=" + os.DevNull,
		}, environment...),
	}
}

func (w *world) launch(environment ...string) {
	ctx, cancel := context.WithCancel(w.ctx)
	w.cancel, w.exited, w.monitor = cancel, make(chan int, 1), simulator.NewNetwork()
	h, exited := w.host(ctx, environment...), w.exited
	go func() { exited <- execute(h, nil) }()
}

func (w *world) start(environment ...string) {
	w.Helper()
	w.launch(environment...)
	w.within(time.Minute, "the bot is online", w.sim.Online)
	time.Sleep(time.Second)
}

// stop is SIGTERM.
func (w *world) stop() {
	w.Helper()
	began := time.Now()
	w.cancel()
	if status := w.wait(); status != 0 || time.Since(began) > 10*time.Second {
		w.Errorf("exit status %d after %v", status, time.Since(began))
	}
	synctest.Wait() // or the next start could take the closed connection for its own
}

func (w *world) wait() int {
	defer func() { w.exited = nil }()
	return <-w.exited
}

func (w *world) restart() {
	w.Helper()
	w.stop()
	w.start()
}

// finish checks what must hold after every test.
func (w *world) finish() {
	if w.exited != nil {
		w.stop()
	}
	stats, output := w.sim.Stats(), w.output.String()
	if len(stats.Violations) > 0 || stats.Pings > 0 {
		w.Errorf("%d pings; malformed requests: %q", stats.Pings, stats.Violations)
	}
	if strings.Contains(output, simulator.Token) || strings.Contains(output, simulator.TokenPrefix) {
		w.Error("a token was shown")
	}
	if w.output.trap == "" && strings.Contains(output, "panic") {
		w.Error("the bot panicked")
	}
	if data, _ := os.ReadFile(w.database); bytes.Contains(data, []byte(simulator.TokenPrefix)) {
		w.Error("an interaction token was stored")
	}
	if w.Failed() {
		w.Logf("-seed %d replays this run. The program's output:\n%s", *seed, output)
	}
}

func (w *world) within(limit time.Duration, what string, condition func() bool) {
	w.Helper()
	for deadline := time.Now().Add(limit); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("not within %v: %s", limit, what)
		}
	}
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// noLimitsHit checks that the bot earned no 429 and answered everything.
func (w *world) noLimitsHit() {
	w.Helper()
	if stats := w.sim.Stats(); stats.RateLimited > 0 || len(stats.Unanswered) > 0 {
		w.Errorf("%+v", stats)
	}
}

// withStore opens the database while the bot is stopped.
func (w *world) withStore(use func(*store.Store)) {
	w.Helper()
	db, err := store.Open(w.ctx, w.database, store.Options{Log: slog.New(slog.DiscardHandler)})
	w.must(err)
	use(db)
	w.must(db.Close())
}

// finishedGame is the end of a user's classic game, with score levels cleared.
func finishedGame(user simulator.User, score int) store.Change {
	id := store.ParseID(user.ID)
	return store.Change{Game: store.Game{Slot: store.Slot{ID: id}}, Over: true, Credits: []store.Credit{
		{Player: id, Played: true, Server: store.ParseID(simulator.SharedServer), Name: user.Name, Score: score},
	}}
}

// skipTo puts players' unfinished solo games at a level, by way of a restart.
func (w *world) skipTo(level int, players ...player) {
	w.Helper()
	w.stop()
	w.withStore(func(db *store.Store) {
		for _, p := range players {
			g, _, err := db.Game(store.Slot{ID: store.ParseID(p.User.ID)})
			w.must(err)
			g.State.Level, g.State.Players[0].Score = level, level-1
			w.must(db.Apply(store.Change{Game: g}))
		}
	})
	w.start()
}

// transcript is the program's output. If trap is set, logging it panics, once.
type transcript struct {
	mu     sync.Mutex
	text   strings.Builder
	trap   string
	sprung atomic.Bool
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// trappedLog springs a transcript's trap on the goroutine that logs.
type trappedLog struct {
	slog.Handler
	output *transcript
}

func (l trappedLog) Handle(ctx context.Context, r slog.Record) error {
	if trap := l.output.trap; trap != "" && strings.Contains(r.Message, trap) && l.output.sprung.CompareAndSwap(false, true) {
		panic("trapped")
	}
	return l.Handler.Handle(ctx, r)
}

func (l trappedLog) WithAttrs(attrs []slog.Attr) slog.Handler {
	return trappedLog{l.Handler.WithAttrs(attrs), l.output}
}

// contains checks that text has each of want, or lacks it if it starts with "!".
func contains(t testing.TB, text string, want ...string) {
	t.Helper()
	for _, each := range want {
		if part, absent := strings.CutPrefix(each, "!"); strings.Contains(text, part) == absent {
			t.Errorf("want %q in:\n%s", each, text)
		}
	}
}

func label(name string, n int) string { return fmt.Sprint(name, " ", n) }
