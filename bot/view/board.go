package view

import (
	"strconv"
	"time"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
	"simon/store"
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
func (b *Board) Draw(p *Picture) discord.Message {
	s, f := scene{b.view, p, b.console}, formats[match.FormatOf(p.Slot.Kind)]
	m := discord.Message{Private: p.Private, Notify: notified(p.Calls)}
	switch {
	case !p.Played, p.Outcome == match.Unseen:
		return f.lobby(s)
	case p.Outcome == match.Forgotten:
		m.Content = s.Say("message.game_forgotten")
		return m
	case p.Phase == match.Ended:
		m.Content = f.result(s)
	default:
		m.Content = f.playing(s)
	}
	if l := layoutOf(p); l != b.layout {
		b.layout = l
		b.buttons = s.buttons(l, f)
	}
	m.Buttons = b.buttons
	return m
}

func notified(player store.ID) []string {
	if player == 0 {
		return nil
	}
	return []string{player.String()}
}

// Moved replaces a message that the board has left.
func (b *Board) Moved() discord.Message { return discord.Message{Content: b.view.Say("message.moved")} }

// deadline is a line of its own, which stays open while there is none.
func (s scene) deadline() string {
	switch {
	case s.Phase != match.Answering:
		return blank
	case s.LastCall:
		return s.Say("board.last_call")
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
