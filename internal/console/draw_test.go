package console

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/draw"
)

const shownSide = 22 // of an emoji in a line of text, on a desktop

var (
	grey   = color.RGBA{0x31, 0x33, 0x38, 0xff}
	themes = []color.RGBA{grey, {0x1a, 0x1a, 0x1e, 0xff}, {0, 0, 0, 0xff}, {0xff, 0xff, 0xff, 0xff}}
)

type quadrant struct {
	name        string
	row, column int     // of its first tile
	hue         float64 // degrees
}

var quadrants = []quadrant{{"green", 0, 0, 135}, {"red", 0, 2, 0}, {"yellow", 2, 0, 52}, {"blue", 2, 2, 215}}

// show is the quadrant as a client draws it.
func (q quadrant) show(t *testing.T, look Look, theme color.RGBA) []color.RGBA {
	t.Helper()
	const side = 2 * shownSide
	screen := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(screen, screen.Rect, image.NewUniform(theme), image.Point{}, draw.Src)
	for i := range 4 {
		tile := decode(t, Tile{look, q.row + i/2, q.column + i%2})
		place := image.Rect(0, 0, shownSide, shownSide).Add(image.Pt(i%2, i/2).Mul(shownSide))
		draw.BiLinear.Scale(screen, place, tile, tile.Bounds(), draw.Over, nil)
	}
	var pixels []color.RGBA
	for i := range side * side {
		pixels = append(pixels, screen.RGBAAt(i%side, i/side))
	}
	return pixels
}

// contrast is WCAG's ratio, which takes no colour vision.
func contrast(a, b color.RGBA) float64 {
	linear := func(level uint8) float64 {
		share := float64(level) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	light := func(c color.RGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

func (q quadrant) hasItsColour(c color.RGBA) bool {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	hue := math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi
	return max(r, g, b)-min(r, g, b) > 60 && math.Abs(math.Remainder(hue-q.hue, 360)) < 20
}

func count(pixels []color.RGBA, counts func(i int, c color.RGBA) bool) int {
	n := 0
	for i, c := range pixels {
		if counts(i, c) {
			n++
		}
	}
	return n
}

// A pad covers about 1,000 pixels of the screen.
func TestLooksDifferWithoutColourVision(t *testing.T) {
	for _, q := range quadrants {
		for _, change := range []struct {
			from, to Look
			ratio    float64
			pixels   int
		}{
			{Dim, Lit, 3, 700},
			{Dim, Repeat, 3, 500},
			{Lit, Repeat, 3, 200},
			{Lit, Repeat, 1.5, 400},
		} {
			before := q.show(t, change.from, grey)
			changed := count(q.show(t, change.to, grey), func(i int, c color.RGBA) bool {
				return contrast(c, before[i]) >= change.ratio
			})
			if changed < change.pixels {
				t.Errorf("%s, %+v: only %d pixels change that much", q.name, change, changed)
			}
		}
	}
}

func TestEveryLookHasItsPadsColourAndNoOther(t *testing.T) {
	for _, q := range quadrants {
		for look := range Look(Looks) {
			pixels := q.show(t, look, grey)
			for _, other := range quadrants {
				n := count(pixels, func(_ int, c color.RGBA) bool { return other.hasItsColour(c) })
				if other == q && n < 700 || other != q && n > 0 {
					t.Errorf("%s, look %d: %d pixels are %s", q.name, look, n, other.name)
				}
			}
		}
	}
}

func TestDimPadsShowOnEveryTheme(t *testing.T) {
	for _, q := range quadrants {
		for _, theme := range themes {
			n := count(q.show(t, Dim, theme), func(_ int, c color.RGBA) bool { return contrast(c, theme) >= 1.5 })
			if n < 150 {
				t.Errorf("%s on %v: only %d pixels stand out", q.name, theme, n)
			}
		}
	}
}

func TestSymbolsDifferAtTheirSizeOnScreen(t *testing.T) {
	var masks []*image.Alpha
	for _, q := range quadrants {
		own := pads[q.row/2][q.column/2].symbol.mask(shownSide, shownSide, symbolScale*shownSide/float32(tileSide))
		for i, other := range masks {
			differing := 0.0
			for at := range own.Pix {
				differing += math.Abs(float64(own.Pix[at])-float64(other.Pix[at])) / 255
			}
			if differing < 30 {
				t.Errorf("the symbols of %s and %s differ in only %.0f pixels", q.name, quadrants[i].name, differing)
			}
		}
		masks = append(masks, own)
	}
}

func TestTheGlowStaysInItsQuadrant(t *testing.T) {
	for id := range files() {
		tile := decode(t, id)
		dim := decode(t, Tile{Dim, id.Row, id.Column})
		outerX := id.Column % 2 * (tileSide - 1)
		outerY := id.Row % 2 * (tileSide - 1)
		for i := range tileSide {
			for _, p := range []image.Point{{outerX, i}, {i, outerY}} {
				r, g, b, a := tile.At(p.X, p.Y).RGBA()
				dimR, dimG, dimB, dimA := dim.At(p.X, p.Y).RGBA()
				if max(r, g, b) > max(dimR, dimG, dimB)+0x400 || a > dimA+0x400 {
					t.Fatalf("%v glows at %v, on its quadrant's edge", id, p)
				}
			}
		}
	}
}
