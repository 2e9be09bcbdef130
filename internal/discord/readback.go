package discord

import (
	"bytes"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"
)

// customEmoji begins <:name:id>. Where Discord does not allow one, it leaves :name:.
const customEmoji = "<:"

// fate is what Discord made of a message. It is zero if the response did not tell.
type fate struct {
	id       string // of a follow-up
	private  bool
	emojis   bool // the message had custom emojis, and was read back
	stripped bool // some of them came back as names
}

// echo is a message in a response.
type echo struct {
	ID      string                 `json:"id"`
	Content string                 `json:"content"`
	Flags   discordgo.MessageFlags `json:"flags"`
}

func (e echo) fateOf(sent string) fate {
	emojis := strings.Count(sent, customEmoji)
	return fate{
		id:       e.ID,
		private:  e.Flags&discordgo.MessageFlagsEphemeral != 0,
		emojis:   emojis > 0 && e.Content != "",
		stripped: e.Content != "" && strings.Count(e.Content, customEmoji) < emojis,
	}
}

func readFollowUp(sent string, response []byte) (fate, error) {
	var message echo
	err := json.Unmarshal(response, &message)
	return message.fateOf(sent), err
}

// readEdit runs for every frame, so it decodes only a response that is short of emojis.
func readEdit(sent string, response []byte) fate {
	emojis := strings.Count(sent, customEmoji)
	found := bytes.Count(response, []byte(customEmoji))
	if found < emojis {
		found += bytes.Count(response, []byte(`\u003c:`))
	}
	if found >= emojis {
		return fate{emojis: emojis > 0}
	}
	f, _ := readFollowUp(sent, response) // the edit has worked all the same
	return f
}

// readAnswer reads the response to an answer that asked for one.
func readAnswer(sent string, response []byte) fate {
	var callback struct {
		Interaction struct {
			Private bool `json:"response_message_ephemeral"`
		} `json:"interaction"`
		Resource struct {
			Message echo `json:"message"`
		} `json:"resource"`
	}
	_ = json.Unmarshal(response, &callback) // the answer has worked all the same
	f := callback.Resource.Message.fateOf(sent)
	f.private = f.private || callback.Interaction.Private
	return f
}
