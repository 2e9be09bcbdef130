package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// browser is a profile of Chromium, whose tabs share their storage.
type browser struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) browser {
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
		chromedp.Flag("disable-smooth-scrolling", true), chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("blink-settings", "primaryPointerType=4,primaryHoverType=2"), // a mouse, even on a machine with none
		// A window's own toolbar costs as much processor time as the page does.
		chromedp.Flag("kiosk", true),
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	tab{T: t, ctx: ctx}.do(chromedp.Navigate("about:blank"))
	return browser{t, ctx}
}

type step = chromedp.Action[chromedp.Void]

// devtools is a step that chromedp has no action for.
func devtools[P, R any](command cdp.Command[P, R], params P) step {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	})
}

func beforeEachPage(script string) step {
	return devtools(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

var desktop = chromedp.EmulateViewport(900, 700)

func phone(width, height int64) step {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateTouch, chromedp.EmulateMobile)
}

// tab is a person at the demo page, who knows only what the page shows.
type tab struct {
	*testing.T
	ctx   context.Context
	close func()
}

// open loads the demo in a new tab, after the steps that set it up.
func (b browser) open(d runningDemo, setUp ...step) tab {
	b.Helper()
	return b.openIn(chromedp.WithNewWindow(true), d, setUp...)
}

// openElsewhere is open, in someone else's browser.
func (b browser) openElsewhere(d runningDemo, setUp ...step) tab {
	b.Helper()
	return b.openIn(chromedp.WithNewBrowserContext(), d, setUp...)
}

func (b browser) openIn(where chromedp.ContextOption, d runningDemo, setUp ...step) tab {
	b.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, where)
	b.Cleanup(cancel)
	p := tab{b.T, ctx, cancel}
	p.do(setUp...)
	p.load(chromedp.Navigate(d.address))
	return p
}

// keyedBoard is the message that the keys press.
const keyedBoard = `document.querySelector(".message:has([aria-keyshortcuts])")`

// ownBoard is keyedBoard, if that is the person's own.
const ownBoard = `document.querySelector(".is-yours:has([aria-keyshortcuts])")`

const modalHasFocus = `document.activeElement.matches("dialog[open] input")`

// recordFrames is the person's memory: it notes each lit colour.
const recordFrames = `window.seen = [];
new MutationObserver(() => {
  const [, place, colour] = ` + ownBoard + `?.textContent.match(/(\d+)\/\d+ · (\p{L}+) [🟩🟥🟨🟦🟢🔴🟡🔵]/u) ?? [];
  if (place) seen[place - 1] = colour;
}).observe(document.getElementById("messages"), { subtree: true, childList: true }); true`

func (p tab) load(navigate step) {
	p.Helper()
	p.do(navigate)
	p.waitFor(`!document.getElementById("start").hidden`)
	evaluate[bool](p, recordFrames)
}

func (p tab) do(steps ...step) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func (p tab) text() string { return evaluate[string](p, "document.body.innerText") }

// patience is how long a test waits for what must come, even on a busy machine.
const patience = 30 * time.Second

func (p tab) waitFor(condition string) {
	p.Helper()
	for deadline := time.Now().Add(patience); !evaluate[bool](p, "Boolean("+condition+")"); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\n%s", condition, p.text())
		}
	}
}

func (p tab) sees(text string) {
	p.Helper()
	p.waitFor(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// holds waits until an input has a value.
func (p tab) holds(selector, value string) {
	p.Helper()
	p.waitFor(fmt.Sprintf("document.querySelector(%q).value === %q", selector, value))
}

// inView waits until all of an element shows, between the page's header and its footer.
func (p tab) inView(element string) {
	p.Helper()
	p.waitFor(`((box, view) => box?.top > view.top - 1 && box.bottom < view.bottom + 1 && box.right <= innerWidth)(` +
		element + `?.getBoundingClientRect(), document.querySelector("main").getBoundingClientRect())`)
}

func newest(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].findLast((each) => each.innerText.includes(%q))`, selector, text)
}

// place returns the middle of the newest button or suggestion with a label.
func (p tab) place(label string) [2]float64 {
	p.Helper()
	return evaluate[[2]float64](p, `{
  const box = `+newest("button, [role=option]", label)+`.getBoundingClientRect();
  [box.x + box.width / 2, box.y + box.height / 2] }`)
}

// reach waits until a button can be pressed, and scrolls to it.
func (p tab) reach(label string) [2]float64 {
	p.Helper()
	button := newest("button, [role=option]", label)
	p.waitFor(button + `?.matches(":not(:disabled, .is-pending *)")`)
	evaluate[bool](p, button+`.scrollIntoView({ block: "nearest" }); true`)
	return p.place(label)
}

func (p tab) click(label string) {
	p.Helper()
	at := p.reach(label)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p tab) tap(label string) {
	p.Helper()
	at := p.reach(label)
	p.do(chromedp.TapXY(at[0], at[1]))
}

// keyFor returns the key that the page names for a button.
func (p tab) keyFor(label string) string {
	p.Helper()
	p.waitFor(fmt.Sprintf(`document.getElementById("keys").textContent.includes(%q)`, label))
	hints := evaluate[string](p, `document.getElementById("keys").textContent`)
	return strings.ToLower(regexp.MustCompile(`(\w) ` + regexp.QuoteMeta(label)).FindStringSubmatch(hints)[1])
}

// key presses a button by its key, once the last press is answered and its modal has closed.
func (p tab) key(label string) {
	p.Helper()
	key := p.keyFor(label)
	p.waitFor(`!document.querySelector(".is-pending, dialog[open]")`)
	p.types(key)
}

// types sends keys to whatever has the focus. As on a keyboard, a key's text comes with its
// keydown: chromedp.KeyEvent sends it apart, and so types even where the page has blocked the key.
func (p tab) types(keys string) {
	p.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		p.do(devtools(input.DispatchKeyEvent, down), devtools(input.DispatchKeyEvent, up))
	}
}

// write clicks an input, and replaces its text. Only the last key is an event, which saves time.
func (p tab) write(selector, text string) {
	p.Helper()
	keys := []rune(text)
	p.do(chromedp.Click(chromedp.CSS(selector)))
	evaluate[bool](p, `document.activeElement.select(); true`)
	p.do(devtools(input.InsertText, input.InsertTextParams{Text: string(keys[:len(keys)-1])}))
	p.types(string(keys[len(keys)-1:]))
}

// send runs a command, and leaves the box.
func (p tab) send(command string) {
	p.Helper()
	p.write("#box", command+"\r")
	p.types(kb.Escape)
}

func (p tab) rename(name string) {
	p.Helper()
	p.write("#name", name+"\r")
}

// watch waits for a level's pads to open, and returns its colours.
func (p tab) watch(level int) []string {
	p.Helper()
	p.waitFor(fmt.Sprintf(`/Level %d ·[^]*Your turn/.test(%s?.innerText)`, level, ownBoard))
	seen := evaluate[[]string](p, "seen")
	if len(seen) < level {
		p.Fatalf("level %d showed only %q", level, seen)
	}
	return seen[:level]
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
