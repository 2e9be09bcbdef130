package console

import (
	"image/color"
	"math"
)

// paint is a colour whose channels run from 0 to 1, premultiplied by its alpha.
type paint struct{ r, g, b, a float64 }

func rgb(hex uint32) paint {
	return paint{float64(hex>>16) / 255, float64(hex>>8&0xff) / 255, float64(hex&0xff) / 255, 1}
}

// mix moves p towards q by a share from 0 to 1. For an opaque q, that lays q over p.
func (p paint) mix(q paint, share float64) paint {
	return paint{
		p.r + (q.r-p.r)*share,
		p.g + (q.g-p.g)*share,
		p.b + (q.b-p.b)*share,
		p.a + (q.a-p.a)*share,
	}
}

func (p paint) pixel() color.NRGBA {
	if p.a == 0 {
		return color.NRGBA{}
	}
	level := func(share float64) uint8 { return uint8(share*255 + 0.5) }
	return color.NRGBA{level(p.r / p.a), level(p.g / p.a), level(p.b / p.a), level(p.a)}
}

// ramp eases from 0, where value is at from, to 1, where it is at to.
func ramp(value, from, to float64) float64 {
	t := (value - from) / (to - from)
	switch {
	case t <= 0:
		return 0
	case t >= 1:
		return 1
	}
	return t * t * (3 - 2*t)
}

// cover is how much of a pixel a shape covers, given its distance outside the shape's edge.
func cover(distance float64) float64 { return ramp(distance, 0.8, -0.8) }

// overlap is the distance outside the part that two shapes share, with its corners rounded.
func overlap(a, b, rounding float64) float64 {
	a += rounding
	b += rounding
	if a > 0 && b > 0 {
		return length(a, b) - rounding
	}
	return max(a, b) - rounding
}

// length is math.Hypot without its slow care for overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
