package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileSize = 64 << 10

var errNotUTF8 = errors.New("the file must be saved as UTF-8")

// unknownKey matches a key in yaml's message only if it is too plain to be a secret.
var unknownKey = regexp.MustCompile(`^field ([\pL_ .-]{1,24}\d?) not found`)

func readSmall(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("%s is over the limit of %d KB: is it the right file?", path, maxFileSize>>10)
	}
	return data, err
}

// readText reads a small file in the encoding that its byte order mark names.
func readText(path string) (string, error) {
	data, err := readSmall(path)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// findFile returns the config file in the working folder, or "".
func (s *Settings) findFile() (path string) {
	for _, name := range []string{"config.yaml", "config.yml"} {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if path != "" {
			s.noteIgnored(name + ": " + path + " is read in its place")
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
	data, err := readSmall(path)
	if err != nil {
		return fmt.Errorf("config file: %w", err)
	}
	loader, err := yaml.NewLoader(bytes.NewReader(data), yaml.WithKnownFields())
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
	return `each line must be "key: value", not indented, with a plain space after the colon and any quotes closed`
}
