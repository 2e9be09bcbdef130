package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	defaultFile = "config.yaml"
	maxFileSize = 64 << 10
)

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

func (s *Settings) readFile(named string) error {
	path := cmp.Or(named, defaultFile)
	data, err := readSmall(path)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		return nil
	}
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
	var keys []string
	for field := range reflect.TypeFor[Settings]().Fields() {
		if key := field.Tag.Get("yaml"); key != "-" {
			keys = append(keys, key)
		}
	}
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
		return "the file must be saved as UTF-8"
	}
	return `each line must be "key: value", not indented, with a plain space after the colon and any quotes closed`
}
