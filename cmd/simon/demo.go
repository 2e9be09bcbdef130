package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"simon/internal/demo"
	"simon/internal/discord/app"
	"simon/internal/settings"
	"simon/internal/simulator"
)

// demoPort is the same in every run, because a browser remembers its players by the page's address.
const demoPort = 7466

type demoCommand struct {
	Listen   string `placeholder:"ADDRESS" help:"Serve the page here (default: 127.0.0.1:7466, or another port if that is taken)."`
	Database string `placeholder:"FILE" help:"Keep records in this file, and the channel beside it (default: keep nothing)."`
}

// Run reads neither the environment nor the config file, so it can't touch a real bot's token or data.
func (d demoCommand) Run(h host) error { return d.show(h, demo.NewChannel(d.Listen)) }

func (d demoCommand) show(h host, channel *demo.Channel) (err error) {
	listener, err := d.listen(h)
	if err != nil {
		return fmt.Errorf("--listen takes a free address and port, such as 127.0.0.1:8080: %w", err)
	}
	defer func() { _ = listener.Close() }()
	defer channel.Close()

	s := settings.Defaults()
	s.Token, s.APIURL, s.Database, s.BackupKeep, s.LogLevel = simulator.Token, "http://127.0.0.1", d.Database, 0, "warn"
	if s.Database == "" {
		folder, err := os.MkdirTemp("", "simon-demo-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		s.Database = filepath.Join(folder, "simon.db")
	} else {
		saveLast, failure := channel.Keep(d.Database + ".channel.json")
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, saveLast()) }()
	}

	network := simulator.NewNetwork()
	defer serve(network, channel.Discord)()
	h.dial = network.Dial
	stopServing := func() {}
	defer func() { stopServing() }()
	// A tab that is already open waits in the listener's queue until there are commands to offer it.
	return runBot(h, s, func(app.Install) {
		stopServing = serve(listener, channel)
		_, _ = fmt.Fprintf(h.stdout, "Play at http://%s (a simulated Discord; Ctrl+C stops it)\n", localAddress(listener.Addr().String()))
	})
}

func (d demoCommand) listen(h host) (net.Listener, error) {
	if d.Listen != "" {
		return h.listen("tcp", d.Listen)
	}
	// The next ports come before any free one, so that a second demo also keeps its address.
	for port := demoPort; port < demoPort+10; port++ {
		if listener, err := h.listen("tcp", "127.0.0.1:"+strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return h.listen("tcp", "127.0.0.1:0")
}
