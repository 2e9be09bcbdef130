package demo

import (
	"slices"
	"time"

	"simon/internal/simulator"
)

const maxMessages = 200 // besides games in play

// entry is a message in the channel.
type entry struct {
	*simulator.Message
	notes
	stage stage
}

// notes is what the channel has worked out about a message.
type notes struct {
	Origin string    `json:"origin"` // the ID of the message whose button led to it, if any
	Locale string    `json:"locale"` // of the person whom it was written for
	Seats  []string  `json:"seats"`  // people's IDs
	Since  time.Time `json:"since"`  // when its stage began
}

func (c *Channel) message(id string) *entry {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (c *Channel) observe(changed *simulator.Message, f *simulator.Frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f == changed.First {
		c.add(changed)
		defer c.trim()
	}
	m := c.message(changed.ID)
	if m == nil {
		return
	}
	c.unsaved.Store(true)
	c.restage(m)
	for t := range c.tabs {
		if t.sees(m) {
			t.send(event{Message: t.view(m)})
		}
	}
	c.announceBoards()
}

func (c *Channel) add(posted *simulator.Message) {
	m := &entry{Message: posted, Origin: c.originOf(posted.Cause), Locale: posted.Cause.User.Locale}
	c.seatFirst(m)
	c.messages = append(c.messages, m)
}

// originOf looks past a notice, to the message that the notice is about.
func (c *Channel) originOf(cause *simulator.Interaction) string {
	if cause.On == nil {
		return ""
	}
	if on := c.message(cause.On.ID); on != nil && on.Private && on.stage == noGame && on.Origin != "" {
		return on.Origin
	}
	return cause.On.ID
}

// trim drops the oldest messages, but no game in play, and none that has changed since the others came.
func (c *Channel) trim() {
	excess := max(0, len(c.messages)-maxMessages)
	oldestKept := c.messages[excess]
	for _, m := range slices.Clone(c.messages[:excess]) {
		if !m.inPlay() && !m.Now().At.After(oldestKept.First.At) {
			c.remove(m)
		}
	}
}

// dismiss removes a private message. As on Discord, the bot is not told.
func (c *Channel) dismiss(t *tab, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if m := c.message(id); m != nil && m.Private && t.sees(m) {
		c.remove(m)
	}
}

func (c *Channel) remove(m *entry) {
	c.messages = slices.DeleteFunc(c.messages, func(other *entry) bool { return other == m })
	c.unsaved.Store(true)
	for t := range c.tabs {
		if t.sees(m) {
			t.send(event{Removed: m.ID})
		}
	}
	c.announceBoards()
}
