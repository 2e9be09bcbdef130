package discord

import (
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// DisplayName is what Discord calls a user, passing over a name that draws nothing. member is nil outside a server.
func DisplayName(user *discordgo.User, member *discordgo.Member) string {
	switch {
	case member != nil && strings.ContainsFunc(member.Nick, Draws):
		return member.Nick
	case strings.ContainsFunc(user.GlobalName, Draws):
		return user.GlobalName
	}
	return user.Username
}

// Draws reports whether r leaves ink by itself.
func Draws(r rune) bool {
	const blankSymbols = "\u2800\ufffc\U00013441\U00013442\U0001D159"
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && !strings.ContainsRune(blankSymbols, r)
}
