package bot

import (
	"time"

	"simon/bot/match"
	"simon/store"
)

// apply gives the match an event, and carries out all that it asks for.
func (g *game) apply(e match.Event) {
	if g.abandoned {
		return
	}
	now := g.clock.Now()
	effects := g.match.Apply(now, e)
	g.enrol()
	if effects.Redraw {
		g.board.Changed()
	}
	if effects.Save != nil {
		g.table.save(g, *effects.Save)
	}
	for _, a := range effects.Answers {
		g.answer(a)
	}
	for _, f := range effects.FollowUps {
		g.followUp(f)
	}
	if effects.Probe != nil {
		g.probe(*effects.Probe)
	}
	g.wakeUp(effects.Wake, now)
	g.report(&effects)
	g.board.Flush()
}

// enrol keeps the bot's count of live games, and its list of lobbies, in step with the match.
func (g *game) enrol() {
	b, live := g.table.bot, g.match.Live() && !g.abandoned
	if live != g.counted {
		change := int64(-1)
		if live {
			change = 1
		}
		g.counted = live
		b.liveGames.Add(change)
		b.Metrics.LiveGames.Add(float64(change))
	}
	var host store.ID
	if live {
		host = g.match.Host()
	}
	if host != g.lobby.host {
		key := lobbyKey{kind: g.table.slot.Kind, host: host, inherited: g.lobby.host != 0}
		b.relist(g.table.slot, g.lobby, key)
		g.lobby = key
	}
}

func (g *game) probe(p match.Probe) {
	gateway, shard, since := g.table.bot.Gateway, g.shard, g.clock.Local(p.Since)
	g.table.loop.Go(func() func() {
		delivered := gateway.DeliveredAllSince(shard, since)
		return func() { g.apply(match.Probed{Probe: p, Delivered: delivered}) }
	})
}

// wakeUp keeps a timer that is set for too soon, since an early Tick does no harm.
func (g *game) wakeUp(at, now time.Time) {
	if at.IsZero() {
		g.wake.Stop()
		return
	}
	if g.wake.Pending() && !at.Before(g.wakeAt) {
		return
	}
	g.wake.Stop()
	g.wakeAt = at
	g.wake = g.table.loop.After(at.Sub(now), func() { g.apply(match.Tick{}) })
}

// report tells the operator.
func (g *game) report(e *match.Effects) {
	b := g.table.bot
	if e.Beat {
		b.Metrics.FrameLateness.Observe(e.Lateness.Seconds())
	}
	if e.Step > 0 {
		b.Client.NoteStep(e.Step, g.match.Game().Speed.Step())
	}
	if e.SlowStep > 0 {
		b.Log.Warn("playback is slower than its beat", "cause", g.whySlow(), "step", e.SlowStep.Round(time.Millisecond))
	}
	if e.Ended != "" {
		state := g.match.Game().State
		b.Metrics.Games.WithLabelValues(g.match.Format().Name, state.Mode.String(), string(e.Ended)).Inc()
		b.Log.Debug("game ended", "outcome", e.Ended, "level", state.Level)
	}
}

func (g *game) whySlow() string {
	switch {
	case g.board.Throttled(g.match.Game().Speed.Step()):
		return "Discord's limit on edits"
	case g.table.bot.Client.Overloaded():
		return "too many games"
	}
	return "the latency of Discord's writes"
}
