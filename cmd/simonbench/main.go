// Simonbench measures any Simon bot from outside, against the simulator.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"simon/internal/rig"
	"simon/internal/simulator"
)

type cli struct {
	Bot []string `required:"" sep:"none" placeholder:"COMMAND" help:"A built bot to run; repeat it to compare. It must read DISCORD_TOKEN, SIMON_API_URL and SIMON_DATABASE."`
	TLS bool     `name:"tls" default:"true" negatable:"" help:"Serve HTTPS and HTTP/2, as Discord does (the default); --no-tls serves plain HTTP/1.1."`

	Tempo  tempoBench  `cmd:"" help:"Time one game."`
	Load   loadBench   `cmd:"" help:"Play many games at once."`
	Memory memoryBench `cmd:"" help:"Watch memory over many interactions."`
	Scale  scaleBench  `cmd:"" help:"Time every feature on a large database (this project's bot only)."`
}

// bench is one bot under measurement.
type bench struct {
	ctx     context.Context
	command []string
	secure  bool
	table   *table
	cores   cores
}

func main() {
	var c cli
	command := kong.Parse(&c, kong.Description("Measure Simon bots from outside, against a simulated Discord."))
	collectOnlyWhenFull()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var split cores
	if command.Command() == "load" && c.Load.Pin {
		var err error
		split, err = splitCores()
		command.FatalIfErrorf(err, "cannot give the bot a core of its own; try --no-pin")
	}
	results := new(table)
	for _, bot := range c.Bot {
		words, err := locate(bot)
		command.FatalIfErrorf(err)
		command.FatalIfErrorf(command.Run(&bench{ctx: ctx, command: words, secure: c.TLS, table: results, cores: split}))
	}
	command.FatalIfErrorf(results.print(os.Stdout))
}

// locate splits a command, and makes its program's path good in any folder.
func locate(command string) (words []string, err error) {
	words = strings.Fields(command)
	if len(words) == 0 {
		return nil, fmt.Errorf("--bot %q names no program", command)
	}
	program, err := exec.LookPath(words[0])
	if err != nil {
		return nil, err
	}
	words[0], err = filepath.Abs(program)
	return words, err
}

// withRig gives use a fresh Discord and folder.
func (b *bench) withRig(latency simulator.Latency, use func(*rig.Rig) error) error {
	runtime.GC()
	folder, err := os.MkdirTemp("", "simonbench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	r, err := rig.New(folder, simulator.Options{Latency: latency}, b.secure)
	if err != nil {
		return err
	}
	defer r.Close()
	rig.GiveConsole(r.Simulator)
	return use(r)
}

// withBot gives use a fresh bot.
func (b *bench) withBot(latency simulator.Latency, use func(*rig.Rig, *rig.Process) error) error {
	return b.withRig(latency, func(r *rig.Rig) error {
		var p *rig.Process
		err := b.cores.forBot(func() (err error) {
			p, err = r.Start(b.ctx, b.command)
			return err
		})
		if err != nil {
			return err
		}
		defer p.Kill()
		return use(r, p)
	})
}
