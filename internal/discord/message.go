package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

// Message is the whole of what a message shows.
type Message struct {
	Content string
	Buttons Buttons
	Private bool // fixed when the message is created
}

// Row is buttons side by side.
type Row []discordgo.Button

// Buttons is a message's rows, encoded once for all the frames that share them. The zero value is none.
type Buttons struct{ encoded json.RawMessage }

// NewButtons stacks rows.
func NewButtons(rows ...Row) Buttons {
	wire := make([]wireRow, len(rows))
	for i, row := range rows {
		wire[i] = wireRow{discordgo.ActionsRowComponent, make([]wireButton, len(row))}
		for j, button := range row {
			wire[i].Buttons[j] = wireButton{discordgo.ButtonComponent, buttonFields(button)}
		}
	}
	encoded, _ := json.Marshal(wire) // these types always encode
	return Buttons{encoded}
}

// These stand for discordgo's types of the same use, whose nested marshalers
// take as long as the rest of a request, and send fields that clear a message.
type (
	response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data *params                           `json:"data,omitempty"`
	}
	// params always names the rows and the mentions: left out, old buttons would stay and names would ping.
	params struct {
		Content  string                           `json:"content,omitempty"`
		Rows     json.RawMessage                  `json:"components"`
		Mentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
		Flags    discordgo.MessageFlags           `json:"flags,omitempty"`
	}
	wireRow struct {
		Type    discordgo.ComponentType `json:"type"`
		Buttons []wireButton            `json:"components"`
	}
	wireButton struct {
		Type discordgo.ComponentType `json:"type"`
		buttonFields
	}
	buttonFields discordgo.Button
)

func (m Message) params(creating bool) *params {
	p := &params{Content: m.Content, Rows: m.Buttons.encoded}
	p.Mentions.Parse = []discordgo.AllowedMentionType{}
	if p.Rows == nil {
		p.Rows = json.RawMessage("[]")
	}
	if creating && m.Private {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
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
	return response{discordgo.InteractionResponseDeferredChannelMessageWithSource, Message{Private: m.Private}.params(true)}
}

func encode[T response | *params](body T) []byte {
	const usualSize = 1 << 10
	data, _ := json.Append(make([]byte, 0, usualSize), body, json.TrustRawMessage) // these types always encode
	return data
}
