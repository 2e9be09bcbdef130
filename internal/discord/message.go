package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

// Message is the whole of what a message shows.
type Message struct {
	Content string
	Buttons Buttons
	Private bool     // fixed when the message is created
	Notify  []string // the IDs of mentioned users whom it notifies as it is created; all others are not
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
	wireResponse[T params | modalParams] struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data *T                                `json:"data,omitempty"`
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
	if creating {
		p.Mentions.Users = m.Notify
	}
	if creating && m.Private {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	return p
}

// response is an interaction's answer: a message, a modal or neither.
type response struct {
	kind    discordgo.InteractionResponseType
	message *params
	modal   *modalParams

	readBack bool // ask what became of the message
}

// noChange answers a press and leaves its message as it is.
func noChange() response { return response{kind: discordgo.InteractionResponseDeferredMessageUpdate} }

func (m Message) asUpdate() response {
	return response{kind: discordgo.InteractionResponseUpdateMessage, message: m.params(false)}
}

func (m Message) asNew() response {
	return response{kind: discordgo.InteractionResponseChannelMessageWithSource, message: m.params(true)}
}

// promise makes a new message that shows "thinking" until it is edited.
func promise(private bool) response {
	return response{kind: discordgo.InteractionResponseDeferredChannelMessageWithSource, message: Message{Private: private}.params(true)}
}

func (r response) encode() []byte {
	if r.modal != nil {
		return encode(wireResponse[modalParams]{r.kind, r.modal})
	}
	return encode(wireResponse[params]{r.kind, r.message})
}

func encode[T wireResponse[params] | wireResponse[modalParams] | *params](body T) []byte {
	const usualSize = 1792                                                         // a frame of the app's own emojis, with its buttons
	data, _ := json.Append(make([]byte, 0, usualSize), body, json.TrustRawMessage) // these types always encode
	return data
}
