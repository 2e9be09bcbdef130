package store

import (
	"sync"
	"sync/atomic"
	"testing"

	"simon/engine"
)

func TestHidingHoldsBeforePlayingAndThroughForgetting(t *testing.T) {
	s := open(t, nil)
	must(t, s.SetHidden(7, 1, true))
	equal(t, s.player(1), Player{})
	s.give(scored(1, 7, 9), scored(2, 7, 5))
	must(t, s.Forget(1))
	s.give(scored(1, 7, 8), scored(1, 8, 8))
	s.lists(7, classic, ranked(1, 2, 5))
	s.lists(8, classic, ranked(1, 1, 8))
	must(t, s.SetHidden(7, 1, false))
	s.lists(7, classic, ranked(1, 1, 8), ranked(2, 2, 5))
}

func TestMembersAreRenamedOrDroppedButNeverAdded(t *testing.T) {
	s := open(t, nil)
	s.give(scored(1, 7, 9), scored(2, 7, 5), scored(3, 8, 4))
	must(t, s.UpdateMembers(7, MemberUpdate{Player: 1, Left: true}, MemberUpdate{2, "New", false}, MemberUpdate{3, "New", false}, MemberUpdate{4, "New", false}))
	s.lists(7, classic, Entry{1, 2, "New", 5})
	s.lists(8, classic, ranked(1, 3, 4))
	equal(t, s.player(4), Player{})
	s.give(scored(1, 7, 0))
	s.lists(7, classic, ranked(1, 1, 9), Entry{2, 2, "New", 5})
}

// claim returns the zero Recap if there is none to claim.
func (s *testStore) claim(server ID, today engine.Day) Recap {
	s.t.Helper()
	recap, claimed, err := s.ClaimRecap(server, today)
	must(s.t, err)
	equal(s.t, claimed, recap.Day != 0)
	return recap
}

func TestARecapComesOnce(t *testing.T) {
	s := open(t, nil)
	s.give(daily(1, 7, saturday, 3), daily(2, 7, saturday, 1))
	var claims atomic.Int64
	var crowd sync.WaitGroup
	for range 50 {
		crowd.Go(func() { claims.Add(int64(s.claim(7, saturday+1).Players)) })
	}
	crowd.Wait()
	equal(t, claims.Load(), 2)

	s.restartWith(s.content())
	commits := s.commits.Load()
	equal(t, s.claim(7, saturday+1), Recap{})
	equal(t, s.commits.Load(), commits)
	must(t, s.ReleaseRecap(7, saturday+1))
	equal(t, s.claim(7, saturday+1).Players, 2)
}

func TestARecapNeedsTwoPlayersAndItsSetting(t *testing.T) {
	s := open(t, nil)
	s.give(daily(1, 7, saturday, 3), daily(2, 7, saturday, 1))
	must(t, s.SetHidden(7, 2, true))
	equal(t, s.claim(7, saturday+1), Recap{})
	must(t, s.SetHidden(7, 2, false))
	must(t, s.SetRecaps(7, false))
	equal(t, s.claim(7, saturday+1), Recap{})
	must(t, s.SetRecaps(7, true))
	equal(t, s.claim(7, saturday+1).Players, 2)
}

func TestAWeeksFirstRecapNamesLastWeeksWinners(t *testing.T) {
	s := open(t, nil)
	const sunday, monday = saturday + 1, saturday + 2
	s.give(daily(1, 7, saturday-2, 1), daily(2, 7, saturday, 6), daily(1, 7, sunday, 5))
	s.give(daily(1, 7, monday, 2), daily(2, 7, monday, 4), daily(3, 7, monday, 2), daily(4, 7, monday, 0), daily(1, 7, monday+1, 0))
	want := Recap{
		Day: monday, Top: []Entry{ranked(1, 2, 4), ranked(2, 1, 2), ranked(2, 3, 2), ranked(4, 4, 0)}, Players: 4, Streak: 4,
		WeekWinners: []Entry{ranked(1, 2, 6), ranked(1, 1, 6)},
	}
	equal(t, s.claim(7, monday+1), want)
	must(t, s.ReleaseRecap(7, monday+1))
	equal(t, s.claim(7, monday+1), want)
	s.give(daily(2, 7, monday+1, 1))
	equal(t, s.claim(7, monday+2), Recap{Day: monday + 1, Top: []Entry{ranked(1, 2, 1), ranked(2, 1, 0)}, Players: 2, Streak: 5})
}

func TestARecapNamesEveryoneUpToALimit(t *testing.T) {
	s := open(t, nil)
	inWords := daily(1, 7, saturday, 3)
	inWords.Mode, inWords.Unranked = engine.Read, true
	s.give(inWords, daily(2, 7, saturday, 1))
	want := Recap{Day: saturday, Top: []Entry{ranked(1, 2, 1)}, InWords: []Entry{ranked(0, 1, 3)}, Players: 2, Streak: 1}
	equal(t, s.claim(7, saturday+1), want)

	for id := range ID(recapNames) {
		s.give(daily(10+id, 7, saturday, 2))
	}
	recap, err := s.Recap(7, saturday+1)
	must(t, err)
	equal(t, [3]int{len(recap.Top), len(recap.InWords), recap.Players}, [3]int{recapNames, 0, recapNames + 2})
}

func TestAnIdleServerIsDeleted(t *testing.T) {
	s := open(t, nil)
	for id := range ID(3 * sweepWrites) {
		s.give(scored(id+10, 7, 0))
	}
	s.give(scored(1, 7, 9), scored(1, 8, 9))
	must(t, s.SetHidden(7, 2, true))
	must(t, s.SetRecaps(7, false))
	s.wait(179 * oneDay)
	s.give(Credit{Player: 3, Server: 8})
	must(t, s.SweepRecords(t.Context()))
	s.lists(7, classic, ranked(1, 1, 9))

	s.wait(oneDay)
	must(t, s.SweepRecords(t.Context()))
	s.lists(7, classic)
	s.lists(8, classic, ranked(1, 1, 9))
	equal(t, s.player(10+3*sweepWrites-1), Player{Games: 1})
	today := s.today()
	s.give(daily(2, 7, today, 1), daily(3, 7, today, 1))
	equal(t, s.claim(7, today+1).Players, 2) // nobody is hidden, and recaps are on
}
