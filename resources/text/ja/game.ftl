## Everywhere

back = 戻る
cancel = やめる
done = 決定
save = 保存
on = オン
off = オフ
untitled = 無題
no-name = （なし）
cellar = 地下室
kitchen = 台所
library = 図書室
chapel = 礼拝堂
belfry = 鐘楼
conservatory = 温室
gallery = 画廊
laundry = 洗濯室
ballroom = 舞踏室
beacon = 灯台
saved-as = { $file } に保存しました
save-failed = 保存できませんでした。{ $cause }
save-is-due = まだ保存できていません。引き続き試します。{ $cause }
saved-at-last = すべて保存できました。
quit-unsaved =
    未保存のものが{ $count }件あり、終了すると失われます。
    { $cause }
try-again = もう一度
quit-anyway = 終了する
working = ちょっと待ってね
job-failed = ゲーム側の不具合で、処理を中止しました。{ $cause }
open-failed = 開けませんでした。{ $cause }
settings-error = 設定に誤りのある行があり、飛ばしました。{ $cause }
settings-damaged = 設定ファイルが壊れていました。{ $file } に移し、初期設定を使います。
control-unbound = 「{ $control }」のキーは別の操作に使われています。設定で割り当ててください。
progress-damaged = 進行ファイルが壊れていました。{ $file } に移し、記録をリプレイから復元しました。
progress-newer = 進行ファイルは新しい版のものなので、変更せずに残します。
stats-frame = フレーム { $time } ms
stats-tick = コマ { $time } us   体 { $bodies }

## Title

tagline = 死ぬたび、味方がふえていく。
play = あそぶ
my-levels = マイステージ
make-a-level = ステージを作る
crowd = 大行列
replays = リプレイ
options = 設定
credits = クレジット
quit = 終了

## Choosing a level

the-house = 灯台守の家
locked = 近くのステージをクリアすると開く。
not-cleared = 未クリア
par = パー { $par }
bests = 最少死亡 { $deaths }     最速 { $time }
tally = クリア { $cleared }/{ $all }     パー達成 { $par }
tally-sconces = 燭台 { $count }
wants-sconces = 難関ステージ。この部屋の燭台をあと{ $count }個ともそう。
hard-levels = { $place }：難関
goal-sconce = 次は、クリアするターンで燭台をともしてみよう。
fewest-deaths = 最少死亡
best-time = 最速
edit = 編集
edit-copy = 複製して編集
by-author = { $title }（作：{ $author }）
waiting-for-save = ファイルを直して保存すると、ステージが始まります。
duplicate = 複製
duplicated = マイステージに複製しました。
copy-of = { $name }の複製
deleted = 削除しました。「削除を戻す」で戻せます。
undo-delete = 削除を戻す
brought-back = マイステージに戻しました。
broken = あそべません
no-levels =
    まだ何もありません。ステージを作るか、友だちのファイルをここへ：
    { $folder }
make-a-pack = パックを作る
my-pack = マイパック
pack-name = パックの名前は？
pack-of = 全{ $count }ステージ
pack-tally = クリア { $cleared }/{ $all }
pack-mistakes = パック内の{ $count }個のファイルに誤りがあり、除きました。{ $cause }
pack-details = 名前と作者
pack-details-use = あとがきは、パックを終えた人に表示されます。
field-ending = あとがき
empty-pack = まだステージがありません。自作のものを加えて並べ、zipに書き出して送ろう。
add-a-level = ステージ追加
choose-to-add = パックにはステージの複製が入ります。
nothing-to-add = マイステージが空です。まずひとつ作ろう。
take-out = マイステージへ
export-zip = zipに書き出す

## Playing

hud-turn = ターン { $turn }
hud-par = { $deaths } / パー { $par }
waiting = 何かキーを押して続ける
rewound-to-start = もう一度 { $key } で前のターンへ戻る
out-of-turns = { $turns }ターンが上限。このターンをやり直すか、最初から始めよう。
restarted = 最初に戻した。取り消す：{ $key }
struck-out = ターン{ $turn }を消した。取り消す：{ $key }
nothing-to-take-back = 取り消せるものはない。
reloaded = ステージを読み直しました。
playing-again = ターンを再現中
unfinished-offer =
    途中のプレイが残っています。
    死亡 { $deaths }     タイム { $time }
carry-on = 続きから
start-afresh = 最初から
no-hint = このステージにヒントはない。
watch-solution = 解答を見る
prompt-walk = 歩く
prompt-jump = ジャンプ
prompt-die = ここで死ぬ
prompt-grab = 持つ
prompt-throw = 押して、狙って、離す
prompt-drop = 置く
prompt-retry = ターンをやり直す
prompt-rewind = 長押しで巻き戻し
prompt-forward = 長押しで早送り
prompt-restart = 最初から
prompt-hint = ヒント
ready = きみが動くまで、時間は止まっている
ready-or-still = きみが動くまで、時間は止まっている。動かずに始める：{ $key }
ready-again = ターン{ $turn }をやり直そう。終わると後のターンが続く
fates-changed = おばけ{ $turns }の最期が変わった。
hint-more = 解き方を教えて
watch-first-life = 1ターン目を見る

## Paused

resume = 続ける
retry = ターンやり直し
restart = 最初から
take-back = 取り消す
hint = ヒント
save-replay = リプレイ保存
leave-level = 出る
timeline = タイムライン
remove-ghost = おばけを消す
notebook = 手帳
notebook-empty = 家の中で出会ったものが、ここに残っていく。

## The timeline

table-close = 続ける
table-sooner = 待ちを短く
table-later = 待ちを長く
table-again = やり直す
table-again-here = 白線から
table-remove = 消す
table-undo = 取り消す
table-close-is = 現在（金色の線）に戻る。
table-wait-is = おばけ{ $turn }の、選んだ待ち時間を0.1秒変える。後の動きもずれる。
table-again-is = ターン{ $turn }を頭からやり直す。後のターンは残る。
table-again-here-is = ターン{ $turn }を白線から引き継ぐ。後のターンは残る。
table-changed = 今の変更で、おばけ{ $turn }の死に場所か死に方が変わった。狙いどおりならそれでいい。
table-early = おばけ{ $turn }は、きみの動きを終える前に赤いバツ印で死ぬ。
table-lit = 帯はマークがオンの時間。ここでオン：{ $what }。
part-start = 出発
table-remove-is = ターン{ $turn }とそのおばけを消す。
table-undo-is = 直前の変更を取り消す。
table-no-ghosts = 終わった命はここにレーンとして並び、あとから直せる。
table-pointer = 上端をドラッグで好きな瞬間へ。印や砂時計をドラッグでおばけを調整。
table-keys = 左右：時間　上下：おばけ　{ $back }、{ $on }：操作と待ち　{ $menu }：下のボタン
table-drag = おばけ{ $turn }：{ $what }。ドラッグで変更。
table-take = おばけ{ $turn }：{ $what }。{ $key } かドラッグで変更　{ $back }、{ $on }：印　{ $menu }：ボタン
table-dragging = おばけ{ $turn }：{ $what }秒。離すと決定。
table-moving = おばけ{ $turn }：{ $what }秒。左右で変更、{ $key } で決定、{ $cancel } でやめる。
part-wait = 待つ
part-left = 左へ歩く
part-right = 右へ歩く
part-stop = 止まる
part-jump = ジャンプ
part-grab = 持つ
part-throw = 投げる
part-drop = 置く
part-death = 死ぬ
happens-bell = 鐘が鳴る。
happens-lamp = ランプに当たる。
happens-lamp-landed = ランプが着地する。
happens-lift = リフトが動きだす。
happens-lift-stopped = リフトが着く。
happens-wall = 壁が壊れる。
happens-ice = 氷がとける。
happens-cord = 導火線に火がつく。
happens-cord-end = 導火線が燃えつきる。

## Pointing at things

thing-you = きみ
thing-ghost = おばけ{ $turn }。ターン{ $turn }の操作をくり返す。
thing-corpse = ターン{ $turn }のなきがら。乗れるし、持てる。
thing-astray = 矢印：きみの通った道を外れている。
thing-handled = リボン：運ばれたので、先輩のおばけは上に乗れない。
thing-start = スタート。毎ターンここから始まる
thing-exit = 出口。出られるのはきみだけ
thing-shelf = 棚
thing-cracked = ひび壁
thing-lamp = ランプ
thing-spring = バネ
thing-water = 水
thing-brazier = 火鉢
thing-veil = とばり
thing-ward = 結界
thing-spikes = トゲ
thing-lift = リフト
thing-vent = すきま風
thing-plate = スイッチ
thing-door = 扉
thing-gate = 格子
thing-heavy = はかり
thing-bell = 鐘
thing-ice = 氷
thing-belt = ベルト
thing-hatch = ハッチ
thing-eye = 目
thing-cord = 導火線
thing-mirror = 鏡
thing-mirrored = 二本の矢印：鏡で左右が逆になっている。

## Cards

card-go-on = 何かキーを押して続ける。このカードはポーズメニューの手帳に残る。
card-go-on-touch = タッチで続ける。このカードはポーズメニューの手帳に残る。
card-shelf = 棚
card-shelf-says = 棚は下からジャンプですり抜けて、上に乗れる。
card-spikes = トゲ
card-spikes-says = トゲに触れると火が消える。なきがらは平気。
card-ghost = おばけ
card-ghost-says = 前の命はおばけになって戻り、きみと同じ動きをして、足場になるなきがらを残す。
card-plate = スイッチと扉
card-plate-says = 同じマークのスイッチすべてに体が乗っている間、扉は開く。体がはさまると閉まらない。
card-forward = 早送り
card-forward-says = おばけを待つ間は、{ $key } の長押しで時間を早送りできる。
card-par = パー
card-par-says = 何度死んでもいい。でも本当に必要なのはパーの回数だけで、達成するとメダルがもらえる。
card-ride = おばけに乗る
card-ride-says = 生きているおばけの頭に乗ると、どこへでも運んでくれる。
card-rewind = 巻き戻し
card-rewind-says = { $key } の長押しで時間が戻る。死んだ直後でも大丈夫。離したところから続けられる。
card-grab = 運ぶ
card-grab-says = なきがらやおばけのそばで { $key } を押すと持てる。持っている間はジャンプが低くなる。
card-grab-touch = なきがらやおばけのそばで「手」を押すと持てる。持っている間はジャンプが低くなる。
card-throw = 投げる
card-throw-says = 体を持ったまま { $key } を長押しして狙い、離すと投げる。
card-throw-touch = 体を持ったまま「手」からドラッグして狙い、離すと投げる。
card-lamp = ランプ
card-lamp-says = 体を投げて当てるとランプは落ち、下の者をつぶして、重いブロックになる。
card-timeline = タイムライン
card-timeline-says = おばけが早い、遅い？ { $key } を押すかレーンをクリックすれば、やり直さずに調整できる。
card-timeline-touch = おばけが早い、遅い？ 部屋の下のレーンをタッチすれば、やり直さずに調整できる。
card-astray = 道を外れたおばけ
card-astray-says = おばけがなぞるのは道ではなく操作。動かしてやれば、別の場所で同じことをする。
card-water = 水
card-water-says = 水に入ると火が消える。なきがらは浮く。
card-cracked = ひび壁
card-cracked-says = 投げた体はひび壁を壊し、そのまま飛んでいく。
card-brazier = 火鉢
card-brazier-says = 火鉢は命をうばい、なきがらを1.5秒でとかす。
card-lift = リフト
card-lift-says = リフトはひとりでに往復する。マークつきなら、オンの間だけ向こう端へ進む。
card-gate = 格子
card-gate-says = 格子は扉の逆。マークがオンの間は閉まる。
card-heavy = はかり
card-heavy-says = はかりには、描かれた数だけ体がいる。並べても重ねてもいい。
card-veil = とばり
card-veil-says = とばりは、きみには壁。おばけとなきがらは通り抜ける。
card-ward = 結界
card-ward-says = 手ぶらのきみは結界を通れる。おばけとなきがらには壁になる。
card-vent = すきま風
card-vent-says = すきま風は触れた火を吹き消す。最初にぶつかった体で止まる。
card-bell = 鐘
card-bell-says = どんな体でも、触れれば鐘が鳴り、しばらくマークがオンになる。
card-spring = バネ
card-spring-says = バネは乗った体をはね上げる。なきがらはいつまでもはね続ける。
card-ice = 氷
card-ice-says = 生きた火が触れると、氷は0.5秒でとける。なきがらは上をすべるだけ。
card-belt = ベルト
card-belt-says = ベルトは乗ったものを、生死を問わず、走る速さの半分で運ぶ。
card-hatch = ハッチ
card-hatch-says = ハッチに入ったものは、同じ番号のハッチから同じ速さで出てくる。
card-eye = 目
card-eye-says = 目が生きた火を見ている間、マークはオン。なきがらの向こうは見えない。
card-cord = 導火線
card-cord-says = 生きた火で点火すると火花が走り、端に着けばマークはずっとオン。なきがらがあると火花は待つ。
card-sconce = 燭台
card-sconce-says = クリアするターンに、生きた火ならだれでも燭台をともせる。必須ではないが、難関ステージが開く。
card-mirror = 鏡
card-mirror-says = きみは鏡を素通りする。おばけは鏡に触れると左右が逆になる。

## Results

cleared = クリア
at-par = パーでクリア
under-par = アンダーパー！
deaths = 死亡 { $deaths }
deaths-and-par = 死亡 { $deaths }（パー { $par }）
time = 合計タイム { $time }
score = スコア { $score }
new-best = 新記録
no-best = 借りたプレイは記録にならない。
next-level = 次へ
light-the-lamp = 灯台をともす
to-the-end = おしまい
pack-ending = 「{ $pack }」はこれでおしまい。
    クリア { $levels }/{ $all }。ベスト記録での死亡は合計{ $deaths }回。
race = 競走
share = 共有
race-or-share = 競走・共有
race-it = これと競走
lay-over = 別のを重ねる
choose-rival = 選んだプレイが影になって並走する。何にも触れない。
choose-rival-uncleared = 並走する友だちのプレイを選ぼう。自分と作者のものはクリア後に選べる。
run-figures = { $name }：死亡 { $deaths }、タイム { $time }
your-best-time = きみの最速
your-fewest-deaths = きみの最少死亡
authors-solution = 作者の解答
the-author = 作者
someone = だれか
no-rival = なし
rival-turn = { $name }：ターン { $turn }
rival-done = { $name }：{ $time } で脱出
rival-unfinished = { $name }は出口に着かなかった。
race-won = { $name }より{ $seconds }秒速い。死亡 { $deaths } 対 { $theirs }。
race-lost = { $name }より{ $seconds }秒遅い。死亡 { $deaths } 対 { $theirs }。
race-tied = { $name }と同着。死亡 { $deaths } 対 { $theirs }。
play-again = もう一度
watch = 見る
ending =
    { $levels }の部屋を、ベスト記録で合計{ $deaths }回死んで抜けました。
    あそんでくれて、ありがとう。
goal-own = 次は、自分の力でクリアしよう。
goal-par = 次は、パー（死亡{ $par }回）でクリアしよう。
goal-time = 次は、自己ベスト { $time } を切ってみよう。
goal-authors-time = 次は、作者の { $time } を切ってみよう。
authors-time = 作者 { $time }
trial = タイム走
trial-start = スタート
trial-best = ベスト
trial-last = 前回
trial-rule = 全ステージを続けてあそぶ。時計は最初の操作から出口まで進み、止まるのはポーズメニューの間だけ。
trial-locked = これらをすべてクリアすると、タイム走に挑める。

## Replays

slot = 枠 { $number }
last = 前回
sent = 受信
last-run = 前回のプレイ
empty-slot = 空き
damaged = 破損
unfinished = 途中
choose-slot = 見るか削除するリプレイを選ぼう。
choose-slot-to-save = このプレイを保存する枠を選ぼう。
save-here = ここに保存
saved-in = 保存しました：{ $slot }
overwrite = 上書き
overwrite-slot = { $slot } にはリプレイがあります。上書きしますか？
delete = 削除
delete-slot = { $slot }：このリプレイを完全に削除しますか？
rewinds = 巻き戻し { $count }
mode-plain = 補助なし
mode-slowed = スロー
mode-frozen = 狙い中停止
mode-borrowed = 借りもの
frame-rate = 毎秒 { $rate } フレーム
versions = ゲーム { $game }、形式 { $format }
mode-edited = 調整あり

## The viewer

previous-turn = 前のターン  [Page Up]
next-turn = 次のターン  [Page Down]
tick-back = 1コマ戻る  [,]
tick-on = 1コマ進む  [.]
play-or-pause = 再生・一時停止  [スペース]
slower = 遅く  [-]
faster = 速く  [=]
turn-of = ターン { $turn }/{ $turns }
take-over = 引き継ぐ
more = その他
replay-ended = リプレイ終了
replace-unfinished = このステージには途中のプレイがあります。引き継ぐと上書きされます。
save-gif = GIFを保存
stop-gif = GIFを中止
saving-gif = GIFを保存中
play-level = 自分であそぶ
keep-level = マイステージへ

## Options

language = 言語
language-system = システムと同じ
name-is = 名前：{ $name }
your-name = きみの名前
name-use = 保存したリプレイにだけ記されます。空でもかまいません。
rub-out = 消す
controls = 操作設定
fullscreen = 全画面
scale = ウィンドウ倍率
scale-auto = 自動
music-volume = 音楽
effects-volume = 効果音
ghost-opacity = おばけの濃さ
shake = 画面のゆれ
flashing = 点滅とちらつき
game-speed = 補助：ゲーム速度
freeze-while-aiming = 補助：狙う間は時間停止
backdrop = 背景の明るさ
large-text = 大きな文字
cards = カードと物語
language-means = メニュー、ステージ名、ヒントの言語。
name-is-means = 保存したリプレイにだけ記されます。
controls-means = キーとゲームパッドのボタンを選びます。
fullscreen-means = 画面いっぱいに表示します。F11でも切り替えられます。
scale-means = ウィンドウの大きさ。
music-volume-means = 音楽の音量。
effects-volume-means = 音楽以外の音量。
ghost-opacity-means = 生きているおばけの見え方の濃さ。
backdrop-means = 背景を暗くして、壁や仕掛けを見やすくします。
large-text-means = ヒント、カード、質問、お知らせを2倍の大きさにします。
cards-means = 初めて出会うものにはカードを、新しい場所では物語を表示します。
shake-means = 強い衝撃で画面をゆらします。
flashing-means = オフにすると明かりがちらつかず、死んでも画面が光りません。
game-speed-means = 時間を遅くします。ルールは同じで、リプレイに使用が記されます。
freeze-while-aiming-means = 狙っている間、時間を止めます。リプレイに使用が記されます。

## Files and data

open-a-file = ファイルを開く
not-replaced = 名前を変えてください。別の形式のファイルなので、保存しませんでした：{ $file }
no-dialog = ファイル選択が開きません。xdg-desktop-portal か zenity を入れるか、ウィンドウにドロップしてください。
code-use = コードは1行の文字列で、チャットに貼れます。
copy-level-code = ステージをコピー
copy-run-code = プレイをコピー
paste-a-code = コードを貼る
share-failed = 共有できませんでした。{ $cause }
no-clipboard = クリップボードに文字がないか、使用が許可されていません。
copied = { $count }文字をコピーしました。友だちはゲームのどのメニューでも貼れます。
no-levels-browser = まだ何もありません。ステージを作るか、友だちのコードを貼るか、タイトル画面でファイルを開こう。
my-data = マイデータ
data-in-folder = 進行、リプレイ、ステージ、設定の保存先：{ $folder }
data-in-browser = 進行、リプレイ、ステージ、設定はこのブラウザにあります。ブラウザのデータを消すと失われます。
data-use = 「書き出す」は全部を1つのファイルにします。「取り込む」はそれを今のデータに加え、何も消しません。
export = 書き出す
import = 取り込む
import-offer = この中の{ $count }個のファイルを取り込みますか？ 今のデータは失われません。
imported = 取り込みました。新しいファイル：{ $count }個。
loading = 読み込み中
load-failed = ゲームの一部を読み込めません。接続を確認してください。自動で再試行します。{ $cause }

## Controls

keyboard-and-mouse = キーボードとマウス
gamepad = ゲームパッド
reset-controls = 初期化
press-a-key = 「{ $control }」のキーかマウスボタンを押してね（あと{ $seconds }秒）
press-a-button = 「{ $control }」のパッドのボタンを押してね（あと{ $seconds }秒）
binding-taken = 使用中だったので、「{ $control }」も変わりました。
binding-needed = 「{ $control }」にはそれしかありません。先に別のものを割り当ててください。
touch-jump = 跳ぶ
touch-grab = 手
touch-drop = 置く
touch-die = 死ぬ
waiting-touch = 何かボタンを押して続ける
control-left = 左へ歩く
control-right = 右へ歩く
control-jump = ジャンプ
control-die = その場で死ぬ
control-grab = 持つ・狙う・投げる
control-drop = 狙いをやめる・置く
control-aim_up = 狙いを上へ
control-aim_down = 狙いを下へ
control-retry = ターンをやり直す
control-rewind = 巻き戻し
control-forward = 早送り
control-restart = 最初から
control-take_back = 取り消す
control-hint = ヒント
control-pause = ポーズ
key-none = ポーズメニュー
key-space = スペース
key-escape = Esc
key-backspace = Backspace
key-arrowleft = ←
key-arrowright = →
key-arrowup = ↑
key-arrowdown = ↓
key-shiftleft = 左Shift
key-shiftright = 右Shift
key-controlleft = 左Ctrl
key-controlright = 右Ctrl
key-altleft = 左Alt
key-altright = 右Alt
key-mouseleft = 左クリック
key-mouseright = 右クリック
key-mousemiddle = 中クリック
key-mouseback = 戻るボタン
key-mouseforward = 進むボタン
key-metaleft = 左Super
key-metaright = 右Super
key-padsouth = 下ボタン
key-padeast = 右ボタン
key-padwest = 左ボタン
key-padnorth = 上ボタン
key-padup = 十字キー上
key-paddown = 十字キー下
key-padleft = 十字キー左
key-padright = 十字キー右
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = 左スティック
key-padrightstick = 右スティック
key-padselect = Select
key-padstart = Start
control-remove_ghost = 最新のおばけを消す
control-timeline = タイムライン
control-inspect = 次のものを調べる
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = コード、ステージ、絵、音楽、文章は Deadweight の開発者（AIモデル）によるものです。
credits-translations = 翻訳
credits-translations-text = すべてAIモデルが書き、母語話者の確認は受けていません。直し方は説明書にあります。
credits-font = フォント
credits-font-text = Deadweight Pixel。TakWolf と貢献者による Fusion Pixel のサブセット（SIL Open Font License 1.1）。
credits-libraries = 使用技術
credits-libraries-text = Rust、ggez、wgpu、winit、glam、serde、rmp-serde、rodio、gilrs、Fluent ほか多くの自由なライブラリ。
credits-licence = ライセンス
credits-licence-text = MIT か Apache 2.0 の、お好きなほう。

## The editor

editor-welcome = 左ボタンで描く、右ボタンで消す、Tabであそぶ。
unsaved = 未保存
tool-paint = ペン
tool-erase = 消しゴム（右ボタンでも）
tool-rectangle = 四角形
tool-fill = 塗りつぶし
tool-pick = スポイト
tool-select = 選択と移動（Ctrl+C、X、Vも使える）
tool-settings = 仕掛けの設定
tool-guides = ジャンプと投げの届く範囲を表示
tool-details = 名前、ヒント、作者、場所、音楽、パー、大きさ
tool-undo = 元に戻す
tool-redo = やり直す
tool-zoom-out = 縮小（ホイールでも）
tool-zoom-in = 拡大（矢印キーか中ボタンで移動）
tool-play = あそぶ
tool-check = ステージを検査
tool-save = 保存
tool-leave = 出る
tool-more = 別名保存、共有、自動解答など
cell-sign = 看板：近づくと文字が出る
cell-scenery = 飾り：見るだけ
cell-cat = 灯台守の猫：見つけるだけ
sign-says = 看板に何と書く？
scenery-floor = 床に置く
scenery-ceiling = 天井につるす
scenery-wall = 壁にかける
field-look = 種類
field-author = 作者
field-music = 音楽
own-music = 場所の曲
field-left = 列数（左側）
field-right = 列数（右側）
field-top = 行数（上側）
field-bottom = 行数（下側）
paste-failed = マップの一部ではありません。{ $cause }
save-as = 別名で保存
new-name = 新しいステージの名前：
renamed = 元の名前は「{ $name }」です。元のステージを残し、新しく保存しますか？
save-as-new = 新しく保存
rename = 置き換える
reload = 読み直す
reloaded-in-editor = 読み直しました。Ctrl+Zで自分の変更に戻せます。
solve = 自動解答
solved = 死亡{ $deaths }回の解き方が見つかりました。雑な操作での成功率は{ $percent }%。解答として登録し、パーを設定しますか？
store-and-watch = 登録して見る
store-worse = 死亡{ $deaths }回、{ $time } でクリア。登録済みの解答（死亡{ $best }回、{ $besttime }）のほうが上です。置き換えますか？
load-solution = 解答を読み込む
solution-broken = 登録した解答ではクリアできなくなりました。
solution-mended = 登録した解答でクリアできるようになりました。
overview = 全体図の切り替え
tiled-kit = Tiled用ファイル
watch-failure = 失敗を見る
check-brittle = きわどいのはターン{ $turn }、{ $time } の「{ $press }」。{ $slip }と失敗します。
slip-early = { $count }/60秒早い
slip-late = { $count }/60秒遅い
slip-aim = 狙いが{ $count }°ずれる
cell-solid = 壁
cell-start = スタート
cell-exit = 出口
cell-shelf = 棚：下から通れて、上に乗れる
cell-slope = 坂
cell-cracked = ひび壁：投げた体で壊れる
cell-lamp = ランプ：投げた体で落ちる
cell-spring = バネ
cell-water = 水：火を消し、なきがらを浮かべる
cell-brazier = 火鉢：なきがらをとかす
cell-veil = とばり：おばけとなきがらだけ通れる
cell-ward = 結界：プレイヤーだけ通れる
cell-spikes = トゲ
cell-vent = 風穴：すきま風が火を消す
cell-plate = スイッチ：同じマークのものを動かす
cell-door = 扉：スイッチを押す間、開く
cell-gate = 格子：スイッチを押す間、閉まる
cell-heavy = はかり：体が2つか3ついる
cell-bell = 鐘：しばらくマークをオンにする
cell-ice = 氷：生きた火でとける
cell-mirror = 鏡：おばけの左右を逆にする
cell-belt = ベルト：床の上に敷く
cell-hatch = ハッチ：同じ番号の次のハッチへ
cell-eye = 目：火が見える間、マークをオンに
cell-cord = 導火線：火口から端までドラッグ
cell-sconce = 燭台：ともすのが、もうひとつの謎
eye-up = 上を見る
eye-right = 右を見る
eye-down = 下を見る
eye-left = 左を見る
cell-lift = リフト：ドラッグで経路を描く
cell-lift-shelf = 動く棚：ドラッグで経路を描く
cell-prompt = キー案内
letter-none = なし
letter-a = ハート
letter-b = 十字
letter-c = 月
letter-d = ダイヤ
way-up = 上
way-right = 右
way-down = 下
way-left = 左
field-letter = マーク
field-weight = 必要な体の数
field-seconds = 秒数
field-way = 向き
field-distance = 距離
field-width = 幅
field-speed = 速さ
field-name = 名前
field-hint = ヒント
field-place = 場所
field-par = パー
no-par = なし
resize-advice = 1画面は 40 x 20。Shiftを押すと10ずつ変わります。
nothing-to-set = マーク、経路、文字のあるものをクリックしよう。
too-many = 仕掛けは1ステージに{ $most }個までです。
too-many-alike = それは1ステージに{ $most }個までです。
objects-shortened = マップに収まるよう、{ $count }本の経路を縮めました。
objects-removed = 収まらない仕掛けを{ $count }個消しました。Ctrl+Zで戻せます。
palette-page = ほかの部品：{ $page }/{ $pages }ページ  [Page Down]
draft-damaged = 前回の未保存の作業を読めませんでした。{ $file } に移しました。{ $cause }
draft-found = 「{ $name }」の未保存の作業が残っています。
recover = 復元
discard = 捨てる
later = あとで
unsaved-work = 未保存の変更があります。
changed-on-disk = 開いたあとで、ファイルが外から変更されました。
save-a-copy = 複製を保存
store-solution = クリア！ このプレイを解答として登録し、パーを{ $deaths }にしますか？
store = 登録
not-now = 今はしない
checking = 検査中。見て回れますが、編集するかKを押すと止まります。
watch-shortcut = 近道を見る
check-passes = 合格です。
check-fails = まだ合格ではありません。
check-no-start = スタートがありません。
check-no-exit = 出口がありません。
check-unworked = このマークをオンにするものがありません：{ $letter }。
check-no-solution = 解答が登録されていません。
check-not-solved = 登録した解答ではクリアできません。
check-solved = 解答はパー{ $deaths }でクリアします。
check-not-at-par = 解答の死亡数（{ $deaths }）がパーと違います。
check-nothing-spare = どのターンも必要です。
check-spare = ターン{ $turns }がなくてもクリアできます。
check-humane = 雑な操作での成功率は{ $percent }%。基準は{ $needed }%です。
check-shortcut = パーより少ない解き方があります。死亡{ $deaths }回。
check-found = 探索で解き方が見つかりました。死亡{ $deaths }回。
check-no-clear = 探索では解けませんでした。自分でクリアして登録し、証明しよう。
check-none-found = { $tries }回試して、パーより少ない解き方は出ませんでした。
check-need-unmet = 解答は条件「{ $need }」を使っていません。
check-way-round = 「{ $need }」なしでも人の手でクリアできます。
check-no-way-round = 「{ $need }」を簡単に避ける道は見つかりません。
field-idea = 解き方

## The story

go-on = 何かキーで次へ、Escでスキップ。
go-on-touch = タッチで次へ。
scene-cellar-1 =
    灯台守は嵐の海の上。彼女の家はまっくら。
    舟を導くものは、何もない。
scene-cellar-2 =
    地下室でただひとつ、ちびたろうそくが、まだともっている。
scene-kitchen-1 =
    階段をのぼりきって、ふり返る。
    ひとりで来たのでは、なかった。
scene-library-1 =
    テーブルの夕食は、すっかり冷めている。
    ろうそくは、のぼっていく。
scene-chapel-1 =
    開いたままの日誌の、最後の一行。
    「難破船へ向かう。点灯までには戻る」
scene-belfry-1 =
    ほかのろうそくはみな、待ちくたびれて燃えつきた。
    けれど頭の上には、鐘がある。
scene-conservatory-1 =
    雲が切れるまで、みんなで鳴らした。
    朝日だ、と声をあげた。
scene-conservatory-2 =
    けれど、それは夕日だった。
    鐘は、陸が近いと告げるだけ。どこかを告げるのは、光だけ。
scene-gallery-1 =
    通ったあとから、霜がほどけていく。
    小さくても、あたたかい。
scene-laundry-1 =
    七人の灯台守が見送っている。
    だれひとり、灯を絶やしたことはない。
scene-ballroom-1 =
    湯気の向こうに、小舟が見える。岩が見える。
    その間は、もういくらもない。
scene-beacon-1 =
    鏡に映るのは、残りわずかなろう。
    そして、こんなにも集まった仲間たち。
scene-end-1 =
    だれひとり、灯台の芯には届かない。
    みんななら、届く。
scene-end-2 =
    光が海をわたり、
    小舟が家へと向きを変える。
scene-end-3 =
    朝、彼女はろうをひとしずく残らず集めて、
    一本のろうそくを作る。

## Feats

feats = お手柄
feats-rule = お手柄は、この家のステージをクリアするターンで数える。
feat-done = お手柄：{ $feat }
feat-plus-one = 旅は道連れ
feat-plus-one-how = 体を持ったまま出口に着く。
feat-threshold = 玉のこし
feat-threshold-how = 頭の上に乗ったまま出口に着く。
feat-all-alight = 家内安全
feat-all-alight-how = おばけ5人以上が全員生きているうちに出口に着く。
feat-full-house = 満員御礼
feat-full-house-how = 25回死んでから出口に着く。
feat-tower = 十重の塔
feat-tower-how = 体を10個、ひとつに積み上げる。
feat-five-hands = たらい回し
feat-five-hands-how = ひとつの体を5人が持つ。
feat-catch = 好捕
feat-catch-how = 投げた体を空中で受け止める。
feat-juggler = お手玉
feat-juggler-how = 体を20回持ち上げる。
feat-mime = 雲をつかむ話
feat-mime-how = 何もないところを20回つかむ。
feat-fidget = 三ぴょこ百ぴょこ
feat-fidget-how = みんなで合わせて100回ジャンプする。
feat-long-wick = 細く長く
feat-long-wick-how = 5分間、火を絶やさない。
feat-three-ends = 三者三様
feat-three-ends-how = おばけが3通りの死に方をする。
feat-pressed = 押し花
feat-pressed-how = おばけが3人つぶされる。
feat-regatta = 精霊流し
feat-regatta-how = おばけが6人水に入る。
feat-fondue = とろける仲
feat-fondue-how = なきがらが5つとける。
feat-pincushion = 針供養
feat-pincushion-how = 体が壁のトゲに4回刺さる。
feat-peal = シンデレラ
feat-peal-how = 鐘を12回鳴らす。
feat-bedsprings = はずむ話
feat-bedsprings-how = バネを30回はねさせる。
feat-second-thoughts = 朝令暮改
feat-second-thoughts-how = 鏡でおばけの向きを12回変える。
feat-spin-cycle = 堂々めぐり
feat-spin-cycle-how = 体をハッチに30回通す。
secret = ひみつ
feat-cat-kitchen = 特等席
feat-cat-kitchen-riddle = この家にはもうひとり住んでいる。台所でおやすみ中。
feat-cat-kitchen-how = 日誌より「船の板に乗って猫が流れ着いた。飼うつもりはない」
feat-cat-chapel = 猫に説法
feat-cat-chapel-riddle = 礼拝堂で、信者がひとり居眠りしている。
feat-cat-chapel-how = 日誌より「沖の舟の数だけ、ろうそくをともす。数えるのは猫」
feat-cat-gallery = 猫に名画
feat-cat-gallery-riddle = 画廊に、閉じたまま何も見ていない目がふたつ。
feat-cat-gallery-how = 日誌より「私の肖像を飾りたいそうだ。猫と一緒でなければ断る」
feat-cat-beacon = 招き猫
feat-cat-beacon-riddle = てっぺんで、だれかが寝ずに待っていた。
feat-cat-beacon-how = 日誌より「地下室に一本ともしておいた。あの子は暗いのが嫌いだ」
