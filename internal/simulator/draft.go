package simulator

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json"
)

// payload is the part of a request that describes a message.
type payload struct {
	Content    json.RawMessage  `json:"content"`
	Components json.RawMessage  `json:"components"`
	Flags      int              `json:"flags"`
	Mentions   *allowedMentions `json:"allowed_mentions"`
}

// decode is json.Unmarshal, but its result shares data's memory.
func decode[T any](data []byte, into *T) error {
	rest, err := json.Parse(data, into, json.ZeroCopy)
	if err == nil && len(rest) > 0 {
		return errors.New("there is text after the JSON")
	}
	return err
}

// draft is a payload that has been read and checked, which needs no lock.
type draft struct {
	text            string
	buttons         []Row
	content, rows   json.RawMessage // nil where the request leaves them as they are
	mentions        *allowedMentions
	private, silent bool
	loading         bool
	err             error
}

var errEmptyMessage = errors.New("the message is empty")

// read makes a draft. Rows that are the same as those shown need no second reading.
func (s *Simulator) read(p payload, shown *Frame) draft {
	d := draft{
		content: p.Content, rows: p.Components, buttons: shown.Rows,
		private: p.Flags&flagEphemeral != 0, silent: p.Flags&flagSilent != 0,
		mentions: p.Mentions, err: inside("allowed_mentions", p.Mentions.check()),
	}
	emojis := *s.emojis.Load()
	if d.err == nil && d.content != nil {
		d.err = d.readContent(emojis)
	}
	if d.err == nil && d.rows != nil && !bytes.Equal(d.rows, shown.rows) {
		d.err = inside("components", d.readRows(emojis))
	}
	return d
}

func (d *draft) readContent(emojis emojiSet) error {
	var sent string
	if err := decode(d.content, &sent); err != nil {
		return err
	}
	sent = strings.TrimSpace(sent)
	d.text = sent
	d.keepEmojis(emojis)
	return checkText("content", sent, 0, 2000)
}

// keepEmojis spells out every other emoji in the text.
func (d *draft) keepEmojis(emojis emojiSet) {
	if text := emojis.spellOutUnknown(d.text); text != d.text {
		d.text, d.content = text, marshal(text)
	}
}

func (d *draft) readRows(emojis emojiSet) error {
	var rows []Row
	if err := decode(d.rows, &rows); err != nil {
		return err
	}
	d.buttons = rows
	ids := make([]string, 0, 25)
	checkButton := func(_ int, b Button) error {
		repeated := slices.Contains(ids, b.CustomID)
		ids = append(ids, b.CustomID)
		return cmp.Or(
			checkChoice("type", b.Type, 2),
			checkChoice("style", b.Style, 1, 2, 3, 4),
			require(b.Label != "" || b.Emoji.Name != "" || b.Emoji.ID != "", "label", "BASE_TYPE_REQUIRED", "This field is required"),
			checkText("label", b.Label, 0, 80),
			require(b.Emoji.ID == "" || emojis[b.Emoji.ID] != nil, "emoji id", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji"),
			checkLength("custom_id", len(b.CustomID), 1, 100),
			checkUnique(repeated),
		)
	}
	return cmp.Or(checkLength("", len(rows), 0, 5), checkEach(rows, func(_ int, row Row) error {
		return cmp.Or(
			checkChoice("type", row.Type, 1),
			checkLength("components", len(row.Buttons), 1, 5),
			inside("components", checkEach(row.Buttons, checkButton)),
		)
	}))
}

func checkUnique(repeated bool) error {
	return require(!repeated, "custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", "Component custom id cannot be duplicated")
}

// check reports why d cannot replace old.
func (d draft) check(old *Frame) error {
	hasText := d.text != "" || d.content == nil && old.Content != ""
	hasRows := d.rows != nil && len(d.buttons) > 0 || d.rows == nil && len(old.Rows) > 0
	if d.err == nil && !hasText && !hasRows && !d.loading {
		return errEmptyMessage
	}
	return d.err
}

var blankFrame = &Frame{content: []byte(`""`), rows: []byte(`[]`)}

// over returns the frame that d makes of old. What d leaves out stays.
func (d draft) over(old *Frame) *Frame {
	f := &Frame{Content: old.Content, content: old.content, Rows: old.Rows, rows: old.rows, Loading: d.loading, replaced: make(chan struct{})}
	if d.content != nil {
		f.Content, f.content = d.text, d.content
	}
	if d.rows != nil {
		f.Rows, f.rows = d.buttons, d.rows
	}
	return f
}
