package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"simon/bot"
	"simon/engine"
	"simon/internal/discord"
	"simon/internal/discord/app"
	"simon/internal/discord/gateway"
	"simon/internal/logging"
	"simon/internal/metrics"
	"simon/internal/settings"
)

// shutdownLimit leaves time to close the gateway within the 10 s that Docker allows.
const shutdownLimit = 7 * time.Second

type runCommand struct{}

func (runCommand) Run(h host, c *cli) error {
	s, err := settings.Load(c.Config, h.environment)
	if err != nil {
		return err
	}
	if err := s.ResolveToken(); err != nil {
		return err
	}
	// The bot outlives its terminal and the reader of its output.
	h.ignoreSignals(syscall.SIGHUP, syscall.SIGPIPE)
	stdout := logging.NewQueue(h.stdout)
	defer stdout.Close()
	err = runBot(h, s, func(install app.Install) {
		if h.checkPortal {
			install.Advise()
		}
		printLinks(stdout, install)
	})
	if errors.Is(err, discord.ErrBadToken) {
		return fmt.Errorf("%w. It came from %s. It must be the bot's token, not the client secret or the public key: %s",
			err, s.TokenSource, settings.WhereIsTheToken)
	}
	return err
}

// runBot wires the bot up and runs it until h.ctx ends. It calls ready once people can play.
func runBot(h host, s settings.Settings, ready func(app.Install)) (err error) {
	m := metrics.New()
	log, flush := openLog(h, s, m)
	defer flush()
	if s.Ignored != "" {
		log.Warn("some settings were not read", "which", s.Ignored)
	}
	client := discord.NewClient(discord.Config{
		Token: s.Token, Origin: s.Origin(), Version: version(), Dial: h.dial, Proxy: s.Proxy(), Roots: h.roots, Log: log, Metrics: m,
		Seed: binary.BigEndian.Uint64(h.secret("jitter")),
	})
	defer client.Close()
	db, err := openStore(h, client, s, log, m)
	if err != nil {
		return unlessCancelled(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	shards, application := gateway.New(client), app.New(client)
	simon := bot.New(bot.Config{
		Store: db, Client: client, Gateway: shards, Log: log, Metrics: m, MaxGames: int(s.MaxGames), Zone: s.Zone(),
		Secret: engine.SeedFrom(h.secret("games")),
	})

	if s.Listen != "" {
		listener, err := h.listen("tcp", s.Listen)
		if err != nil {
			return fmt.Errorf("SIMON_LISTEN (listen): %w", err)
		}
		defer serve(listener, monitor(client, shards, application, db, m))()
	}

	// The gateway outlasts the signal, so that presses during the shutdown are answered.
	online, disconnect := context.WithCancel(context.Background())
	tasks, ctx := errgroup.WithContext(h.ctx)
	tasks.Go(func() error { return unlessCancelled(shards.Run(online, simon)) })
	tasks.Go(func() error { return unlessCancelled(setUp(ctx, h, simon, application, s, ready)) })
	tasks.Go(func() error {
		keepStore(ctx, db, client, simon)
		return nil
	})
	<-ctx.Done()
	limit, cancel := context.WithTimeout(context.Background(), shutdownLimit)
	defer cancel()
	simon.Shutdown(limit)
	disconnect()
	return tasks.Wait()
}

func openLog(h host, s settings.Settings, m *metrics.Metrics) (log *slog.Logger, flush func()) {
	log, queue := logging.New(h.stderr, s.LogFormat, s.Level())
	m.Registry.MustRegister(prometheus.NewCounterFunc(
		prometheus.CounterOpts{Name: "simon_log_lines_dropped_total", Help: "Lines that the log's reader did not take."},
		func() float64 { return float64(queue.Dropped()) },
	))
	if h.wrapLog != nil {
		log = slog.New(h.wrapLog(log.Handler()))
	}
	return log, queue.Close
}

func unlessCancelled(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
