package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// Message is the whole of what a message shows.
type Message struct {
	Content string
	Rows    []discordgo.MessageComponent
	Private bool // fixed when the message is created
}

// Row puts buttons side by side.
func Row(buttons ...discordgo.MessageComponent) discordgo.MessageComponent {
	return discordgo.ActionsRow{Components: buttons}
}

// params always names the rows and the mentions: left out, old buttons would
// stay and names would ping.
func (m Message) params(creating bool) *discordgo.WebhookParams {
	params := &discordgo.WebhookParams{
		Content:         m.Content,
		Components:      append([]discordgo.MessageComponent{}, m.Rows...),
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	if creating {
		params.Flags = m.flags()
	}
	return params
}

func (m Message) flags() discordgo.MessageFlags {
	if m.Private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// response is discordgo.InteractionResponse without the empty fields that it sends.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *discordgo.WebhookParams          `json:"data,omitempty"`
}

// noChange answers a press and leaves its message as it is.
func noChange() response { return response{Type: discordgo.InteractionResponseDeferredMessageUpdate} }

func (m Message) asUpdate() response {
	return response{discordgo.InteractionResponseUpdateMessage, m.params(false)}
}

func (m Message) asNew() response {
	return response{discordgo.InteractionResponseChannelMessageWithSource, m.params(true)}
}

// asPromise makes a new message that shows "thinking" until it is edited.
func (m Message) asPromise() response {
	return response{discordgo.InteractionResponseDeferredChannelMessageWithSource, &discordgo.WebhookParams{Flags: m.flags()}}
}

func encode[T response | *discordgo.WebhookParams](body T) []byte {
	data, _ := json.Marshal(body) // these types always encode
	return data
}
