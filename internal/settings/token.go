package settings

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// WhereIsTheToken tells an operator how to get a bot token.
const WhereIsTheToken = "at https://discord.com/developers/applications, open your application, then Bot, then Reset Token"

var (
	botPrefix  = regexp.MustCompile(`(?i)^bot\s+`)
	tokenShape = regexp.MustCompile(`[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}`)
)

// ResolveToken reads the token's file, if one is set, and strips what pasting leaves around a token.
func (s *Settings) ResolveToken() error {
	if s.TokenFile != "" {
		if s.Token != "" {
			return errors.New("both DISCORD_TOKEN (token) and DISCORD_TOKEN_FILE (token_file) are set: keep one")
		}
		text, err := readText(s.TokenFile)
		if err != nil {
			return fmt.Errorf("DISCORD_TOKEN_FILE (token_file): %w", err)
		}
		s.Token, s.TokenSource = text, "the file "+s.TokenFile
	}
	s.Token = unwrap(botPrefix.ReplaceAllString(unwrap(s.Token), ""))
	switch {
	case s.Token == "" && s.TokenFile != "":
		return fmt.Errorf("no token in %s. To get one: %s", s.TokenSource, WhereIsTheToken)
	case s.Token == "":
		return s.noToken()
	case strings.ContainsFunc(s.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return fmt.Errorf("the token from %s has a space, a line break or an unusual character inside. Copy it again: %s", s.TokenSource, WhereIsTheToken)
	}
	return nil
}

func (s *Settings) noToken() error {
	s.noteStrayTokens()
	nearMisses := ""
	if s.Ignored != "" {
		nearMisses = " Not read: " + s.Ignored + "."
	}
	return fmt.Errorf("no token: set DISCORD_TOKEN in the environment or in .env, or token in config.yaml.%s To get one: %s. To play without one: simon demo",
		nearMisses, WhereIsTheToken)
}

func unwrap(token string) string {
	return strings.TrimFunc(token, func(r rune) bool {
		return r == '`' || unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf)
	})
}

// Redact hides whatever in text has the shape of a bot token.
func Redact(text string) string { return tokenShape.ReplaceAllString(text, "[token]") }
