package simulator

import "strings"

// Pads are the emoji of the four buttons, in reading order.
var Pads = [4]string{"🟩", "🟥", "🟨", "🟦"}

var roundPads = [4]string{"🟢", "🔴", "🟡", "🔵"}

// Sight is what a person makes of a frame of any Simon bot. The numbers and
// colours are read in any language, and the rest only in English.
type Sight struct {
	Level int // 0 if it is not shown
	Lit   int // an index into Pads, or -1
	Place int // of the lit colour in the sequence, from 1; 0 if it is not shown
	Done  int // presses counted so far
	Open  bool

	Reverse bool
	Over    bool
	Slipped bool // the pads are closed until the player presses Ready or Type
	Added   bool // the lit colour is the one that a duel's last turn added
}

// Look reads a frame.
func Look(f *Frame) Sight {
	heading, _, _ := strings.Cut(f.Content, "\n")
	screen := lastLines(f.Content, 5) // above these are names, which may hold anything
	status, _, _ := strings.Cut(screen, "\n")
	pad, hasPads := f.Button(Pads[0])
	s := Sight{
		Lit: litPad(screen), Open: hasPads && !pad.Disabled,
		Reverse: strings.Contains(heading, "Reverse"), Over: strings.Contains(heading, "Game over") || strings.HasPrefix(heading, "This game is over"),
		Added: strings.HasPrefix(status, "Added"),
	}
	if first, found := f.Button("Type"); !s.Open && !s.Over {
		s.Slipped = found && !first.Disabled || strings.Contains(screen, "missed a tap")
	}
	if hasPads && !s.Over {
		s.Level = firstNumber(heading)
	}
	count, _, isFraction := strings.Cut(status, "/")
	switch {
	case isFraction && s.Open:
		s.Done = firstNumber(count)
	case isFraction:
		s.Place = firstNumber(count)
	}
	return s
}

func litPad(text string) int {
	for i := range Pads {
		if strings.Contains(text, Pads[i]) || strings.Contains(text, roundPads[i]) {
			return i
		}
	}
	return -1
}

// NumberAfter returns the number that follows the first label in text, or 0.
func NumberAfter(text, label string) int {
	_, rest, _ := strings.Cut(text, label)
	return leadingNumber(rest)
}

func firstNumber(text string) int {
	return leadingNumber(strings.TrimLeftFunc(text, func(r rune) bool { return !isDigit(r) }))
}

func leadingNumber(text string) (n int) {
	for _, digit := range text {
		if !isDigit(digit) {
			break
		}
		n = 10*n + int(digit-'0')
	}
	return n
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func lastLines(text string, n int) string {
	start := len(text)
	for ; n > 0 && start >= 0; n-- {
		start = strings.LastIndexByte(text[:start], '\n')
	}
	return text[start+1:]
}
