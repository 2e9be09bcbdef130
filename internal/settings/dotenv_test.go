package settings_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"simon/internal/settings"
)

// inFolder moves the test to a new folder that holds files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func loadEnvFile(t testing.TB, content string, environment ...string) (settings.Settings, error) {
	t.Helper()
	return load("", append(environment, "SIMON_ENV_FILE="+write(t, content))...)
}

func TestTheEnvironmentThenDotEnvThenTheConfigFile(t *testing.T) {
	inFolder(t, map[string]string{
		"config.yaml": "token_file: nowhere\nmax_games: 1\nbackup_keep: 1\nboard: Unicode\ndatabase: file.db\n",
		".env":        "DISCORD_TOKEN=" + token + "\nSIMON_MAX_GAMES=2\nSIMON_BACKUP_KEEP=2\nSIMON_DATABASE=\nSIMON_BACKUP_DIR=$HOME/kept\n",
	})
	s, err := settings.Load("", []string{"SIMON_MAX_GAMES=3", "SIMON_BACKUP_KEEP=", "SIMON_BACKUP_DIR=kept"})
	if err != nil || s.MaxGames != 3 || s.BackupKeep != 2 || s.Board != settings.UnicodeBoard || s.Database != "file.db" ||
		s.Token != token || s.TokenFile != "" || s.TokenSource != "DISCORD_TOKEN in .env" {
		t.Errorf("%+v, %v", s, err)
	}
	s, err = loadEnvFile(t, "DISCORD_TOKEN=another", "DISCORD_TOKEN_FILE="+write(t, token))
	if err != nil || s.Token != token {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestDotEnvAsPeopleWriteIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("DISCORD_TOKEN=" + token + "\r\n")
	for _, content := range []string{
		utf16, "\ufeffDISCORD_TOKEN=@\r\n", "# mine\rDISCORD_TOKEN=@\r", "  export DISCORD_TOKEN = \"@\" # it's $5\n", "discord_token: '@'",
		"DISCORD_TOKEN=@ # one # two\nSIMON_BACKUP_DIR= # none\n", "DISCORD_TOKEN=old\nDISCORD_TOKEN=@\n#DISCORD_TOKEN=older",
		"other-app=\"never closed\nBARE\nPASSWORD=pa$word\nMY_DISCORD_TOKEN=x\nNOTE=SIMON_BOARD\nDISCORD_TOKEN=@",
	} {
		s, err := loadEnvFile(t, strings.ReplaceAll(content, "@", token))
		if err != nil || s.Token != token || s.BackupDir != "" || s.Ignored != "" {
			t.Errorf("%q gave %+v, %v", content, s, err)
		}
	}
	for written, want := range map[string]string{`C:\new`: `C:\new`, `'C:\new $1'`: `C:\new $1`, `"C:\\new #1"`: `C:\new #1`} {
		if s, err := loadEnvFile(t, "SIMON_DATABASE="+written, "DISCORD_TOKEN="+token); err != nil || s.Database != want {
			t.Errorf("%s gave %q, %v", written, s.Database, err)
		}
	}
}

func TestMistakesInDotEnvAreNamedAndQuoteNoValue(t *testing.T) {
	for content, want := range map[string]string{
		"\r\nDISCORD_TOKEN=\"@":     "line 2 (DISCORD_TOKEN): the line must be NAME=value",
		"DISCORD_TOKEN @":           "NAME=value",
		"$env:DISCORD_TOKEN=@":      "NAME=value",
		"set DISCORD_TOKEN=@":       "NAME=value",
		"SIMON_DATABASE=${HOME}/@":  "$variable",
		`SIMON_DATABASE="C:\d\@"`:   "backslash",
		"SIMON_DATABASE=caf\xe9/@":  "UTF-8",
		"S\x00I\x00M\x00O\x00N\x00": "UTF-8",
		"SIMON_MAX_GAMES=@":         "whole number",
	} {
		_, err := loadEnvFile(t, strings.ReplaceAll(content, "@", token))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token[:6]) {
			t.Errorf("%q gave %v, want %q", content, err, want)
		}
	}
	if _, err := load("", "SIMON_ENV_FILE=missing.env"); err == nil || !strings.Contains(err.Error(), "missing.env") {
		t.Error(err)
	}
}

func TestPaths(t *testing.T) {
	s, err := load(write(t, "backup_dir: ~/kept\ntoken: "+token), "HOME=/home/ada", `SIMON_DATABASE="/data/x.db"`, `SIMON_MAX_GAMES='5'`)
	if err != nil || s.BackupDir != filepath.FromSlash("/home/ada/kept") || s.Database != "/data/x.db" || s.MaxGames != 5 {
		t.Errorf("%+v, %v", s, err)
	}
	for written, want := range map[string]string{`C:\new`: `C:\new`, `'C:\new'`: `C:\new`, `"C:\\new" # "C:\old"`: `C:\new`, `"caf\xE9\/\u00e9"`: "café/é"} {
		if s, err := load(write(t, "database: "+written), "DISCORD_TOKEN="+token); err != nil || s.Database != want {
			t.Errorf("%s gave %q, %v", written, s.Database, err)
		}
	}
	if _, err := load("", `SIMON_DATABASE="/data/x.db" # mine`); err == nil || !strings.Contains(err.Error(), "quotes") {
		t.Error(err)
	}
}

func TestAProxyFromEitherPlaceInEitherCase(t *testing.T) {
	s, err := loadEnvFile(t, "HTTPS_PROXY=loser:1\nno_proxy=example.org", "https_proxy=winner:2", "DISCORD_TOKEN="+token)
	if err != nil {
		t.Fatal(err)
	}
	proxied, _ := s.Proxy()(httptest.NewRequest("", "https://example.com", nil))
	direct, _ := s.Proxy()(httptest.NewRequest("", "https://a.example.org", nil))
	if proxied == nil || proxied.String() != "http://winner:2" || direct != nil {
		t.Error(proxied, direct)
	}
}

func FuzzDotEnv(f *testing.F) {
	f.Add("DISCORD_TOKEN=\"", "\" # note")
	f.Add("export SIMON_DATABASE='~", "\nHTTPS_PROXY=")
	f.Fuzz(func(t *testing.T, before, after string) {
		_, err := settings.Load("", []string{"SIMON_ENV_FILE=" + write(t, before+token+after)})
		if err != nil && strings.Contains(err.Error(), token) {
			t.Error(err)
		}
	})
}
