package bot

import (
	"github.com/bwmarrin/discordgo"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// layout is all that changes a game's buttons. It holds for many frames in a row.
type layout struct {
	edition                 uint32
	level                   int
	open, ended, restarting bool
}

// drawn is the buttons of the last view, which cost more to make than the rest of a frame.
type drawn struct {
	layout  layout
	buttons discord.Buttons
}

func (g *game) buttons() discord.Buttons {
	l := layout{g.board.Edition, g.State.Level, g.padsOpen(), g.phase == ended, g.restarting}
	if g.drawn.layout != l {
		g.drawn = drawn{l, discord.NewButtons(
			discord.Row{g.pad(l, engine.Green), g.pad(l, engine.Red)},
			discord.Row{g.pad(l, engine.Yellow), g.pad(l, engine.Blue)},
			g.controls(l),
		)}
	}
	return g.drawn.buttons
}

func (g *game) pad(l layout, colour engine.Colour) discordgo.Button {
	b := g.button(action(colour))
	b.detail = uint32(l.level)
	pad := b.labelled(colourNames[colour], discordgo.SecondaryButton)
	pad.Emoji, pad.Disabled = &discordgo.ComponentEmoji{Name: squares[colour]}, !l.open
	return pad
}

func (g *game) controls(l layout) discord.Row {
	stop := g.button(actStop).labelled(labelStop, discordgo.SecondaryButton)
	switch {
	case l.ended && g.Slot.Kind == store.Daily:
		return discord.Row{shareButton(g.Slot, g.Day)}
	case l.ended:
		return discord.Row{g.againButton()}
	case l.restarting:
		return discord.Row{stop, g.button(actStuck).labelled(labelResume, discordgo.PrimaryButton)}
	}
	return discord.Row{stop, g.button(actStuck).labelled(labelStuck, discordgo.SecondaryButton)}
}

func (g *game) button(a action) button {
	return button{action: a, slot: g.Slot, serial: g.Serial, edition: g.board.Edition}
}

func (g *game) againButton() discordgo.Button {
	again := button{action: actAgain, slot: store.Slot{Kind: g.Slot.Kind}, detail: options{g.State.Mode, g.Speed, g.Private}.detail()}
	return again.labelled(labelAgain, discordgo.PrimaryButton)
}
