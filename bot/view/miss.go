package view

import "strings"

// miss names the step at which a player went wrong.
func (s scene) miss(seat int) []string {
	step := s.State.Players[seat].Done
	mistake := s.Say("result.miss", step+1, s.colour(s.State.Expected(step)), s.colour(s.Status[seat].WrongPad))
	return append([]string{mistake}, s.advice(seat)...)
}

// advice is a line for a player whose miss could have been a dropped tap.
func (s scene) advice(seat int) []string {
	switch {
	case !s.Status[seat].MayBeSlip:
		return nil
	case s.State.Mode.InWords():
		return []string{small(s.Say("advice.in_words"))}
	}
	return []string{small(s.Say("advice.lights"))}
}

// solution is the right answer, with the step that a player missed in brackets.
func (s scene) solution(seat int) []string {
	const coloursPerLine = 8 // fit a phone, with the brackets
	_, end := s.State.Shown()
	var answer strings.Builder
	for i := range end {
		if i > 0 && i%coloursPerLine == 0 {
			answer.WriteByte('\n')
		}
		square := squares[s.State.Expected(i)]
		if i == s.State.Players[seat].Done {
			square = "【" + square + "】"
		}
		answer.WriteString(square)
	}
	return strings.Split(answer.String(), "\n")
}
