package simulator

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// The types of answer.
const (
	answerWithMessage = 4
	answerLater       = 5
	answerWithNothing = 6
	answerWithUpdate  = 7
	answerWithModal   = 9
)

var unknownMessage = refuse(http.StatusNotFound, 10008, "Unknown Message")

func (s *Simulator) answer(c *call) result {
	var body struct {
		Type int     `json:"type"`
		Data payload `json:"data"`
	}
	if err := decode(c.body, &body); err != nil {
		return c.malformed(err)
	}
	in := c.interaction
	if in == nil || in.ID != c.PathValue("interaction_id") {
		return unknownInteraction
	}
	var d draft
	switch body.Type {
	case answerWithMessage, answerWithUpdate:
		d = s.read(body.Data, c.shown)
	case answerLater:
		d = draft{loading: true, private: body.Data.Flags&flagEphemeral != 0}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case in.accepted:
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case in.event == nil:
		return unknownInteraction
	}
	if err := checkChoice("type", body.Type, in.answerTypes()...); err != nil {
		return c.malformed(err)
	}
	switch body.Type {
	case answerWithModal:
		modal, err := readModal(c.body)
		if err != nil {
			return c.malformed(inside("data", err))
		}
		in.accept(c)
		in.modal = modal
	case answerWithNothing:
		in.accept(c)
		in.original = in.On
	case answerWithUpdate:
		if in.On.deleted {
			return unknownMessage
		}
		if err := d.check(in.On.Now()); err != nil {
			return c.malformed(inside("data", err))
		}
		in.accept(c)
		s.awaitWrite(c)
		s.change(in.On, d)
		in.original = in.On
	default:
		if err := d.check(blankFrame); err != nil {
			return c.malformed(inside("data", err))
		}
		in.accept(c)
		s.awaitWrite(c)
		in.original = s.post(in, d)
	}
	in.answered = true
	in.settle()
	if c.URL.RawQuery != "" && c.URL.Query().Get("with_response") == "true" {
		return in.callbackResponse(body.Type)
	}
	return noContent
}

// callbackResponse says what became of an answer. Only one that writes a message's content returns the message.
func (in *Interaction) callbackResponse(answerType int) result {
	out := join(nil, `{"interaction":{"id":"`, in.ID, `","type":`, in.kind())
	if m := in.original; m != nil {
		out = join(out, `,"response_message_id":"`, m.ID, `","response_message_loading":`, strconv.FormatBool(m.Now().Loading),
			`,"response_message_ephemeral":`, strconv.FormatBool(m.Private))
	}
	out = append(out, '}')
	if answerType == answerWithMessage || answerType == answerWithUpdate {
		out = join(slices.Grow(out, in.original.jsonSize()), `,"resource":{"type":`, strconv.Itoa(answerType), `,"message":`)
		out = append(in.original.appendJSON(out), '}')
	}
	return result{http.StatusOK, append(out, '}')}
}

var unknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")

func (in *Interaction) answerTypes() []int {
	types := append(make([]int, 0, 5), answerWithMessage, answerLater)
	if in.On != nil {
		types = append(types, answerWithNothing, answerWithUpdate)
	}
	if !in.Submission {
		types = append(types, answerWithModal)
	}
	return types
}

// accept takes an answer that arrived in time, however long it then takes to write.
func (in *Interaction) accept(c *call) { in.accepted, in.took = true, c.received.Sub(in.sent) }

// awaitWrite lets go of the lock for the time that Discord takes to write a message.
func (s *Simulator) awaitWrite(c *call) {
	if c.write > 0 {
		s.mu.Unlock()
		time.Sleep(c.write)
		s.mu.Lock()
	}
}
