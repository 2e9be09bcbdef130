package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"simon/internal/settings"
)

const token = "c2VjcmV0.dG9rZW4"

func write(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// load reads no .env unless environment names one.
func load(file string, environment ...string) (settings.Settings, error) {
	s, err := settings.Load(file, append([]string{"SIMON_ENV_FILE=" + os.DevNull}, environment...))
	if err == nil {
		err = s.ResolveToken()
	}
	return s, err
}

func TestTheExampleAndTheDocsHaveEverySetting(t *testing.T) {
	const example = "../../config.example.yaml"
	s, err := settings.Load(example, []string{"SIMON_ENV_FILE=" + os.DevNull})
	s.TokenSource = ""
	if err != nil || s != settings.Defaults() {
		t.Errorf("the example is not the defaults: %+v, %v", s, err)
	}
	for _, path := range []string{example, "../../docs/settings.md", "../../cmd/simon/main.go"} {
		text, _ := os.ReadFile(path)
		for field := range reflect.TypeFor[settings.Settings]().Fields() {
			name, key := field.Tag.Get("env"), field.Tag.Get("yaml")
			if name != "" && (!strings.Contains(string(text), name) || !strings.Contains(string(text), key)) {
				t.Errorf("%s lacks %s (%s)", path, name, key)
			}
		}
	}
}

func TestATokenAsPeoplePasteIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(token + "\r\n")
	check := func(file string, environment ...string) {
		t.Helper()
		if s, err := load(file, environment...); err != nil || s.Token != token {
			t.Errorf("%q gave %q, %v", environment, s.Token, err)
		}
	}
	check("", "DISCORD_TOKEN_FILE="+write(t, utf16))
	for _, form := range []string{"T", " T\t", "T\r\n", `"T"`, "'T'", "“T”", "Bot T", `"Bot T"`, `bot  "T"`, "\u00a0T"} {
		pasted := strings.Replace(form, "T", token, 1)
		check("", "DISCORD_TOKEN="+pasted)
		check("", "DISCORD_TOKEN_FILE="+write(t, "\ufeff"+pasted))
		check(write(t, "\ufeff# mine\r\ntoken: "+pasted+"\r\n"))
	}
}

func TestPrecedence(t *testing.T) {
	file := write(t, "token_file: nowhere\ndatabase: file.db\nmax_games: 5\nbackup_keep: \"3\"\n")
	s, err := load(file, "DISCORD_TOKEN="+token, "SIMON_DATABASE=", "SIMON_MAX_GAMES=9\r", "SIMON_BACKUP_KEEP=0")
	if err != nil || s.Token != token || s.Database != "file.db" || s.MaxGames != 9 || s.BackupKeep != 0 || s.LogLevel != "info" {
		t.Errorf("%+v, %v", s, err)
	}
	t.Chdir(filepath.Dir(write(t, "token: "+token)))
	if s, err := load(""); err != nil || s.TokenSource != "token in config.yaml" {
		t.Errorf("%+v, %v", s, err)
	}
	if _, err := load(write(t, "# nothing yet\n"), "DISCORD_TOKEN="+token); err != nil {
		t.Error(err)
	}
}

func TestMistakesAreNamedAndNeverQuoteTheToken(t *testing.T) {
	for content, want := range map[string]string{
		"\ntokn: T":                       `line 2: unknown key "tokn"`,
		"token: T\n---\nlisen: x":         `line 3: unknown key "lisen"`,
		"T: yes":                          "line 1: unknown key",
		"T":                               "key: value",
		"token:T":                         "space after the colon",
		"token: \"T":                      "quotes",
		"token: *T":                       "line 1",
		"token: T\ntoken: T":              "line 2: this key is set twice",
		"max_games: T":                    "whole number",
		"max_games: 2.5":                  "whole number",
		"max_games: 0":                    "SIMON_MAX_GAMES (max_games)",
		"listen: T":                       "SIMON_LISTEN (listen)",
		"board: T":                        "SIMON_BOARD (board) must be console or unicode",
		"https_proxy: http://me:T%@proxy": "HTTPS_PROXY",
		"https_proxy: ftp://T":            "HTTPS_PROXY",
		"database: ~T/x.db":               "your own home",
		"database: ~/T":                   "HOME is not set",
		"database: \"C:\\new\"":           "backslash",
		`database: "C:\Users\me\T"`:       "line 1: a value with a backslash",
		`backup_dir: "C:\ProgramData"`:    "backslash",
		"\nbackup_dir: \"D:\\\"\n\n":      "line 2: a value with a backslash",
		"backup_dir: $HOME/T":             "not expanded",
		"backup_dir: '%APPDATA%/T'":       "not expanded",
		"listen: [::1]:9090":              "starts with a symbol",
		"log_level: T":                    "SIMON_LOG_LEVEL",
		"log_format: T":                   "SIMON_LOG_FORMAT",
		"api_url: T":                      "SIMON_API_URL",
		"token: T T":                      "a space",
		"token: T\ntoken_file: x":         "keep one",
		strings.Repeat("#", 1e5):          "limit",
	} {
		_, err := load(write(t, strings.ReplaceAll(content, "T", token)))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token[:6]) {
			t.Errorf("%.30q gave %v, want %q", content, err, want)
		}
	}
	if _, err := load("", "SIMON_MAX_GAMES="+token); err == nil || err.Error() != "the setting SIMON_MAX_GAMES (max_games) must be a whole number" {
		t.Error(err)
	}
	if _, err := load("missing.yaml"); err == nil || !strings.Contains(err.Error(), "missing.yaml") {
		t.Error(err)
	}
}
