# Spanish, for Spain and Latin America, model-translated. en.yaml explains the keys.

colour:
  green: Verde
  red: Rojo
  yellow: Amarillo
  blue: Azul

spellings:
  red: roja
  yellow: amarilla

mode:
  classic: Clásico
  reverse: Inverso
  blind: A ciegas
  read: Lectura

format:
  daily: Diario
  party: Fiesta
  duel: Duelo

medal:
  bronze: Medalla de bronce
  silver: Medalla de plata
  gold: Medalla de oro
  diamond: Medalla de diamante

button:
  type: Escribir
  ready: Listo
  more: Más
  stuck: ¿Falla?
  resume: Seguir
  stop: Parar
  again: Jugar otra vez
  share: Compartir
  join: Unirme
  leave: Salir
  start: Iniciar
  in_words: Con palabras
  accept: Aceptar
  cancel: Cancelar
  today: Jugar el de hoy
  delete: Borrar

board:
  level: "**Nivel %d**"
  best: Récord %d
  not_saved: ⚠️ Aún sin guardar
  best_not_saved: ⚠️ %d sin guardar
  get_ready: Prepárate…
  cleared: ¡Muy bien! Prepárate…
  medal_won: "¡%s!"
  welcome_back: ¡Hola de nuevo! Prepárate…
  replay: ¡No fue tu culpa! Otra vez…
  restarting: En pausa por un reinicio.
  press_resume: Pulsa Seguir.
  watch: Mira %d/%d
  your_turn: "**Te toca %d/%d**"
  everyones_turn: "**Te toca**"
  backwards: al revés
  from_the_start: desde el inicio
  deadline: ⏳ Fin %s
  last_call: ⏳ **¡Últimos segundos!**
  next_step: Va el paso %d
  press_ready: "**Pulsa Listo**"
  press_type: "**Pulsa Escribir**"
  missed_tap: Quizá Discord perdió un toque.
  start_again: Vuelve al paso 1
  wait_for_light: y espera cada luz.
  wait_for_name: y espera cada nombre.
  type_it: Escribe este nivel entero.
  out: fuera
  late: tarde
  repeat_all: Repite desde el primer color
  then_add: y luego suma uno.
  add_one: "**Suma un color**"
  added: Nuevo
  pressed: Pulsado
  any_pad: Elige el primer color

reading:
  whole: "Memoriza y pulsa Listo:"
  part: "Colores %d a %d de %d:"

result:
  game_over: "**Se acabó**"
  score: Puntos %d
  new_record: 🎉 ¡Nuevo récord!
  tied_record: ¡Récord igualado!
  short_of_record: A %d de tu récord
  no_score: Ningún nivel esta vez
  miss: "Paso %d: %s, no %s"
  won: 🏆 ¡Superaste cada nivel!
  stopped: Paraste la partida.
  idle: Cerrada por inactividad.
  replaced: Cerrada por tu nueva partida.
  streak: 🔥 Racha %d
  next_daily: Próximo %s
  standing: "#%d de %d en el bot"
  standing_here: "#%d de %d aquí"
  unranked: Con palabras, sin puesto
  unranked_here: Sin puesto aquí
  one_winner: 🎉 Y la victoria es para…
  shared_win: "🎉 ¡Victoria compartida!"
  furthest: 🎉 ¡Más lejos en el último nivel!
  nobody_cleared: Nadie superó un nivel.
  nobody_stayed: Nadie se quedó hasta el final.
  abandoned: Volvieron pocos. Nadie gana.
  too_soon: Acabó muy pronto. Nadie gana.
  ran_out_of_time: Se acabó el tiempo.
  gave_up: Victoria por abandono.
  sequence:
    one: Una secuencia de %d color.
    many: Una secuencia de %d de colores.
    other: Una secuencia de %d colores.

message:
  moved: Esta partida sigue en un mensaje más reciente.
  game_forgotten: Fin de la partida. Se borraron los datos de quien jugaba.
  someone: Alguien
  wins: "%s gana"
  left: se fue

advice:
  lights: "Discord acepta un toque a la vez: espera cada luz."
  in_words: "Discord acepta un toque a la vez: espera cada nombre."

daily:
  title: "**Simon diario %s**"
  rules: "Un solo intento, con la misma secuencia para todo el mundo: mira los colores y repítelos. Termina con un fallo o tras diez minutos sin jugar."
  in_words: «Con palabras» se juega sin ver y a tu ritmo. Mantiene tu racha, pero no entra en la clasificación.
  played: "Ya jugaste este reto: **Puntos %d**"
  spent: Ya usaste tu intento en este reto. El próximo empieza %s.
  unsaved: Tu último reto diario aún no se ha guardado. Inténtalo de nuevo en un momento.
  stale_share: Ese resultado ya no está guardado. Usa `/daily` para el de hoy.
  already_shared: Ya compartiste este resultado.
  shared_in_private: "Discord solo te lo mostró a ti, así que aún puedes compartirlo: más tarde, o con `/daily` en otro canal."

recap:
  title: "🌅 **El reto de ayer**"
  more: …y %d más
  turnout:
    one: Jugó %d persona
    many: Jugaron %d de personas
    other: Jugaron %d personas
  streak:
    one: 🔥 %d día de racha en este servidor
    many: 🔥 %d de días de racha en este servidor
    other: 🔥 %d días de racha en este servidor
  week: "🏆 Lo mejor de la semana pasada: %s, con %d"

lobby:
  party: "**Fiesta de Simon**"
  players: "👥 %d/%d personas"
  party_rules: Todo el mundo responde a la vez. ¡Aguanta más que nadie!
  host: 👑 %s (organiza)
  closed: Esta sala se cerró.
  duel: "**Duelo de Simon**"
  challenge: "⚔️ %s desafía a %s"
  open_challenge: "⚔️ %s desafía a quien se atreva"
  rematch: ⚔️ %s pide la revancha a %s
  duel_rules: En tu turno, repite toda la secuencia y suma un color. Pierde quien falle primero.
  challenge_closed: Este desafío se cerró.
  declined: ⚔️ %s rechazó el desafío de %s.
  unanswered: ⚔️ %s no respondió a tiempo al desafío de %s.
  unaccepted: ⚔️ Nadie aceptó a tiempo el desafío de %s.
  withdrawn: ⚔️ %s retiró el desafío.
  unseen: Discord hizo privado este mensaje, como pasa con el modo lento. Nadie podía unirse, así que se cerró. Prueba en otro canal o en un servidor que haya añadido el bot.

typing:
  title: Escribe tu respuesta
  label:
    one: "%d color para este nivel"
    many: Los %d de colores, en el orden pedido
    other: Los %d colores, en el orden pedido
  help: "Nombres o números: %s"
  no_colour: «%s» no es un color.
  mixed: Mezclaste nombres y números.
  wrong_length: Escribiste %d y son %d.
  not_counted: No contó nada.
  try_again: Pulsa Escribir otra vez.
  nothing_to_type: No te toca responder, así que no contó nada.

card:
  best: "**Récord %d** en clásico"
  games: "🎮 Partidas en solitario: %d"
  wins:
    party: "🎉 Fiestas ganadas: %d"
    duel: "⚔️ Duelos ganados: %d"
  streak: "🔥 Racha diaria: %d · la mejor: %d"
  beats: Supera al %d %% de quienes juegan

leaderboard:
  title: "🏆 **Clasificación** · %s"
  daily: El reto de hoy
  week: Los cinco mejores retos de la semana
  last_week: Los cinco mejores retos de la semana pasada
  your_rank: "Tu puesto aquí: #%d de %d"
  unranked: Aún no estás en esta clasificación.
  hidden: Un admin te ocultó en las clasificaciones de este servidor.
  in_words: Jugaste con palabras, y eso solo se clasifica en `mode:read`.
  empty: Aquí nadie tiene puntos todavía. ¡Estrénala tú!
  not_in_server: "Las clasificaciones son de los servidores. Aquí tienes tu ficha:"

admin:
  hidden: "Ya no aparece en las clasificaciones ni en los resúmenes de este servidor: %s"
  unhidden: "Vuelve a aparecer en las clasificaciones y los resúmenes de este servidor: %s"
  recaps_on: Resúmenes activados. El primer `/daily` del día publica los resultados de ayer.
  recaps_off: Resúmenes desactivados.
  not_in_server: Este comando es para servidores que hayan añadido el bot.

privacy:
  stored: |-
    **Lo que Simon guarda sobre ti cuando juegas**
    - tu ID de usuario de Discord
    - tus récords, partidas, victorias, tu racha y los retos diarios de los últimos 14 días
    - los servidores donde jugaste y tu nombre en ellos, para sus clasificaciones
    - cualquier partida sin terminar, con su canal y su idioma

    **Borrar** lo elimina todo y termina tus partidas. No se puede deshacer.

    Queda una marca codificada, sin nombre ni ID, mientras haga falta: para dejarte fuera de las copias de seguridad restauradas, para permitir un solo intento en el reto de hoy y para que sigas sin aparecer donde un admin te ocultó.
  policy: "Política de privacidad: %s"
  forgotten: Tus datos se borraron. Lo que haya en copias de seguridad desaparecerá cuando caduquen.
  not_forgotten: Ahora mismo no se pudieron borrar tus datos. Inténtalo más tarde.

hint:
  spectator: No estás en esta partida. Únete a la próxima o juega con `/simon`.
  already_in: Ya estás dentro.
  not_in: No estás en esta fiesta. Pulsa Unirme primero.
  party_full: Esta fiesta está llena.
  host_starts: Durante los dos primeros minutos, solo quien organiza puede iniciar la fiesta.
  too_few: Una fiesta necesita al menos 2 personas. Espera a que alguien se una.
  joined_rematch: Estás en la revancha. Su tablero es un mensaje más reciente de este canal, después del resultado.
  rematch_begun: La revancha empezó sin ti. Empieza otra con `/party` o `/duel`.
  own_challenge: Este desafío es tuyo. Espera a que alguien lo acepte.
  not_invited: Este desafío no es para ti. Lanza el tuyo con `/duel`.
  bad_opponent: Para un duelo hace falta otra persona. Elige una, o deja `opponent` vacío para desafiar a cualquiera.
  not_a_member: Esa persona no está en este servidor, así que no podría aceptar.
  not_your_turn: No es tu turno. Mira el tablero y espera.
  press_ready: Quizá Discord perdió un toque, así que sigues en juego. Tus toques no cuentan hasta que pulses Listo.
  start_again: Vuelve al paso 1 en el tablero y deja que cada toque termine antes del siguiente.
  type_it: Quizá Discord perdió otro toque, así que sigues en juego. Pulsa Escribir y responde este nivel desde el paso 1.
  correct: Correcto. ¡Vuelve al tablero!
  press_the_board: Sigue con los botones del tablero.
  wrong_pad: "No era ese color, así que quedas fuera. Niveles superados: %d."
  out_of_time: Se acabó el tiempo para responder, así que quedas fuera.
  blocked: El AutoMod de este servidor bloqueó el tablero, así que la partida no puede seguir en ese mensaje. Conservas tus puntos, y con `/daily` por MD recuperas un reto diario.
  nobody_can_join: Aquí nadie más podría ver la partida ni unirse. Prueba en un MD grupal o en un servidor que haya añadido el bot, o juega con `/simon`.
  not_yours: Esta partida es de otra persona. Empieza la tuya con `/simon`.
  over: Esta partida terminó. Empieza otra con `/simon`.
  already_playing: |-
    Ya tienes una partida en marcha: %s
    Usa `/simon` para cerrarla y empezar de cero.
  unknown: Simon no conoce ese comando o botón. Prueba con `/help`.
  slow_down: "Demasiado rápido: eso no contó. Espera un momento."
  full: Ahora mismo hay demasiadas partidas. Inténtalo de nuevo en un minuto.
  restarting: "El bot se está reiniciando. Las partidas están guardadas: inténtalo de nuevo en un momento."
  fault: Algo salió mal. Si estabas jugando, pulsa «¿Falla?» para continuar.
  help: |-
    **Mira los colores y púlsalos en orden.** Cada nivel suma uno. Un color que sale dos veces seguidas cambia de aspecto cada vez. Con **Escribir** respondes un nivel entero de una vez.

    - `/simon` empieza una partida. Sus opciones: `mode` (reverse: responde al revés; blind: solo ves el color nuevo; read: con palabras, a tu ritmo), `speed` y `private`
    - `/daily`: una secuencia al día, un solo intento
    - `/party`: de 2 a 25 personas en un tablero
    - `/duel`: dos personas suman un color por turnos
    - `/best`, `/leaderboard`: récords. Hay medallas al llegar a 8, 14, 20 y 31
    - `/forget` borra tus datos

    Si un tablero se queda quieto, pulsa **¿Falla?**

describe:
  simon: "Juega a Simon: mira los colores y repítelos"
  daily: Juega la secuencia de hoy, igual para todo el mundo. Un solo intento
  party: Juega en grupo en un mismo tablero. Gana quien más aguante
  duel: Por turnos, repite la secuencia y suma un color
  best: Muestra los récords de alguien
  leaderboard: Muestra el top 10 de este servidor
  forget: Mira lo que Simon guarda sobre ti y bórralo
  help: Cómo se juega
  admin: Administra Simon en este servidor
  hide: Quita a alguien de las clasificaciones y los resúmenes de este servidor
  unhide: Vuelve a mostrar a alguien en las clasificaciones y los resúmenes de este servidor
  recap: Activa o desactiva el resumen diario
  mode: classic, reverse (responde al revés), blind (solo el color nuevo) o read (con palabras)
  party_mode: classic, reverse (responde al revés) o blind (solo se muestra el color nuevo)
  speed: A qué velocidad se muestran los colores
  private: Muestra el tablero solo para ti
  player: "De quién mostrar los récords (por defecto: los tuyos)"
  board: "Un modo, el reto de hoy o los de esta semana (por defecto: classic)"
  opponent: "Quién puede aceptar (por defecto: cualquiera)"
  member: Qué persona
  enabled: Si el primer /daily del día publica los resultados de ayer
