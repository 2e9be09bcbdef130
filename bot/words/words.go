// Package words holds all that players read, in one file for each language.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
)

//go:embed languages/*.yaml
var files embed.FS

// Language is safe for concurrent use.
type Language struct {
	// Tag is its file's name, such as "en" or "pt-BR".
	Tag       string
	localizer *i18n.Localizer
	phrases   map[string]string // looked up once, since every frame needs some
}

// All returns every language.
var All = sync.OnceValue(func() (all []*Language) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, _ := fs.Glob(files, "languages/*.yaml") // fails only for a malformed pattern
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(files, path)
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err)) // it is embedded, so the tests have met this
		}
		l := &Language{Tag: file.Tag.String(), phrases: map[string]string{}}
		l.localizer = i18n.NewLocalizer(bundle, l.Tag)
		for _, message := range file.Messages {
			l.phrases[message.ID] = message.Other
		}
		all = append(all, l)
	}
	return all
})

// For returns the language of one of Discord's locales: its own, or another region's, or English.
func For(locale string) *Language {
	var sameBase, english *Language
	for _, l := range All() {
		switch {
		case l.Tag == locale:
			return l
		case base(l.Tag) == base(locale):
			sameBase = l
		case l.Tag == "en":
			english = l
		}
	}
	if sameBase != nil {
		return sameBase
	}
	return english
}

func base(tag string) string {
	name, _, _ := strings.Cut(tag, "-")
	return name
}

// Say returns a phrase, with values in the places of its %d and %s.
func (l *Language) Say(key string, values ...any) string {
	if len(values) == 0 {
		return l.phrases[key]
	}
	return fmt.Sprintf(l.phrases[key], values...)
}

// Count is Say for a phrase whose form depends on its first value.
func (l *Language) Count(key string, n int, more ...any) string {
	phrase := l.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n, TemplateParser: template.IdentityParser{}})
	return fmt.Sprintf(phrase, append([]any{n}, more...)...)
}
