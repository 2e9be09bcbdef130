package simulator

import (
	"net/http"
	"slices"
	"time"
)

const maxFollowUps = 5 // for an app that only its user has installed

var unknownWebhook = refuse(http.StatusNotFound, 10015, "Unknown Webhook")

// withToken runs use, under the lock, for a request that an interaction's token allows.
func (s *Simulator) withToken(c *call, use func(*Interaction, draft) result) result {
	var p payload
	if err := decode(c.body, &p); err != nil {
		return c.malformed(err)
	}
	in := c.interaction
	if in == nil || c.PathValue("webhook_id") != App {
		return unknownWebhook
	}
	d := s.read(p, c.shown)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !in.answered {
		return unknownWebhook
	}
	if time.Since(in.Made) > tokenLife {
		return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	}
	if refusal := s.limit(c, s.tokenLimit(), &in.bucket); refusal != nil {
		return *refusal
	}
	return use(in, d)
}

func (s *Simulator) edit(c *call) result {
	return s.withToken(c, func(in *Interaction, d draft) result {
		return s.rewrite(c, in.message(c.PathValue("message_id")), d)
	})
}

// message returns the message with an ID if the token may edit it.
func (in *Interaction) message(id string) *Message {
	if id == "@original" || in.original != nil && in.original.ID == id {
		return in.original
	}
	if i := slices.IndexFunc(in.posted, func(m *Message) bool { return m.ID == id }); i >= 0 {
		return in.posted[i]
	}
	return nil
}

func (s *Simulator) rewrite(c *call, m *Message, d draft) result {
	if m == nil || m.deleted {
		return unknownMessage
	}
	// The limit on old messages is unpublished. One edit a minute makes it felt.
	if time.Since(m.First.At) > time.Hour {
		if wait := time.Minute - time.Since(m.oldEdit); wait > 0 {
			s.stats.RateLimited++
			return tooFast(c, wait, 30046, "user")
		}
		m.oldEdit = time.Now()
	}
	if err := d.check(m.Now()); err != nil {
		return c.malformed(err)
	}
	s.awaitWrite(c)
	s.change(m, d)
	return m.response()
}

func (s *Simulator) followUp(c *call) result {
	return s.withToken(c, func(in *Interaction, d draft) result {
		// Discord takes a follow-up that comes straight after a deferred answer as an edit of it.
		if len(in.posted) > 0 && in.posted[0].Now().Loading {
			return s.rewrite(c, in.posted[0], d)
		}
		if in.followUps >= maxFollowUps && in.User.usesOwnInstall() {
			return refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
		}
		if err := d.check(blankFrame); err != nil {
			return c.malformed(err)
		}
		if refusal := s.limit(c, channelLimit, s.bucket("channel "+in.User.channel())); refusal != nil {
			return *refusal
		}
		in.followUps++
		s.awaitWrite(c)
		return s.post(in, d).response()
	})
}
