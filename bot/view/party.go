package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/discord"
)

// rosterHeight is the most lines that a live party gives to its players.
const rosterHeight = 6

type party struct{}

func (p party) lobby(s scene) discord.Message {
	switch {
	case s.Outcome == match.Unseen:
		return discord.Message{Content: s.Say("lobby.unseen")}
	case s.Phase == match.Ended:
		return discord.Message{Content: s.Say("lobby.closed"), Buttons: discord.NewButtons(p.afterwards(s))}
	}
	return discord.Message{Content: fitted(s.guestList), Buttons: discord.NewButtons(discord.Row{
		s.button(Join, s.Say("button.join"), discordgo.SuccessButton),
		s.button(Leave, s.Say("button.leave"), discordgo.SecondaryButton),
		s.button(Start, s.Say("button.start"), discordgo.PrimaryButton),
	})}
}

func (s scene) guestList(names room) string {
	text := []string{
		line(s.Say("lobby.party"), s.tag(s.modeName())),
		s.Say("lobby.party_rules"),
		s.Say("lobby.players", len(s.Seats), engine.MaxPlayers),
		s.Say("lobby.host", s.name(s.Seats[match.Host], names)),
	}
	var guests []string
	for _, guest := range s.Seats[match.Host+1:] {
		guests = append(guests, s.name(guest, names))
	}
	if len(guests) > 0 {
		text = append(text, "🙂 "+strings.Join(guests, ", "))
	}
	return lines(text...)
}

func (party) playing(s scene) string {
	screen := lines(line(s.Say("board.everyones_turn"), s.direction()), s.console.dark)
	if s.Phase == match.Watching {
		screen = s.playback()
	}
	return lines(line(s.levelName(), s.tag(s.Say("format.party"), s.modeName())), s.roster(), s.deadline(), screen)
}

func (party) result(s scene) string { return fitted(s.podium) }

func (s scene) podium(names room) string {
	places := s.State.Ranking()
	text := []string{line(s.Say("result.game_over"), s.tag(s.Say("format.party"), s.modeName())), s.partyVerdict(places)}
	for _, place := range places {
		text = append(text, s.placeRow(place, places, names))
	}
	return padded(text, 2+min(len(s.Seats), rosterHeight)+screenHeight)
}

func (party) afterwards(s scene) discord.Row {
	return s.playAgain(0, 0, Options{Mode: s.State.Mode, Speed: s.Speed})
}

// progress is how a player stands in the level, in the order of a long roster.
type progress int

const (
	slipped progress = iota
	answering
	finished
	out
)

var progressSigns = [...]string{slipped: "🔁", answering: "🙂", finished: "✅", out: "❌"}

func (s scene) progressOf(seat int) progress {
	switch {
	case s.State.Players[seat].Out:
		return out
	case s.State.Answering(seat) && !s.Status[seat].Stage.PadsOpen():
		return slipped
	case s.State.Answering(seat):
		return answering
	}
	return finished
}

// roster shows how far each player is, and never a pad. A large party gets a
// count, and rows for the first of those whom it is waiting for.
func (s scene) roster() string {
	var text []string
	var counts [len(progressSigns)]int
	seats := make([]int, len(s.Seats))
	for seat := range seats {
		seats[seat] = seat
		counts[s.progressOf(seat)]++
	}
	if len(seats) > rosterHeight {
		var tally []string
		for p, count := range counts {
			if count > 0 || progress(p) != slipped {
				tally = append(tally, progressSigns[p]+" "+strconv.Itoa(count))
			}
		}
		text = append(text, line(tally...))
		slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(s.progressOf(a), s.progressOf(b)) })
		seats = seats[:rosterHeight-1]
	}
	for _, seat := range seats {
		text = append(text, line(progressSigns[s.progressOf(seat)]+" "+s.name(s.Seats[seat], rowName), s.howFar(seat)))
	}
	return lines(text...)
}

func (s scene) howFar(seat int) string {
	level := s.State.Level
	switch s.progressOf(seat) {
	case slipped:
		return s.wayOn(seat)
	case answering:
		return fraction(s.State.Players[seat].Done, level)
	case finished:
		return fraction(level, level)
	}
	if s.Status[seat].TimedOut {
		return s.Say("board.late")
	}
	return s.Say("board.out")
}

// wayOn points a player to the button on their private hint, which may be out of sight.
func (s scene) wayOn(seat int) string {
	if s.Status[seat].Stage == match.Typing {
		return s.Say("button.type") + " ↓"
	}
	return s.Say("button.ready") + " ↓"
}

func fraction(done, level int) string { return fmt.Sprintf("%d/%d", done, level) }

func (s scene) partyVerdict(places []engine.Place) string {
	first, second := s.State.Players[places[0].Seat], s.State.Players[places[1].Seat]
	switch {
	case s.Outcome == match.Abandoned:
		return s.Say("result.abandoned")
	case s.nobodyCleared():
		return s.Say("result.nobody_cleared")
	case !places[0].Wins:
		return s.Say("result.nobody_stayed")
	case places[1].Wins:
		return s.Say("result.shared_win")
	case first.Score == second.Score && !second.Left:
		return s.Say("result.furthest")
	}
	return s.Say("result.one_winner")
}

func (s scene) nobodyCleared() bool {
	return !slices.ContainsFunc(s.State.Players, func(p engine.Player) bool { return p.Score > 0 })
}

func (s scene) placeRow(place engine.Place, all []engine.Place, names room) string {
	name, p := s.name(s.Seats[place.Seat], names), s.State.Players[place.Seat]
	if s.nobodyCleared() {
		return progressSigns[out] + " " + name
	}
	if place.Wins && s.Outcome == match.Decided {
		name = s.Say("message.wins", name) + " 🏆"
	}
	row := rankRow(place.Rank, name, p.Score)
	partedFrom := func(other engine.Place) bool {
		q := s.State.Players[other.Seat]
		return other.Rank != place.Rank && q.Score == p.Score && !q.Left
	}
	switch {
	case p.Left:
		return line(row, s.Say("message.left"))
	case slices.ContainsFunc(all, partedFrom): // by how far they got in their last level
		return row + " (" + fraction(p.Done, p.Score+1) + ")"
	}
	return row
}
