// Package settings reads the operator's choices: the environment, then .env,
// then the config file, then defaults. Its errors quote no value, since any may
// be a token in the wrong place.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"time"

	"simon/store"
)

// Settings is everything that can be set. docs/settings.md describes each.
type Settings struct {
	Token      string `env:"DISCORD_TOKEN"      yaml:"token"`
	TokenFile  string `env:"DISCORD_TOKEN_FILE" yaml:"token_file"`
	Database   string `env:"SIMON_DATABASE"     yaml:"database"`
	BackupDir  string `env:"SIMON_BACKUP_DIR"   yaml:"backup_dir"`
	BackupKeep Count  `env:"SIMON_BACKUP_KEEP"  yaml:"backup_keep"`
	MaxGames   Count  `env:"SIMON_MAX_GAMES"    yaml:"max_games"`
	TimeZone   string `env:"SIMON_TIME_ZONE"    yaml:"time_zone"`
	Board      string `env:"SIMON_BOARD"        yaml:"board"`
	Listen     string `env:"SIMON_LISTEN"       yaml:"listen"`
	LogLevel   string `env:"SIMON_LOG_LEVEL"    yaml:"log_level"`
	LogFormat  string `env:"SIMON_LOG_FORMAT"   yaml:"log_format"`
	APIURL     string `env:"SIMON_API_URL"      yaml:"api_url"`

	HTTPSProxy string `env:"HTTPS_PROXY" yaml:"https_proxy"`
	HTTPProxy  string `env:"HTTP_PROXY"  yaml:"http_proxy"`
	NoProxy    string `env:"NO_PROXY"    yaml:"no_proxy"`

	// TokenSource says where Token came from.
	TokenSource string `yaml:"-"`
	// Ignored names what looks meant for the bot, but was not read.
	Ignored string `yaml:"-"`
}

// The values of Settings.Board.
const (
	ConsoleBoard = "console" // drawn with the app's own emojis
	UnicodeBoard = "unicode"
)

// Count is a whole number, in quotes or not.
type Count int

var errNotACount = errors.New("the value must be a whole number")

// UnmarshalText reads decimal digits.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil {
		return errNotACount
	}
	*c = Count(n)
	return nil
}

// Defaults returns the settings of an operator who has set nothing.
func Defaults() Settings {
	return Settings{
		Database: "simon.db", BackupKeep: 7, MaxGames: 10_000, TimeZone: "UTC", Board: ConsoleBoard,
		LogLevel: "info", LogFormat: "text", APIURL: "https://discord.com",
	}
}

// Load reads the named config file, or config.yaml if there is one. Then .env
// overrides it, and last the environment, given as by os.Environ. The token is
// left to ResolveToken.
func Load(file string, environment []string) (Settings, error) {
	s := Defaults()
	if err := s.readFile(file); err != nil {
		return s, err
	}
	outside := variablesOf(environment)
	envFile, inFile, err := s.readEnvFile(outside)
	if err != nil {
		return s, err
	}
	if err := s.apply(inFile, "DISCORD_TOKEN in "+envFile); err != nil {
		return s, fmt.Errorf("%s: %w", envFile, err)
	}
	if err := s.apply(outside, "DISCORD_TOKEN"); err != nil {
		return s, err
	}
	s.noteStrayVariables(outside)
	if err := s.resolvePaths(cmp.Or(outside["HOME"], outside["USERPROFILE"])); err != nil {
		return s, err
	}
	s.fillBlanks()
	return s, s.check()
}

func (s *Settings) fillBlanks() {
	defaults := Defaults()
	s.Database = cmp.Or(s.Database, defaults.Database)
	s.APIURL = cmp.Or(s.APIURL, defaults.APIURL)
	s.TimeZone = zoneName(cmp.Or(s.TimeZone, defaults.TimeZone))
	s.Board = strings.ToLower(cmp.Or(s.Board, defaults.Board))
	s.LogLevel = cmp.Or(s.LogLevel, defaults.LogLevel)
	s.LogFormat = strings.ToLower(cmp.Or(s.LogFormat, defaults.LogFormat))
}

func (s *Settings) check() error {
	_, _, badAddress := net.SplitHostPort(s.Listen)
	origin, badURL := url.Parse(s.APIURL)
	switch {
	case s.BackupKeep < 0:
		return invalid("BackupKeep", "0 (no backups) or more")
	case s.MaxGames < 1:
		return invalid("MaxGames", "1 or more")
	case s.Zone() == nil || s.Zone() == time.Local:
		return invalid("TimeZone", "a name such as America/New_York, Europe/Berlin or UTC")
	case s.Board != ConsoleBoard && s.Board != UnicodeBoard:
		return invalid("Board", "console or unicode")
	case s.Listen != "" && badAddress != nil:
		return invalid("Listen", "an address and a port, such as 127.0.0.1:9090")
	case new(slog.Level).UnmarshalText([]byte(s.LogLevel)) != nil:
		return invalid("LogLevel", "debug, info, warn or error")
	case s.LogFormat != "text" && s.LogFormat != "json":
		return invalid("LogFormat", "text or json")
	case badURL != nil || origin.Host == "" || origin.Scheme != "http" && origin.Scheme != "https" ||
		strings.Trim(origin.Path, "/") != "" || origin.RawQuery != "" || origin.User != nil:
		return invalid("APIURL", "an origin with no path, such as https://discord.com")
	}
	return s.checkProxies()
}

// tags lists the settings' variables ("env") or keys ("yaml").
func tags(kind string) (names []string) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		if field.Tag.Get("env") != "" {
			names = append(names, field.Tag.Get(kind))
		}
	}
	return names
}

func invalid(name, want string) error {
	field, _ := reflect.TypeFor[Settings]().FieldByName(name)
	return fmt.Errorf("the setting %s (%s) must be %s", field.Tag.Get("env"), field.Tag.Get("yaml"), want)
}

// Level is LogLevel, which Load has checked.
func (s Settings) Level() (level slog.Level) {
	_ = level.UnmarshalText([]byte(s.LogLevel))
	return level
}

// Origin is APIURL, which Load has checked.
func (s Settings) Origin() *url.URL {
	origin, _ := url.Parse(s.APIURL)
	return origin
}

// Backups says where the database's copies go.
func (s Settings) Backups() store.Backups {
	folder := cmp.Or(s.BackupDir, filepath.Join(filepath.Dir(s.Database), "backups"))
	return store.Backups{Database: s.Database, Folder: folder, Keep: int(s.BackupKeep)}
}
