package view

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/console"
	"simon/store"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

// drawn is the app's own console, with the longest IDs that Discord can give.
var drawn = func() *Console {
	ids := map[string]string{}
	for _, tile := range console.Tiles() {
		ids[tile.Name()] = "18446744073709551615"
	}
	return NewConsole(ids)
}()

// game is a real match on a perfect Discord, and the pictures that it has asked for.
type game struct {
	name     string
	pictures []Picture

	match     *match.Match
	now, wake time.Time
	tickets   match.Ticket
}

// open starts a match for the first of the players, and seats the others.
func open(name string, f *match.Format, mode engine.Mode, players ...string) *game {
	g := &game{name: name, now: noon, match: match.New(store.Game{
		Slot: store.Slot{Kind: f.Kind, ID: 1}, State: engine.New(engine.Seed{1, 2}, mode, 1),
		Seats: []store.Seat{{Player: 1, Name: players[0]}}, Day: engine.DayOf(noon),
	})}
	g.apply(match.Open{Arrived: noon})
	for seat := 1; seat < len(players); seat++ {
		g.send(match.Press{By: store.Seat{Player: store.ID(seat + 1), Name: players[seat]}, Action: match.Join})
	}
	if f == match.Party {
		g.press(match.Host, match.Start)
	}
	return g
}

func (g *game) apply(e match.Event) *game {
	effects := g.match.Apply(g.now, e)
	g.wake = effects.Wake
	if effects.Redraw {
		snapshot := g.match.Snapshot()
		g.pictures = append(g.pictures, Picture{Snapshot: snapshot})
		g.apply(match.Confirmed{Frame: snapshot.Frame, Sent: g.now, Done: g.now})
	}
	for _, a := range effects.Answers {
		g.apply(match.Answered{Ticket: a.Ticket, Accepted: true})
	}
	if effects.Probe != nil {
		g.apply(match.Probed{Probe: *effects.Probe, Delivered: true})
	}
	return g
}

func (g *game) state() engine.Game { return g.match.Game().State }

func (g *game) send(p match.Press) *game {
	g.tickets++
	p.Ticket, p.Level, p.Made, p.Arrived = g.tickets, g.state().Level, g.now, g.now
	return g.apply(p)
}

func (g *game) press(seat int, a match.Action) *game {
	return g.send(match.Press{By: g.match.Game().Seats[seat], Action: a})
}

func (g *game) wait(d time.Duration) *game {
	end := g.now.Add(d)
	for !g.wake.IsZero() && !g.wake.After(end) {
		if g.wake.After(g.now) {
			g.now = g.wake
		}
		g.apply(match.Tick{})
	}
	g.now = end
	return g
}

// watch goes on until the pads are open.
func (g *game) watch() *game {
	for g.match.Snapshot().Phase == match.Watching {
		g.wait(g.wake.Sub(g.now))
	}
	for g.match.Snapshot().Phase == match.Reading {
		g.press(0, match.Ready)
	}
	return g
}

// skipTo restarts the bot, with everyone at a level and the player's record at best.
func (g *game) skipTo(level, best int) *game {
	saved := g.apply(match.Shutdown{}).match.Game()
	saved.BestBefore = best
	saved.State.Level = level
	saved.State.Players = slices.Repeat([]engine.Player{{Score: level - 1}}, len(saved.Seats))
	for i := 0; saved.State.Turns && i < level-1; i++ {
		saved.State.Chosen = append(saved.State.Chosen, saved.State.Seed.Colour(i))
	}
	g.match = match.Restore(saved)
	for seat := range saved.Seats {
		g.press(seat, match.Stuck)
	}
	return g.watch()
}

// abandon restarts the bot, after which only the first player comes back.
func (g *game) abandon() *game {
	g.match = match.Restore(g.apply(match.Shutdown{}).match.Game())
	return g.press(0, match.Stuck).wait(time.Hour)
}

// pad presses, after a while, the pad that is off places from the right one.
func (g *game) pad(seat int, after time.Duration, off engine.Colour) *game {
	right := g.state().Expected(g.state().Players[seat].Done)
	return g.wait(after).send(match.Press{By: g.match.Game().Seats[seat], Action: match.Pad, Pad: (right + off) % engine.Colours})
}

func (g *game) pads(seat, n int) *game {
	for range n {
		g.pad(seat, 400*time.Millisecond, 0)
	}
	return g
}

// miss presses a wrong pad.
func (g *game) miss(seat int) *game { return g.missBy(seat, 1) }

// missBy types the same mistake, if it was taken for a slip.
func (g *game) missBy(seat int, off engine.Colour) *game {
	step, answer := g.state().Players[seat].Done, g.solution()
	if g.pad(seat, 3*time.Second, off).state().Players[seat].Out {
		return g
	}
	answer[step] = (answer[step] + off) % engine.Colours
	return g.send(match.Press{By: g.match.Game().Seats[seat], Action: match.Submit, Typed: answer})
}

func (g *game) solution() (answer []engine.Colour) {
	for i := range g.state().Level {
		answer = append(answer, g.state().Expected(i))
	}
	return answer
}

// dropTap drums the first and third pads of the answer, and presses Ready.
func (g *game) dropTap(seat int) *game {
	third := match.Press{By: g.match.Game().Seats[seat], Action: match.Pad, Pad: g.state().Expected(2)}
	g.pads(seat, 1).wait(400 * time.Millisecond).send(third)
	return g.press(seat, match.Ready)
}

// mistype types each kind of answer that can't be judged.
func (g *game) mistype(seat int) *game {
	for _, typo := range []match.Typo{{Word: strings.Repeat("W", 4000)}, {Mixed: true}, {WrongLength: true, Length: 100}} {
		g.send(match.Press{By: g.match.Game().Seats[seat], Action: match.Submit, Typo: typo})
	}
	return g
}

// finish types the level's answer for the first few players.
func (g *game) finish(players int) *game {
	answer := g.solution()
	for _, who := range g.match.Game().Seats[:players] {
		g.send(match.Press{By: who, Action: match.Submit, Typed: answer})
	}
	return g
}

func (g *game) leave(first, end int) *game {
	for seat := first; seat < end; seat++ {
		g.press(seat, match.Stop)
	}
	return g
}

// ranked adds the picture of a daily's result once it is saved.
func (g *game) ranked(d DailyStanding) *game {
	g.pictures = append(g.pictures, Picture{Snapshot: g.match.Snapshot(), Standing: &d})
	return g
}

func standingOf(score int, unranked bool) DailyStanding {
	return DailyStanding{
		DailyResult: store.DailyResult{Day: engine.DayOf(noon), Score: score, Unranked: unranked},
		Streak:      365, Rank: 123, Players: 4567, InServer: score%2 == 0,
	}
}

// plainNames are as long as a result's row has room for on a phone.
var plainNames = []string{"Maria", "Kenji", "Léa"}

// awkwardNames are as long or as wide as Discord allows.
var awkwardNames = []string{
	strings.Repeat("W", 32), strings.Repeat("*", 32), strings.Repeat("😀", 32), strings.Repeat("Щ", 32), strings.Repeat("龍", 32),
	"ab" + strings.Repeat("🇸🇪", 15), "ש" + strings.Repeat("_", 31), strings.Repeat("👨‍👩‍👧", 6), strings.Repeat("𝕎", 32), "Alexandra the Magnificent of Ur",
}

func crowdOf(names ...string) []string {
	return slices.Repeat(names, engine.MaxPlayers)[:engine.MaxPlayers]
}

// games has every format, mode and ending, at the levels with the widest lines.
var games = sync.OnceValue(func() []*game {
	return slices.Concat(soloGames(), sharedGames(plainNames), sharedGames(awkwardNames), fullParties())
})

func soloGames() (all []*game) {
	failedSave := match.Saved{Failed: true}
	for mode := range engine.Mode(engine.Modes) {
		solo := func(name string) *game { return open(fmt.Sprint(mode, ", ", name), match.Solo, mode, "Maria") }
		all = append(all,
			solo("no score").watch().miss(0),
			solo("a medal").skipTo(31, 20).dropTap(0).pads(0, 31).watch().pads(0, 14).miss(0),
			solo("short of the record").skipTo(21, 48).apply(match.GatewayGap{}).watch().miss(0),
			solo("slips and typos").skipTo(31, 20).mistype(0).dropTap(0).dropTap(0).mistype(0).finish(1).leave(0, 1),
			solo("what may be a slip").skipTo(31, 20).pad(0, 0, 0).missBy(0, 2),
			solo("a tie").skipTo(15, 14).leave(0, 1),
			solo("idle and unsaved").skipTo(21, 14).apply(failedSave).wait(match.IdleLimit),
			solo("replaced").watch().apply(match.Replace{}),
			solo("forgotten").apply(match.Forget{Player: 1}),
		)
	}
	for _, level := range []int{8, 14, 20} {
		all = append(all, open(fmt.Sprint("the medal at ", level), match.Solo, engine.Classic, "Maria").skipTo(level, 7).finish(1).leave(0, 1))
	}
	for right := range engine.Colour(engine.Colours) {
		for off := engine.Colour(1); off < engine.Colours; off++ {
			g := open(fmt.Sprint("a miss of ", right, " by ", int(off)), match.Solo, engine.Blind, "Maria").skipTo(40, 0).pads(0, 10)
			for g.state().Expected(g.state().Players[0].Done) != right {
				g.pads(0, 1)
			}
			all = append(all, g.missBy(0, off))
		}
	}
	return append(all,
		open("the last level, won", match.Solo, engine.Read, "Maria").skipTo(engine.MaxLevel, 0).finish(1),
		open("the last level, missed", match.Solo, engine.Blind, "Maria").skipTo(engine.MaxLevel, 0).miss(0),
		open("daily", match.Daily, engine.Classic, "Maria").skipTo(15, 20).miss(0).ranked(standingOf(14, false)),
		open("daily in a DM", match.Daily, engine.Classic, "Maria").skipTo(16, 20).miss(0).ranked(standingOf(15, false)),
		open("a hidden player's daily", match.Daily, engine.Classic, "Maria").watch().miss(0).ranked(DailyStanding{InServer: true}),
		open("daily in words", match.Daily, engine.Read, "Maria").skipTo(15, 0).miss(0).ranked(standingOf(14, true)),
	)
}

func sharedGames(names []string) []*game {
	party := func(name string, mode engine.Mode) *game {
		return open(fmt.Sprint("party with ", names[0], ", ", name), match.Party, mode, names[:3]...)
	}
	duel := func(name string) *game {
		return open(fmt.Sprint("duel with ", names[0], ", ", name), match.Duel, engine.Classic, names[:2]...)
	}
	return []*game{
		party("a winner", engine.Reverse).skipTo(21, 0).leave(2, 3).pads(1, 12).finish(1).wait(time.Minute),
		party("a time-out", engine.Blind).skipTo(21, 0).finish(2).wait(time.Minute).apply(match.Saved{Failed: true}).leave(0, 2),
		party("the furthest", engine.Classic).skipTo(15, 0).pads(1, 3).wait(time.Minute),
		party("slips", engine.Classic).skipTo(21, 0).dropTap(0).dropTap(0).wait(time.Hour),
		party("a tie", engine.Classic).skipTo(15, 0).wait(time.Minute),
		party("no level", engine.Classic).watch().wait(time.Minute),
		party("nobody stays", engine.Classic).skipTo(15, 0).leave(0, 3),
		party("abandoned", engine.Classic).skipTo(15, 0).abandon(),
		duel("abandoned").skipTo(16, 0).abandon(),
		duel("a miss").skipTo(21, 0).dropTap(0).pads(0, 21).pads(1, 11).miss(1),
		duel("slips and typos").skipTo(21, 0).dropTap(0).dropTap(0).mistype(0).wait(time.Hour),
		duel("too soon").wait(time.Hour),
		duel("stopped").pads(0, 1).pads(1, 2).leave(1, 2),
		rematch(names).pads(0, 1).pads(1, 2).wait(time.Minute),
	}
}

// rematch is a duel late in a series, which is accepted late.
func rematch(names []string) *game {
	g := open(fmt.Sprint("a rematch with ", names[0]), match.Duel, engine.Classic, names[0])
	saved := g.match.Game()
	saved.Lobby, saved.Series = true, [2]int{24, 24}
	g.match = match.Restore(saved)
	return g.wait(time.Minute).send(match.Press{By: store.Seat{Player: 2, Name: names[1]}, Action: match.Join})
}

func fullParties() (all []*game) {
	const full = engine.MaxPlayers
	for _, names := range [][]string{plainNames, awkwardNames, {"ש" + strings.Repeat("_", 31)}} {
		party := func(name string) *game {
			return open(fmt.Sprint("full party with ", names[0], ", ", name), match.Party, engine.Blind, crowdOf(names...)...)
		}
		all = append(all,
			party("most leave").skipTo(32, 0).leave(1, full).finish(1),
			party("slips").skipTo(32, 0).dropTap(10).leave(11, full).finish(10).wait(time.Hour),
			party("all win").skipTo(engine.MaxLevel, 0).finish(full),
		)
	}
	return all
}
