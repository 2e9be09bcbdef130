// Package engine holds the rules of Simon as plain values. It has no I/O, no
// clock and no goroutines.
package engine

import (
	"crypto/sha256"
	"encoding/binary"
)

// Colour is one of the four pads, in reading order.
type Colour uint8

// The pads, from top left to bottom right.
const (
	Green Colour = iota
	Red
	Yellow
	Blue

	Colours = 4
)

func (c Colour) String() string { return [Colours]string{"green", "red", "yellow", "blue"}[c] }

// Seed fixes a whole sequence. Saved games hold seeds, so the way from a seed
// to its colours is part of the database format.
type Seed [2]uint64

// Colour returns the colour at index i. No colour tells anything of another.
func (s Seed) Colour(i int) Colour {
	return Colour(s.derive(uint64(i))[0] % Colours)
}

// Daily returns the seed of a day's game, with s as the secret behind all days.
func (s Seed) Daily(day Day) Seed { return s.For(uint64(day)) }

// For returns the seed of game number n, with s as the secret behind all of them.
func (s Seed) For(n uint64) Seed {
	sum := s.derive(n)
	return SeedFrom(sum[:])
}

// SeedFrom returns the seed that the first 16 of some random bytes make.
func SeedFrom(random []byte) Seed {
	return Seed{binary.BigEndian.Uint64(random), binary.BigEndian.Uint64(random[8:])}
}

func (s Seed) derive(n uint64) [sha256.Size]byte {
	var input [24]byte
	binary.BigEndian.PutUint64(input[:], s[0])
	binary.BigEndian.PutUint64(input[8:], s[1])
	binary.BigEndian.PutUint64(input[16:], n)
	return sha256.Sum256(input[:])
}
