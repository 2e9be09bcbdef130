package words

import (
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"simon/bot/match"
	"simon/engine"
)

// keysInUse returns every string in the bot's code that looks like a key.
func keysInUse(t *testing.T) map[string]bool {
	// The code makes some keys of a section and a name.
	names := map[string][]string{"spellings.": nil}
	for colour := range engine.Colour(engine.Colours) {
		names["colour."] = append(names["colour."], colour.String())
	}
	for mode := range engine.Mode(engine.Modes) {
		names["mode."] = append(names["mode."], mode.String())
	}
	for medal := engine.Bronze; medal < engine.Medals; medal++ {
		names["medal."] = append(names["medal."], medal.String())
	}
	for _, format := range match.Formats {
		if format.Shared {
			names["card.wins."] = append(names["card.wins."], format.Name)
		}
	}

	isKey := regexp.MustCompile(`^[a-z]+\.[a-z_.]*$`)
	keys := map[string]bool{}
	for _, text := range append(stringsIn(t, "../*.go"), stringsIn(t, "../view/*.go")...) {
		completions, isSection := names[text]
		for _, name := range completions {
			keys[text+name] = true
		}
		if !isSection && isKey.MatchString(text) {
			keys[text] = true
		}
	}
	return keys
}

func stringsIn(t *testing.T, pattern string) (found []string) {
	paths, _ := filepath.Glob(pattern) // fails only for a malformed pattern
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if text, err := strconv.Unquote(literal); err == nil {
				found = append(found, text)
			}
		}
	}
	return found
}

func TestTheBotUsesEveryKeyAndNoOther(t *testing.T) {
	used, english := keysInUse(t), phrasesOf(t, For("en"))
	for key := range used {
		if english[key] == nil {
			t.Errorf("the bot uses %s, which en.yaml lacks", key)
		}
	}
	for key := range english {
		if !used[key] {
			t.Errorf("nothing uses %s", key)
		}
	}
}
