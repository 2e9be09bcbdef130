package bot

import (
	"crypto/rand"
	"encoding/binary"

	"simon/engine"
	"simon/internal/discord"
	"simon/internal/loop"
	"simon/store"
)

// table is where a slot's games are played, one after another. All of it
// belongs to its loop, except as tables says.
type table struct {
	bot  *Bot
	slot store.Slot
	loop *loop.Loop
	live *game
	saves

	visitors int // tasks sent and not yet done
	host     store.ID
}

func newTable(b *Bot, slot store.Slot) *table {
	t := &table{bot: b, slot: slot}
	t.loop = b.loops.New(func(task func()) {
		if !b.survive(nil, task) {
			t.crash()
		}
		if t.live == nil && t.allSaved() {
			b.tables.dismiss(t)
		}
	})
	return t
}

// crash gives up the live game after a panic. A press brings it back as last saved.
func (t *table) crash() {
	if t.live != nil {
		t.live.park()
	}
}

// draft returns a new game for the interaction's user.
func (t *table) draft(in *discord.Interaction, o options) store.Game {
	return store.Game{
		Slot: t.slot, Serial: uint32(random()), Fresh: true,
		State: engine.New(engine.Seed{random(), random()}, o.mode, 1),
		Seats: []store.Seat{seatFor(in)},
		Speed: o.speed, Private: o.private,
		Server: store.ParseID(in.GuildID), Channel: store.ParseID(in.ChannelID),
	}
}

func random() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return binary.BigEndian.Uint64(b[:])
}

// press passes a press to its game, and first brings the game back if it was interrupted.
func (t *table) press(in *discord.Interaction, pressed button) {
	saved, found, err := t.unfinished()
	seat := saved.SeatOf(userOf(in))
	switch {
	case err != nil:
		t.bot.apologise(in, err)
	case !found || saved.Serial != pressed.serial:
		t.bot.whisper(in, sayOver)
	case seat < 0 && !saved.Lobby:
		t.bot.whisper(in, saySpectator)
	case t.live != nil:
		t.live.handle(in, seat, pressed)
	case t.admit(in):
		g := t.seat(saved, in)
		g.board.Edition = pressed.edition
		g.resume(in, seat, pressed)
	}
}

// unfinished returns the slot's game, whether live or interrupted.
func (t *table) unfinished() (saved store.Game, found bool, err error) {
	if t.live != nil {
		return t.live.Game, true, nil
	}
	if pending := t.pending(); len(pending) > 0 { // newer than the store's
		saved = pending[len(pending)-1].Game
		saved.Fresh = false
		return saved, !saved.Over, nil
	}
	return t.bot.Store.Game(t.slot)
}
