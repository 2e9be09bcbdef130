// Simon is a Discord bot that plays the memory game Simon.
package main

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"simon/internal/discord"
	"simon/internal/logging"
	"simon/internal/settings"
)

const description = `Simon for Discord: watch the colours, then repeat them.

To try it in a browser, with no token:
  simon demo

To run it on Discord, get a bot token (` + settings.WhereIsTheToken + `), start the bot, and open the link that it prints:
  DISCORD_TOKEN=... simon

Settings come from the environment, then .env, then config.yaml (key in brackets):
  DISCORD_TOKEN       (token)        the bot token
  DISCORD_TOKEN_FILE  (token_file)   or a file that holds it
  SIMON_DATABASE      (database)     default simon.db
  SIMON_BACKUP_DIR    (backup_dir)   default backups, beside the database
  SIMON_BACKUP_KEEP   (backup_keep)  days to keep daily backups; default 7
  SIMON_MAX_GAMES     (max_games)    live games; default 10000
  SIMON_TIME_ZONE     (time_zone)    such as America/New_York; default UTC
  SIMON_BOARD         (board)        console (the default) or unicode
  SIMON_LISTEN        (listen)       address for /healthz and /metrics
  SIMON_LOG_LEVEL     (log_level)    debug, info, warn or error
  SIMON_LOG_FORMAT    (log_format)   text or json
  SIMON_API_URL       (api_url)      a REST proxy or stand-in for Discord
  HTTPS_PROXY         (https_proxy)  a proxy for requests and the gateway
  HTTP_PROXY          (http_proxy)   the same for an http:// SIMON_API_URL
  NO_PROXY            (no_proxy)     hosts to reach without it
  SIMON_ENV_FILE                     a file to read in place of .env`

type cli struct {
	Config      string           `help:"Read this file in place of config.yaml." placeholder:"FILE"`
	VersionFlag kong.VersionFlag `name:"version" help:"Report the build."`

	Run     runCommand     `cmd:"" default:"1" help:"Run the bot (the default)."`
	Demo    demoCommand    `cmd:"" help:"Play in a browser, against a simulated Discord."`
	Export  exportCommand  `cmd:"" help:"Write players' records as JSON Lines."`
	Health  healthCommand  `cmd:"" help:"Ask the running bot whether it is healthy."`
	Version versionCommand `cmd:"" help:"Report the build."`
	Help    helpCommand    `cmd:"" help:"Show this help, or a command's."`
}

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain."`
}

func (c helpCommand) Run(parser *kong.Kong) error {
	topic, err := kong.Trace(parser, c.Command)
	if err != nil {
		return err
	}
	if topic.Error != nil {
		return topic.Error
	}
	if len(c.Command) == 0 {
		topic.Path = topic.Path[:1] // the whole program, not its default command
	}
	return topic.PrintUsage(false)
}

// host is what the program takes from outside, so that tests can run all of it.
type host struct {
	ctx            context.Context // ends when the program should
	environment    []string
	stdout, stderr io.Writer
	dial           discord.Dial
	roots          *x509.CertPool // nil for the system's
	listen         func(network, address string) (net.Listener, error)
	seed           string // of all that is random, so that a test can be replayed
	checkPortal    bool   // whether to log advice on the app's settings
	ignoreSignals  func(...os.Signal)
	afterStartUp   func()                          // optional
	wrapLog        func(slog.Handler) slog.Handler // optional; runs on the goroutine that logs
}

// secret returns 32 random bytes for one purpose. They tell nothing of another purpose's.
func (h host) secret(purpose string) []byte {
	sum := sha256.Sum256([]byte(purpose + ":" + h.seed))
	return sum[:]
}

// exitLimit ends a stopping process whose disk hangs. The store is safe to kill at any point.
const exitLimit = 9500 * time.Millisecond

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	context.AfterFunc(ctx, func() { time.AfterFunc(exitLimit, func() { os.Exit(1) }) })
	dialer := &net.Dialer{Timeout: 10 * time.Second}
	h := host{
		ctx: ctx, environment: os.Environ(), stdout: os.Stdout, stderr: os.Stderr,
		dial: dialer.DialContext, listen: net.Listen, seed: rand.Text(), ignoreSignals: signal.Ignore, checkPortal: true,
		afterStartUp: debug.FreeOSMemory, // an idle bot would keep what a migration or the drawing took
	}
	os.Exit(execute(h, os.Args[1:]))
}

// execute returns the exit status.
func execute(h host, args []string) int {
	var c cli
	parser := kong.Must(&c, kong.Name("simon"), kong.Description(description), kong.Writers(h.stdout, h.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Vars{"version": describeBuild()})
	command, err := parser.Parse(args)
	if err != nil {
		err = fmt.Errorf("%w; see simon --help", err)
	} else {
		err = command.Run(h, &c)
	}
	if err != nil {
		stderr := logging.NewQueue(h.stderr) // a full pipe must not keep a failed bot from exiting
		defer stderr.Close()
		_, _ = fmt.Fprintln(stderr, "simon:", settings.Redact(err.Error()))
		return 1
	}
	return 0
}
