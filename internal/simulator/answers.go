package simulator

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

const (
	editsPerWindow = 5
	maxFollowUps   = 5 // for an app that only its user has installed
)

var unknownMessage = refuse(http.StatusNotFound, 10008, "Unknown Message")

func (s *Simulator) answer(c *call) result {
	var body struct {
		Type int     `json:"type"`
		Data payload `json:"data"`
	}
	if err := decode(c.body, &body); err != nil {
		return malformed(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.interactions[c.PathValue("interaction_token")]
	switch {
	case in != nil && in.answered:
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case in == nil || in.ID != c.PathValue("interaction_id") || in.event == nil:
		return refuse(http.StatusNotFound, 10062, "Unknown interaction")
	case body.Type == 4:
		f, err := body.Data.over(blankFrame)
		if err != nil {
			return malformed(err)
		}
		in.original = s.post(in, body.Data, f)
	case body.Type == 5:
		in.original = s.post(in, body.Data, &Frame{Loading: true, content: blankFrame.content, rows: blankFrame.rows, replaced: make(chan struct{})})
	case body.Type == 6 && in.On != nil:
		in.original = in.On
	case body.Type == 7 && in.On != nil:
		if res := s.change(in.On, body.Data); res.status != 0 {
			return res
		}
		in.original = in.On
	default:
		return malformed(fmt.Errorf("type %d does not answer this interaction", body.Type))
	}
	in.answered, in.took = true, c.received.Sub(in.sent)
	in.settle()
	return result{status: http.StatusNoContent}
}

// change returns the zero result if it worked.
func (s *Simulator) change(m *Message, p payload) result {
	if m.deleted {
		return unknownMessage
	}
	f, err := p.over(m.Now())
	if err != nil {
		return malformed(err)
	}
	s.show(m, p, f)
	return result{}
}

// withToken runs use for a request that an interaction's token allows.
func (s *Simulator) withToken(c *call, use func(*Interaction, payload) result) result {
	var p payload
	if err := decode(c.body, &p); err != nil {
		return malformed(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.interactions[c.PathValue("webhook_token")]
	if in == nil || !in.answered || c.PathValue("webhook_id") != App {
		return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
	}
	if time.Since(in.Made) > tokenLife {
		return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	}
	if wait := in.bucket.take(s.options.EditWindow, c.header); wait > 0 {
		s.stats.RateLimited++
		return tooFast(c, wait, 0)
	}
	return use(in, p)
}

func (s *Simulator) edit(c *call) result {
	return s.withToken(c, func(in *Interaction, p payload) result {
		m, id := in.original, c.PathValue("message_id")
		for _, posted := range in.posted {
			if posted.ID == id {
				m = posted
			}
		}
		if id != "@original" && id != m.ID {
			return unknownMessage
		}
		// The limit on old messages is unpublished. One edit a minute makes it felt.
		if time.Since(m.First.At) > time.Hour {
			if wait := time.Minute - time.Since(m.oldEdit); wait > 0 {
				s.stats.RateLimited++
				return tooFast(c, wait, 30046)
			}
			m.oldEdit = time.Now()
		}
		if res := s.change(m, p); res.status != 0 {
			return res
		}
		return m.response()
	})
}

func (s *Simulator) followUp(c *call) result {
	return s.withToken(c, func(in *Interaction, p payload) result {
		if in.followUps++; in.followUps > maxFollowUps && in.User.Place >= GroupDM {
			return refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
		}
		f, err := p.over(blankFrame)
		if err != nil {
			return malformed(err)
		}
		return s.post(in, p, f).response()
	})
}

func (m *Message) response() result {
	return result{http.StatusOK, m.appendJSON(make([]byte, 0, 1536))}
}

// bucket is a token's rate limit: a fixed window that its first request opens.
type bucket struct {
	reset time.Time
	used  int
}

// take sets the rate-limit headers, and returns how long a refused request must wait.
func (b *bucket) take(window time.Duration, header http.Header) (wait time.Duration) {
	now := time.Now()
	if !now.Before(b.reset) {
		*b = bucket{reset: now.Add(window)}
	}
	b.used++
	header["X-Ratelimit-Bucket"] = []string{"webhook"}
	header["X-Ratelimit-Limit"] = []string{strconv.Itoa(editsPerWindow)}
	header["X-Ratelimit-Remaining"] = []string{strconv.Itoa(max(0, editsPerWindow-b.used))}
	header["X-Ratelimit-Reset"] = []string{decimalSeconds(time.Duration(b.reset.UnixNano()))}
	header["X-Ratelimit-Reset-After"] = []string{decimalSeconds(b.reset.Sub(now))}
	if b.used > editsPerWindow {
		return b.reset.Sub(now)
	}
	return 0
}
