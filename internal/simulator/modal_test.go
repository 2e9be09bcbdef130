package simulator

import (
	"strings"
	"testing"
)

const (
	label = `{"type":18,"label":"Colours","description":"In order","component":{"type":4,"custom_id":"c","style":1,"placeholder":"gry","max_length":200}}`
	row   = `{"type":1,"components":[{"type":4,"custom_id":"r","style":2,"label":"Notes","required":false}]}`
)

func modal(components ...string) string {
	return `{"type":9,"data":{"custom_id":"m","title":"Type","components":[` + strings.Join(components, ",") + `]}}`
}

func TestAModalIsSubmittedInItsOwnLayout(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		m := s.board(ada)
		opened := s.Tap(ada, m, "type")
		s.answer(opened, modal(label, row), "No Content")
		fields := opened.Modal().Fields
		equal(s, "the Label", fields[0], Field{CustomID: "c", Label: "Colours", Description: "In order", Placeholder: "gry", Required: true, MaxLength: 200})
		equal(s, "the row", fields[1], Field{CustomID: "r", Label: "Notes", Paragraph: true, MaxLength: 4000, inRow: true})
		s.edit(opened, `{"content":"a"}`, "10008")

		for _, answer := range []string{hello, `{"type":5}`, `{"type":6}`, `{"type":7,"data":{"content":"typed"}}`} {
			in := s.Submit(opened, `"g"`)
			s.event(in, `"message":{"id":"`+m.ID, `"type":5,"data":{"custom_id":"m","components":[`+
				`{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"c","value":"\"g\""}},`+
				`{"type":1,"id":3,"components":[{"type":4,"id":4,"custom_id":"r","value":""}]}]}`)
			s.answer(in, modal(label), field("type"))
			s.answer(in, answer, "No Content")
			equal(s, "a submission of no modal", s.Submit(in), nil)
		}
		equal(s, "content", m.Now().Content, "typed")
	})
}

func TestACommandsModalHasNoMessageToUpdate(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		opened := s.Run(ada, "x")
		s.answer(opened, modal(row), "No Content")
		s.answer(s.Submit(opened, "a"), `{"type":6}`, field("type"))
	})
}

func TestModalsAreHeldToTheirLimits(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		for _, c := range []struct {
			text, path string
			most       int
		}{
			{"m", "custom_id", 100},
			{"Type", "title", 45},
			{"Colours", "components.0.label", 45},
			{"In order", "components.0.description", 100},
			{"c", "components.0.component.custom_id", 100},
			{"gry", "components.0.component.placeholder", 100},
			{"Notes", "components.1.components.0.label", 45},
		} {
			in := s.Run(ada, "x")
			s.answer(in, strings.Replace(modal(label, row), quote(c.text), quote(long(c.most+1)), 1), field("data."+c.path))
			s.answer(in, strings.Replace(modal(label, row), quote(c.text), quote(long(c.most)), 1), "No Content")
		}
		with := func(fields string) string { return modal(strings.Replace(label, `"max_length":200`, fields, 1)) }
		for body, path := range map[string]string{
			modal():                                  "components",
			modal(row, row, row, row, row, row):      "components",
			modal(label, label):                      "components.1.component.custom_id",
			modal(`{"type":4}`):                      "components.0.type",
			modal(`{"type":1,"components":[{},{}]}`): "components.0.components",
			with(`"max_length":4001`):                "components.0.component.max_length",
			with(`"max_length":0`):                   "components.0.component.max_length",
			with(`"max_length":2,"min_length":3`):    "components.0.component.min_length",
			with(`"max_length":2,"value":"abc"`):     "components.0.component.value",
			with(`"label":"Twice"`):                  "components.0.component.label",
		} {
			in := s.Run(ada, "x")
			s.answer(in, body, field("data."+path))
			equal(s, "the modal", in.Modal(), nil)
		}
	})
}
