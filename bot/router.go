package bot

import (
	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
)

// Handle routes an interaction. It waits for no game, disk or request.
func (b *Bot) Handle(in *discord.Interaction) {
	b.catchPanic(in, func() {
		switch {
		case b.filter.seenBefore(in):
		case b.paused.Load():
			b.whisper(in, view.Restarting)
		case in.Type == discordgo.InteractionApplicationCommand:
			b.routeCommand(in)
		default:
			b.filterPress(in)
		}
	})
}

func (b *Bot) routeCommand(in *discord.Interaction) {
	if !b.filter.allowCommand(userOf(in)) {
		b.refuse(in, "rate", view.SlowDown)
		return
	}
	for _, c := range commands {
		if c.name == in.Data.Name {
			c.handle(b, in)
			return
		}
	}
	b.whisper(in, view.Unknown)
}

// commandButtons do a command's work, under its limit. All other buttons belong to a match.
var commandButtons = map[view.Action]func(*Bot, *discord.Interaction, view.Button){
	view.Again:      (*Bot).playAgain,
	view.Today:      func(b *Bot, in *discord.Interaction, _ view.Button) { b.dailyCommand(in) },
	view.BeginDaily: (*Bot).beginDaily,
	view.Share:      (*Bot).shareDaily,
	view.Delete:     (*Bot).deleteData,
}

func (b *Bot) filterPress(in *discord.Interaction) {
	pressed, valid := view.ParseButton(in.Data.CustomID)
	user := userOf(in)
	allow := b.filter.allowPress
	if commandButtons[pressed.Action] != nil {
		allow = b.filter.allowCommand
	}
	switch {
	case !allow(user):
		b.refuse(in, "rate", view.SlowDown)
		if valid && pressed.IsPad() && pressed.Slot.ID == user {
			b.withLiveGame(pressed.Slot, func(g *game) { g.refused(pressed) })
		}
	case !valid:
		b.whisper(in, view.Unknown)
	case b.filter.isSecondTap(user, pressed.Action, in.Made()):
		b.background(nil, func() { b.Client.Acknowledge(in) })
	default:
		b.routePress(in, pressed)
	}
}

func (b *Bot) routePress(in *discord.Interaction, pressed view.Button) {
	forAnyone := match.FormatOf(pressed.Slot.Kind).Shared || pressed.Action == view.Again || pressed.Action == view.Today
	switch handle := commandButtons[pressed.Action]; {
	case !forAnyone && pressed.Slot.ID != userOf(in):
		b.whisper(in, view.NotYours)
	case handle != nil:
		handle(b, in, pressed)
	default:
		b.withTable(pressed.Slot, in, func(t *table) { t.press(in, pressed) })
	}
}

var matchActions = map[view.Action]match.Action{
	view.Type: match.Type, view.Submit: match.Submit, view.Ready: match.Ready, view.Stuck: match.Stuck,
	view.Stop: match.Stop, view.Join: match.Join, view.Leave: match.Leave, view.Start: match.Start, view.Again: match.Rematch,
}

// pressOf puts an interaction in a match's terms.
func (g *game) pressOf(in *discord.Interaction, pressed view.Button) match.Press {
	p := match.Press{
		Ticket: ticketOf(in), By: seatFor(in), Level: pressed.Level(),
		Made: g.clock.At(in.Acted), Arrived: g.clock.At(in.Arrived),
		OnHint: pressed.OnHint(), OnOldMessage: in.OnOldMessage(), Hidden: !in.OthersCanSee(),
	}
	if pressed.IsPad() {
		p.Action, p.Pad = match.Pad, engine.Colour(pressed.Action)
	} else {
		p.Action = matchActions[pressed.Action]
	}
	if p.Action == match.Submit {
		bot := g.table.bot
		p.Typed, p.Typo = bot.view(in).ReadAnswer(in.Typed(), bot.viewIn(g.match.Game().Language))
	}
	return p
}
