package settings

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

// resolvePaths does for each path what a shell would have done.
func (s *Settings) resolvePaths(home string) error {
	return errors.Join(
		resolvePath(&s.TokenFile, "TokenFile", home),
		resolvePath(&s.Database, "Database", home),
		resolvePath(&s.BackupDir, "BackupDir", home),
	)
}

func resolvePath(path *string, field, home string) error {
	*path = unquote(strings.TrimSpace(*path))
	first, _ := utf8.DecodeRuneInString(*path)
	rest, atHome := strings.CutPrefix(*path, "~")
	switch {
	case unicode.Is(unicode.Quotation_Mark, first):
		return invalid(field, "a path with its quotes closed, and nothing after them")
	case strings.ContainsFunc(*path, unicode.IsControl):
		return invalid(field, "a path on one line")
	case first == '$' || first == '%':
		return invalid(field, "written out, since a $variable or %variable% is not expanded (~ is the home folder)")
	case !atHome:
		return nil
	case rest != "" && !os.IsPathSeparator(rest[0]):
		return invalid(field, "written out, since ~ stands only for your own home folder")
	case home == "":
		return invalid(field, "written out, since HOME is not set and ~ has no meaning")
	}
	*path = filepath.Join(home, rest)
	return nil
}
