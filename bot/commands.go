package bot

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

type command struct {
	discordgo.ApplicationCommand
	handle func(*Bot, *discord.Interaction)
}

type option = discordgo.ApplicationCommandOption

var (
	modeOption  = choices("mode", describeMode, engine.Classic.String(), engine.Reverse.String(), engine.Blind.String())
	speedOption = choices("speed", describeSpeed, engine.Relaxed.String(), engine.Normal.String(), engine.Fast.String())
	boardOption = choices("mode", describeBoard, engine.Classic.String(), engine.Reverse.String(), engine.Blind.String(), "daily")

	privateOption = &option{Type: discordgo.ApplicationCommandOptionBoolean, Name: "private", Description: describePrivate}
	playerOption  = &option{Type: discordgo.ApplicationCommandOptionUser, Name: "player", Description: describePlayer}
)

var commands = []command{
	define("simon", describeSimon, (*Bot).simonCommand, modeOption, speedOption, privateOption),
	define("daily", describeDaily, (*Bot).dailyCommand),
	define("party", describeParty, (*Bot).partyCommand, modeOption, speedOption),
	define("best", describeBest, (*Bot).bestCommand, playerOption),
	define("leaderboard", describeLeaderboard, (*Bot).leaderboardCommand, boardOption),
	define("forget", describeForget, (*Bot).forgetCommand),
	define("help", describeHelp, (*Bot).helpCommand),
}

// Commands returns the commands to register with Discord.
func Commands() (list []*discordgo.ApplicationCommand) {
	for _, c := range commands {
		list = append(list, &c.ApplicationCommand)
	}
	return list
}

func define(name, description string, handle func(*Bot, *discord.Interaction), options ...*option) command {
	return command{discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: name, Description: description, Options: options,
	}, handle}
}

func choices(name, description string, values ...string) *option {
	o := &option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
	for _, value := range values {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value})
	}
	return o
}

// given returns the value that the user gave an option, or the zero value.
func given[T string | bool](in *discord.Interaction, o *option) (value T) {
	for _, each := range in.Data.Options {
		if each.Name == o.Name {
			value, _ = each.Value.(T)
		}
	}
	return value
}

// named returns the one of count modes or speeds that has a name, or else the default.
func named[T interface {
	engine.Mode | engine.Speed
	fmt.Stringer
}](name string, count int) T {
	for n := range count {
		if T(n).String() == name {
			return T(n)
		}
	}
	return 0
}

// options is how someone wants to play.
type options struct {
	mode    engine.Mode
	speed   engine.Speed
	private bool
}

func optionsOf(in *discord.Interaction) options {
	return options{
		mode:    named[engine.Mode](given[string](in, modeOption), engine.Modes),
		speed:   named[engine.Speed](given[string](in, speedOption), engine.Speeds),
		private: given[bool](in, privateOption),
	}
}

func (b *Bot) simonCommand(in *discord.Interaction) {
	b.at(store.Slot{Kind: store.Solo, ID: userOf(in)}, in, func(t *table) { t.startSolo(in, optionsOf(in)) })
}

func (b *Bot) dailyCommand(in *discord.Interaction) {
	b.at(store.Slot{Kind: store.Daily, ID: userOf(in)}, in, func(t *table) { t.daily(in) })
}

func (b *Bot) partyCommand(in *discord.Interaction) { b.openLobby(in, optionsOf(in)) }

func (b *Bot) helpCommand(in *discord.Interaction) { b.whisper(in, sayHelp) }
