package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the release build. Others take the version that Go derives from git.
var release string

func version() string {
	info, _ := debug.ReadBuildInfo()
	if info.Main.Version == "(devel)" {
		return cmp.Or(release, "devel")
	}
	return cmp.Or(release, info.Main.Version)
}

type versionCommand struct{}

func (versionCommand) Run(h host) error {
	_, err := fmt.Fprintf(h.stdout, "simon %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
