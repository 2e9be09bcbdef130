package main

import (
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
	"simon/internal/discord/app"
	"simon/internal/metrics"
	"simon/internal/simulator"
)

const (
	portal           = "https://discord.com/developers/applications/" + simulator.App
	policy           = "https://example.com/privacy"
	applicationRoute = "/applications/@me"
)

func checkingPortal(h *host) { h.checkPortal = true }

// intercept has the bot's requests go to handle, and on to the simulator unless that answers them.
func (w *world) intercept(handle func(http.ResponseWriter, *http.Request) (answered bool)) {
	w.network, w.origin = simulator.NewNetwork(), "http://127.0.0.1"
	w.Cleanup(serve(w.network, http.HandlerFunc(func(res http.ResponseWriter, req *http.Request) {
		if !handle(res, req) {
			w.sim.ServeHTTP(res, req)
		}
	})))
}

// fakeApplication has answer give the portal's settings, as JSON.
func (w *world) fakeApplication(answer func() string) {
	w.intercept(func(res http.ResponseWriter, req *http.Request) bool {
		if !strings.HasSuffix(req.URL.Path, applicationRoute) {
			return false
		}
		_, _ = io.WriteString(res, answer())
		return true
	})
}

func TestThePortalsMistakesAreNamed(t *testing.T) {
	for name, c := range map[string]struct {
		app           simulator.Application
		noUserInstall bool
		want          []string
	}{
		"none":              {app: simulator.Application{PrivacyPolicyURL: policy}, want: []string{"!" + portal, "!WARN"}},
		"no privacy policy": {want: []string{"WARN", "no privacy policy", portal + "/information"}},
		"private":           {app: simulator.Application{Private: true}, want: []string{"Public Bot", portal + "/bot", "!privacy"}},
		"a code grant":      {app: simulator.Application{RequireCodeGrant: true}, want: []string{"Code Grant", portal + "/bot"}},
		"no bot scope":      {app: simulator.Application{NoBotScope: true}, want: []string{"lacks the bot scope", portal + "/installation"}},
		"no Add App button": {app: simulator.Application{NoDefaultInstall: true}, want: []string{"!bot scope"}},
		"no user install":   {noUserInstall: true, want: []string{"User Install is off", portal + "/installation"}},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, simulator.Options{Application: c.app, NoUserInstall: c.noUserInstall}, func(w *world) {
				var overwrites atomic.Int64
				w.sim.SetAPIFaults(func(method, _ string) simulator.Fault {
					if method == http.MethodPut {
						overwrites.Add(1)
					}
					return simulator.Fault{}
				})
				w.startOn(checkingPortal)
				w.healthy()
				contains(w, w.output.String(), c.want...)
				if overwrites.Load() != 1 {
					w.Errorf("registration took %d tries", overwrites.Load())
				}
			})
		})
	}
}

func TestAnEndpointURLFailsHealthUntilItIsCleared(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		var cleared atomic.Bool
		w.fakeApplication(func() string {
			if cleared.Load() {
				return `{"interactions_endpoint_url":null}`
			}
			return `{"interactions_endpoint_url":"https://example.com/hook"}`
		})
		w.start()
		time.Sleep(5 * time.Minute)
		w.unhealthy(portal + "/information")
		if strings.Count(w.output.String(), "Interactions Endpoint URL is set") != 1 {
			w.Error("not logged once")
		}
		cleared.Store(true)
		time.Sleep(time.Minute)
		w.healthy()
	})
}

func TestTheBotStartsWithoutReadingThePortal(t *testing.T) {
	options := simulator.Options{NoUserInstall: true, Application: simulator.Application{InteractionsEndpointURL: "https://example.com/hook"}}
	simulate(t, options, func(w *world) {
		w.sim.SetAPIFaults(func(_, route string) simulator.Fault {
			if route == applicationRoute {
				return serverError
			}
			return simulator.Fault{}
		})
		w.startOn(checkingPortal)
		contains(w, w.output.String(), "could not read the app's settings", "first tick User Install", "!"+portal)
		w.sim.SetAPIFaults(nil)
		time.Sleep(time.Minute)
		w.unhealthy("Interactions Endpoint URL")
	})
}

func TestAnEntryPointIsKept(t *testing.T) {
	simulate(t, simulator.Options{EntryPoint: true}, func(w *world) {
		w.start()
		w.restart()
		w.player("Ada").at(1)
		if !slices.ContainsFunc(w.sim.Commands(), func(c simulator.Command) bool { return c.Name == "launch" && c.Handler == 2 }) {
			w.Errorf("%+v", w.sim.Commands())
		}
	})
}

func TestRefusedCommandsNameTheirFields(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.intercept(func(res http.ResponseWriter, req *http.Request) bool {
			if req.Method != http.MethodPut {
				return false
			}
			res.WriteHeader(http.StatusBadRequest)
			_, _ = io.WriteString(res, `{"code":50035,"message":"Invalid Form Body","errors":{"0":{"name":{"_errors":[{"message":"Too long"}]}}}}`)
			return true
		})
		w.refusesToStart(nil, "registering the commands", "0.name: Too long")
	})
}

var (
	forAnyone = &discordgo.ApplicationCommand{
		Name: "play", Description: "Play", DescriptionLocalizations: &map[discordgo.Locale]string{discordgo.German: "Spielen"},
	}
	forAdmins = &discordgo.ApplicationCommand{
		Name: "admin", Description: "Manage", DMPermission: new(false), DefaultMemberPermissions: new(int64(discordgo.PermissionManageServer)),
		Options: []*discordgo.ApplicationCommandOption{{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: "hide", Description: "Hide",
			Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionUser, Name: "player", Description: "Who", Required: true}},
		}},
	}
)

func (w *world) register(commands ...*discordgo.ApplicationCommand) app.Install {
	w.Helper()
	origin, err := url.Parse(w.origin)
	w.must(err)
	client := discord.NewClient(discord.Config{
		Token: simulator.Token, Origin: origin, Dial: w.network.Dial, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(),
	})
	defer client.Close()
	application := app.New(client)
	application.SetID(simulator.App)
	install, err := application.Register(w.ctx, commands)
	w.must(err)
	return install
}

func TestWhatRegistrationSendsAndReturns(t *testing.T) {
	simulate(t, simulator.Options{Application: simulator.Application{PrivacyPolicyURL: policy}}, func(w *world) {
		var sent []byte
		w.intercept(func(_ http.ResponseWriter, req *http.Request) bool {
			sent, _ = io.ReadAll(req.Body)
			req.Body = io.NopCloser(strings.NewReader(string(sent)))
			return false
		})
		install := w.register(forAnyone, forAdmins)
		contains(w, string(sent), `"de":"Spielen"`, `"default_member_permissions":"32"`, `"required":true`, "!null", "!dm_permission",
			`"integration_types":[0,1],"contexts":[0,1,2]},{`, `"integration_types":[0],"contexts":[0]}]`)
		registered := w.sim.Commands()
		if install.PrivacyPolicy != policy || install.CommandIDs["play"] != registered[0].ID || install.CommandIDs["admin"] != registered[1].ID {
			w.Errorf("%+v", install)
		}
	})
}

func TestAnAppThatOnlyUsersInstall(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.fakeApplication(func() string { return `{"integration_types_config":{"1":{"oauth2_install_params":null}}}` })
		w.register(forAnyone, forAdmins)
		if registered := w.sim.Commands(); len(registered) != 1 || !slices.Equal(registered[0].IntegrationTypes, []int{1}) {
			w.Errorf("%+v", registered)
		}
	})
}
