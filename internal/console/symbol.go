package console

import (
	"image"
	"sync"

	"golang.org/x/image/vector"
)

// symbol is a polygon that reaches about 1 from its middle, with y pointing down.
// The symbols are solid and broad, because a gap between rows of tiles cuts through each.
type symbol []corner

// corner's rounding is the share of both its edges that curves, up to a half.
type corner struct{ x, y, rounding float32 }

var (
	triangle = symbol{{0, -1.2, 0.14}, {1.1, 0.72, 0.14}, {-1.1, 0.72, 0.14}}
	square   = symbol{{-0.72, -0.72, 0.16}, {0.72, -0.72, 0.16}, {0.72, 0.72, 0.16}, {-0.72, 0.72, 0.16}}
	heart    = symbol{
		{0, -0.48, 0}, {0.27, -0.86, 0.5}, {0.95, -0.8, 0.5}, {1, 0.05, 0.5},
		{0, 0.98, 0.1}, {-1, 0.05, 0.5}, {-0.95, -0.8, 0.5}, {-0.27, -0.86, 0.5},
	}
	star = symbol{
		{0, -1.12, 0.22}, {0.34, -0.41, 0}, {1.12, -0.3, 0.22}, {0.55, 0.24, 0}, {0.69, 1.01, 0.22},
		{0, 0.64, 0}, {-0.69, 1.01, 0.22}, {-0.55, 0.24, 0}, {-1.12, -0.3, 0.22}, {-0.34, -0.41, 0},
	}
)

// rasterizers spares each start 3 MB of garbage.
var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// mask is the part of the symbol that falls in a tile, with its middle at x, y of that tile.
func (s symbol) mask(x, y, scale float32) *image.Alpha {
	towards := func(from, to corner, share float32) (float32, float32) {
		return x + scale*(from.x+(to.x-from.x)*share), y + scale*(from.y+(to.y-from.y)*share)
	}
	path := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(path)
	path.Reset(tileSide, tileSide)
	previous := s[len(s)-1]
	path.MoveTo(towards(previous, s[0], previous.rounding))
	for i, c := range s {
		path.LineTo(towards(c, previous, c.rounding))
		endX, endY := towards(c, s[(i+1)%len(s)], c.rounding)
		path.QuadTo(x+scale*c.x, y+scale*c.y, endX, endY)
		previous = c
	}
	mask := image.NewAlpha(path.Bounds())
	path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
