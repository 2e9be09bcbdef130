package view

import (
	"github.com/bwmarrin/discordgo"

	"simon/bot/match"
	"simon/internal/discord"
	"simon/store"
)

// Remark is a private reply that needs nothing filled in.
type Remark string

// The remarks.
const (
	NotYours      Remark = "hint.not_yours"
	Over          Remark = "hint.over"
	Moved         Remark = "message.moved"
	Unknown       Remark = "hint.unknown"
	SlowDown      Remark = "hint.slow_down"
	Full          Remark = "hint.full"
	Restarting    Remark = "hint.restarting"
	Fault         Remark = "hint.fault"
	NobodyCanJoin Remark = "hint.nobody_can_join"
	BadOpponent   Remark = "hint.bad_opponent"
	DailyUnsaved  Remark = "daily.unsaved"
	StaleShare    Remark = "daily.stale_share"
	AlreadyShared Remark = "daily.already_shared"
	Forgotten     Remark = "privacy.forgotten"
	NotForgotten  Remark = "privacy.not_forgotten"
	RecapsOn      Remark = "admin.recaps_on"
	RecapsOff     Remark = "admin.recaps_off"
	ServersOnly   Remark = "admin.not_in_server"
)

// Remark puts a remark in words.
func (v View) Remark(r Remark) discord.Message { return v.private(v.Say(string(r))) }

var reasons = [match.Reasons]string{
	match.Spectator:     "hint.spectator",
	match.AlreadyIn:     "hint.already_in",
	match.NotIn:         "hint.not_in",
	match.PartyFull:     "hint.party_full",
	match.HostStarts:    "hint.host_starts",
	match.TooFew:        "hint.too_few",
	match.JoinedRematch: "hint.joined_rematch",
	match.RematchBegun:  "hint.rematch_begun",
	match.OwnChallenge:  "hint.own_challenge",
	match.NotInvited:    "hint.not_invited",
	match.NotYourTurn:   "hint.not_your_turn",
	match.StartAgain:    "hint.start_again",
	match.WrongPad:      "hint.wrong_pad",
	match.OutOfTime:     "hint.out_of_time",
	match.WrongLength:   "typing.wrong_length",
	match.NothingToType: "typing.nothing_to_type",
	match.Blocked:       "hint.blocked",
}

// Hint puts a match's hint in words.
func (v View) Hint(h match.Hint) discord.Message {
	key := reasons[h.Reason]
	switch h.Reason {
	case match.WrongPad:
		return v.private(v.Say(key, h.Score))
	case match.WrongLength:
		return v.private(v.Count(key, h.Want, h.Got))
	}
	return v.private(v.Say(key))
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
func (v View) Help() discord.Message { return v.withPolicy(v.Say("hint.help")) }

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
