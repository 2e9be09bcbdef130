package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/sync/errgroup"

	"simon/bot/words"
	"simon/internal/simulator"
)

// TestTheDemoPage runs its cases at once in one Chromium, since they mostly wait for the game's beat.
// Each has a demo of its own, and so its own origin and storage.
func TestTheDemoPage(t *testing.T) {
	t.Parallel()
	shared := startBrowser(t)
	var running errgroup.Group
	running.SetLimit(6)
	for _, each := range []struct {
		name string
		test func(browser)
	}{
		{"slips in a party", onPhone(slipInAParty)},
		{"a party in three tabs", playAParty},
		{"a party's rematch on a phone", onPhone(joinAPartysRematch)},
		{"a party's rematch at a desk", atDesk(joinAPartysRematch)},
		{"50 messages on a phone", onPhone(playAmongFiftyMessages)},
		{"50 messages at a desk", atDesk(playAmongFiftyMessages)},
		{"a duel's rematch on a phone", onPhone(acceptADuelsRematch)},
		{"a duel's rematch at a desk", atDesk(acceptADuelsRematch)},
		{"a link that hangs", hangTheLink},
		{"a restart", restartTheDemo},
		{"a game by mouse and keys", playAGame},
		{"a pending press", pressWhilePending},
		{"keys", playByKeys},
		{"a modal in French", typeTheAnswer},
		{"names and subcommands", readTheLeaderboard},
		{"a busy channel", playInABusyChannel},
		{"who a tab is", comeAndGo},
		{"commands", typeCommands},
		{"a recap", atDesk(readTheRecap)},
		{"screens", changeScreens},
	} {
		running.Go(func() error {
			t.Run(each.name, func(t *testing.T) { each.test(browser{t, shared.ctx}) })
			return nil
		})
	}
	_ = running.Wait()
}

// chatter has people from outside the page run a command, one after another.
func (d runningDemo) chatter(people int, command string) {
	for n := range people {
		d.discord.Run(simulator.NewUser(n, fmt.Sprint("Other ", n)), command).Answered()
	}
}

// awaitConsole waits until new games are drawn with the app's emojis.
func (d runningDemo) awaitConsole(t *testing.T) {
	t.Helper()
	for n := range 150 {
		board := d.discord.Run(simulator.NewUser(n, "Scout"), "simon", simulator.Flag("private", true)).Posted()
		if len(board) > 0 && strings.Contains(board[0].Now().Content, "<:") {
			return
		}
		time.Sleep(300 * time.Millisecond)
	}
	t.Fatal("no board has the app's emojis")
}

// seesConsole waits for 16 loaded images of 22 px, which the server has now, whatever the browser has cached.
func (p tab) seesConsole() {
	p.Helper()
	p.waitFor(`[...document.querySelectorAll(".content img")].filter((i) => i.naturalWidth > 0 && i.width === 22 && i.height === 22).length === 16`)
	p.waitFor(`[...document.querySelectorAll(".content img")].every((i) => i.closest("[aria-hidden=true]") || !i.alt)`)
	evaluate[bool](p, `fetch(document.querySelector(".content img").src, { cache: "no-store" }).then((r) => window.type = r.headers.get("Content-Type")); true`)
	p.waitFor(`window.type === "image/png"`)
}

func playAGame(b browser) {
	p := b.open(startDemo(b.T), chromedp.EmulateViewport(360, 740))
	at := p.reach("Play")
	p.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	p.watch(1)
	if games := evaluate[int](p, `document.querySelectorAll(".message").length`); games != 1 {
		p.Errorf("a double click began %d games", games)
	}
	pad := p.place("Green")
	p.clear(1, p.click)
	p.clear(2, p.click)
	p.miss(3, p.click)
	p.sees("Game over · Score 2 · Best 2")
	if now := p.place("Green"); now != pad || evaluate[bool](p, "document.documentElement.scrollWidth > 360") {
		p.Errorf("a pad moved from %v to %v, or the page is wider than a phone", pad, now)
	}

	p.key("Play again")
	p.clear(1, p.key)
	p.miss(2, p.key)
	p.sees("Game over · Score 1 · Best 2")
	p.send("/best")
	p.sees("Best 2 in classic")
}

func playAParty(b browser) {
	const awkward = "<img src=x>**a**"
	d := startDemo(b.T)
	ada, bob, cy := b.open(d, desktop), b.open(d, desktop), b.open(d, phone(360, 740))
	ada.rename(awkward)
	ada.send("/party speed:fast")
	bob.sees("1/25")
	bob.key("Join")
	cy.sees("2/25")
	cy.tap("Join")
	ada.sees("3/25")
	ada.click("Start")
	ada.clear(1, ada.click)
	bob.clear(1, bob.key)
	cy.miss(1, cy.tap)
	cy.sees("Only you can see this")
	ada.clear(2, ada.key)
	bob.miss(2, bob.click)
	cy.sees(awkward + " wins")
	contains(b, ada.text(), "!Only you can see this")
	bob.send("/best player:" + awkward)
	bob.sees("Party wins 1")
}

func answerTooLate(simulator.Request) simulator.Fault {
	return simulator.Fault{Status: http.StatusNotFound, Code: 10062}
}

func pressWhilePending(b browser) {
	d := startDemo(b.T)
	p := b.open(d, desktop)
	p.sees("Enter or Q runs /simon")
	p.types(kb.Enter)
	p.watch(1)
	d.discord.SetFaults(answerTooLate)
	// The page notes how it looks at the second key, so that no slow test can miss it.
	evaluate[bool](p, `addEventListener("keydown", () => window.looks = [...document.querySelectorAll(".row button")].map((b) =>
	  b.ariaBusy === "true" ? b.ariaLabel + " spins" : getComputedStyle(b).opacity < 1 ? "grey" : "lit")); true`)
	p.types("qw")
	contains(b, evaluate[string](p, "looks.join()"), "Green spins,grey,grey,grey", "!lit")
	p.sees("This interaction failed")
	p.waitFor(`!document.querySelector(".is-pending, [aria-busy=true]")`)
	if late := d.discord.Stats().Unanswered; len(late) != 1 {
		p.Errorf("%d presses were sent", len(late))
	}
}

func playByKeys(b browser) {
	d := startDemo(b.T)
	p := b.open(d, chromedp.EmulateViewport(900, 1000))
	lobby := d.discord.Run(simulator.NewUser(1, "Host"), "party").Posted()[0]
	p.sees("Q Join")
	p.types(kb.Enter)
	first := p.watch(1)

	// A message above the board grows, on a page too short to scroll.
	pad := p.place("Green")
	join, _ := lobby.Now().Button("Join")
	d.discord.Press(simulator.NewUser(2, "Guest"), lobby, join.CustomID)
	p.sees("Guest")
	if now := p.place("Green"); now != pad {
		p.Errorf("a pad moved from %v to %v", pad, now)
	}

	// Another's board, a press on it, and a danger button all leave the keys where they are.
	d.chatter(1, "simon")
	p.sees("Other 0 used /simon")
	p.click("Stuck?")
	p.sees("Only you can see this")
	p.send("/forget")
	p.sees("Delete")
	p.key(first[0])
	p.watch(2)
	p.inView(keyedBoard)

	p.write("#box", "/help")
	p.click("Send")
	p.types("best")
	p.holds("#box", "best")
	p.types(kb.Escape)
	contains(b, evaluate[string](p, keyedBoard+".innerText"), "Player 1 used", "Your turn 0/2")

	// With no board but a danger button, Q starts a game.
	other := b.open(startDemo(b.T), desktop)
	other.send("/forget")
	other.sees("Delete")
	other.types("q")
	other.watch(1)
	other.waitFor(newest("button", "Delete"))

	// On an AZERTY keyboard, W is where QWERTY has Z. The hints hold whether or not the browser tells the layout.
	useLayout := func(keyboard string) {
		other.do(beforeEachPage(`Object.defineProperty(navigator, "keyboard", { configurable: true, value: ` + keyboard + ` });
			addEventListener("click", (click) => { window.pressed = click.target.ariaLabel; click.stopPropagation() }, true)`))
		other.load(chromedp.Reload())
	}
	presses := func(key, code, label string) {
		other.do(devtools(input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: key, Code: code}))
		other.waitFor(fmt.Sprintf("window.pressed === %q", label))
	}
	useLayout("undefined")
	other.sees("Q Green · W Red · A Yellow")
	presses("w", "KeyZ", "Red")
	presses("ф", "KeyA", "Yellow")
	useLayout(`{ getLayoutMap: async () => new Map([["KeyQ", "a"], ["KeyW", "z"], ["KeyA", "q"], ["KeyZ", "w"]]) }`)
	other.sees("A Green · Z Red · Q Yellow")
	presses("z", "KeyW", "Red")
}

func playInABusyChannel(b browser) {
	d := startDemo(b.T)
	d.chatter(3, "best")
	p := b.open(d, phone(360, 640))
	p.tap("Play")
	first := p.watch(1)
	pad := p.place("Green")

	d.chatter(200, "help") // private
	d.chatter(10, "best")
	p.sees("Other 9 used /best")
	p.waitFor(`document.querySelector(".message").innerText.includes("used /simon")`) // all before it are gone
	if now := p.place("Green"); now != pad {
		p.Errorf("a pad moved from %v to %v", pad, now)
	}
	p.inView(keyedBoard)
	p.tap(first[0])
	p.miss(2, p.tap)
	p.sees("Game over")

	p.tap("↓")
	p.inView(`document.querySelector(".message:last-child")`)
	end := evaluate[float64](p, `document.querySelector("main").scrollTop`)
	p.types(kb.PageUp)
	p.waitFor(fmt.Sprintf(`document.querySelector("main").scrollTop < %f`, end-200))

	p.tap("Play again")
	p.watch(1)
	p.inView(keyedBoard)
}

func comeAndGo(b browser) {
	d := startDemo(b.T)
	p := b.open(d, desktop)
	p.types(kb.Tab + "Ada" + kb.Tab)
	p.holds("#name", "Ada")
	p.waitFor(`document.activeElement.id !== "name"`)
	p.do(chromedp.Click(chromedp.CSS("#name")))
	p.types(kb.End + kb.Backspace + "i" + kb.Enter)
	p.write("#name", "Oops"+kb.Escape)
	p.holds("#name", "Adi")
	p.send("/help")
	p.sees("Adi used /help")
	p.send("/forget")
	p.sees("Adi used /forget")
	p.click("Dismiss message")
	p.waitFor(`!document.body.innerText.includes("used /forget")`)
	p.load(chromedp.Reload())
	contains(b, p.text(), "Adi used /help", "!used /forget")
	p.close()

	stranger := b.openElsewhere(d, desktop)
	stranger.holds("#name", "Player 2")
	contains(b, stranger.text(), "!used /help")

	back := b.open(d, desktop)
	back.holds("#name", "Adi")
	back.sees("Adi used /help")

	// A duplicated tab has a copy of the other's sessionStorage.
	copied := evaluate[string](back, "JSON.stringify(sessionStorage)")
	twin := b.open(d, desktop, beforeEachPage("Object.assign(sessionStorage, "+copied+")"))
	twin.holds("#name", "Adi")
	back.rename("Eve")
	twin.holds("#name", "Eve")
	twin.load(chromedp.Reload())
	twin.send("/best")
	back.sees("Eve used /best")
	back.holds("#name", "Eve")
}

func restartTheDemo(b browser) {
	command := demoCommand{Listen: anyPort, Database: filepath.Join(b.TempDir(), "demo.db")}
	d := startDemoWith(b.T, command, net.Listen)
	p := b.open(d, desktop)
	p.rename("Ada")
	d.awaitConsole(b.T)
	p.click("Play")
	p.clear(1, p.key)
	p.watch(2)
	p.key("Type")
	p.waitFor(modalHasFocus)

	d.stop()
	p.sees("No connection")
	p.types("12" + kb.Enter)
	p.sees("Try again")

	command.Listen = strings.TrimPrefix(d.address, "http://")
	startDemoWith(b.T, command, net.Listen)
	p.waitFor(`!document.body.innerText.includes("No connection")`)
	p.types(kb.Enter)
	p.sees("The demo restarted, so nothing was sent")
	p.waitFor(`!document.querySelector("dialog").open`)
	p.load(chromedp.Reload())
	p.holds("#name", "Ada")
	p.sees("Ada used /simon")
	p.seesConsole()
	p.types("x")                   // Stuck? or Resume
	p.waitFor(`seen.length === 2`) // the level plays again
	p.send("/leaderboard")
	p.sees("Ada · 1")
	p.rename("Eve")
	p.send("/leaderboard")
	p.sees("Eve · 1")
}

// faultyLink is a listener whose connections can be made to hang.
type faultyLink struct {
	net.Listener
	hangs atomic.Bool
}

type faultyConn struct {
	net.Conn
	link *faultyLink
}

// Accept refuses new connections while the link hangs.
func (l *faultyLink) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil && l.hangs.Load() {
		_ = conn.Close()
	}
	return faultyConn{conn, l}, err
}

// Read loses what comes while the link hangs.
func (c faultyConn) Read(p []byte) (int, error) {
	for {
		n, err := c.Conn.Read(p)
		if err != nil || !c.link.hangs.Load() {
			return n, err
		}
	}
}

func hangTheLink(b browser) {
	var link faultyLink
	p := b.open(startDemoWith(b.T, demoCommand{Listen: anyPort}, func(network, address string) (_ net.Listener, err error) {
		link.Listener, err = net.Listen(network, address)
		return &link, err
	}), desktop)
	link.hangs.Store(true)
	p.rename("Ada")
	p.write("#box", "/best\r")
	p.sees("No connection")
	p.sees("This interaction failed")
	p.holds("#box", "/best")

	link.hangs.Store(false)
	p.waitFor(`!document.body.innerText.includes("No connection")`)
	p.types(kb.Enter)
	p.sees("Ada used /best")
}

func (p tab) advises(advice string) {
	p.Helper()
	p.waitFor(fmt.Sprintf(`document.getElementById("problem").innerText === %q`, advice))
}

func typeCommands(b browser) {
	d := startDemo(b.T)
	other, p := b.open(d, desktop), b.open(d, desktop)
	p.rename("Sam")
	p.send("/ help")
	p.sees("Sam used /help")
	p.send("/best\u3000player:Player  1")
	p.waitFor(newest(".content", "Player 1"))
	for _, c := range [][2]string{
		{"/simon reverse fast", "An option is written as name:value. Try /simon mode:reverse speed:fast"},
		{"/simon mode reverse", "An option is written as name:value. Try /simon mode:reverse"},
		{"/simon mode=blind", "An option is written as name:value. Try /simon mode:blind"},
		{"/party mode:blind private:true", "/party has no option “private”. You can add “speed:”."},
		{"/simon mode:blind sped:fast", "/simon has no option “sped”. Try /simon mode:blind speed:fast"},
		{"/simon mode:sideways", "“sideways” is no value for mode. “mode:” takes classic, reverse, blind, read."},
		{"/simon mode:blind mode:reverse", "“mode” is given twice. You can add “speed:”, “private:”."},
		{"/duel @Sam", "An option is written as name:value. Try /duel opponent:@Sam"},
		{"/duel @Kim", "An option is written as name:value. You can add “opponent:”."},
		{"/simon-admin hide @Sam", "An option is written as name:value. Try /simon-admin hide player:@Sam"},
		{"/simon-admin recap off", "An option is written as name:value. Try /simon-admin recap enabled:false"},
		{"/simon-admin recap disabled:true", "/simon-admin recap has no option “disabled”. You can add “enabled:”."},
		{"/best Player 1", "An option is written as name:value. Try /best player:Player 1"},
		{"/best player:Player 9", "Nobody here is called “Player 9”. “player:” takes Player 1, Sam."},
		{"/best player:Sam Lee", "Nobody here is called “Sam Lee”. “player:” takes Player 1, Sam."},
		{"/leader", "There is no command “/leader”. Try /leaderboard"},
	} {
		p.write("#box", c[0]+"\r")
		p.advises(c[1])
		p.holds("#box", c[0])
	}
	p.do(chromedp.Click(chromedp.CSS("#box")))
	p.sees("There is no command")

	suggestions := func() string { return evaluate[string](p, `document.getElementById("suggestions").innerText`) }
	p.write("#box", "/simon mode:reverse sp")
	contains(b, suggestions(), "speed:relaxed", "How fast", "!private", "!mode:")
	p.click("speed:fast")
	p.holds("#box", "/simon mode:reverse speed:fast ")
	p.write("#box", "/par")
	p.types(kb.Tab + "b" + kb.Tab + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	p.holds("#box", "/party mode:blind speed:normal ")

	other.rename("sam")
	other.send("/forget")
	other.sees("sam used /forget")
	other.write("#box", "/best ")
	other.click("player:sam")
	other.types(kb.Enter)
	other.sees("sam used /best")
	contains(b, evaluate[string](other, `document.querySelector(".message:last-child .content").innerText`), "sam", "!Sam")
}

func typeTheAnswer(b browser) {
	d := startDemo(b.T)
	p := b.open(d, desktop, devtools(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "Chromium", AcceptLanguage: "fr-CA",
	}))
	french := words.For("fr")
	p.write("#box", "/dai")
	p.sees(french.Say("describe.daily"))

	p.send("/help")
	p.sees("used /help")
	p.click("/simon")
	p.holds("#box", "/simon ")
	p.types(kb.Enter + kb.Escape)
	open := func() {
		p.waitFor(newest(".row button:enabled", french.Say("button.type")))
		p.key(french.Say("button.type"))
		p.waitFor(modalHasFocus)
	}
	open()
	p.sees(french.Say("typing.title"))
	p.waitFor(keyedBoard + `.querySelector(".content").matches(":lang(fr)") && document.activeElement.matches(":lang(fr)")`)
	p.types("qc" + kb.Escape) // the keys of a pad and of Stop

	// A key that comes in the same frame as the closing is not lost.
	open()
	evaluate[bool](p, fmt.Sprintf(`document.getElementById("cancel").click();
	document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: %q, bubbles: true }))`, p.keyFor(french.Say("button.type"))))
	p.waitFor(modalHasFocus)

	p.types("xyz" + kb.Enter)
	p.waitFor(`!document.querySelector("dialog").open && ` + newest(".content", "xyz"))

	// A submission that fails keeps what was typed.
	open()
	digit := evaluate[string](p, fmt.Sprintf(`String([%q, %q, %q, %q].indexOf(seen[0]) + 1)`,
		french.Say("colour.green"), french.Say("colour.red"), french.Say("colour.yellow"), french.Say("colour.blue")))
	d.discord.SetFaults(answerTooLate)
	p.types(digit + kb.Enter)
	p.sees("Something went wrong")
	p.holds("dialog input", digit)
	d.discord.SetFaults(nil)
	p.types(kb.Enter)
	p.sees(strings.Trim(french.Say("board.level", 2), "*"))
	if locale := d.discord.Stats().Unanswered[0].User.Locale; locale != "fr" {
		b.Errorf("the bot was told the locale %q", locale)
	}
}

// drawnInOrder tells whether the parts of a line of the last message are drawn from left to right.
const drawnInOrder = `((...parts) => {
  const row = [...document.querySelectorAll(".message:last-child .content > div")].find((each) => each.textContent.includes(parts[1]));
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  const lefts = [];
  while (walker.nextNode()) {
    for (let i = 0; i < walker.currentNode.length; i++) {
      const letter = new Range();
      letter.setStart(walker.currentNode, i);
      letter.setEnd(walker.currentNode, i + 1);
      lefts.push(letter.getBoundingClientRect().left);
    }
  }
  const spans = parts.map((part) => lefts.slice(row.textContent.lastIndexOf(part)).slice(0, part.length));
  return spans.every((span, i) => i === 0 || Math.max(...spans[i - 1]) < Math.min(...span));
})`

func readTheLeaderboard(b browser) {
	d := startDemo(b.T)
	rows := [][3]string{{"#2", "שלום 99", "· 1"}, {"#1", "Dan דן", "· 2"}}
	var games errgroup.Group
	for n, row := range rows {
		games.Go(func() error {
			player := simulator.Player{Sim: d.discord, User: simulator.NewUser(n, row[1])}
			if err := player.Start("simon", simulator.Text("speed", "fast")); err != nil {
				return err
			}
			return errors.Join(player.Clear(b.Context(), n+1), player.Watch(b.Context()))
		})
	}
	p := b.open(d, desktop)
	p.rename("Ada")
	if err := games.Wait(); err != nil {
		b.Fatal(err)
	}
	p.send("/leaderboard")
	p.sees("Leaderboard ·")
	for _, row := range rows {
		if !evaluate[bool](p, fmt.Sprintf("%s(%q, %q, %q)", drawnInOrder, row[0], row[1], row[2])) {
			b.Errorf("%q are not drawn in that order:\n%s", row, p.text())
		}
	}

	p.write("#box", "/simon-admin")
	p.types(kb.Enter)
	p.sees("Try /simon-admin hide, /simon-admin unhide, /simon-admin recap")
	p.types(" h" + kb.Tab + kb.Enter)
	p.advises("/simon-admin hide needs an option. “player:” takes Ada.")
	p.types("a" + kb.Tab + kb.Enter)
	p.waitFor(newest(".content", "Hidden from") + `?.innerText.includes("Ada")`)
}

func changeScreens(b browser) {
	p := b.open(startDemo(b.T), phone(360, 640))
	p.tap("Play")
	p.watch(1)
	fontSize := func(size int64) step {
		return devtools(page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: size}})
	}
	for _, screen := range []struct {
		size step
		font int64
	}{
		{phone(240, 427), 16}, // 360 by 640, at 150%
		{phone(640, 320), 16},
		{phone(360, 740), 32},
		{chromedp.EmulateViewport(1280, 720), 32},
	} {
		p.do(screen.size, fontSize(screen.font))
		p.waitFor(fmt.Sprintf(`getComputedStyle(document.querySelector(".content")).fontSize === "%dpx"`, screen.font))
		p.inView(`document.querySelector(".content")`)
		p.inView(`document.querySelector(".rows")`)
		p.waitFor(`document.documentElement.scrollWidth <= visualViewport.width && visualViewport.scale === 1`)
	}
	for theme, background := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(49, 51, 56)"} {
		p.do(prefer(theme))
		p.waitFor(fmt.Sprintf(`getComputedStyle(document.body).backgroundColor === %q`, background))
	}
}

func prefer(theme string) step {
	return devtools(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
}
