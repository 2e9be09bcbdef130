package bot

import (
	"simon/bot/view"
	"simon/internal/discord"
	"simon/store"
)

// adminCommand checks no permission: Discord does, and lets admins pass the command to others.
func (b *Bot) adminCommand(in *discord.Interaction) {
	if !in.BotInServer() || len(in.Data.Options) == 0 {
		b.whisper(in, view.ServersOnly)
		return
	}
	server, sub, v := store.ParseID(in.GuildID), in.Data.Options[0], b.view(in)
	b.replyFromStore(in, func() (discord.Message, error) {
		switch sub.Name {
		case "hide", "unhide":
			who, _ := personOf(in, sub.Options, "player")
			hidden := sub.Name == "hide"
			return v.Hidden(who, hidden), b.Store.SetHidden(server, who.Player, hidden)
		case "recap":
			if valueOf[bool](sub.Options, "enabled") {
				return v.Hint(view.RecapsOn), b.Store.SetRecaps(server, true)
			}
			return v.Hint(view.RecapsOff), b.Store.SetRecaps(server, false)
		}
		return v.Hint(view.Unknown), nil
	})
}
