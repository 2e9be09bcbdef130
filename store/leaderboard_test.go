package store

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"simon/engine"
)

// model is what server 1's leaderboards should show, kept the plain way.
type model struct {
	best           map[ID]Record
	dailies        map[ID]map[engine.Day]int
	weekReached    map[ID]uint64
	member, hidden map[ID]bool
}

func (m model) week(id ID) (total int) {
	scores := []int{}
	for _, score := range m.dailies[id] {
		scores = append(scores, score)
	}
	slices.Sort(scores)
	for _, score := range scores[max(0, len(scores)-5):] {
		total += score
	}
	return total
}

func (m model) credit(c Credit, when uint64) {
	if old, played := m.best[c.Player]; !played || c.Score > old.Score {
		m.best[c.Player] = Record{c.Score, when}
	}
	m.member[c.Player] = m.member[c.Player] || c.Server == 1
	before, first := m.week(c.Player), m.dailies[c.Player] == nil
	if first {
		m.dailies[c.Player] = map[engine.Day]int{}
	}
	m.dailies[c.Player][c.Day] = max(c.Score, m.dailies[c.Player][c.Day])
	if first || m.week(c.Player) > before {
		m.weekReached[c.Player] = when
	}
}

func (m model) check(t *rapid.T, s *testStore, contest Contest, recordOf func(ID) (Record, bool)) {
	var want []Entry
	orders := map[ID]uint64{}
	for id := range m.best {
		if r, listed := recordOf(id); listed && m.member[id] && !m.hidden[id] {
			want, orders[id] = append(want, ranked(0, id, r.Score)), r.Order
		}
	}
	slices.SortFunc(want, func(a, b Entry) int {
		return cmp.Or(b.Score-a.Score, cmp.Compare(orders[a.Player], orders[b.Player]))
	})
	for i := range want {
		want[i].Rank = 1 + slices.IndexFunc(want, func(e Entry) bool { return e.Score == want[i].Score })
	}
	for id := range ID(modelPlayers) {
		board := Leaderboard{Top: want[:min(len(want), topSize)], Players: len(want), Hidden: m.hidden[id+1]}
		if i := slices.IndexFunc(want, func(e Entry) bool { return e.Player == id+1 }); i >= 0 {
			board.Caller = want[i]
		}
		got, err := s.Leaderboard(1, contest, id+1)
		must(t, err)
		equal(t, got, board)
	}
}

const modelPlayers = 16

func TestLeaderboardsAgreeWithASort(t *testing.T) {
	s := open(t, nil)
	s.skipSyncs()
	rapid.Check(t, func(t *rapid.T) {
		m := model{map[ID]Record{}, map[ID]map[engine.Day]int{}, map[ID]uint64{}, map[ID]bool{}, map[ID]bool{}}
		forget := func(id ID) {
			must(t, s.update(func(tx *transaction) { s.deletePlayer(tx, id) }))
			delete(m.best, id)
			delete(m.dailies, id)
			delete(m.member, id)
		}
		for id := range ID(modelPlayers) {
			forget(id + 1)
			must(t, s.SetHidden(1, id+1, false))
		}
		players := rapid.SampledFrom([]int{2, modelPlayers}).Draw(t, "players")
		for when := range rapid.IntRange(0, 60).Draw(t, "events") {
			id := ID(when*7%players + 1)
			switch event := rapid.IntRange(0, 15).Draw(t, "event"); event {
			case 15:
				forget(id)
			case 14:
				m.hidden[id] = !m.hidden[id]
				must(t, s.SetHidden(1, id, m.hidden[id]))
			case 13:
				m.member[id] = false
				must(t, s.UpdateMembers(1, MemberUpdate{Player: id, Left: true}))
			default:
				c := daily(id, ID(event+1)%3, saturday.Monday()+engine.Day(when/9), rapid.IntRange(0, 5).Draw(t, "score"))
				s.give(c)
				m.credit(c, uint64(when))
			}
		}
		m.check(t, s, classic, func(id ID) (Record, bool) { return m.best[id], m.best[id].Score > 0 })
		m.check(t, s, WeekContest(saturday), func(id ID) (Record, bool) { return Record{m.week(id), m.weekReached[id]}, true })
		place, err := s.Standing(classic, 0)
		must(t, err)
		equal(t, place.Players, len(m.best))
	})
}

func TestAPlayerIsKeptInTheirNewestServers(t *testing.T) {
	s := open(t, nil)
	for server := range ID(maxServers + 1) {
		s.give(scored(1, server+1, 4))
	}
	s.lists(1, classic)
	s.lists(2, classic, ranked(1, 1, 4))
	s.lists(maxServers+1, classic, ranked(1, 1, 4))
}

func TestADailyStaysForFourteenDays(t *testing.T) {
	s := open(t, nil)
	s.give(daily(1, 7, saturday, 5), daily(2, 7, saturday, 5), daily(3, 7, saturday, 0))
	s.give(daily(1, 7, saturday+1, 1), daily(2, 7, saturday+1, 0))
	s.wait(13 * oneDay)
	must(t, s.SweepRecords(t.Context()))
	s.lists(7, DailyContest(saturday), ranked(1, 1, 5), ranked(1, 2, 5), ranked(3, 3, 0))
	place, err := s.Standing(DailyContest(saturday), 0)
	must(t, err)
	equal(t, place, Standing{Above: 2, Players: 3})

	s.wait(oneDay)
	must(t, s.SweepRecords(t.Context()))
	s.lists(7, DailyContest(saturday))
	equal(t, s.player(2).Dailies, []DailyResult{{Day: saturday + 1, Order: 5}})
	equal(t, s.player(2).Streak, engine.Streak{Last: saturday + 1, Length: 2, Longest: 2})
}

func TestAnUnrankedDailyKeepsOnlyTheStreak(t *testing.T) {
	s := open(t, nil)
	inWords := daily(1, 7, saturday, 4)
	inWords.Mode, inWords.Unranked = engine.Read, true
	s.give(daily(1, 7, saturday, 0), inWords)
	for _, contest := range []Contest{DailyContest(saturday), WeekContest(saturday), classic} {
		s.lists(7, contest)
	}
	place, err := s.Standing(DailyContest(saturday), 4)
	must(t, err)
	equal(t, place, Standing{})
	result, _ := s.player(1).Daily(saturday)
	equal(t, result, DailyResult{Day: saturday, Score: 4, Order: 2, Unranked: true})
	equal(t, s.player(1).Streak.Length, 1)
}

func TestAResultIsSharedOnce(t *testing.T) {
	s := open(t, nil)
	s.give(daily(1, 7, saturday, 4))
	for i, step := range []struct {
		day             engine.Day
		shared, changed bool
	}{{saturday - 1, true, false}, {saturday, true, true}, {saturday, true, false}, {saturday, false, true}, {saturday, true, true}} {
		if changed, err := s.SetShared(1, step.day, step.shared); err != nil || changed != step.changed {
			t.Errorf("step %d: %v, %v", i, changed, err)
		}
	}
}
