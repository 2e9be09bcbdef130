package app

import (
	"context"
	"errors"
	"net/http"
	"time"

	"simon/internal/discord"
)

const (
	codeUnknownGuild  = 10004
	codeUnknownMember = 10007

	// idleServer is how long a server's goroutine outlasts its last look-up.
	idleServer = time.Minute
)

// work makes a server's look-ups one after another, within their rate limit.
func (m *Members) work(server string, queue chan *lookUp) {
	ctx := m.client.Context()
	for {
		select {
		case l := <-queue:
			discord.Sleep(ctx, m.fetch(ctx, l).Wait())
			continue
		case <-time.After(idleServer):
		case <-ctx.Done():
		}
		if m.retire(server) {
			return
		}
	}
}

// retire removes a server's queue, unless something has just come into it.
func (m *Members) retire(server string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.queues[server]) > 0 {
		return false
	}
	delete(m.queues, server)
	return true
}

// fetch finishes one look-up, and returns the rate limit if a response told it.
func (m *Members) fetch(ctx context.Context, l *lookUp) discord.Limit {
	if !m.wanted(l) || m.pace.Wait(ctx) != nil || !m.wanted(l) { // the wait can be long
		m.finish(l, Member{}, 0)
		return discord.Limit{}
	}
	call := discord.Call{Optional: true}
	found, err := m.client.Session.GuildMember(l.server, l.user, call.Within(ctx))
	failure, failed := errors.AsType[*discord.Error](err)
	switch {
	case err == nil && found.User != nil:
		m.finish(l, Member{ID: l.user, Name: discord.DisplayName(found.User, found)}, memberLife)
	case errors.Is(err, discord.ErrBadToken), failed && (failure.Status == http.StatusForbidden || failure.Code == codeUnknownGuild):
		m.leaveAlone(l.server)
		m.finish(l, Member{}, 0)
	case !failed || !failure.Refused():
		m.finish(l, Member{}, 0)
	case failure.Code == codeUnknownMember:
		m.finish(l, Member{ID: l.user, Left: true}, memberLife)
	case failure.Status == http.StatusTooManyRequests:
		m.pause(failure.RetryAfter)
		m.finish(l, Member{}, 0)
	default: // such as an unknown user, for whom a second request would do no better
		m.finish(l, Member{}, memberLife)
	}
	return call.Limit
}

// wanted reports whether a look-up that has waited should still be made.
func (m *Members) wanted(l *lookUp) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.mayAsk(l.server) && m.lookUps[l.memberKey] == l
}

// pause holds back every server's look-ups. Each keeps to its own limit, so a 429 is likely to be about them all.
func (m *Members) pause(d time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if until := time.Now().Add(d); until.After(m.pausedUntil) {
		m.pausedUntil = until
	}
}

func (m *Members) leaveAlone(server string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refused[server] = time.Now().Add(memberLife)
}
