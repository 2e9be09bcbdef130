package simulator

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"unicode/utf8"
)

// Command is a slash command as the bot registered it.
type Command struct {
	Name             string   `json:"name"`
	Description      string   `json:"description"`
	Options          []Option `json:"options"`
	IntegrationTypes []int    `json:"integration_types"`
	Contexts         []int    `json:"contexts"`
}

// Option is one of a command's options.
type Option struct {
	Type        int    `json:"type"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Choices     []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"choices"`
}

var commandName = regexp.MustCompile(`^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// Commands returns what the bot has registered.
func (s *Simulator) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

func (s *Simulator) register(c *call) result {
	if c.PathValue("application_id") != App {
		return refuse(http.StatusForbidden, 20012, "You are not authorized to perform this action on this application")
	}
	var commands []Command
	if err := json.Unmarshal(c.body, &commands); err != nil {
		return malformed(err)
	}
	for i, command := range commands {
		for _, o := range append([]Option{{Name: command.Name, Description: command.Description}}, command.Options...) {
			if length := utf8.RuneCountInString(o.Description); !commandName.MatchString(o.Name) || length < 1 || length > 100 {
				return malformed(fmt.Errorf("the name or description of %q", o.Name))
			}
		}
		if slices.ContainsFunc(commands[:i], func(other Command) bool { return other.Name == command.Name }) {
			return malformed(fmt.Errorf("two commands are named %q", command.Name))
		}
		if s.options.NoUserInstall && (slices.Contains(command.IntegrationTypes, 1) || slices.Contains(command.Contexts, 2)) {
			return refuse(http.StatusBadRequest, 50035, "The application does not support user install")
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands = commands
	return ok(commands)
}
