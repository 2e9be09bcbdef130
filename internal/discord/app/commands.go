package app

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
)

// Where an app is installed, and where its commands are offered.
const (
	serverInstall, userInstall          = 0, 1
	inServers, inBotDM, inOtherPrivates = 0, 1, 2
)

// entryPoint is the type of the command that Discord adds to an app with Activities.
const entryPoint discordgo.ApplicationCommandType = 4

// Install is what registration found out about the app.
type Install struct {
	ServerLink, UserLink string
	UserEnabled          bool              // the operator's choice, in the portal
	CommandIDs           map[string]string // by name, for mentions: </name:ID>
	PrivacyPolicy        string            // a URL, or "" if the portal has none
	Advise               func()            // logs the settings in the portal that are in the way
}

// command adds the fields that discordgo lacks.
type command struct {
	discordgo.ApplicationCommand
	Options          []commandOption `json:"options,omitempty"`
	IntegrationTypes []int           `json:"integration_types,omitempty"`
	Contexts         []int           `json:"contexts,omitempty"`
	Handler          int             `json:"handler,omitempty"`
}

// commandOption leaves out the empty lists that discordgo sends as null.
type commandOption struct {
	discordgo.ApplicationCommandOption
	ChannelTypes []discordgo.ChannelType                     `json:"channel_types,omitempty"`
	Choices      []*discordgo.ApplicationCommandOptionChoice `json:"choices,omitempty"`
	Options      []commandOption                             `json:"options,omitempty"`
	Required     bool                                        `json:"required,omitempty"`
	Autocomplete bool                                        `json:"autocomplete,omitempty"`
}

// Register replaces the app's commands, and offers them as widely as the portal
// allows. One whose DMPermission is false is offered only in servers with the bot.
func (a *App) Register(ctx context.Context, commands []*discordgo.ApplicationCommand) (Install, error) {
	link := "https://discord.com/oauth2/authorize?client_id=" + a.id
	install := Install{
		ServerLink: link + "&scope=bot+applications.commands&permissions=0",
		UserLink:   link + "&scope=applications.commands&integration_type=1",
		Advise:     a.advise,
	}
	a.portal = a.readApplication(ctx)
	var portal application
	if a.portal != nil {
		portal = *a.portal
	}
	kept := a.entryPoints(ctx)
	installs := slices.DeleteFunc([]int{serverInstall, userInstall}, portal.lacks)
	ids, err := a.overwrite(ctx, append(offer(commands, installs), kept...))
	if refused, ok := errors.AsType[*discord.Error](err); ok && refused.Status == http.StatusBadRequest && len(portal.Installs) == 0 {
		// Discord did not say whether User Install is on, and that is the likeliest cause.
		installs = []int{serverInstall}
		ids, err = a.overwrite(ctx, append(offer(commands, installs), kept...))
	}
	install.UserEnabled = slices.Contains(installs, userInstall)
	install.CommandIDs = ids
	install.PrivacyPolicy = portal.PrivacyPolicy
	return install, err
}

// entryPoints returns the commands that Discord forbids an overwrite to drop.
func (a *App) entryPoints(ctx context.Context) (kept []command) {
	var registered []command
	path := a.path("commands") + "?with_localizations=true"
	_ = a.request(ctx, persistent(), http.MethodGet, path, nil, &registered) // if it matters, the overwrite's refusal says so
	for _, each := range registered {
		if each.Type == entryPoint {
			// Leave out what is Discord's to set, or deprecated.
			each.ApplicationID, each.Version = "", ""
			each.DMPermission, each.DefaultPermission = nil, nil
			kept = append(kept, each)
		}
	}
	return kept
}

func (a *App) overwrite(ctx context.Context, commands []command) (ids map[string]string, err error) {
	var registered []command
	err = a.request(ctx, persistent(), http.MethodPut, a.path("commands"), commands, &registered)
	ids = map[string]string{}
	for _, each := range registered {
		if each.Type != entryPoint {
			ids[each.Name] = each.ID
		}
	}
	return ids, err
}

func offer(commands []*discordgo.ApplicationCommand, installs []int) (offered []command) {
	contexts := []int{inServers, inBotDM}
	if slices.Contains(installs, userInstall) {
		contexts = append(contexts, inOtherPrivates)
	}
	for _, each := range commands {
		next := command{ApplicationCommand: *each, Options: withoutNulls(each.Options), IntegrationTypes: installs, Contexts: contexts}
		next.DMPermission = nil // deprecated: the contexts say it
		if each.DMPermission != nil && !*each.DMPermission {
			if !slices.Contains(installs, serverInstall) {
				continue
			}
			next.IntegrationTypes, next.Contexts = []int{serverInstall}, []int{inServers}
		}
		offered = append(offered, next)
	}
	return offered
}

func withoutNulls(options []*discordgo.ApplicationCommandOption) (list []commandOption) {
	for _, o := range options {
		list = append(list, commandOption{
			ApplicationCommandOption: *o, ChannelTypes: o.ChannelTypes, Choices: o.Choices,
			Options: withoutNulls(o.Options), Required: o.Required, Autocomplete: o.Autocomplete,
		})
	}
	return list
}
