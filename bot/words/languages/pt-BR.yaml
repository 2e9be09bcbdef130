# Brazilian Portuguese, model-translated. en.yaml explains the keys.

colour:
  green: Verde
  red: Vermelho
  yellow: Amarelo
  blue: Azul

spellings:
  red: vermelha
  yellow: amarela

mode:
  classic: Clássico
  reverse: Inverso
  blind: Às cegas
  read: Leitura

format:
  daily: Diário
  party: Festa
  duel: Duelo

medal:
  bronze: Medalha de bronze
  silver: Medalha de prata
  gold: Medalha de ouro
  diamond: Medalha de diamante

button:
  type: Digitar
  ready: Pronto
  more: Mais
  stuck: Travou?
  resume: Seguir
  stop: Parar
  again: Jogar de novo
  share: Compartilhar
  join: Entrar
  leave: Sair
  start: Iniciar
  in_words: Em palavras
  accept: Aceitar
  cancel: Cancelar
  today: Jogar o de hoje
  delete: Apagar

board:
  level: "**Nível %d**"
  best: Recorde %d
  not_saved: ⚠️ Ainda não salvo
  best_not_saved: ⚠️ %d não salvo
  get_ready: Prepare-se…
  cleared: Mandou bem! Prepare-se…
  medal_won: "%s!"
  welcome_back: Olá de novo! Prepare-se…
  replay: Não foi culpa sua! De novo…
  restarting: Pausado para reiniciar.
  press_resume: Aperte Seguir.
  watch: Observe %d/%d
  your_turn: "**Sua vez %d/%d**"
  everyones_turn: "**Vez de vocês**"
  backwards: ao contrário
  from_the_start: desde o início
  deadline: ⏳ Acaba %s
  last_call: ⏳ **Últimos segundos!**
  next_step: Falta a cor %d
  press_ready: "**Aperte Pronto**"
  press_type: "**Aperte Digitar**"
  missed_tap: Um toque pode ter se perdido.
  start_again: Recomece do passo 1
  wait_for_light: e espere cada luz.
  wait_for_name: e espere cada nome.
  type_it: Digite este nível inteiro.
  out: fora
  late: demorou
  repeat_all: Repita desde a primeira cor
  then_add: e acrescente mais uma.
  add_one: "**Mais uma cor**"
  added: Nova cor
  pressed: Toque
  any_pad: Escolha a primeira cor

reading:
  whole: "Memorize e aperte Pronto:"
  part: "Cores %d a %d de %d:"

result:
  game_over: "**Acabou**"
  score: Pontos %d
  new_record: 🎉 Novo recorde!
  tied_record: Recorde igualado!
  short_of_record: A %d do seu recorde
  no_score: Nenhum nível feito
  miss: "Cor %d: %s, não %s"
  won: 🏆 Você zerou o jogo!
  stopped: Você parou o jogo.
  idle: Fechado por inatividade.
  replaced: Fechado pelo seu novo jogo.
  streak: 🔥 Ofensiva %d
  next_daily: Próximo %s
  standing: "#%d de %d neste bot"
  standing_here: "#%d de %d aqui"
  unranked: Em palavras, sem ranking
  unranked_here: Sem posição aqui
  one_winner: 🎉 E a vitória vai para…
  shared_win: "🎉 Empate: vitória dividida!"
  furthest: 🎉 Mais longe no último nível!
  nobody_cleared: Ninguém passou de nível.
  nobody_stayed: Ninguém ficou até o fim.
  abandoned: Poucos voltaram. Sem vitória.
  too_soon: Acabou cedo. Sem vitória.
  ran_out_of_time: O tempo acabou.
  gave_up: Vitória por desistência.
  sequence:
    one: "Cores na sequência: %d."
    many: "Cores na sequência: %d."
    other: "Cores na sequência: %d."

message:
  moved: Este jogo continua em uma mensagem mais nova.
  game_forgotten: Fim de jogo. Os dados de quem jogava foram apagados.
  someone: Alguém
  wins: "%s vence"
  left: saiu

advice:
  lights: "O Discord aceita um toque por vez: espere cada luz."
  in_words: "O Discord aceita um toque por vez: espere cada nome."

daily:
  title: "**Simon diário %s**"
  rules: "Uma tentativa só, com a mesma sequência para todo mundo: observe as cores e repita. Ela acaba com um erro ou após dez minutos sem jogar."
  in_words: “Em palavras” dá para jogar sem ver e no seu ritmo. Mantém sua ofensiva, mas não entra no ranking.
  played: "Você já jogou este diário: **Pontos %d**"
  spent: Você já usou sua tentativa neste diário. O próximo abre %s.
  unsaved: Seu último diário ainda não foi salvo. Tente de novo daqui a pouco.
  stale_share: Esse resultado não está mais guardado. Use `/daily` para o de hoje.
  already_shared: Você já compartilhou este resultado.
  shared_in_private: "O Discord mostrou isso só para você, então ainda dá para compartilhar: mais tarde, ou com `/daily` em outro canal."

recap:
  title: "🌅 **O diário de ontem**"
  more: …e mais %d
  turnout:
    one: "%d pessoa jogou"
    many: "%d de pessoas jogaram"
    other: "%d pessoas jogaram"
  streak:
    one: 🔥 %d dia de ofensiva neste servidor
    many: 🔥 %d de dias de ofensiva neste servidor
    other: 🔥 %d dias de ofensiva neste servidor
  week: "🏆 Destaque da semana passada: %s, com %d"

lobby:
  party: "**Festa do Simon**"
  players: "👥 %d/%d pessoas"
  party_rules: Todo mundo responde ao mesmo tempo. Vence quem durar mais!
  host: 👑 %s (organiza)
  closed: Esta sala fechou.
  duel: "**Duelo de Simon**"
  challenge: "⚔️ %s desafia %s"
  open_challenge: "⚔️ %s desafia quem topar"
  rematch: ⚔️ %s pede revanche a %s
  duel_rules: Na sua vez, repita a sequência inteira e acrescente uma cor. Quem errar primeiro perde.
  challenge_closed: Este desafio foi encerrado.
  declined: ⚔️ %s recusou o desafio de %s.
  unanswered: ⚔️ %s não respondeu a tempo ao desafio de %s.
  unaccepted: ⚔️ Ninguém aceitou a tempo o desafio de %s.
  withdrawn: ⚔️ %s retirou o desafio.
  unseen: O Discord deixou esta mensagem privada, como acontece no modo lento. Ninguém poderia entrar, então ela fechou. Tente outro canal ou um servidor que adicionou o bot.

typing:
  title: Digite sua resposta
  label:
    one: "%d cor para este nível"
    many: As %d de cores, na ordem pedida
    other: As %d cores, na ordem pedida
  help: "Nomes ou números: %s"
  no_colour: “%s” não é uma cor.
  mixed: Nomes e números misturados.
  wrong_length: Você digitou %d, e são %d.
  not_counted: Nada contou.
  try_again: Aperte Digitar de novo.
  nothing_to_type: Não é sua vez de responder, então nada contou.

card:
  best: "**Recorde %d** no clássico"
  games: "🎮 Partidas solo: %d"
  wins:
    party: "🎉 Festas vencidas: %d"
    duel: "⚔️ Duelos vencidos: %d"
  streak: "🔥 Ofensiva: %d · a maior: %d"
  beats: Melhor que %d%% de quem joga

leaderboard:
  title: "🏆 **Ranking** · %s"
  daily: Diário de hoje
  week: Os cinco melhores diários da semana
  last_week: Os cinco melhores diários da semana passada
  your_rank: "Sua posição aqui: #%d de %d"
  unranked: Você ainda não está neste ranking.
  hidden: Um admin ocultou você nos rankings deste servidor.
  in_words: Você jogou em palavras, e isso só entra no ranking de `mode:read`.
  empty: Ninguém pontuou aqui ainda. Que tal estrear?
  not_in_server: "Os rankings são dos servidores. Aqui está o seu cartão:"

admin:
  hidden: "Não aparece mais nos rankings e resumos deste servidor: %s"
  unhidden: "De volta aos rankings e resumos deste servidor: %s"
  recaps_on: Resumos ativados. O primeiro `/daily` do dia publica os resultados de ontem.
  recaps_off: Resumos desativados.
  not_in_server: Este comando é para servidores que adicionaram o bot.

privacy:
  stored: |-
    **O que o Simon guarda sobre você, depois que você joga**
    - seu ID de usuário do Discord
    - seus recordes, partidas, vitórias, sua ofensiva e os diários dos últimos 14 dias
    - os servidores em que você jogou e seu nome neles, para os rankings
    - qualquer jogo não terminado, com o canal e o idioma

    **Apagar** remove tudo isso e encerra seus jogos. Não dá para desfazer.

    Uma marca codificada, sem nome nem ID, fica enquanto for necessária: para deixar você fora de backups restaurados, permitir uma só tentativa no diário de hoje e continuar ocultando você onde um admin ocultou.
  policy: "Política de privacidade: %s"
  forgotten: Seus dados foram apagados. As cópias nos backups somem quando eles expirarem.
  not_forgotten: Não deu para apagar seus dados agora. Tente de novo mais tarde.

hint:
  spectator: Você não está neste jogo. Entre no próximo ou jogue com `/simon`.
  already_in: Você já está dentro.
  not_in: Você não está nesta festa. Aperte Entrar primeiro.
  party_full: Esta festa está lotada.
  host_starts: Nos dois primeiros minutos, só quem organiza pode iniciar a festa.
  too_few: Uma festa precisa de pelo menos 2 pessoas. Espere alguém entrar.
  joined_rematch: Você está na revanche. O tabuleiro é uma mensagem mais nova neste canal, depois do resultado.
  rematch_begun: A revanche começou sem você. Comece outra com `/party` ou `/duel`.
  own_challenge: Este desafio é seu. Espere alguém aceitar.
  not_invited: Este desafio não é para você. Lance o seu com `/duel`.
  bad_opponent: Um duelo precisa de outra pessoa. Escolha uma, ou deixe `opponent` em branco para desafiar quem topar.
  not_a_member: Essa pessoa não está neste servidor, então não poderia aceitar.
  not_your_turn: Não é sua vez. Fique de olho no tabuleiro e espere.
  press_ready: O Discord pode ter perdido um toque, então você continua no jogo. Seus toques só voltam a contar quando você apertar Pronto.
  start_again: Recomece do passo 1 no tabuleiro e deixe cada toque terminar antes do próximo.
  type_it: O Discord pode ter perdido outro toque, então você continua no jogo. Aperte Digitar e responda este nível desde o passo 1.
  correct: Acertou. Volte ao tabuleiro!
  press_the_board: Continue pelos botões do tabuleiro.
  wrong_pad: "Cor errada, você está fora. Níveis concluídos: %d."
  out_of_time: O tempo para responder acabou, você está fora.
  blocked: O AutoMod deste servidor bloqueou o tabuleiro, então o jogo não pode continuar naquela mensagem. Seus pontos ficam guardados, e `/daily` na DM traz um diário de volta.
  nobody_can_join: Aqui ninguém mais conseguiria ver o jogo nem entrar nele. Tente uma DM em grupo ou um servidor que adicionou o bot, ou jogue com `/simon`.
  not_yours: Este jogo é de outra pessoa. Comece o seu com `/simon`.
  over: Este jogo acabou. Comece outro com `/simon`.
  already_playing: |-
    Você já tem um jogo rolando: %s
    Use `/simon` para fechar esse e começar do zero.
  unknown: O Simon não conhece esse comando ou botão. Tente `/help`.
  slow_down: "Rápido demais: esse não contou. Espere um pouco."
  full: Tem jogos demais rolando agora. Tente de novo em um minuto.
  restarting: "O bot está reiniciando. Os jogos estão salvos: tente de novo daqui a pouco."
  fault: Algo deu errado. Se você estava jogando, aperte “Travou?” para continuar.
  help: |-
    **Observe as cores e aperte na mesma ordem.** Cada nível acrescenta uma. Uma cor que aparece duas vezes seguidas muda de aparência a cada vez. Com **Digitar** você responde um nível inteiro de uma vez.

    - `/simon` começa um jogo. Opções: `mode` (reverse: responda ao contrário; blind: veja só a cor nova; read: em palavras, no seu ritmo), `speed` e `private`
    - `/daily`: uma sequência por dia, uma tentativa
    - `/party`: de 2 a 25 pessoas em um tabuleiro
    - `/duel`: duas pessoas se revezam para acrescentar uma cor
    - `/best`, `/leaderboard`: recordes. Tem medalha com 8, 14, 20 e 31
    - `/forget` apaga seus dados

    Se um tabuleiro parar, aperte **Travou?**

describe:
  simon: "Jogue Simon: observe as cores e repita"
  daily: Jogue a sequência de hoje, igual para todo mundo. Uma tentativa só
  party: Joguem juntos em um tabuleiro. Vence quem durar mais
  duel: Revezem-se para repetir a sequência e acrescentar uma cor
  best: Mostra os recordes de alguém
  leaderboard: Mostra o top 10 deste servidor
  forget: Veja o que o Simon guarda sobre você e apague
  help: Como jogar
  admin: Gerencie o Simon neste servidor
  hide: Tira alguém dos rankings e resumos deste servidor
  unhide: Volta a mostrar alguém nos rankings e resumos deste servidor
  recap: Ativa ou desativa o resumo diário
  mode: classic, reverse (responda ao contrário), blind (só a cor nova) ou read (em palavras)
  party_mode: classic, reverse (responda ao contrário) ou blind (só a cor nova aparece)
  speed: A velocidade com que as cores aparecem
  private: Mostra o tabuleiro só para você
  player: "De quem mostrar os recordes (padrão: os seus)"
  board: "Um modo, o diário de hoje ou os desta semana (padrão: classic)"
  opponent: "Quem pode aceitar (padrão: qualquer pessoa)"
  member: Qual pessoa
  enabled: Se o primeiro /daily do dia publica os resultados de ontem
