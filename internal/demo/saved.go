package demo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"simon/internal/simulator"
)

// saved is the channel between two runs.
type saved struct {
	People   []member     `json:"people"`
	Messages []savedEntry `json:"messages"`
}

type savedEntry struct {
	simulator.SavedMessage
	Notes notes `json:"notes"`
}

// Keep brings the channel back from a file, if that exists, and writes changes to it every
// second. saveLast ends that, with a last write.
func (c *Channel) Keep(path string) (saveLast func() error, err error) {
	if err := c.restore(path); err != nil {
		return nil, fmt.Errorf("the demo's channel, %s, can't be read (delete it for an empty one; the records stay): %w", path, err)
	}
	stop, result := make(chan struct{}), make(chan error)
	go func() {
		for {
			select {
			case <-time.After(time.Second):
				_ = c.save(path) // tried again in a second, and reported at the end
			case <-stop:
				result <- c.save(path)
				return
			}
		}
	}()
	return func() error {
		close(stop)
		return <-result
	}, nil
}

func (c *Channel) restore(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	var messages []*entry
	for _, m := range s.Messages {
		restored := c.Discord.Restore(m.SavedMessage)
		messages = append(messages, &entry{restored, m.Notes, stageOf(restored)})
	}
	c.messages = messages // in place of those that observe made, which lack their notes
	for _, p := range s.People {
		c.Discord.SetMember(simulator.User{ID: p.ID, Name: p.Name})
		c.people = append(c.people, &person{member: p})
	}
	c.unsaved.Store(false)
	return nil
}

// save writes nothing unless the channel has changed, so a second demo that is refused the database leaves the file alone.
func (c *Channel) save(path string) error {
	if !c.unsaved.Swap(false) {
		return nil
	}
	data, _ := json.Marshal(c.snapshot()) // these types always encode
	err := os.WriteFile(path+".new", data, 0o600)
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err != nil {
		c.unsaved.Store(true)
		return fmt.Errorf("saving the demo's channel: %w", err)
	}
	return nil
}

func (c *Channel) snapshot() (s saved) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.People = c.members()
	for _, m := range c.messages {
		s.Messages = append(s.Messages, savedEntry{m.Saved(), m.notes})
	}
	return s
}
