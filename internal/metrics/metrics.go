// Package metrics defines the bot's Prometheus series. No label holds a user or a server.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Metrics is the series of one bot, in a registry of their own.
type Metrics struct {
	Registry *prometheus.Registry

	LiveGames     prometheus.Gauge
	Games         *prometheus.CounterVec
	Refusals      *prometheus.CounterVec
	AnswerTime    prometheus.Histogram
	WriteTime     prometheus.Histogram
	FrameLateness prometheus.Histogram
	DiscordErrors *prometheus.CounterVec
	RateLimited   prometheus.Counter
	GatewayUp     *prometheus.GaugeVec
	CommitTime    prometheus.Histogram
	LastBackup    prometheus.Gauge
}

// New registers every series.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	seconds := func(name, help string) prometheus.Histogram {
		buckets := []float64{.001, .005, .01, .025, .05, .1, .2, .3, .5, 1, 2, 3}
		return with.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
	}
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &Metrics{
		Registry: registry,

		LiveGames:     with.NewGauge(prometheus.GaugeOpts{Name: "simon_live_games", Help: "Games and lobbies being played."}),
		Games:         counters("simon_games_total", "Games ended.", "kind", "mode", "outcome"),
		Refusals:      counters("simon_refusals_total", "Commands and presses turned away by a limit.", "reason"),
		AnswerTime:    seconds("simon_answer_seconds", "Time from an interaction's arrival until Discord accepted its answer."),
		WriteTime:     seconds("simon_write_seconds", "Round trip of an answer or an edit that wrote a message."),
		FrameLateness: seconds("simon_frame_lateness_seconds", "How long after its beat a frame was sent."),
		DiscordErrors: counters("simon_discord_errors_total", "Failed requests to Discord, by HTTP status; 0 is no response.", "status"),
		RateLimited:   with.NewCounter(prometheus.CounterOpts{Name: "simon_discord_rate_limited_total", Help: "Responses with status 429."}),
		GatewayUp:     with.NewGaugeVec(prometheus.GaugeOpts{Name: "simon_gateway_up", Help: "1 while a shard is connected."}, []string{"shard"}),
		CommitTime:    seconds("simon_commit_seconds", "Time that a database commit took."),
		LastBackup:    with.NewGauge(prometheus.GaugeOpts{Name: "simon_last_backup_timestamp_seconds", Help: "When the newest backup was taken."}),
	}
}
