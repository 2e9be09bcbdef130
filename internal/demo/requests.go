package demo

import (
	"strings"

	"simon/internal/simulator"
)

// request is what the page asks for. With Ref alone it is a ping.
type request struct {
	Ref     int    `json:"ref"`
	Name    string `json:"name"`
	Dismiss string `json:"dismiss"` // a message's ID

	Command string  `json:"command"`
	Options []value `json:"options"`

	Message  string `json:"message"`
	CustomID string `json:"customId"`

	Values []string `json:"values"` // of a modal's fields
}

// value is what was typed for an option. One of its pointers is set.
type value struct {
	Name   string  `json:"name"`
	Text   *string `json:"text"`
	Flag   *bool   `json:"flag"`
	Person *string `json:"person"`
}

// handle sends requests on in their order, and waits for none of the bot's answers.
func (c *Channel) handle(t *tab, req request) {
	user, _ := c.user(t.person.ID)
	user.Locale = t.locale
	if req.Command != "" || req.Message != "" {
		c.Discord.SetLatency(c.Latency)
	}
	done := event{Outcome: &outcome{Ref: req.Ref, Done: true}}
	switch {
	case req.Command != "":
		go t.report(req.Ref, c.run(user, req))
	case req.Message != "":
		c.press(t, user, req)
	case req.Values != nil:
		c.submit(t, req)
	case req.Name != "":
		c.rename(t.person, req.Name)
		c.tellDiscord(t.person)
		t.send(done)
	case req.Dismiss != "":
		c.dismiss(t, req.Dismiss)
		t.send(done)
	default:
		t.send(done)
	}
}

func (c *Channel) run(user simulator.User, req request) *simulator.Interaction {
	var args []simulator.Arg
	for _, o := range req.Options {
		switch {
		case o.Text != nil:
			args = append(args, simulator.Text(o.Name, *o.Text))
		case o.Flag != nil:
			args = append(args, simulator.Flag(o.Name, *o.Flag))
		case o.Person != nil:
			if named, found := c.user(*o.Person); found {
				args = append(args, simulator.Person(o.Name, named))
			}
		}
	}
	name, sub, hasSub := strings.Cut(req.Command, " ")
	if hasSub {
		args = []simulator.Arg{simulator.Sub(sub, args...)}
	}
	return c.Discord.Run(user, name, args...)
}

func (c *Channel) press(t *tab, user simulator.User, req request) {
	m, pressed := c.notePress(t, req)
	var in *simulator.Interaction
	if m != nil {
		in = c.Discord.Tap(user, m.Message, req.CustomID)
	}
	go func() {
		if in != nil && in.Answered() && len(in.Posted()) == 0 {
			c.accepted(t.person, pressed)
		}
		t.report(req.Ref, in)
	}()
}

// notePress returns no message unless the tab may see it.
func (c *Channel) notePress(t *tab, req request) (*entry, press) {
	c.mu.Lock()
	defer c.mu.Unlock()
	m := c.message(req.Message)
	if m == nil || !t.sees(m) {
		return nil, press{}
	}
	t.person.pressed = pressOn(m, req.CustomID)
	return m, t.person.pressed
}

func (c *Channel) submit(t *tab, req request) {
	opened := t.person.modal.Load()
	if opened == nil {
		t.send(event{Outcome: &outcome{Ref: req.Ref, Lost: true}})
		return
	}
	go t.report(req.Ref, c.Discord.Submit(opened, req.Values...))
}

// report tells a tab how an interaction went, once Discord's client would. A nil one was never sent.
func (t *tab) report(ref int, in *simulator.Interaction) {
	result := outcome{Ref: ref}
	if in != nil {
		result.Done, result.Modal = in.Answered(), in.Modal()
		if result.Modal != nil {
			t.person.modal.Store(in)
		}
		in.Released()
	}
	t.send(event{Outcome: &result})
}
