package bot

import (
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"simon/bot/words"
)

// Commands returns the commands to register with Discord.
func Commands() (list []*discordgo.ApplicationCommand) {
	for _, c := range commands {
		description, translations := describe(c.description)
		registered := &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.name, Options: register(c.options),
			Description: description, DescriptionLocalizations: &translations,
		}
		if c.forAdmins {
			registered.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
			registered.DMPermission = new(false)
		}
		list = append(list, registered)
	}
	return list
}

func register(options []option) (list []*discordgo.ApplicationCommandOption) {
	for _, o := range options {
		registered := &discordgo.ApplicationCommandOption{Type: o.kind, Name: o.name, Required: o.required, Options: register(o.options)}
		registered.Description, registered.DescriptionLocalizations = describe(o.description)
		for _, choice := range o.choices {
			registered.Choices = append(registered.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		list = append(list, registered)
	}
	return list
}

// indonesian is the one locale that discordgo lacks.
const indonesian discordgo.Locale = "id"

// describe returns a description in English, and for each of Discord's locales that has another language.
func describe(key string) (string, map[discordgo.Locale]string) {
	english, translations := words.For("en"), map[discordgo.Locale]string{}
	for _, locale := range append(slices.Collect(maps.Keys(discordgo.Locales)), indonesian) {
		if language := words.For(string(locale)); language != english {
			translations[locale] = language.Say(key)
		}
	}
	return english.Say(key), translations
}
