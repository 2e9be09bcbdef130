package match

import (
	"testing"
	"time"

	"simon/engine"
)

// Level 4 is green, yellow, green, yellow, so this is its answer without the second tap.
func (t *table) slip() Answer { return t.pads(ada, 400*ms, green, green) }

func (t *table) onHint(a Action, typed ...engine.Colour) Answer {
	p := t.pressOf(ada, a)
	p.OnHint, p.Typed = true, typed
	return t.send(p)
}

func TestTheStagesOfAnAnswer(t *testing.T) {
	m := playing(Solo, 4)
	m.slip()
	equal(t, "after a slip", m.Snapshot().Pads, Slipped)
	m.pads(ada, time.Minute, green)
	equal(t, "presses while closed", m.game.State.Players[0].Done, 0)
	m.press(ada, Ready)
	equal(t, "after Ready", m.Snapshot().Pads, Pressing)
	m.slip()
	m.press(ada, Ready)
	m.pads(ada, time.Second, red)
	equal(t, "after a second slip", m.Snapshot().Pads, Typing)
	m.submit(ada, m.solution()...)
	equal(t, "flashes", m.flashes, nil)
	m.watch()
	equal(t, "level", m.game.State.Level, 5)
	equal(t, "in the next level", m.Snapshot().Pads, Pressing)
}

func TestASilenceInMidAnswerNamesTheStep(t *testing.T) {
	m := playing(Solo, 4)
	m.wait(time.Minute)
	m.pads(ada, 0, green)
	m.wait(engine.Silence - ms)
	equal(t, "silent", m.Snapshot().Status[0].Silent, false)
	m.wait(ms)
	equal(t, "silent", m.Snapshot().Status[0].Silent, true)
	m.pads(ada, 0, yellow)
	equal(t, "silent", m.Snapshot().Status[0].Silent, false)
}

func TestAPartysHintsLeadThroughTheStages(t *testing.T) {
	m := playing(Party, 4, bob)
	for i, c := range []struct {
		act      func() Answer
		response Response
		hint     Hint
	}{
		{m.slip, Whisper, PressReady},
		{func() Answer { return m.pads(ada, 400*ms, green) }, Acknowledge, NoHint},
		{func() Answer { return m.pads(ada, 2*time.Second, green) }, Whisper, PressReady},
		{func() Answer { return m.onHint(Ready) }, Rewrite, StartAgain},
		{func() Answer { return m.onHint(Ready) }, Rewrite, PressTheBoard},
		{m.slip, Whisper, TypeIt},
		{func() Answer { return m.onHint(Type) }, AskToType, NoHint},
		{func() Answer { return m.onHint(Submit, red) }, Rewrite, Mistyped},
		{func() Answer { return m.onHint(Submit, m.solution()...) }, Rewrite, Correct},
		{func() Answer { m.restart(); return m.onHint(Ready) }, Rewrite, PressTheBoard},
	} {
		if got := c.act(); got.Response != c.response || got.Hint != c.hint {
			t.Fatalf("step %d got %+v", i, got)
		}
	}
	equal(t, "live", m.Live(), false)
}

func TestASlipGivesThatPlayerAloneMoreTime(t *testing.T) {
	m := playing(Party, 4, bob, cy)
	almost := m.timeLimit() - time.Second
	m.submit(cy, m.solution()...)
	m.wait(almost)
	m.slip()
	m.wait(almost)
	m.press(ada, Ready)
	m.wait(almost)
	m.slip()
	m.wait(2 * almost)
	equal(t, "follow-ups", m.followUps, []FollowUp{{bob, OutOfTime}})
	m.submit(ada, m.solution()...)
	equal(t, "level", m.game.State.Level, 5)
}

func TestAMissWaitsForTheAnswersBeforeIt(t *testing.T) {
	for _, format := range []*Format{Solo, Daily} {
		for accepted, want := range map[bool]Outcome{true: Missed, false: ""} {
			m := playing(format, 4)
			m.holdAnswers = true
			first := m.pads(ada, 0, green).Ticket
			m.pads(ada, 200*ms, red)
			m.wait(patience)
			equal(t, "answers so far", m.answers[m.tickets], []Answer{{Ticket: m.tickets, Response: Stall}})
			m.apply(Answered{m.tickets, true})
			equal(t, "outcome so far", m.outcome, "")
			m.apply(Answered{first, accepted})
			equal(t, "outcome", m.outcome, want)
		}
	}
}

func TestASlowAnswerIsNotThePlayersPause(t *testing.T) {
	m := playing(Solo, 4)
	m.holdAnswers = true
	first := m.pads(ada, 0, green).Ticket
	m.wait(2 * time.Second)
	m.apply(Answered{first, true})
	m.pads(ada, 200*ms, green)
	equal(t, "stage", m.Snapshot().Pads, Slipped)
}

func TestOnlyTheMemberWhoseAnswersFailAnswersAgain(t *testing.T) {
	m := playing(Party, 4, bob, cy)
	m.pads(bob, 0, green)
	m.holdAnswers = true
	for _, want := range []Hint{PressReady, TypeIt} {
		m.apply(Answered{m.pads(ada, 2*time.Second, green).Ticket, false})
		equal(t, "hint", m.pads(ada, 2*time.Second, red).Hint, want)
		m.press(ada, Ready)
	}
	equal(t, "Bob's presses", m.game.State.Players[1].Done, 1)
	equal(t, "flashes", m.flashes, nil)
}
