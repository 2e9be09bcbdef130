package bot

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

type command struct {
	name        string
	description string // its key in package words
	handle      func(*Bot, *discord.Interaction)
	options     []option
	forAdmins   bool
}

type option struct {
	kind        discordgo.ApplicationCommandOptionType
	name        string
	description string // its key in package words
	required    bool
	choices     []string
	options     []option // of a subcommand
}

const (
	text       = discordgo.ApplicationCommandOptionString
	flag       = discordgo.ApplicationCommandOptionBoolean
	person     = discordgo.ApplicationCommandOptionUser
	subcommand = discordgo.ApplicationCommandOptionSubCommand
)

var (
	modes  = upTo[engine.Mode](engine.Modes)
	speeds = []engine.Speed{engine.Relaxed, engine.Normal, engine.Fast}
	// A party shares one playback, so nobody in it can read at their own pace.
	partyModes = slices.DeleteFunc(slices.Clone(modes), engine.Mode.InWords)

	speedOption  = option{kind: text, name: "speed", description: "describe.speed", choices: names(speeds)}
	memberOption = option{kind: person, name: "player", description: "describe.member", required: true}
)

var commands = []command{
	{name: "simon", description: "describe.simon", handle: (*Bot).simonCommand, options: []option{
		{kind: text, name: "mode", description: "describe.mode", choices: names(modes)},
		speedOption,
		{kind: flag, name: "private", description: "describe.private"},
	}},
	{name: "daily", description: "describe.daily", handle: (*Bot).dailyCommand},
	{name: "party", description: "describe.party", handle: (*Bot).partyCommand, options: []option{
		{kind: text, name: "mode", description: "describe.party_mode", choices: names(partyModes)},
		speedOption,
	}},
	{name: "duel", description: "describe.duel", handle: (*Bot).duelCommand, options: []option{
		{kind: person, name: "opponent", description: "describe.opponent"},
	}},
	{name: "best", description: "describe.best", handle: (*Bot).bestCommand, options: []option{
		{kind: person, name: "player", description: "describe.player"},
	}},
	{name: "leaderboard", description: "describe.leaderboard", handle: (*Bot).leaderboardCommand, options: []option{
		{kind: text, name: "mode", description: "describe.board", choices: names(view.Rankings)},
	}},
	{name: "forget", description: "describe.forget", handle: (*Bot).forgetCommand},
	{name: "help", description: "describe.help", handle: (*Bot).helpCommand},
	{name: "simon-admin", description: "describe.admin", handle: (*Bot).adminCommand, forAdmins: true, options: []option{
		{kind: subcommand, name: "hide", description: "describe.hide", options: []option{memberOption}},
		{kind: subcommand, name: "unhide", description: "describe.unhide", options: []option{memberOption}},
		{kind: subcommand, name: "recap", description: "describe.recap", options: []option{
			{kind: flag, name: "enabled", description: "describe.enabled", required: true},
		}},
	}},
}

func (b *Bot) helpCommand(in *discord.Interaction) { b.reply(in, b.view(in).Help()) }

func upTo[T ~uint8](count T) (all []T) {
	for n := T(0); n < count; n++ {
		all = append(all, n)
	}
	return all
}

func names[T fmt.Stringer](choices []T) (list []string) {
	for _, choice := range choices {
		list = append(list, choice.String())
	}
	return list
}

// given is what a user has filled in.
type given []*discordgo.ApplicationCommandInteractionDataOption

// valueOf returns the value of an option, or the zero value.
func valueOf[T string | bool](options given, name string) (value T) {
	for _, o := range options {
		if o.Name == name {
			value, _ = o.Value.(T)
		}
	}
	return value
}

// choiceOf returns the choice that an option names, or else the default.
func choiceOf[T fmt.Stringer](options given, name string, choices []T, byDefault T) T {
	if i := slices.Index(names(choices), valueOf[string](options, name)); i >= 0 {
		return choices[i]
	}
	return byDefault
}

// personOf returns whom an option names, and whether that is a bot. It is the zero Seat if the option was left out.
func personOf(in *discord.Interaction, options given, name string) (who store.Seat, isBot bool) {
	id := valueOf[string](options, name)
	who.Player = store.ParseID(id)
	if known := in.Data.Resolved; known != nil && known.Users[id] != nil {
		who.Name = discord.DisplayName(known.Users[id], known.Members[id])
		isBot = known.Users[id].Bot
	}
	return who, isBot
}
