package bot

import (
	"slices"
	"time"

	"simon/engine"
	"simon/internal/discord"
	"simon/store"
)

const hostSeat = 0

// openLobby posts a lobby. A host has one at a time, so that nobody can fill the bot with them.
func (b *Bot) openLobby(in *discord.Interaction, o options) {
	if !in.OthersCanSee() {
		b.whisper(in, sayNobodyCanJoin)
		return
	}
	b.at(store.Slot{Kind: store.Party, ID: store.ID(random())}, in, func(t *table) {
		if !t.admit(in) {
			return
		}
		if earlier, found := b.tables.claimLobby(userOf(in), t); found {
			b.ifLive(earlier, func(g *game) {
				if g.Lobby {
					g.end(replaced)
				}
			})
		}
		g := t.seat(t.draft(in, o), in)
		g.Lobby = true
		g.startIdleClock()
		g.save()
		g.post(in)
	})
}

func (g *game) handleLobby(in *discord.Interaction, seat int, pressed button) {
	tell := func(words string) { g.table.bot.whisper(in, words) }
	switch joins := pressed.action == actJoin; {
	case joins && seat >= 0:
		tell(sayAlreadyIn)
	case joins && len(g.Seats) == engine.MaxPlayers:
		tell(sayPartyFull)
	case joins:
		g.Seats = append(slices.Clip(g.Seats), seatFor(in))
		g.State = engine.New(g.State.Seed, g.State.Mode, len(g.Seats))
		g.startIdleClock()
		g.board.Changed()
		g.save()
		g.board.Acknowledge(in, nil)
	case pressed.action != actStart:
		g.board.Acknowledge(in, nil)
	case seat != hostSeat:
		tell(sayHostStarts)
	case len(g.Seats) < 2:
		tell(sayTooFew)
	default:
		g.Lobby = false
		g.play(in.Arrived, sayGetReady)
		g.save()
		g.repaint(in)
	}
}

// startDeadline counts from when the pads really opened, and mends the board if they were late.
func (g *game) startDeadline() {
	promised := g.deadline
	g.deadline = g.opened.Add(g.State.TimeLimit())
	g.setClock(time.Until(g.deadline), g.checkDeadline)
	if g.deadline.Sub(promised) > time.Second {
		g.board.Changed()
	}
}

// checkDeadline puts the slow out, once it is sure that Discord has not kept their presses from us.
func (g *game) checkDeadline() {
	gateway, shard, opened := g.table.bot.Gateway, g.shard, g.opened
	g.table.loop.Go(func() func() {
		unbroken := gateway.DeliveredAllSince(shard, opened)
		return func() {
			switch {
			case g.phase != answering || !g.opened.Equal(opened):
			case !unbroken:
				g.replay()
			case slices.ContainsFunc(g.seats, func(s seat) bool { return s.unconfirmed > 0 }):
				g.setClock(250*time.Millisecond, g.checkDeadline)
			default:
				g.State = g.State.Expire()
				g.proceed(time.Now(), decided)
			}
		}
	})
}
