// Package settings reads the operator's choices: the environment, then the
// config file, then defaults. Its errors quote no value, since any may be a
// token in the wrong place.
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

	"github.com/caarlos0/env/v11"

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
	Listen     string `env:"SIMON_LISTEN"       yaml:"listen"`
	LogLevel   string `env:"SIMON_LOG_LEVEL"    yaml:"log_level"`
	LogFormat  string `env:"SIMON_LOG_FORMAT"   yaml:"log_format"`
	APIURL     string `env:"SIMON_API_URL"      yaml:"api_url"`

	// TokenSource says where Token came from.
	TokenSource string `yaml:"-"`
}

// Count is a whole number, in quotes or not.
type Count int

var errNotACount = errors.New("the value must be a whole number")

// UnmarshalText reads decimal digits.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if *c = Count(n); err != nil {
		return errNotACount
	}
	return nil
}

// Defaults returns the settings of an operator who has set nothing.
func Defaults() Settings {
	return Settings{
		Database: "simon.db", BackupKeep: 7, MaxGames: 10_000,
		LogLevel: "info", LogFormat: "text", APIURL: "https://discord.com",
	}
}

// Load reads the named file, or config.yaml if there is one, and then the
// environment, given as by os.Environ. The token is left to ResolveToken.
func Load(file string, environment []string) (Settings, error) {
	s := Defaults()
	if err := s.readFile(file); err != nil {
		return s, err
	}
	s.TokenSource = "token in " + cmp.Or(file, defaultFile)
	variables := env.ToMap(environment)
	for name, value := range variables {
		variables[name] = strings.TrimSpace(value)
	}
	if variables["DISCORD_TOKEN"]+variables["DISCORD_TOKEN_FILE"] != "" {
		s.Token, s.TokenFile, s.TokenSource = "", "", "DISCORD_TOKEN"
	}
	err := env.ParseWithOptions(&s, env.Options{Environment: variables})
	if bad, ok := errors.AsType[env.ParseError](err); ok {
		return s, invalid(bad.Name, "a whole number")
	}
	return s, errors.Join(err, s.check())
}

func (s *Settings) check() error {
	defaults := Defaults()
	s.Database, s.APIURL = cmp.Or(s.Database, defaults.Database), cmp.Or(s.APIURL, defaults.APIURL)
	s.LogLevel, s.LogFormat = cmp.Or(s.LogLevel, defaults.LogLevel), strings.ToLower(cmp.Or(s.LogFormat, defaults.LogFormat))
	_, _, badAddress := net.SplitHostPort(s.Listen)
	origin, badURL := url.Parse(s.APIURL)
	switch {
	case s.BackupKeep < 0:
		return invalid("BackupKeep", "0 (no backups) or more")
	case s.MaxGames < 1:
		return invalid("MaxGames", "1 or more")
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
	return nil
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
