package rig

import (
	"simon/internal/console"
	"simon/internal/simulator"
)

// GiveConsole gives the app the emojis that its first start would upload, so that the first game has them.
func GiveConsole(sim *simulator.Simulator) {
	for _, tile := range console.Tiles() {
		sim.AddEmoji(tile.Name())
	}
}
