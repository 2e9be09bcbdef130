package view

import (
	"strings"
	"testing"
)

func TestANameChangesNothingAroundIt(t *testing.T) {
	const flag = "🇸🇪"
	for name, want := range map[string]string{
		"שלום 99":                       "\u2068שלום 99\u2069",
		"Dan דן":                        "\u2068Dan דן\u2069",
		"a\u200fb\u202ec\u2069":         "abc",
		"ab" + strings.Repeat(flag, 14): "ab" + strings.Repeat(flag, 11) + "…",
		strings.Repeat("*", 32):         strings.Repeat(`\*`, 23) + "…",
		"two\nlines":                    "two lines",
	} {
		if got := literal(name, room{width: 64, units: 47}); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}
