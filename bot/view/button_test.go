package view

import (
	"math"
	"testing"

	"simon/bot/match"
	"simon/engine"
	"simon/store"
)

// Whatever ID a button is given fits Discord's limit and comes back the same.
func FuzzButton(f *testing.F) {
	f.Add(uint8(BeginDaily), uint64(math.MaxUint64), uint32(math.MaxUint32), uint64(math.MaxUint64))
	f.Add(uint8(0), uint64(0), uint32(0), uint64(0))
	f.Fuzz(func(t *testing.T, n uint8, id uint64, detail uint32, rival uint64) {
		kind := match.Formats[int(n)%len(match.Formats)].Kind
		want := Button{Action(n) % actions, store.Slot{Kind: kind, ID: store.ID(id)}, detail, ^detail, detail, store.ID(rival)}
		if got, valid := ParseButton(want.String()); !valid || got != want || len(want.String()) > 100 {
			t.Errorf("%+v came back from %q as %+v, %v", want, want.String(), got, valid)
		}
	})
}

// Whatever a client sends, a button that is taken can be drawn and played.
func FuzzParseButton(f *testing.F) {
	for _, id := range []string{"8.0.1.2.3.zzzz", "74.0.1.2.3.4", "0.9.1.2.3.4", "0.0.-1..+3.4.5"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if b, valid := ParseButton(id); valid {
			o := b.Options()
			m := match.New(store.Game{Slot: b.Slot, State: engine.New(engine.Seed{}, o.Mode, 1), Speed: o.Speed, Seats: []store.Seat{{Player: 1}}})
			m.Apply(engine.Day(1).Start(), match.Open{})
			if In("en", Links{}).Board(Unicode).Draw(&Picture{Snapshot: m.Snapshot()}).Content == "" || o.Speed.Step() == 0 {
				t.Errorf("%q makes no game", id)
			}
		}
	})
}

// Buttons stay in channels for ever, so every release reads these.
func TestTheFormOfACustomID(t *testing.T) {
	for id, want := range map[string]Button{
		"5.1.10.a.z.dw": {Stuck, store.Slot{Kind: match.Daily.Kind, ID: 36}, 10, 35, 500, 0},
		"8.3.1.0.0.0.2": {Action: Again, Slot: store.Slot{Kind: match.Duel.Kind, ID: 1}, Rival: 2},
	} {
		if got, valid := ParseButton(id); !valid || got != want {
			t.Errorf("%s: %+v, %v", id, got, valid)
		}
	}
}
