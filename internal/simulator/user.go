package simulator

import (
	"cmp"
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
	OpenServer         // likewise, in a server that lacks the bot but lets its replies be public
)

// User is a person in a channel.
type User struct {
	ID     string
	Name   string
	Place  Place
	Server string // its ID; SharedServer unless set, or ServerWithoutBot for OpenServer
	Locale string // en-GB unless set
	Admin  bool   // has Manage Server
}

// NewUser returns the nth of any number of users, in the shared server.
func NewUser(n int, name string) User {
	// Real IDs are spread wide, which costs a database more than neighbours do.
	const first, spread, stride = 100_000_000_000_000_000, 1 << 60, 0x9E3779B97F4A7C15
	return User{ID: strconv.FormatUint(first+uint64(n)*stride%spread, 10), Name: name}
}

// The IDs of the servers that users are in unless they name another.
const (
	SharedServer     = "1200000000000000000"
	ServerWithoutBot = "1200000000000000001"
)

func (u User) server() string {
	switch u.Place {
	case DM, GroupDM:
		return ""
	case OpenServer:
		return cmp.Or(u.Server, ServerWithoutBot)
	}
	return cmp.Or(u.Server, SharedServer)
}

func (u User) channel() string {
	switch {
	case u.Place == DM:
		return u.ID
	case u.Server != "" && u.Server != SharedServer:
		return luck(u.Place).with(0).withText(u.server()).id()
	}
	return "130000000000000000" + strconv.Itoa(int(u.Place))
}

func (u User) usesOwnInstall() bool { return u.Place >= GroupDM }

func (u User) shard(shards int) int {
	server, _ := strconv.ParseUint(u.server(), 10, 64)
	return int(server >> 22 % uint64(shards))
}

func (u User) permissions() string {
	const everyone, manageServer, useExternalApps = 2248473465835073, 1 << 5, 1 << 50
	bits := uint64(everyone)
	if u.Admin {
		bits |= manageServer
	}
	if u.Place == ClosedServer {
		bits &^= useExternalApps
	}
	return strconv.FormatUint(bits, 10)
}
