# Every language has these keys, and the same %d (a number) and %s (text) in each.
# To change their order, number them: %[2]s, %[1]d. `/name` becomes a command to click.
# A phrase with "one" and "other" takes its language's plural forms, by its first number.

# The four pads. Type takes these names, and their initials if all four differ.
colour:
  green: Green
  red: Red
  yellow: Yellow
  blue: Blue

# A language may add "spellings", with the same four keys: more words that Type takes, between spaces.

mode:
  classic: Classic
  reverse: Reverse
  blind: Blind
  read: Read

format:
  daily: Daily
  party: Party
  duel: Duel

medal:
  bronze: Bronze medal
  silver: Silver medal
  gold: Gold medal
  diamond: Diamond medal

# Three buttons share a row on a phone, so these are short.
button:
  type: Type
  ready: Ready
  more: More
  stuck: Stuck?
  resume: Resume
  stop: Stop
  again: Play again
  share: Share
  join: Join
  leave: Leave
  start: Start
  in_words: In words
  accept: Accept
  cancel: Cancel
  today: Play today's
  delete: Delete

# A board's lines must not wrap on a phone, or the pads would move.
board:
  level: "**Level %d**"
  best: Best %d
  not_saved: ⚠️ not saved yet
  best_not_saved: Best %d · ⚠️ not saved
  get_ready: Get ready…
  cleared: Well done! Get ready…
  medal_won: "%s! Get ready…"
  welcome_back: Welcome back! Get ready…
  replay: Not your fault! Once more…
  restarting: Paused for a restart.
  press_resume: Press Resume to carry on.
  watch: Watch %d/%d
  your_turn: "**Your turn %d/%d**"
  everyones_turn: "**Your turn**"
  backwards: backwards
  from_the_start: from the start
  deadline: ⏳ Ends %s
  last_call: ⏳ **Only seconds left!**
  next_step: Now step %d
  press_ready: "**Press Ready**"
  press_type: "**Press Type**"
  missed_tap: Discord may have missed a tap.
  start_again: Start again from step 1,
  wait_for_light: and wait for each light.
  wait_for_name: and wait for each name.
  type_it: Type this level, from step 1.
  out: out
  late: too slow
  repeat_all: Repeat from the first colour,
  then_add: then add one.
  add_one: "**Add a colour**"
  added: Added
  pressed: Pressed
  any_pad: Press any pad to begin

reading:
  whole: "Memorise, then press Ready:"
  part: "Colours %d to %d of %d:"

# A board's last frame. Its lines must not wrap either.
result:
  game_over: "**Game over**"
  score: Score %d
  new_record: 🎉 New record!
  tied_record: Record matched!
  short_of_record: "%d off your record"
  no_score: No level cleared
  miss: "Step %d: %s, not %s"
  won: "🏆 You win: every level!"
  stopped: You stopped the game.
  idle: Closed for being idle.
  replaced: Closed for your new game.
  streak: 🔥 Streak %d
  next_daily: Next one %s
  standing: "#%d of %d on this bot"
  standing_here: "#%d of %d here"
  unranked: In words, so not ranked
  unranked_here: Not ranked here
  one_winner: 🎉 We have a winner!
  shared_win: "🎉 A tie: the win is shared!"
  furthest: 🎉 Furthest in the last level!
  nobody_cleared: Nobody cleared a level.
  nobody_stayed: Nobody stayed to the end.
  abandoned: Too few came back. No winner.
  too_soon: Over too soon. No winner.
  ran_out_of_time: The time ran out.
  gave_up: The other player stopped.
  sequence:
    one: The sequence had %d colour.
    other: The sequence had %d colours.

# Whole messages, which may wrap.
message:
  moved: This game has moved to a newer message.
  game_forgotten: Game over. Its player's data was deleted.
  someone: Someone
  wins: "%s wins"
  left: left

advice:
  lights: "Discord takes one press at a time: wait for each light."
  in_words: "Discord takes one press at a time: wait for each name."

daily:
  title: "**Simon daily %s**"
  rules: "One attempt, on the same sequence as everyone: watch the colours, then repeat them. A miss or ten idle minutes end it."
  in_words: “In words” needs no sight or timing. It keeps your streak, but is not ranked.
  played: "You have played this daily: **Score %d**"
  spent: You have had your attempt at this daily. The next one opens %s.
  unsaved: Your last daily is not saved yet. Try again in a moment.
  stale_share: That result is no longer stored. Use `/daily` for today's.
  already_shared: You have shared this result already.
  shared_in_private: "Discord showed that to you alone, so you can still share it: later, or with `/daily` in another channel."

recap:
  title: "🌅 **Yesterday's daily**"
  more: …and %d more
  turnout:
    one: "%d person played"
    other: "%d people played"
  streak:
    one: 🔥 %d day in a row on this server
    other: 🔥 %d days in a row on this server
  week: "🏆 Top of last week: %s, with %d"

lobby:
  party: "**Simon party**"
  players: "👥 %d/%d players"
  party_rules: Everyone answers at once. Be the last one standing!
  host: 👑 %s (host)
  closed: This lobby has closed.
  duel: "**Simon duel**"
  challenge: "⚔️ %s challenges %s"
  open_challenge: "⚔️ %s challenges anyone"
  rematch: ⚔️ %s asks %s for a rematch
  duel_rules: Take turns to repeat the whole sequence and add one colour. The first to miss loses.
  challenge_closed: This challenge has closed.
  declined: ⚔️ %s declined the challenge from %s.
  unanswered: ⚔️ %s did not answer the challenge from %s in time.
  unaccepted: ⚔️ Nobody accepted the challenge from %s in time.
  withdrawn: ⚔️ %s withdrew the challenge.
  unseen: Discord made this message private, so nobody else could join and it has closed. Slow mode does that. Try another channel, or a server that has added the bot.

# What is wrong with an answer stands on the board, so those five phrases must not wrap.
typing:
  title: Type your answer
  label:
    one: "%d colour for this level"
    other: All %d colours, in the order asked
  help: "Names, or digits: %s"
  no_colour: “%s” is not a colour.
  mixed: Names and digits are mixed.
  wrong_length: You typed %d, and it takes %d.
  not_counted: Nothing was counted.
  try_again: Press Type to try again.
  nothing_to_type: It is not your turn to answer, so nothing was counted.

card:
  best: "**Best %d** in classic"
  games: "🎮 Games played %d (solo)"
  wins:
    party: 🎉 Party wins %d
    duel: ⚔️ Duel wins %d
  streak: 🔥 Daily streak %d · longest %d
  beats: Beats %d%% of all players

leaderboard:
  title: "🏆 **Leaderboard** · %s"
  daily: Today's daily
  week: This week's best five dailies
  last_week: Last week's best five dailies
  your_rank: "Your rank: #%d of %d in this server"
  unranked: You are not on this leaderboard yet.
  hidden: An admin has hidden you from this server's leaderboards.
  in_words: You played in words, which is ranked only under `mode:read`.
  empty: Nobody here has a score yet. Be the first!
  not_in_server: "Leaderboards belong to servers. Here is your card:"

admin:
  hidden: "Hidden from this server's leaderboards and recaps: %s"
  unhidden: "Shown again on this server's leaderboards and recaps: %s"
  recaps_on: Recaps are on. The day's first `/daily` posts yesterday's results.
  recaps_off: Recaps are off.
  not_in_server: This command is for servers that have added the bot.

privacy:
  stored: |-
    **What Simon stores about you, once you play**
    - your Discord user ID
    - your records, games played, wins, streak and the last 14 days' dailies
    - the servers you played in and your name there, for their leaderboards
    - any unfinished game, with its channel and language

    **Delete** removes all of it and ends your games. It can't be undone.

    A coded mark, with no name or ID in it, stays while it is needed: to keep you out of restored backups, to allow one attempt at today's daily, and to keep you hidden where an admin hid you.
  policy: "Privacy policy: %s"
  forgotten: Your data is deleted. Copies in backups go as the backups expire.
  not_forgotten: Your data could not be deleted just now. Please try again later.

hint:
  spectator: You are not in this game. Join the next one, or play `/simon`.
  already_in: You are in already.
  not_in: You are not in this party. Press Join first.
  party_full: This party is full.
  host_starts: For the first two minutes, only the host can start the party.
  too_few: A party needs at least 2 players. Wait for someone to join.
  joined_rematch: You are in the rematch. Its board is a newer message in this channel, after the result.
  rematch_begun: The rematch has begun without you. Start another with `/party` or `/duel`.
  own_challenge: This is your own challenge. Wait for someone to accept it.
  not_invited: This challenge is not yours to answer. Make your own with `/duel`.
  bad_opponent: A duel takes another person. Name one, or leave `opponent` out to challenge anyone.
  not_a_member: That person is not in this server, so they could not accept.
  not_your_turn: It is not your turn. Watch the board and wait.
  press_ready: Discord may have missed a tap, so you are still in. Your pads are closed until you press Ready.
  start_again: Start again from step 1 on the board, and let each press finish before the next.
  type_it: Discord may have missed another tap, so you are still in. Press Type, and answer this level from step 1.
  correct: That was right. Back to the board!
  press_the_board: Carry on with the buttons on the board.
  wrong_pad: "That was the wrong pad, so you are out. Levels cleared: %d."
  out_of_time: The time for your answer ran out, so you are out.
  blocked: This server's AutoMod blocked the board, so the game can't go on in that message. Your score is kept, and `/daily` in a DM brings a daily back.
  nobody_can_join: Nobody else could see or join a game here. Try a group DM or a server that has added the bot, or play `/simon`.
  not_yours: This is someone else's game. Start your own with `/simon`.
  over: This game is over. Start a new one with `/simon`.
  already_playing: |-
    You already have a game going: %s
    Use `/simon` to close it and start afresh.
  unknown: Simon doesn't know that command or button. Try `/help`.
  slow_down: "Too fast: that one did not count. Wait a moment."
  full: Too many games are going on right now. Try again in a minute.
  restarting: "The bot is restarting. Games are saved: try again in a moment."
  fault: Something went wrong. If you were playing, press Stuck? to carry on.
  help: |-
    **Watch the colours, then press them in order.** Each level adds one. A colour that comes twice in a row changes its look each time. **Type** takes a whole level at once.

    - `/simon` plays. Its options: `mode` (reverse: answer backwards; blind: see only the new colour; read: in words, with no timing), `speed` and `private`
    - `/daily`: one sequence a day, one attempt
    - `/party`: 2 to 25 players, one board
    - `/duel`: two players take turns to add a colour
    - `/best`, `/leaderboard`: records. Medals are won at 8, 14, 20 and 31
    - `/forget` deletes your data

    If a board ever stops, press **Stuck?**

# Discord shows these in its list of commands, and takes 100 characters of each.
# The names of commands, options and choices are never translated.
describe:
  simon: "Play Simon: watch the colours, then repeat them"
  daily: Play today's sequence, the same for everyone. One attempt
  party: Play one board together. The last one standing wins
  duel: Take turns to repeat the sequence and add a colour
  best: Show a player's records
  leaderboard: Show this server's top ten
  forget: See what Simon stores about you, and delete it
  help: How to play
  admin: Manage Simon on this server
  hide: Take a player off this server's leaderboards and recaps
  unhide: Put a hidden player back on this server's leaderboards and recaps
  recap: Turn the daily recap on or off
  mode: classic, reverse (answer backwards), blind (only the new colour) or read (in words)
  party_mode: classic, reverse (answer backwards) or blind (only the new colour is shown)
  speed: How fast the colours are shown
  private: Show the board to you alone
  player: "Whose records to show (default: yours)"
  board: "A mode, today's daily or this week's dailies (default: classic)"
  opponent: "Who may accept (default: anyone)"
  member: Which player
  enabled: Whether the day's first /daily posts yesterday's results
