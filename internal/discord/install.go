package discord

// Install is what registration found out about the app.
type Install struct {
	ServerLink, UserLink string
	UserEnabled          bool              // the operator's choice, in the portal
	CommandIDs           map[string]string // by name, for mentions: </name:ID>
	PrivacyPolicy        string            // a URL, or "" if the portal has none
	Advise               func()            // logs the settings in the portal that are in the way
}
