package simulator

import "strings"

// Pads are the emoji of the four buttons, in reading order.
var Pads = [4]string{"🟩", "🟥", "🟨", "🟦"}

var roundPads = [4]string{"🟢", "🔴", "🟡", "🔵"}

// Sight is what a person makes of a frame of any Simon bot.
type Sight struct {
	Level   int // 0 if it is not shown
	Lit     int // an index into Pads, or -1
	Place   int // of the lit colour in the sequence, from 1; 0 if it is not shown
	Done    int // presses counted so far
	Open    bool
	Reverse bool
	Over    bool
}

// Look reads a frame.
func Look(f *Frame) Sight {
	heading, _, _ := strings.Cut(f.Content, "\n")
	pad, found := f.Button(Pads[0])
	s := Sight{
		Level: NumberAfter(heading, "Level "), Lit: -1, Open: found && !pad.Disabled,
		Reverse: strings.Contains(heading, "Reverse"), Over: strings.Contains(heading, "Game over"),
	}
	board := lastLines(f.Content, 5) // above these are names, which may hold anything
	s.Place, s.Done = NumberAfter(board, "Watch "), NumberAfter(board, "Your turn ")
	for i := range Pads {
		if strings.Contains(board, Pads[i]) || strings.Contains(board, roundPads[i]) {
			s.Lit = i
		}
	}
	return s
}

// NumberAfter returns the number that follows the first label in text, or 0.
func NumberAfter(text, label string) (n int) {
	_, rest, _ := strings.Cut(text, label)
	for _, digit := range rest {
		if digit < '0' || digit > '9' {
			break
		}
		n = 10*n + int(digit-'0')
	}
	return n
}

func lastLines(text string, n int) string {
	start := len(text)
	for ; n > 0 && start >= 0; n-- {
		start = strings.LastIndexByte(text[:start], '\n')
	}
	return text[start+1:]
}
