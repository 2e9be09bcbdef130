package view

import (
	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

// layout is all that changes a game's buttons.
type layout struct {
	edition    uint32
	level      int
	phase      match.Phase
	restarting bool
	morePages  bool
	stage      match.Stage
}

func layoutOf(p *Picture) layout {
	return layout{
		edition: p.Edition, level: p.State.Level, phase: p.Phase, stage: p.Pads,
		restarting: p.Cue == match.Restarting,
		morePages:  p.Phase == match.Reading && p.Seen+match.PageSize < p.State.Level,
	}
}

func (s scene) buttons(l layout, f format) discord.Buttons {
	controls := s.controls(l)
	if l.phase == match.Ended {
		controls = f.afterwards(s)
	}
	return discord.NewButtons(
		discord.Row{s.pad(engine.Green), s.pad(engine.Red)},
		discord.Row{s.pad(engine.Yellow), s.pad(engine.Blue)},
		controls,
	)
}

func (s scene) pad(colour engine.Colour) discordgo.Button {
	pad := s.button(Action(colour), s.colour(colour), discordgo.SecondaryButton)
	pad.Emoji = &discordgo.ComponentEmoji{Name: squares[colour]}
	pad.Disabled = s.Phase != match.Answering || !s.Pads.PadsOpen()
	return pad
}

// controls keeps Stop furthest from the pads.
func (s scene) controls(l layout) discord.Row {
	first := s.button(Type, s.Say("button.type"), discordgo.SecondaryButton)
	first.Disabled = l.phase != match.Answering
	switch {
	case l.morePages:
		first = s.button(Ready, s.Say("button.more"), discordgo.PrimaryButton)
	case l.phase == match.Reading, l.stage == match.Slipped:
		first = s.button(Ready, s.Say("button.ready"), discordgo.PrimaryButton)
	case l.stage == match.Typing:
		first.Style = discordgo.PrimaryButton
	}
	stuck := s.button(Stuck, s.Say("button.stuck"), discordgo.SecondaryButton)
	if l.restarting {
		stuck = s.button(Stuck, s.Say("button.resume"), discordgo.PrimaryButton)
	}
	if match.FormatOf(s.Slot.Kind).NoStop {
		return discord.Row{first, stuck}
	}
	return discord.Row{first, stuck, s.button(Stop, s.Say("button.stop"), discordgo.SecondaryButton)}
}

// button belongs to this game, board and level.
func (s scene) button(a Action, label string, style discordgo.ButtonStyle) discordgo.Button {
	return s.meaning(a).labelled(label, style)
}

func (s scene) meaning(a Action) Button {
	return Button{Action: a, Slot: s.Slot, Serial: s.Serial, Edition: s.Edition, Detail: uint32(s.State.Level)}
}

// playAgain starts a game of this format. It treats player and rival as its own, if they are set.
func (s scene) playAgain(player, rival store.ID, o Options) discord.Row {
	again := Button{Action: Again, Slot: store.Slot{Kind: s.Slot.Kind, ID: player}, Rival: rival, Detail: o.detail()}
	return discord.Row{again.labelled(s.Say("button.again"), discordgo.PrimaryButton)}
}
