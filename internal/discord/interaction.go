package discord

import (
	"bytes"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

// oldAge is well short of the hour after which Discord limits a message's
// edits, so that a level begun before it can finish.
const oldAge = 45 * time.Minute

// Interaction is a command, a press or a submitted modal. It stands for discordgo's, which lacks
// where the app is installed, and decodes the pressed message many times over.
type Interaction struct {
	ID          string                    `json:"id"`
	AppID       string                    `json:"application_id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	GuildID     string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Locale      string                    `json:"locale"`
	GuildLocale string                    `json:"guild_locale"`
	Guild       struct {
		Community community `json:"features"`
	} `json:"guild"`
	Channel struct {
		Type discordgo.ChannelType `json:"type"`
	} `json:"channel"`
	Member *discordgo.Member `json:"member"` // nil outside a server
	User   *discordgo.User   `json:"user"`   // never nil
	Data   struct {
		Name     string                                               `json:"name"`
		Options  []*discordgo.ApplicationCommandInteractionDataOption `json:"options"`
		Resolved *discordgo.ApplicationCommandInteractionDataResolved `json:"resolved"`
		CustomID string                                               `json:"custom_id"`
		Labels   []struct {
			Input struct {
				Value string `json:"value"`
			} `json:"component"`
		} `json:"components"`
	} `json:"data"`
	Message struct {
		ID        string    `json:"id"`
		Timestamp time.Time `json:"timestamp"`
	} `json:"message"`
	Context int `json:"context"`
	Owners  struct {
		Server string `json:"0"`
		User   string `json:"1"`
	} `json:"authorizing_integration_owners"`

	// Local times. Acted is when Made was, and never after Arrived.
	Acted   time.Time `json:"-"`
	Arrived time.Time `json:"-"`
	Shard   int       `json:"-"`

	answered atomic.Bool // an answer has been sent, whatever became of it
}

// community is whether a server's features make it one. Every press lists them, so they are not decoded.
type community bool

func (c *community) UnmarshalJSON(features []byte) error {
	*c = community(bytes.Contains(features, []byte(`"COMMUNITY"`)))
	return nil
}

var handledTypes = []discordgo.InteractionType{
	discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit,
}

// Receive decodes an interaction that has just come from a shard, and learns the date from its ID.
func (c *Client) Receive(data []byte, shard int) (*Interaction, error) {
	i, err := decodeInteraction(data, shard)
	if err != nil {
		return nil, err
	}
	i.Acted = c.clock.place(i.Made(), i.Arrived)
	return i, nil
}

func decodeInteraction(data []byte, shard int) (*Interaction, error) {
	i := &Interaction{Arrived: time.Now(), Shard: shard}
	if _, err := json.Parse(data, i, json.DontMatchCaseInsensitiveStructFields); err != nil {
		return nil, errors.New("it does not decode") // the decoder's error may quote the token
	}
	if i.Member != nil {
		i.User = i.Member.User
	}
	if i.Made().IsZero() {
		return nil, errors.New("it has no ID")
	}
	if i.User == nil || i.Token == "" || !slices.Contains(handledTypes, i.Type) {
		return nil, errors.New("it is not a user's command or press")
	}
	return i, nil
}

// Made is when the user acted, by Discord's clock. It is free of the network's jitter.
func (i *Interaction) Made() time.Time {
	stamp, _ := discordgo.SnowflakeTimestamp(i.ID) // zero unless the ID is a number
	return stamp
}

// OnOldMessage reports whether the pressed message is nearly too old to edit.
func (i *Interaction) OnOldMessage() bool {
	return !i.Message.Timestamp.IsZero() && i.Made().Sub(i.Message.Timestamp) > oldAge
}

// BotInServer reports whether it was made in a server that has added the bot.
func (i *Interaction) BotInServer() bool { return i.Member != nil && i.Owners.Server != "" }

// InThread reports whether it was made in a thread.
func (i *Interaction) InThread() bool { return (&discordgo.Channel{Type: i.Channel.Type}).IsThread() }

// ServerLocale is the locale that the server has chosen, or "". Only a community can choose: all others say en-US.
func (i *Interaction) ServerLocale() string {
	if !i.Guild.Community {
		return ""
	}
	return i.GuildLocale
}

// OthersCanSee reports whether anyone else would see a public answer.
func (i *Interaction) OthersCanSee() bool {
	const (
		privateChannel  = 2
		useExternalApps = 1 << 50
	)
	if i.Member == nil {
		return i.Context == privateChannel
	}
	userInstallOnly := i.Owners.Server == "" && i.Owners.User != ""
	return !userInstallOnly || i.Member.Permissions&(useExternalApps|discordgo.PermissionAdministrator) != 0
}
