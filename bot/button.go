package bot

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"simon/engine"
	"simon/store"
)

// action is what a button does. Actions below engine.Colours are the pads.
// Buttons outlive releases, so the numbers never change.
type action uint8

const (
	actStop action = engine.Colours + iota
	actStuck
	actJoin
	actStart
	actAgain
	actShare
	actDelete
	actions
)

// button is the meaning of a custom_id. None of it comes from the sequence.
type button struct {
	action  action
	slot    store.Slot
	serial  uint32 // of the game
	edition uint32 // of its board
	detail  uint32 // a pad's level, the day to share, or the options to play again with
}

func (b button) isPad() bool { return b.action < engine.Colours }

func (b button) String() string {
	id := make([]byte, 0, 64)
	for _, n := range [...]uint64{
		uint64(b.action), uint64(b.slot.Kind), uint64(b.slot.ID), uint64(b.serial), uint64(b.edition), uint64(b.detail),
	} {
		id = append(strconv.AppendUint(id, n, 36), '.')
	}
	return string(id[:len(id)-1])
}

func parseButton(id string) (b button, valid bool) {
	var n [6]uint64
	for i, field := range strings.SplitN(id, ".", len(n)) {
		n[i], _ = strconv.ParseUint(field, 36, 64)
	}
	b = button{action(n[0]), store.Slot{Kind: store.Kind(n[1]), ID: store.ID(n[2])}, uint32(n[3]), uint32(n[4]), uint32(n[5])}
	// Whatever was missing, malformed or too large does not come back the same.
	return b, b.String() == id && b.action < actions && b.slot.Kind < store.Kinds
}

func (b button) labelled(label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{CustomID: b.String(), Label: label, Style: style}
}

func (o options) detail() uint32 {
	n := uint32(o.mode) | uint32(o.speed)<<8
	if o.private {
		n |= 1 << 16
	}
	return n
}

func (b button) options() options {
	return options{engine.Mode(b.detail) % engine.Modes, engine.Speed(b.detail>>8) % engine.Speeds, b.detail>>16 == 1}
}
