package demo

import (
	"sync"
	"sync/atomic"

	"simon/internal/simulator"
)

// Channel is one chat channel, with a person for each browser tab.
type Channel struct {
	// Discord is the simulator for the bot to connect to.
	Discord *simulator.Simulator
	// Latency begins with the first command or press, so that the bot has its emojis up sooner.
	Latency simulator.Latency

	listen  string
	unsaved atomic.Bool // whether the messages or people have changed since they were saved

	mu       sync.Mutex // guards the rest; taken under the simulator's lock, never before it
	messages []*entry   // oldest first
	people   []*person  // likewise
	tabs     map[*tab]bool
}

// NewChannel returns an empty channel, with Discord's latency and limits, to be served at listen.
func NewChannel(listen string) *Channel {
	c := &Channel{Latency: simulator.Typical, listen: listen, tabs: map[*tab]bool{}}
	c.Discord = simulator.New(simulator.Options{Observe: c.observe})
	return c
}

// Close disconnects every tab.
func (c *Channel) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for t := range c.tabs {
		_ = t.conn.Close()
	}
}

// join seats a tab, and tells it all that it may see.
func (c *Channel) join(t *tab, candidates []identity) {
	t.registered = c.Discord.Commands()
	c.mu.Lock()
	defer c.mu.Unlock()
	you := c.choose(candidates)
	t.person = c.personFor(you)
	you.Name = t.person.Name
	c.announcePeople()
	c.tabs[t] = true

	if m := c.boardOf(t.person); m != nil {
		t.board = m.ID
	}
	welcome := hello{
		You: you, YourID: t.person.ID, People: c.members(), Board: t.board,
		Commands: offered(t.registered, t.locale), Language: spoken(t.registered, t.locale),
	}
	for _, m := range c.messages {
		if t.sees(m) {
			welcome.Messages = append(welcome.Messages, t.view(m))
		}
	}
	t.send(event{Hello: &welcome})
}

func (c *Channel) leave(t *tab) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.tabs, t)
}
