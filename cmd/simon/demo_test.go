package main

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"simon/internal/demo"
	"simon/internal/simulator"
)

func TestTheDemoPageWithMouseAndKeys(t *testing.T) {
	t.Parallel()
	browser, address := startBrowser(t), startDemo(t)
	p := openTab(browser, t, address, 360, 740)
	p.click("Play")
	p.watch(1)
	pad := p.place("Green")
	p.clear(1, p.click)
	p.clear(2, p.click)
	p.miss(3, p.click)
	p.sees("Game over · Score 2 · Best 2")
	if now := p.place("Green"); now != pad || evaluate[bool](p, "document.documentElement.scrollWidth > 360") {
		t.Errorf("a pad moved from %v to %v, or the page is wider than a phone", pad, now)
	}

	p.key("Play again")
	p.clear(1, p.key)
	p.miss(2, p.key)
	p.sees("Game over · Score 1 · Best 2")
	p.send("/best")
	p.sees("Best 2 in classic")
	p.send("/simon mode:sideways")
	p.sees("mode can be classic, reverse, blind")
}

func TestAPartyInThreeTabs(t *testing.T) {
	t.Parallel()
	const awkward = "<img src=x>**a**"
	browser, address := startBrowser(t), startDemo(t)
	ada, bob := openTab(browser, t, address, 1000, 800), openTab(browser, t, address, 1000, 800)
	cy := openTab(browser, t, address, 360, 740, chromedp.EmulateTouch, chromedp.EmulateMobile)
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
	contains(t, ada.text(), "!you are out")
	bob.send("/best player:" + awkward)
	bob.sees("Party wins 1")
}

func TestAKeyStartsAGameAndALateAnswerShows(t *testing.T) {
	t.Parallel()
	channel := demo.NewChannel("")
	address := startDemoWith(t, func(h host) bool { return demoCommand{Listen: "127.0.0.1:0"}.show(h, channel) == nil })
	p := openTab(startBrowser(t), t, address, 1000, 800)
	p.sees("Enter or Q runs /simon")
	p.do(chromedp.KeyEvent("\r"))
	p.sees("Level 1")
	channel.Discord.SetFaults(func(simulator.Request) simulator.Fault { return tooLate })
	p.key("Stuck?")
	p.waitFor(`document.querySelector("button[aria-busy=true]") != null`)
	p.sees("This interaction failed")
}

func TestTheDemoRefusesOtherSites(t *testing.T) {
	t.Parallel()
	address := startDemo(t)
	for _, c := range []struct {
		path, host, origin string
		want               int
	}{
		{"/", "", "", http.StatusOK},
		{"/main.js", "localhost:1", "http://localhost:1", http.StatusOK},
		{"/", "rebound.example", "", http.StatusForbidden},
		{"/", "", "http://other.example", http.StatusForbidden},
		{"/socket", "", "http://127.0.0.1:1", http.StatusForbidden},
	} {
		req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+c.path, nil)
		req.Host = c.host
		req.Header.Set("Origin", c.origin)
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		if _ = res.Body.Close(); res.StatusCode != c.want {
			t.Errorf("%+v: status %d", c, res.StatusCode)
		}
	}
}
