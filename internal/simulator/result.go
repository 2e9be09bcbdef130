package simulator

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode/utf16"
)

// result is a response. A nil body is none.
type result struct {
	status int
	body   []byte
}

var noContent = result{status: http.StatusNoContent}

func ok[T any](value T) result { return result{http.StatusOK, marshal(value)} }

func marshal[T any](value T) []byte {
	text, _ := json.Marshal(value) // the simulator's own types always encode
	return text
}

func quote(text string) string { return string(marshal(text)) }

func refuse(status, code int, message string) result {
	return result{status, fmt.Appendf(nil, `{"message":%q,"code":%d}`, message, code)}
}

// malformed refuses a request that no correct bot sends, and has it listed in Stats.Violations.
func (c *call) malformed(err error) result {
	c.violation = true
	if errors.Is(err, errEmptyMessage) {
		return refuse(http.StatusBadRequest, 50006, "Cannot send an empty message")
	}
	return invalidForm(err)
}

// invalidForm names the faulty field in Discord's tree of errors.
func invalidForm(err error) result {
	field, found := errors.AsType[*fieldError](err)
	if !found {
		field = &fieldError{code: "BASE_TYPE_INVALID", message: err.Error()}
	}
	tree := `{"_errors":[{"code":` + quote(field.code) + `,"message":` + quote(field.message) + `}]}`
	for _, key := range slices.Backward(field.path) {
		tree = `{` + quote(key) + `:` + tree + `}`
	}
	return result{http.StatusBadRequest, []byte(`{"message":"Invalid Form Body","code":50035,"errors":` + tree + `}`)}
}

// fieldError is what is wrong with one field of a request's body.
type fieldError struct {
	path          []string
	code, message string
}

func (e *fieldError) Error() string { return strings.Join(e.path, ".") + ": " + e.message }

// inside puts the field of an error, if there is one, under a key or an index.
func inside[K string | int](key K, err error) error {
	if field, found := errors.AsType[*fieldError](err); found {
		field.path = slices.Insert(field.path, 0, fmt.Sprint(key))
	}
	return err
}

// require is nil if a rule holds.
func require(holds bool, field, code, message string) error {
	if holds {
		return nil
	}
	return &fieldError{strings.Fields(field), code, message}
}

func checkLength(field string, n, least, most int) error {
	if least <= n && n <= most {
		return nil
	}
	return require(false, field, "BASE_TYPE_BAD_LENGTH", fmt.Sprintf("Must be between %d and %d in length.", least, most))
}

func checkText(field, text string, least, most int) error {
	if least == 0 && len(text) <= most { // no text is longer than its bytes, and most need no counting
		return nil
	}
	return checkLength(field, length(text), least, most)
}

func checkChoice(field string, value int, allowed ...int) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return require(false, field, "BASE_TYPE_CHOICES", fmt.Sprintf("Value must be one of %v.", slices.Clone(allowed)))
}

// checkEach returns the first error in a list, under its index.
func checkEach[T any](list []T, check func(i int, item T) error) error {
	for i, item := range list {
		if err := check(i, item); err != nil {
			return inside(i, err)
		}
	}
	return nil
}

// length counts in UTF-16 units, the strictest reading of Discord's limits.
func length(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
