package schema

import (
	"os"
	"path/filepath"
	"testing"
)

func TestPermissionsMayBeAStringOrANumber(t *testing.T) {
	const description = `{"paths": {"/c": {"put": {"requestBody": {"content": {"application/json": {"schema":
		{"properties": {"default_member_permissions": {"type": ["integer", "null"]}}}}}}}}}}`
	path := filepath.Join(t.TempDir(), "api.json")
	if err := os.WriteFile(path, []byte(description), 0o600); err != nil {
		t.Fatal(err)
	}
	v, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for value, valid := range map[string]bool{`"32"`: true, `32`: true, `true`: false} {
		if err := v.Validate("PUT", "/c", []byte(`{"default_member_permissions":`+value+`}`)); (err == nil) != valid {
			t.Errorf("%s: %v", value, err)
		}
	}
}
