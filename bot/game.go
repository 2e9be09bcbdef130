package bot

import (
	"time"

	"simon/bot/match"
	"simon/bot/view"
	"simon/internal/discord"
	"simon/internal/loop"
	"simon/store"
)

// game is a match at its table, with its board. It belongs to the table's loop.
type game struct {
	table   *table
	match   *match.Match
	board   *discord.Board
	drawing *view.Board
	screen  screen
	clock   discord.Timeline // of the match

	shard      int                           // that brought the last press
	unanswered []*discord.Interaction        // that the match has yet to answer
	contacts   map[store.ID]*discord.Contact // from each player's newest interaction
	wake       *loop.Timer
	wakeAt     time.Time
	drawn      view.Picture // the last that the board took
	saving     int          // saves asked for whose first try has yet to end
	standing   *view.DailyStanding

	counted   bool     // among the live games
	lobby     lobbyKey // under which it is listed as one
	abandoned bool
}

func (t *table) newGame(load func(store.Game) *match.Match, saved store.Game) *game {
	g := &game{table: t, match: load(saved), clock: t.bot.Client.Timeline(), contacts: map[store.ID]*discord.Contact{}}
	g.drawing = view.In(saved.Language, view.Links{}).Board(view.Unicode)
	g.board = t.bot.Client.NewBoard(t.loop, g, discord.BoardOptions{
		Private: saved.Private, Shared: g.match.Format().Shared, Farewell: g.drawing.Moved(),
	})
	t.games = append(t.games, g)
	return g
}

// done reports whether the table can let go of the game.
func (g *game) done() bool {
	return !g.counted && g.saving == 0 && !g.match.Unsaved() && g.board.Idle()
}

// abandon stops a game whose match can't be trusted any more.
func (g *game) abandon() {
	g.abandoned = true
	g.wake.Stop()
	g.enrol()
}

// take applies an event that an interaction has caused.
func (g *game) take(in *discord.Interaction, e match.Event) {
	g.shard = in.Shard
	g.screen.channel = store.ParseID(in.ChannelID)
	g.unanswered = append(g.unanswered, in)
	g.apply(e)
}

// refused tells the match of a pad that a flood limit turned away.
func (g *game) refused(pressed view.Button) {
	if pressed.Serial == g.match.Game().Serial {
		g.apply(match.Refused{Level: pressed.Level()})
	}
}

func (g *game) picture() view.Picture {
	return view.Picture{Snapshot: g.match.Snapshot(), Edition: g.board.Edition, Standing: g.standing}
}

// The methods below and Stripped in console.go make a game its board's Subject.

// Ready keeps what is not yet on disk off the board.
func (g *game) Ready() bool { return g.saving == 0 && !g.abandoned }

// View draws the match as it stands.
func (g *game) View() discord.Message {
	g.drawn = g.picture()
	g.chooseConsole(g.drawn.State.Level)
	return g.drawing.Draw(&g.drawn)
}

// Confirmed keeps the beat.
func (g *game) Confirmed(trip discord.Trip, transit time.Duration) {
	if g.drawn.Phase == match.Ended {
		g.table.bot.results.add(g.drawn.Serial)
	}
	g.apply(match.Confirmed{Frame: g.drawn.Frame, Sent: g.clock.At(trip.Sent), Done: g.clock.At(trip.Done), Transit: transit})
}

// StrayFrame may have cut a colour short.
func (g *game) StrayFrame() { g.apply(match.StrayFrame{}) }

// MadePrivate closes a lobby that only its host can see.
func (g *game) MadePrivate() { g.apply(match.MadePrivate{}) }

// Lost gives up a board that can't be edited.
func (g *game) Lost(loss discord.Loss) {
	if g.match.OnBoard() {
		g.apply(match.BoardLost(loss))
	}
}
