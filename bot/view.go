package bot

import (
	"fmt"
	"strings"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

const dark = "⬛"

var (
	squares = [engine.Colours]string{"🟩", "🟥", "🟨", "🟦"}
	circles = [engine.Colours]string{"🟢", "🔴", "🟡", "🔵"}

	darkQuadrants = quadrants([engine.Colours]string{dark, dark, dark, dark})
)

// View is the board: a pure function of the game's state. Its height and its
// rows stay the same from frame to frame, so the pads stay under the thumb.
func (g *game) View() discord.Message {
	m := discord.Message{Private: g.Private}
	switch {
	case g.Lobby:
		return g.lobbyView()
	case g.outcome == forgotten:
		m.Content = sayGameForgotten
		return m
	case g.phase == ended && g.isParty():
		m.Content = g.partyResult()
	case g.phase == ended:
		m.Content = g.soloResult()
	case g.isParty():
		m.Content = lines(g.tagged(fmt.Sprintf(sayPartyLevel, g.State.Level)), g.roster(), g.frame())
	default:
		m.Content = lines(g.tagged(fmt.Sprintf(sayLevel, g.State.Level, g.best())), g.frame())
	}
	m.Buttons = g.buttons()
	return m
}

// tagged adds to a line what is being played, and whether it is saved.
func (g *game) tagged(text string) string {
	if g.Slot.Kind == store.Daily {
		text += separator + sayDaily
	} else if g.State.Mode != engine.Classic {
		text += separator + modeNames[g.State.Mode]
	}
	if g.unsaved {
		text += separator + sayNotSaved
	}
	return text
}

// frame is a line that says whose turn it is, and the quadrants.
func (g *game) frame() string {
	level, done := g.State.Level, g.solo().Done
	switch {
	case g.restarting:
		return lines(sayRestarting, darkQuadrants)
	case g.phase == watching && g.flash > 0:
		return lit(fmt.Sprintf(sayWatch, g.flash, level), g.State.Seed.Colour, g.State.FirstShown(), g.flash-1)
	case !g.padsOpen():
		return lines(g.lead, darkQuadrants)
	case g.isParty():
		return lines(fmt.Sprintf(sayPartyTurn, g.deadline.Unix()), darkQuadrants)
	case done > 0:
		return lit(fmt.Sprintf(sayYourTurn, done, level), g.State.Expected, 0, done-1)
	}
	return lines(fmt.Sprintf(sayYourTurn, 0, level)+turnHints[g.State.Mode], darkQuadrants)
}

// padsOpen stays true for a game that was parked in mid-answer: a pad brings it back.
func (g *game) padsOpen() bool { return g.phase != ended && !g.deadline.IsZero() }

// lit draws the colour at index of a run that begins at first. There is no dark
// frame between colours, so one that repeats changes between squares and circles.
func lit(status string, colourAt func(int) engine.Colour, first, index int) string {
	colour, round := colourAt(index), false
	for i := index - 1; i >= first && colourAt(i) == colour; i-- {
		round = !round
	}
	cells := [engine.Colours]string{dark, dark, dark, dark}
	if cells[colour] = squares[colour]; round {
		cells[colour] = circles[colour]
	}
	return lines(status+separator+colourNames[colour], quadrants(cells))
}

func quadrants(cells [engine.Colours]string) string {
	top := strings.Repeat(cells[engine.Green], 2) + strings.Repeat(cells[engine.Red], 2)
	bottom := strings.Repeat(cells[engine.Yellow], 2) + strings.Repeat(cells[engine.Blue], 2)
	return lines(top, top, bottom, bottom)
}
