package match

// presence is whether a player has been seen since the match was last parked.
type presence uint8

const (
	uninterrupted presence = iota // it never was, or they were out by then
	away
	back
)

// sendAway notes that everyone who is still in has yet to come back.
func (m *Match) sendAway() {
	for i := range m.seats {
		m.seats[i].presence = away
		if m.phase == Gathering || m.game.State.Players[i].Out {
			m.seats[i].presence = uninterrupted
		}
	}
}

// attend notes that a player is at the board.
func (m *Match) attend(seat int) {
	m.touched = m.now
	if m.seats[seat].presence == away && !m.game.State.Players[seat].Out {
		m.seats[seat].presence = back
	}
}

// decide ends a shared game. Nobody wins in their absence, or because all the others are absent.
func (m *Match) decide() {
	absent, present := 0, 0
	for i, s := range m.seats {
		switch s.presence {
		case away:
			absent++
			m.game.State = m.game.State.Leave(i)
		case back:
			present++
		}
	}
	if absent > 0 && present < 2 || !m.format.contested(m) {
		m.end(Abandoned)
		return
	}
	m.end(Decided)
}
