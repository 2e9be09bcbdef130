package simulator

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// commandName leaves the length to be counted: {1,32} here would hold a megabyte in every bot, which links the simulator.
var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

// Locales are Discord's, with its default first.
var Locales = strings.Fields(`en-US en-GB bg cs da de el es-ES es-419 fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)

func (s *Simulator) checkCommands(commands []Command) error {
	return cmp.Or(checkLength("", len(commands), 0, 100), checkEach(commands, func(i int, c Command) error {
		if c.Type == entryPoint {
			return cmp.Or(
				require(s.options.EntryPoint, "type", "APPLICATION_COMMAND_TYPE_INVALID", "The application has no Activity"),
				checkLength("options", len(c.Options), 0, 0),
				checkText("name", c.Name, 1, 32),
				checkText("description", c.Description, 0, 100),
			)
		}
		top := Option{
			Name: c.Name, NameLocalizations: c.NameLocalizations, Options: c.Options,
			Description: c.Description, DescriptionLocalizations: c.DescriptionLocalizations,
		}
		_, err := strconv.ParseUint(cmp.Or(string(c.DefaultMemberPermissions), "0"), 10, 64)
		return cmp.Or(
			checkChoice("type", c.Type, slashCommand, entryPoint),
			require(!slices.ContainsFunc(commands[:i], c.is), "name", "APPLICATION_COMMANDS_DUPLICATE_NAME", "Application command names must be unique"),
			require(err == nil, "default_member_permissions", "NUMBER_TYPE_COERCE", "Value is not a bit set"),
			inside("integration_types", checkEach(c.IntegrationTypes, func(_, kind int) error { return checkChoice("", kind, 0, 1) })),
			inside("contexts", checkEach(c.Contexts, func(_, kind int) error { return checkChoice("", kind, 0, 1, 2) })),
			top.check(),
			require(top.size() <= 8000, "", "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)"),
		)
	}))
}

func (s *Simulator) checkInstall(_ int, c Command) error {
	forUsers := slices.Contains(c.IntegrationTypes, 1) || slices.Contains(c.Contexts, 2)
	return require(!forUsers || !s.options.NoUserInstall,
		"integration_types", "APPLICATION_COMMAND_INTEGRATION_TYPE_INVALID", "The application does not support user install")
}

// check holds an option to Discord's rules. With no type, it stands for the command itself.
func (o Option) check() error {
	return cmp.Or(
		checkTranslated("name", o.Name, o.NameLocalizations, checkName),
		checkTranslated("description", o.Description, o.DescriptionLocalizations, checkWords),
		checkLength("choices", len(o.Choices), 0, 25),
		require(len(o.Choices) == 0 || o.Type == optionText, "choices", invalidOptions, "This type of option has no choices"),
		inside("choices", checkEach(o.Choices, func(_ int, c Choice) error {
			return cmp.Or(checkTranslated("name", c.Name, c.NameLocalizations, checkWords), checkWords("value", c.Value))
		})),
		checkLength("options", len(o.Options), 0, 25),
		inside("options", checkEach(o.Options, o.checkChild)),
	)
}

const invalidOptions = "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID"

func (o Option) checkChild(i int, child Option) error {
	repeated := slices.ContainsFunc(o.Options[:i], func(other Option) bool { return other.Name == child.Name })
	return cmp.Or(
		checkChoice("type", child.Type, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11),
		require(o.mayHold(child), "type", invalidOptions, "This type of option cannot be nested here"),
		require(child.nests() == o.Options[0].nests(), "type", invalidOptions, "Subcommands cannot be mixed with other options"),
		require(!repeated, "name", "APPLICATION_COMMAND_OPTIONS_NAME_INVALID", "Option names must be unique"),
		require(!child.Required || !child.nests(), "required", invalidOptions, "A subcommand cannot be required"),
		require(!child.Required || i == 0 || o.Options[i-1].Required,
			"required", "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before non-required options"),
		child.check(),
	)
}

func (o Option) nests() bool { return o.Type == optionSubcommand || o.Type == optionGroup }

func (o Option) mayHold(child Option) bool {
	switch o.Type {
	case optionGroup:
		return child.Type == optionSubcommand
	case optionSubcommand:
		return !child.nests()
	}
	return o.Type == 0
}

// size counts each name, description and value, in its longest translation.
func (o Option) size() int {
	n := longest(o.Name, o.NameLocalizations) + longest(o.Description, o.DescriptionLocalizations)
	for _, c := range o.Choices {
		n += longest(c.Name, c.NameLocalizations) + length(c.Value)
	}
	for _, child := range o.Options {
		n += child.size()
	}
	return n
}

func longest(text string, translations map[string]string) int {
	n := length(text)
	for _, translation := range translations {
		n = max(n, length(translation))
	}
	return n
}

func checkTranslated(field, text string, translations map[string]string, check func(field, text string) error) error {
	for _, locale := range slices.Sorted(maps.Keys(translations)) {
		unknown := require(slices.Contains(Locales, locale), locale, "ENUM_TYPE_COERCE", "Value is not a valid locale")
		if err := cmp.Or(unknown, check(locale, translations[locale])); err != nil {
			return inside(field+"_localizations", err)
		}
	}
	return check(field, text)
}

func checkName(field, name string) error {
	valid := commandName.MatchString(name) && utf8.RuneCountInString(name) <= 32 && name == strings.ToLower(name)
	return require(valid, field, "APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid")
}

func checkWords(field, text string) error {
	return checkLength(field, utf8.RuneCountInString(text), 1, 100)
}
