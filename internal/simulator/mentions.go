package simulator

import (
	"regexp"
	"slices"
	"strings"
)

const flagSilent = 1 << 12

// allowedMentions says which of a message's mentions count. nil leaves that to Discord.
type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
}

func (a *allowedMentions) check() error {
	if a == nil {
		return nil
	}
	if err := checkLength("users", len(a.Users), 0, 100); err != nil {
		return err
	}
	both := slices.Contains(a.Parse, "users") && len(a.Users) > 0
	return require(!both, "", "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", `parse:["users"] and users: [ids...] are mutually exclusive.`)
}

// trustsText reports whether a mention can count without its being listed.
func (a *allowedMentions) trustsText() bool { return a == nil || len(a.Parse) > 0 }

func (a *allowedMentions) allows(user string) bool {
	return a == nil || slices.Contains(a.Parse, "users") || slices.Contains(a.Users, user)
}

var userMention = regexp.MustCompile(`<@!?(\d+)>`)

// notified returns the IDs of those whom d notifies as a new, public message.
func (d draft) notified() (users []string) {
	if d.silent || !strings.Contains(d.text, "<@") {
		return nil
	}
	for _, mention := range userMention.FindAllStringSubmatch(d.text, -1) {
		if user := mention[1]; d.mentions.allows(user) && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return users
}
