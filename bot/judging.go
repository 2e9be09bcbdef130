package bot

import (
	"fmt"
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/internal/loop"
)

// judging is the answering of one showing of a level.
type judging struct {
	seats    []seat
	opened   time.Time // when Discord confirmed the open pads
	deadline time.Time // zero until the pads open; only a party is held to it
	wrongPad engine.Colour
}

type seat struct {
	unconfirmed int // right presses whose answers are still on their way
	doubt       *doubt
}

// doubt is a wrong press that waits for the answers before it. If one of them
// fails, the player could not know where they stood, and is not blamed.
type doubt struct {
	in       *discord.Interaction
	pad      engine.Colour
	patience *loop.Timer // pending until the press is answered
}

func (g *game) judge(in *discord.Interaction, seat int, pressed button) {
	if !g.awaits(seat, pressed) {
		g.board.Acknowledge(in, nil)
		return
	}
	pad := engine.Colour(pressed.action)
	next, verdict := g.State.Press(seat, pad, in.Made())
	if verdict != engine.Wrong {
		g.State = next
	}
	switch verdict {
	case engine.Ignored:
		g.board.Acknowledge(in, nil)
	case engine.Right:
		g.board.Changed()
		g.respond(in, g.track(seat))
	case engine.Cleared:
		g.proceed(in.Arrived, won)
		if g.phase == watching && in.OnOldMessage() {
			g.post(in)
		} else {
			g.respond(in, nil)
		}
	case engine.Wrong:
		g.suspect(seat, &doubt{in: in, pad: pad})
	}
}

// awaits reports whether a press on a pad is one to judge.
func (g *game) awaits(seat int, pressed button) bool {
	return g.phase == answering && int(pressed.detail) == g.State.Level && g.State.Answering(seat) && g.seats[seat].doubt == nil
}

// respond shows a solo press in its answer. A party's presses would trample
// one another, so they are gathered into edits.
func (g *game) respond(in *discord.Interaction, done discord.Answered) {
	if g.isParty() {
		g.board.Acknowledge(in, done)
	} else {
		g.board.Update(in, done)
	}
}

// track follows the answer to a right press in mid-level.
func (g *game) track(index int) discord.Answered {
	s := &g.seats[index]
	s.unconfirmed++
	return func(accepted bool) {
		s.unconfirmed--
		switch {
		case g.phase != answering || s != &g.seats[index] || !g.State.Answering(index):
			// The level is over, for this player at least.
		case !accepted:
			g.replay()
		case s.unconfirmed == 0 && s.doubt != nil:
			g.miss(index)
		}
	}
}

// missedPress replays a solo level for a press that was turned away unjudged.
func (g *game) missedPress(pressed button) {
	if pressed.serial == g.Serial && g.awaits(0, pressed) {
		g.replay()
	}
}

func (g *game) suspect(index int, d *doubt) {
	s := &g.seats[index]
	if s.doubt = d; s.unconfirmed == 0 {
		g.miss(index)
		return
	}
	d.patience = g.table.loop.Soon(discord.Patience, func() { g.board.Acknowledge(d.in, g.track(index)) })
}

func (g *game) miss(seat int) {
	d := g.seats[seat].doubt
	d.patience.Stop()
	g.seats[seat].doubt, g.wrongPad = nil, d.pad
	g.State = g.State.Drop(seat)
	if g.isParty() {
		g.table.bot.whisper(d.in, fmt.Sprintf(sayYouAreOut, g.State.Players[seat].Score))
	}
	g.proceed(time.Now(), missed)
	if !g.isParty() {
		g.board.Update(d.in, nil)
	}
}

// dropDoubts answers the wrong presses that will now never count.
func (g *game) dropDoubts() {
	for i := range g.seats {
		d := g.seats[i].doubt
		if g.seats[i].doubt = nil; d != nil && d.patience.Pending() {
			d.patience.Stop()
			g.board.Acknowledge(d.in, nil)
		}
	}
}
