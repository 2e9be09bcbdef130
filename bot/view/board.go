package view

import (
	"strconv"
	"strings"
	"time"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/console"
	"simon/internal/discord"
)

// format is how one of match's formats is drawn.
type format interface {
	lobby(s scene) discord.Message
	// playing is a board from the first level to the last. Its height never changes, so the pads stay under the thumb.
	playing(s scene) string
	result(s scene) string
	// afterwards is the buttons under a result.
	afterwards(s scene) discord.Row
}

var formats = map[*match.Format]format{match.Solo: solo{}, match.Daily: daily{}, match.Party: party{}, match.Duel: duel{}}

// Board draws one game.
type Board struct {
	view    View
	console *Console

	// The last buttons, which hold for many frames and cost more to make than the rest of one.
	layout  layout
	buttons discord.Buttons
}

// Board returns the drawing of a new or resumed game.
func (v View) Board(c *Console) *Board { return &Board{view: v, console: c} }

// Picture is all that a board is drawn from.
type Picture struct {
	match.Snapshot
	Edition  uint32         // of the board's message
	Standing *DailyStanding // once a daily's result is saved
}

// scene is a picture, and the means to draw it.
type scene struct {
	View
	*Picture
	console *Console
}

// Draw returns the board: the same picture always gives the same message.
func (b *Board) Draw(p Picture) discord.Message {
	s, f := scene{b.view, &p, b.console}, formats[match.FormatOf(p.Slot.Kind)]
	m := discord.Message{Private: p.Private}
	switch {
	case p.Phase == match.Gathering, p.Outcome == match.Unplayed:
		return f.lobby(s)
	case p.Outcome == match.Forgotten:
		m.Content = s.Say("message.game_forgotten")
		return m
	case p.Phase == match.Ended:
		m.Content = f.result(s)
	default:
		m.Content = f.playing(s)
	}
	if l := layoutOf(&p); l != b.layout {
		b.layout = l
		b.buttons = s.buttons(l, f)
	}
	m.Buttons = b.buttons
	return m
}

// Moved replaces a message that the board has left.
func (b *Board) Moved() discord.Message { return discord.Message{Content: b.view.Say("message.moved")} }

// screenHeight is a line that says whose turn it is, and the console.
const screenHeight = 1 + console.Size

var notices = [match.Notices]string{
	match.GetReady:    "board.get_ready",
	match.Cleared:     "board.cleared",
	match.WelcomeBack: "board.welcome_back",
	match.Replay:      "board.replay",
	match.Restarting:  "board.restarting",
}

// playback is the screen while the players watch.
func (s scene) playback() string {
	first, end := s.State.Shown()
	medal := s.newMedal()
	switch {
	case s.Lit > 0:
		return s.lit(s.Say("board.watch", s.Lit, end), s.State.Colour, first, s.Lit-1)
	case s.Notice == match.Cleared && medal != engine.NoMedal:
		return lines(s.Say("board.medal_won", s.medal(medal)), s.console.dark)
	case s.Notice == match.WelcomeBack, s.Notice == match.GetReady && s.Seen == 0:
		return lines(s.Say(notices[s.Notice]), s.console.waking)
	}
	return lines(s.Say(notices[s.Notice]), s.console.dark)
}

// newMedal is the medal that clearing the last level won, if any.
func (s scene) newMedal() engine.Medal {
	cleared := s.State.Level - 1
	if medal := engine.MedalFor(cleared); medal.Score() == cleared {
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

// startAgain is the screen for a player whose answer starts again, until their first press.
func (s scene) startAgain(status string, seat int) string {
	if s.Status[seat].Paused {
		status = s.Say("board.hold_on")
	}
	return padded([]string{status, s.Say("board.missed_tap"), s.Say("board.start_again"), s.Say("board.wait_for_light")}, screenHeight)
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

// deadline is a line of its own, which stays open while there is none.
func (s scene) deadline() string {
	if s.Phase != match.Answering {
		return blank
	}
	return s.Say("board.deadline", fromNow(s.Deadline))
}

// modeName is empty for the usual mode.
func (s scene) modeName() string {
	if s.State.Mode == engine.Classic {
		return ""
	}
	return s.Say("mode." + s.State.Mode.String())
}

// tag names what is being played, unless there is a warning to give in its place.
func (s scene) tag(names ...string) string {
	if s.Unsaved {
		return s.Say("board.not_saved")
	}
	return line(names...)
}

func (s scene) levelName() string { return s.Say("board.level", s.State.Level) }

// miss names the step at which a player went wrong, and gives the right answer with that step in brackets.
func (s scene) miss(seat int) []string {
	const coloursPerLine = 8 // fit a phone, with the brackets
	step := s.State.Players[seat].Done
	_, end := s.State.Shown()
	var answer strings.Builder
	for i := range end {
		if i > 0 && i%coloursPerLine == 0 {
			answer.WriteByte('\n')
		}
		square := squares[s.State.Expected(i)]
		if i == step {
			square = "【" + square + "】"
		}
		answer.WriteString(square)
	}
	mistake := s.Say("result.miss", step+1, s.colour(s.State.Expected(step)), s.colour(s.Status[seat].WrongPad))
	return append([]string{mistake}, strings.Split(answer.String(), "\n")...)
}

func (v View) colour(c engine.Colour) string { return v.Say("colour." + c.String()) }

var medalSigns = [engine.Medals]string{engine.Bronze: "🥉", engine.Silver: "🥈", engine.Gold: "🥇", engine.Diamond: "💎"}

func (v View) medal(m engine.Medal) string { return medalSigns[m] + " " + v.Say("medal."+m.String()) }

// withMedal follows text with the sign of the medal that a score has won, if any.
func withMedal(text string, score int) string {
	if medal := engine.MedalFor(score); medal != engine.NoMedal {
		return text + " " + medalSigns[medal]
	}
	return text
}

// fromNow is a time that each client shows as "in 5 minutes", in its own language.
func fromNow(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }
