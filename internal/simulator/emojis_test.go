package simulator

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

const emojis = "/applications/" + App + "/emojis"

var pixel = func() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1)))
	return file.Bytes()
}()

func upload(name string, file []byte) string {
	return `{"name":"` + name + `","image":"data:image/png;base64,` + base64.StdEncoding.EncodeToString(file) + `"}`
}

func TestAnEmojiShowsOnlyWhileTheAppHasIt(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		s.api(http.MethodGet, emojis, "", `{"items":[]}`)
		s.api(http.MethodPost, emojis, upload("lit", pixel), "Created")
		id := s.Emojis()[0].ID
		s.api(http.MethodGet, emojis, "", `{"items":[{"id":"`+id+`","name":"lit"`)
		file, _ := s.EmojiImage(id)
		equal(s, "the image", string(file), string(pixel))

		m, lit := s.board(ada), "<:lit:"+id+">"
		s.edit(m.Cause, `{"content":"`+lit+`<:dim:5><a:spin:6> <t:1:R> <:"}`, ":dim::spin:")
		equal(s, "content", m.Now().Content, lit+":dim::spin: <t:1:R> <:")

		s.api(http.MethodDelete, emojis+"/"+id, "", "No Content")
		s.api(http.MethodDelete, emojis+"/"+id, "", "10014")
		s.AddEmoji("lit")
		s.edit(m.Cause, `{"content":"`+lit+`"}`, `"content":":lit:"`)
	})
}

func TestUploadsAreHeldToTheirLimits(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		padded := func(size int) []byte { return slices.Concat(pixel, make([]byte, size-len(pixel))) }
		s.api(http.MethodPost, emojis, upload("taken", padded(256<<10)), "Created")
		for body, path := range map[string]string{
			upload("a", pixel):                                     "name",
			upload(long(33), pixel):                                "name",
			upload("a-b", pixel):                                   "name",
			upload("taken", pixel):                                 "name",
			upload("big", padded(256<<10+1)):                       "image",
			upload("cut", pixel[:len(pixel)-20]):                   "image",
			strings.Replace(upload("gif", pixel), "png", "gif", 1): "image",
		} {
			s.api(http.MethodPost, emojis, body, field(path))
		}
		time.Sleep(time.Second)
		for i := range 20 {
			s.api(http.MethodPost, emojis, upload(fmt.Sprint("e", i), pixel), "Created")
		}
		s.api(http.MethodPost, emojis, upload("soon", pixel), `"retry_after":1.000`)
		time.Sleep(time.Second)
		for i := range 2000 - 22 {
			s.AddEmoji(fmt.Sprint("old", i))
		}
		s.api(http.MethodPost, emojis, upload("last", pixel), "Created")
		s.api(http.MethodPost, emojis, upload("over", pixel), "30008")
	})
	simulate(t, Options{RefuseEmojis: true}, func(s discord) { s.api(http.MethodPost, emojis, upload("lit", pixel), "30008") })
}

func FuzzTheQuickLookForUnknownEmojisMissesNone(f *testing.F) {
	for _, content := range []string{"<:a:1>", "<a:a:2>", "<<:a:2>>", "<:a:<:b:2>", "<:a:1><:1:2>"} {
		f.Add(content)
	}
	set := emojiSet{"1": {}}
	f.Fuzz(func(t *testing.T, content string) {
		for _, parts := range emojiMarkup.FindAllStringSubmatch(content, -1) {
			if parts[2] != "1" && !set.mayLack(content) {
				t.Errorf("missed %s", parts[0])
			}
		}
	})
}
