// Package view turns a snapshot or a record, and a language, into a message.
package view

import (
	"strings"

	"simon/bot/words"
	"simon/internal/discord"
)

const separator = " · "

// Links is what messages can point to. The zero Links has nothing.
type Links struct {
	mentions      *strings.Replacer
	privacyPolicy string
}

// NewLinks takes the IDs of the commands by name, and the address of the privacy policy, if there is one.
func NewLinks(commands map[string]string, privacyPolicy string) Links {
	var pairs []string
	for name, id := range commands {
		pairs = append(pairs, "`/"+name+"`", "</"+name+":"+id+">")
	}
	return Links{strings.NewReplacer(pairs...), privacyPolicy}
}

// View writes messages in one language.
type View struct {
	*words.Language
	links Links
}

// In returns the view for one of Discord's locales, or for a language's tag.
func In(locale string, links Links) View { return View{words.For(locale), links} }

// private is a message for one person, whose commands can be clicked.
func (v View) private(text string) discord.Message {
	if v.links.mentions != nil {
		text = v.links.mentions.Replace(text)
	}
	return discord.Message{Content: text, Private: true}
}

func lines(text ...string) string { return strings.Join(text, "\n") }

// line joins the parts that are not empty.
func line(parts ...string) string {
	var out strings.Builder
	for _, part := range parts {
		if part != "" && out.Len() > 0 {
			out.WriteString(separator)
		}
		out.WriteString(part)
	}
	return out.String()
}

// small makes a line a footnote.
func small(text string) string { return "-# " + text }

// blank holds a line open: Discord trims white space from a message's ends.
const blank = "\u200b"

// padded keeps a frame as high as the frames before it.
func padded(text []string, height int) string {
	for len(text) < height {
		text = append(text, blank)
	}
	return lines(text...)
}
