package app

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"simon/internal/discord"
)

const (
	// memberLife is how long an answer is believed, and a refusing server left alone.
	memberLife = 10 * time.Minute
	// lookUpsPerSecond is also the burst, so no second has over 40 of the bot token's 50.
	lookUpsPerSecond = 20
	// Past these many unfinished look-ups, further users go without.
	maxLookUps       = 500
	maxServerLookUps = 100
)

// Member is what a server knows of a user.
type Member struct {
	ID   string
	Name string // empty if Left
	Left bool
}

// Members finds out who is still in a server, and under what name. It is safe for concurrent use.
type Members struct {
	client *discord.Client
	pace   *rate.Limiter

	mu          sync.Mutex // guards the rest
	lookUps     map[memberKey]*lookUp
	unfinished  int
	queues      map[string]chan *lookUp // by server, each with its goroutine
	refused     map[string]time.Time    // until when a server is left alone
	pausedUntil time.Time               // for all servers, after a 429
	swept       time.Time
}

type memberKey struct{ server, user string }

// lookUp is one request, and then its cached answer.
type lookUp struct {
	memberKey
	done    chan struct{}
	member  Member    // zero if nothing is known
	expires time.Time // zero until done
}

func (l *lookUp) expired(now time.Time) bool { return !l.expires.IsZero() && !now.Before(l.expires) }

// NewMembers returns Members that know nobody yet. Their work ends when client is closed.
func NewMembers(client *discord.Client) *Members {
	return &Members{
		client: client, pace: rate.NewLimiter(lookUpsPerSecond, lookUpsPerSecond),
		lookUps: map[memberKey]*lookUp{}, queues: map[string]chan *lookUp{}, refused: map[string]time.Time{},
	}
}

// LookUp returns, in order, those of users that are known once all have been looked
// up or ctx ends. A failed look-up yields nothing. Those that ctx cuts off go on, for next time.
func (m *Members) LookUp(ctx context.Context, server string, users []string) []Member {
	lookUps := m.begin(server, users)
	for _, l := range lookUps {
		select {
		case <-l.done:
		case <-ctx.Done():
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var known []Member
	for _, l := range lookUps {
		if l.member.ID != "" && m.lookUps[l.memberKey] == l { // and was not dropped meanwhile
			known = append(known, l.member)
		}
	}
	return known
}

// Note keeps what an interaction has told of a member, in place of any look-up.
func (m *Members) Note(server string, member Member) {
	l := &lookUp{memberKey: memberKey{server, member.ID}, done: make(chan struct{}), member: member, expires: time.Now().Add(memberLife)}
	close(l.done)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lookUps[l.memberKey] = l
}

// Drop forgets what is known of a user in one server, and any answer still on its way.
func (m *Members) Drop(server, user string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.lookUps, memberKey{server, user})
}

// DropUser is Drop for every server.
func (m *Members) DropUser(user string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.lookUps, func(key memberKey, _ *lookUp) bool { return key.user == user })
}

// begin returns a look-up for each user who has one, or can be given one.
func (m *Members) begin(server string, users []string) []*lookUp {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.sweep(now)
	var lookUps []*lookUp
	for _, user := range users {
		key := memberKey{server, user}
		l := m.lookUps[key]
		if l == nil || l.expired(now) {
			l = m.enqueue(key)
		}
		if l != nil {
			lookUps = append(lookUps, l)
		}
	}
	return lookUps
}

// sweep bounds the cache: it holds no more than the pace lets in during two lives.
func (m *Members) sweep(now time.Time) {
	if now.Sub(m.swept) < memberLife {
		return
	}
	m.swept = now
	maps.DeleteFunc(m.lookUps, func(_ memberKey, l *lookUp) bool { return l.expired(now) })
	maps.DeleteFunc(m.refused, func(_ string, until time.Time) bool { return now.After(until) })
}

// enqueue returns nil if the server may not be asked, or too many are waiting.
func (m *Members) enqueue(key memberKey) *lookUp {
	queue := m.queues[key.server]
	if !m.mayAsk(key.server) || m.unfinished >= maxLookUps || len(queue) >= maxServerLookUps {
		return nil
	}
	if queue == nil {
		queue = make(chan *lookUp, maxServerLookUps)
		m.queues[key.server] = queue
		go m.work(key.server, queue)
	}
	l := &lookUp{memberKey: key, done: make(chan struct{})}
	m.lookUps[key] = l
	m.unfinished++
	queue <- l
	return l
}

func (m *Members) mayAsk(server string) bool {
	now := time.Now()
	return m.client.Context().Err() == nil && !now.Before(m.pausedUntil) && !now.Before(m.refused[server])
}

// finish keeps an answer for life. One with no life is not kept, so the user is asked for again.
func (m *Members) finish(l *lookUp, member Member, life time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	l.member, l.expires = member, time.Now().Add(life)
	if life == 0 && m.lookUps[l.memberKey] == l {
		delete(m.lookUps, l.memberKey)
	}
	m.unfinished--
	close(l.done)
}
