package simulator

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const maxBody = 1 << 20

// call is a request on its way through the API.
type call struct {
	*http.Request
	body     []byte
	header   http.Header // of the response
	received time.Time   // before any simulated delay
}

// result is a response. A nil body is none.
type result struct {
	status int
	body   []byte
}

func ok[T any](value T) result {
	body, _ := json.Marshal(value) // the simulator's own types always encode
	return result{http.StatusOK, body}
}

func refuse(status, code int, message string) result {
	return result{status, fmt.Appendf(nil, `{"message":%q,"code":%d}`, message, code)}
}

func malformed(err error) result {
	return refuse(http.StatusBadRequest, 50035, "Invalid Form Body: "+err.Error())
}

func tooFast(c *call, wait time.Duration, code int) result {
	c.header.Set("Retry-After", strconv.Itoa(int((wait+time.Second-1)/time.Second)))
	return result{http.StatusTooManyRequests, fmt.Appendf(nil,
		`{"message":"You are being rate limited.","retry_after":%s,"global":false,"code":%d}`, decimalSeconds(wait), code)}
}

func decimalSeconds(d time.Duration) string {
	return strconv.FormatFloat((d + time.Millisecond - 1).Truncate(time.Millisecond).Seconds(), 'f', 3, 64)
}

func (s *Simulator) routes() *http.ServeMux {
	const webhook = "/webhooks/{webhook_id}/{webhook_token}"
	mux := http.NewServeMux()
	add := func(method, route string, handle func(*call) result) {
		for _, version := range []string{"/api/v9", "/api/v10"} {
			mux.HandleFunc(method+" "+version+route, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route, handle) })
		}
	}
	add(http.MethodGet, "/gateway", s.gatewayAddress)
	add(http.MethodGet, "/gateway/bot", authorised(s.gatewayInfo))
	add(http.MethodPut, "/applications/{application_id}/commands", authorised(s.register))
	add(http.MethodPost, "/interactions/{interaction_id}/{interaction_token}/callback", s.answer)
	add(http.MethodPatch, webhook+"/messages/{message_id}", s.edit)
	add(http.MethodPost, webhook, s.followUp)
	mux.HandleFunc("GET /socket/", s.connect)
	return mux
}

func authorised(handle func(*call) result) func(*call) result {
	return func(c *call) result {
		if c.Header.Get("Authorization") != "Bot "+Token {
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		}
		return handle(c)
	}
}

// serve takes a request over the simulated network, and its response back. A
// request that has been sent takes effect even if its sender stops waiting.
func (s *Simulator) serve(w http.ResponseWriter, r *http.Request, route string, handle func(*call) result) {
	c := &call{Request: r, header: w.Header(), received: time.Now()}
	var err error
	if c.body, err = readBody(r); err != nil {
		return
	}
	s.mu.Lock()
	there, back, fault := s.delay(), s.delay(), s.pickFault(c)
	s.mu.Unlock()
	time.Sleep(there + fault.Stall)

	var res result
	if err := s.checkRequest(c, route); err != nil {
		res = malformed(err)
	} else if !fault.fails() || fault.TakesEffect {
		res = handle(c)
	}
	s.mu.Lock()
	if res.status == http.StatusBadRequest && strings.Contains(string(res.body), "Invalid Form Body") {
		s.stats.Violations = append(s.stats.Violations, r.Method+" "+route+": "+string(res.body))
	}
	if fault.fails() {
		res = s.inject(c, fault)
	}
	switch res.status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		s.stats.Invalid++
	}
	s.mu.Unlock()

	time.Sleep(back + fault.Linger)
	if fault.Drop {
		panic(http.ErrAbortHandler)
	}
	if res.body != nil && !fault.HTML {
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

func (s *Simulator) checkRequest(c *call, route string) error {
	switch {
	case !strings.HasPrefix(c.UserAgent(), "DiscordBot ("):
		return fmt.Errorf("the User-Agent %q is not a bot's", c.UserAgent())
	case c.Method == http.MethodGet:
		return nil
	case !strings.HasPrefix(c.Header.Get("Content-Type"), "application/json"):
		return fmt.Errorf("the Content-Type %q is not JSON", c.Header.Get("Content-Type"))
	case s.options.Validate != nil:
		return s.options.Validate(c.Method, route, c.body)
	}
	return nil
}
