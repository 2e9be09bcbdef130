package simulator

import "testing"

func TestAPressAndAnEditsResponseHaveTheirRealSize(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		m := s.board(ada)
		press := s.event(s.Press(ada, m, "a"), `"interaction":{`, `"interaction_metadata":{`, `"edited_timestamp":null`)
		response := s.edit(m.Cause, `{"content":"a"}`, `"edited_timestamp":"2027`).Body
		equal(s, "the press, in hundreds of bytes", len(press)/100, 40)
		equal(s, "the response, in hundreds of bytes", response.Len()/100, 20)
	})
}
