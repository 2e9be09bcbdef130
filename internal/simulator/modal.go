package simulator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The types of component in a modal.
const (
	componentRow       = 1
	componentTextInput = 4
	componentLabel     = 18
)

const maxInput = 4000

// Modal is a form that the bot answered with.
type Modal struct {
	CustomID string  `json:"custom_id"`
	Title    string  `json:"title"`
	Fields   []Field `json:"fields"`
}

// Field is a text input, the only part of a modal that the simulator knows.
type Field struct {
	CustomID    string `json:"custom_id"`
	Label       string `json:"label"`
	Description string `json:"description"`
	Placeholder string `json:"placeholder"`
	Value       string `json:"value"` // that it starts with
	Paragraph   bool   `json:"paragraph"`
	Required    bool   `json:"required"`
	MinLength   int    `json:"min_length"`
	MaxLength   int    `json:"max_length"`

	inRow bool // the older layout, in place of a Label
}

// Modal waits for the answer, and returns nil unless that was a modal.
func (in *Interaction) Modal() *Modal {
	<-in.settled
	return in.modal
}

// Submit has the user send the modal that answered opened, with a value for each field in
// turn. The values go as they are, even those that a client would object to. It returns nil
// if there is no such modal.
func (s *Simulator) Submit(opened *Interaction, values ...string) *Interaction {
	modal := opened.Modal()
	if modal == nil {
		return nil
	}
	var components []string
	for i, field := range modal.Fields {
		value := field.Value
		if i < len(values) {
			value = values[i]
		}
		layout := `{"type":18,"id":%d,"component":%s}`
		if field.inRow {
			layout = `{"type":1,"id":%d,"components":[%s]}`
		}
		input := fmt.Sprintf(`{"type":4,"id":%d,"custom_id":%s,"value":%s}`, 2*i+2, quote(field.CustomID), quote(value))
		components = append(components, fmt.Sprintf(layout, 2*i+1, input))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(&Interaction{User: opened.User, On: opened.On, CustomID: modal.CustomID, Submission: true},
		`"data":{"custom_id":`+quote(modal.CustomID)+`,"components":[`+strings.Join(components, ",")+`]}`)
}

// holder is a Label or an action row, as the bot sends it.
type holder struct {
	Type        int         `json:"type"`
	Label       string      `json:"label"`
	Description string      `json:"description"`
	Component   textInput   `json:"component"`
	Components  []textInput `json:"components"`
}

type textInput struct {
	Type        int    `json:"type"`
	CustomID    string `json:"custom_id"`
	Style       int    `json:"style"`
	Label       string `json:"label"`
	Placeholder string `json:"placeholder"`
	Value       string `json:"value"`
	Required    *bool  `json:"required"`
	MinLength   int    `json:"min_length"`
	MaxLength   *int   `json:"max_length"`
}

func readModal(answer []byte) (*Modal, error) {
	var body struct {
		Data struct {
			CustomID   string   `json:"custom_id"`
			Title      string   `json:"title"`
			Components []holder `json:"components"`
		} `json:"data"`
	}
	if err := decode(answer, &body); err != nil {
		return nil, err
	}
	m := &Modal{CustomID: body.Data.CustomID, Title: body.Data.Title}
	return m, cmp.Or(
		checkLength("custom_id", len(m.CustomID), 1, 100),
		checkText("title", m.Title, 1, 45),
		checkLength("components", len(body.Data.Components), 1, 5),
		inside("components", checkEach(body.Data.Components, m.add)),
	)
}

func (m *Modal) add(_ int, h holder) error {
	switch {
	case h.Type == componentLabel:
		return cmp.Or(
			checkText("label", h.Label, 1, 45),
			checkText("description", h.Description, 0, 100),
			require(h.Component.Label == "", "component label", "COMPONENT_VALIDATION_FAILED", "An input in a Label has no label of its own"),
			inside("component", m.addInput(h.Component, Field{Label: h.Label, Description: h.Description})),
		)
	case h.Type != componentRow:
		return checkChoice("type", h.Type, componentRow, componentLabel)
	}
	return cmp.Or(
		checkLength("components", len(h.Components), 1, 1), // an input fills its row
		inside("components", checkEach(h.Components, func(_ int, input textInput) error {
			return cmp.Or(checkText("label", input.Label, 1, 45), m.addInput(input, Field{Label: input.Label, inRow: true}))
		})),
	)
}

// addInput completes a field that has its label.
func (m *Modal) addInput(input textInput, f Field) error {
	f.CustomID, f.Placeholder, f.Value = input.CustomID, input.Placeholder, input.Value
	f.Paragraph = input.Style == 2
	f.Required = input.Required == nil || *input.Required
	f.MinLength, f.MaxLength = input.MinLength, *cmp.Or(input.MaxLength, new(maxInput))
	repeated := slices.ContainsFunc(m.Fields, func(other Field) bool { return other.CustomID == f.CustomID })
	m.Fields = append(m.Fields, f)
	return cmp.Or(
		checkChoice("type", input.Type, componentTextInput),
		checkChoice("style", input.Style, 1, 2),
		checkLength("custom_id", len(f.CustomID), 1, 100),
		checkUnique(repeated),
		checkText("placeholder", f.Placeholder, 0, 100),
		checkLength("max_length", f.MaxLength, 1, maxInput),
		checkLength("min_length", f.MinLength, 0, f.MaxLength),
		checkText("value", f.Value, 0, f.MaxLength),
	)
}
