package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

var (
	// unknownKey matches a key in yaml's message only if it is too plain to be a secret.
	unknownKey = regexp.MustCompile(`^field ([\pL_ .-]{1,24}\d?) not found`)
	// meantEscape is how programs that write YAML or JSON spell a character.
	meantEscape = regexp.MustCompile(`\\(\\|/|x[[:xdigit:]]{2}|u[[:xdigit:]]{4})`)
)

// findFile returns the config file in the working folder, or "".
func (s *Settings) findFile() (path string) {
	for _, name := range []string{"config.yaml", "config.yml"} {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if path != "" {
			s.noteIgnored(name, path+" is read in its place")
		}
		path = cmp.Or(path, name)
	}
	return path
}

func (s *Settings) readFile(path string) error {
	if path == "" {
		path = s.findFile()
	}
	if path == "" {
		return nil
	}
	s.TokenSource = "token in " + path
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("config file: %w", err)
	}
	for n, line := range lineBreak.Split(text, -1) {
		if loneBackslash.MatchString(meantEscape.ReplaceAllString(line, "")) {
			return fmt.Errorf("%s: %w", lineOf(path, n), errBackslash)
		}
	}
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithKnownFields())
	for err == nil { // every document, so that none is passed over in silence
		err = loader.Load(s)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	if fault, ok := errors.AsType[*yaml.LoadError](err); ok {
		return fmt.Errorf("%s, line %d: %s", path, max(1, fault.Mark.Line), describe(fault.Message))
	}
	return fmt.Errorf("%s is not YAML", path)
}

// describe puts yaml's message in words that quote no value.
func describe(message string) string {
	keys := tags("yaml")
	switch key := unknownKey.FindStringSubmatch(message); {
	case key != nil:
		return fmt.Sprintf("unknown key %q; the keys are %s", key[1], strings.Join(keys, ", "))
	case strings.HasPrefix(message, "field "):
		return "unknown key; the keys are " + strings.Join(keys, ", ")
	case strings.Contains(message, "already defined"):
		return "this key is set twice"
	case message == errNotACount.Error():
		return message
	case strings.Contains(message, "UTF-"):
		return errNotUTF8.Error()
	}
	return `each line must be "key: value", not indented, with a plain space after the colon, any quotes closed, and quotes around a value that starts with a symbol`
}
