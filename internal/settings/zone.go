package settings

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // the image and Windows have no zones of their own
)

var word = regexp.MustCompile(`[a-z]+`)

// oddWords are the words in zones' names that are not a capital and then small letters.
var oddWords = strings.Fields(`
	au es of BajaNorte BajaSur ComodRivadavia DeNoronha DumontDUrville EasterIsland McMurdo
	ACT CDT CET CHAT CST EDT EET EST GB GMT HST IN LHI MDT MET MST NSW NZ PDT PRC PST ROC ROK SU UCT US UTC WET`)

// Zone is TimeZone, which Load has checked: days and weeks turn at its midnight.
func (s Settings) Zone() *time.Location {
	zone, _ := time.LoadLocation(s.TimeZone)
	return zone
}

// zoneName writes a name in the letter case that time.LoadLocation needs.
func zoneName(typed string) string {
	return word.ReplaceAllStringFunc(strings.ToLower(typed), func(lower string) string {
		for _, odd := range oddWords {
			if strings.EqualFold(odd, lower) {
				return odd
			}
		}
		return strings.ToUpper(lower[:1]) + lower[1:]
	})
}
