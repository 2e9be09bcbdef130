package bot

import (
	"fmt"
	"strings"
)

const (
	soloLines      = 6
	coloursPerLine = 10 // fit a phone
	// blank holds a line open: Discord trims white space from a message's ends.
	blank = "\u200b"
)

func (g *game) soloResult() string {
	p := g.solo()
	text := []string{fmt.Sprintf(sayGameOver, p.Score, g.best()), g.tagged(g.verdict())}
	if g.outcome == missed {
		text = append(text, fmt.Sprintf(sayMiss, p.Done+1, colourNames[g.State.Expected(p.Done)], colourNames[g.wrongPad]))
		text = append(text, g.rightAnswer()...)
	} else {
		text = append(text, endings[g.outcome])
	}
	return padded(append(text, g.result...), soloLines)
}

func (g *game) verdict() string {
	switch score := g.solo().Score; {
	case score > g.BestBefore:
		return sayNewRecord
	case score == 0:
		return sayNoScore
	case score == g.BestBefore:
		return sayTiedRecord
	default:
		return fmt.Sprintf(sayShortOfRecord, g.BestBefore-score)
	}
}

// rightAnswer is the presses that the level asked for, with the missed one in brackets.
func (g *game) rightAnswer() []string {
	var out strings.Builder
	for i := range g.State.Level {
		if i > 0 && i%coloursPerLine == 0 {
			out.WriteByte('\n')
		}
		square := squares[g.State.Expected(i)]
		if i == g.solo().Done {
			square = "【" + square + "】"
		}
		out.WriteString(square)
	}
	return strings.Split(out.String(), "\n")
}

// padded keeps a last board as high as the frames before it.
func padded(text []string, height int) string {
	for len(text) < height {
		text = append(text, blank)
	}
	return lines(text...)
}
