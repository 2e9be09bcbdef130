package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/internal/discord"
	"simon/store"
)

// duelHeight is the heading, a line for each player, the deadline, two lines of what to do, and the screen.
const duelHeight = 6 + screenHeight

// shortName shares its line with what is asked, or with another name.
var shortName = room{80, rowName.units}

type duel struct{}

func (duel) lobby(s scene) discord.Message {
	if s.Phase == match.Ended {
		return discord.Message{Content: s.closedChallenge()}
	}
	challenger := s.name(s.Seats[match.Host], wholeName)
	text := []string{s.Say("lobby.duel"), s.Say("lobby.duel_rules")}
	switch {
	case s.Invited.Player == 0:
		text = append(text, s.Say("lobby.open_challenge", challenger))
	case s.Invited.Name == "":
		text = append(text, s.Say("lobby.rematch", challenger, s.opponent()))
	default:
		text = append(text, s.Say("lobby.challenge", challenger, s.opponent()))
	}
	if s.Calls != 0 && s.Invited.Name != "" {
		text = append(text, call(s.Calls))
	}
	text = append(text, s.series(s.Series, s.opponent())...)
	return discord.Message{Content: lines(text...), Notify: notified(s.Calls), Buttons: discord.NewButtons(discord.Row{
		s.button(Join, s.Say("button.accept"), discordgo.SuccessButton),
		s.button(Leave, s.Say("button.cancel"), discordgo.SecondaryButton),
	})}
}

// opponent is whom a challenge names. A rematch's button can carry an ID, but no name.
func (s scene) opponent() string {
	if s.Invited.Name == "" {
		return mention(s.Invited.Player)
	}
	return s.name(s.Invited, wholeName)
}

func mention(player store.ID) string { return "<@" + player.String() + ">" }

func call(player store.ID) string { return "🔔 " + mention(player) }

func (s scene) closedChallenge() string {
	challenger := s.name(s.Seats[match.Host], wholeName)
	switch {
	case s.Outcome == match.Unseen:
		return s.Say("lobby.unseen")
	case s.Outcome == match.Declined:
		return s.Say("lobby.declined", s.opponent(), challenger)
	case s.Outcome == match.Idled && s.Invited.Player != 0:
		return s.Say("lobby.unanswered", s.opponent(), challenger)
	case s.Outcome == match.Idled:
		return s.Say("lobby.unaccepted", challenger)
	case s.Outcome == match.Stopped, s.Outcome == match.Replaced:
		return s.Say("lobby.withdrawn", challenger)
	}
	return s.Say("lobby.challenge_closed")
}

// series is a line with the two players' wins, in a rematch.
func (s scene) series(wins [2]int, opponent string) []string {
	if s.Series == [2]int{} {
		return nil
	}
	return []string{small(fmt.Sprintf("⚔️ %s %d–%d %s", s.name(s.Seats[match.Host], shortName), wins[0], wins[1], opponent))}
}

// duelHeading is a title, and under it the series.
func (s scene) duelHeading(title string, wins [2]int) []string {
	return append([]string{line(title, s.tag(s.Say("format.duel")))}, s.series(wins, s.name(s.Seats[1], shortName))...)
}

func (duel) playing(s scene) string {
	return lines(append(s.duelHeading(s.levelName(), s.Series), s.duellist(0), s.duellist(1), s.deadline(), s.task(), s.duelScreen())...)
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
	return line("👉 "+s.name(s.Seats[seat], shortName), asked)
}

// task is two lines. Without them, a newcomer presses the colour that is lit.
func (s scene) task() string {
	switch {
	case s.Calls != 0:
		return lines(call(s.Calls), blank)
	case s.State.Level == 1:
		return lines(blank, blank)
	}
	return lines(s.Say("board.repeat_all"), s.Say("board.then_add"))
}

func (s scene) duelScreen() string {
	turn := s.State.Turn()
	done := s.State.Players[turn].Done
	if text := s.setback(turn, blank); text != nil {
		return inWords(text...)
	}
	switch {
	case s.Phase == match.Watching:
		return s.playback()
	case s.Status[turn].Silent:
		return lines(s.nextStep(turn), s.console.dark)
	case done > 0:
		return s.lit(s.Say("board.pressed"), s.State.Colour, 0, done-1)
	case s.State.Level > 1:
		return s.lit(s.Say("board.added"), s.State.Colour, 0, s.State.Level-2)
	}
	return lines(s.Say("board.any_pad"), s.pause())
}

func (duel) result(s scene) string {
	text := s.duelHeading(s.Say("result.game_over"), s.seriesAfter())
	height := duelHeight + len(text) - 1
	switch {
	case s.Outcome == match.Abandoned && s.State.Level <= len(s.Seats):
		return padded(append(text, s.Say("result.too_soon")), height)
	case s.Outcome == match.Abandoned:
		return padded(append(text, s.Say("result.abandoned")), height)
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
	return padded(append(text, reason...), height)
}

func (s scene) whyLost(seat int) []string {
	switch {
	case s.State.Players[seat].Left:
		return []string{s.Say("result.gave_up")}
	case s.Status[seat].TimedOut:
		return []string{s.Say("result.ran_out_of_time")}
	}
	return append(s.miss(seat), s.solution(seat)...)
}

// seriesAfter counts this duel too.
func (s scene) seriesAfter() [2]int {
	wins := s.Series
	for _, place := range s.State.Ranking() {
		if place.Wins && s.Outcome == match.Decided {
			wins[place.Seat]++
		}
	}
	return wins
}

func (duel) afterwards(s scene) discord.Row {
	return s.playAgain(s.Seats[0].Player, s.Seats[1].Player, Options{Series: s.seriesAfter()})
}
