package discord

import (
	"cmp"
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// oldAge is well short of the hour after which Discord limits a message's
// edits, so that a level begun before it can finish.
const oldAge = 45 * time.Minute

// Interaction is a command or a press, with a user.
type Interaction struct {
	*discordgo.Interaction
	Arrived time.Time
	Shard   int

	raw      json.RawMessage
	answered atomic.Bool // an answer has been sent, whatever became of it
}

// newInteraction returns nil for what the bot has no use for, or discordgo could not decode.
func newInteraction(i *discordgo.Interaction, raw json.RawMessage, shard int) *Interaction {
	if i == nil || i.Data == nil || i.Type != discordgo.InteractionApplicationCommand && i.Type != discordgo.InteractionMessageComponent {
		return nil
	}
	if i.Member != nil {
		i.User = i.Member.User
	}
	if i.User == nil {
		return nil
	}
	return &Interaction{Interaction: i, Arrived: time.Now(), Shard: shard, raw: raw}
}

// DisplayName is what Discord calls a user. member is nil outside a server.
func DisplayName(user *discordgo.User, member *discordgo.Member) string {
	if member != nil && member.Nick != "" {
		return member.Nick
	}
	return cmp.Or(user.GlobalName, user.Username)
}

// Made is when the user acted. Discord's own stamp is free of network jitter;
// it is used unless the two clocks are too far apart for it to be believed.
func (i *Interaction) Made() time.Time {
	if stamp, err := discordgo.SnowflakeTimestamp(i.ID); err == nil && i.Arrived.Sub(stamp).Abs() < answerWindow {
		return stamp
	}
	return i.Arrived
}

// OnOldMessage reports whether the pressed message is nearly too old to edit.
func (i *Interaction) OnOldMessage() bool {
	return i.Message != nil && !i.Message.Timestamp.IsZero() && time.Since(i.Message.Timestamp) > oldAge
}

// OthersCanSee reports whether anyone else would see a public answer.
func (i *Interaction) OthersCanSee() bool {
	const (
		privateChannel  = 2
		useExternalApps = 1 << 50
	)
	// discordgo does not know these fields.
	var extra struct {
		Context int `json:"context"`
		Owners  struct {
			Server string `json:"0"`
			User   string `json:"1"`
		} `json:"authorizing_integration_owners"`
	}
	_ = json.Unmarshal(i.raw, &extra) // discordgo has decoded the same bytes
	if i.Member == nil {
		return extra.Context == privateChannel
	}
	userInstallOnly := extra.Owners.Server == "" && extra.Owners.User != ""
	return !userInstallOnly || i.Member.Permissions&(useExternalApps|discordgo.PermissionAdministrator) != 0
}
