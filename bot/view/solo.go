package view

import (
	"strings"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
)

const soloHeight = 1 + screenHeight

type solo struct{}

// lobby is never seen: a solo game begins at once.
func (solo) lobby(s scene) discord.Message { return discord.Message{Content: s.Say("lobby.closed")} }

func (solo) playing(s scene) string { return s.playingAlone(s.modeName()) }

func (solo) result(s scene) string {
	text := s.resultAlone(s.modeName())
	if s.Outcome == match.Missed {
		text = append(text, s.solution(0)...)
	}
	return padded(text, soloHeight)
}

func (solo) afterwards(s scene) discord.Row {
	return s.playAgain(s.Slot.ID, 0, Options{Mode: s.State.Mode, Speed: s.Speed, Private: s.Private})
}

// playingAlone takes the name of what is played, which leaves a phone no room for the record's medal.
func (s scene) playingAlone(name string) string {
	heading := line(s.levelName(), s.Say("board.best", s.Best()), name)
	switch {
	case s.Unsaved:
		heading = line(s.levelName(), s.Say("board.best_not_saved", s.Best()))
	case name == "":
		heading = withMedal(heading, s.Best())
	}
	return lines(heading, s.screenAlone())
}

func (s scene) screenAlone() string {
	switch s.Phase {
	case match.Reading:
		return s.page()
	case match.Watching:
		return s.playback()
	}
	done := s.State.Players[0].Done
	turn := s.Say("board.your_turn", done, s.State.Level)
	if text := s.setback(0, line(turn, s.direction())); text != nil {
		return inWords(text...)
	}
	switch words := s.State.Mode.InWords(); {
	case words && done == 0:
		return inWords(turn)
	case words && s.Status[0].Silent:
		return inWords(line(turn, s.colour(s.State.Expected(done-1))), s.nextStep(0))
	case words:
		return inWords(line(turn, s.colour(s.State.Expected(done-1))))
	case done == 0:
		return lines(line(turn, s.direction()), s.console.dark)
	case s.Status[0].Silent:
		return lines(line(turn, s.nextStep(0)), s.console.dark)
	}
	return s.lit(turn, s.State.Expected, 0, done-1)
}

// page is the sequence in words, or as much of it as a message holds.
func (s scene) page() string {
	level := s.State.Level
	end := min(s.Seen+match.PageSize, level)
	var text, names []string
	if s.Cue == match.WelcomeBack || s.Cue == match.Replay {
		text = append(text, s.Say(cues[s.Cue]))
	} else if medal := s.newMedal(); medal != engine.NoMedal {
		text = append(text, s.medal(medal))
	}
	if level > match.PageSize {
		text = append(text, s.Say("reading.part", s.Seen+1, end, level))
	} else {
		text = append(text, s.Say("reading.whole"))
	}
	for i := s.Seen; i < end; i++ {
		names = append(names, s.colour(s.State.Colour(i)))
	}
	return inWords(append(text, "**"+strings.Join(names, ", ")+"**")...)
}

func (s scene) resultAlone(name string) []string {
	score := s.State.Players[0].Score
	text := []string{
		line(s.Say("result.game_over"), s.Say("result.score", score), s.Say("board.best", s.Best())),
		line(name, s.verdict(score)),
	}
	if s.Unsaved {
		text = append(text, s.Say("board.not_saved"))
	}
	if medal := engine.MedalFor(score); medal != engine.NoMedal {
		text = append(text, s.medal(medal))
	}
	switch s.Outcome {
	case match.Missed:
		return append(text, s.miss(0)...)
	case match.Won:
		return append(text, s.Say("result.won"))
	case match.Stopped:
		return append(text, s.Say("result.stopped"))
	case match.Idled:
		return append(text, s.Say("result.idle"))
	case match.Replaced:
		return append(text, s.Say("result.replaced"))
	}
	return text
}

func (s scene) verdict(score int) string {
	switch {
	case score > s.BestBefore:
		return s.Say("result.new_record")
	case score == 0:
		return s.Say("result.no_score")
	case score == s.BestBefore:
		return s.Say("result.tied_record")
	}
	return s.Say("result.short_of_record", s.BestBefore-score)
}
