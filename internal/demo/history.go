package demo

import (
	"slices"

	"simon/internal/simulator"
)

const (
	maxMessages = 200 // besides people's boards
	maxBoards   = 5   // for each person
)

// entry is a message in the channel.
type entry struct {
	*simulator.Message
	hadButtons bool
}

// isLive tells a board in play from a result, which has one button left to press at most.
func (m *entry) isLive() bool {
	enabled := 0
	for _, row := range m.Now().Rows {
		for _, button := range row.Buttons {
			if !button.Disabled {
				enabled++
			}
		}
	}
	return enabled > 1
}

func (c *Channel) message(id string) *entry {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// visible returns a message if the tab may see it.
func (c *Channel) visible(t *tab, id string) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if m := c.message(id); m != nil && t.sees(m) {
		return m
	}
	return nil
}

func (c *Channel) observe(changed *simulator.Message, f *simulator.Frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f == changed.First {
		c.messages = append(c.messages, &entry{Message: changed})
		defer c.trim()
	}
	m := c.message(changed.ID)
	if m == nil {
		return
	}
	c.unsaved.Store(true)
	if p := c.person(m.Cause.User.ID); p != nil && len(f.Rows) > 0 && !m.hadButtons {
		c.adopt(p, m)
	}
	m.hadButtons = m.hadButtons || len(f.Rows) > 0
	for t := range c.tabs {
		if t.sees(m) {
			t.send(event{Message: t.view(m)})
		}
	}
}

// adopt makes a message a person's newest board. A result does not take the place of a board in play.
func (c *Channel) adopt(p *person, m *entry) {
	if len(p.Boards) > 0 {
		current := c.message(p.Boards[len(p.Boards)-1])
		if current == m || current != nil && current.isLive() && !m.isLive() {
			return
		}
	}
	// The list is a new one, since tabs may still be writing out the old.
	boards := slices.DeleteFunc(slices.Clone(p.Boards), func(id string) bool { return id == m.ID })
	boards = append(boards, m.ID)
	p.Boards = boards[max(0, len(boards)-maxBoards):]
	c.unsaved.Store(true)
	for t := range c.tabs {
		if t.person == p {
			t.send(event{Boards: p.Boards})
		}
	}
}

// playedOn notes that the bot took a person's press on a message.
func (c *Channel) playedOn(p *person, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if m := c.message(id); m != nil {
		c.adopt(p, m)
	}
}

// trim drops the oldest messages that are nobody's board.
func (c *Channel) trim() {
	old := slices.Clone(c.messages[:max(0, len(c.messages)-maxMessages)])
	for _, m := range old {
		if !slices.ContainsFunc(c.people, func(p *person) bool { return slices.Contains(p.Boards, m.ID) }) {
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
}
