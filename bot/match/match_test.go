package match

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"simon/engine"
	"simon/store"
)

const green, red, yellow, blue = engine.Green, engine.Red, engine.Yellow, engine.Blue

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Level 4 of every match here is green, yellow, green, yellow.
func TestWhatBecomesOfAPersonalGame(t *testing.T) {
	dropATap := func(m *table) { m.pads(ada, 400*ms, green, green) }
	failAnAnswer := func(m *table) {
		m.holdAnswers = true
		ticket := m.pads(ada, 400*ms, green).Ticket
		m.holdAnswers = false
		m.apply(Answered{ticket, false})
	}
	for name, c := range map[string]struct {
		format   *Format
		play     func(*table)
		outcome  Outcome
		level    int
		replayed bool
	}{
		"the right answer":             {Solo, func(m *table) { m.pads(ada, 0, m.solution()...) }, "", 5, false},
		"the right answer, typed":      {Solo, func(m *table) { m.pads(ada, 0, green); m.submit(ada, m.solution()...) }, "", 5, false},
		"a wrong first press":          {Solo, func(m *table) { m.pads(ada, 0, yellow) }, Missed, 4, false},
		"a wrong typed answer":         {Solo, func(m *table) { m.submit(ada, green, green, yellow, red) }, Missed, 4, false},
		"too few typed":                {Solo, func(m *table) { m.submit(ada, red) }, "", 4, false},
		"a dropped tap":                {Solo, dropATap, "", 4, false},
		"a considered miss":            {Solo, func(m *table) { m.pads(ada, 1400*ms, green, green) }, Missed, 4, false},
		"a miss that nothing explains": {Solo, func(m *table) { m.pads(ada, 400*ms, green, red) }, Missed, 4, false},
		"a miss after Ready":           {Solo, func(m *table) { dropATap(m); m.press(ada, Ready); m.pads(ada, 0, red) }, Missed, 4, false},
		"drumming on after a dropped tap": {Solo, func(m *table) {
			dropATap(m)
			m.pads(ada, 3*time.Second, red, red, red, red)
			m.press(ada, Ready)
			m.pads(ada, 0, m.solution()...)
		}, "", 5, false},
		"Stop in a daily":                    {Daily, func(m *table) { m.press(ada, Stop) }, "", 4, false},
		"the same, after a restart":          {Daily, func(m *table) { m.restart(); m.press(ada, Stop) }, "", 4, true},
		"a typo late in ten minutes":         {Solo, func(m *table) { m.wait(IdleLimit - ms); m.submit(ada, red); m.wait(IdleLimit - ms) }, "", 4, false},
		"a box left open":                    {Solo, func(m *table) { m.wait(8 * time.Minute); m.press(ada, Type); m.wait(6 * time.Minute) }, Idled, 4, false},
		"a board that Discord made private":  {Solo, func(m *table) { m.apply(MadePrivate{}) }, "", 4, false},
		"a failed answer":                    {Solo, failAnAnswer, "", 4, true},
		"a failed answer in a daily":         {Daily, func(m *table) { failAnAnswer(m); m.pads(ada, 3*time.Second, red) }, "", 4, false},
		"a refused pad":                      {Solo, func(m *table) { m.apply(Refused{4}) }, "", 4, true},
		"a refused pad in a daily":           {Daily, func(m *table) { m.apply(Refused{4}) }, "", 4, false},
		"a gap in the gateway":               {Daily, func(m *table) { m.apply(GatewayGap{}) }, "", 4, true},
		"a restart, then any pad":            {Solo, func(m *table) { m.restart(); m.pads(ada, 0, red) }, "", 4, true},
		"a restart, then Stop":               {Solo, func(m *table) { m.restart(); m.press(ada, Stop) }, Stopped, 4, false},
		"ten idle minutes":                   {Solo, func(m *table) { m.wait(IdleLimit) }, Idled, 4, false},
		"the same, with a recall in between": {Daily, func(m *table) { m.wait(IdleLimit - time.Second); m.apply(Recall{}); m.wait(time.Minute) }, "", 4, false},
		"the same, in an outage":             {Solo, func(m *table) { m.gatewayDown = true; m.wait(time.Hour); m.press(ada, Stuck) }, "", 4, true},
		"a deleted board":                    {Solo, func(m *table) { m.apply(BoardLost{Gone: true}) }, Deleted, 4, false},
		"a daily's deleted board":            {Daily, func(m *table) { m.apply(BoardLost{Gone: true}); m.apply(Recall{}) }, "", 4, false},
		"a newer game":                       {Solo, func(m *table) { m.apply(Replace{}) }, Replaced, 4, false},
		"/forget":                            {Daily, func(m *table) { m.apply(Forget{ada}) }, Forgotten, 4, false},
	} {
		t.Run(name, func(t *testing.T) {
			m := playing(c.format, 4)
			c.play(m)
			equal(t, "outcome", m.outcome, c.outcome)
			equal(t, "level", m.game.State.Level, c.level)
			equal(t, "replayed", m.phase == Watching && m.cue != Cleared, c.replayed)
		})
	}
}

// Level 2 is green, yellow.
func TestWhoWinsASharedGame(t *testing.T) {
	const pause = 3 * time.Second
	for name, c := range map[string]struct {
		format  *Format
		play    func(*table)
		outcome Outcome
		winners []store.ID
	}{
		"the last one standing": {Party, func(m *table) { m.pads(bob, 0, red); m.pads(ada, 0, green, yellow) }, Decided, []store.ID{ada}},
		"the furthest":          {Party, func(m *table) { m.pads(bob, 0, green); m.wait(time.Minute) }, Decided, []store.ID{bob}},
		"a tie":                 {Party, func(m *table) { m.wait(time.Minute) }, Decided, []store.ID{ada, bob}},
		"not one who stopped":   {Party, func(m *table) { m.pads(ada, 0, green); m.press(ada, Stop); m.pads(bob, 0, red) }, Decided, []store.ID{bob}},
		"not one who finished and stopped": {Party, func(m *table) {
			m.pads(ada, 0, green, yellow)
			m.press(ada, Stop)
			m.pads(bob, 0, red)
		}, Decided, []store.ID{bob}},
		"not one who was forgotten": {Party, func(m *table) { m.pads(ada, 0, green); m.apply(Forget{ada}); m.pads(bob, 0, red) }, Decided, []store.ID{bob}},
		"nobody, if all stop":       {Party, func(m *table) { m.press(ada, Stop); m.press(bob, Stop) }, Decided, nil},
		"nobody, if the others are away": {Party, func(m *table) {
			m.restart()
			m.press(ada, Stuck)
			m.watch()
			m.pads(ada, 0, green, yellow)
			m.wait(time.Minute)
		}, Abandoned, nil},
		"one who outlasts another that came back": {Party, func(m *table) {
			m.restart()
			m.press(bob, Stuck)
			m.watch()
			m.pads(ada, 0, green, yellow)
			m.wait(time.Minute)
		}, Decided, []store.ID{ada}},
		"not one who is away, when the other misses": {Party, func(m *table) { m.restart(); m.press(ada, Stuck); m.watch(); m.pads(ada, 0, red); m.wait(time.Minute) }, Abandoned, nil},
		"nor one who had finished the level": {Party, func(m *table) {
			m.pads(bob, 0, green, yellow)
			m.restart()
			m.press(ada, Stop)
		}, Abandoned, nil},
		"nobody, while the gateway is down": {Party, func(m *table) { m.pads(ada, 0, green, yellow); m.gatewayDown = true; m.wait(time.Hour) }, "", nil},

		"a duel's miss":                       {Duel, func(m *table) { m.pads(bob, pause, red) }, Decided, []store.ID{ada}},
		"a duel's time limit":                 {Duel, func(m *table) { m.finishLevel(); m.wait(18 * time.Second) }, Decided, []store.ID{bob}},
		"a duel's Stop in waiting":            {Duel, func(m *table) { m.finishLevel(); m.press(bob, Stop) }, Decided, []store.ID{ada}},
		"a time limit before each has played": {Duel, func(m *table) { m.wait(17 * time.Second) }, Abandoned, nil},
		"a Stop before each has played":       {Duel, func(m *table) { m.press(ada, Stop) }, Abandoned, nil},
		"a miss while the other is away":      {Duel, func(m *table) { m.restart(); m.press(bob, Stuck); m.watch(); m.pads(bob, 0, red) }, Abandoned, nil},
		"a Stop while the other is away":      {Duel, func(m *table) { m.finishLevel(); m.restart(); m.press(bob, Stop) }, Abandoned, nil},
		"/forget while the other is away":     {Duel, func(m *table) { m.finishLevel(); m.restart(); m.apply(Forget{bob}) }, Abandoned, nil},
		"any colour may be added":             {Duel, func(m *table) { m.pads(bob, pause, green, blue); m.pads(ada, pause, green, yellow) }, Decided, []store.ID{bob}},
		"a press out of turn":                 {Duel, func(m *table) { m.pads(ada, 0, red) }, "", nil},
		"a duellist who is away":              {Duel, func(m *table) { m.restart(); m.press(ada, Stuck); m.wait(time.Hour) }, Abandoned, nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := playing(c.format, 2, bob)
			c.play(m)
			equal(t, "outcome", m.outcome, c.outcome)
			equal(t, "winners", m.winners(), c.winners)
		})
	}
}

func TestHintsInLobbies(t *testing.T) {
	for name, c := range map[string]struct {
		format *Format
		before func(*table)
		by     store.ID
		action Action
		want   Hint
	}{
		"alone":              {Party, func(*table) {}, ada, Start, TooFew},
		"joined twice":       {Party, func(*table) {}, ada, Join, AlreadyIn},
		"an onlooker starts": {Party, func(m *table) { m.wait(HostsHeadStart) }, eve, Start, NotIn},
		"a guest, too soon":  {Party, func(m *table) { m.press(bob, Join); m.wait(HostsHeadStart - ms) }, bob, Start, HostStarts},
		"a rematch":          {Party, func(*table) {}, bob, Rematch, InRematch},
		"a late rematch":     {Duel, func(m *table) { m.press(bob, Join) }, cy, Rematch, RematchBegun},
		"a rematch, twice":   {Duel, func(m *table) { m.press(bob, Rematch) }, bob, Rematch, InRematch},
		"one's own duel":     {Duel, func(*table) {}, ada, Join, OwnChallenge},
		"another's duel":     {Duel, func(m *table) { m.game.Invited.Player = bob }, eve, Join, NotInvited},
		"an onlooker's Stop": {Duel, func(m *table) { m.press(bob, Join) }, eve, Stop, Spectator},
		"out of turn":        {Duel, func(m *table) { m.press(bob, Join) }, bob, Pad, NotYourTurn},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTable(c.format, engine.Classic)
			c.before(m)
			answer := m.press(c.by, c.action)
			equal(t, "answer", answer, Answer{answer.Ticket, Whisper, c.want})
		})
	}
}

func TestALobbyPassesToTheNextToHaveJoined(t *testing.T) {
	m := newTable(Party, engine.Classic)
	for _, guest := range []store.ID{bob, cy, eve} {
		m.press(guest, Join)
	}
	m.press(ada, Leave)
	equal(t, "host", m.Host(), bob)
	m.restart()
	m.apply(Forget{bob})
	equal(t, "host", m.Host(), cy)
	m.wait(HostsHeadStart)
	m.press(eve, Start)
	equal(t, "phase", m.phase, Watching)
	equal(t, "credits", m.credits, []store.Credit{{Player: cy, Server: 7}, {Player: eve, Server: 7}})
}

func TestADailyIsCreditedFromItsStartAndNamedOnlyThen(t *testing.T) {
	for mode, unranked := range map[engine.Mode]bool{engine.Classic: false, engine.Read: true} {
		m, day := newTable(Daily, mode), engine.DayOf(noon)
		m.watch()
		m.press(ada, Ready)
		m.finishLevel()
		equal(t, "credits", m.credits, []store.Credit{
			{Player: ada, Played: true, Server: 7, Name: "Ada", Mode: mode, Day: day, Began: noon, Unranked: unranked},
			{Player: ada, Mode: mode, Score: 1, Day: day, Began: noon, Unranked: unranked},
		})
		equal(t, "expiry", m.saved.Game.Expires, noon.Add(13*time.Hour))
	}
}

func TestARecallShowsEachColourOnce(t *testing.T) {
	for delay := time.Duration(0); delay < 4*time.Second; delay += 100 * ms {
		for _, removed := range []bool{false, true} {
			m := playing(Daily, 4)
			m.finishLevel()
			m.wait(delay)
			if removed {
				m.holdFrames = true
				m.apply(BoardLost{Gone: true})
				m.wait(time.Minute)
				m.holdFrames = false
			}
			m.apply(Recall{Arrived: m.now})
			m.confirm()
			m.watch()
			equal(t, "flashes", m.flashes, []int{1, 2, 3, 4, 5})
		}
	}
}

func TestAPressCountsByItsStamp(t *testing.T) {
	m := playing(Party, 1, bob, cy)
	deadline := m.deadline
	m.now = deadline.Add(time.Second) // the gateway has yet to answer the probe
	probe := m.Apply(m.now, Tick{}).Probe
	for player, made := range map[store.ID]time.Time{ada: deadline.Add(-ms), bob: deadline.Add(ms)} {
		p := m.pressOf(player, Pad)
		p.Made = made
		m.send(p)
	}
	m.apply(Probed{*probe, true})
	equal(t, "winners", m.winners(), []store.ID{ada})
	equal(t, "follow-ups", m.followUps, []FollowUp{{bob, OutOfTime}, {cy, OutOfTime}})
}

func TestAnotherGamesRecordTakesAwayTheCheer(t *testing.T) {
	m := playing(Solo, 3)
	m.apply(Saved{Change: m.saved})
	m.apply(Saved{Change: m.saved, Record: 2}) // its own
	equal(t, "best before", m.game.BestBefore, 0)
	m.apply(Saved{Change: m.saved, Record: 5})
	equal(t, "best before", m.game.BestBefore, 5)
}

func TestAColourThatWasCutShortIsShownAgain(t *testing.T) {
	m := playing(Solo, 2)
	m.finishLevel()
	m.holdFrames = true
	for _, took := range []time.Duration{400 * ms, 100 * ms} {
		m.wait(m.wake.Sub(m.now))
		sent := m.now
		m.now = sent.Add(took)
		m.apply(Confirmed{Frame: m.frame, Sent: sent, Done: m.now, Transit: 300 * ms})
	}
	equal(t, "cue", m.cue, Replay)
}

func TestALongSequenceIsReadInPages(t *testing.T) {
	m := newTable(Solo, engine.Read)
	m.saved.Game.State.Level = 2*PageSize + 1
	m.restart()
	var pages []int
	for m.press(ada, Stuck); m.phase == Reading; m.press(ada, Ready) {
		pages = append(pages, m.Snapshot().Seen)
	}
	if !slices.Equal(pages, []int{0, PageSize, 2 * PageSize}) || m.phase != Answering {
		t.Errorf("pages %v, then phase %d", pages, m.phase)
	}
}

func TestADeadlineGetsALastCall(t *testing.T) {
	m := playing(Party, 1, bob)
	m.wait(m.deadline.Sub(m.now) - lastCall - ms)
	equal(t, "last call", m.Snapshot().LastCall, false)
	m.wait(ms)
	equal(t, "last call", m.Snapshot().LastCall, true)
}

func TestALateAcceptCallsTheChallengerAndWaits(t *testing.T) {
	for after, want := range map[time.Duration]struct {
		response Response
		calls    store.ID
	}{lateAccept: {Update, 0}, 8 * time.Minute: {Post, ada}} {
		m := newTable(Duel, engine.Classic)
		m.wait(after)
		equal(t, "response", m.press(bob, Join).Response, want.response)
		m.wait(IdleLimit - ms)
		equal(t, "called", m.Snapshot().Calls, want.calls)
		m.pads(ada, 0, red)
		equal(t, "level", m.game.State.Level, 2)
		equal(t, "called", m.Snapshot().Calls, 0)
	}
}

func TestASharedGameThatNobodyCanSeeCloses(t *testing.T) {
	m := newTable(Party, engine.Classic)
	m.apply(MadePrivate{})
	equal(t, "outcome", m.outcome, Unseen)
}
