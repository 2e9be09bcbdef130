package console

import (
	"bytes"
	"image"
	"image/png"
	"regexp"
	"strings"
	"sync"
	"testing"
)

type tileID struct {
	look        Look
	row, column int
}

var files = sync.OnceValue(func() map[tileID][]byte {
	all := map[tileID][]byte{}
	for look := range Look(Looks) {
		for row := range Size {
			for column := range Size {
				all[tileID{look, row, column}] = PNG(look, row, column)
			}
		}
	}
	return all
})

func decode(t *testing.T, id tileID) image.Image {
	t.Helper()
	tile, err := png.Decode(bytes.NewReader(files()[id]))
	if err != nil {
		t.Fatal(id, err)
	}
	return tile
}

func TestTilesAreSmallEmojis(t *testing.T) {
	for id, file := range files() {
		if size := decode(t, id).Bounds().Size(); size != image.Pt(128, 128) {
			t.Errorf("%v measures %v", id, size)
		}
		if len(file) > 16<<10 { // Discord takes 256 KiB, but a client fetches 32 before the first flash
			t.Errorf("%v takes %d bytes", id, len(file))
		}
	}
}

func TestNamesAreValidDistinctAndOurs(t *testing.T) {
	valid := regexp.MustCompile(`^\w{2,9}$`) // Discord takes 32, but a board has no room for them
	seen := map[string]bool{}
	for id := range files() {
		name := Name(id.look, id.row, id.column)
		if !valid.MatchString(name) || seen[name] || !strings.HasSuffix(name, Version()) {
			t.Errorf("%v is named %q", id, name)
		}
		seen[name] = true
		for _, version := range []string{Version(), "0000", "ffff"} {
			if other := strings.TrimSuffix(name, Version()) + version; !Ours(other) {
				t.Errorf("%q is not ours", other)
			}
		}
	}
}

func TestAnOperatorsEmojisAreNotOurs(t *testing.T) {
	tile := Name(Lit, 1, 2)
	for _, name := range []string{
		"", "simon", "simon_red", "smn", "smn_green", "smn202401", "smnface01",
		tile + "_copy", "my" + tile, tile + "1", strings.ToUpper(tile),
	} {
		if Ours(name) {
			t.Errorf("%q is ours", name)
		}
	}
}

func TestVersionFollowsThePixels(t *testing.T) {
	if again := fingerprint(drawTile); again != Version() {
		t.Errorf("the same drawing has versions %s and %s", Version(), again)
	}
	retouched := fingerprint(func(tile *image.NRGBA, look Look, row, column int) {
		drawTile(tile, look, row, column)
		if (tileID{look, row, column}) == (tileID{Repeat, Size - 1, Size - 1}) {
			tile.Pix[0]++
		}
	})
	if retouched == Version() {
		t.Error("a changed pixel left the version as it was")
	}
}
