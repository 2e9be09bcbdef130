// Package app does what takes the bot token: it registers commands, uploads emojis,
// checks the settings in Discord's portal and looks members up.
package app

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
)

// App is the application that the bot token belongs to.
type App struct {
	client       *discord.Client
	id           string
	portal       *application           // as Register read it; nil if it could not
	endpointPage atomic.Pointer[string] // the portal's, while an Interactions Endpoint URL is set
}

// New returns an app that can only be asked for CheckEndpoint until it has its ID.
func New(client *discord.Client) *App { return &App{client: client} }

// SetID takes the ID that the gateway has told.
func (a *App) SetID(id string) { a.id = id }

func (a *App) path(resource string) string { return "/applications/" + a.id + "/" + resource }

// request is for the routes whose fields discordgo lacks. body and result may be nil.
func (a *App) request(ctx context.Context, call *discord.Call, method, path string, body, result any) error {
	response, err := a.client.Session.Request(method, discordgo.EndpointAPI+strings.TrimPrefix(path, "/"), body, call.Within(ctx))
	if err != nil || result == nil {
		return discord.Cause(err)
	}
	return json.Unmarshal(response, result)
}

// persistent is a call that is repeated until Discord gives a lasting answer.
func persistent() *discord.Call { return &discord.Call{Retry: (*discord.Error).Transient} }
