// Package console draws the round Simon console, cut into tiles that serve as
// emojis. Green is top left, red top right, yellow bottom left and blue bottom
// right. The four tiles of a quadrant show one pad and all of its glow, so each
// quadrant may have its own look.
package console

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"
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

// Version ends every tile's name, so that a bot replaces the emojis of an older drawing.
// It is a hash of the pixels: when they change, a test gives the new value.
const Version = "f4b7"

// Tile is one place in the console, with one look.
type Tile struct {
	Look        Look
	Row, Column int
}

// Tiles returns all that it takes to show every look.
func Tiles() (all []Tile) {
	for look := range Look(Looks) {
		for row := range Size {
			for column := range Size {
				all = append(all, Tile{look, row, column})
			}
		}
	}
	return all
}

// Name is the tile's emoji name: "smn", a letter for the look, a digit for the
// place, and the version. It is short because a message holds up to 32 of them.
func (t Tile) Name() string {
	return fmt.Sprintf("smn%c%x%s", 'x'+rune(t.Look), t.Row*Size+t.Column, Version)
}

var anyName = regexp.MustCompile(`^smn[xyz][0-9a-f]{5}$`)

// Ours reports whether name is that of a tile, of any version.
func Ours(name string) bool { return anyName.MatchString(name) }

// PNG draws the tile, 128 pixels square.
func (t Tile) PNG() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, t.draw()) // fails only for an empty image or a failing writer
	return file.Bytes()
}
