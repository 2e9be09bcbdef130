# German, model-translated. en.yaml explains the keys.

colour:
  green: Grün
  red: Rot
  yellow: Gelb
  blue: Blau

spellings:
  green: gruen

mode:
  classic: Klassisch
  reverse: Rückwärts
  blind: Blind
  read: Lesen

format:
  daily: Daily
  party: Party
  duel: Duell

medal:
  bronze: Bronzemedaille
  silver: Silbermedaille
  gold: Goldmedaille
  diamond: Diamantmedaille

button:
  type: Tippen
  ready: Bereit
  more: Mehr
  stuck: Hängt?
  resume: Weiter
  stop: Stopp
  again: Noch mal
  share: Teilen
  join: Dabei
  leave: Gehen
  start: Start
  in_words: In Worten
  accept: Annehmen
  cancel: Absagen
  today: Heutiges spielen
  delete: Löschen

board:
  level: "**Level %d**"
  best: Rekord %d
  not_saved: ⚠️ Ungespeichert
  best_not_saved: ⚠️ %d nicht gesichert
  get_ready: Mach dich bereit…
  cleared: Stark! Mach dich bereit…
  medal_won: "%s!"
  welcome_back: Da bist du ja! Es geht weiter…
  replay: Nicht deine Schuld! Noch mal…
  restarting: Pause wegen eines Neustarts.
  press_resume: Drück „Weiter“.
  watch: Schau hin %d/%d
  your_turn: "**Dein Zug %d/%d**"
  everyones_turn: "**Ihr seid dran**"
  backwards: rückwärts
  from_the_start: von vorn
  deadline: ⏳ Endet %s
  last_call: ⏳ **Nur noch Sekunden!**
  next_step: Jetzt Nr. %d
  press_ready: "**Drück „Bereit“**"
  press_type: "**Drück „Tippen“**"
  missed_tap: Ein Klick ging wohl verloren.
  start_again: Fang wieder bei Schritt 1 an
  wait_for_light: und warte auf jedes Licht.
  wait_for_name: und warte auf jeden Namen.
  type_it: Tipp dieses Level ganz ein.
  out: raus
  late: zu spät
  repeat_all: Wiederhole ab der ersten Farbe
  then_add: und häng dann eine an.
  add_one: "**Häng eine an**"
  added: Neu dabei
  pressed: Gedrückt
  any_pad: Wähl die erste Farbe

reading:
  whole: "Merken, dann Bereit drücken:"
  part: "Farben %d bis %d von %d:"

result:
  game_over: "**Vorbei**"
  score: Score %d
  new_record: 🎉 Neuer Rekord!
  tied_record: Rekord eingestellt!
  short_of_record: "%d unter Rekord"
  no_score: Kein Level geschafft
  miss: "Schritt %d: %s, nicht %s"
  won: 🏆 Alle Level geschafft!
  stopped: Du hast das Spiel beendet.
  idle: Nach langer Pause beendet.
  replaced: Für dein neues Spiel beendet.
  streak: 🔥 Serie %d
  next_daily: Nächstes %s
  standing: "#%d von %d beim Bot"
  standing_here: "#%d von %d hier"
  unranked: In Worten, ohne Rang
  unranked_here: Hier ohne Rang
  one_winner: 🎉 Der Sieg geht an…
  shared_win: "🎉 Gleichstand: geteilter Sieg!"
  furthest: 🎉 Zuletzt am weitesten!
  nobody_cleared: Kein Level wurde geschafft.
  nobody_stayed: Niemand blieb bis zum Schluss.
  abandoned: Zu wenige zurück. Kein Sieg.
  too_soon: Zu früh vorbei. Kein Sieg.
  ran_out_of_time: Die Zeit ist abgelaufen.
  gave_up: Sieg durch Aufgabe.
  sequence:
    one: Die Folge hatte %d Farbe.
    other: Die Folge hatte %d Farben.

message:
  moved: Dieses Spiel geht in einer neueren Nachricht weiter.
  game_forgotten: Das Spiel ist vorbei. Die Daten der Person wurden gelöscht.
  someone: Jemand
  wins: "%s gewinnt"
  left: gegangen

advice:
  lights: "Discord nimmt nur einen Klick auf einmal: Warte auf jedes Licht."
  in_words: "Discord nimmt nur einen Klick auf einmal: Warte auf jeden Namen."

daily:
  title: "**Simon-Daily %s**"
  rules: "Ein Versuch, dieselbe Folge für alle: Schau dir die Farben an und wiederhole sie. Ein Fehler oder zehn Minuten Pause beenden ihn."
  in_words: „In Worten“ geht ohne Hinsehen und ohne Zeitdruck. Deine Serie läuft weiter, aber du bekommst keinen Rang.
  played: "Dieses Daily hast du schon gespielt: **Score %d**"
  spent: Du hattest deinen Versuch bei diesem Daily schon. Das nächste startet %s.
  unsaved: Dein letztes Daily ist noch nicht gespeichert. Versuch es gleich noch mal.
  stale_share: Dieses Ergebnis ist nicht mehr gespeichert. Mit `/daily` kommst du zum heutigen.
  already_shared: Dieses Ergebnis hast du schon geteilt.
  shared_in_private: "Discord hat das nur dir gezeigt. Du kannst es also noch teilen: später oder mit `/daily` in einem anderen Kanal."

recap:
  title: "🌅 **Das Daily von gestern**"
  more: …und %d weitere
  turnout:
    one: "%d Person hat gespielt"
    other: "%d Leute haben gespielt"
  streak:
    one: 🔥 %d Tag in Folge auf diesem Server
    other: 🔥 %d Tage in Folge auf diesem Server
  week: "🏆 Letzte Woche ganz vorn: %s, mit %d"

lobby:
  party: "**Simon-Party**"
  players: "👥 %d/%d dabei"
  party_rules: Alle antworten gleichzeitig. Halte am längsten durch!
  host: 👑 %s (Host)
  closed: Diese Lobby ist geschlossen.
  duel: "**Simon-Duell**"
  challenge: "⚔️ %s fordert %s heraus"
  open_challenge: "⚔️ %s fordert alle heraus"
  rematch: ⚔️ %s will eine Revanche gegen %s
  duel_rules: Wiederholt abwechselnd die ganze Folge und hängt eine Farbe an. Wer zuerst danebenliegt, verliert.
  challenge_closed: Diese Herausforderung ist vorbei.
  declined: ⚔️ %s hat die Herausforderung von %s abgelehnt.
  unanswered: ⚔️ %s hat auf die Herausforderung von %s nicht rechtzeitig geantwortet.
  unaccepted: ⚔️ Niemand hat die Herausforderung von %s rechtzeitig angenommen.
  withdrawn: ⚔️ %s hat die Herausforderung zurückgezogen.
  unseen: Discord zeigt diese Nachricht nur dir, etwa wegen des Slow-Modus. Niemand könnte mitmachen, also ist sie geschlossen. Probier einen anderen Kanal oder einen Server, der den Bot hinzugefügt hat.

typing:
  title: Tipp deine Antwort ein
  label:
    one: "%d Farbe für dieses Level"
    other: Alle %d Farben in verlangter Reihenfolge
  help: "Namen oder Ziffern: %s"
  no_colour: „%s“ ist keine Farbe.
  mixed: Namen und Ziffern gemischt.
  wrong_length: "%d getippt, aber %d nötig."
  not_counted: Es wurde nichts gezählt.
  try_again: Drück noch mal „Tippen“.
  nothing_to_type: Du bist gerade nicht dran, also wurde nichts gezählt.

card:
  best: "**Rekord %d** in Klassisch"
  games: "🎮 Solo-Spiele: %d"
  wins:
    party: "🎉 Party-Siege: %d"
    duel: "⚔️ Duell-Siege: %d"
  streak: "🔥 Daily-Serie: %d · längste: %d"
  beats: Besser als %d %% von allen

leaderboard:
  title: "🏆 **Bestenliste** · %s"
  daily: Heutiges Daily
  week: Die fünf besten Dailys dieser Woche
  last_week: Die fünf besten Dailys der letzten Woche
  your_rank: "Dein Server-Rang: #%d von %d"
  unranked: Du stehst noch nicht auf dieser Bestenliste.
  hidden: Ein Admin hat dich in den Bestenlisten dieses Servers ausgeblendet.
  in_words: Du hast in Worten gespielt. Das zählt nur unter `mode:read`.
  empty: Hier hat noch niemand Punkte. Mach den Anfang!
  not_in_server: "Bestenlisten gibt es nur auf Servern. Hier ist deine Karte:"

admin:
  hidden: "In Bestenlisten und Rückblicken dieses Servers ausgeblendet: %s"
  unhidden: "In Bestenlisten und Rückblicken dieses Servers wieder sichtbar: %s"
  recaps_on: Rückblicke sind an. Das erste `/daily` des Tages postet die Ergebnisse von gestern.
  recaps_off: Rückblicke sind aus.
  not_in_server: Dieser Befehl ist für Server, die den Bot hinzugefügt haben.

privacy:
  stored: |-
    **Was Simon über dich speichert, sobald du spielst**
    - deine Discord-Nutzer-ID
    - deine Rekorde, Spiele, Siege, deine Serie und die Dailys der letzten 14 Tage
    - die Server, auf denen du gespielt hast, und deinen Namen dort, für ihre Bestenlisten
    - jedes offene Spiel, mit Kanal und Sprache

    **Löschen** entfernt das alles und beendet deine Spiele. Das lässt sich nicht rückgängig machen.

    Eine codierte Markierung ohne Namen und ID bleibt, solange sie nötig ist: damit du aus wiederhergestellten Backups herausbleibst, nur einen Versuch beim heutigen Daily hast und dort ausgeblendet bleibst, wo ein Admin dich ausgeblendet hat.
  policy: "Datenschutzerklärung: %s"
  forgotten: Deine Daten sind gelöscht. Kopien in Backups verschwinden, sobald diese ablaufen.
  not_forgotten: Deine Daten konnten gerade nicht gelöscht werden. Bitte versuch es später noch mal.

hint:
  spectator: Du spielst hier nicht mit. Steig beim nächsten Mal ein oder spiel `/simon`.
  already_in: Du bist schon dabei.
  not_in: Du bist nicht in dieser Party. Drück zuerst „Dabei“.
  party_full: Diese Party ist voll.
  host_starts: In den ersten zwei Minuten kann nur der Host die Party starten.
  too_few: Für eine Party müsst ihr mindestens 2 sein. Warte, bis jemand dazukommt.
  joined_rematch: Du bist bei der Revanche dabei. Das Spielfeld ist eine neuere Nachricht in diesem Kanal, nach dem Ergebnis.
  rematch_begun: Die Revanche hat ohne dich begonnen. Starte eine neue mit `/party` oder `/duel`.
  own_challenge: Das ist deine eigene Herausforderung. Warte, bis jemand sie annimmt.
  not_invited: Diese Herausforderung gilt nicht dir. Starte deine eigene mit `/duel`.
  bad_opponent: Zu einem Duell gehört eine zweite Person. Wähl eine aus oder lass `opponent` weg, um alle herauszufordern.
  not_a_member: Diese Person ist nicht auf diesem Server und könnte nicht annehmen.
  not_your_turn: Du bist nicht dran. Schau aufs Spielfeld und warte.
  press_ready: Discord hat vielleicht einen Klick verschluckt, du bist also noch dabei. Deine Farben zählen erst wieder, wenn du „Bereit“ drückst.
  start_again: Fang auf dem Spielfeld wieder bei Schritt 1 an und lass jeden Klick erst ankommen, bevor du weiterdrückst.
  type_it: Discord hat vielleicht wieder einen Klick verschluckt, du bist also noch dabei. Drück „Tippen“ und gib dieses Level ab Schritt 1 ein.
  correct: Richtig. Zurück zum Spielfeld!
  press_the_board: Mach mit den Buttons auf dem Spielfeld weiter.
  wrong_pad: "Das war die falsche Farbe, du bist raus. Geschaffte Level: %d."
  out_of_time: Die Zeit für deine Antwort ist abgelaufen, du bist raus.
  blocked: Der AutoMod dieses Servers hat das Spielfeld blockiert, deshalb geht es in dieser Nachricht nicht weiter. Deine Punkte bleiben, und `/daily` in einer DM holt ein Daily zurück.
  nobody_can_join: Hier könnte niemand sonst das Spiel sehen oder mitmachen. Probier eine Gruppen-DM oder einen Server, der den Bot hinzugefügt hat, oder spiel `/simon`.
  not_yours: Dieses Spiel gehört jemand anderem. Starte dein eigenes mit `/simon`.
  over: Dieses Spiel ist vorbei. Starte ein neues mit `/simon`.
  already_playing: |-
    Bei dir läuft schon ein Spiel: %s
    Mit `/simon` beendest du es und fängst neu an.
  unknown: Diesen Befehl oder Button kennt Simon nicht. Probier `/help`.
  slow_down: "Zu schnell: Das hat nicht gezählt. Warte kurz."
  full: Gerade laufen zu viele Spiele. Versuch es in einer Minute noch mal.
  restarting: "Der Bot startet neu. Die Spiele sind gespeichert: Versuch es gleich noch mal."
  fault: Da ist etwas schiefgegangen. Wenn du gerade gespielt hast, geht es mit „Hängt?“ weiter.
  help: |-
    **Schau dir die Farben an und drück sie der Reihe nach.** Mit jedem Level kommt eine dazu. Kommt eine Farbe zweimal hintereinander, wechselt sie jedes Mal ihr Aussehen. Mit **Tippen** gibst du ein ganzes Level auf einmal ein.

    - `/simon` startet ein Spiel. Optionen: `mode` (reverse: rückwärts antworten; blind: nur die neue Farbe sehen; read: in Worten, ohne Zeitdruck), `speed` und `private`
    - `/daily`: eine Folge pro Tag, ein Versuch
    - `/party`: 2 bis 25 Leute, ein Spielfeld
    - `/duel`: zu zweit abwechselnd eine Farbe anhängen
    - `/best`, `/leaderboard`: Rekorde. Medaillen gibt es bei 8, 14, 20 und 31
    - `/forget` löscht deine Daten

    Wenn ein Spielfeld mal stehen bleibt, drück **Hängt?**

describe:
  simon: "Spiel Simon: Schau dir die Farben an und wiederhole sie"
  daily: Spiel die heutige Folge, für alle dieselbe. Ein Versuch
  party: Spielt zusammen auf einem Spielfeld. Wer am längsten durchhält, gewinnt
  duel: Wiederholt abwechselnd die Folge und hängt eine Farbe an
  best: Zeigt die Rekorde einer Person
  leaderboard: Zeigt die Top 10 dieses Servers
  forget: Sieh nach, was Simon über dich speichert, und lösch es
  help: So wird gespielt
  admin: Simon auf diesem Server verwalten
  hide: Blendet eine Person in den Bestenlisten und Rückblicken dieses Servers aus
  unhide: Zeigt eine ausgeblendete Person wieder in den Bestenlisten und Rückblicken dieses Servers
  recap: Schaltet den täglichen Rückblick an oder aus
  mode: classic, reverse (rückwärts antworten), blind (nur die neue Farbe) oder read (in Worten)
  party_mode: classic, reverse (rückwärts antworten) oder blind (nur die neue Farbe wird gezeigt)
  speed: Wie schnell die Farben gezeigt werden
  private: Zeigt das Spielfeld nur dir
  player: "Wessen Rekorde gezeigt werden (Standard: deine)"
  board: "Ein Modus, das heutige Daily oder die Dailys dieser Woche (Standard: classic)"
  opponent: "Wer annehmen darf (Standard: alle)"
  member: Welche Person
  enabled: Ob das erste /daily des Tages die Ergebnisse von gestern postet
