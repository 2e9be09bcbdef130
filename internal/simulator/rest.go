package simulator

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const maxBody = 1 << 20

// call is a request on its way through the API.
type call struct {
	*http.Request
	route    string // as Discord's API description spells it
	body     []byte
	header   http.Header // of the response
	received time.Time   // before any simulated delay

	interaction *Interaction // whose token it uses, if any
	shown       *Frame       // what that token's message showed when the request was sent

	there, write, back time.Duration
	fault              Fault
	violation          bool
}

type handler func(*call) result

const (
	answerRoute   = "/interactions/{interaction_id}/{interaction_token}/callback"
	followUpRoute = "/webhooks/{webhook_id}/{webhook_token}"
)

func (s *Simulator) routes() *http.ServeMux {
	const app = "/applications/{application_id}"
	mux := http.NewServeMux()
	add := func(method, route string, handle handler) {
		for _, version := range []string{"/api/v9", "/api/v10"} {
			mux.HandleFunc(method+" "+version+route, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route, handle) })
		}
	}
	add(http.MethodGet, "/gateway", s.gatewayAddress)
	add(http.MethodGet, "/gateway/bot", s.authorised(s.gatewayInfo))
	add(http.MethodGet, "/applications/@me", s.authorised(s.application))
	add(http.MethodGet, app+"/commands", s.authorised(s.listCommands))
	add(http.MethodPut, app+"/commands", s.authorised(s.register))
	add(http.MethodGet, app+"/emojis", s.authorised(s.listEmojis))
	add(http.MethodPost, app+"/emojis", s.authorised(s.createEmoji))
	add(http.MethodDelete, app+"/emojis/{emoji_id}", s.authorised(s.deleteEmoji))
	add(http.MethodGet, "/guilds/{guild_id}/members/{user_id}", s.authorised(s.getMember))
	add(http.MethodPost, answerRoute, s.answer)
	add(http.MethodPatch, followUpRoute+"/messages/{message_id}", s.edit)
	add(http.MethodPost, followUpRoute, s.followUp)
	mux.HandleFunc("GET /socket/", s.connect)
	return mux
}

// authorised guards a route that takes the bot token.
func (s *Simulator) authorised(handle handler) handler {
	return func(c *call) result {
		if c.Header.Get("Authorization") != "Bot "+Token {
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		if refusal := s.limitGlobally(c); refusal != nil {
			return *refusal
		}
		if app := c.PathValue("application_id"); app != "" && app != App {
			return refuse(http.StatusForbidden, 20012, "You are not authorized to perform this action on this application")
		}
		return handle(c)
	}
}

// serve takes a request over the simulated network, and its response back. A
// request that has been sent takes effect even if its sender stops waiting.
func (s *Simulator) serve(w http.ResponseWriter, r *http.Request, route string, handle handler) {
	received := time.Now()
	body, err := readBody(r)
	if err != nil {
		return
	}
	c := &call{Request: r, route: route, body: body, header: w.Header(), received: received}
	s.plan(c)
	time.Sleep(c.there + c.fault.Stall)
	res := s.respond(c, handle)
	c.header["Date"] = []string{s.date(c.fault)}
	time.Sleep(c.back + c.fault.Linger)

	if c.fault.Drop {
		panic(http.ErrAbortHandler)
	}
	if res.body != nil && !c.fault.HTML {
		c.header["Content-Type"] = jsonType
	}
	w.WriteHeader(res.status)
	_, _ = w.Write(res.body)
}

var jsonType = []string{"application/json"}

func readBody(r *http.Request) ([]byte, error) {
	if r.ContentLength < 0 || r.ContentLength > maxBody {
		return io.ReadAll(io.LimitReader(r.Body, maxBody))
	}
	body := make([]byte, r.ContentLength)
	_, err := io.ReadFull(r.Body, body)
	return body, err
}

// plan draws a request's delays and its fault.
func (s *Simulator) plan(c *call) {
	token := cmp.Or(c.PathValue("interaction_token"), c.PathValue("webhook_token"))
	s.mu.Lock()
	defer s.mu.Unlock()
	var l luck
	switch in := s.interactions[token]; {
	case in != nil:
		s.stats.Requests++
		in.requests++
		l = in.luck.with(forRequests).with(in.requests)
		c.interaction, c.shown = in, in.shown()
		c.fault = s.pickFault(c, l.with(forFault))
	case token != "":
		l = s.luckNow()
	default:
		l = s.nextLuck(s.options.Seed, c.Method+c.URL.Path)
		c.fault = s.pickAPIFault(c)
	}
	c.there = l.with(forWayThere).within(s.options.Latency)
	c.write = l.with(forWrite).within(s.options.WriteTime)
	c.back = l.with(forWayBack).within(s.options.Latency)
}

// respond is Discord's part, between the two trips over the network.
func (s *Simulator) respond(c *call, handle handler) (res result) {
	if err := s.checkRequest(c); err != nil {
		res = c.malformed(err)
	} else if !c.fault.fails() || c.fault.TakesEffect {
		res = handle(c)
	}
	if res.status < http.StatusBadRequest && !c.fault.fails() {
		return res
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.violation {
		s.stats.Violations = append(s.stats.Violations, c.Method+" "+c.route+": "+string(res.body))
	}
	if c.fault.fails() {
		res = s.inject(c)
	}
	switch res.status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		if c.fault.Scope != "shared" {
			s.stats.Invalid++
		}
	}
	return res
}

func (s *Simulator) checkRequest(c *call) error {
	switch {
	case !strings.HasPrefix(c.UserAgent(), "DiscordBot ("):
		return fmt.Errorf("the User-Agent %q is not a bot's", c.UserAgent())
	case c.Method == http.MethodGet || c.Method == http.MethodDelete:
		return nil
	case !strings.HasPrefix(c.Header.Get("Content-Type"), "application/json"):
		return fmt.Errorf("the Content-Type %q is not JSON", c.Header.Get("Content-Type"))
	case s.options.Validate != nil:
		return s.options.Validate(c.Method, c.route, c.body)
	}
	return nil
}
