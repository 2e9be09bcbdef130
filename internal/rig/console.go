package rig

import (
	"simon/internal/console"
	"simon/internal/simulator"
)

// GiveConsole gives the app the emojis that its first start would upload, so that the first game has them.
func GiveConsole(sim *simulator.Simulator) {
	for look := range console.Look(console.Looks) {
		for tile := range console.Size * console.Size {
			sim.AddEmoji(console.Name(look, tile/console.Size, tile%console.Size))
		}
	}
}
