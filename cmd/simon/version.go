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

func describeBuild() string {
	return fmt.Sprintf("simon %s %s %s/%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

type versionCommand struct{}

func (versionCommand) Run(h host) error {
	_, err := fmt.Fprintln(h.stdout, describeBuild())
	return err
}
