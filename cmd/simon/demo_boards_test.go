package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"simon/internal/simulator"
)

// visitor is a tab at a demo of its own, with a finger or a mouse. Everyone else is in the simulator.
type visitor struct {
	tab
	runningDemo
	point func(label string)
}

func onPhone(test func(visitor)) func(browser) {
	return func(b browser) {
		d := startDemo(b.T)
		p := b.open(d, phone(360, 640))
		test(visitor{p, d, p.tap})
	}
}

func atDesk(test func(visitor)) func(browser) {
	return func(b browser) {
		d := startDemo(b.T)
		p := b.open(d, desktop)
		test(visitor{p, d, p.click})
	}
}

var hostess = simulator.NewUser(1000, "Hana")

// user is the visitor, as Discord knows them.
func (v visitor) user() simulator.User {
	return simulator.User{ID: evaluate[string](v.tab, `import("./commands.js").then(({ known }) => known.yourId)`), Name: "Player 1"}
}

// hostPresses waits for a button to open, and has the hostess press it.
func (v visitor) hostPresses(m *simulator.Message, label string) *simulator.Interaction {
	v.Helper()
	return v.pressAs(hostess, m, label)
}

func (v visitor) pressAs(user simulator.User, m *simulator.Message, label string) *simulator.Interaction {
	v.Helper()
	ctx, cancel := context.WithTimeout(v.Context(), patience)
	defer cancel()
	for f := m.Now(); f != nil; f = f.Next(ctx) {
		if button, found := f.Button(label); found && !button.Disabled {
			in := v.discord.Press(user, m, button.CustomID)
			in.Answered()
			return in
		}
	}
	v.Fatalf("no %s on %s", label, m.Now().Content)
	return nil
}

func (v visitor) hostPad(m *simulator.Message) func(label string) {
	return func(label string) { v.hostPresses(m, label) }
}

// outwaitDoubleTap lets the time pass in which the bot would take one's next Start or Play again for a double tap.
func outwaitDoubleTap() { time.Sleep(850 * time.Millisecond) }

func bodyOf(m *simulator.Message) string {
	return fmt.Sprintf(`document.querySelector("#m%s .body")`, m.ID)
}

const lastBody = `document.querySelector(".message:last-child .body")`

// isOn waits until both the view and the keys are on a message.
func (p tab) isOn(m *simulator.Message) {
	p.Helper()
	p.waitFor(fmt.Sprintf(`%s?.id === "m%s"`, keyedBoard, m.ID))
	p.inView(bodyOf(m))
}

func joinAPartysRematch(v visitor) {
	first := v.discord.Run(hostess, "party", simulator.Text("speed", "fast")).Posted()[0]
	v.point("Join")
	v.sees("2/25")
	v.hostPresses(first, "Start")
	v.miss(1, v.hostPad(first))
	v.miss(1, v.point)
	v.sees("Game over")
	outwaitDoubleTap()

	rematch := v.hostPresses(first, "Play again").Posted()[0]
	v.chatter(5, "best") // so that the lobby and the reply don't fit together
	v.sees("Other 4 used")
	v.point("Play again")
	v.isOn(rematch)
	outwaitDoubleTap()
	v.hostPresses(rematch, "Start")
	v.miss(1, v.hostPad(rematch))
	v.isOn(rematch)
	v.clear(1, v.key)
	v.sees("Player 1 wins")
	v.inView(bodyOf(rematch))
}

func acceptADuelsRematch(v visitor) {
	first := v.discord.Run(hostess, "duel", simulator.Person("opponent", v.user())).Posted()[0]
	v.isOn(first)
	contains(v, v.text(), "notifies Player 1", "@Player 1")
	v.waitFor(`document.title.startsWith("🔔") && document.querySelector(".is-for-you")`)
	v.key("Accept")
	v.waitFor(`!document.title.startsWith("🔔")`)
	v.hostPresses(first, "Green")
	v.sees("Added")
	v.point("Green")
	v.point("Red")
	v.sees("Level 3")
	v.hostPresses(first, "Stop")
	v.sees("Player 1 wins")
	outwaitDoubleTap()

	rematch := v.hostPresses(first, "Play again").Posted()[0]
	v.inView(bodyOf(rematch))
	v.point("Play again")
	v.isOn(rematch)
	v.hostPresses(rematch, "Blue")
	v.waitFor(bodyOf(rematch) + `.innerText.includes("Added")`)
	v.key("Blue")
	v.point("Yellow")
	v.waitFor(bodyOf(rematch) + `.innerText.includes("Level 3")`)
	v.isOn(rematch)
}

func playAmongFiftyMessages(v visitor) {
	v.point("Play")
	v.miss(1, v.key)
	v.sees("Game over")
	v.chatter(50, "best")
	others := v.discord.Run(hostess, "simon").Posted()[0]

	// A finished game pulls the view neither at a reload nor at a refusal.
	v.load(chromedp.Reload())
	v.inView(bodyOf(others))
	v.point("Stuck?")
	v.sees("someone else's game")
	v.inView(lastBody)

	v.send("/simon")
	first := v.watch(1)[0]
	board := fmt.Sprintf(`document.querySelector("#%s .body")`, evaluate[string](v.tab, ownBoard+".id"))
	v.chatter(5, "best")
	v.sees("↓ New")
	v.inView(board)
	v.point("↓ New")
	v.inView(lastBody)
	v.point("Your game")
	v.inView(board)

	v.send("/daily")
	v.sees("Simon daily")
	v.inView(lastBody)
	v.sees("Your game")
	v.waitFor(keyedBoard + `.contains(` + board + `)`)

	v.key("Type")
	v.waitFor(modalHasFocus)
	v.types("xyz" + kb.Enter)
	v.inView(newest(".content", "xyz"))
	v.key(first)
	v.watch(2)
	v.inView(board)

	// The old result's Play again is refused, with a link.
	v.point("Play again")
	v.sees("You already have a game going")
	v.inView(lastBody)
	v.point("#demo")
	v.inView(board)
}

func slipInAParty(v visitor) {
	party := v.discord.Run(hostess, "party", simulator.Text("speed", "fast")).Posted()[0]
	v.point("Join")
	v.sees("2/25")
	v.chatter(5, "best")
	v.hostPresses(party, "Start")

	// A dropped tap shows only where the next colour differs from it.
	var colours []string
	for level := 1; ; level++ {
		colours = v.watch(level)
		v.clear(level, v.hostPad(party))
		if level > 2 && colours[level-2] != colours[level-1] {
			break
		}
		v.clear(level, v.point)
	}
	// The taps come straight from Discord, since a browser on a busy machine can't keep a rhythm.
	you, last := v.user(), len(colours)-1
	slip := func() {
		for _, colour := range colours[:last-1] {
			v.pressAs(you, party, colour)
		}
		time.Sleep(250 * time.Millisecond) // the dropped tap
		v.pressAs(you, party, colours[last])
	}
	slip()
	v.inView(newest(".is-private", "press Ready"))
	v.key("Ready")
	v.isOn(party)

	slip()
	v.inView(newest(".is-private", "Press Type"))
	answer := func(text string) {
		v.point("Type")
		v.waitFor(modalHasFocus)
		v.types(text + kb.Enter)
	}
	answer("xyz")
	v.inView(newest(".is-private", "xyz"))
	answer(strings.Join(colours, " "))
	v.watch(len(colours) + 1)
	v.isOn(party)
}

func readTheRecap(v visitor) {
	ctx, cancel := context.WithTimeout(v.Context(), patience)
	defer cancel()
	const day = 24 * time.Hour
	untilNoon := time.Until(time.Now().Truncate(day).Add(day + day/2))
	v.discord.SetClockOffset(untilNoon)
	var yesterday []*simulator.Player
	for _, user := range []simulator.User{hostess, simulator.NewUser(1, "Ivo")} {
		player := &simulator.Player{Sim: v.discord, User: user}
		if err := player.Start("daily"); err != nil {
			v.Fatal(err)
		}
		v.pressAs(user, player.Board, "Start")
		yesterday = append(yesterday, player)
	}
	for _, player := range yesterday {
		if err := player.Miss(ctx, 0); err != nil {
			v.Fatal(err)
		}
	}
	v.discord.SetClockOffset(untilNoon + day)

	v.send("/daily")
	v.inView(newest(".is-private .body", "One attempt"))
	recap := newest(".message:not(.is-private)", "Yesterday's daily")
	v.inView(recap)
	contains(v, evaluate[string](v.tab, recap+".innerText"), "Player 1 used /daily", "Hana", "Ivo")
	v.key("Start")
	v.watch(1)
	v.inView(lastBody)
}
