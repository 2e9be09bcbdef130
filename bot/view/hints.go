package view

import (
	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/internal/discord"
	"simon/store"
)

// Hint is something to tell one player in private, which no match has asked for.
type Hint string

// The hints.
const (
	NotYours        Hint = "hint.not_yours"
	Over            Hint = "hint.over"
	Moved           Hint = "message.moved"
	Unknown         Hint = "hint.unknown"
	SlowDown        Hint = "hint.slow_down"
	Full            Hint = "hint.full"
	Restarting      Hint = "hint.restarting"
	Fault           Hint = "hint.fault"
	NobodyCanJoin   Hint = "hint.nobody_can_join"
	BadOpponent     Hint = "hint.bad_opponent"
	NotAMember      Hint = "hint.not_a_member"
	SharedInPrivate Hint = "daily.shared_in_private"
	DailyUnsaved    Hint = "daily.unsaved"
	StaleShare      Hint = "daily.stale_share"
	AlreadyShared   Hint = "daily.already_shared"
	Forgotten       Hint = "privacy.forgotten"
	NotForgotten    Hint = "privacy.not_forgotten"
	RecapsOn        Hint = "admin.recaps_on"
	RecapsOff       Hint = "admin.recaps_off"
	ServersOnly     Hint = "admin.not_in_server"
)

// Hint puts a hint in words.
func (v View) Hint(h Hint) discord.Message { return v.private(v.Say(string(h))) }

var matchHints = [match.Hints]string{
	match.Spectator:     "hint.spectator",
	match.AlreadyIn:     "hint.already_in",
	match.NotIn:         "hint.not_in",
	match.PartyFull:     "hint.party_full",
	match.HostStarts:    "hint.host_starts",
	match.TooFew:        "hint.too_few",
	match.InRematch:     "hint.joined_rematch",
	match.RematchBegun:  "hint.rematch_begun",
	match.OwnChallenge:  "hint.own_challenge",
	match.NotInvited:    "hint.not_invited",
	match.NotYourTurn:   "hint.not_your_turn",
	match.PressReady:    "hint.press_ready",
	match.StartAgain:    "hint.start_again",
	match.TypeIt:        "hint.type_it",
	match.Mistyped:      "typing.not_counted",
	match.Correct:       "hint.correct",
	match.WrongPad:      "hint.wrong_pad",
	match.OutOfTime:     "hint.out_of_time",
	match.NothingToType: "typing.nothing_to_type",
	match.PressTheBoard: "hint.press_the_board",
	match.Blocked:       "hint.blocked",
}

// MatchHint puts a match's hint to one of its players in words, with the button that it asks for.
func (v View) MatchHint(h match.Hint, p *Picture, player store.ID) discord.Message {
	s, key, seat := scene{View: v, Picture: p}, matchHints[h], p.SeatOf(player)
	switch h {
	case match.PressReady:
		return s.hintWith(v.Say(key), Ready, v.Say("button.ready"))
	case match.TypeIt:
		return s.hintWith(v.Say(key), Type, v.Say("button.type"))
	case match.Mistyped:
		text := lines(v.typo(p.Status[seat].Typo, p.State.Level), v.Say(key), v.Say("typing.try_again"))
		return s.hintWith(text, Type, v.Say("button.type"))
	case match.WrongPad:
		text := []string{v.Say(key, p.State.Players[seat].Score)}
		return v.private(lines(append(text, s.advice(seat)...)...))
	}
	return v.private(v.Say(key))
}

func (s scene) hintWith(text string, a Action, label string) discord.Message {
	button := s.meaning(a)
	button.Detail |= onHint
	m := s.private(text)
	m.Buttons = discord.NewButtons(discord.Row{button.labelled(label, discordgo.PrimaryButton)})
	return m
}

// AlreadyPlaying points to the channel of a game.
func (v View) AlreadyPlaying(g store.Game) discord.Message {
	server := "@me"
	if g.Server != 0 {
		server = g.Server.String()
	}
	return v.private(v.Say("hint.already_playing", "https://discord.com/channels/"+server+"/"+g.Channel.String()))
}

// Help is the rules in a few lines.
func (v View) Help() discord.Message {
	return v.withPolicy(lines(v.Say("hint.help"), v.Say("advice.lights")))
}

// Stored says what is kept about a player, and offers to delete it.
func (v View) Stored(player store.ID) discord.Message {
	remove := Button{Action: Delete, Slot: store.Slot{ID: player}}
	m := v.withPolicy(v.Say("privacy.stored"))
	m.Buttons = discord.NewButtons(discord.Row{remove.labelled(v.Say("button.delete"), discordgo.DangerButton)})
	return m
}

func (v View) withPolicy(text string) discord.Message {
	if address := v.links.privacyPolicy; address != "" {
		text = lines(text, v.Say("privacy.policy", "<"+address+">")) // the brackets keep a preview from unfolding
	}
	return v.private(text)
}

// Hidden tells an admin what became of a player.
func (v View) Hidden(who store.Seat, hidden bool) discord.Message {
	key := "admin.unhidden"
	if hidden {
		key = "admin.hidden"
	}
	return v.private(v.Say(key, v.name(who, wholeName)))
}
