//go:build !linux

package main

import "time"

// cores are pinned on Linux only.
type cores struct{}

func splitCores() (cores, error) { return cores{}, nil }

func (cores) pinned() bool { return false }

func (cores) forBot(start func() error) error { return start() }

func ownCPU() time.Duration { return 0 }
