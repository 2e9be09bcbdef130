package settings

import (
	"errors"
	"regexp"
	"strings"

	"github.com/caarlos0/env/v11"
)

// quoted matches a value in quotes, which docker --env-file and cmd's set leave on.
var quoted = regexp.MustCompile(`^["'“‘](.*)["'”’]$`)

// variables are those of the environment or of .env.
type variables map[string]string

func variablesOf(environment []string) variables {
	v, given := variables{}, env.ToMap(environment)
	for name, value := range given {
		v.set(name, value)
	}
	for _, name := range []string{"HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"} {
		if v[name] == "" {
			v[name] = v[strings.ToLower(name)]
		}
	}
	return v
}

func (v variables) set(name, value string) {
	v[name] = strings.TrimSpace(unquote(strings.TrimSpace(value)))
}

func unquote(value string) string { return quoted.ReplaceAllString(value, "$1") }

// apply overrides s with the variables that are not empty.
func (s *Settings) apply(v variables, tokenSource string) error {
	if v["DISCORD_TOKEN"]+v["DISCORD_TOKEN_FILE"] != "" {
		s.Token, s.TokenFile, s.TokenSource = "", "", tokenSource
	}
	if len(v) == 0 {
		return nil // given none, env would read the process's
	}
	err := env.ParseWithOptions(s, env.Options{Environment: v})
	if bad, ok := errors.AsType[env.ParseError](err); ok {
		return invalid(bad.Name, "a whole number")
	}
	return err
}
