package simulator

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"time"
)

// Request describes an answer, an edit or a follow-up to whoever picks its fault.
type Request struct {
	Answer      bool
	FollowUp    bool
	Interaction *Interaction // whose token it uses
	Body        string
	Random      *rand.Rand // this request's own, and the same in every run with the same seed
}

// Fault is what goes wrong with a request. The zero Fault is nothing.
type Fault struct {
	Status, Code int
	RetryAfter   time.Duration
	Scope        string // of a 429: "user" unless set, "global" or "shared"
	HTML         bool   // the refusal is Cloudflare's page
	Drop         bool   // the connection ends with no response
	TakesEffect  bool   // despite Status or Drop

	Stall  time.Duration // before it reaches Discord
	Linger time.Duration // before its response leaves

	DateOffset time.Duration // by which this response's Date is further ahead
}

func (f Fault) fails() bool { return f.Status != 0 || f.Drop }

// SetFaults has pick choose each request's fault, under the simulator's lock. nil ends faults.
func (s *Simulator) SetFaults(pick func(Request) Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = pick
}

// SetAPIFaults is SetFaults for the routes that take no interaction's token. A route
// is spelt as in Discord's API description: "/applications/{application_id}/emojis".
func (s *Simulator) SetAPIFaults(pick func(method, route string) Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.apiFaults = pick
}

// AnyFault draws one of the passing faults that Discord is known for.
func AnyFault(random *rand.Rand) Fault {
	stall := time.Second + time.Duration(random.Int64N(int64(7*time.Second)))
	faults := []Fault{
		{Status: http.StatusInternalServerError},
		{Status: http.StatusBadGateway, HTML: true},
		{Status: http.StatusBadGateway, HTML: true, TakesEffect: true},
		{Status: http.StatusServiceUnavailable},
		{Status: http.StatusTooManyRequests, RetryAfter: 700 * time.Millisecond},
		{Status: http.StatusTooManyRequests, RetryAfter: 2 * time.Second, HTML: true},
		{Drop: true},
		{Drop: true, TakesEffect: true},
		{Stall: stall},
		{Linger: stall},
	}
	return faults[random.IntN(len(faults))]
}

func (s *Simulator) pickFault(c *call, l luck) Fault {
	if s.faults == nil {
		return Fault{}
	}
	return s.faults(Request{
		Answer: c.route == answerRoute, FollowUp: c.route == followUpRoute,
		Interaction: c.interaction, Body: string(c.body), Random: l.random(),
	})
}

func (s *Simulator) pickAPIFault(c *call) Fault {
	if s.apiFaults == nil {
		return Fault{}
	}
	return s.apiFaults(c.Method, c.route)
}

func (s *Simulator) inject(c *call) result {
	f := c.fault
	res := refuse(f.Status, f.Code, http.StatusText(f.Status))
	if f.Status == http.StatusTooManyRequests {
		res = tooFast(c, f.RetryAfter, f.Code, cmp.Or(f.Scope, "user"))
		if c.Method == http.MethodPatch && f.Code == 0 { // an edit that comes back too soon earns a real one
			c.interaction.bucket.exhaust(s.tokenLimit(), f.RetryAfter)
		}
	}
	if f.HTML {
		c.header.Del("X-Ratelimit-Scope")
		res.body = []byte("<!DOCTYPE html><title>Error</title><p>Could not serve " + c.URL.Path)
	}
	return res
}
