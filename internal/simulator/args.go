package simulator

import (
	"slices"
	"strconv"
	"strings"
)

// The types of option that the simulator's users can fill in.
const (
	optionSubcommand = 1
	optionGroup      = 2
	optionText       = 3
	optionFlag       = 5
	optionUser       = 6
)

// Arg is a value for one of a command's options.
type Arg struct {
	json  string
	users []User // whom it names
}

// Text is a string option's value.
func Text(name, value string) Arg { return arg(name, optionText, `"value":`+quote(value)) }

// Flag is a boolean option's value.
func Flag(name string, value bool) Arg {
	return arg(name, optionFlag, `"value":`+strconv.FormatBool(value))
}

// Person is a user option's value.
func Person(name string, value User) Arg {
	return arg(name, optionUser, `"value":`+quote(value.ID), value)
}

// Sub is a subcommand, with the values of its own options.
func Sub(name string, args ...Arg) Arg {
	options, users := combine(args)
	return arg(name, optionSubcommand, options, users...)
}

func arg(name string, kind int, value string, users ...User) Arg {
	return Arg{`{"name":` + quote(name) + `,"type":` + strconv.Itoa(kind) + `,` + value + `}`, users}
}

// combine returns the JSON field that lists args, and the users whom they name.
func combine(args []Arg) (field string, users []User) {
	var options []string
	for _, a := range args {
		options, users = append(options, a.json), append(users, a.users...)
	}
	return `"options":[` + strings.Join(options, ",") + `]`, users
}

// Run has a user send a slash command.
func (s *Simulator) Run(user User, command string, args ...Arg) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := App
	if i := slices.IndexFunc(s.commands, Command{Type: slashCommand, Name: command}.is); i >= 0 {
		id = s.commands[i].ID
	}
	data := `"id":"` + id + `","type":1,"name":` + quote(command)
	options, named := combine(args)
	if len(args) > 0 {
		data += "," + options
	}
	if len(named) > 0 {
		data += `,"resolved":` + s.resolve(named, user.server())
	}
	return s.interact(&Interaction{User: user, Command: command}, `"data":{`+data+`}`)
}

// resolve describes the users whom a command names, and as members those who are in its server.
func (s *Simulator) resolve(named []User, server string) string {
	var users, members []string
	for _, u := range named {
		users = append(users, string(u.appendJSON([]byte(quote(u.ID)+":"))))
		if s.isMember(u, server) {
			members = append(members, quote(u.ID)+`:{`+membership+`,"permissions":"`+u.permissions()+`"}`)
		}
	}
	resolved := `{"users":{` + strings.Join(users, ",") + `}`
	if len(members) > 0 {
		resolved += `,"members":{` + strings.Join(members, ",") + `}`
	}
	return resolved + `}`
}
