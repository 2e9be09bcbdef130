package app

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"simon/internal/discord/discordtest"
	"simon/internal/simulator"
)

var someone = simulator.NewUser(1, "Ada")

type stage struct{ *discordtest.Stage }

// withMembers runs test on a network with a usual delay. The look-ups must earn no 429.
func withMembers(t *testing.T, test func(*stage, *Members)) {
	t.Helper()
	discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
		test(&stage{s}, NewMembers(s.Client))
		if earned := s.Sim.Stats().RateLimited; earned > 0 {
			s.Errorf("%d look-ups were rate limited", earned)
		}
	})
}

// join puts n users in a server, and returns their IDs.
func (s *stage) join(server string, n int) (ids []string) {
	for i := range n {
		user := simulator.NewUser(i, fmt.Sprint("Player ", i))
		user.Server = server
		s.Sim.SetMember(user)
		ids = append(ids, user.ID)
	}
	return ids
}

func (s *stage) wantLookUps(n int) {
	s.Helper()
	if got := s.Sim.Stats().MemberLookUps; got != n {
		s.Errorf("%d look-ups, want %d", got, n)
	}
}

func (s *stage) wantMembers(got []Member, want ...Member) {
	s.Helper()
	if !slices.Equal(got, want) {
		s.Errorf("got %v, want %v", got, want)
	}
}

const home = simulator.SharedServer

func TestMembersAreCachedUntilTheyAreOldOrDropped(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		ids := s.join(home, 2)
		s.Sim.RemoveMember(simulator.NewUser(1, ""))
		gone := Member{ID: ids[1], Left: true}
		rename := func(name string) { s.Sim.SetMember(simulator.NewUser(0, name)) }
		want := func(name string, lookUps int) {
			s.Helper()
			s.wantMembers(m.LookUp(s.Context(), home, ids), Member{ID: ids[0], Name: name}, gone)
			s.wantLookUps(lookUps)
		}
		want("Player 0", 2)
		rename("Ada")
		time.Sleep(9 * time.Minute)
		want("Player 0", 2)
		time.Sleep(time.Minute)
		want("Ada", 4)
		rename("Bea")
		m.Drop("7", ids[0])
		want("Ada", 4)
		m.Drop(home, ids[0])
		want("Bea", 5)
		rename("Cy")
		m.DropUser(ids[0])
		want("Cy", 6)
	})
}

func TestAMembersNicknameComesFirst(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		s.Intercept("/members/5", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, `{"nick":"Nick","joined_at":null,"user":{"id":"5","username":"ada","global_name":"Ada"}}`)
		})
		s.wantMembers(m.LookUp(s.Context(), home, []string{"5"}), Member{ID: "5", Name: "Nick"})
	})
}

func TestAResponseWithNoMemberRemovesNobody(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		for _, body := range []string{"", " null\n", "[]", "5", "{}", "<html>"} {
			s.Intercept("/members/5", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
			s.wantMembers(m.LookUp(s.Context(), home, []string{"5"}))
		}
	})
}

func TestLookUpsThatAreCutOffGoOnAndAreShared(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		ids := s.join(home, 20)
		ctx, cancel := context.WithTimeout(s.Context(), 500*time.Millisecond)
		defer cancel()
		began := time.Now()
		var callers sync.WaitGroup
		for range 10 {
			callers.Go(func() {
				if known := m.LookUp(ctx, home, ids); len(known) < 3 || len(known) > 5 || time.Since(began) != 500*time.Millisecond {
					s.Errorf("%d known after %v", len(known), time.Since(began))
				}
			})
		}
		callers.Wait()
		time.Sleep(5 * time.Second)
		if known := m.LookUp(ctx, home, ids); len(known) != len(ids) {
			s.Errorf("%d known later", len(known))
		}
		s.wantLookUps(len(ids))
	})
}

func TestAnAnswerOnItsWayDoesNotUndoADrop(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		s.Sim.SetAPIFaults(func(string, string) simulator.Fault { return simulator.Fault{Linger: 2 * time.Second} })
		time.AfterFunc(time.Second, func() {
			s.Sim.SetMember(someone)
			m.Drop(home, someone.ID)
		})
		s.wantMembers(m.LookUp(s.Context(), home, []string{someone.ID}))
		s.wantMembers(m.LookUp(s.Context(), home, []string{someone.ID}), Member{ID: someone.ID, Name: "Ada"})
	})
}

func TestAFailedLookUpRemovesNobody(t *testing.T) {
	for name, c := range map[string]struct {
		fault    simulator.Fault
		requests int           // for three users
		rest     time.Duration // before they are asked for again
	}{
		"500":           {simulator.Fault{Status: 500}, 3, 0},
		"no response":   {simulator.Fault{Drop: true}, 3, 0},
		"HTML 404":      {simulator.Fault{Status: 404, HTML: true}, 3, memberLife},
		"unknown user":  {simulator.Fault{Status: 404, Code: 10013}, 3, memberLife},
		"unknown guild": {simulator.Fault{Status: 404, Code: 10004}, 1, memberLife},
		"403":           {simulator.Fault{Status: 403, Code: 50001}, 1, memberLife},
		"429":           {simulator.Fault{Status: 429, RetryAfter: time.Minute}, 1, time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			withMembers(t, func(s *stage, m *Members) {
				ids, requests := s.join(home, 3), 0
				s.Sim.SetAPIFaults(func(string, string) simulator.Fault {
					requests++
					return c.fault
				})
				s.wantMembers(m.LookUp(s.Context(), home, ids))
				s.Sim.SetAPIFaults(nil)
				if c.rest > 0 {
					time.Sleep(c.rest - time.Second)
					s.wantMembers(m.LookUp(s.Context(), home, ids))
					time.Sleep(time.Second)
				}
				if known := m.LookUp(s.Context(), home, ids); len(known) != 3 || requests != c.requests {
					s.Errorf("%v after %d failed requests", known, requests)
				}
			})
		})
	}
}

func TestAFloodOfLookUpsIsPacedAndBounded(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		impatient, cancel := context.WithCancel(s.Context())
		cancel()
		m.LookUp(impatient, home, s.join(home, 1000))
		for server := range 100 {
			id := fmt.Sprint(1000 + server)
			m.LookUp(impatient, id, s.join(id, 10))
		}
		for range 60 {
			before := s.Sim.Stats().MemberLookUps
			time.Sleep(time.Second)
			if made := s.Sim.Stats().MemberLookUps - before; made > 40 {
				s.Errorf("%d look-ups in a second", made)
			}
		}
		time.Sleep(memberLife + time.Minute)
		s.wantLookUps(maxLookUps)
		m.LookUp(impatient, home, nil)
		m.mu.Lock()
		defer m.mu.Unlock()
		if kept := len(m.lookUps) + len(m.queues); kept > 0 {
			s.Errorf("%d old entries are kept", kept)
		}
	})
}

func TestClosingTheClientEndsLookUps(t *testing.T) {
	withMembers(t, func(s *stage, m *Members) {
		time.AfterFunc(time.Second, s.Client.Close)
		began := time.Now()
		m.LookUp(s.Context(), home, s.join(home, 50))
		if took := time.Since(began); took != time.Second {
			s.Errorf("returned after %v", took)
		}
	})
}
