package view

import (
	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/internal/discord"
)

// duelHeight is the heading, a line for each player, the deadline and the screen.
const duelHeight = 4 + screenHeight

// askedName shares its line with what is asked.
var askedName = room{80, rowName.units}

type duel struct{}

func (duel) lobby(s scene) discord.Message {
	if s.Phase == match.Ended {
		return discord.Message{Content: s.Say("lobby.challenge_closed")}
	}
	challenger := s.name(s.Seats[match.Host], wholeName)
	challenge := s.Say("lobby.open_challenge", challenger)
	switch {
	case s.Invited.Name != "":
		challenge = s.Say("lobby.challenge", challenger, s.name(s.Invited, wholeName))
	case s.Invited.Player != 0: // a button can carry an ID, but no name
		challenge = s.Say("lobby.rematch", challenger)
	}
	text := lines(s.Say("lobby.duel"), s.Say("lobby.duel_rules"), challenge)
	return discord.Message{Content: text, Buttons: discord.NewButtons(discord.Row{
		s.button(Join, s.Say("button.accept"), discordgo.SuccessButton),
		s.button(Leave, s.Say("button.cancel"), discordgo.SecondaryButton),
	})}
}

func (duel) playing(s scene) string {
	heading := line(s.levelName(), s.tag(s.Say("format.duel")))
	return lines(heading, s.duellist(0), s.duellist(1), s.deadline(), s.duelScreen())
}

// duellist keeps each player on a line of their own, which tells them apart when their names begin alike.
func (s scene) duellist(seat int) string {
	if s.Phase != match.Answering || seat != s.State.Turn() {
		return "🙂 " + s.name(s.Seats[seat], rowName)
	}
	done, repeats := s.State.Players[seat].Done, s.State.Level-1
	asked := s.Say("board.your_turn", done, repeats)
	if done == repeats {
		asked = s.Say("board.add_one")
	}
	return line("👉 "+s.name(s.Seats[seat], askedName), asked)
}

func (s scene) duelScreen() string {
	turn := s.State.Turn()
	done := s.State.Players[turn].Done
	switch {
	case s.Phase == match.Watching:
		return s.playback()
	case done > 0:
		return s.lit(s.Say("board.pressed"), s.State.Colour, 0, done-1)
	case s.Status[turn].Retried:
		return s.startAgain(blank, turn)
	case s.State.Level > 1:
		return s.lit(s.Say("board.added"), s.State.Colour, 0, s.State.Level-2)
	}
	return lines(s.Say("board.any_pad"), s.console.waking)
}

func (duel) result(s scene) string {
	text := []string{line(s.Say("result.game_over"), s.tag(s.Say("format.duel")))}
	if s.Outcome == match.Abandoned {
		return padded(append(text, s.Say("result.abandoned")), duelHeight)
	}
	var reason []string
	for _, place := range s.State.Ranking() {
		name := s.name(s.Seats[place.Seat], wholeName)
		if place.Wins {
			text = append(text, "🏆 "+s.Say("message.wins", name))
			continue
		}
		text = append(text, progressSigns[out]+" "+name)
		reason = s.whyLost(place.Seat)
	}
	text = append(text, s.Count("result.sequence", len(s.State.Chosen)))
	return padded(append(text, reason...), duelHeight)
}

func (s scene) whyLost(seat int) []string {
	switch {
	case s.State.Players[seat].Left:
		return []string{s.Say("result.gave_up")}
	case s.Status[seat].TimedOut:
		return []string{s.Say("result.ran_out_of_time")}
	}
	return s.miss(seat)
}

func (duel) afterwards(s scene) discord.Row { return s.playAgain(s.Seats[0].Player, s.Seats[1].Player) }
