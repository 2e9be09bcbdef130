package discord

import "github.com/bwmarrin/discordgo"

// labelComponent is newer than discordgo.
const labelComponent discordgo.ComponentType = 18

// Modal is a box with one line to type in.
type Modal struct {
	CustomID, Title                 string
	Label, Description, Placeholder string
}

type (
	modalParams struct {
		CustomID string       `json:"custom_id"`
		Title    string       `json:"title"`
		Labels   [1]wireLabel `json:"components"`
	}
	wireLabel struct {
		Type        discordgo.ComponentType `json:"type"`
		Label       string                  `json:"label"`
		Description string                  `json:"description,omitempty"`
		Input       wireInput               `json:"component"`
	}
	wireInput struct {
		Type        discordgo.ComponentType  `json:"type"`
		CustomID    string                   `json:"custom_id"`
		Style       discordgo.TextInputStyle `json:"style"`
		Placeholder string                   `json:"placeholder,omitempty"`
	}
)

func (m Modal) response() response {
	input := wireInput{discordgo.TextInputComponent, "text", discordgo.TextInputShort, m.Placeholder}
	label := wireLabel{labelComponent, m.Label, m.Description, input}
	return response{kind: discordgo.InteractionResponseModal, modal: &modalParams{m.CustomID, m.Title, [1]wireLabel{label}}}
}

// Typed returns the text of a submitted Modal.
func (i *Interaction) Typed() string {
	if len(i.Data.Labels) == 0 {
		return ""
	}
	return i.Data.Labels[0].Input.Value
}
