package settings

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

const noSuchSetting = "no setting has this name"

var (
	tokenVariable = regexp.MustCompile(`(?i)^(discord|bot|_)*token$`)
	// notOurs are the variables that Kubernetes sets for a service named simon.
	notOurs = regexp.MustCompile(`^SIMON_(SERVICE_|PORT)`)

	settingsFile = regexp.MustCompile(`(?i)\b(env|config|token)\b`)
	tokenLine    = regexp.MustCompile(`(?i)token"?\s*[=:]\s*["']?\w|` + tokenShape.String())
)

func (s *Settings) noteIgnored(where, why string) {
	s.Ignored = strings.TrimPrefix(s.Ignored+"; "+where+": "+why, "; ")
}

// noteStrayVariables notes those of the environment that look meant for the bot, but name no setting.
func (s *Settings) noteStrayVariables(environment variables) {
	known := append(tags("env"), envFileVariable)
	for _, name := range slices.Sorted(maps.Keys(environment)) {
		misspelt := strings.HasPrefix(name, "SIMON_") && !notOurs.MatchString(name)
		missedToken := s.Token+s.TokenFile == "" && tokenVariable.MatchString(name)
		if (misspelt || missedToken) && environment[name] != "" && !slices.Contains(known, name) {
			s.noteIgnored(name, noSuchSetting)
		}
	}
}

// noteStrayTokens notes where in the working folder a token may have been put in vain, such as .env.txt.
func (s *Settings) noteStrayTokens() {
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case name == defaultEnvFile && entry.IsDir(): // Docker makes one in place of a missing file
			s.noteIgnored(name, "it is a folder")
		case entry.Type().IsRegular() && settingsFile.MatchString(name):
			text, _ := readText(name)
			if n := slices.IndexFunc(lineBreak.Split(text, -1), tokenLine.MatchString); n >= 0 {
				s.noteIgnored(lineOf(name, n), "it looks like a token, so check the names of the file and the setting")
			}
		}
	}
}

// lineOf names a file's line by its index.
func lineOf(path string, n int) string { return fmt.Sprintf("%s, line %d", path, n+1) }
