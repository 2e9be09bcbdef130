package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Where an app is installed, and where its commands are offered.
const (
	serverInstall, userInstall          = 0, 1
	inServers, inBotDM, inOtherPrivates = 0, 1, 2
)

// command adds the fields that discordgo lacks.
type command struct {
	*discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types"`
	Contexts         []int `json:"contexts"`
}

// Install is the ways in which people can add the app.
type Install struct {
	ServerLink, UserLink string
	UserEnabled          bool // the operator's choice, in the portal
}

// Register replaces the app's commands, and offers them as widely as Discord allows.
func (c *Client) Register(ctx context.Context, app string, commands []*discordgo.ApplicationCommand) (Install, error) {
	offer := func(installs, contexts []int) error {
		var body []command
		for _, each := range commands {
			body = append(body, command{each, installs, contexts})
		}
		return c.persist(ctx, func(s *discordgo.Session) error {
			_, err := s.Request(http.MethodPut, discordgo.EndpointApplicationGlobalCommands(app), body)
			return err
		})
	}
	link := "https://discord.com/oauth2/authorize?client_id=" + app
	install := Install{
		ServerLink:  link + "&scope=bot+applications.commands&permissions=0",
		UserLink:    link + "&scope=applications.commands&integration_type=1",
		UserEnabled: true,
	}
	err := offer([]int{serverInstall, userInstall}, []int{inServers, inBotDM, inOtherPrivates})
	if refused, ok := errors.AsType[*Error](err); ok && refused.Status == http.StatusBadRequest {
		install.UserEnabled = false
		err = offer([]int{serverInstall}, []int{inServers, inBotDM})
	}
	return install, err
}
