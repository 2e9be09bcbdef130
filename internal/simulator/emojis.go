package simulator

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"image"
	_ "image/gif" // the formats that an emoji may have
	_ "image/jpeg"
	_ "image/png"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

const (
	maxEmojis    = 2000
	maxEmojiSize = 256 << 10
)

// Emoji is one of the app's own emojis.
type Emoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type storedEmoji struct {
	Emoji
	image []byte
}

// emojiSet is by ID. It is replaced, never changed, so that reading a message takes no lock.
type emojiSet map[string]*storedEmoji

// Emojis returns the app's emojis, by name.
func (s *Simulator) Emojis() (list []Emoji) {
	for _, e := range *s.emojis.Load() {
		list = append(list, e.Emoji)
	}
	slices.SortFunc(list, func(a, b Emoji) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// EmojiImage returns the file that was uploaded for an emoji.
func (s *Simulator) EmojiImage(id string) ([]byte, bool) {
	if e := (*s.emojis.Load())[id]; e != nil {
		return e.image, true
	}
	return nil, false
}

// AddEmoji gives the app an emoji with no image, as if from an earlier run.
func (s *Simulator) AddEmoji(name string) Emoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addEmoji(name, nil)
}

// DeleteEmojis removes the emojis with these names, or all if none is named, as the app's owner can in the portal.
func (s *Simulator) DeleteEmojis(names ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	emojis := maps.Clone(*s.emojis.Load())
	maps.DeleteFunc(emojis, func(_ string, e *storedEmoji) bool { return len(names) == 0 || slices.Contains(names, e.Name) })
	s.emojis.Store(&emojis)
}

func (s *Simulator) addEmoji(name string, file []byte) Emoji {
	e := Emoji{ID: s.idFor(":" + name), Name: name}
	emojis := maps.Clone(*s.emojis.Load())
	emojis[e.ID] = &storedEmoji{e, file}
	s.emojis.Store(&emojis)
	return e
}

func (e Emoji) json() string {
	return `{"id":"` + e.ID + `","name":` + quote(e.Name) + `,"roles":[],"user":` + botUser +
		`,"require_colons":true,"managed":false,"animated":false,"available":true}`
}

func (s *Simulator) listEmojis(*call) result {
	var items []string
	for _, e := range s.Emojis() {
		items = append(items, e.json())
	}
	return result{http.StatusOK, []byte(`{"items":[` + strings.Join(items, ",") + `]}`)}
}

var emojiName = regexp.MustCompile(`^\w{2,32}$`)

func (s *Simulator) createEmoji(c *call) result {
	var body struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}
	err := decode(c.body, &body)
	file, isImage := readImage(body.Image)
	err = cmp.Or(err,
		require(emojiName.MatchString(body.Name), "name", "STRING_TYPE_REGEX", "String value did not match validation regex."),
		require(len(file) <= maxEmojiSize, "image", "BINARY_TYPE_MAX_SIZE", "File cannot be larger than 256.0 kb."),
		require(isImage, "image", "IMAGE_INVALID", "Invalid image data"),
	)
	s.mu.Lock()
	defer s.mu.Unlock()
	if refusal := s.limitRoute(c, "emojis", s.options.EmojiLimit); refusal != nil {
		return *refusal
	}
	if err != nil {
		return c.malformed(err)
	}
	emojis := *s.emojis.Load()
	if s.options.RefuseEmojis || len(emojis) >= maxEmojis {
		return refuse(http.StatusBadRequest, 30008, "Maximum number of emojis reached (2000)")
	}
	for _, e := range emojis {
		if e.Name == body.Name { // no violation: the retry of an upload that took effect meets this
			return invalidForm(require(false, "name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "This application already has an emoji with this name"))
		}
	}
	return result{http.StatusCreated, []byte(s.addEmoji(strings.Clone(body.Name), file).json())}
}

// readImage reports whether a data URI holds an image of the type that it names.
func readImage(uri string) (file []byte, isImage bool) {
	kind, encoded, _ := strings.Cut(uri, ";base64,")
	file, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, false
	}
	_, format, err := image.Decode(bytes.NewReader(file))
	return file, err == nil && kind == "data:image/"+format
}

func (s *Simulator) deleteEmoji(c *call) result {
	s.mu.Lock()
	defer s.mu.Unlock()
	if refusal := s.limitRoute(c, "emojis", s.options.EmojiLimit); refusal != nil {
		return *refusal
	}
	id, emojis := c.PathValue("emoji_id"), maps.Clone(*s.emojis.Load())
	if emojis[id] == nil {
		return refuse(http.StatusNotFound, 10014, "Unknown Emoji")
	}
	delete(emojis, id)
	s.emojis.Store(&emojis)
	return noContent
}

var emojiMarkup = regexp.MustCompile(`<a?(:\w+:)(\d+)>`)

// spellOutUnknown turns <:name:id> into :name: where the app has no such emoji.
func (set emojiSet) spellOutUnknown(content string) string {
	if !set.mayLack(content) {
		return content
	}
	return emojiMarkup.ReplaceAllStringFunc(content, func(markup string) string {
		parts := emojiMarkup.FindStringSubmatch(markup)
		if set[parts[2]] == nil {
			return parts[1]
		}
		return markup
	})
}

// mayLack spares nearly every frame the regular expression.
func (set emojiSet) mayLack(content string) bool {
	for part := range strings.SplitSeq(content, "<") {
		tag, _, _ := strings.Cut(part, ">")
		isEmoji := strings.HasPrefix(tag, ":") || strings.HasPrefix(tag, "a:")
		_, id, _ := strings.CutLast(tag, ":")
		if isEmoji && set[id] == nil {
			return true
		}
	}
	return false
}
