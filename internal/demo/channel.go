package demo

import (
	"fmt"
	"slices"
	"sync"

	"simon/internal/simulator"
)

const (
	maxMessages = 200
	maxPeople   = 1000
)

// Channel is one chat channel, with a person for each browser tab.
type Channel struct {
	// Discord is the simulator for the bot to connect to.
	Discord *simulator.Simulator
	listen  string

	mu       sync.Mutex // guards the rest; taken under the simulator's lock, never before it
	messages []*simulator.Message
	people   []person // by number
	tabs     map[*tab]bool
}

type person struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
}

func (p person) user() simulator.User { return simulator.NewUser(p.Number, p.Name) }

// event is what the page is told. One of its fields is set.
type event struct {
	Hello   *hello   `json:"hello,omitempty"`
	People  []person `json:"people,omitempty"`
	Message *message `json:"message,omitempty"`
	Outcome *outcome `json:"outcome,omitempty"`
}

type hello struct {
	You      person              `json:"you"`
	Commands []simulator.Command `json:"commands"`
}

type message struct {
	ID      string          `json:"id"`
	Cause   string          `json:"cause"` // the name of whom it answers
	Command string          `json:"command"`
	Private bool            `json:"private"`
	Loading bool            `json:"loading"`
	Posted  int64           `json:"posted"`
	Content string          `json:"content"`
	Rows    []simulator.Row `json:"rows"`
}

type outcome struct {
	Ref      int  `json:"ref"`
	Answered bool `json:"answered"`
}

// NewChannel returns an empty channel, with Discord's latency and limits, to be served at listen.
func NewChannel(listen string) *Channel {
	c := &Channel{listen: listen, tabs: map[*tab]bool{}}
	c.Discord = simulator.New(simulator.Options{Latency: simulator.Typical, Observe: c.observe})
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

func (c *Channel) observe(m *simulator.Message, f *simulator.Frame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f == m.First {
		c.messages = append(c.messages[max(0, len(c.messages)+1-maxMessages):], m)
	}
	for t := range c.tabs {
		t.show(m)
	}
}

// join seats a tab as the person that it was before a reload, or else as the first who is not here.
func (c *Channel) join(t *tab, wanted int, commands []simulator.Command) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if wanted < 0 || wanted >= maxPeople {
		taken := map[int]bool{}
		for other := range c.tabs {
			taken[other.number] = true
		}
		for wanted = 0; taken[wanted]; {
			wanted++
		}
	}
	for len(c.people) <= wanted {
		c.people = append(c.people, person{len(c.people), fmt.Sprint("Player ", len(c.people)+1)})
	}
	t.number, t.userID, c.tabs[t] = wanted, c.people[wanted].user().ID, true
	t.send(event{Hello: &hello{c.people[wanted], commands}})
	c.announcePeople()
	for _, m := range c.messages {
		t.show(m)
	}
}

func (c *Channel) leave(t *tab) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.tabs, t)
}

func (c *Channel) rename(number int, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.people[number].Name = name
	c.announcePeople()
}

func (c *Channel) announcePeople() {
	for t := range c.tabs {
		t.send(event{People: slices.Clone(c.people)})
	}
}

func (c *Channel) user(number int) (user simulator.User, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if number < 0 || number >= len(c.people) {
		return user, false
	}
	return c.people[number].user(), true
}

// visible returns a message if the tab may see it.
func (c *Channel) visible(t *tab, id string) *simulator.Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range c.messages {
		if m.ID == id && t.sees(m) {
			return m
		}
	}
	return nil
}
