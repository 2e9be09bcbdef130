package simulator

import (
	"encoding/json"
	"net/http"
	"slices"
)

// The types of command that the simulator knows.
const (
	slashCommand = 1
	entryPoint   = 4
)

// Command is a command as the bot registered it.
type Command struct {
	ID                       string            `json:"id"`
	ApplicationID            string            `json:"application_id"`
	Version                  string            `json:"version"`
	Type                     int               `json:"type"`
	Name                     string            `json:"name"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	Description              string            `json:"description"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
	Options                  []Option          `json:"options"`
	DefaultMemberPermissions Permissions       `json:"default_member_permissions"`
	IntegrationTypes         []int             `json:"integration_types"`
	Contexts                 []int             `json:"contexts"`
	Handler                  int               `json:"handler,omitempty"` // of an Entry Point
}

// Option is one of a command's options, or a subcommand.
type Option struct {
	Type                     int               `json:"type"`
	Name                     string            `json:"name"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	Description              string            `json:"description"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
	Required                 bool              `json:"required"`
	Choices                  []Choice          `json:"choices"`
	Options                  []Option          `json:"options,omitempty"`
}

// Choice is a value that a text option offers.
type Choice struct {
	Name              string            `json:"name"`
	NameLocalizations map[string]string `json:"name_localizations,omitempty"`
	Value             string            `json:"value"`
}

// Permissions is a bit set in decimal, or empty if none was given.
type Permissions string

// UnmarshalJSON takes a string, as Discord's docs say, or a number, as its API description does.
func (p *Permissions) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, (*json.Number)(p))
}

// MarshalJSON gives a string, or null.
func (p Permissions) MarshalJSON() ([]byte, error) {
	if p == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(p))
}

// launch is the Entry Point command that Discord adds when Activities are enabled.
var launch = Command{
	ID: "1100000000000000002", ApplicationID: App, Version: "1100000000000000003", Type: entryPoint,
	Name: "launch", Description: "Launch an activity", IntegrationTypes: []int{0}, Contexts: []int{0, 1}, Handler: 2,
}

func (c Command) is(other Command) bool { return c.Type == other.Type && c.Name == other.Name }

// Commands returns what the bot has registered.
func (s *Simulator) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

// existingCommands includes the Entry Point, which is there before the bot registers anything.
func (s *Simulator) existingCommands() []Command {
	if s.commands == nil && s.options.EntryPoint {
		return []Command{launch}
	}
	return append([]Command{}, s.commands...)
}

func (s *Simulator) listCommands(c *call) result {
	s.mu.Lock()
	defer s.mu.Unlock()
	commands := s.existingCommands()
	if c.URL.Query().Get("with_localizations") != "true" {
		for i := range commands {
			commands[i].NameLocalizations, commands[i].DescriptionLocalizations = nil, nil
		}
	}
	return ok(commands)
}

// register is the bulk overwrite.
func (s *Simulator) register(c *call) result {
	var commands []Command
	if err := json.Unmarshal(c.body, &commands); err != nil {
		return c.malformed(err)
	}
	for i := range commands {
		commands[i].Type = max(commands[i].Type, slashCommand)
	}
	if err := s.checkCommands(commands); err != nil {
		return c.malformed(err)
	}
	// The next two depend on the portal, so a bot that meets them has broken no rule.
	if err := checkEach(commands, s.checkInstall); err != nil {
		return invalidForm(err)
	}
	if s.options.EntryPoint && !slices.ContainsFunc(commands, func(c Command) bool { return c.Type == entryPoint }) {
		return refuse(http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation. "+
			"Please include the Entry Point command in your update request or delete it separately.")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	existing := s.existingCommands()
	for i := range commands {
		command := &commands[i]
		command.ApplicationID, command.Version = App, launch.Version
		if old := slices.IndexFunc(existing, command.is); old >= 0 {
			command.ID = existing[old].ID
		} else {
			command.ID = s.idFor("/" + command.Name)
		}
	}
	s.commands = commands
	return ok(commands)
}
