package simulator

// quirks are what Discord does in some places, without telling the bot beforehand.
// Each is asked under the simulator's lock.
type quirks struct {
	stripsEmojis  Where
	forcesPrivate Where
	answeredFirst func(*Interaction) bool
}

// Where picks places by the user who acts there. nil is nowhere.
type Where func(User) bool

// Everywhere picks every place.
func Everywhere(User) bool { return true }

func (w Where) has(user User) bool { return w != nil && w(user) }

// StripEmojis has the app's emojis turn into :name: in what is written from now on, though the app still lists them.
func (s *Simulator) StripEmojis(where Where) {
	s.locked(func() { s.stripsEmojis = where })
}

// ForcePrivate makes new messages private, as slow mode or AutoMod does. Unlike
// in ClosedServer, nothing in the interaction foretells it.
func (s *Simulator) ForcePrivate(where Where) {
	s.locked(func() { s.forcesPrivate = where })
}

// OtherCopysAnswer is the private message with which AnswerFirst answers.
const OtherCopysAnswer = "An answer from another copy of the bot."

// AnswerFirst has another copy of the bot answer the interactions that pick chooses,
// before this one can. They are delivered all the same. nil ends it.
func (s *Simulator) AnswerFirst(pick func(*Interaction) bool) {
	s.locked(func() { s.answeredFirst = pick })
}

func (s *Simulator) letOtherCopyAnswer(in *Interaction) {
	if s.answeredFirst == nil || !s.answeredFirst(in) {
		return
	}
	in.accepted, in.answered = true, true
	in.original = s.post(in, draft{text: OtherCopysAnswer, content: marshal(OtherCopysAnswer), private: true})
	in.settle()
}
