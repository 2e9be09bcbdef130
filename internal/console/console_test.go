package console

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
)

var files = sync.OnceValue(func() map[Tile][]byte {
	all := map[Tile][]byte{}
	for _, tile := range Tiles() {
		all[tile] = tile.PNG()
	}
	return all
})

func decode(t *testing.T, id Tile) image.Image {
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
		name := id.Name()
		if !valid.MatchString(name) || seen[name] || !strings.HasSuffix(name, Version) {
			t.Errorf("%v is named %q", id, name)
		}
		seen[name] = true
		for _, version := range []string{Version, "0000", "ffff"} {
			if other := strings.TrimSuffix(name, Version) + version; !Ours(other) {
				t.Errorf("%q is not ours", other)
			}
		}
	}
}

func TestAnOperatorsEmojisAreNotOurs(t *testing.T) {
	tile := Tile{Lit, 1, 2}.Name()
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
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors may round a few pixels differently")
	}
	sum := crc32.NewIEEE()
	for _, tile := range Tiles() {
		_, _ = sum.Write(tile.draw().Pix) // a hash never fails
	}
	if want := fmt.Sprintf("%04x", sum.Sum32()>>16); Version != want {
		t.Errorf("the drawing has changed: set Version to %q", want)
	}
}
