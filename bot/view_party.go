package bot

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"simon/engine"
	"simon/internal/discord"
)

// A party's names share what its other words leave of a message's 2,000 characters.
const (
	roomForRoster = 1800
	roomPerLine   = 24
)

func (g *game) name(seat int) string {
	if g.Seats[seat].Player == 0 {
		return sayUnnamed
	}
	return shownWithin(g.Seats[seat].Name, min(wholeName, roomForRoster/len(g.Seats)-roomPerLine))
}

func (g *game) lobbyView() discord.Message {
	if g.phase == ended {
		return discord.Message{Content: sayLobbyClosed, Buttons: discord.NewButtons(discord.Row{g.againButton()})}
	}
	text := []string{g.tagged(fmt.Sprintf(sayLobby, len(g.Seats), engine.MaxPlayers)), sayLobbyRules, fmt.Sprintf(sayHost, g.name(hostSeat))}
	for seat := hostSeat + 1; seat < len(g.Seats); seat++ {
		text = append(text, fmt.Sprintf(sayGuest, g.name(seat)))
	}
	return discord.Message{Content: lines(text...), Buttons: discord.NewButtons(discord.Row{
		g.button(actJoin).labelled(labelJoin, discordgo.SuccessButton),
		g.button(actStart).labelled(labelStart, discordgo.PrimaryButton),
	})}
}

// roster shows how far each player is, and never a pad.
func (g *game) roster() string {
	text := make([]string, len(g.Seats))
	for seat, p := range g.State.Players {
		switch level := g.State.Level; {
		case p.Out:
			text[seat] = fmt.Sprintf(sayPlayerOut, g.name(seat))
		case p.Score == level:
			text[seat] = fmt.Sprintf(sayPlayerDone, g.name(seat), level, level)
		default:
			text[seat] = fmt.Sprintf(sayPlayerIn, g.name(seat), p.Done, level)
		}
	}
	return lines(text...)
}

func (g *game) partyResult() string {
	var ranking []string
	winners := 0
	for _, place := range g.State.Ranking() {
		format := sayRanked
		if place.Wins {
			format = sayWinner
			winners++
		}
		ranking = append(ranking, fmt.Sprintf(format, place.Rank, g.name(place.Seat), g.State.Players[place.Seat].Score))
	}
	verdict := sayOneWinner
	if winners == 0 {
		verdict = sayNoWinner
	} else if winners > 1 {
		verdict = saySharedWin
	}
	return padded(append([]string{g.tagged(sayPartyOver), verdict}, ranking...), soloLines+len(g.Seats))
}
