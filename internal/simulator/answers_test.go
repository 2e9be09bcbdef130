package simulator

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestOnlyWritingAMessageTakesTheWriteTime(t *testing.T) {
	simulate(t, Options{Latency: exactly(50 * ms)}, func(s discord) {
		m := s.board(ada)
		s.SetWriteTime(exactly(250 * ms))
		takes := func(what string, want time.Duration, request func()) {
			start := time.Now()
			request()
			equal(s, what, time.Since(start), want)
		}
		for answer, want := range map[string]time.Duration{
			hello: 350 * ms, `{"type":5}`: 350 * ms, `{"type":6}`: 100 * ms, `{"type":7,"data":{"content":"a"}}`: 350 * ms, modal(label): 100 * ms,
		} {
			takes(answer, want, func() { s.answer(s.Press(ada, m, "a"), answer, "No Content") })
		}
		takes("a GET", 100*ms, func() { s.api(http.MethodGet, "/gateway/bot", "", "OK") })
		takes("a follow-up", 350*ms, func() { s.follow(m.Cause, "OK") })
		takes("an edit", 350*ms, func() { s.edit(m.Cause, `{"content":"b"}`, "OK") })
		equal(s, "since its frame", time.Since(m.Now().At), 50*ms)
	})
}

func TestAnAnswerIsJudgedOnArrival(t *testing.T) {
	simulate(t, Options{WriteTime: exactly(time.Second)}, func(s discord) {
		in := s.Run(ada, "x")
		time.Sleep(2900 * ms)
		go s.answer(in, hello, "No Content")
		time.Sleep(500 * ms)
		s.answer(in, hello, "40060")
		s.edit(in, `{"content":"a"}`, "10015")
		equal(s, "answered", in.Answered(), true)
		equal(s, "shown after", in.Posted()[0].First.At.Sub(in.Made), 3900*ms)
		equal(s, "unanswered", len(s.Stats().Unanswered), 0)
	})
}

func TestARefusalNamesTheField(t *testing.T) {
	row := func(buttons ...string) string { return `{"type":1,"components":[` + strings.Join(buttons, ",") + `]}` }
	button := func(id, more string) string { return `{"type":2,"style":1,"custom_id":"` + id + `"` + more + `}` }
	const named = `,"label":"a"`
	simulate(t, Options{}, func(s discord) {
		s.answer(s.Run(ada, "x"), `{"type":4,"data":{"content":"`+strings.Repeat("🟩", 1001)+`"}}`, field("data.content"))
		for rows, path := range map[string]string{
			row():                                   "0.components",
			row(button("a", "")):                    "0.components.0.label",
			row(button(long(101), named)):           "0.components.0.custom_id",
			row(button("a", `,"emoji":{"id":"1"}`)): "0.components.0.emoji.id",
			row(button("a", named)) + "," + row(button("b", named), button("a", named)): "1.components.1.custom_id",
		} {
			s.edit(s.board(ada).Cause, `{"components":[`+rows+`]}`, field("components."+path))
		}
		equal(s, "violations", len(s.Stats().Violations), 6)
	})
}

func TestAnEditKeepsWhatItLeavesOut(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		m := s.board(ada)
		s.edit(m.Cause, `{"components":[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"a"}]}]}`, "hello")
		s.edit(m.Cause, `{"content":""}`, `"label":"Go"`)
		s.edit(m.Cause, `{"components":[]}`, "50006")
		s.Delete(m)
		s.edit(m.Cause, `{"content":"a"}`, "10008")
	})
}

func TestAFollowUpFillsADeferredAnswer(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		in := s.Run(ada, "x")
		s.answer(in, `{"type":5,"data":{"flags":64}}`, "No Content")
		s.follow(in, `"flags":64`)
		equal(s, "messages", len(in.Posted()), 1)
		s.follow(in, `"flags":0`)
		equal(s, "messages", len(in.Posted()), 2)
	})
}

func TestDiscordHasItsOwnClock(t *testing.T) {
	simulate(t, Options{ClockOffset: time.Hour}, func(s discord) {
		ids := map[string]bool{}
		for _, offset := range []time.Duration{time.Hour, -time.Hour, time.Hour} {
			if len(ids) > 0 {
				s.SetClockOffset(offset)
			}
			want, m := time.Now().Add(offset).UTC(), s.board(ada)
			id, _ := strconv.ParseInt(m.Cause.ID, 10, 64)
			equal(s, "the snowflake", id>>22+discordEpoch, want.UnixMilli())
			equal(s, "now", s.Now().UTC(), want)
			equal(s, "the host's moments", time.Since(m.First.At)+time.Since(m.Cause.Made), 0)
			header := s.edit(m.Cause, `{"content":"a"}`, want.Format(time.RFC3339)).Header()
			equal(s, "Date", header.Get("Date"), want.Format(http.TimeFormat))
			equal(s, "Reset", header.Get("X-RateLimit-Reset"), fmt.Sprint(want.Unix()+2, ".000"))
			ids[m.ID], ids[m.Cause.ID] = true, true
		}
		equal(s, "distinct IDs", len(ids), 6)
	})
}

func TestARestoredMessageCanBePressed(t *testing.T) {
	simulate(t, Options{ClockOffset: time.Hour}, func(old discord) {
		before := old.board(User{ID: "7", Name: "Eve", Place: ClosedServer})
		old.edit(before.Cause, `{"components":[{"type":1,"components":[{"type":2,"style":1,"label":"Resume","custom_id":"r"}]}]}`, "OK")
		var saved SavedMessage
		equal(old, "decoding", json.Unmarshal(marshal(before.Saved()), &saved), nil)
		time.Sleep(time.Minute)

		var observed []SavedMessage
		s := discord{old.TB, New(Options{ClockOffset: time.Hour, Observe: func(m *Message, _ *Frame) { observed = append(observed, m.Saved()) }})}
		m := s.Restore(saved)
		equal(s, "observed", string(marshal(observed)), string(marshal([]SavedMessage{before.Saved()})))
		equal(s, "age", time.Since(m.First.At), time.Minute)
		in := s.Tap(saved.User, m, "r")
		s.event(in, `"message":{"id":"`+before.ID, `"flags":64`, `"label":"Resume"`, "hello")
		s.answer(in, `{"type":7,"data":{"content":"back"}}`, "No Content")
		equal(s, "content", m.Now().Content, "back")
		s.edit(before.Cause, `{"content":"a"}`, "10015")
	})
}

func TestASeedReplaysWhateverTheOrder(t *testing.T) {
	run := func(seed uint64, users ...User) string {
		history := map[string][]time.Duration{}
		simulate(t, Options{Seed: seed, Latency: Typical, WriteTime: Typical}, func(s discord) {
			s.SetFaults(func(r Request) Fault {
				name := r.Interaction.User.Name
				history[name] = append(history[name], time.Since(s.started))
				return Fault{Linger: time.Duration(r.Random.IntN(1e8))}
			})
			var players sync.WaitGroup
			for _, user := range users {
				in := s.Run(user, "x")
				players.Go(func() {
					s.answer(in, hello, "No Content")
					for range 3 {
						s.edit(in, `{"content":"a"}`, "OK")
					}
				})
			}
			players.Wait()
		})
		return fmt.Sprint(history["Ada"])
	}
	alone := run(1, ada)
	if second := run(1, bob, ada); second != alone {
		t.Errorf("alone %s, but after Bob %s", alone, second)
	}
	if run(2, ada) == alone {
		t.Error("another seed gave the same run")
	}
}

func TestFaultsArePickedApartForTheBotTokensRoutes(t *testing.T) {
	simulate(t, Options{}, func(s discord) {
		var seen []string
		s.SetFaults(func(r Request) Fault {
			seen = append(seen, fmt.Sprint(r.Answer, r.FollowUp))
			return Fault{}
		})
		s.SetAPIFaults(func(method, route string) Fault {
			seen = append(seen, method+" "+route)
			return Fault{Status: http.StatusServiceUnavailable}
		})
		in := s.board(ada).Cause
		s.edit(in, `{"content":"a"}`, "OK")
		s.follow(in, "OK")
		s.send("", http.MethodGet, "/gateway", "", "Unavailable")
		s.api(http.MethodPost, emojis, upload("aa", pixel), "Unavailable")
		equal(s, "emojis", len(s.Emojis()), 0)
		equal(s, "seen", strings.Join(seen, ", "), "true false, false false, false true, GET /gateway, POST /applications/{application_id}/emojis")
	})
}
