package engine

// Mode decides what a level shows and what it asks for. Its numbers are stored.
type Mode uint8

// The modes. Each has its own record.
const (
	Classic Mode = iota
	Reverse
	Blind

	Modes = 3
)

var modes = [Modes]struct {
	name       string
	backwards  bool
	newestOnly bool
}{
	Classic: {name: "classic"},
	Reverse: {name: "reverse", backwards: true},
	Blind:   {name: "blind", newestOnly: true},
}

func (m Mode) String() string { return modes[m].name }
