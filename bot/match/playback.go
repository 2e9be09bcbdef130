package match

import "time"

const (
	// minFlash is the least time for which any frame stays on the board.
	minFlash = 250 * time.Millisecond
	// maxCatchUp is how much of its step a late colour may give up to get back on the beat.
	maxCatchUp = 230 * time.Millisecond
	// maxHeadStart bounds how much of the pause is left to the network.
	maxHeadStart = 500 * time.Millisecond
	// A playback is off its beat after slowSteps steps in a row that are too long by slowBy.
	slowSteps = 3
	slowBy    = 50 * time.Millisecond

	// PageSize is how many colours in words fit one message, in any language.
	PageSize = 150
)

// Cue is what a board says while no colour is lit.
type Cue uint8

// The cues.
const (
	GetReady Cue = iota
	Cleared
	WelcomeBack
	Replay
	Restarting

	Cues = iota
)

// playback is the showing of a level. Each frame waits until Discord has
// confirmed the one before, so none is ever skipped.
type playback struct {
	cue  Cue
	lit  int // the place in the sequence of the lit colour, from 1; 0 while dark
	seen int // the place of the last colour that the players have seen

	frame       int       // numbers the frames of the whole match
	colourFrame int       // the frame that shows the colour after seen, if one was drawn
	confirmed   bool      // Discord has shown the current frame
	due         time.Time // when the current frame was to be sent; once it is confirmed, the next

	lastColour Confirmed // of the frame before, if that was a colour
	slow       int       // steps in a row that were too long
}

// show starts the level afresh. Its first colour comes one pause after from.
func (m *Match) show(from time.Time, cue Cue) {
	m.resetLevel(cue)
	first, _ := m.game.State.Shown()
	m.seen = first
	m.phase = Watching
	if m.game.State.Mode.InWords() {
		m.phase = Reading
	}
	m.darken(from, cue)
}

// replay shows the level again when a press may have gone astray.
func (m *Match) replay() {
	if m.Live() && m.phase == Answering {
		m.show(m.now, Replay)
	}
}

func (m *Match) darken(from time.Time, cue Cue) {
	m.cue = cue
	m.lit = 0
	m.due = from
	m.lastColour = Confirmed{}
	m.newFrame()
}

func (m *Match) newFrame() {
	m.frame++
	m.confirmed = false
	m.redraw()
}

func (m *Match) nextColour() {
	if _, end := m.game.State.Shown(); m.seen == end {
		m.openPads()
		return
	}
	m.lit = m.seen + 1
	m.newFrame()
	m.colourFrame = m.frame
}

// turnPage takes a press of Ready: it shows the next page of words, or opens the pads after the last.
func (m *Match) turnPage(p *Press) {
	if p.Level != m.game.State.Level {
		m.answer(p.Ticket, Acknowledge)
		return
	}
	m.seen += PageSize
	if _, end := m.game.State.Shown(); m.seen >= end {
		m.openPads()
	}
	m.redraw()
	m.repaint(p)
}

// Confirmed is Discord's word that the board shows a snapshot.
type Confirmed struct {
	Frame      int // the snapshot's
	Sent, Done time.Time
	// Transit is how long the frame stays even if the next is sent at once, since that write takes time to land.
	Transit time.Duration
}

func (e Confirmed) happen(m *Match) {
	if e.Frame == m.colourFrame && m.colourFrame != 0 {
		m.seen++
		m.colourFrame = 0
	}
	if !m.Live() || e.Frame != m.frame || m.confirmed {
		return
	}
	m.confirmed = true
	m.touched = m.now
	if !m.lastColour.Done.IsZero() && e.Done.Sub(m.lastColour.Done) < minFlash {
		// Discord sped up so suddenly that the colour before was cut short.
		m.show(m.now, Replay)
		return
	}
	if m.lit > 0 {
		m.measureBeat(e)
	}
	switch m.phase {
	case Watching:
		m.schedule(e)
	case Answering:
		m.startDeadline(e.Done)
	}
}

// schedule sets when the next frame is due. After a delay the schedule moves, so that frames never burst.
func (m *Match) schedule(e Confirmed) {
	speed, hold := m.game.Speed, minFlash
	if m.lit == 0 {
		// The press's way here and the colour's way back make one round trip.
		m.due = m.due.Add(speed.Pause() - min(e.Done.Sub(e.Sent), maxHeadStart))
	} else {
		m.due = m.due.Add(speed.Step())
		m.lastColour = e
		hold = max(hold, speed.Step()-maxCatchUp)
	}
	if earliest := e.Done.Add(max(0, hold-e.Transit)); m.due.Before(earliest) {
		m.due = earliest
	}
}

func (m *Match) measureBeat(e Confirmed) {
	m.effects.Beat = true
	m.effects.Lateness = e.Sent.Sub(m.due)
	if m.lastColour.Sent.IsZero() {
		return
	}
	step := e.Sent.Sub(m.lastColour.Sent)
	m.effects.Step = step
	if step < m.game.Speed.Step()+slowBy {
		m.slow = 0
		return
	}
	m.slow++
	if m.slow == slowSteps {
		m.effects.SlowStep = step
	}
}

// StrayFrame is an old frame that landed on top of newer ones.
type StrayFrame struct{}

func (StrayFrame) happen(m *Match) {
	if m.Live() && m.phase == Watching && m.lit > 0 { // it may have cut that colour short
		m.show(m.now, Replay)
	}
}
