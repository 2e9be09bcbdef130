package simulator

import (
	"cmp"
	"encoding/json"
	"strconv"
)

// Place is the kind of channel that a user is in.
type Place int

// The places.
const (
	Server       Place = iota
	Thread             // of a server
	DM                 // with the bot
	GroupDM            // where the user's own install of the app is used
	ClosedServer       // likewise, in a server that forbids external apps, so every reply is private
)

// User is a person in a channel.
type User struct {
	ID     string
	Name   string
	Place  Place
	Server string // its ID; everyone who leaves it empty shares one
}

// NewUser returns the nth of any number of users, in the shared server.
func NewUser(n int, name string) User {
	// Real IDs are spread wide, which costs a database more than neighbours do.
	const first, spread, stride = 100_000_000_000_000_000, 1 << 60, 0x9E3779B97F4A7C15
	return User{ID: strconv.FormatUint(first+uint64(n)*stride%spread, 10), Name: name}
}

// SharedServer is the ID of the server that users are in unless they name another.
const SharedServer = "1200000000000000000"

func (u User) server() string {
	if u.Place == DM || u.Place == GroupDM {
		return ""
	}
	return cmp.Or(u.Server, SharedServer)
}

func (u User) channel() string {
	if u.Place == DM {
		return u.ID
	}
	return "130000000000000000" + strconv.Itoa(int(u.Place))
}

func (u User) shard(shards int) int {
	server, _ := strconv.ParseUint(u.server(), 10, 64)
	return int(server >> 22 % uint64(shards))
}

func (u User) json() string {
	name, _ := json.Marshal(u.Name) // a string always encodes
	return `{"id":"` + u.ID + `","username":"user` + u.ID + `","discriminator":"0","avatar":null,"public_flags":0,"global_name":` + string(name) + `}`
}

// appendContext writes the fields of an interaction that say who made it, and where.
func (u User) appendContext(out []byte) []byte {
	const membership = `"roles":[],"nick":null,"joined_at":"2024-01-01T00:00:00+00:00","deaf":false,"mute":false,"pending":false,"flags":0`
	channelType, context, owner, permissions := "0", "0", `"0":"`+cmp.Or(u.server(), "0"), "2248473465835073"
	switch u.Place {
	case Thread:
		channelType = "11"
	case DM:
		channelType, context = "1", "1"
	case GroupDM:
		channelType, context, owner = "3", "2", `"1":"`+u.ID
	case ClosedServer:
		owner, permissions = `"1":"`+u.ID, "1122573558992449"
	}
	out = join(out, `"channel_id":"`, u.channel(), `","channel":{"id":"`, u.channel(), `","type":`, channelType,
		`},"context":`, context, `,"authorizing_integration_owners":{`, owner, `"},"locale":"en-GB",`)
	if u.server() == "" {
		return join(out, `"user":`, u.json())
	}
	return join(out, `"guild_id":"`, u.server(), `","guild_locale":"en-US","member":{`+membership+`,"permissions":"`, permissions, `","user":`, u.json(), `}`)
}
