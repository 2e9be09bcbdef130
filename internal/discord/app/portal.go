package app

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"simon/internal/discord"
)

const (
	applicationPath  = "/applications/@me"
	applicationTries = 3
	rereadEvery      = time.Minute
)

// application is what the operator has set in Discord's portal.
type application struct {
	Endpoint          string                  `json:"interactions_endpoint_url"`
	Public            bool                    `json:"bot_public"`
	RequiresCodeGrant bool                    `json:"bot_require_code_grant"`
	PrivacyPolicy     string                  `json:"privacy_policy_url"`
	Installs          map[int]installSettings `json:"integration_types_config"`
}

// installSettings is what the app's own Add App button asks for.
type installSettings struct {
	Default *struct {
		Scopes []string `json:"scopes"`
	} `json:"oauth2_install_params"`
}

// lacks reports whether a way to install the app is known to be off.
func (app application) lacks(install int) bool {
	_, on := app.Installs[install]
	return !on && len(app.Installs) > 0
}

// readApplication returns nil if Discord does not answer. The bot can do without.
func (a *App) readApplication(ctx context.Context) *application {
	var app application
	tries := 0
	worthRetry := func(err *discord.Error) bool {
		tries++
		return err.Transient() && tries < applicationTries
	}
	err := a.request(ctx, &discord.Call{Retry: worthRetry}, http.MethodGet, applicationPath, nil, &app)
	if err != nil {
		if ctx.Err() == nil {
			a.client.Log.Warn("could not read the app's settings in the portal; starting without checking them", "error", err)
		}
		return nil
	}
	a.noteEndpoint(app)
	return &app
}

// WatchEndpoint returns once the app is known to have no Interactions Endpoint
// URL, or ctx ends. Meanwhile it keeps CheckEndpoint up to date.
func (a *App) WatchEndpoint(ctx context.Context) {
	known := a.portal != nil
	for !known || a.CheckEndpoint() != nil {
		if !discord.Sleep(ctx, rereadEvery) {
			return
		}
		var app application
		if a.request(ctx, new(discord.Call), http.MethodGet, applicationPath, nil, &app) == nil {
			known = true
			a.noteEndpoint(app)
		}
	}
}

const endpointAdvice = "an Interactions Endpoint URL is set, so Discord sends no command to the bot; clear it under General Information"

func (a *App) noteEndpoint(app application) {
	if app.Endpoint == "" {
		if a.endpointPage.Swap(nil) != nil {
			a.client.Log.Info("the Interactions Endpoint URL was cleared")
		}
		return
	}
	page := a.portalPage("information")
	if a.endpointPage.Swap(&page) == nil {
		a.client.Log.Error(endpointAdvice, "page", page)
	}
}

// CheckEndpoint fails while Discord sends the app's interactions elsewhere.
func (a *App) CheckEndpoint() error {
	if page := a.endpointPage.Load(); page != nil {
		return fmt.Errorf("%s: %s", endpointAdvice, *page)
	}
	return nil
}

// advise logs the settings in the portal that keep people from adding the app, and where to change each.
func (a *App) advise() {
	app, log := a.portal, a.client.Log
	if app == nil {
		return
	}
	if app.RequiresCodeGrant {
		log.Warn("the link for servers will fail; turn off Requires OAuth2 Code Grant under Bot", "page", a.portalPage("bot"))
	}
	if app.lacks(serverInstall) {
		log.Warn("Guild Install is off, so no server can add Simon; tick it under Installation, and restart the bot", "page", a.portalPage("installation"))
	}
	if button := app.Installs[serverInstall].Default; button != nil && !slices.Contains(button.Scopes, "bot") {
		log.Warn("the app's Add App button lacks the bot scope, so where it is used, those who leave stay on the leaderboards; "+
			"add bot to Guild Install's scopes under Installation", "page", a.portalPage("installation"))
	}
	if app.lacks(userInstall) {
		log.Info("User Install is off, so nobody can add Simon to their account; tick it under Installation, and restart the bot", "page", a.portalPage("installation"))
	}
	if !app.Public {
		log.Info("the bot is not public, so only you can add it to a server; to let others, turn on Public Bot under Bot", "page", a.portalPage("bot"))
	} else if app.PrivacyPolicy == "" {
		log.Warn("the bot is public and has no privacy policy, which Discord's terms ask for; publish docs/privacy.md, "+
			"enter its address under General Information, and restart the bot", "page", a.portalPage("information"))
	}
}

func (a *App) portalPage(name string) string {
	return "https://discord.com/developers/applications/" + a.id + "/" + name
}
