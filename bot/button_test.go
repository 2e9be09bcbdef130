package bot

import (
	"math"
	"testing"

	"simon/engine"
	"simon/store"
)

func FuzzParseButton(f *testing.F) {
	f.Add(button{actDelete, store.Slot{Kind: store.Party, ID: math.MaxUint64}, math.MaxUint32, math.MaxUint32, math.MaxUint32}.String())
	f.Add("0.0.1.2.3.4")
	f.Add("74.0.1.2.3.4") // an action of 256
	f.Add("0.0.-1..+3.4.5")
	f.Fuzz(func(t *testing.T, id string) {
		b, valid := parseButton(id)
		if o := b.options(); o.mode >= engine.Modes || o.speed >= engine.Speeds {
			t.Errorf("%q has the options %+v", id, o)
		}
		if valid && (len(id) > 100 || b.action >= actions || b.slot.Kind >= store.Kinds) {
			t.Errorf("%q is taken as %+v", id, b)
		}
	})
}

// Buttons stay in channels for ever, so every release reads this form.
func TestTheFormOfACustomID(t *testing.T) {
	want := button{actStuck, store.Slot{Kind: store.Daily, ID: 36}, 10, 35, 500}
	if got, valid := parseButton("5.1.10.a.z.dw"); !valid || got != want {
		t.Errorf("%+v, %v", got, valid)
	}
}
