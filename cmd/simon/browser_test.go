package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// startDemo runs "simon demo" until the test ends, and returns the address that it printed.
func startDemo(t *testing.T) string {
	t.Helper()
	return startDemoWith(t, func(h host) bool { return execute(h, []string{"demo"}) == 0 })
}

func startDemoWith(t *testing.T, run func(host) (ok bool)) string {
	t.Helper()
	printed, stdout := io.Pipe()
	exited := make(chan bool, 1)
	go func() {
		exited <- run(host{ctx: t.Context(), stdout: stdout, stderr: t.Output(), listen: net.Listen})
		_ = stdout.Close()
	}()
	t.Cleanup(func() {
		if !<-exited {
			t.Error("the demo failed")
		}
	})
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("the demo printed %q", line)
	}
	return address
}

// tab is a person at the demo page, who knows only what the page shows.
type tab struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" && os.Getenv("CI") == "" {
		t.Skip("no Chromium on the PATH, so the demo page is not tested")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	tab{t, ctx}.do(chromedp.Navigate("about:blank"))
	return ctx
}

// recordFrames is the person's memory: it notes each lit colour.
const recordFrames = `window.seen = [];
new MutationObserver(() => {
  const board = [...document.querySelectorAll(".content")].findLast((c) => c.textContent.includes("Level"));
  const [, place, colour] = board?.innerText.match(/Watch (\d+)\/\d+ · (\w+)/) ?? [];
  if (place) seen[place - 1] = colour;
}).observe(document.getElementById("messages"), { subtree: true, childList: true }); true`

func openTab(browser context.Context, t *testing.T, address string, width, height int64, options ...chromedp.EmulateViewportOption) tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	t.Cleanup(cancel)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(width, height, options...), chromedp.Navigate(address))
	p.waitFor(`!document.getElementById("start").hidden`)
	evaluate[bool](p, recordFrames)
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func (p tab) text() string { return evaluate[string](p, "document.body.innerText") }

func (p tab) waitFor(condition string) {
	p.Helper()
	for deadline := time.Now().Add(30 * time.Second); !evaluate[bool](p, condition); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\n%s", condition, p.text())
		}
	}
}

func (p tab) sees(text string) {
	p.Helper()
	p.waitFor(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// place returns the middle of the newest button with a label.
func (p tab) place(label string) [2]float64 {
	p.Helper()
	return evaluate[[2]float64](p, fmt.Sprintf(`{
  const button = [...document.querySelectorAll("button")].findLast((b) => b.innerText.includes(%q));
  button.scrollIntoView({ block: "nearest" });
  const box = button.getBoundingClientRect();
  [box.x + box.width / 2, box.y + box.height / 2] }`, label))
}

func (p tab) click(label string) {
	p.Helper()
	at := p.place(label)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p tab) tap(label string) {
	p.Helper()
	at := p.place(label)
	p.do(chromedp.TapXY(at[0], at[1]))
}

// key presses the key that the page names for a button.
func (p tab) key(label string) {
	p.Helper()
	hint := regexp.MustCompile(`(\w) ` + regexp.QuoteMeta(label)).FindStringSubmatch(evaluate[string](p, `document.getElementById("keys").textContent`))
	if hint == nil {
		p.Fatalf("no key for %s", label)
	}
	p.do(chromedp.KeyEvent(strings.ToLower(hint[1])))
}

func (p tab) send(command string) {
	p.Helper()
	p.do(chromedp.SendKeys(chromedp.CSS("#box"), command+"\r"))
}

func (p tab) rename(name string) {
	p.Helper()
	evaluate[bool](p, `document.getElementById("name").select(); true`)
	p.do(chromedp.SendKeys(chromedp.CSS("#name"), name+"\r"))
}

// watch waits for a level's pads to open, and returns its colours.
func (p tab) watch(level int) []string {
	p.Helper()
	p.waitFor(fmt.Sprintf(`/Level %d ·[^]*Your turn/.test(document.body.innerText)`, level))
	return evaluate[[]string](p, "seen")[:level]
}

func (p tab) clear(level int, press func(label string)) {
	p.Helper()
	for _, colour := range p.watch(level) {
		press(colour)
	}
}

func (p tab) miss(level int, press func(label string)) {
	p.Helper()
	if p.watch(level)[0] == "Red" {
		press("Blue")
	} else {
		press("Red")
	}
}
