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
}

func (s *Simulator) application(*call) result {
	app := s.options.Application
	endpoint, policy, installs := "null", "", `"0":{},"1":{}`
	if app.InteractionsEndpointURL != "" {
		endpoint = quote(app.InteractionsEndpointURL)
	}
	if app.PrivacyPolicyURL != "" {
		policy = `"privacy_policy_url":` + quote(app.PrivacyPolicyURL) + ","
	}
	if s.options.NoUserInstall {
		installs = `"0":{}`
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
