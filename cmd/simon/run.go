package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"simon/bot"
	"simon/engine"
	"simon/internal/discord"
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
	err = runBot(h, s, func(install discord.Install) {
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

func printLinks(w io.Writer, install discord.Install) {
	note := ""
	if !install.UserEnabled {
		note = " (first tick User Install under Installation in the portal, and restart the bot)"
	}
	_, _ = fmt.Fprintf(w, "Add Simon to a server: %s\nAdd Simon to your account%s: %s\n", install.ServerLink, note, install.UserLink)
}

// runBot wires the bot up and runs it until h.ctx ends. It calls ready once people can play.
func runBot(h host, s settings.Settings, ready func(discord.Install)) (err error) {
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
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	gateway := discord.NewGateway(client)
	simon := bot.New(bot.Config{
		Store: db, Client: client, Gateway: gateway, Log: log, Metrics: m, MaxGames: int(s.MaxGames),
		Secret: engine.SeedFrom(h.secret("games")),
	})

	if s.Listen != "" {
		listener, err := h.listen("tcp", s.Listen)
		if err != nil {
			return fmt.Errorf("SIMON_LISTEN (listen): %w", err)
		}
		defer serve(listener, monitor(client, gateway, db, m))()
	}

	// The gateway outlasts the signal, so that presses during the shutdown are answered.
	online, disconnect := context.WithCancel(context.Background())
	tasks, ctx := errgroup.WithContext(h.ctx)
	tasks.Go(func() error { return unlessCancelled(gateway.Run(online, simon)) })
	tasks.Go(func() error {
		err := setUp(ctx, simon, s, ready)
		if h.afterStartUp != nil {
			h.afterStartUp()
		}
		return unlessCancelled(err)
	})
	tasks.Go(func() error {
		keepHouse(ctx, db, client, s)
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

// setUp gives the app its commands and its emojis, once the gateway has said which app it is.
func setUp(ctx context.Context, simon *bot.Bot, s settings.Settings, ready func(discord.Install)) error {
	var app string
	select {
	case <-ctx.Done():
		return nil
	case app = <-simon.Gateway.App():
	}
	var uploading sync.WaitGroup
	defer uploading.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if s.Board == settings.ConsoleBoard {
		uploading.Go(func() { simon.UploadConsole(ctx, app) })
	}
	install, err := simon.Client.Register(ctx, app, bot.Commands())
	if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	simon.Link(install.CommandIDs, install.PrivacyPolicy)
	simon.Log.Info("connected to Discord", "version", version())
	ready(install)
	simon.Client.WatchEndpoint(ctx, install)
	uploading.Wait()
	return nil
}

func unlessCancelled(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
