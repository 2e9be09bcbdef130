package discord

import "testing"

const twoEmojis = "Red\n<:a:1><:b:2>"

func TestWhatAnEditsResponseTellsOfItsEmojis(t *testing.T) {
	for response, want := range map[string]fate{
		`{"content":"Red\n<:a:1><:b:2>"}`:                     {emojis: true},
		`{"content":"Red\n\u003c:a:1\u003e\u003c:b:2\u003e"}`: {emojis: true},
		`{"content":"Red\n\u003C:a:1\u003E\u003C:b:2\u003E"}`: {emojis: true},
		`{"content":"Red\n:a::b:"}`:                           {emojis: true, stripped: true},
		`{"content":"Red\n<:a:1>:b:"}`:                        {emojis: true, stripped: true},
		`{"content":"Red\n<:a:1>`:                             {},
		`{}`:                                                  {},
		``:                                                    {},
	} {
		if got := readEdit(twoEmojis, []byte(response)); got != want {
			t.Errorf("%s: %+v", response, got)
		}
	}
}

func FuzzReadBack(f *testing.F) {
	f.Add([]byte(`{"id":"1","content":":a:","flags":64}`))
	f.Add([]byte(`{"interaction":{"response_message_ephemeral":true},"resource":{"message":{"content":"x"}}}`))
	f.Fuzz(func(t *testing.T, response []byte) {
		if readEdit("Red", response).stripped || readAnswer("Red", response).stripped {
			t.Error("emojis were stripped from a message that had none")
		}
		_, _ = readEdit(twoEmojis, response), readAnswer(twoEmojis, response)
	})
}
