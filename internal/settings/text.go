package settings

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileSize = 64 << 10

var (
	errNotUTF8   = errors.New("the file must be saved as UTF-8")
	errBackslash = errors.New("a value with a backslash needs single quotes or none")

	lineBreak = regexp.MustCompile(`\r\n?|\n`)
	// loneBackslash finds one in double quotes, where YAML and .env would take C:\new for two lines.
	loneBackslash = regexp.MustCompile(`^[^"'#]*"(?:[^"\\]|\\\\)*\\[^\\]`)
)

// readText reads a small file in the encoding that its byte order mark names.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileSize {
		return "", fmt.Errorf("%s is over the limit of %d KB: is it the right file?", path, maxFileSize>>10)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}
