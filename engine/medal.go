package engine

// Medal is won at the scores that win the toy's four skill levels.
type Medal uint8

// The medals, from none to the best.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Diamond

	Medals = 5
)

var medalScores = [Medals]int{Bronze: 8, Silver: 14, Gold: 20, Diamond: 31}

// MedalFor returns the best medal that a score reaches.
func MedalFor(score int) Medal {
	medal := Diamond
	for medal > NoMedal && score < medalScores[medal] {
		medal--
	}
	return medal
}

// Score is the least score that wins the medal.
func (m Medal) Score() int { return medalScores[m] }

func (m Medal) String() string {
	return [Medals]string{"none", "bronze", "silver", "gold", "diamond"}[m]
}
