# Japanese, model-translated. en.yaml explains the keys.

colour:
  green: 緑
  red: 赤
  yellow: 黄
  blue: 青

spellings:
  green: 緑色 みどり みどりいろ ミドリ グリーン midori
  red: 赤色 あか あかいろ アカ レッド aka
  yellow: 黄色 き きいろ キ キイロ イエロー ki kiiro
  blue: 青色 あお あおいろ アオ ブルー ao

mode:
  classic: クラシック
  reverse: 逆順
  blind: 目隠し
  read: 文字

format:
  daily: デイリー
  party: パーティー
  duel: 対決

medal:
  bronze: 銅メダル
  silver: 銀メダル
  gold: 金メダル
  diamond: ダイヤメダル

button:
  type: 入力
  ready: OK
  more: 次へ
  stuck: 止まった？
  resume: 再開
  stop: 終了
  again: もう一回
  share: シェア
  join: 参加
  leave: 退出
  start: スタート
  in_words: 文字で遊ぶ
  accept: 受けて立つ
  cancel: やめる
  today: 今日の問題に挑戦
  delete: 削除

board:
  level: "**レベル%d**"
  best: ベスト%d
  not_saved: ⚠️ 未保存
  best_not_saved: ⚠️ ベスト%d 未保存
  get_ready: よーい…
  cleared: ナイス！次いくよ…
  medal_won: "%s獲得！"
  welcome_back: おかえり！よーい…
  replay: 今のはノーカン！もう一度…
  restarting: 再起動で一時停止したよ。
  press_resume: 「再開」を押してね。
  watch: よく見て %d/%d
  your_turn: "**きみの番 %d/%d**"
  everyones_turn: "**みんなの番**"
  backwards: 逆から
  from_the_start: 最初から
  deadline: ⏳ 締め切りは%s
  last_call: ⏳ **あと数秒！**
  next_step: 次は%d色目
  press_ready: "**「OK」を押してね**"
  press_type: "**「入力」を押してね**"
  missed_tap: タップが届かなかったかも。
  start_again: 1つ目からやり直してね。
  wait_for_light: 光ってから次を押そう。
  wait_for_name: 色の名前が出てから次を押そう。
  type_it: 1つ目から全部入力してね。
  out: 脱落
  late: 時間切れ
  repeat_all: 最初の色から繰り返して、
  then_add: 最後に1色足そう。
  add_one: "**1色足そう**"
  added: 追加された色
  pressed: 押した色
  any_pad: 好きな色を押してスタート

reading:
  whole: 覚えたら「OK」を押そう：
  part: "%[3]d色中 %[1]d〜%[2]d色目："

result:
  game_over: "**ゲーム終了**"
  score: "%d点"
  new_record: 🎉 新記録！
  tied_record: ベストに並んだ！
  short_of_record: ベストまであと%d
  no_score: クリアならず
  miss: "%d色目は%[3]sじゃなくて%[2]s"
  won: 🏆 全レベルクリア！
  stopped: ゲームを終了したよ。
  idle: 操作がなくて終了したよ。
  replaced: 新しいゲームに切り替えたよ。
  streak: 🔥 %d日連続
  next_daily: 次回は%s
  standing: 全%[2]d人中%[1]d位
  standing_here: ここで%[2]d人中%[1]d位
  unranked: 文字モードは順位なし
  unranked_here: ここでは順位なし
  one_winner: 🎉 勝者決定！
  shared_win: 🎉 引き分けで同時優勝！
  furthest: 🎉 最後に一番進んだ人の勝ち！
  nobody_cleared: 誰もクリアできなかったよ。
  nobody_stayed: 最後まで残った人はいないよ。
  abandoned: 人が戻らず、勝者なし。
  too_soon: 始まる前に終了、勝者なし。
  ran_out_of_time: 時間切れ。
  gave_up: 相手が降参したよ。
  sequence:
    other: 全部で%d色つながったよ。

message:
  moved: このゲームは新しいメッセージに移動したよ。
  game_forgotten: ゲーム終了。プレイヤーのデータは削除されたよ。
  someone: 誰か
  wins: "%sの勝ち"
  left: 退出

advice:
  lights: Discordは1回ずつしか受け付けないよ。光ってから次を押そう。
  in_words: Discordは1回ずつしか受け付けないよ。色の名前が出てから次を押そう。

daily:
  title: "**Simon デイリー %s**"
  rules: 挑戦は1回だけ、問題はみんな同じ。色をよく見て、同じ順番で押そう。間違えるか、10分間操作しないと終了だよ。
  in_words: 「文字で遊ぶ」なら、画面を見なくても自分のペースで遊べるよ。連続記録は続くけど、順位はつかないよ。
  played: このデイリーは挑戦済み：**%d点**
  spent: このデイリーはもう挑戦済みだよ。次回は%s。
  unsaved: 前回のデイリーがまだ保存されていないよ。少し待ってから試してね。
  stale_share: その結果はもう残っていないよ。今日の分は `/daily` でどうぞ。
  already_shared: この結果はもうシェア済みだよ。
  shared_in_private: Discordがきみにだけ表示したので、まだシェアできるよ。あとで試すか、別のチャンネルで `/daily` を使ってね。

recap:
  title: "🌅 **昨日のデイリー**"
  more: …ほか%d人
  turnout:
    other: "%d人が挑戦"
  streak:
    other: 🔥 このサーバーで%d日連続
  week: 🏆 先週のトップ：%s（%d点）

lobby:
  party: "**Simon パーティー**"
  players: "👥 %d/%d人"
  party_rules: 全員で同時に答えるよ。最後の1人まで勝ち残ろう！
  host: 👑 %s（ホスト）
  closed: このロビーは閉じたよ。
  duel: "**Simon 対決**"
  challenge: "⚔️ %sから%sへの挑戦状"
  open_challenge: "⚔️ %sが対戦相手を募集中"
  rematch: ⚔️ %sが%sに再戦を希望
  duel_rules: 交代で、これまでの色を全部押してから1色足そう。先に間違えたほうが負け。
  challenge_closed: この挑戦は締め切られたよ。
  declined: ⚔️ %sは%sの挑戦を断ったよ。
  unanswered: ⚔️ %sから返事がなく、%sの挑戦は時間切れになったよ。
  unaccepted: ⚔️ %sの挑戦は、受ける人がいないまま時間切れになったよ。
  withdrawn: ⚔️ %sが挑戦を取り下げたよ。
  unseen: 低速モードなどでDiscordがこのメッセージを非公開にしたため、誰も参加できないので閉じたよ。別のチャンネルか、ボットを追加したサーバーで試してね。

typing:
  title: 答えを入力
  label:
    other: "%d色を答える順番で"
  help: 色の名前か数字で：%s
  no_colour: 「%s」は色じゃないよ
  mixed: 名前と数字が混ざっているよ。
  wrong_length: 入力は%d色、必要なのは%d色
  not_counted: カウントしていないよ。
  try_again: 「入力」でもう一度どうぞ。
  nothing_to_type: 今は答える番じゃないので、カウントしていないよ。

card:
  best: クラシック **ベスト%d**
  games: "🎮 ソロ%d回プレイ"
  wins:
    party: 🎉 パーティー%d勝
    duel: ⚔️ 対決%d勝
  streak: 🔥 デイリー%d日連続 · 最長%d日
  beats: 全プレイヤーの%d%%より上

leaderboard:
  title: "🏆 **ランキング** · %s"
  daily: 今日のデイリー
  week: 今週のデイリー上位5回の合計
  last_week: 先週のデイリー上位5回の合計
  your_rank: このサーバーで%[2]d人中%[1]d位
  unranked: このランキングにはまだ載っていないよ。
  hidden: 管理者がこのサーバーのランキングできみを非表示にしているよ。
  in_words: 文字で遊んだ記録は `mode:read` のランキングにだけ載るよ。
  empty: まだ誰の記録もないよ。一番乗りしよう！
  not_in_server: ランキングはサーバーごとの機能だよ。代わりにきみのカードをどうぞ：

admin:
  hidden: このサーバーのランキングとまとめで非表示にしたよ：%s
  unhidden: このサーバーのランキングとまとめに再表示したよ：%s
  recaps_on: まとめをオンにしたよ。その日最初の `/daily` で昨日の結果を投稿するね。
  recaps_off: まとめをオフにしたよ。
  not_in_server: このコマンドは、ボットを追加したサーバーで使えるよ。

privacy:
  stored: |-
    **プレイするとSimonが保存する情報**
    - DiscordのユーザーID
    - 記録、プレイ回数、勝利数、連続記録、過去14日分のデイリー
    - プレイしたサーバーと、そこでの名前（ランキング用）
    - 終わっていないゲームと、そのチャンネルと言語

    **削除** を押すと、これらをすべて消去してゲームを終了します。元には戻せません。

    名前もIDも含まない符号化された印だけは、必要な間残ります。バックアップの復元でデータが戻らないようにするため、今日のデイリーを1回に限るため、管理者による非表示を保つためです。
  policy: プライバシーポリシー：%s
  forgotten: データを削除しました。バックアップ内のコピーは、その保存期限が切れると消えます。
  not_forgotten: 今はデータを削除できませんでした。あとでもう一度お試しください。

hint:
  spectator: このゲームには参加していないよ。次のゲームに参加するか、`/simon` で遊んでね。
  already_in: もう参加しているよ。
  not_in: このパーティーには参加していないよ。先に「参加」を押してね。
  party_full: このパーティーは満員だよ。
  host_starts: 最初の2分間は、ホストだけがスタートできるよ。
  too_few: パーティーには2人以上必要だよ。誰かの参加を待ってね。
  joined_rematch: 再戦に参加しているよ。ボードはこのチャンネルの、結果より新しいメッセージにあるよ。
  rematch_begun: 再戦はもう始まっているよ。`/party` か `/duel` で新しく始めてね。
  own_challenge: これは自分の挑戦状だよ。誰かが受けるのを待ってね。
  not_invited: この挑戦状はきみ宛てじゃないよ。`/duel` で自分から挑んでみよう。
  bad_opponent: 対決には相手が必要だよ。ほかの人を選ぶか、`opponent` を空にして相手を募集してね。
  not_a_member: その人はこのサーバーにいないので、挑戦を受けられないよ。
  not_your_turn: 今は相手の番だよ。ボードを見ながら待ってね。
  press_ready: Discordにタップが届かなかったかもしれないので、まだセーフ。「OK」を押すまで色はカウントされないよ。
  start_again: ボードで1つ目からやり直して、毎回反応を待ってから次を押してね。
  type_it: またタップが届かなかったかもしれないので、まだセーフ。「入力」を押して、このレベルを1つ目から答えてね。
  correct: 正解！ボードに戻ろう。
  press_the_board: ボードのボタンで続けてね。
  wrong_pad: 色が違ったので、ここで脱落。クリアしたレベル：%d
  out_of_time: 時間切れで、ここで脱落。
  blocked: このサーバーのAutoModにボードがブロックされたので、そのメッセージでは続けられないよ。スコアは残っていて、デイリーならDMの `/daily` で再開できるよ。
  nobody_can_join: ここでは、ほかの人がゲームを見ることも参加することもできないよ。グループDMやボットを追加したサーバーで試すか、`/simon` で遊んでね。
  not_yours: これはほかの人のゲームだよ。`/simon` で自分のゲームを始めてね。
  over: このゲームは終わったよ。`/simon` で新しく始めてね。
  already_playing: |-
    プレイ中のゲームがあるよ： %s
    `/simon` を使うと、それを終了して新しく始められるよ。
  unknown: そのコマンドやボタンはわからないよ。`/help` を見てね。
  slow_down: 速すぎて、今のはカウントされなかったよ。少し待ってね。
  full: 今はゲームが混み合っているよ。1分後にまた試してね。
  restarting: ボットを再起動中。ゲームは保存してあるから、少し待ってから試してね。
  fault: 問題が起きたよ。プレイ中だったら「止まった？」を押すと続けられるよ。
  help: |-
    **色をよく見て、同じ順番で押そう。** レベルごとに1色ずつ増えるよ。同じ色が続くときは、毎回見た目が変わるよ。**入力** なら1レベル分をまとめて答えられるよ。

    - `/simon` でプレイ。オプションは `mode`（reverse：逆から答える、blind：新しい色だけ表示、read：文字で、自分のペースで）、`speed`、`private`
    - `/daily`：1日1問、挑戦は1回
    - `/party`：2〜25人で1つのボード
    - `/duel`：2人で交互に色を足す
    - `/best`、`/leaderboard`：記録。8、14、20、31点でメダル獲得
    - `/forget`：自分のデータを削除

    ボードが動かなくなったら **止まった？** を押してね。

describe:
  simon: Simonで遊ぶ：色をよく見て、同じ順番で押そう
  daily: みんな共通の今日の問題に挑戦。チャンスは1回
  party: みんなで1つのボードに挑戦。最後まで残った人の勝ち
  duel: 交代で色の順番をくり返して、1色ずつ足していく
  best: プレイヤーの記録を表示
  leaderboard: このサーバーのトップ10を表示
  forget: Simonが保存している自分の情報を確認して削除
  help: 遊び方
  admin: このサーバーのSimonを管理
  hide: このサーバーのランキングとまとめでプレイヤーを非表示にする
  unhide: 非表示のプレイヤーをこのサーバーのランキングとまとめに戻す
  recap: デイリーのまとめをオン・オフする
  mode: classic、reverse（逆から答える）、blind（新しい色だけ表示）、read（文字で遊ぶ）
  party_mode: classic、reverse（逆から答える）、blind（新しい色だけ表示）
  speed: 色を表示する速さ
  private: ボードを自分だけに表示
  player: 記録を表示する人（省略すると自分）
  board: モード、今日のデイリー、今週のデイリーのどれか（省略するとclassic）
  opponent: 挑戦する相手（省略すると誰でも）
  member: 対象のプレイヤー
  enabled: その日最初の /daily で昨日の結果を投稿するかどうか
