package discord

import (
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestANameThatDrawsNothingGivesWayToTheNext(t *testing.T) {
	want := func(want, nick, globalName string) {
		t.Helper()
		if got := DisplayName(&discordgo.User{Username: "ada", GlobalName: globalName}, &discordgo.Member{Nick: nick}); got != want {
			t.Errorf("%+q and %+q give %+q", nick, globalName, got)
		}
	}
	for _, blank := range []string{"", " ", "\u3164\u2800", "\u115f\u1160\uffa0", "\u200b\u2060", "\u1cbc", "\u0301\ufe0f", "\U0001D159"} {
		want("Ada", blank, "Ada")
		want("ada", blank, blank)
	}
	for _, nick := range []string{".", "😀", "한", "\u3164a"} {
		want(nick, nick, "Ada")
	}
}
