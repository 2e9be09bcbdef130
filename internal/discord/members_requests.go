package discord

import (
	"math"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	codeUnknownGuild  = 10004
	codeUnknownMember = 10007

	// keptForGames is the part of the budget for invalid requests that look-ups leave alone.
	keptForGames = invalidBurst - 500
	// blindBatch is how many look-ups go together while no response has told the route's limit.
	blindBatch = 1
	// idleServer is how long a server's goroutine, and what it knows of the limit, outlasts its last look-up.
	idleServer = time.Minute
)

// work makes a server's look-ups, as many together as its rate limit has room for.
func (m *Members) work(server string, queue chan *lookUp) {
	for room := blindBatch; ; {
		select {
		case first := <-queue:
			batch := []*lookUp{first}
			for len(batch) < room && len(queue) > 0 {
				batch = append(batch, <-queue)
			}
			room = m.awaitRoom(m.fetchAll(batch))
			continue
		case <-time.After(idleServer):
		case <-m.client.ctx.Done():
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

// awaitRoom waits out a limit that is used up, and returns how many requests may then be made.
func (m *Members) awaitRoom(l limit) int {
	switch {
	case l.size <= 0:
		return blindBatch
	case l.remaining > 0:
		return l.remaining
	}
	sleep(m.client.ctx, l.resetAfter)
	return l.size
}

// fetchAll makes look-ups together, and returns what is left of the limit after them all.
func (m *Members) fetchAll(batch []*lookUp) limit {
	limits := make([]limit, len(batch))
	var group sync.WaitGroup
	for i, l := range batch {
		group.Go(func() { limits[i] = m.fetch(l) })
	}
	group.Wait()
	return tightest(limits)
}

// tightest joins the limits told to requests that went together, whose order at Discord is unknown.
func tightest(limits []limit) limit {
	joined, untold := limit{remaining: math.MaxInt}, 0
	for _, l := range limits {
		if l.size == 0 {
			untold++ // but it may have been counted
			continue
		}
		joined = limit{size: l.size, remaining: min(joined.remaining, l.remaining), resetAfter: max(joined.resetAfter, l.resetAfter)}
	}
	joined.remaining -= untold
	return joined
}

// fetch finishes one look-up, and returns the rate limit if a response told it.
func (m *Members) fetch(l *lookUp) limit {
	ctx := m.client.ctx
	if !m.wanted(l) || m.pace.Wait(ctx) != nil || !m.wanted(l) { // the wait can be long
		m.finish(l, Member{}, 0)
		return limit{}
	}
	var found discordgo.Member
	path := "/guilds/" + url.PathEscape(l.server) + "/members/" + url.PathEscape(l.user)
	left, err := m.client.attempt(ctx, keptForGames, apiCall(http.MethodGet, path, nil, &found))
	switch {
	case err == nil && found.User != nil:
		m.finish(l, Member{ID: l.user, Name: DisplayName(found.User, &found)}, memberLife)
	case err == nil || err.uncertain():
		m.finish(l, Member{}, 0)
	case err.Code == codeUnknownMember:
		m.finish(l, Member{ID: l.user, Left: true}, memberLife)
	case err.Status == http.StatusTooManyRequests:
		m.pause(err.RetryAfter)
		m.finish(l, Member{}, 0)
	case err.Status == http.StatusUnauthorized || err.Status == http.StatusForbidden || err.Code == codeUnknownGuild:
		m.leaveAlone(l.server)
		m.finish(l, Member{}, 0)
	default: // such as an unknown user, for whom a second request would do no better
		m.finish(l, Member{}, memberLife)
	}
	return left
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
