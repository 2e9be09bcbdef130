package simulator

import (
	"cmp"
	"strconv"
	"time"

	"github.com/segmentio/encoding/json"
)

// Discord's objects have the fields of real ones, most of which no bot reads, because a bot pays to
// receive them all: a press is about 4 KB before its message's content. They are written by hand,
// mostly from constants, so that the simulator keeps up with the bot that it measures.

const (
	avatarHash = `"5f1c7e2ab94d4036a8c3d17be60f92c4"`
	plainUser  = `"public_flags":0,"clan":null,"primary_guild":null,"display_name_styles":null,"vad_colors":null`
	botUser    = `{"id":"` + App + `","username":"Simon","global_name":null,"discriminator":"4821","avatar":` + avatarHash +
		`,"bot":true,` + plainUser + `,"avatar_decoration_data":null,"collectibles":null}`
	// profile is that of someone who has bought a decoration and a nameplate.
	profile = `"discriminator":"0","avatar":` + avatarHash + `,` + plainUser +
		`,"avatar_decoration_data":{"sku_id":"1140000000000000071","expires_at":null,"asset":"a_7be04d19c2f8453e9a61b5d30c8e27fa"}` +
		`,"collectibles":{"nameplate":{"sku_id":"1140000000000000072","palette":"forest",` +
		`"label":"Four coloured lights blink in turn at dusk.","expires_at":null,"asset":"nameplates/lights/1140000000000000072/"}}`
	// membership is the fields that every form of a member has.
	membership = `"roles":["1210000000000000001","1210000000000000002","1210000000000000003"],"nick":null,"avatar":null,"banner":null,` +
		`"joined_at":"2024-01-01T18:30:12.345000+00:00","premium_since":null,"pending":false,"flags":0,` +
		`"communication_disabled_until":null,"unusual_dm_activity_until":null`

	serverFeatures    = `"SOUNDBOARD","AUTO_MODERATION","ANIMATED_ICON","INVITE_SPLASH","TEXT_IN_VOICE_ENABLED","CHANNEL_ICON_EMOJIS_GENERATED"`
	communityFeatures = `"COMMUNITY","NEWS","GUILD_ONBOARDING",` + serverFeatures
	textChannel       = `"type":0,"name":"arcade","parent_id":"1310000000000000000","topic":null,"position":3,"nsfw":false`
	threadChannel     = `"type":11,"name":"rematch","parent_id":"1300000000000000000","owner_id":"` + App + `","member_count":2,"message_count":9,` +
		`"thread_metadata":{"archived":false,"locked":false,"auto_archive_duration":4320,"archive_timestamp":"2026-01-01T18:30:12.345000+00:00"}`

	timestamp = "2006-01-02T15:04:05.000000+00:00"
)

func (u User) appendJSON(out []byte) []byte {
	out = join(out, `{"id":"`, u.ID, `","username":"user`, u.ID, `",`+profile+`,"global_name":`)
	return append(json.AppendEscape(out, u.Name, 0), '}')
}

// appendInstall says whose install of the app the user is using.
func (u User) appendInstall(out []byte) []byte {
	if u.usesOwnInstall() {
		return join(out, `"authorizing_integration_owners":{"1":"`, u.ID, `"}`)
	}
	return join(out, `"authorizing_integration_owners":{"0":"`, cmp.Or(u.server(), "0"), `"}`)
}

// appendContext writes the fields of an interaction that say who made it, and where.
func (u User) appendContext(out []byte, community string) []byte {
	out = append(u.appendInstall(out), `,"locale":`...)
	out = json.AppendEscape(out, cmp.Or(u.Locale, "en-GB"), 0)
	channel := u.channel()
	out = join(out, `,"channel_id":"`, channel, `","channel":{"id":"`, channel, `","flags":0,"last_message_id":"1320000000000000000",`)
	switch u.Place {
	case DM:
		return u.appendJSON(append(out, `"type":1},"context":1,"user":`...))
	case GroupDM:
		return u.appendJSON(append(out, `"type":3},"context":2,"user":`...))
	case Thread:
		out = append(out, threadChannel...)
	default:
		out = append(out, textChannel...)
	}
	server, permissions := u.server(), u.permissions()
	locale, features := "en-US", serverFeatures
	if community != "" {
		locale, features = community, communityFeatures
	}
	out = join(out, `,"guild_id":"`, server, `","rate_limit_per_user":0,"permissions":"`, permissions, `"},"context":0`)
	out = join(out, `,"guild_id":"`, server, `","guild_locale":"`, locale, `"`)
	out = join(out, `,"guild":{"id":"`, server, `","locale":"`, locale, `","features":[`, features, `]}`)
	out = join(out, `,"member":{`+membership+`,"deaf":false,"mute":false,"permissions":"`, permissions, `","user":`)
	return append(u.appendJSON(out), '}')
}

// json is the event's data, around the field that holds the interaction's own.
func (in *Interaction) json(data string) []byte {
	const allButMessage = 2304
	size := allButMessage + len(data)
	if in.On != nil {
		size += in.On.jsonSize()
	}
	out := join(make([]byte, 0, size), `{"id":"`, in.ID, `","token":"`, in.token,
		`","application_id":"`+App+`","version":1,"app_permissions":"0","attachment_size_limit":10485760,"entitlements":[],"entitlement_sku_ids":[],`,
		`"type":`, in.kind(), ",", data, ",")
	out = in.User.appendContext(out, in.sim.server(in.User.server()).community)
	if in.On != nil {
		out = in.On.appendJSON(append(out, `,"message":`...))
	}
	return append(out, '}')
}

// kind is the interaction's type in Discord's API.
func (in *Interaction) kind() string {
	switch {
	case in.Submission:
		return "5"
	case in.On != nil:
		return "3"
	}
	return "2"
}

// fixedJSON is the start of the message's object, which no edit changes.
func (m *Message) fixedJSON() []byte {
	cause := m.Cause
	out := join(make([]byte, 0, 2304), `{"id":"`, m.ID, `","type":20,"channel_id":"`, cause.User.channel(),
		`","application_id":"`+App+`","webhook_id":"`+App+`","author":`+botUser+
			`,"attachments":[],"embeds":[],"mentions":[],"mention_roles":[],"mention_everyone":false,"pinned":false,"tts":false,"position":0,"timestamp":"`)
	out = append(m.posted.UTC().AppendFormat(out, timestamp), '"')

	origin := cause.User.appendJSON(join(nil, `{"id":"`, cmp.Or(cause.ID, m.ID), `","type":`, cause.kind(), `,"user":`))
	if cause.Command != "" {
		origin = join(origin, `,"name":`, quote(cause.Command))
		out = join(out, `,"interaction":`, string(origin), `}`)
	}
	out = join(out, `,"interaction_metadata":`, string(origin), `,`)
	return append(cause.User.appendInstall(out), '}')
}

// appendJSON writes the message as it is now.
func (m *Message) appendJSON(out []byte) []byte {
	f, flags := m.Now(), 0
	if m.Private {
		flags |= flagEphemeral
	}
	if f.Loading {
		flags |= flagLoading
	}
	out = join(append(out, m.fixed...), `,"flags":`, strconv.Itoa(flags), `,"edited_timestamp":`)
	if f == m.First {
		out = append(out, "null"...)
	} else {
		edited := m.posted.Add(f.At.Sub(m.First.At))
		out = append(edited.UTC().AppendFormat(append(out, '"'), time.RFC3339Nano), '"')
	}
	out = append(append(out, `,"content":`...), f.content...)
	out = append(append(out, `,"components":`...), f.rows...)
	return append(out, '}')
}

// jsonSize is enough room for appendJSON.
func (m *Message) jsonSize() int {
	return len(m.fixed) + 128 + len(m.Now().content) + len(m.Now().rows)
}

func join(out []byte, parts ...string) []byte {
	for _, part := range parts {
		out = append(out, part...)
	}
	return out
}
