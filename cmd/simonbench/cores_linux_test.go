package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

var allowedCores = regexp.MustCompile(`Cpus_allowed_list:\s*(\S+)`)

func TestTheBotHasOneCoreThatNoThreadOfOursShares(t *testing.T) {
	c, err := splitCores()
	if err != nil {
		t.Fatal(err)
	}
	if !c.pinned() {
		t.Skip("there is only one core")
	}
	var status []byte
	err = c.forBot(func() (err error) {
		status, err = exec.Command("cat", "/proc/self/status").Output()
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	bots := string(allowedCores.FindSubmatch(status)[1])
	if !regexp.MustCompile(`^\d+$`).MatchString(bots) {
		t.Fatalf("the bot has cores %s", bots)
	}
	threads, _ := filepath.Glob("/proc/self/task/*/status")
	for _, thread := range threads {
		status, err := os.ReadFile(thread)
		if err != nil {
			t.Fatal(err)
		}
		if ours := allowedCores.FindSubmatch(status)[1]; regexp.MustCompile(`^` + bots + `\b`).Match(ours) {
			t.Errorf("%s has cores %s, and the bot %s", thread, ours, bots)
		}
	}
}
