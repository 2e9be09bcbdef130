// Package schema checks request bodies against Discord's OpenAPI description.
package schema

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/segmentio/encoding/json"
)

const document = "urn:discord"

// permissionsType finds where the description asks for a number, though Discord's docs
// and its libraries use a string. Load allows both.
var permissionsType = regexp.MustCompile(`"default_member_permissions":\s*\{\s*"type":\s*\[\s*"integer",`)

// Validator is safe for concurrent use.
type Validator struct {
	mu       sync.Mutex // guards the rest
	compiler *jsonschema.Compiler
	byRoute  map[string]*jsonschema.Schema
	passed   map[string]bool // by route and shape
}

// Load reads the description from a file.
func Load(path string) (*Validator, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	description, err := jsonschema.UnmarshalJSON(bytes.NewReader(permissionsType.ReplaceAll(data, []byte(`$0"string",`))))
	if err != nil {
		return nil, err
	}
	v := &Validator{compiler: jsonschema.NewCompiler(), byRoute: map[string]*jsonschema.Schema{}, passed: map[string]bool{}}
	return v, v.compiler.AddResource(document, description)
}

// Validate checks the body of a request to a route, which is spelt as the description spells it.
func (v *Validator) Validate(method, route string, body []byte) error {
	key := method + route + shape(body)
	v.mu.Lock()
	passed := v.passed[key]
	v.mu.Unlock()
	if passed {
		return nil
	}
	schema, err := v.schema(method, route)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	if err := schema.Validate(value); err != nil {
		return err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.passed[key] = true
	return nil
}

// shape is a body without the texts that differ from frame to frame, so that each shape
// is checked once. The description only limits their length, which the simulator checks itself.
func shape(body []byte) string {
	var out strings.Builder
	for tokens := json.NewTokenizer(body); tokens.Next(); {
		out.Write(tokens.Value)
		if key := string(tokens.Value); tokens.IsKey && (key == `"content"` || key == `"custom_id"`) {
			tokens.Next() // the colon
			if tokens.Next() && tokens.Kind().Class() != json.String {
				out.Write(tokens.Value)
			}
		}
	}
	return out.String()
}

func (v *Validator) schema(method, route string) (schema *jsonschema.Schema, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.byRoute[method+route] == nil {
		v.byRoute[method+route], err = v.compiler.Compile(fmt.Sprintf("%s#/paths/%s/%s/requestBody/content/application~1json/schema",
			document, url.PathEscape(strings.ReplaceAll(route, "/", "~1")), strings.ToLower(method)))
	}
	return v.byRoute[method+route], err
}
