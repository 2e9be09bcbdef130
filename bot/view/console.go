package view

import (
	"strings"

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
	// Version names the drawing. It is empty for Unicode.
	Version string

	dark   string
	lit    [engine.Colours]string
	repeat [engine.Colours]string
	waking string // before a game's first flash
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
	c.Version = console.Version
	// A client fetches an emoji when it first sees it, which is too late for a flash.
	lit := strings.Split(grid(tile, func(engine.Colour) console.Look { return console.Lit }), "\n")
	repeat := strings.Split(grid(tile, func(engine.Colour) console.Look { return console.Repeat }), "\n")
	for row := range lit {
		lit[row] += " " + repeat[row]
	}
	c.waking = lines(lit...)
	return c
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
	c.waking = c.dark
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
