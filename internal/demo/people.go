package demo

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"simon/internal/simulator"
)

const (
	maxPeople = 1000
	maxName   = 32 // Discord's
)

// identity is a player as their browser remembers them. The key is its secret.
type identity struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

// userID depends on the key alone, so a player is the same user in every run.
func (i identity) userID() string {
	sum := sha256.Sum256([]byte(i.Key))
	return simulator.NewUser(int(binary.BigEndian.Uint64(sum[:])), "").ID
}

// member is what everyone knows of a person.
type member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type person struct {
	member
	pressed press                                 // their last
	modal   atomic.Pointer[simulator.Interaction] // the press that opened their last modal
}

func (c *Channel) person(id string) *person {
	for _, p := range c.people {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (c *Channel) isHere(p *person) bool {
	for t := range c.tabs {
		if t.person == p {
			return true
		}
	}
	return false
}

// choose returns the first of a browser's players who is in no tab, or else the last.
func (c *Channel) choose(candidates []identity) identity {
	for _, each := range candidates {
		if !c.isHere(c.person(each.userID())) {
			return each
		}
	}
	return candidates[len(candidates)-1]
}

// personFor returns an identity's person, who is new unless they have been here before.
func (c *Channel) personFor(who identity) *person {
	p := c.person(who.userID())
	if p == nil {
		away := slices.IndexFunc(c.people, func(other *person) bool { return !c.isHere(other) })
		if len(c.people) >= maxPeople && away >= 0 {
			c.people = slices.Delete(c.people, away, away+1)
		}
		p = &person{member: member{who.userID(), c.freeName()}}
		c.people = append(c.people, p)
	}
	p.rename(who.Name)
	return p
}

func (c *Channel) freeName() string {
	for n := len(c.people) + 1; ; n++ {
		name := fmt.Sprint("Player ", n)
		if !slices.ContainsFunc(c.people, func(p *person) bool { return p.Name == name }) {
			return name
		}
	}
}

// rename ignores a blank name.
func (p *person) rename(name string) {
	if letters := []rune(strings.TrimSpace(name)); len(letters) > 0 {
		p.Name = string(letters[:min(len(letters), maxName)])
	}
}

func (c *Channel) rename(p *person, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p.rename(name)
	c.announcePeople()
}

func (c *Channel) members() (members []member) {
	for _, p := range c.people {
		members = append(members, p.member)
	}
	return members
}

func (c *Channel) announcePeople() {
	c.unsaved.Store(true)
	members := c.members()
	for t := range c.tabs {
		t.send(event{People: members})
	}
}

// tellDiscord makes a person a member of the server, under their present name.
func (c *Channel) tellDiscord(p *person) {
	user, _ := c.user(p.ID)
	c.Discord.SetMember(user)
}

// user returns a person as Discord knows them. All are admins, so that every command can be tried.
func (c *Channel) user(id string) (user simulator.User, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.person(id)
	if p == nil {
		return user, false
	}
	return simulator.User{ID: p.ID, Name: p.Name, Admin: true}, true
}
