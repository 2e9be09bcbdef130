package simulator

import (
	"strings"
	"testing"
)

func TestOnlyANewMessageNotifiesAndOnlyThoseMentionedAndAllowed(t *testing.T) {
	const text = `"content":"<@1> <@!2> <@1>"`
	simulate(t, Options{}, func(s discord) {
		for more, want := range map[string]string{
			``: "1 2",
			`,"allowed_mentions":{"parse":["users"]}`:          "1 2",
			`,"allowed_mentions":{"parse":[]}`:                 "",
			`,"allowed_mentions":{"users":["2","3"]}`:          "2",
			`,"allowed_mentions":{"users":["2"]},"flags":64`:   "",
			`,"allowed_mentions":{"users":["2"]},"flags":4096`: "",
		} {
			in := s.Run(ada, "x")
			s.answer(in, `{"type":4,"data":{`+text+more+`}}`, "No Content")
			equal(s, "notified with "+more, strings.Join(in.Posted()[0].Notified, " "), want)
		}
		s.edit(s.board(ada).Cause, `{`+text+`}`, "OK")
		deferred := s.Run(ada, "x")
		s.answer(deferred, `{"type":5}`, "No Content")
		s.edit(deferred, `{`+text+`}`, "OK")
		equal(s, "notifications", len(s.Stats().Notified), 5)
		s.edit(deferred, `{`+text+`,"allowed_mentions":{"parse":["users"],"users":["1"]}}`, field("allowed_mentions"))
	})
}

func TestAPublicReplyToAPrivateMessageIsAnOrphan(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		public := s.board(ada).Cause
		s.follow(public, "OK")
		equal(s, "after a public answer", public.Posted()[1].Orphan, false)

		private := s.Run(ada, "x")
		s.answer(private, `{"type":4,"data":{"content":"a","flags":64}}`, "No Content")
		s.follow(private, "OK")
		equal(s, "after a private answer", private.Posted()[1].Orphan, true)

		press := s.Press(ada, private.Posted()[0], "share")
		s.answer(press, hello, "No Content")
		equal(s, "from a private message's button", press.Posted()[0].Orphan, true)
	})
}
