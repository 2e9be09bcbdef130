package bot

import (
	"time"

	"simon/internal/discord"
	"simon/internal/loop"
)

const (
	// minHold is the least time for which any frame stays on the board.
	minHold = 250 * time.Millisecond
	// maxCatchUp is how much of its step a late colour may give up to get back on the beat.
	maxCatchUp = 230 * time.Millisecond
	// maxHeadStart bounds how much of the pause is left to the network.
	maxHeadStart = 300 * time.Millisecond
)

// playback is the showing of a level. Each frame waits until Discord has
// confirmed the one before, so none is ever skipped.
type playback struct {
	flash      int       // the place in the sequence of the lit colour, from 1; 0 while dark
	due        time.Time // when the current frame was meant to be sent
	beat       *loop.Timer
	lead       string // the words on the dark board
	restarting bool
}

// play darkens the board and shows the level, starting one pause after from.
func (g *game) play(from time.Time, lead string) {
	g.phase, g.State = watching, g.State.Replay()
	g.clock.Stop()
	g.beat.Stop()
	g.dropDoubts()
	g.playback = playback{due: from, lead: lead}
	g.judging = judging{seats: make([]seat, len(g.Seats))}
	g.board.Changed()
}

// replay starts the level again when a press may have gone astray.
func (g *game) replay() {
	if g.phase == answering {
		g.play(time.Now(), sayReplay)
		g.board.Flush()
	}
}

// Disturbed starts the playback again: a stray frame may have cut a colour short.
func (g *game) Disturbed() {
	if g.phase == watching && g.flash > 0 {
		g.play(time.Now(), sayReplay)
	}
}

// Shown sets the time of the next frame, or starts the clock when the pads have opened.
func (g *game) Shown(trip discord.Trip) {
	switch {
	case g.phase == watching && !g.beat.Pending():
		g.schedule(trip)
	case g.phase == answering && g.opened.IsZero():
		g.noteLateness(trip)
		if g.opened = trip.Done; g.isParty() {
			g.startDeadline()
		} else {
			g.startIdleClock()
		}
	}
}

func (g *game) schedule(trip discord.Trip) {
	hold := minHold
	if g.flash == 0 {
		// The press's way here and the colour's way back make one round trip.
		g.due = g.due.Add(g.Speed.Pause() - min(trip.Took(), maxHeadStart))
	} else {
		g.noteLateness(trip)
		g.due = g.due.Add(g.Speed.Step())
		hold = max(hold, g.Speed.Step()-maxCatchUp)
	}
	if earliest := trip.Done.Add(hold - g.table.bot.Client.Transit()); g.due.Before(earliest) {
		g.due = earliest
	}
	g.beat = g.table.loop.After(time.Until(g.due), g.nextFrame)
}

func (g *game) nextFrame() {
	switch g.flash {
	case g.State.Level:
		// From here on, since a press can overtake the confirmation of this frame.
		g.phase, g.deadline = answering, time.Now().Add(g.State.TimeLimit())
	case 0:
		g.flash = g.State.FirstShown() + 1
	default:
		g.flash++
	}
	g.board.Changed()
	g.board.Flush()
}

func (g *game) noteLateness(trip discord.Trip) {
	g.table.bot.Metrics.FrameLateness.Observe(trip.Sent.Sub(g.due).Seconds())
}
