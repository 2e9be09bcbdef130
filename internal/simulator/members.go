package simulator

import "net/http"

// server is what Discord's API calls a guild.
type server struct {
	hasBot    bool
	community string            // the locale that it has chosen, if it is a community server
	members   map[string]member // by user ID
	lookUps   bucket
}

type member struct {
	name string
	left bool
}

func (s *Simulator) server(id string) *server {
	if s.servers[id] == nil {
		s.servers[id] = &server{members: map[string]member{}}
	}
	return s.servers[id]
}

// SetMember adds a user to their server, or renames them there. Any interaction of theirs does so too.
func (s *Simulator) SetMember(user User) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.meet(user)
}

// RemoveMember has a user leave their server.
func (s *Simulator) RemoveMember(user User) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.server(user.server()).members[user.ID] = member{left: true}
}

// SetCommunity makes a server a community with a chosen locale. Any other server's guild_locale is en-US.
func (s *Simulator) SetCommunity(server, locale string) {
	s.locked(func() { s.server(server).community = locale })
}

// isMember takes someone who has never been met to be in their own server, and no other.
func (s *Simulator) isMember(user User, server string) bool {
	if member, met := s.server(server).members[user.ID]; met {
		return !member.left
	}
	return server != "" && server == user.server()
}

// meet notes that a user is in their server, and what their place says of the bot's being there.
func (s *Simulator) meet(user User) {
	if user.server() == "" {
		return
	}
	server := s.server(user.server())
	server.members[user.ID] = member{name: user.Name}
	if user.Place != ClosedServer {
		server.hasBot = !user.usesOwnInstall()
	}
}

func (s *Simulator) getMember(c *call) result {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stats.MemberLookUps++
	server, id := s.server(c.PathValue("guild_id")), c.PathValue("user_id")
	if refusal := s.limit(c, memberLimit, &server.lookUps); refusal != nil {
		return *refusal
	}
	if !server.hasBot {
		return refuse(http.StatusNotFound, 10004, "Unknown Guild")
	}
	member, known := server.members[id]
	if !known || member.left {
		return refuse(http.StatusNotFound, 10007, "Unknown Member")
	}
	body := User{ID: id, Name: member.name}.appendJSON([]byte(`{` + membership + `,"deaf":false,"mute":false,"user":`))
	return result{http.StatusOK, append(body, '}')}
}
