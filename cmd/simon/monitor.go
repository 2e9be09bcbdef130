package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"simon/internal/discord"
	"simon/internal/discord/app"
	"simon/internal/discord/gateway"
	"simon/internal/metrics"
	"simon/internal/settings"
	"simon/store"
)

func monitor(client *discord.Client, shards *gateway.Gateway, application *app.App, db *store.Store, m *metrics.Metrics) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.Registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if err := errors.Join(shards.Check(), application.CheckEndpoint(), client.CheckAnswers(), db.Check(ctx)); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	return mux
}

// serve runs an HTTP server until stop is called.
func serve(listener net.Listener, handler http.Handler) (stop func()) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }() // it only ends by Close
	return func() { _ = server.Close() }
}

// localAddress is where a listener's own machine reaches it.
func localAddress(listen string) string {
	name, port, _ := net.SplitHostPort(listen)
	if net.ParseIP(name).IsUnspecified() {
		name = ""
	}
	return net.JoinHostPort(cmp.Or(name, "127.0.0.1"), port)
}

// healthCommand is a container's health check, where there is no shell and no curl.
type healthCommand struct{}

func (healthCommand) Run(h host, c *cli) error {
	s, err := settings.Load(c.Config, h.environment)
	if err != nil {
		return err
	}
	if s.Listen == "" {
		return errors.New("set SIMON_LISTEN (listen) to the same address as the running bot")
	}
	client := http.Client{Timeout: 4 * time.Second, Transport: &http.Transport{DialContext: h.dial, DisableKeepAlives: true}}
	res, err := client.Get("http://" + localAddress(s.Listen) + "/healthz")
	if err != nil {
		return fmt.Errorf("the bot does not answer: %w", err)
	}
	defer func() { _ = res.Body.Close() }()
	body, _ := io.ReadAll(io.LimitReader(res.Body, 1000))
	if res.StatusCode != http.StatusOK {
		return fmt.Errorf("unhealthy: %s", strings.TrimSpace(string(body)))
	}
	_, err = h.stdout.Write(body)
	return err
}
