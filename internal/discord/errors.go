package discord

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/segmentio/encoding/json"
)

// Discord's JSON error codes.
const (
	codeUnknownChannel     = 10003
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeTooOldToEdit       = 30046
	codeAlreadyAnswered    = 40060
	codeThreadArchived     = 50083
	codeAutoMod            = 200000
)

// Error is a failed request. It never holds a token.
type Error struct {
	Status     int // 0 if no response came
	Code       int
	Message    string
	RetryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return "no response from Discord: " + e.Message
	}
	return fmt.Sprintf("Discord answered HTTP %d, code %d: %s", e.Status, e.Code, e.Message)
}

func noResponse(cause error) *Error { return &Error{Message: cause.Error()} }

func refusal(res *http.Response, body []byte) *Error {
	explanation := struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		RetryAfter float64         `json:"retry_after"`
		Errors     json.RawMessage `json:"errors"`
	}{Message: http.StatusText(res.StatusCode)}
	_ = json.Unmarshal(body, &explanation) // Cloudflare's refusals are HTML
	if faults := fieldFaults("", explanation.Errors); len(faults) > 0 {
		explanation.Message += " (" + strings.Join(faults, "; ") + ")"
	}
	wait := max(seconds(explanation.RetryAfter), headerSeconds(res.Header, "Retry-After"))
	if wait == 0 && res.StatusCode == http.StatusTooManyRequests {
		wait = time.Second
	}
	return &Error{Status: res.StatusCode, Code: explanation.Code, Message: explanation.Message, RetryAfter: wait}
}

// fieldFaults lists what Discord found wrong with a body, as "0.options.1.name: Too long".
// Its errors have the shape of the body, with a list called _errors at each faulty field.
func fieldFaults(path string, tree json.RawMessage) (faults []string) {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(tree, &fields) // any other shape names no field
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name != "_errors" {
			faults = append(faults, fieldFaults(strings.TrimPrefix(path+"."+name, "."), fields[name])...)
			continue
		}
		var reasons []struct {
			Message string `json:"message"`
		}
		_ = json.Unmarshal(fields[name], &reasons)
		for _, reason := range reasons {
			faults = append(faults, strings.TrimPrefix(path+": "+reason.Message, ": "))
		}
	}
	return faults
}

// redact removes token, which errors from libraries and proxies may quote.
func (e *Error) redact(token string) *Error {
	if token != "" {
		e.Message = strings.ReplaceAll(e.Message, token, "[token]")
	}
	return e
}

// uncertain reports whether the request may have taken effect, or may yet.
func (e *Error) uncertain() bool { return e.Status == 0 || e.Status >= http.StatusInternalServerError }

// Refused reports whether the request surely had no effect.
func (e *Error) Refused() bool { return !e.uncertain() }

// Transient reports whether the same request may succeed later.
func (e *Error) Transient() bool { return e.uncertain() || e.Status == http.StatusTooManyRequests }

// gone reports whether the message can never be edited again. An unknown
// webhook is only a token that Discord never accepted.
func (e *Error) gone() bool {
	switch e.Code {
	case codeUnknownChannel, codeUnknownMessage, codeThreadArchived, codeAutoMod:
		return true
	}
	return false
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

func headerSeconds(header http.Header, name string) time.Duration {
	n, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds(n)
}
