package view

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/engine"
	"simon/store"
)

// Action is what a button does. Actions below engine.Colours are the pads.
// Buttons outlive releases, so the numbers never change.
type Action uint8

// The actions.
const (
	Stop Action = engine.Colours + iota
	Stuck
	Join
	Start
	Again
	Share
	Delete
	Type
	Submit // the box that Type opens
	Ready
	Leave
	Today      // does what /daily does
	BeginDaily // spends the attempt
	actions
)

// Button is the meaning of a custom_id. None of it comes from the sequence.
type Button struct {
	Action  Action
	Slot    store.Slot
	Serial  uint32   // of the game
	Edition uint32   // of its board
	Detail  uint32   // the level, the day to share, or the Options to play with
	Rival   store.ID // with Slot.ID, the two who may ask each other for a rematch
}

// IsPad reports whether the button is one of the four pads.
func (b Button) IsPad() bool { return b.Action < engine.Colours }

func (b Button) String() string {
	fields := []uint64{
		uint64(b.Action), uint64(b.Slot.Kind), uint64(b.Slot.ID), uint64(b.Serial), uint64(b.Edition), uint64(b.Detail), uint64(b.Rival),
	}
	if b.Rival == 0 {
		fields = fields[:len(fields)-1]
	}
	id := make([]byte, 0, 64)
	for _, n := range fields {
		id = append(strconv.AppendUint(id, n, 36), '.')
	}
	return string(id[:len(id)-1])
}

// ParseButton reads a custom_id.
func ParseButton(id string) (b Button, valid bool) {
	var n [7]uint64
	for i, field := range strings.SplitN(id, ".", len(n)) {
		n[i], _ = strconv.ParseUint(field, 36, 64)
	}
	slot := store.Slot{Kind: store.Kind(n[1]), ID: store.ID(n[2])}
	b = Button{Action(n[0]), slot, uint32(n[3]), uint32(n[4]), uint32(n[5]), store.ID(n[6])}
	// Whatever was missing, malformed or too large does not come back the same.
	return b, b.String() == id && b.Action < actions && match.FormatOf(slot.Kind) != nil
}

func (b Button) labelled(label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{CustomID: b.String(), Label: label, Style: style}
}

// onHint marks the Detail of a game's button that is on a private hint, and not on the board.
const onHint = 1 << 16

// Level returns the level that a game's button was drawn for.
func (b Button) Level() int { return int(b.Detail &^ onHint) }

// OnHint reports whether a game's button is on a private hint, whose token can't edit the board.
func (b Button) OnHint() bool { return b.Detail&onHint != 0 }

// Options is how someone wants to play.
type Options struct {
	Mode    engine.Mode
	Speed   engine.Speed
	Private bool
	Series  [2]int // in a duel's rematch, the wins so far of Slot.ID and of Rival
}

// Where each option begins among the bits of a Detail.
const (
	speedBit   = 8
	privateBit = 16
	seriesBit  = 18
	winBits    = 7
	maxWins    = 1<<winBits - 1
)

func (o Options) detail() uint32 {
	n := uint32(o.Mode) | uint32(o.Speed)<<speedBit
	if o.Private {
		n |= 1 << privateBit
	}
	for i, wins := range o.Series {
		n |= uint32(min(wins, maxWins)) << (seriesBit + i*winBits)
	}
	return n
}

// Options returns those of a button that starts a game.
func (b Button) Options() Options {
	o := Options{
		Mode:    engine.Mode(b.Detail) % engine.Modes,
		Speed:   engine.Speed(b.Detail>>speedBit) % engine.Speeds,
		Private: b.Detail>>privateBit&1 == 1,
	}
	for i := range o.Series {
		o.Series[i] = int(b.Detail >> (seriesBit + i*winBits) & maxWins)
	}
	return o
}
