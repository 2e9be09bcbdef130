package simulator

import (
	"fmt"
	"net/http"
)

// Application is what the app's owner has set in the Developer Portal.
type Application struct {
	InteractionsEndpointURL string // with one, no interaction comes through the gateway
	PrivacyPolicyURL        string
	RequireCodeGrant        bool
	Private                 bool
	NoBotScope              bool // the default install for servers lacks the bot scope, as a new app's does
	NoDefaultInstall        bool // there is no install link, and so no default scopes
}

// install is the configuration of one way to install the app.
func (a Application) install(withBot bool) string {
	if a.NoDefaultInstall {
		return `{}`
	}
	scopes := `"applications.commands"`
	if withBot {
		scopes += `,"bot"`
	}
	return `{"oauth2_install_params":{"scopes":[` + scopes + `],"permissions":"0"}}`
}

func (s *Simulator) application(*call) result {
	app := s.options.Application
	endpoint, policy, installs := "null", "", `"0":`+app.install(!app.NoBotScope)
	if app.InteractionsEndpointURL != "" {
		endpoint = quote(app.InteractionsEndpointURL)
	}
	if app.PrivacyPolicyURL != "" {
		policy = `"privacy_policy_url":` + quote(app.PrivacyPolicyURL) + ","
	}
	if !s.options.NoUserInstall {
		installs += `,"1":` + app.install(false)
	}
	flags := 0
	if s.options.EntryPoint {
		flags = 1 << 17 // EMBEDDED
	}
	return result{http.StatusOK, fmt.Appendf(nil,
		`{"id":"`+App+`","name":"Simon","icon":null,"description":"","type":null,"verify_key":"","team":null,"bot":`+botUser+
			`,"flags":%d,"bot_public":%t,"bot_require_code_grant":%t,"interactions_endpoint_url":%s,%s"integration_types_config":{%s}}`,
		flags, !app.Private, app.RequireCodeGrant, endpoint, policy, installs)}
}
