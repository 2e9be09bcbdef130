package view

import (
	"cmp"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/console"
)

var (
	squares = [engine.Colours]string{"🟩", "🟥", "🟨", "🟦"}
	circles = [engine.Colours]string{"🟢", "🔴", "🟡", "🔵"}
)

// unlit is slate grey, so it shows on dark themes and on light ones.
const unlit = "🌑"

// Console is the board's grid of emojis, in every state that it can have.
type Console struct {
	dark   string
	lit    [engine.Colours]string
	repeat [engine.Colours]string

	// A client fetches an emoji when it first sees it, which is late for a flash. So the
	// pauses after the first two levels light up, in the looks that have yet to flash.
	beforeLevel2 [engine.Colours]string // by level 1's colour
	beforeLevel3 string
}

// Unicode is the console that needs no emojis of the app's own.
var Unicode = newConsole(func(look console.Look, row, column int) string {
	switch look {
	case console.Lit:
		return squares[padAt(row, column)]
	case console.Repeat:
		return circles[padAt(row, column)]
	}
	return unlit
})

// NewConsole returns the drawn console, given the IDs of its uploaded tiles by name.
func NewConsole(ids map[string]string) *Console {
	tile := func(look console.Look, row, column int) string {
		name := console.Tile{Look: look, Row: row, Column: column}.Name()
		return "<:" + name + ":" + ids[name] + ">"
	}
	c := newConsole(tile)
	for first := range engine.Colour(engine.Colours) {
		c.beforeLevel2[first] = grid(tile, func(pad engine.Colour) console.Look {
			if pad == first {
				return console.Repeat
			}
			return console.Lit
		})
	}
	c.beforeLevel3 = grid(tile, func(engine.Colour) console.Look { return console.Repeat })
	return c
}

// Use draws the board with another console from now on.
func (b *Board) Use(c *Console) { b.console = c }

// pause is the console before a level's first colour.
func (s scene) pause() string {
	var ahead string
	switch {
	case s.Cue != match.Cleared:
	case s.State.Level == 2:
		ahead = s.console.beforeLevel2[s.State.Colour(0)]
	case s.State.Level == 3:
		ahead = s.console.beforeLevel3
	}
	return cmp.Or(ahead, s.console.dark)
}

type tiles func(look console.Look, row, column int) string

func newConsole(tile tiles) *Console {
	only := func(colour engine.Colour, look console.Look) string {
		return grid(tile, func(pad engine.Colour) console.Look {
			if pad == colour {
				return look
			}
			return console.Dim
		})
	}
	c := &Console{dark: only(engine.Green, console.Dim)}
	for colour := range engine.Colour(engine.Colours) {
		c.lit[colour] = only(colour, console.Lit)
		c.repeat[colour] = only(colour, console.Repeat)
	}
	return c
}

func grid(tile tiles, lookOf func(pad engine.Colour) console.Look) string {
	rows := make([]string, console.Size)
	for row := range console.Size {
		for column := range console.Size {
			rows[row] += tile(lookOf(padAt(row, column)), row, column)
		}
	}
	return lines(rows...)
}

func padAt(row, column int) engine.Colour {
	const half = console.Size / 2
	return engine.Colour(row/half*2 + column/half)
}
