package main

import (
	"fmt"
	"os"
	"path/filepath"

	"simon/internal/demo"
	"simon/internal/discord"
	"simon/internal/settings"
	"simon/internal/simulator"
)

type demoCommand struct {
	Listen   string `default:"127.0.0.1:0" placeholder:"ADDRESS" help:"Serve the page here (default: a free port on loopback)."`
	Database string `placeholder:"FILE" help:"Keep records in this file (default: a temporary one)."`
}

// Run reads neither the environment nor the config file, so it can't touch a real bot's token or data.
func (d demoCommand) Run(h host) error { return d.show(h, demo.NewChannel(d.Listen)) }

func (d demoCommand) show(h host, channel *demo.Channel) error {
	listener, err := h.listen("tcp", d.Listen)
	if err != nil {
		return fmt.Errorf("--listen takes a free address and port, such as 127.0.0.1:8080: %w", err)
	}
	defer channel.Close()
	defer serve(listener, channel)()

	s := settings.Defaults()
	s.Token, s.APIURL, s.Database, s.BackupKeep, s.LogLevel = simulator.Token, "http://127.0.0.1", d.Database, 0, "warn"
	if s.Database == "" {
		folder, err := os.MkdirTemp("", "simon-demo-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		s.Database = filepath.Join(folder, "simon.db")
	}
	network := simulator.NewNetwork()
	defer serve(network, channel.Discord)()
	h.dial = network.Dial
	return runBot(h, s, func(discord.Install) {
		_, _ = fmt.Fprintf(h.stdout, "Play at http://%s (a simulated Discord; Ctrl+C stops it)\n", localAddress(listener.Addr().String()))
	})
}
