package settings

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
)

const (
	defaultEnvFile  = ".env"
	envFileVariable = "SIMON_ENV_FILE"
)

var (
	// ourName finds the name on a line that is meant for the bot. Other lines are other programs'.
	ourName = regexp.MustCompile(`(?i)^(?:\$env:)?[^#=:]*?\b(DISCORD_TOKEN(?:_FILE)?|SIMON_\w+|HTTPS?_PROXY|NO_PROXY)\b`)

	// What godotenv would misread in silence: it takes a comment for an empty
	// value, and a variable from outside for nothing.
	comment   = regexp.MustCompile(`^([^"']*?)\s#.*`)
	reference = regexp.MustCompile(`^[^'#]*\$[{\w]`)
)

// readEnvFile returns the file's settings, but for those that the environment overrides.
func (s *Settings) readEnvFile(environment variables) (path string, found variables, err error) {
	path = cmp.Or(environment[envFileVariable], defaultEnvFile)
	if environment[envFileVariable] == "" && !isFile(path) { // Python's virtual environments take the name too
		return path, nil, nil
	}
	text, err := readText(path)
	if err != nil {
		return path, nil, fmt.Errorf("the file of variables (%s): %w", envFileVariable, err)
	}
	if strings.ContainsRune(text, 0) {
		return path, nil, fmt.Errorf("%s: %w", path, errNotUTF8)
	}
	found = variables{}
	for n, line := range lineBreak.Split(text, -1) {
		match := ourName.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		name := strings.ToUpper(match[1])
		if !slices.Contains(tags("env"), name) {
			s.noteIgnored(lineOf(path, n), noSuchSetting)
			continue
		}
		if environment[name] != "" {
			continue
		}
		value, err := valueOf(match[1], line)
		if err != nil {
			return path, nil, fmt.Errorf("%s (%s): %w", lineOf(path, n), name, err)
		}
		found.set(name, value)
	}
	return path, found, nil
}

func valueOf(name, line string) (string, error) {
	line = comment.ReplaceAllString(line, "$1")
	parsed, err := godotenv.Unmarshal(line + "\n") // its errors quote the line
	value, ok := parsed[name]
	switch {
	case !utf8.ValidString(line):
		return "", errNotUTF8
	case loneBackslash.MatchString(line):
		return "", errBackslash
	case err != nil || !ok || len(parsed) > 1:
		return "", errors.New("the line must be NAME=value, with any quotes closed")
	case reference.MatchString(line):
		return "", errors.New("a $variable is not expanded: write the value out (~ is the home folder), or put it in single quotes")
	}
	return value, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
