package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"simon/internal/demo"
)

// messageLook changes whenever the message looks different, as when a press ends or an emoji has loaded.
const messageLook = `document.querySelector(".message").outerHTML + [...document.images].every((image) => image.complete)`

// TestPicture films a game on the demo page, for the README.
func TestPicture(t *testing.T) {
	path := os.Getenv("SIMON_PICTURE")
	if path == "" {
		t.Skip("SIMON_PICTURE is not set")
	}
	channel := demo.NewChannel(anyPort)
	d := launchDemo(t, func(h host) bool { return demoCommand{Listen: anyPort}.show(h, channel) == nil })
	d.discord = channel.Discord
	d.awaitConsole(t)
	p := startBrowser(t).open(d, chromedp.EmulateViewport(360, 640), prefer("dark"))
	p.click("Play")
	p.sees("Level 1")
	var film gif.GIF
	var last string
	filmFor := func(d time.Duration) {
		for end := time.Now().Add(d); time.Now().Before(end); {
			began := time.Now()
			if look := evaluate[string](p, messageLook); look != last {
				shot, err := chromedp.Run(p.ctx, chromedp.Screenshot(chromedp.CSS(".message")))
				if err != nil {
					t.Fatal(err)
				}
				film.Image, film.Delay, last = append(film.Image, paletted(t, shot)), append(film.Delay, 0), look
			}
			time.Sleep(20 * time.Millisecond)
			film.Delay[len(film.Delay)-1] += int(time.Since(began).Round(10*time.Millisecond) / (10 * time.Millisecond))
		}
	}
	press := func(label string) {
		p.key(label)
		filmFor(600 * time.Millisecond)
	}
	for level := 1; level <= 4; level++ {
		filmFor(time.Second + time.Duration(level)*480*time.Millisecond)
		if level < 4 {
			p.clear(level, press)
		} else {
			p.miss(level, press)
		}
	}
	filmFor(3 * time.Second)
	p.sees("Score 3")
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// paletted draws a screenshot in its 256 commonest colours.
func paletted(t *testing.T, screenshot []byte) *image.Paletted {
	picture, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		t.Fatal(err)
	}
	uses, bounds := map[color.Color]int{}, picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			uses[picture.At(x, y)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(uses), func(a, b color.Color) int { return uses[b] - uses[a] })
	frame := image.NewPaletted(bounds, colours[:min(256, len(colours))])
	draw.Draw(frame, bounds, picture, image.Point{}, draw.Src)
	return frame
}
