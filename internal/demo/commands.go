package demo

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"

	"simon/internal/simulator"
)

const subcommand = 1 // the type of option

// command is what can be typed in the box. A subcommand is one too, named like "command sub".
type command struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []option `json:"options"`
}

type option struct {
	Type        int                `json:"type"`
	Name        string             `json:"name"`
	Description string             `json:"description"`
	Required    bool               `json:"required"`
	Choices     []simulator.Choice `json:"choices"`
}

// offered returns the registered commands, described in a locale.
func offered(registered []simulator.Command, locale string) (commands []command) {
	for _, c := range registered {
		commands = append(commands, unfold(c.Name, translate(c.Description, c.DescriptionLocalizations, locale), c.Options, locale)...)
	}
	return commands
}

// unfold returns a command, or its subcommands if it has any.
func unfold(name, description string, options []simulator.Option, locale string) (commands []command) {
	whole := command{name, description, []option{}}
	for _, o := range options {
		described := translate(o.Description, o.DescriptionLocalizations, locale)
		if o.Type == subcommand {
			commands = append(commands, unfold(name+" "+o.Name, described, o.Options, locale)...)
		} else {
			whole.Options = append(whole.Options, option{o.Type, o.Name, described, o.Required, o.Choices})
		}
	}
	if len(commands) > 0 {
		return commands
	}
	return []command{whole}
}

// fallbacks are those of Discord's docs.
var fallbacks = map[string]string{"en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES"}

func translate(text string, translations map[string]string, locale string) string {
	return cmp.Or(translations[locale], translations[fallbacks[locale]], text)
}

// spoken returns the language that the bot has for a locale, going by the descriptions of its commands.
func spoken(registered []simulator.Command, locale string) string {
	for _, c := range registered {
		if translate("", c.DescriptionLocalizations, locale) != "" {
			return locale
		}
	}
	return "en"
}

// localeOf returns the locale that is nearest to a browser's languages.
func localeOf(languages []string) string {
	var tags []language.Tag
	for _, locale := range simulator.Locales {
		if locale == "no" {
			locale = "nb" // which browsers send, and the matcher would take for Danish
		}
		tags = append(tags, language.Make(locale))
	}
	_, nearest := language.MatchStrings(language.NewMatcher(tags), strings.Join(languages, ","))
	return simulator.Locales[nearest]
}
