package console

import (
	"image"
	"math"
)

// Lengths are in pixels. About six make one on a desktop's screen.
const (
	middle      = Size * tileSide / 2
	shellRadius = 250
	rimWidth    = 8
	padOuter    = 231 // radius
	padInner    = 80  // radius
	padRounding = 18
	groove      = 10 // from a pad to the edge of its quadrant
	hubRadius   = 63
	symbolAt    = 110 // from the console's middle, along each axis
	symbolScale = 46
	badgeRadius = 56
	badgeScale  = 39 // of the symbol on the badge
	borderWidth = 13
	glowReach   = 46
	lampAt      = 19
	lampRadius  = 12
)

// pad is a symbol and the shades of one colour.
type pad struct {
	symbol               symbol
	deep, dim, full, hot paint
}

var (
	pads = [2][2]pad{
		{
			{triangle, rgb(0x04361a), rgb(0x0c582c), rgb(0x12e45e), rgb(0xa4ffb4)},
			{heart, rgb(0x48060e), rgb(0x70141c), rgb(0xff2a32), rgb(0xff9484)},
		},
		{
			{star, rgb(0x453400), rgb(0x756006), rgb(0xffd60a), rgb(0xfff9a0)},
			{square, rgb(0x071e52), rgb(0x123880), rgb(0x1c8cff), rgb(0x8cd8ff)},
		},
	}
	white = rgb(0xffffff)
	shell = rgb(0x111216)
	steel = rgb(0x7d838f)
)

// point is a pixel's place, measured from the console's middle.
type point struct {
	x, y       float64
	radius     float64
	fromAxis   float64 // to the nearest other quadrant
	fromPad    float64 // negative within the pad
	fromSymbol float64 // to the symbol's middle
}

func locate(x, y float64) point {
	across, along := math.Abs(x), math.Abs(y)
	p := point{x: x, y: y, radius: length(x, y), fromAxis: min(across, along)}
	p.fromPad = overlap(max(p.radius-padOuter, padInner-p.radius), groove-p.fromAxis, padRounding)
	p.fromSymbol = length(across-symbolAt, along-symbolAt)
	return p
}

func (t Tile) draw() *image.NRGBA {
	pad := &pads[t.Row/2][t.Column/2]
	left := float64(t.Column*tileSide - middle)
	top := float64(t.Row*tileSide - middle)
	symbolX := math.Copysign(symbolAt, left) - left
	symbolY := math.Copysign(symbolAt, top) - top
	scale := float32(symbolScale)
	if t.Look == Repeat {
		scale = badgeScale
	}
	symbol := pad.symbol.mask(float32(symbolX), float32(symbolY), scale)
	picture := image.NewNRGBA(image.Rect(0, 0, tileSide, tileSide))
	for y := range tileSide {
		for x := range tileSide {
			p := locate(left+float64(x)+0.5, top+float64(y)+0.5)
			inSymbol := float64(symbol.AlphaAt(x, y).A) / 255
			picture.SetNRGBA(x, y, pad.shade(t.Look, p, inSymbol).pixel())
		}
	}
	return picture
}

func (pad *pad) shade(look Look, p point, inSymbol float64) paint {
	switch inPad := cover(p.fromPad); inPad {
	case 0:
		return pad.surround(look, p)
	case 1:
		return pad.face(look, p, inSymbol)
	default:
		return pad.surround(look, p).mix(pad.face(look, p, inSymbol), inPad)
	}
}

// surround is all but the pad: the shell, the hub with its lamp, and the glow on them.
func (pad *pad) surround(look Look, p point) paint {
	// The steel rings outline the dark shell on a dark theme.
	ring := steel.mix(shell, 0.45*ramp(p.y/p.radius, -1, 1))
	c := paint{}.mix(ring, cover(p.radius-shellRadius))
	c = c.mix(shell, cover(p.radius-(shellRadius-rimWidth)))
	c = c.mix(ring, cover(p.radius-hubRadius))
	c = c.mix(shell.mix(steel, 0.12), cover(p.radius-(hubRadius-rimWidth)))
	lamp := pad.dim.mix(pad.full, 0.25)
	if look != Dim {
		// The glow dies out before it meets another quadrant or the picture's edge.
		room := min(p.fromAxis, middle-max(math.Abs(p.x), math.Abs(p.y)))
		glow := ramp(p.fromPad, glowReach, -glowReach/2) * ramp(room, 0, groove+p.fromPad/2)
		c = c.mix(pad.full, glow)
		lamp = pad.full.mix(pad.hot, 0.4)
	}
	return c.mix(lamp, cover(length(math.Abs(p.x)-lampAt, math.Abs(p.y)-lampAt)-lampRadius))
}

// face is the pad itself.
func (pad *pad) face(look Look, p point, inSymbol float64) paint {
	edge := ramp(p.fromPad, -16, 0)
	switch look {
	case Dim:
		c := pad.dim.mix(pad.deep, 0.55*ramp(p.fromSymbol, 20, 170))
		c = c.mix(pad.full, 0.25*edge)
		return c.mix(pad.dim.mix(pad.full.mix(pad.hot, 0.5), 0.45), inSymbol)
	case Lit:
		c := pad.full.mix(pad.hot, ramp(p.fromSymbol, 145, 10))
		c = c.mix(pad.hot, 0.8*edge)
		return c.mix(pad.deep.mix(pad.dim, 0.6), inSymbol)
	default:
		// Light and dark trade places with Lit's, which shows without colour vision too.
		c := pad.full.mix(pad.dim, 0.6*ramp(p.fromPad, -2*borderWidth, -borderWidth))
		c = c.mix(white, cover(-borderWidth-p.fromPad))
		c = c.mix(pad.deep, cover(p.fromSymbol-badgeRadius))
		return c.mix(white, inSymbol)
	}
}
