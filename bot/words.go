package bot

import "simon/engine"

// Every word that a player reads is in this file. A board's lines are short
// enough for a phone: one that wrapped would move the buttons.

// Buttons.
const (
	labelStop   = "Stop"
	labelStuck  = "Stuck?"
	labelResume = "Resume"
	labelAgain  = "Play again"
	labelJoin   = "Join"
	labelStart  = "Start"
	labelShare  = "Share"
	labelDelete = "Delete"
)

var (
	colourNames = [engine.Colours]string{"Green", "Red", "Yellow", "Blue"}
	modeNames   = [engine.Modes]string{"Classic", "Reverse", "Blind"}
	turnHints   = [engine.Modes]string{engine.Reverse: " · backwards", engine.Blind: " · from the start"}
)

// A live board.
const (
	separator      = " · "
	sayLevel       = "**Level %d** · Best %d"
	sayDaily       = "Daily"
	sayNotSaved    = "⚠️ Record not saved yet"
	sayGetReady    = "Get ready…"
	sayCleared     = "Well done! Get ready…"
	sayWelcomeBack = "Welcome back! Get ready…"
	sayReplay      = "Not your fault! Once more…"
	sayWatch       = "Watch %d/%d"
	sayYourTurn    = "**Your turn %d/%d**"
	sayRestarting  = "The bot is restarting…"
	sayMoved       = "This game has moved to a newer message."
)

// A last board.
const (
	sayGameOver      = "**Game over** · Score %d · Best %d"
	sayNewRecord     = "🎉 New record!"
	sayTiedRecord    = "Record matched!"
	sayShortOfRecord = "%d off your record"
	sayNoScore       = "Next time!"
	sayMiss          = "Step %d was %s, you hit %s"
	sayGameForgotten = "Game over. Its player's data was deleted."
)

var endings = map[outcome]string{
	won:      "🏆 You win! That was every level.",
	stopped:  "You stopped the game.",
	idled:    "Closed after 10 idle minutes.",
	replaced: "Closed for your new game.",
}

// The daily.
const (
	sayDailyStanding = "🔥 Streak %d · #%d of %d today"
	sayNextDaily     = "Next: <t:%d:t>, <t:%d:R>"
	sayDailyPlayed   = "You have played today's daily: **Score %d**"
	sayDailyUnsaved  = "Your last daily is not saved yet. Try again in a moment."
	sayShared        = "**Simon daily %s**\n🧠 %s · Score %d"
	sayStaleShare    = "That result is no longer stored. Use `/daily` for today's."
)

// A party.
const (
	sayLobby         = "**Simon party** · %d/%d players"
	sayLobbyRules    = "Everyone answers at once. Be the last one standing!"
	sayHost          = "👑 %s (host)"
	sayGuest         = "🙂 %s"
	sayLobbyClosed   = "This lobby has closed."
	sayNobodyCanJoin = "Nobody else could see or join a party here. Try `/party` in a group DM or in a server that has added the bot, or play `/simon`."
	sayAlreadyIn     = "You are in already."
	sayPartyFull     = "This party is full."
	sayHostStarts    = "Only the host can start the party."
	sayTooFew        = "A party needs at least 2 players. Wait for someone to join."
	saySpectator     = "You are not in this party. Join the next one, or play `/simon`."
	sayYouAreOut     = "That was the wrong pad, so you are out. Levels cleared: %d."
	sayPartyLevel    = "**Level %d** · Party"
	sayPartyTurn     = "**Your turn** · ends <t:%d:R>"
	sayPlayerIn      = "🙂 %s · %d/%d"
	sayPlayerDone    = "✅ %s · %d/%d"
	sayPlayerOut     = "❌ %s · out"
	sayPartyOver     = "**Game over** · Party"
	sayWinner        = "**#%d** %s wins 🏆 · %d"
	sayOneWinner     = "🎉 We have a winner!"
	saySharedWin     = "🎉 A tie: the win is shared!"
	sayNoWinner      = "Nobody cleared a level."
)

// Records.
const (
	sayCardBest          = "**Best %d** in classic · %s"
	sayCardModes         = "Reverse %d · Blind %d"
	sayCardGames         = "Games played %d · Party wins %d"
	sayCardStreak        = "🔥 Daily streak %d · longest %d"
	sayCardShare         = "Beats %d%% of all players"
	sayUnnamed           = "Someone"
	sayLeaderboard       = "🏆 **Leaderboard** · %s"
	sayTodaysDaily       = "Today's daily"
	sayRanked            = "**#%d** %s · %d"
	sayYourRank          = "Your rank: #%d of %d · Score %d"
	sayUnranked          = "You are not on this leaderboard yet."
	sayEmptyLeaderboard  = "Nobody here has cleared a level yet. Be the first!"
	sayNoLeaderboardInDM = "Leaderboards belong to servers. Here is your card:"
)

// Privacy.
const (
	sayStored = "**What Simon stores about you, once you play**\n" +
		"- your Discord user ID\n" +
		"- your records, games played, party wins, last daily and streak\n" +
		"- the servers you played in and your name there, for their leaderboards\n" +
		"- any unfinished game or party, and its channel\n" +
		"Delete removes all of it and ends your games. It can't be undone."
	sayForgotten    = "Your data is deleted. Copies in backups go as the backups expire."
	sayNotForgotten = "Your data could not be deleted just now. Please try again later."
)

// Hints and refusals.
const (
	sayNotYours        = "This is someone else's game. Start your own with `/simon`."
	sayOver            = "This game is over. Start a new one with `/simon`."
	sayAlreadyPlaying  = "You already have a game going: %s\nUse `/simon` to close it and start afresh."
	sayUnknown         = "Simon doesn't know that command or button. Try `/help`."
	saySlowDown        = "Too fast: that one did not count. Wait a moment."
	sayFull            = "Too many games are going on right now. Try again in a minute."
	sayTryAfterRestart = "The bot is restarting. Games are saved: try again in a moment."
	sayFault           = "Something went wrong. If you were playing, press Stuck? to carry on."
)

// Commands.
const (
	describeSimon       = "Play Simon: watch the colours, then repeat them"
	describeDaily       = "Play today's sequence, the same for everyone. One attempt"
	describeParty       = "Play one board together. The last one standing wins"
	describeBest        = "Show a player's records"
	describeLeaderboard = "Show this server's top ten"
	describeForget      = "See what Simon stores about you, and delete it"
	describeHelp        = "How to play"
	describeMode        = "classic, reverse (answer backwards) or blind (only the new colour is shown)"
	describeSpeed       = "How fast the colours are shown"
	describePrivate     = "Show the board to you alone"
	describePlayer      = "Whose records to show (default: yours)"
	describeBoard       = "A mode, or today's daily (default: classic)"

	sayHelp = "**Watch the colours, then press them in order.** Each level adds one. A repeat shows as circles.\n" +
		"- `/simon` plays. Its options: `mode` (reverse: answer backwards; blind: see only the new colour), `speed` and `private`\n" +
		"- `/daily`: one sequence a day, one attempt\n" +
		"- `/party`: 2 to 25 players, one board\n" +
		"- `/best`, `/leaderboard`: records\n" +
		"- `/forget` deletes your data\n" +
		"If a board ever stops, press **Stuck?**"
)
