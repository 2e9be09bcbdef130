package view

import (
	"simon/bot/match"
	"simon/engine"
	"simon/internal/console"
)

// screenHeight is a line that says whose turn it is, and the console.
const screenHeight = 1 + console.Size

var cues = [match.Cues]string{
	match.GetReady:    "board.get_ready",
	match.Cleared:     "board.cleared",
	match.WelcomeBack: "board.welcome_back",
	match.Replay:      "board.replay",
	match.Restarting:  "board.restarting",
}

// inWords is a screen with text in place of the console.
func inWords(text ...string) string { return padded(text, screenHeight) }

// playback is the screen while the players watch.
func (s scene) playback() string {
	first, end := s.State.Shown()
	medal := s.newMedal()
	switch {
	case s.Lit > 0:
		return s.lit(s.Say("board.watch", s.Lit, end), s.State.Colour, first, s.Lit-1)
	case s.Cue == match.Restarting:
		return inWords(s.Say(cues[s.Cue]), s.Say("board.press_resume"))
	case s.Cue == match.Cleared && medal != engine.NoMedal:
		return lines(s.Say("board.medal_won", s.medal(medal)), s.pause())
	}
	return lines(s.Say(cues[s.Cue]), s.pause())
}

// newMedal is the medal that clearing the last level won, if any. A shared game sets no record, so it wins none.
func (s scene) newMedal() engine.Medal {
	cleared := s.State.Level - 1
	if medal := engine.MedalFor(cleared); medal.Score() == cleared && !match.FormatOf(s.Slot.Kind).Shared {
		return medal
	}
	return engine.NoMedal
}

// lit is the screen for the colour at index of a run that begins at first. There
// is no dark frame between colours, so one that repeats changes its look.
func (s scene) lit(status string, colourAt func(int) engine.Colour, first, index int) string {
	colour, repeat := colourAt(index), false
	for i := index - 1; i >= first && colourAt(i) == colour; i-- {
		repeat = !repeat
	}
	sign, grid := squares[colour], s.console.lit[colour]
	if repeat {
		sign, grid = circles[colour], s.console.repeat[colour]
	}
	return status + separator + s.colour(colour) + " " + sign + "\n" + grid
}

// setback is the text of the screen for a player with the pads to themselves, after a typo or
// a slip. It is nil if there is nothing to put right. turn is the status line of their open pads.
func (s scene) setback(seat int, turn string) []string {
	status := s.Status[seat]
	switch {
	case status.Typo != match.Typo{}:
		return []string{s.typo(status.Typo, s.State.Level), s.Say("typing.not_counted"), s.Say("typing.try_again")}
	case status.Stage == match.Typing:
		return []string{s.Say("board.press_type"), s.Say("board.missed_tap"), s.Say("board.type_it")}
	case status.Stage == match.Slipped:
		return []string{s.Say("board.press_ready"), s.Say("board.missed_tap"), s.Say("board.start_again"), s.patience()}
	case status.Retried && s.State.Players[seat].Done == 0:
		return []string{turn, s.Say("board.start_again"), s.patience()}
	}
	return nil
}

// patience says what to wait for between presses.
func (s scene) patience() string {
	if s.State.Mode.InWords() {
		return s.Say("board.wait_for_name")
	}
	return s.Say("board.wait_for_light")
}

// nextStep is for a player who may believe that they have finished.
func (s scene) nextStep(seat int) string {
	return s.Say("board.next_step", s.State.Players[seat].Done+1)
}

// direction reminds a player of what the mode asks.
func (s scene) direction() string {
	switch mode := s.State.Mode; {
	case mode.Backwards():
		return s.Say("board.backwards")
	case mode.NewestOnly():
		return s.Say("board.from_the_start")
	}
	return ""
}
