# French, model-translated. en.yaml explains the keys.
# The space before ! ? : and inside « » is a no-break space.

colour:
  green: Vert
  red: Rouge
  yellow: Jaune
  blue: Bleu

spellings:
  green: verte
  blue: bleue

mode:
  classic: Classique
  reverse: Inversé
  blind: Aveugle
  read: Lecture

format:
  daily: Du jour
  party: Groupe
  duel: Duel

medal:
  bronze: Médaille de bronze
  silver: Médaille d’argent
  gold: Médaille d’or
  diamond: Médaille de diamant

button:
  type: Saisir
  ready: OK
  more: Suite
  stuck: Bloqué ?
  resume: Relancer
  stop: Stop
  again: Rejouer
  share: Partager
  join: Entrer
  leave: Sortir
  start: Lancer
  in_words: En mots
  accept: Accepter
  cancel: Annuler
  today: Jouer celui du jour
  delete: Supprimer

board:
  level: "**Niveau %d**"
  best: Record %d
  not_saved: ⚠️ Non enregistré
  best_not_saved: ⚠️ %d non sauvé
  get_ready: Prépare-toi…
  cleared: Bien joué ! Prépare-toi…
  medal_won: "%s !"
  welcome_back: Te revoilà ! Prépare-toi…
  replay: Pas ta faute ! On reprend…
  restarting: Pause pour un redémarrage.
  press_resume: Appuie sur Relancer.
  watch: Regarde %d/%d
  your_turn: "**À toi %d/%d**"
  everyones_turn: "**À vous**"
  backwards: à l’envers
  from_the_start: depuis le début
  deadline: ⏳ Fin %s
  last_call: ⏳ **Dernières secondes !**
  next_step: Étape %d ?
  press_ready: "**Appuie sur OK**"
  press_type: "**Appuie sur Saisir**"
  missed_tap: Discord a pu rater un appui.
  start_again: Reprends à l’étape 1,
  wait_for_light: et attends chaque lumière.
  wait_for_name: et attends chaque nom.
  type_it: Saisis ce niveau en entier.
  out: hors jeu
  late: trop tard
  repeat_all: Répète depuis la 1re couleur,
  then_add: puis ajoutes-en une.
  add_one: "**Ajoutes-en une**"
  added: Ajout
  pressed: Appui
  any_pad: Choisis la première couleur

reading:
  whole: "Retiens, puis appuie sur OK :"
  part: "Couleurs %d à %d sur %d :"

result:
  game_over: "**Terminé**"
  score: Score %d
  new_record: 🎉 Record battu !
  tied_record: Record égalé !
  short_of_record: À %d de ton record
  no_score: Aucun niveau réussi
  miss: "Étape %d : %s, pas %s"
  won: 🏆 Tous les niveaux, bravo !
  stopped: Tu as arrêté la partie.
  idle: Fermée pour inactivité.
  replaced: Place à ta nouvelle partie.
  streak: 🔥 Série %d
  next_daily: Prochain %s
  standing: n° %d sur %d du bot
  standing_here: n° %d sur %d ici
  unranked: En mots, non classé
  unranked_here: Non classé ici
  one_winner: 🎉 Et la victoire revient à…
  shared_win: "🎉 Égalité : victoire partagée !"
  furthest: 🎉 Plus loin au dernier niveau !
  nobody_cleared: Personne n’a réussi de niveau.
  nobody_stayed: Tout le monde a abandonné.
  abandoned: Trop d’absents, pas de gagnant.
  too_soon: Fini trop tôt, pas de gagnant.
  ran_out_of_time: Le temps est écoulé.
  gave_up: Victoire par abandon.
  sequence:
    one: Une suite de %d couleur.
    many: Une suite de %d de couleurs.
    other: Une suite de %d couleurs.

message:
  moved: Cette partie continue dans un message plus récent.
  game_forgotten: Partie terminée. Les données de la personne qui jouait ont été supprimées.
  someone: Quelqu’un
  wins: "%s gagne"
  left: abandon

advice:
  lights: "Discord ne prend qu’un appui à la fois : attends chaque lumière."
  in_words: "Discord ne prend qu’un appui à la fois : attends chaque nom."

daily:
  title: "**Simon quotidien %s**"
  rules: "Un seul essai, sur la même suite que tout le monde : regarde les couleurs, puis répète-les. Une erreur ou dix minutes sans jouer y mettent fin."
  in_words: « En mots » se joue sans voir et sans rythme à suivre. Ta série continue, mais sans classement.
  played: "Tu as déjà joué ce quotidien : **Score %d**"
  spent: Tu as déjà utilisé ton essai pour ce quotidien. Le prochain ouvre %s.
  unsaved: Ton dernier quotidien n’est pas encore enregistré. Réessaie dans un instant.
  stale_share: Ce résultat n’est plus conservé. Utilise `/daily` pour celui du jour.
  already_shared: Tu as déjà partagé ce résultat.
  shared_in_private: "Discord ne l’a montré qu’à toi, donc tu peux encore le partager : plus tard, ou avec `/daily` dans un autre salon."

recap:
  title: "🌅 **Le quotidien d’hier**"
  more: …et %d de plus
  turnout:
    one: "%d personne a joué"
    many: "%d de personnes ont joué"
    other: "%d personnes ont joué"
  streak:
    one: 🔥 %d jour d’affilée sur ce serveur
    many: 🔥 %d de jours d’affilée sur ce serveur
    other: 🔥 %d jours d’affilée sur ce serveur
  week: "🏆 En tête la semaine dernière : %s, avec %d"

lobby:
  party: "**Simon en groupe**"
  players: "👥 %d/%d joueurs"
  party_rules: Tout le monde répond en même temps. Tiens plus longtemps que les autres !
  host: 👑 %s (hôte)
  closed: Ce groupe est fermé.
  duel: "**Duel de Simon**"
  challenge: "⚔️ %s défie %s"
  open_challenge: "⚔️ %s défie qui l’ose"
  rematch: ⚔️ %s propose une revanche à %s
  duel_rules: À tour de rôle, répétez toute la suite et ajoutez une couleur. À la première erreur, c’est perdu.
  challenge_closed: Ce défi est terminé.
  declined: ⚔️ %s a refusé le défi lancé par %s.
  unanswered: ⚔️ %s n’a pas répondu à temps au défi lancé par %s.
  unaccepted: ⚔️ Personne n’a relevé à temps le défi lancé par %s.
  withdrawn: ⚔️ %s a retiré son défi.
  unseen: Discord a rendu ce message privé, comme le fait le mode lent. Personne ne pouvait te rejoindre, donc c’est fermé. Essaie un autre salon, ou un serveur qui a ajouté le bot.

typing:
  title: Saisis ta réponse
  label:
    one: "%d couleur pour ce niveau"
    many: Les %d de couleurs, dans l’ordre demandé
    other: Les %d couleurs, dans l’ordre demandé
  help: "Des noms ou des chiffres : %s"
  no_colour: "« %s » : inconnu."
  mixed: Noms et chiffres mélangés.
  wrong_length: "%d en saisie, il en faut %d."
  not_counted: Rien n’a compté.
  try_again: Appuie de nouveau sur Saisir.
  nothing_to_type: Ce n’est pas à toi de répondre, donc rien n’a compté.

card:
  best: "**Record %d** en classique"
  games: "🎮 Parties en solo : %d"
  wins:
    party: "🎉 Victoires en groupe : %d"
    duel: "⚔️ Duels gagnés : %d"
  streak: "🔥 Série : %d · la plus longue : %d"
  beats: Mieux que %d %% des joueurs

leaderboard:
  title: "🏆 **Classement** · %s"
  daily: Quotidien du jour
  week: Les cinq meilleurs quotidiens de la semaine
  last_week: Les cinq meilleurs quotidiens de la semaine dernière
  your_rank: "Ta place ici : n° %d sur %d"
  unranked: Tu n’es pas encore dans ce classement.
  hidden: Un admin a masqué ton nom dans les classements de ce serveur.
  in_words: Tu as joué en mots, ce qui n’est classé que sous `mode:read`.
  empty: Personne n’a encore de score ici. À toi l’honneur !
  not_in_server: "Les classements sont propres aux serveurs. Voici ta fiche :"

admin:
  hidden: "N’apparaît plus dans les classements et les récaps de ce serveur : %s"
  unhidden: "De retour dans les classements et les récaps de ce serveur : %s"
  recaps_on: Les récaps sont activés. Le premier `/daily` du jour publie les résultats de la veille.
  recaps_off: Les récaps sont désactivés.
  not_in_server: Cette commande est réservée aux serveurs qui ont ajouté le bot.

privacy:
  stored: |-
    **Ce que Simon garde sur toi, dès que tu joues**
    - ton identifiant Discord
    - tes records, parties jouées, victoires, ta série et tes quotidiens des 14 derniers jours
    - les serveurs où tu as joué et le nom que tu y portes, pour leurs classements
    - toute partie en cours, avec son salon et sa langue

    **Supprimer** efface tout cela et met fin à tes parties. C’est définitif.

    Une marque codée, sans nom ni identifiant, reste tant qu’elle sert : à t’exclure des sauvegardes restaurées, à n’autoriser qu’un essai au quotidien du jour, et à continuer de te masquer là où un admin l’a décidé.
  policy: "Politique de confidentialité : %s"
  forgotten: Tes données sont supprimées. Leurs copies disparaîtront à l’expiration des sauvegardes.
  not_forgotten: Tes données n’ont pas pu être supprimées pour le moment. Réessaie plus tard.

hint:
  spectator: Tu n’es pas dans cette partie. Rejoins la prochaine, ou joue avec `/simon`.
  already_in: Tu en fais déjà partie.
  not_in: Tu n’es pas dans ce groupe. Appuie d’abord sur Entrer.
  party_full: Ce groupe est complet.
  host_starts: Pendant les deux premières minutes, il n’y a que l’hôte qui peut lancer la partie.
  too_few: Il faut être au moins 2. Attends que quelqu’un arrive.
  joined_rematch: Tu es dans la revanche. Son plateau est un message plus récent de ce salon, après le résultat.
  rematch_begun: La revanche a commencé sans toi. Lances-en une autre avec `/party` ou `/duel`.
  own_challenge: C’est ton propre défi. Attends que quelqu’un l’accepte.
  not_invited: Ce défi ne t’est pas adressé. Lance le tien avec `/duel`.
  bad_opponent: Un duel se joue contre une autre personne. Choisis-en une, ou laisse `opponent` vide pour défier tout le monde.
  not_a_member: Cette personne n’est pas sur ce serveur, donc elle ne pourrait pas accepter.
  not_your_turn: Ce n’est pas ton tour. Regarde le plateau et patiente.
  press_ready: Discord a peut-être raté un appui, donc tu restes en jeu. Tes appuis ne comptent plus tant que tu n’as pas appuyé sur OK.
  start_again: Reprends à l’étape 1 sur le plateau, et laisse chaque appui se terminer avant le suivant.
  type_it: Discord a peut-être raté un autre appui, donc tu restes en jeu. Appuie sur Saisir et écris ce niveau depuis l’étape 1.
  correct: C’est juste. Retourne au plateau !
  press_the_board: Continue avec les boutons du plateau.
  wrong_pad: "Mauvaise couleur, c’est fini pour toi. Niveaux réussis : %d."
  out_of_time: Le temps de répondre est écoulé, c’est fini pour toi.
  blocked: L’AutoMod de ce serveur a bloqué le plateau, donc la partie ne peut pas continuer dans ce message. Ton score est conservé, et `/daily` en MP permet de reprendre un quotidien.
  nobody_can_join: Ici, personne d’autre ne pourrait voir ni rejoindre la partie. Essaie un groupe privé ou un serveur qui a ajouté le bot, ou joue avec `/simon`.
  not_yours: C’est la partie de quelqu’un d’autre. Lance la tienne avec `/simon`.
  over: Cette partie est terminée. Lances-en une nouvelle avec `/simon`.
  already_playing: |-
    Tu as déjà une partie en cours : %s
    Utilise `/simon` pour la fermer et repartir de zéro.
  unknown: Simon ne connaît pas cette commande ou ce bouton. Essaie `/help`.
  slow_down: "Trop vite : ça n’a pas compté. Attends un instant."
  full: Il y a trop de parties en cours. Réessaie dans une minute.
  restarting: "Le bot redémarre. Les parties sont enregistrées : réessaie dans un instant."
  fault: Quelque chose s’est mal passé. Si tu jouais, appuie sur « Bloqué ? » pour continuer.
  help: |-
    **Regarde les couleurs, puis appuie dessus dans l’ordre.** Chaque niveau en ajoute une. Une couleur qui revient deux fois de suite change d’aspect à chaque fois. **Saisir** permet d’écrire tout un niveau d’un coup.

    - `/simon` lance une partie. Ses options : `mode` (reverse : réponds à l’envers ; blind : seule la nouvelle couleur s’affiche ; read : en mots, à ton rythme), `speed` et `private`
    - `/daily` : une suite par jour, un seul essai
    - `/party` : de 2 à 25 joueurs sur un même plateau
    - `/duel` : à deux, ajoutez une couleur à tour de rôle
    - `/best`, `/leaderboard` : les records. Médailles à 8, 14, 20 et 31
    - `/forget` supprime tes données

    Si un plateau se fige, appuie sur **Bloqué ?**

describe:
  simon: "Joue à Simon : regarde les couleurs, puis répète-les"
  daily: Joue la suite du jour, la même pour tout le monde. Un seul essai
  party: Jouez ensemble sur un même plateau. La dernière personne en jeu gagne
  duel: À tour de rôle, répétez la suite et ajoutez une couleur
  best: Affiche les records d’une personne
  leaderboard: Affiche le top 10 de ce serveur
  forget: Vois ce que Simon garde sur toi, et supprime-le
  help: Comment jouer
  admin: Gère Simon sur ce serveur
  hide: Retire une personne des classements et des récaps de ce serveur
  unhide: Remet une personne masquée dans les classements et les récaps de ce serveur
  recap: Active ou désactive le récap du quotidien
  mode: classic, reverse (à l’envers), blind (seulement la nouvelle couleur) ou read (en mots)
  party_mode: classic, reverse (à l’envers) ou blind (seule la nouvelle couleur s’affiche)
  speed: La vitesse à laquelle les couleurs défilent
  private: N’affiche le plateau qu’à toi
  player: "De qui afficher les records (par défaut : les tiens)"
  board: "Un mode, le quotidien du jour ou ceux de la semaine (par défaut : classic)"
  opponent: "Qui peut accepter (par défaut : tout le monde)"
  member: La personne concernée
  enabled: Si le premier /daily du jour publie les résultats de la veille
