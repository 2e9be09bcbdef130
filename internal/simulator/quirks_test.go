package simulator

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func (s discord) answerWithResponse(in *Interaction, body string) string {
	s.Helper()
	return s.send("", http.MethodPost, answerPath(in)+"?with_response=true", body, "OK").Body.String()
}

func inThread(u User) bool { return u.Place == Thread }

var eveInThread = User{ID: "7", Name: "Eve", Place: Thread}

func TestTheDateHeaderCanBeWrongWhileStampsAreRight(t *testing.T) {
	simulate(t, Options{DateOffset: -500 * ms}, func(s discord) {
		dateIsOff := func(want time.Duration) {
			s.Helper()
			date := s.api(http.MethodGet, "/gateway", "", "").Header().Get("Date")
			equal(s, "Date", date, time.Now().Add(want).UTC().Format(http.TimeFormat))
			equal(s, "Discord's clock", time.Since(s.Now()), 0)
		}
		dateIsOff(-time.Second)
		s.SetDateOffset(time.Hour)
		dateIsOff(time.Hour)
		s.SetAPIFaults(func(_, _ string) Fault { return Fault{Status: http.StatusBadGateway, DateOffset: 365 * day} })
		dateIsOff(365*day + time.Hour)
	})
}

func TestEmojisAreStrippedInOnePlaceOrDeleted(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		both := "<:lit:" + s.AddEmoji("lit").ID + "><:dim:" + s.AddEmoji("dim").ID + ">"
		body := `{"content":"` + both + `"}`
		s.StripEmojis(inThread)
		s.contains(s.answerWithResponse(s.Run(eveInThread, "x"), `{"type":4,"data":`+body+`}`), `"content":":lit::dim:"`)
		s.edit(s.board(eveInThread).Cause, body, `"content":":lit::dim:"`)
		m := s.board(ada)
		s.edit(m.Cause, body, both)
		equal(s, "emojis", len(s.Emojis()), 2)

		s.DeleteEmojis("lit")
		s.edit(m.Cause, body, "OK")
		equal(s, "after one is deleted", strings.HasPrefix(m.Now().Content, ":lit:<:dim:"), true)
		s.DeleteEmojis()
		s.api(http.MethodGet, emojis, "", `{"items":[]}`)
	})
}

func TestAnAnswerSaysOnRequestWhatBecameOfIt(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.ForcePrivate(inThread)
		forced := s.Run(eveInThread, "x")
		s.contains(s.answerWithResponse(forced, hello), `"response_message_ephemeral":true`, `"resource":{"type":4,"message":{`, `"flags":64`)
		s.follow(forced, `"flags":64`)
		s.contains(s.answerWithResponse(s.Run(ada, "x"), `{"type":5}`), `"response_message_loading":true,"response_message_ephemeral":false}}`)

		m := s.board(ada)
		s.contains(s.answerWithResponse(s.Press(ada, m, "a"), `{"type":7,"data":{"content":"b"}}`), `"response_message_id":"`+m.ID, `"content":"b"`)
		s.contains(s.answerWithResponse(s.Press(ada, m, "a"), modal(label)), `"type":3}}`)
	})
}

func TestAnotherCopyCanAnswerFirst(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.AnswerFirst(func(in *Interaction) bool { return in.User == bob })
		in := s.Run(bob, "x")
		s.answer(in, hello, "40060")
		equal(s, "shown", in.Posted()[0].Now().Content, OtherCopysAnswer)
		s.answer(s.Run(ada, "x"), hello, "No Content")
	})
}

func TestRoutesHaveLimitsOfTheirOwn(t *testing.T) {
	simulate(t, Options{GatewayLimit: HarshGatewayLimit, EmojiLimit: Limit{1, time.Hour}}, func(s discord) {
		s.api(http.MethodGet, "/gateway/bot", "", "OK")
		s.api(http.MethodGet, "/gateway/bot", "", "OK")
		header := s.api(http.MethodGet, "/gateway/bot", "", `"retry_after":5.000`).Header()
		equal(s, "scope", header.Get("X-RateLimit-Scope"), "user")
		s.api(http.MethodPost, emojis, upload("lit", pixel), "Created")
		s.api(http.MethodPost, emojis, upload("dim", pixel), `"retry_after":3600.000`)
	})
}

func TestTheAppSaysWhatItsDefaultInstallAsksFor(t *testing.T) {
	for app, want := range map[Application]string{
		{}:                       `"0":{"oauth2_install_params":{"scopes":["applications.commands","bot"]`,
		{NoBotScope: true}:       `"0":{"oauth2_install_params":{"scopes":["applications.commands"]`,
		{NoDefaultInstall: true}: `{"0":{},"1":{}}`,
	} {
		simulate(t, Options{Application: app}, func(s discord) { s.api(http.MethodGet, "/applications/@me", "", want) })
	}
}
