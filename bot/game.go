package bot

import (
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/internal/loop"
	"simon/store"
)

// idleLimit ends a game, or closes a lobby, that nobody touches.
const idleLimit = 10 * time.Minute

type phase uint8

const (
	gathering phase = iota // a party's lobby
	watching
	answering
	ended
	parked // saved, and waiting for a press to bring it back
)

// outcome is why a game ended, and its label in the metrics.
type outcome string

const (
	missed    outcome = "missed"
	won       outcome = "won"
	stopped   outcome = "stopped"
	idled     outcome = "idle"
	replaced  outcome = "replaced"
	deleted   outcome = "deleted" // its message is gone
	forgotten outcome = "forgotten"
	decided   outcome = "decided" // a party's
)

var kindLabels = [store.Kinds]string{store.Solo: "solo", store.Daily: "daily", store.Party: "party"}

// game is a solo game, a daily or a party, with its board. It belongs to its table's loop.
type game struct {
	store.Game
	table *table
	board *discord.Board
	phase phase
	shard int // that brought the last press
	clock *loop.Timer
	drawn drawn
	playback
	judging

	revision, settled int // saves asked for, and the last one whose outcome is known
	unsaved           bool

	outcome outcome
	result  []string // a daily's streak and standing
}

// seat makes a game the table's live one. The caller has taken a place for it with admit.
func (t *table) seat(saved store.Game, in *discord.Interaction) *game {
	g := &game{Game: saved, table: t, shard: in.Shard}
	g.board = t.bot.Client.NewBoard(t.loop, g, discord.Message{Content: sayMoved})
	t.live = g
	return g
}

func (g *game) isParty() bool { return g.Slot.Kind == store.Party }

func (g *game) isLive() bool { return g.phase < ended }

// handle takes a press by someone who may play.
func (g *game) handle(in *discord.Interaction, seat int, pressed button) {
	if pressed.edition != g.board.Edition {
		g.table.bot.whisper(in, sayMoved)
		return
	}
	g.shard = in.Shard
	if g.phase == answering && !g.isParty() {
		g.startIdleClock()
	}
	switch {
	case pressed.action == actStuck:
		g.repaint(in)
	case g.phase == gathering:
		g.handleLobby(in, seat, pressed)
	case pressed.action == actStop:
		g.stop(in, seat)
	case pressed.isPad():
		g.judge(in, seat, pressed)
	default:
		g.board.Acknowledge(in, nil)
	}
}

// resume takes the press that brings an interrupted game back. It is never judged.
func (g *game) resume(in *discord.Interaction, seat int, pressed button) {
	if g.Lobby {
		g.setClock(time.Until(g.Expires), g.idle)
		g.handleLobby(in, seat, pressed)
		g.board.Flush()
		return
	}
	g.play(in.Arrived, sayWelcomeBack)
	if pressed.action == actStop {
		g.stop(in, seat)
		return
	}
	if g.State.LevelOver() { // those whom a party was waiting for have used /forget
		g.proceed(in.Arrived, decided)
	}
	g.save() // for another day
	g.repaint(in)
}

// repaint answers with the board as it stands, in a new message if this one is old.
func (g *game) repaint(in *discord.Interaction) {
	if in.OnOldMessage() && g.isLive() {
		g.post(in)
	} else {
		g.board.Update(in, nil)
	}
}

func (g *game) post(in *discord.Interaction) {
	g.beat.Stop() // the frame gets its full time in the new message
	g.shard = in.Shard
	g.board.Post(in)
}

func (g *game) stop(in *discord.Interaction, seat int) {
	g.State = g.State.Drop(seat)
	g.proceed(in.Arrived, stopped)
	g.respond(in, nil)
}

// proceed follows a player's finishing or leaving a level. why is the outcome, should that end a solo game.
func (g *game) proceed(at time.Time, why outcome) {
	switch {
	case g.State.Over() && g.isParty():
		g.end(decided)
		return
	case g.State.Over():
		g.end(why)
		return
	case g.State.LevelOver():
		g.State = g.State.Next()
		g.play(at, sayCleared)
	}
	g.board.Changed()
	g.save()
}

func (g *game) end(why outcome) {
	g.leave(ended)
	g.outcome, g.Over = why, true
	g.board.Changed()
	g.save()
	if !g.Lobby {
		g.table.bot.Metrics.Games.WithLabelValues(kindLabels[g.Slot.Kind], g.State.Mode.String(), string(why)).Inc()
	}
	g.table.bot.Log.Debug("game ended", "outcome", why, "level", g.State.Level)
}

// park lets go of the game. What is saved of it stays.
func (g *game) park() { g.leave(parked) }

// interrupt parks the game for a restart. Open pads stay: any of them brings it back.
func (g *game) interrupt() {
	if g.phase == watching {
		g.restarting = true
		g.board.Changed()
	}
	g.park()
	g.board.Flush()
}

func (g *game) leave(next phase) {
	g.phase, g.table.live = next, nil
	g.table.bot.releaseGame()
	g.clock.Stop()
	g.beat.Stop()
	g.dropDoubts()
}

// setClock replaces the game's one time limit.
func (g *game) setClock(d time.Duration, expire func()) {
	g.clock.Stop()
	g.clock = g.table.loop.After(d, expire)
}

func (g *game) startIdleClock() { g.setClock(idleLimit, g.idle) }

func (g *game) idle() {
	if !g.Lobby && !g.table.bot.Gateway.Up(g.shard) {
		g.park() // the player may have been pressing all along
		return
	}
	g.end(idled)
}

// Ready keeps what is not yet on disk off the board.
func (g *game) Ready() bool { return g.settled == g.revision }

// Lost gives up a game whose board can't be edited.
func (g *game) Lost(gone bool) {
	switch {
	case !g.isLive():
	case gone && g.Slot.Kind != store.Daily: // /daily can bring its board back
		g.end(deleted)
	default:
		g.park()
	}
}

// best is the player's record in the game's mode, this game included.
func (g *game) best() int { return max(g.BestBefore, g.solo().Score) }

func (g *game) solo() engine.Player { return g.State.Players[0] }
