package engine

// Mode decides what a level shows and what it asks for. Its numbers are stored.
type Mode uint8

// The modes. Each has its own record.
const (
	Classic Mode = iota
	Reverse
	Blind
	Read

	Modes = 4
)

var modes = [Modes]struct {
	name       string
	backwards  bool
	newestOnly bool
	inWords    bool
}{
	Classic: {name: "classic"},
	Reverse: {name: "reverse", backwards: true},
	Blind:   {name: "blind", newestOnly: true},
	Read:    {name: "read", inWords: true},
}

func (m Mode) String() string { return modes[m].name }

// InWords reports whether the sequence is written out, with no playback.
func (m Mode) InWords() bool { return modes[m].inWords }

// Backwards reports whether the answer runs from the last colour to the first.
func (m Mode) Backwards() bool { return modes[m].backwards }

// NewestOnly reports whether a level shows only its new colour.
func (m Mode) NewestOnly() bool { return modes[m].newestOnly }
