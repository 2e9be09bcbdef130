package simulator

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func (s discord) lookUp(server string, user User, want string) http.Header {
	s.Helper()
	return s.api(http.MethodGet, "/guilds/"+server+"/members/"+user.ID, "", want).Header()
}

func TestMembersComeChangeAndGo(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.lookUp(SharedServer, ada, "10007")
		s.Run(ada, "x")
		s.lookUp(SharedServer, ada, `"global_name":"Ada"`)
		s.SetMember(User{ID: ada.ID, Name: `"A"`})
		s.lookUp(SharedServer, ada, `"global_name":"\"A\""`)
		s.RemoveMember(ada)
		s.lookUp(SharedServer, ada, "10007")

		s.Run(User{ID: bob.ID, Place: OpenServer}, "x")
		s.lookUp(ServerWithoutBot, bob, "10004")
		equal(s, "remaining", s.lookUp(SharedServer, bob, "10007").Get("X-RateLimit-Remaining"), "0")
		s.lookUp(SharedServer, bob, `"retry_after":1.000`)
		time.Sleep(time.Second)
		s.lookUp(SharedServer, bob, "10007")
		equal(s, "look-ups", s.Stats().MemberLookUps, 8)
	})
}

func TestAnInteractionSaysWhoAndWhere(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.event(s.Run(ada, "x"), `"locale":"en-GB"`, `"permissions":"2248473465835073"`, `owners":{"0":"`+SharedServer)
		s.event(s.Run(User{ID: "7", Locale: "ja", Admin: true}, "x"), `"locale":"ja"`, `"permissions":"2248473465835105"`)
		s.event(s.Run(User{ID: "7", Place: ClosedServer}, "x"), `"permissions":"1122573558992449"`, `owners":{"1":"7"}`)
		s.event(s.Run(User{ID: "7", Place: OpenServer}, "x"), `"guild_id":"`+ServerWithoutBot, `owners":{"1":"7"}`)
		s.event(s.Run(eveInThread, "x"), `"type":11`, `"guild_locale":"en-US"`)
		s.SetCommunity(SharedServer, "de")
		s.event(s.Run(ada, "x"), `"guild_locale":"de"`, `"features":["COMMUNITY"`)
	})
}

func TestAUserOptionResolvesAMemberOnlyInTheirServer(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		resolvesMember := func(caller User) bool {
			event := s.event(s.Run(caller, "admin", Sub("hide", Person("player", bob), Flag("on", true))), `"resolved":{"users":{"`+bob.ID,
				`"options":[{"name":"hide","type":1,"options":[{"name":"player","type":6,"value":"`+bob.ID+`"},{"name":"on","type":5,"value":true}]}]`)
			return strings.Contains(event, `"members":{"`+bob.ID)
		}
		equal(s, "in a server", resolvesMember(ada), true)
		equal(s, "in a DM", resolvesMember(User{ID: "7", Place: DM}), false)
		equal(s, "in another server", resolvesMember(User{ID: "7", Server: "5"}), false)
		s.RemoveMember(bob)
		equal(s, "after leaving", resolvesMember(ada), false)
	})
}
