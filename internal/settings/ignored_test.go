package settings_test

import (
	"os"
	"strings"
	"testing"

	"simon/internal/settings"
)

func TestWhatIsNotReadIsNamed(t *testing.T) {
	inFolder(t, map[string]string{"config.yaml": "", "config.yml": "max_games: 5", ".env": "\nSIMON_DATABSE=x.db"})
	s, err := settings.Load("", nil)
	if err != nil || !strings.Contains(s.Ignored, "config.yml") || !strings.Contains(s.Ignored, ".env, line 2") {
		t.Errorf("%q, %v", s.Ignored, err)
	}
}

func TestConfigYmlBesideAFolderNamedDotEnv(t *testing.T) {
	inFolder(t, map[string]string{"config.yml": "max_games: 5"})
	if err := os.Mkdir(".env", 0o700); err != nil {
		t.Fatal(err)
	}
	if s, err := settings.Load("", nil); err != nil || s.MaxGames != 5 || s.Ignored != "" {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestAMisspeltVariableIsNamed(t *testing.T) {
	s, err := load("", "DISCORD_TOKEN="+token, "SIMON_TIMEZONE=Asia/Tokyo", "BOT_TOKEN=another", "SIMON_SERVICE_HOST=simon", "SIMON_PORT=9090")
	if err != nil || s.Ignored != "SIMON_TIMEZONE: no setting has this name" {
		t.Errorf("%q, %v", s.Ignored, err)
	}
}

func noToken(t *testing.T, environment ...string) string {
	t.Helper()
	s, err := settings.Load("", environment)
	if err != nil {
		t.Fatal(err)
	}
	err = s.ResolveToken()
	if err == nil || strings.Contains(err.Error(), token) {
		t.Fatal(err)
	}
	return err.Error()
}

func TestWithNoTokenANearMissIsNamed(t *testing.T) {
	bare := strings.Repeat("a", 24) + ".bbbbbb." + strings.Repeat("c", 27)
	for _, miss := range []struct{ file, content, want string }{
		{".env.txt", "\ufeffDISCORD_TOKEN=" + token, ".env.txt, line 1"},
		{"env", "\r\nDISCORD_TOKEN=" + token, "env, line 2"},
		{"simon.env", "DISCORD_TOKEN=" + token, "simon.env"},
		{"config.yaml.txt", "token: " + token, "config.yaml.txt"},
		{"config.example.yaml", `token: "` + token + `"`, "config.example.yaml"},
		{"config.json", `{"token": "` + token + `"}`, "config.json"},
		{"token.txt", bare, "token.txt"},
		{".env", bare, ".env, line 1"},
		{".env", "BOT_TOKEN=" + token, ".env, line 1"},
		{"config.yaml", "# token: " + token, "config.yaml, line 1"},
	} {
		inFolder(t, map[string]string{miss.file: miss.content})
		if got := noToken(t); !strings.Contains(got, "Not read: "+miss.want) || strings.Contains(got, bare) {
			t.Errorf("%s gave %s", miss.file, got)
		}
	}
}

func TestWithNoTokenAFolderOrAVariableIsNamed(t *testing.T) {
	example, err := os.ReadFile("../../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, map[string]string{"config.example.yaml": string(example), "notes.txt": "token: " + token})
	if got := noToken(t, "GITHUB_TOKEN="+token, "BOT_TOKEN="); strings.Contains(got, "Not read") {
		t.Error(got)
	}
	for _, name := range []string{"TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN", "discord_token", "SIMON_TOKEN"} {
		if got := noToken(t, name+"="+token); !strings.Contains(got, "Not read: "+name+":") {
			t.Error(got)
		}
	}
	if err := os.Mkdir(".env", 0o700); err != nil {
		t.Fatal(err)
	}
	if got := noToken(t); !strings.Contains(got, ".env: it is a folder") {
		t.Error(got)
	}
}
