package bot

import (
	"slices"

	"simon/bot/match"
	"simon/bot/view"
	"simon/engine"
	"simon/internal/discord"
	"simon/internal/loop"
	"simon/store"
)

// table is where a slot's games are played, one after another. All of it
// belongs to its loop, except as tables says.
type table struct {
	bot   *Bot
	slot  store.Slot
	loop  *loop.Loop
	games []*game // the live one last, after any that are not yet saved and shown
	saves

	visitors int // tasks sent and not yet done
}

func newTable(b *Bot, slot store.Slot) *table {
	t := &table{bot: b, slot: slot}
	t.loop = b.loops.New(func(task func()) {
		if !b.catchPanic(nil, task) {
			t.crash()
		}
		t.games = slices.DeleteFunc(t.games, (*game).done)
		if len(t.games) == 0 && t.allSaved() {
			b.tables.dismiss(t)
		}
	})
	return t
}

// live returns the game being played, or nil.
func (t *table) live() *game {
	if n := len(t.games); n > 0 && t.games[n-1].counted {
		return t.games[n-1]
	}
	return nil
}

// crash gives up the table's games after a panic. A press brings the live one back as last saved.
func (t *table) crash() {
	for _, g := range t.games {
		g.abandon()
	}
	t.games = nil
}

// hasRoom reports whether the table may begin a game, or tells the player that
// it may not. There is always room for a game that replaces a live one.
func (t *table) hasRoom(in *discord.Interaction) bool {
	b := t.bot
	switch {
	case t.live() != nil:
		return true
	case b.liveGames.Load() >= int64(b.MaxGames):
		b.refuse(in, "games", view.Full)
	case b.Client.Overloaded():
		b.refuse(in, "overload", view.Full)
	default:
		return true
	}
	return false
}

// draft returns a new game for the interaction's user.
func (t *table) draft(in *discord.Interaction, o view.Options) store.Game {
	seed := t.bot.Secret.For(uint64(ticketOf(in)))
	return store.Game{
		Slot: t.slot, Serial: uint32(ticketOf(in)>>22) ^ uint32(ticketOf(in)),
		State: engine.New(seed, o.Mode, 1), Seats: []store.Seat{seatFor(in)},
		Speed: o.Speed, Private: o.Private, Series: o.Series,
		Server: store.ParseID(in.GuildID), Channel: store.ParseID(in.ChannelID),
		Language: t.bot.view(in).Tag,
	}
}

// open starts a game, and ends the one that the table had. With reuse, its board
// takes over the message that was pressed, if that is safe.
func (t *table) open(in *discord.Interaction, draft store.Game, reuse bool) {
	if !t.hasRoom(in) {
		return
	}
	// An earlier board may still have a write on its way to that message.
	reuse = reuse && len(t.games) == 0 && !in.OnOldMessage()
	if old := t.live(); old != nil {
		old.apply(match.Replace{})
	}
	t.bot.members.Drop(in.GuildID, in.User.ID) // whatever was known, they are in this server now
	g := t.newGame(match.New, draft)
	g.take(in, match.Open{
		Ticket: ticketOf(in), Arrived: g.clock.At(in.Arrived), Zone: t.bot.Zone, Reuse: reuse,
		Call: t.bot.calls.allow(userOf(in), draft.Invited.Player),
	})
}

// unfinished returns the slot's game, whether live or interrupted.
func (t *table) unfinished() (saved store.Game, found bool, err error) {
	if g := t.live(); g != nil {
		return g.match.Game(), true, nil
	}
	if pending := t.pending(); len(pending) > 0 { // newer than the store's
		last := pending[len(pending)-1].change
		return last.Game, !last.Over, nil
	}
	return t.bot.Store.Game(t.slot)
}

// gameFor returns the live game, or else the saved one as a parked match. It returns
// nil, having told the player, if there is no room to bring that back.
func (t *table) gameFor(in *discord.Interaction, saved store.Game) *game {
	if !t.hasRoom(in) {
		return nil
	}
	if g := t.live(); g != nil {
		return g
	}
	return t.newGame(match.Restore, saved)
}

// recall brings a personal game's board to a new message.
func (t *table) recall(in *discord.Interaction, saved store.Game) {
	if g := t.gameFor(in, saved); g != nil {
		g.take(in, match.Recall{
			Ticket: ticketOf(in), Arrived: g.clock.At(in.Arrived),
			Server: store.ParseID(in.GuildID), Channel: store.ParseID(in.ChannelID),
		})
	}
}

// press passes a press on a board or a hint to its match.
func (t *table) press(in *discord.Interaction, pressed view.Button) {
	g := t.gamePressed(in, pressed)
	if g == nil {
		return
	}
	if !pressed.OnHint() {
		g.board.Edition = pressed.Edition
	}
	g.take(in, g.pressOf(in, pressed))
}

// gamePressed returns the game that a button belongs to, or nil, having told the player why there is none.
func (t *table) gamePressed(in *discord.Interaction, pressed view.Button) *game {
	b, live := t.bot, t.live()
	saved, found, err := t.unfinished()
	switch {
	case err != nil:
		b.apologise(in, err)
		return nil
	case !found || saved.Serial != pressed.Serial:
		// A box to type in can stay open long after its board has shown the result.
		showsResult := pressed.Action == view.Submit || b.results.has(pressed.Serial) ||
			slices.ContainsFunc(t.games, func(g *game) bool { return g.match.Game().Serial == pressed.Serial })
		b.turnAway(in, view.Over, pressed.OnHint() || !showsResult)
		return nil
	case live != nil && live.board.Edition != pressed.Edition && !pressed.OnHint():
		b.turnAway(in, view.Moved, live.board.Idle())
		return nil
	}
	g := t.gameFor(in, saved)
	if g != nil && pressed.Action == view.Join {
		b.calls.welcome(saved.Seats[match.Host].Player, userOf(in))
	}
	return g
}
