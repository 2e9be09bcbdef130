package simulator

import "time"

// Estimates of how long Discord's client has a press pending: usually, and far from Discord.
var (
	TypicalLock = Latency{200 * time.Millisecond, 450 * time.Millisecond}
	SlowLock    = Latency{350 * time.Millisecond, 650 * time.Millisecond}
)

// Tap has a user press a button in Discord's client, which drops the tap while
// they have another pending on that message. A dropped tap returns nil.
func (s *Simulator) Tap(user User, on *Message, customID string) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := on.taps[user.ID]; last != nil && last.pending() {
		s.stats.DroppedTaps++
		return nil
	}
	if on.taps == nil {
		on.taps = map[string]*Interaction{}
	}
	on.taps[user.ID] = s.press(user, on, customID)
	return on.taps[user.ID]
}

// Press is Tap without the lock, as from a second device. For both, the button need
// not be on the message any more, or be enabled: a client may be slow to draw an edit.
func (s *Simulator) Press(user User, on *Message, customID string) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.press(user, on, customID)
}

func (s *Simulator) press(user User, on *Message, customID string) *Interaction {
	return s.interact(&Interaction{User: user, On: on, CustomID: customID},
		`"data":{"id":2,"component_type":2,"custom_id":`+quote(customID)+`}`)
}

// Released waits until the client would take the user's next tap.
func (in *Interaction) Released() {
	<-in.settled
	time.Sleep(time.Until(in.released))
}

func (in *Interaction) pending() bool { return in.released.IsZero() || time.Now().Before(in.released) }

// lockEnd is when the client lets go of an interaction that settles now.
func (in *Interaction) lockEnd() time.Time {
	options := &in.sim.options
	lock := options.Lock
	if lock == (Latency{}) && options.Latency != (Latency{}) {
		lock = TypicalLock
	}
	heard := time.Since(in.Made)
	if in.answered {
		heard += in.luck.with(forReport).within(options.Latency)
	}
	return in.Made.Add(max(heard, in.luck.with(forLock).within(lock)))
}
