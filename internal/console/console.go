// Package console draws the round Simon console, cut into tiles that serve as
// emojis. Green is top left, red top right, yellow bottom left and blue bottom
// right. The four tiles of a quadrant show one pad and all of its glow, so each
// quadrant may have its own look.
package console

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"regexp"
	"sync"
)

// Look is how a pad appears.
type Look int

// A colour that follows itself alternates between Lit and Repeat.
const (
	Dim Look = iota
	Lit
	Repeat
)

const (
	// Looks is the number of looks.
	Looks = 3
	// Size is the number of tiles along each side of the console.
	Size = 4

	tileSide = 128 // pixels
)

// Version is four characters that change when the drawing does.
// The first call draws every tile, and keeps none.
func Version() string { return version() }

var version = sync.OnceValue(func() string { return fingerprint(drawTile) })

func fingerprint(draw func(tile *image.NRGBA, look Look, row, column int)) string {
	sum := crc32.NewIEEE()
	tile := newTile()
	for look := range Look(Looks) {
		for place := range Size * Size {
			draw(tile, look, place/Size, place%Size)
			_, _ = sum.Write(tile.Pix) // a hash never fails
		}
	}
	return fmt.Sprintf("%04x", sum.Sum32()>>16)
}

// Name is a tile's emoji name: "smn", a letter for the look, a digit for the
// place, and the version. It is short because a message holds up to 32 of them.
func Name(look Look, row, column int) string {
	return fmt.Sprintf("smn%c%x%s", 'x'+rune(look), row*Size+column, Version())
}

var anyName = regexp.MustCompile(`^smn[xyz][0-9a-f]{5}$`)

// Ours reports whether name is that of a tile, of any version.
func Ours(name string) bool { return anyName.MatchString(name) }

// PNG draws one tile, 128 pixels square.
func PNG(look Look, row, column int) []byte {
	tile := newTile()
	drawTile(tile, look, row, column)
	var file bytes.Buffer
	_ = png.Encode(&file, tile) // fails only for an empty image or a failing writer
	return file.Bytes()
}

func newTile() *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, tileSide, tileSide)) }
