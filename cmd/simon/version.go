package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
)

// release is set by the release build. Others take the version that Go derives from git.
var release string

var version = sync.OnceValue(func() string {
	if release != "" {
		return release
	}
	if info, _ := debug.ReadBuildInfo(); info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return cmp.Or(versionUnderGoRun(), "devel")
})

// goRunFolder matches where go run puts a binary: in a temporary folder, or in the build cache.
var goRunFolder = regexp.MustCompile(`go-build\d+|[0-9a-f]{64}-d`)

// versionUnderGoRun asks git, since go run records no version. Any other binary may be older than its clone.
func versionUnderGoRun() string {
	if !goRunFolder.MatchString(os.Args[0]) {
		return ""
	}
	_, thisFile, _, _ := runtime.Caller(0)
	clone := filepath.Join(thisFile, "..", "..", "..")
	described, _ := exec.Command("git", "-C", clone, "--git-dir=.git", "describe", "--tags", "--always", "--dirty").Output()
	return strings.TrimSpace(string(described))
}

func describeBuild() string {
	return fmt.Sprintf("simon %s %s %s/%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

type versionCommand struct{}

func (versionCommand) Run(h host) error {
	_, err := fmt.Fprintln(h.stdout, describeBuild())
	return err
}
