## Everywhere

back = 返回
cancel = 取消
done = 完成
save = 儲存
on = 開
off = 關
untitled = 未命名
no-name = （無）
cellar = 地窖
kitchen = 廚房
library = 圖書館
chapel = 禮拜堂
belfry = 鐘樓
conservatory = 溫室
gallery = 畫廊
laundry = 洗衣房
ballroom = 舞廳
beacon = 燈塔
saved-as = 已儲存為 { $file }
save-failed = 無法儲存。{ $cause }
save-is-due = 尚未儲存，遊戲會繼續嘗試。{ $cause }
saved-at-last = 現在全部儲存好了。
quit-unsaved =
    有 { $count } 項內容尚未儲存，離開後將會遺失。
    { $cause }
try-again = 再試一次
quit-anyway = 仍然離開
working = 請稍候
job-failed = 遊戲本身出了錯，這項工作已停止。{ $cause }
open-failed = 無法開啟。{ $cause }
settings-error = 設定檔中有一行寫錯了，已略過。{ $cause }
settings-damaged = 設定檔已損壞，現已移至 { $file }，並改用預設值。
control-unbound = 「{ $control }」的預設按鍵已被你用於其他操作，請在選項中為它另設一個。
progress-damaged = 進度檔已損毀，現已更名為 { $file }。最佳紀錄已根據重播重建。
progress-newer = 進度檔來自較新版本的遊戲，因此不會更動它。
stats-frame = 影格 { $time } ms
stats-tick = 每刻 { $time } us   軀體 { $bodies }

## Title

tagline = 死一次，多個幫手。
play = 開始遊戲
my-levels = 我的關卡
make-a-level = 製作關卡
crowd = 人山人海
replays = 重播
options = 設定
credits = 製作名單
quit = 結束遊戲

## Choosing a level

the-house = 老宅
locked = 通過附近的關卡即可解鎖。
not-cleared = 尚未過關
par = 標準死亡數 { $par }
bests = 最少死亡 { $deaths }     最快時間 { $time }
tally = 已過關 { $cleared }/{ $all }     達標 { $par }
tally-sconces = 壁燭 { $count }
wants-sconces = 這是難關。這個房間還要再點亮 { $count } 支壁燭。
hard-levels = { $place }：難關
goal-sconce = 下一步：試試在過關的回合點亮壁燭。
fewest-deaths = 最少死亡
best-time = 最快時間
edit = 編輯
edit-copy = 編輯副本
by-author = { $title }，作者 { $author }
waiting-for-save = 改好檔案並儲存，關卡就會開始。
duplicate = 建立副本
duplicated = 副本已在「我的關卡」中。
copy-of = { $name } 副本
deleted = 已刪除。「復原刪除」可以找回。
undo-delete = 復原刪除
brought-back = 已找回到「我的關卡」。
broken = 無法遊玩
no-levels =
    這裡還空著。做一個關卡，或把朋友的檔案放進
    { $folder }
make-a-pack = 製作關卡包
my-pack = 我的關卡包
pack-name = 關卡包叫什麼名字？
pack-of = 關卡包，共 { $count } 關
pack-tally = 已通過 { $cleared } / { $all }
pack-mistakes = 關卡包中有 { $count } 個檔案有錯，已略過。{ $cause }
pack-details = 名稱與作者
pack-details-use = 結束語會在玩完關卡包時顯示。
field-ending = 結束語
empty-pack = 這個關卡包還沒有關卡。加入你的關卡，排好順序，再匯出一個 zip 傳給朋友。
add-a-level = 加入關卡
choose-to-add = 關卡包會得到該關卡的副本。
nothing-to-add = 「我的關卡」裡還沒有可加入的關卡，請先製作一個。
take-out = 移到我的關卡
export-zip = 匯出 zip

## Playing

hud-turn = 回合 { $turn }
hud-par = { $deaths } / 標準 { $par }
waiting = 按任意鍵繼續
rewound-to-start = 再按一次 { $key }，倒轉至上一回合
out-of-turns = { $turns } 個回合已全部用完。請重試本回合，或重玩本關。
restarted = 本關已重新開始。復原：{ $key }
struck-out = 已刪去回合 { $turn }。復原：{ $key }
nothing-to-take-back = 沒有可復原的動作。
reloaded = 關卡已重新載入。
playing-again = 正在重演各回合
unfinished-offer =
    你在本關有一次未完成的挑戰。
    死亡 { $deaths }     時間 { $time }
carry-on = 繼續挑戰
start-afresh = 從頭開始
no-hint = 本關沒有提示。
watch-solution = 觀看解法
prompt-walk = 行走
prompt-jump = 跳躍
prompt-die = 死在這裡
prompt-grab = 抓起
prompt-throw = 按住，瞄準，放開
prompt-drop = 放下
prompt-retry = 重試本回合
prompt-rewind = 按住倒轉
prompt-forward = 按住快轉
prompt-restart = 重玩本關
prompt-hint = 提示
ready = 時間在等你踏出第一步
ready-or-still = 時間在等你踏出第一步。原地開始：{ $key }
ready-again = 重玩回合 { $turn }。它結束後，後面的回合會接上
fates-changed = 幽靈 { $turns } 的結局變了
hint-more = 告訴我思路
watch-first-life = 觀看第一條命

## Paused

resume = 繼續
retry = 重試本回合
restart = 重玩本關
take-back = 復原
hint = 提示
save-replay = 儲存重播
leave-level = 離開
timeline = 時間軸
remove-ghost = 移除最新幽靈
notebook = 筆記本
notebook-empty = 你在屋裡遇到的東西都會記在這裡。

## The timeline

table-close = 繼續
table-sooner = 少等一下
table-later = 多等一下
table-again = 重玩此回合
table-again-here = 從白線重玩
table-remove = 移除
table-undo = 復原
table-close-is = 回到現在，也就是金線處。
table-wait-is = 把幽靈 { $turn } 亮起的那段等待改動十分之一秒，之後的動作隨之移動。
table-again-is = 從頭重玩回合 { $turn }。後面的回合會保留。
table-again-here-is = 從白線處接手回合 { $turn }。後面的回合會保留。
table-changed = 上一次改動讓幽靈 { $turn } 死在別處，或換了死法。這也許正合你意。
table-early = 幽靈 { $turn } 在紅叉處提前死去，沒能做完你做過的事。
table-lit = 色條表示符號開啟的時段。此刻開啟：{ $what }。
part-start = 出發
table-remove-is = 刪去回合 { $turn } 和它的幽靈。
table-undo-is = 復原上一次改動。
table-no-ghosts = 每條結束的命都會在這裡有一條軌道，可以修改。
table-pointer = 沿頂端拖曳可查看任一時刻。拖曳標記或沙漏可修改幽靈。
table-keys = 左右：時間。上下：幽靈。{ $back }、{ $on }：它的按鍵與等待。{ $menu }：下方按鈕。
table-drag = 幽靈 { $turn }：{ $what }。拖曳即可修改。
table-take = 幽靈 { $turn }：{ $what }。按 { $key } 或拖動即可修改。{ $back }、{ $on }：標記。{ $menu }：按鈕。
table-dragging = 幽靈 { $turn }：{ $what } 秒。放開即確定。
table-moving = 幽靈 { $turn }：{ $what } 秒。左右調整，按 { $key } 確定，按 { $cancel } 取消。
part-wait = 等待
part-left = 向左走
part-right = 向右走
part-stop = 停下
part-jump = 跳躍
part-grab = 抓起
part-throw = 投擲
part-drop = 放下
part-death = 死亡
happens-bell = 鐘被敲響。
happens-lamp = 吊燈被擊中。
happens-lamp-landed = 吊燈落地。
happens-lift = 升降台出發。
happens-lift-stopped = 升降台到達。
happens-wall = 裂牆被撞碎。
happens-ice = 冰化掉了。
happens-cord = 引線被點燃。
happens-cord-end = 引線燒到了頭。

## Pointing at things

thing-you = 你
thing-ghost = 幽靈 { $turn }，重複回合 { $turn } 的按鍵。
thing-corpse = 回合 { $turn } 的屍體。可以踩，也可以抓起。
thing-astray = 箭頭：它已離開你走過的路線。
thing-handled = 蝴蝶結：它被搬過，更早的幽靈踩不到它。
thing-start = 起點：每個回合從這裡開始
thing-exit = 出口：只有你能走
thing-shelf = 層板
thing-cracked = 裂牆
thing-lamp = 吊燈
thing-spring = 彈簧
thing-water = 水
thing-brazier = 火盆
thing-veil = 靈幕
thing-ward = 結界
thing-spikes = 尖刺
thing-lift = 升降台
thing-vent = 陰風
thing-plate = 踏板
thing-door = 門
thing-gate = 閘
thing-heavy = 重踏板
thing-bell = 鐘
thing-ice = 冰
thing-belt = 輸送帶
thing-hatch = 傳送口
thing-eye = 眼睛
thing-cord = 引線
thing-mirror = 鏡子
thing-mirrored = 雙箭頭：鏡子對調了它的左右。

## Cards

card-go-on = 按任意鍵繼續。這張卡片會留在暫停選單的筆記本裡。
card-go-on-touch = 點一下繼續。這張卡片會留在暫停選單的筆記本裡。
card-shelf = 層板
card-shelf-says = 層板可以從下面跳上去，然後站在上面。
card-spikes = 尖刺
card-spikes-says = 尖刺會要活人的命，卻傷不了屍體。
card-ghost = 幽靈
card-ghost-says = 之前的每條命都會化作幽靈回來，照你做過的再做一遍，留下一具可以踩的屍體。
card-plate = 踏板和門
card-plate-says = 符號相同的踏板全都被軀體壓住時門才會開；門口有軀體時，門關不上。
card-forward = 快轉
card-forward-says = 等幽靈的時候，按住 { $key } 可以讓時間加快。
card-par = 標準死亡數
card-par-says = 想死幾次都可以，但每個房間只需要標準死亡數那麼多次，做到就有獎章。
card-ride = 踩著幽靈走
card-ride-says = 站到活著的幽靈頭上，它去哪裡就帶你去哪裡。
card-rewind = 倒轉
card-rewind-says = 按住 { $key } 讓時間倒轉，剛死也來得及；放開後從那裡接著玩。
card-grab = 搬運
card-grab-says = 在屍體或幽靈旁按一下 { $key } 就能抓起它；扛著時跳不了那麼高。
card-grab-touch = 在屍體或幽靈旁點一下抓取按鈕就能抓起它；扛著時跳不了那麼高。
card-throw = 投擲
card-throw-says = 扛著軀體時，按住 { $key } 瞄準，放開就丟出去。
card-throw-touch = 扛著軀體時，從抓取按鈕拖曳來瞄準，放開就丟出去。
card-lamp = 吊燈
card-lamp-says = 丟出的軀體能把吊燈砸落；它會壓死下面的人，然後變成一個很重的方塊。
card-timeline = 時間軸
card-timeline-says = 幽靈早了或晚了？按 { $key } 或點它的軌道，不用重玩就能調整它的時機。
card-timeline-touch = 幽靈早了或晚了？點房間下方它的軌道，不用重玩就能調整它的時機。
card-astray = 偏離路線的幽靈
card-astray-says = 幽靈重複的是按鍵而不是路線，把它挪個地方，它就在那裡照做。
card-water = 水
card-water-says = 水會澆熄活人，屍體則會浮起來。
card-cracked = 裂牆
card-cracked-says = 丟出的軀體能撞碎裂牆，然後繼續飛。
card-brazier = 火盆
card-brazier-says = 火盆會燒死活人，並在一秒半內熔掉屍體。
card-lift = 升降台
card-lift-says = 升降台會自己來回；帶符號的只在符號亮起時前往另一端。
card-gate = 閘
card-gate-says = 閘和門正好相反：符號亮起時它會關上。
card-heavy = 重踏板
card-heavy-says = 重踏板上畫著幾具軀體就需要幾具，並排或疊起來都行。
card-veil = 靈幕
card-veil-says = 靈幕對你是一堵牆，幽靈和屍體卻能穿過。
card-ward = 結界
card-ward-says = 空著手你就能穿過結界，但它對幽靈和屍體是一堵牆。
card-vent = 陰風
card-vent-says = 陰風會吹熄碰到的火苗，遇到第一具軀體就停下。
card-bell = 鐘
card-bell-says = 任何軀體碰到鐘都會敲響它，讓它的符號亮一段時間。
card-spring = 彈簧
card-spring-says = 彈簧會彈起落上去的任何軀體，屍體會在上面彈個不停。
card-ice = 冰
card-ice-says = 活著的火苗一碰，冰就在半秒後化掉；屍體只會在上面滑行。
card-belt = 輸送帶
card-belt-says = 輸送帶以奔跑的一半速度運送上面的一切，無論死活。
card-hatch = 傳送口
card-hatch-says = 進入傳送口的東西，會以同樣的速度從同號的另一個口出來。
card-eye = 眼睛
card-eye-says = 眼睛看到活著的火苗時，它的符號就亮著；屍體會擋住它的視線。
card-cord = 引線
card-cord-says = 活著的火苗能點燃引線，火星燒到頭後符號一直亮著；屍體壓住火星時它會停下。
card-sconce = 壁燭
card-sconce-says = 在過關的回合裡，任何活著的火苗都能點亮壁燭。不點也行，但壁燭能解鎖難關。
card-mirror = 鏡子
card-mirror-says = 你可以逕直走過鏡子，幽靈碰到鏡子卻會左右對調。

## Results

cleared = 已過關
at-par = 達標過關
under-par = 超越標準！
deaths = 死亡 { $deaths }
deaths-and-par = 死亡 { $deaths }（標準 { $par }）
time = 總用時 { $time }
score = 分數 { $score }
new-best = 新紀錄
no-best = 借來的挑戰不列入紀錄。
next-level = 下一關
light-the-lamp = 點亮燈塔
to-the-end = 結局
pack-ending = { $pack }到此結束。
    你通過了 { $levels } / { $all } 關，最佳成績合計死亡 { $deaths } 次。
race = 競速
share = 分享
race-or-share = 競速或分享
race-it = 與它競速
lay-over = 疊加另一局
choose-rival = 所選的一局會以輪廓同行，不會碰到任何東西。
choose-rival-uncleared = 選擇朋友的一局同行。通關之後還可以選你自己的和作者的。
run-figures = { $name }：死亡 { $deaths }，用時 { $time }
your-best-time = 你的最快一局
your-fewest-deaths = 你死亡最少的一局
authors-solution = 作者的解法
the-author = 作者
someone = 某人
no-rival = 不用了
rival-turn = { $name }：第 { $turn } 回合
rival-done = { $name }：{ $time } 通關
rival-unfinished = { $name }沒有到達出口。
race-won = 比{ $name }快 { $seconds } 秒。死亡 { $deaths } 比 { $theirs }。
race-lost = 比{ $name }慢 { $seconds } 秒。死亡 { $deaths } 比 { $theirs }。
race-tied = 與{ $name }同時到達。死亡 { $deaths } 比 { $theirs }。
play-again = 再玩一次
watch = 觀看
ending =
    你在 { $levels } 個關卡留下了最佳紀錄，其中共死了 { $deaths } 次。
    感謝遊玩。
goal-own = 下一步：靠自己過關。
goal-par = 下一步：只死 { $par } 次過關。
goal-time = 下一步：試試比 { $time } 更快。
goal-authors-time = 下一步：試試比作者的 { $time } 更快。
authors-time = 作者 { $time }
trial = 計時賽
trial-start = 開始
trial-best = 最佳
trial-last = 上一次
trial-rule = 一口氣玩完這些關卡。每關從你第一次行動計時到出口，只有暫停選單會停錶。
trial-locked = 通過這些關卡後，就能挑戰計時賽。

## Replays

slot = 欄位 { $number }
last = 上次
sent = 收到
last-run = 上一次挑戰
empty-slot = 空
damaged = 已損毀
unfinished = 未完成
choose-slot = 選擇要觀看或刪除的重播。
choose-slot-to-save = 選擇一個欄位來儲存這次挑戰。
save-here = 儲存到這裡
saved-in = 已儲存：{ $slot }
overwrite = 覆寫
overwrite-slot = { $slot } 已有重播，要覆寫嗎？
delete = 刪除
delete-slot = { $slot }：要永久刪除這段重播嗎？
rewinds = 倒轉 { $count } 次
mode-plain = 無輔助
mode-slowed = 減速
mode-frozen = 瞄準時靜止
mode-borrowed = 借來的挑戰
frame-rate = 每秒影格數 { $rate }
versions = 遊戲 { $game }，格式 { $format }
mode-edited = 已修改

## The viewer

previous-turn = 上一回合  [Page Up]
next-turn = 下一回合  [Page Down]
tick-back = 後退一格  [,]
tick-on = 前進一格  [.]
play-or-pause = 播放或暫停  [空白鍵]
slower = 減速  [-]
faster = 加速  [=]
turn-of = 回合 { $turn }/{ $turns }
take-over = 接手
more = 更多
replay-ended = 重播結束
replace-unfinished = 你在本關有一次未完成的挑戰，接手後它將被取代。
save-gif = 儲存 GIF
stop-gif = 停止儲存 GIF
saving-gif = 正在儲存 GIF
play-level = 挑戰本關
keep-level = 加入「我的關卡」

## Options

language = 語言
language-system = 跟隨系統
name-is = 名字：{ $name }
your-name = 你的名字
name-use = 名字只會寫在你儲存的重播裡，不作其他用途。也可以留白。
rub-out = 刪除
controls = 操作設定
fullscreen = 全螢幕
scale = 視窗縮放
scale-auto = 自動
music-volume = 音樂
effects-volume = 音效
ghost-opacity = 幽靈不透明度
shake = 畫面震動
flashing = 閃光與閃爍
game-speed = 輔助：遊戲速度
freeze-while-aiming = 輔助：瞄準時靜止時間
backdrop = 背景亮度
large-text = 大型文字
cards = 卡片與劇情
language-means = 選單、關卡名稱和提示的語言。
name-is-means = 只會寫在你儲存的重播上。
controls-means = 設定按鍵和手把按鈕。
fullscreen-means = 佔滿整個螢幕。按 F11 也可以。
scale-means = 視窗的大小。
music-volume-means = 音樂的音量。
effects-volume-means = 其他聲音的音量。
ghost-opacity-means = 活著的幽靈看起來有多實。
backdrop-means = 調暗布景，讓牆和機關更醒目。
large-text-means = 以兩倍大小顯示提示、卡片、詢問和訊息。
cards-means = 第一次遇到某樣東西時顯示卡片，每到一處時播放劇情。
shake-means = 發生重擊時晃動畫面。
flashing-means = 關閉後燈光不再閃動，死亡時也不會閃白。
game-speed-means = 放慢時間。規則不變，重播裡會註明。
freeze-while-aiming-means = 瞄準時時間停止。重播裡會註明。

## Files and data

open-a-file = 開啟檔案
not-replaced = 請換一個名字。這是另一種檔案，沒有儲存：{ $file }
no-dialog = 沒有出現檔案對話框。請安裝 xdg-desktop-portal 或 zenity，或把檔案拖到視窗上。
code-use = 分享碼是一行文字，可以貼到聊天裡。
copy-level-code = 複製關卡分享碼
copy-run-code = 複製本局分享碼
paste-a-code = 貼上分享碼
share-failed = 無法分享。{ $cause }
no-clipboard = 剪貼簿裡沒有文字，或遊戲無權使用它。
copied = 已複製，共 { $count } 個字元。朋友在遊戲的任一選單貼上即可。
no-levels-browser = 這裡還是空的。製作一個關卡，貼上朋友的分享碼，或在標題畫面開啟朋友的檔案。
my-data = 我的資料
data-in-folder = 你的進度、重播、關卡和設定儲存在 { $folder }
data-in-browser = 你的進度、重播、關卡和設定儲存在這個瀏覽器中。清除瀏覽器資料會刪除它們。
data-use = 「匯出」把它們存成一個檔案。「匯入」把這樣的檔案合併進來，不會丟棄任何內容。
export = 匯出
import = 匯入
import-offer = 把這份匯出中的 { $count } 個檔案加入你的資料嗎？現有內容不會遺失。
imported = 已匯入。新增檔案：{ $count } 個。
loading = 正在載入
load-failed = 遊戲有一部分無法載入。請檢查網路，稍後會自動重試。{ $cause }

## Controls

keyboard-and-mouse = 鍵盤與滑鼠
gamepad = 手把
reset-controls = 全部重設
press-a-key = 請為「{ $control }」按下鍵盤或滑鼠按鍵，或等待 { $seconds } 秒
press-a-button = 請為「{ $control }」按下手把按鈕，或等待 { $seconds } 秒
binding-taken = 這個鍵已被使用，因此「{ $control }」的按鍵也一併變更。
binding-needed = 這是「{ $control }」唯一的按鍵，請先為它另設一個。
touch-jump = 跳
touch-grab = 抓取
touch-drop = 放下
touch-die = 熄滅
waiting-touch = 按任意按鈕繼續
control-left = 向左走
control-right = 向右走
control-jump = 跳躍
control-die = 就地死亡
control-grab = 抓起、瞄準、投擲
control-drop = 取消瞄準或放下
control-aim_up = 向上瞄準
control-aim_down = 向下瞄準
control-retry = 重試本回合
control-rewind = 倒轉
control-forward = 快轉
control-restart = 重玩本關
control-take_back = 復原
control-hint = 提示
control-pause = 暫停
key-none = 暫停選單
key-space = 空白鍵
key-escape = Esc
key-backspace = Backspace
key-arrowleft = ←
key-arrowright = →
key-arrowup = ↑
key-arrowdown = ↓
key-shiftleft = 左 Shift
key-shiftright = 右 Shift
key-controlleft = 左 Ctrl
key-controlright = 右 Ctrl
key-altleft = 左 Alt
key-altright = 右 Alt
key-mouseleft = 滑鼠左鍵
key-mouseright = 滑鼠右鍵
key-mousemiddle = 滑鼠中鍵
key-mouseback = 後退鍵
key-mouseforward = 前進鍵
key-metaleft = 左 Super
key-metaright = 右 Super
key-padsouth = 下方按鈕
key-padeast = 右側按鈕
key-padwest = 左側按鈕
key-padnorth = 上方按鈕
key-padup = 十字鍵上
key-paddown = 十字鍵下
key-padleft = 十字鍵左
key-padright = 十字鍵右
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = 左搖桿
key-padrightstick = 右搖桿
key-padselect = Select
key-padstart = Start
control-remove_ghost = 移除最新的幽靈
control-timeline = 時間軸
control-inspect = 查看下一樣東西
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = 程式、關卡、美術、音樂與文字皆出自 Deadweight 的開發者，他們都是 AI 模型。
credits-translations = 翻譯
credits-translations-text = 全部由 AI 模型撰寫，未經母語者審閱。手冊裡有更正的方法。
credits-font = 字型
credits-font-text = Deadweight Pixel，為 TakWolf 與貢獻者所作 Fusion Pixel 的子集，採用 SIL Open Font License 1.1 授權。
credits-libraries = 使用技術
credits-libraries-text = Rust、ggez、wgpu、winit、glam、serde、rmp-serde、rodio、gilrs、Fluent，以及許多其他自由軟體函式庫。
credits-licence = 授權條款
credits-licence-text = MIT 或 Apache 2.0，任選其一。

## The editor

editor-welcome = 左鍵繪製，右鍵擦除，Tab 試玩。
unsaved = 未儲存
tool-paint = 筆刷
tool-erase = 擦除；也可用右鍵
tool-rectangle = 矩形
tool-fill = 填滿
tool-pick = 從關卡中吸取
tool-select = 選取並移動；Ctrl+C、X、V 複製、剪下、貼上
tool-settings = 機關設定
tool-guides = 顯示跳躍與投擲的範圍
tool-details = 名稱、提示、作者、場景、音樂、標準和大小
tool-undo = 復原
tool-redo = 重做
tool-zoom-out = 縮小；也可用滾輪
tool-zoom-in = 放大；用方向鍵或中鍵平移
tool-play = 試玩
tool-check = 檢查關卡
tool-save = 儲存
tool-leave = 離開
tool-more = 另存、分享、求解等
cell-sign = 告示牌：玩家靠近時顯示文字
cell-scenery = 布景：僅供觀賞
cell-cat = 守塔人的貓：只供尋找
sign-says = 告示牌上寫什麼？
scenery-floor = 放在地上
scenery-ceiling = 吊在頂上
scenery-wall = 掛在牆上
field-look = 樣式
field-author = 作者
field-music = 音樂
own-music = 隨場景
field-left = 欄數（左側）
field-right = 欄數（右側）
field-top = 列數（頂部）
field-bottom = 列數（底部）
paste-failed = 這不是地圖的一部分。{ $cause }
save-as = 另存新檔
new-name = 新關卡的名稱：
renamed = 它原名「{ $name }」。保留原關卡，把這個另存為新關卡嗎？
save-as-new = 另存為新關卡
rename = 取代原關卡
reload = 重新載入
reloaded-in-editor = 已重新載入。Ctrl+Z 可找回你的修改。
solve = 求解
solved = 求解器找到了死亡 { $deaths } 次的走法，按鍵不準時通過率為 { $percent }%。存為解法並設為標準嗎？
store-and-watch = 儲存並觀看
store-worse = 通關了：死亡 { $deaths } 次，用時 { $time }。已存的解法更好：死亡 { $best } 次，用時 { $besttime }。仍要取代嗎？
load-solution = 載入解法
solution-broken = 已存的解法不能再通過這一關。
solution-mended = 已存的解法現在可以通關。
overview = 開關全圖
tiled-kit = Tiled 用檔案
watch-failure = 觀看失敗
check-brittle = 最脆弱的是第 { $turn } 回合 { $time } 的「{ $press }」：{ $slip }就會失敗。
slip-early = 早 { $count }/60 秒
slip-late = 晚 { $count }/60 秒
slip-aim = 方向偏 { $count }°
cell-solid = 牆
cell-start = 起點
cell-exit = 出口
cell-shelf = 層板：可從下方穿過，也可站在上面
cell-slope = 斜坡
cell-cracked = 裂牆：丟出的軀體能把它撞碎
cell-lamp = 吊燈：丟出的軀體能把它砸落
cell-spring = 彈簧
cell-water = 水：澆熄活人，浮起屍體
cell-brazier = 火盆：熔化屍體
cell-veil = 靈幕：只有幽靈和屍體能通過
cell-ward = 結界：只有玩家能通過
cell-spikes = 尖刺
cell-vent = 風口：它的風會吹熄活人
cell-plate = 踏板：控制符號相同的機關
cell-door = 門：踏板壓下時開啟
cell-gate = 閘：踏板壓下時關閉
cell-heavy = 重踏板：需要兩到三具軀體
cell-bell = 鐘：讓符號相同的機關啟動一段時間
cell-ice = 冰：活著的火苗會融化它
cell-mirror = 鏡子：對調幽靈的左右
cell-belt = 輸送帶：鋪在地面上
cell-hatch = 傳送口：通向同號的下一個
cell-eye = 眼睛：看到火苗時點亮符號
cell-cord = 引線：從線頭拖到末端
cell-sconce = 壁燭：等人點亮，算是第二道謎題
eye-up = 向上看
eye-right = 向右看
eye-down = 向下看
eye-left = 向左看
cell-lift = 升降台：拖曳以畫出路線
cell-lift-shelf = 移動層板：拖曳以畫出路線
cell-prompt = 按鍵提示
letter-none = 無
letter-a = 愛心
letter-b = 十字
letter-c = 月亮
letter-d = 菱形
way-up = 上
way-right = 右
way-down = 下
way-left = 左
field-letter = 符號
field-weight = 所需軀體數
field-seconds = 秒數
field-way = 方向
field-distance = 距離
field-width = 寬度
field-speed = 速度
field-name = 名稱
field-hint = 提示
field-place = 場景
field-par = 標準死亡數
no-par = 無
resize-advice = 一個畫面為 40 x 20 格。按住 Shift 每次增減十格。
nothing-to-set = 請點擊帶有符號、路徑或文字的東西。
too-many = 一個關卡最多有 { $most } 個機關。
too-many-alike = 這種機關在一個關卡中最多有 { $most } 個。
objects-shortened = 有 { $count } 條路線超出地圖，已被縮短。
objects-removed = 有 { $count } 個機關放不下，已被移除。按 Ctrl+Z 可復原。
palette-page = 更多素材：第 { $page } 頁，共 { $pages } 頁  [Page Down]
draft-damaged = 上次未儲存的內容無法讀取，現已移至 { $file }。{ $cause }
draft-found = 「{ $name }」還留有上次未儲存的變更。
recover = 還原
discard = 捨棄
later = 稍後再說
unsaved-work = 本關有未儲存的變更。
changed-on-disk = 檔案在開啟後已被其他程式修改。
save-a-copy = 儲存副本
store-solution = 過關！要把這次挑戰存為解法，並將標準死亡數設為 { $deaths } 嗎？
store = 存為解法
not-now = 暫時不用
checking = 正在檢查。你可以繼續查看；編輯或按 K 會中止檢查。
watch-shortcut = 觀看捷徑
check-passes = 關卡已通過檢查。
check-fails = 關卡尚未通過檢查。
check-no-start = 關卡沒有起點。
check-no-exit = 關卡沒有出口。
check-unworked = 沒有東西能點亮這個符號：{ $letter }。
check-no-solution = 還沒有儲存解法。
check-not-solved = 已存的解法無法過關。
check-solved = 解法能以標準死亡數 { $deaths } 過關。
check-not-at-par = 解法的死亡數（{ $deaths }）與標準不符。
check-nothing-spare = 解法的每個回合都不可少。
check-spare = 少了回合 { $turns } 也能過關。
check-humane = 操作略有誤差時，過關率為 { $percent }%；須達到 { $needed }%。
check-shortcut = 有死亡數少於標準的捷徑，只需死 { $deaths } 次。
check-found = 搜尋找到了一條出路，死亡 { $deaths } 次。
check-no-clear = 搜尋沒有找到出路。請親自通關並儲存解法來證明它。
check-none-found = 嘗試了 { $tries } 次，未發現低於標準死亡數的解法。
check-need-unmet = 解法沒有用到所需的「{ $need }」。
check-way-round = 不用「{ $need }」也能輕鬆過關。
check-no-way-round = 未發現繞過「{ $need }」的簡單辦法。
field-idea = 思路

## The story

go-on = 按任意鍵繼續，按 Esc 跳過。
go-on-touch = 點一下繼續。
scene-cellar-1 =
    守塔人還在暴風雨裡，她的房子一片漆黑。
    沒有什麼能為她指路。
scene-cellar-2 =
    地窖深處，還有一截蠟燭亮著。
scene-kitchen-1 =
    走到台階頂上，它回頭一看，
    原來自己不是獨自來的。
scene-library-1 =
    她的晚飯還在桌上，早已涼透。
    蠟燭繼續往上爬。
scene-chapel-1 =
    她的日誌攤開著，最後一行寫著：
    「去救遇難的船。點燈之前回來。」
scene-belfry-1 =
    別的蠟燭都在等待中燃盡了。
    可是頭頂上，還掛著一口鐘。
scene-conservatory-1 =
    它們一直敲到烏雲散開，
    對著朝陽歡呼。
scene-conservatory-2 =
    可那太陽正在下山。
    鐘聲只能說岸已不遠，燈光才能說岸在哪裡。
scene-gallery-1 =
    它走過的地方，霜都化了。
    它雖然小，卻是暖的。
scene-laundry-1 =
    七位守塔人看著它走過。
    他們誰也沒有讓燈熄滅過。
scene-ballroom-1 =
    隔著水氣，它看見了小船，看見了礁石，
    也看見兩者已經多麼近。
scene-beacon-1 =
    鏡子照出蠟已所剩無幾，
    也照出同來的有那麼多。
scene-end-1 =
    它們誰也碰不到燈芯。
    可它們一起，就碰到了。
scene-end-2 =
    燈光越過海面，
    一條小船掉頭回家。
scene-end-3 =
    清晨，她收起每一滴蠟，
    做成了一支蠟燭。

## Feats

feats = 奇招
feats-rule = 奇招要在房子裡某一關的過關回合中做到才算數。
feat-done = 奇招達成：{ $feat }
feat-plus-one = 攜伴出席
feat-plus-one-how = 抱著一具身體到達出口。
feat-threshold = 抬進門
feat-threshold-how = 站在別人頭上到達出口。
feat-all-alight = 一個不少
feat-all-alight-how = 到達出口時至少有五個幽靈，而且全都活著。
feat-full-house = 座無虛席
feat-full-house-how = 死過二十五次之後到達出口。
feat-tower = 十層塔
feat-tower-how = 讓十具身體疊成一座塔。
feat-five-hands = 擊鼓傳花
feat-five-hands-how = 讓同一具身體經過五雙手。
feat-catch = 接住了
feat-catch-how = 在空中接住被扔出的身體。
feat-juggler = 雜耍
feat-juggler-how = 讓身體一共被抓起二十次。
feat-mime = 默劇
feat-mime-how = 一共抓空二十次。
feat-fidget = 坐不住
feat-fidget-how = 大家一共跳一百次。
feat-long-wick = 長明
feat-long-wick-how = 連續燃燒五分鐘。
feat-three-ends = 三種下場
feat-three-ends-how = 讓幽靈以三種不同的方式死去。
feat-pressed = 壓花
feat-pressed-how = 讓三個幽靈被壓扁。
feat-regatta = 賽船
feat-regatta-how = 讓六個幽靈落水。
feat-fondue = 火鍋
feat-fondue-how = 讓五具屍體熔化。
feat-pincushion = 針插
feat-pincushion-how = 讓身體掛上牆上的尖刺四次。
feat-peal = 十二點整
feat-peal-how = 讓鐘響十二次。
feat-bedsprings = 彈跳床
feat-bedsprings-how = 讓彈簧彈起三十次。
feat-second-thoughts = 左右為難
feat-second-thoughts-how = 讓鏡子把幽靈左右對調十二次。
feat-spin-cycle = 脫水
feat-spin-cycle-how = 讓身體穿過傳送口三十次。
secret = 祕密
feat-cat-kitchen = 最暖和的地方
feat-cat-kitchen-riddle = 這裡還住著別人。她正在廚房裡睡覺。
feat-cat-kitchen-how = 日誌寫道：「一隻貓趴在艙蓋上漂到了岸邊。我不會留她。」
feat-cat-chapel = 會眾
feat-cat-chapel-riddle = 禮拜堂裡有位信徒打起了瞌睡。
feat-cat-chapel-how = 日誌寫道：「每有一條船出海，我就點一支蠟燭。貓負責數。」
feat-cat-gallery = 評論家
feat-cat-gallery-riddle = 畫廊裡有兩隻眼睛閉著，什麼也不看。
feat-cat-gallery-how = 日誌寫道：「他們要把我的肖像掛上牆。沒有貓可不行。」
feat-cat-beacon = 瞭望員
feat-cat-beacon-riddle = 在最高處，有誰一直等著沒去睡。
feat-cat-beacon-how = 日誌寫道：「我在地窖裡留了一截蠟燭沒熄。她不喜歡黑。」
