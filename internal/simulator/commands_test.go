package simulator

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

const (
	commands = "/applications/" + App + "/commands"
	play     = `{"name":"play","description":"Play","description_localizations":{"fr":"Jouer"}}`
	admin    = `{"name":"admin","description":"a","default_member_permissions":"32","options":[` +
		`{"type":1,"name":"hide","description":"a","options":[{"type":6,"name":"player","description":"a","required":true}]}]}`
)

func (s discord) overwrite(want string, list ...string) {
	s.Helper()
	s.api(http.MethodPut, commands, "["+strings.Join(list, ",")+"]", want)
}

func TestACommandKeepsItsIDWhileItExists(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.api(http.MethodGet, commands, "", "OK []")
		s.overwrite(`"default_member_permissions":"32"`, play, admin)
		first := s.Commands()
		equal(s, "the nested option is required", first[1].Options[0].Options[0].Required, true)
		s.overwrite(`"id":"`+first[1].ID, admin)
		s.event(s.Run(ada, "admin"), `"data":{"id":"`+first[1].ID+`","type":1,"name":"admin"}`)
		s.overwrite("OK", admin, play)
		equal(s, "a command made again has its old ID", s.Commands()[1].ID == first[0].ID, false)
		s.api(http.MethodGet, commands+"?with_localizations=true", "", "Jouer")
		s.api(http.MethodGet, commands, "", `"description":"Play","options"`)
		s.api(http.MethodGet, "/applications/1/commands", "", "20012")
	})
}

func TestCommandsAreHeldToTheirRules(t *testing.T) {
	option := func(kind int, name, more string) string {
		return fmt.Sprintf(`{"type":%d,"name":%q,"description":"a"%s}`, kind, name, more)
	}
	options := func(list ...string) string { return `,"options":[` + strings.Join(list, ",") + `]` }
	choices := `,"choices":[` + strings.Repeat(`{"name":"`+long(100)+`","value":"`+long(100)+`"},`, 24) + `{"name":"a","value":"a"}]`
	simulate(t, Options{}, func(s discord) {
		for more, path := range map[string]string{
			`,"name":"Play"`:                                                "0.name",
			`,"type":4`:                                                     "0.type",
			`,"contexts":[3]`:                                               "0.contexts.0",
			`,"default_member_permissions":"-1"`:                            "0.default_member_permissions",
			`,"name_localizations":{"de":"zwei wörter"}`:                    "0.name_localizations.de",
			`,"description_localizations":{"es":"a"}`:                       "0.description_localizations.es",
			`,"description_localizations":{"ja":"` + long(101) + `"}`:       "0.description_localizations.ja",
			options(option(3, "a", ""), option(3, "a", "")):                 "0.options.1.name",
			options(option(3, "a", ""), option(3, "b", `,"required":true`)): "0.options.1.required",
			options(option(1, "a", ""), option(3, "b", "")):                 "0.options.1.type",
			options(option(1, "a", options(option(1, "b", "")))):            "0.options.0.options.0.type",
			options(option(5, "a", choices)):                                "0.options.0.choices",
			options(option(3, "a", `,"choices":[{"name":"","value":"a"}]`)): "0.options.0.choices.0.name",
			options(option(3, "a", choices), option(3, "b", choices)):       "0",
		} {
			s.overwrite(field(path), option(1, "play", more))
		}
		s.overwrite(field("1.name"), play, play)
		equal(s, "violations", len(s.Stats().Violations), 15)
		s.overwrite("OK", option(1, "play", options(option(3, "a", choices))+`,"description_localizations":{"ja":"`+strings.Repeat("あ", 100)+`"}`))
	})
}

func TestAnOverwriteMustKeepTheEntryPoint(t *testing.T) {
	simulate(t, Options{EntryPoint: true}, func(s discord) {
		s.overwrite("50240", play)
		listed := s.api(http.MethodGet, commands, "", `"type":4`).Body.String()
		s.overwrite(`"id":"`+launch.ID, play, listed[1:len(listed)-1])
		equal(s, "violations", len(s.Stats().Violations), 0)
	})
}

func TestTheApplicationHasThePortalsSettings(t *testing.T) {
	get := func(s discord) string { return s.api(http.MethodGet, "/applications/@me", "", "OK").Body.String() }
	delivered := func(s discord) int {
		s.sessions[0] = &session{}
		s.Redeliver(s.Run(ada, "x"))
		return s.sessions[0].sequence
	}
	simulate(t, Options{}, func(s discord) {
		s.contains(get(s), `"bot_public":true,"bot_require_code_grant":false,"interactions_endpoint_url":null,"integration_types_config":{"0":{`)
		equal(s, "events", delivered(s), 2)
	})
	app := Application{InteractionsEndpointURL: "http://127.0.0.1/e", PrivacyPolicyURL: "http://127.0.0.1/p", RequireCodeGrant: true, Private: true, NoDefaultInstall: true}
	simulate(t, Options{Application: app, NoUserInstall: true}, func(s discord) {
		s.contains(get(s), `"bot_public":false,"bot_require_code_grant":true,"interactions_endpoint_url":"http://127.0.0.1/e"`,
			`"privacy_policy_url":"http://127.0.0.1/p","integration_types_config":{"0":{}}`)
		equal(s, "events", delivered(s), 0)
		s.overwrite(field("0.integration_types"), `{"name":"a","description":"a","integration_types":[0,1]}`)
	})
}
