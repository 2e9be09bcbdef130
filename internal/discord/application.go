package discord

import (
	"context"
	"net/http"
	"time"
)

const (
	applicationPath  = "/applications/@me"
	applicationTries = 3
	rereadEvery      = time.Minute
)

// application is what the operator has set in Discord's portal.
type application struct {
	Endpoint          string           `json:"interactions_endpoint_url"`
	Public            bool             `json:"bot_public"`
	RequiresCodeGrant bool             `json:"bot_require_code_grant"`
	PrivacyPolicy     string           `json:"privacy_policy_url"`
	Installs          map[int]struct{} `json:"integration_types_config"`
}

// lacks reports whether a way to install the app is known to be off.
func (a application) lacks(install int) bool {
	_, on := a.Installs[install]
	return !on && len(a.Installs) > 0
}

// readApplication returns nil if Discord does not answer. The bot can do without.
func (c *Client) readApplication(ctx context.Context, id string) *application {
	var app application
	tries := 0
	worthRetry := func(err *Error) bool {
		tries++
		return err.transient() && tries < applicationTries
	}
	err := c.persistWhile(ctx, worthRetry, apiCall(http.MethodGet, applicationPath, nil, &app))
	if err != nil {
		if ctx.Err() == nil {
			c.Log.Warn("could not read the app's settings in the portal; starting without checking them", "error", err)
		}
		return nil
	}
	c.noteEndpoint(id, app)
	return &app
}

// WatchEndpoint returns once the app is known to have no Interactions Endpoint
// URL, or ctx ends. Meanwhile it keeps CheckEndpoint up to date.
func (c *Client) WatchEndpoint(ctx context.Context, install Install) {
	known := install.portal != nil
	for !known || c.CheckEndpoint() != nil {
		if !sleep(ctx, rereadEvery) {
			return
		}
		var app application
		if c.call(ctx, http.MethodGet, applicationPath, nil, &app) == nil {
			known = true
			c.noteEndpoint(install.app, app)
		}
	}
}

const endpointAdvice = "an Interactions Endpoint URL is set, so Discord sends no command to the bot; clear it under General Information"

func (c *Client) noteEndpoint(id string, app application) {
	if app.Endpoint == "" {
		if c.health.endpointPage.Swap(nil) != nil {
			c.Log.Info("the Interactions Endpoint URL was cleared")
		}
		return
	}
	page := portalPage(id, "information")
	if c.health.endpointPage.Swap(&page) == nil {
		c.Log.Error(endpointAdvice, "page", page)
	}
}

// Advise logs the settings in the portal that keep people from adding the app, and where to change each.
func (i Install) Advise() {
	app, log := i.portal, i.log
	if app == nil {
		return
	}
	if app.RequiresCodeGrant {
		log.Warn("the link for servers will fail; turn off Requires OAuth2 Code Grant under Bot", "page", portalPage(i.app, "bot"))
	}
	if app.lacks(serverInstall) {
		log.Warn("Guild Install is off, so no server can add Simon; tick it under Installation, and restart the bot", "page", portalPage(i.app, "installation"))
	}
	if app.lacks(userInstall) {
		log.Info("User Install is off, so nobody can add Simon to their account; tick it under Installation, and restart the bot", "page", portalPage(i.app, "installation"))
	}
	if !app.Public {
		log.Info("the bot is not public, so only you can add it to a server; to let others, turn on Public Bot under Bot", "page", portalPage(i.app, "bot"))
	} else if app.PrivacyPolicy == "" {
		log.Warn("the bot is public and has no privacy policy, which Discord's terms ask for; publish docs/privacy.md, "+
			"enter its address under General Information, and restart the bot", "page", portalPage(i.app, "information"))
	}
}

func portalPage(app, name string) string {
	return "https://discord.com/developers/applications/" + app + "/" + name
}
