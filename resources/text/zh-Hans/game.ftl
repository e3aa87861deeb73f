## Everywhere

back = 返回
cancel = 取消
done = 完成
save = 保存
on = 开
off = 关
untitled = 未命名
no-name = （无）
cellar = 地窖
kitchen = 厨房
library = 图书馆
chapel = 礼拜堂
belfry = 钟楼
conservatory = 温室
gallery = 画廊
laundry = 洗衣房
ballroom = 舞厅
beacon = 灯塔
saved-as = 已保存为 { $file }
save-failed = 无法保存。{ $cause }
save-is-due = 尚未保存，游戏会继续尝试。{ $cause }
saved-at-last = 现在全部保存好了。
quit-unsaved =
    有 { $count } 项内容尚未保存，退出后将会丢失。
    { $cause }
try-again = 再试一次
quit-anyway = 仍然退出
working = 请稍候
job-failed = 游戏自身出了错，这项工作已停止。{ $cause }
open-failed = 无法打开。{ $cause }
settings-error = 设置文件中有一行写错了，已跳过。{ $cause }
settings-damaged = 设置文件已损坏，现已移至 { $file }，并改用默认设置。
control-unbound = “{ $control }”的默认按键已被你用作别的操作，请在选项中为它另设一个。
progress-damaged = 进度文件已损坏，现已改名为 { $file }。最佳纪录已根据回放重建。
progress-newer = 进度文件来自更新版本的游戏，因此不会改动它。
stats-frame = 每帧 { $time } ms
stats-tick = 每刻 { $time } us   躯体 { $bodies }

## Title

tagline = 死一次，多个帮手。
play = 开始游戏
my-levels = 我的关卡
make-a-level = 制作关卡
crowd = 人山人海
replays = 回放
options = 设置
credits = 制作名单
quit = 退出

## Choosing a level

the-house = 老宅
locked = 通过附近的关卡即可解锁。
not-cleared = 尚未通关
par = 标准死亡数 { $par }
bests = 最少死亡 { $deaths }     最短用时 { $time }
tally = 已通关 { $cleared }/{ $all }     达标 { $par }
tally-sconces = 壁烛 { $count }
wants-sconces = 这是难关。这个房间还要再点亮 { $count } 支壁烛。
hard-levels = { $place }：难关
goal-sconce = 下一步：试试在通关的回合点亮壁烛。
fewest-deaths = 最少死亡
best-time = 最短用时
edit = 编辑
edit-copy = 编辑副本
by-author = { $title }，作者 { $author }
waiting-for-save = 改好文件并保存，关卡就会开始。
duplicate = 创建副本
duplicated = 副本已在“我的关卡”中。
copy-of = { $name } 副本
deleted = 已删除。“撤销删除”可以找回。
undo-delete = 撤销删除
brought-back = 已找回到“我的关卡”。
broken = 无法游玩
no-levels =
    这里还空着。做一个关卡，或把朋友的文件放进
    { $folder }
make-a-pack = 制作关卡包
my-pack = 我的关卡包
pack-name = 关卡包叫什么名字？
pack-of = 关卡包，共 { $count } 关
pack-tally = 已通过 { $cleared } / { $all }
pack-mistakes = 关卡包中有 { $count } 个文件有错，已略过。{ $cause }
pack-details = 名称与作者
pack-details-use = 结束语会在玩完关卡包时显示。
field-ending = 结束语
empty-pack = 这个关卡包还没有关卡。添加你的关卡，排好顺序，再导出一个 zip 发给朋友。
add-a-level = 添加关卡
choose-to-add = 关卡包会得到该关卡的副本。
nothing-to-add = “我的关卡”里还没有可添加的关卡，请先制作一个。
take-out = 移到我的关卡
export-zip = 导出 zip

## Playing

hud-turn = 回合 { $turn }
hud-par = { $deaths } / 标准 { $par }
waiting = 按任意键继续
rewound-to-start = 再按一次 { $key }，倒回上一回合
out-of-turns = { $turns } 个回合已全部用完。请重试本回合，或重开本关。
restarted = 已重开本关。撤销：{ $key }
struck-out = 已删去回合 { $turn }。撤销：{ $key }
nothing-to-take-back = 没有可撤销的操作。
reloaded = 关卡已重新加载。
playing-again = 正在重演各回合
unfinished-offer =
    你在本关有一次未完成的挑战。
    死亡 { $deaths }     用时 { $time }
carry-on = 继续挑战
start-afresh = 从头开始
no-hint = 本关没有提示。
watch-solution = 观看解法
prompt-walk = 行走
prompt-jump = 跳跃
prompt-die = 死在这里
prompt-grab = 抓起
prompt-throw = 按住，瞄准，松开
prompt-drop = 放下
prompt-retry = 重试本回合
prompt-rewind = 按住倒回
prompt-forward = 按住快进
prompt-restart = 重开本关
prompt-hint = 提示
ready = 时间在等你迈出第一步
ready-or-still = 时间在等你迈出第一步。原地开始：{ $key }
ready-again = 重玩回合 { $turn }。它结束后，后面的回合会接上
fates-changed = 幽灵 { $turns } 的结局变了
hint-more = 告诉我思路
watch-first-life = 观看第一条命

## Paused

resume = 继续
retry = 重试本回合
restart = 重开本关
take-back = 撤销
hint = 提示
save-replay = 保存回放
leave-level = 离开
timeline = 时间线
remove-ghost = 移除最新幽灵
notebook = 笔记本
notebook-empty = 你在屋里遇到的东西都会记在这里。

## The timeline

table-close = 继续
table-sooner = 少等一会
table-later = 多等一会
table-again = 重玩此回合
table-again-here = 从白线重玩
table-remove = 移除
table-undo = 撤销
table-close-is = 回到现在，也就是金线处。
table-wait-is = 把幽灵 { $turn } 亮起的那段等待改动十分之一秒，之后的动作随之移动。
table-again-is = 从头重玩回合 { $turn }。后面的回合会保留。
table-again-here-is = 从白线处接手回合 { $turn }。后面的回合会保留。
table-changed = 上一次改动让幽灵 { $turn } 死在别处，或换了死法。这也许正合你意。
table-early = 幽灵 { $turn } 在红叉处提前死去，没能做完你做过的事。
table-lit = 色条表示符号开启的时段。此刻开启：{ $what }。
part-start = 出发
table-remove-is = 删去回合 { $turn } 和它的幽灵。
table-undo-is = 撤销上一次改动。
table-no-ghosts = 每条结束的命都会在这里有一条轨道，可以修改。
table-pointer = 沿顶端拖动可查看任一时刻。拖动标记或沙漏可修改幽灵。
table-keys = 左右：时间。上下：幽灵。{ $back }、{ $on }：它的按键与等待。{ $menu }：下方按钮。
table-drag = 幽灵 { $turn }：{ $what }。拖动即可修改。
table-take = 幽灵 { $turn }：{ $what }。按 { $key } 或拖动即可修改。{ $back }、{ $on }：标记。{ $menu }：按钮。
table-dragging = 幽灵 { $turn }：{ $what } 秒。松开即确定。
table-moving = 幽灵 { $turn }：{ $what } 秒。左右调整，按 { $key } 确定，按 { $cancel } 取消。
part-wait = 等待
part-left = 向左走
part-right = 向右走
part-stop = 停下
part-jump = 跳跃
part-grab = 抓起
part-throw = 投掷
part-drop = 放下
part-death = 死亡
happens-bell = 钟被敲响。
happens-lamp = 吊灯被击中。
happens-lamp-landed = 吊灯落地。
happens-lift = 升降台出发。
happens-lift-stopped = 升降台到达。
happens-wall = 裂墙被撞碎。
happens-ice = 冰化掉了。
happens-cord = 引线被点燃。
happens-cord-end = 引线烧到了头。

## Pointing at things

thing-you = 你
thing-ghost = 幽灵 { $turn }，重复回合 { $turn } 的按键。
thing-corpse = 回合 { $turn } 的尸体。可以踩，也可以抓起。
thing-astray = 箭头：它已离开你走过的路线。
thing-handled = 蝴蝶结：它被搬过，更早的幽灵踩不到它。
thing-start = 起点：每个回合从这里开始
thing-exit = 出口：只有你能走
thing-shelf = 搁板
thing-cracked = 裂墙
thing-lamp = 吊灯
thing-spring = 弹簧
thing-water = 水
thing-brazier = 火盆
thing-veil = 灵幕
thing-ward = 结界
thing-spikes = 尖刺
thing-lift = 升降台
thing-vent = 阴风
thing-plate = 踏板
thing-door = 门
thing-gate = 闸
thing-heavy = 重踏板
thing-bell = 钟
thing-ice = 冰
thing-belt = 传送带
thing-hatch = 传送口
thing-eye = 眼睛
thing-cord = 引线
thing-mirror = 镜子
thing-mirrored = 双箭头：镜子对调了它的左右。

## Cards

card-go-on = 按任意键继续。这张卡片会留在暂停菜单的笔记本里。
card-go-on-touch = 点一下继续。这张卡片会留在暂停菜单的笔记本里。
card-shelf = 搁板
card-shelf-says = 搁板可以从下面跳上去，然后站在上面。
card-spikes = 尖刺
card-spikes-says = 尖刺会要活人的命，却伤不了尸体。
card-ghost = 幽灵
card-ghost-says = 之前的每条命都会化作幽灵回来，照你做过的再做一遍，留下一具可以踩的尸体。
card-plate = 踏板和门
card-plate-says = 符号相同的踏板全都被躯体压住时门才会开；门洞里有躯体时，门关不上。
card-forward = 快进
card-forward-says = 等幽灵的时候，按住 { $key } 可以让时间加快。
card-par = 标准死亡数
card-par-says = 想死几次都可以，但每个房间只需要标准死亡数那么多次，做到就有奖章。
card-ride = 踩着幽灵走
card-ride-says = 站到活着的幽灵头上，它去哪里就带你去哪里。
card-rewind = 倒回
card-rewind-says = 按住 { $key } 让时间倒回，刚死也来得及；松开后从那里接着玩。
card-grab = 搬运
card-grab-says = 在尸体或幽灵旁按一下 { $key } 就能抓起它；扛着时跳不了那么高。
card-grab-touch = 在尸体或幽灵旁点一下抓取按钮就能抓起它；扛着时跳不了那么高。
card-throw = 投掷
card-throw-says = 扛着躯体时，按住 { $key } 瞄准，松开就扔出去。
card-throw-touch = 扛着躯体时，从抓取按钮拖动来瞄准，松开就扔出去。
card-lamp = 吊灯
card-lamp-says = 扔出的躯体能把吊灯砸落；它会压死下面的人，然后变成一个很重的方块。
card-timeline = 时间线
card-timeline-says = 幽灵早了或晚了？按 { $key } 或点击它的轨道，不用重玩就能调整它的时机。
card-timeline-touch = 幽灵早了或晚了？点房间下方它的轨道，不用重玩就能调整它的时机。
card-astray = 偏离路线的幽灵
card-astray-says = 幽灵重复的是按键而不是路线，把它挪个地方，它就在那里照做。
card-water = 水
card-water-says = 水会浇灭活人，尸体则会浮起来。
card-cracked = 裂墙
card-cracked-says = 扔出的躯体能撞碎裂墙，然后继续飞。
card-brazier = 火盆
card-brazier-says = 火盆会烧死活人，并在一秒半内熔掉尸体。
card-lift = 升降台
card-lift-says = 升降台会自己来回；带符号的只在符号亮起时去往另一端。
card-gate = 闸
card-gate-says = 闸和门正好相反：符号亮起时它会关上。
card-heavy = 重踏板
card-heavy-says = 重踏板上画着几具躯体就需要几具，并排或叠起来都行。
card-veil = 灵幕
card-veil-says = 灵幕对你是一堵墙，幽灵和尸体却能穿过。
card-ward = 结界
card-ward-says = 空着手你就能穿过结界，但它对幽灵和尸体是一堵墙。
card-vent = 阴风
card-vent-says = 阴风会吹灭碰到的火苗，遇到第一具躯体就停下。
card-bell = 钟
card-bell-says = 任何躯体碰到钟都会敲响它，让它的符号亮一段时间。
card-spring = 弹簧
card-spring-says = 弹簧会弹起落上去的任何躯体，尸体会在上面弹个不停。
card-ice = 冰
card-ice-says = 活着的火苗一碰，冰就在半秒后化掉；尸体只会在上面滑行。
card-belt = 传送带
card-belt-says = 传送带以奔跑的一半速度运送上面的一切，无论死活。
card-hatch = 传送口
card-hatch-says = 进入传送口的东西，会以同样的速度从同号的另一个口出来。
card-eye = 眼睛
card-eye-says = 眼睛看到活着的火苗时，它的符号就亮着；尸体会挡住它的视线。
card-cord = 引线
card-cord-says = 活着的火苗能点燃引线，火星烧到头后符号一直亮着；尸体压住火星时它会停下。
card-sconce = 壁烛
card-sconce-says = 在通关的回合里，任何活着的火苗都能点亮壁烛。不点也行，但壁烛能解锁难关。
card-mirror = 镜子
card-mirror-says = 你可以径直走过镜子，幽灵碰到镜子却会左右对调。

## Results

cleared = 已通关
at-par = 达标通关
under-par = 超越标准！
deaths = 死亡 { $deaths }
deaths-and-par = 死亡 { $deaths }（标准 { $par }）
time = 总用时 { $time }
score = 得分 { $score }
new-best = 新纪录
no-best = 借来的挑战不计入纪录。
next-level = 下一关
light-the-lamp = 点亮灯塔
to-the-end = 结局
pack-ending = { $pack }到此结束。
    你通过了 { $levels } / { $all } 关，最佳成绩合计死亡 { $deaths } 次。
race = 竞速
share = 分享
race-or-share = 竞速或分享
race-it = 与它竞速
lay-over = 叠加另一局
choose-rival = 所选的一局会以轮廓同行，不会碰到任何东西。
choose-rival-uncleared = 选择朋友的一局同行。通关之后还可以选你自己的和作者的。
run-figures = { $name }：死亡 { $deaths }，用时 { $time }
your-best-time = 你的最快一局
your-fewest-deaths = 你死亡最少的一局
authors-solution = 作者的解法
the-author = 作者
someone = 某人
no-rival = 不用了
rival-turn = { $name }：第 { $turn } 回合
rival-done = { $name }：{ $time } 通关
rival-unfinished = { $name }没有到达出口。
race-won = 比{ $name }快 { $seconds } 秒。死亡 { $deaths } 比 { $theirs }。
race-lost = 比{ $name }慢 { $seconds } 秒。死亡 { $deaths } 比 { $theirs }。
race-tied = 与{ $name }同时到达。死亡 { $deaths } 比 { $theirs }。
play-again = 再玩一次
watch = 观看
ending =
    你在 { $levels } 个关卡留下了最佳纪录，其中共死了 { $deaths } 次。
    感谢游玩。
goal-own = 下一步：靠自己通关。
goal-par = 下一步：只死 { $par } 次通关。
goal-time = 下一步：试试比 { $time } 更快。
goal-authors-time = 下一步：试试比作者的 { $time } 更快。
authors-time = 作者 { $time }
trial = 计时赛
trial-start = 开始
trial-best = 最佳
trial-last = 上一次
trial-rule = 一口气玩完这些关卡。每关从你第一次行动计时到出口，只有暂停菜单会停表。
trial-locked = 通过这些关卡后，就能挑战计时赛。

## Replays

slot = 栏位 { $number }
last = 上次
sent = 收到
last-run = 上一次挑战
empty-slot = 空
damaged = 已损坏
unfinished = 未完成
choose-slot = 选择要观看或删除的回放。
choose-slot-to-save = 选择一个栏位来保存本次挑战。
save-here = 保存到这里
saved-in = 已保存：{ $slot }
overwrite = 覆盖
overwrite-slot = { $slot } 已有回放，要覆盖吗？
delete = 删除
delete-slot = { $slot }：要永久删除这段回放吗？
rewinds = 倒回 { $count } 次
mode-plain = 无辅助
mode-slowed = 减速
mode-frozen = 瞄准时静止
mode-borrowed = 借来的挑战
frame-rate = 帧率 { $rate }
versions = 游戏 { $game }，格式 { $format }
mode-edited = 已修改

## The viewer

previous-turn = 上一回合  [Page Up]
next-turn = 下一回合  [Page Down]
tick-back = 后退一帧  [,]
tick-on = 前进一帧  [.]
play-or-pause = 播放或暂停  [空格]
slower = 减速  [-]
faster = 加速  [=]
turn-of = 回合 { $turn }/{ $turns }
take-over = 接手
more = 更多
replay-ended = 回放结束
replace-unfinished = 你在本关有一次未完成的挑战，接手后它将被替换。
save-gif = 保存 GIF
stop-gif = 停止保存 GIF
saving-gif = 正在保存 GIF
play-level = 挑战本关
keep-level = 加入“我的关卡”

## Options

language = 语言
language-system = 跟随系统
name-is = 名字：{ $name }
your-name = 你的名字
name-use = 名字只会写在你保存的回放里，不作他用。也可以留空。
rub-out = 退格
controls = 按键设置
fullscreen = 全屏
scale = 窗口缩放
scale-auto = 自动
music-volume = 音乐
effects-volume = 音效
ghost-opacity = 幽灵不透明度
shake = 画面震动
flashing = 闪光与闪烁
game-speed = 辅助：游戏速度
freeze-while-aiming = 辅助：瞄准时静止时间
backdrop = 背景亮度
large-text = 大号文字
cards = 卡片与剧情
language-means = 菜单、关卡名和提示的语言。
name-is-means = 只会写在你保存的回放上。
controls-means = 设置按键和手柄按钮。
fullscreen-means = 占满整个屏幕。按 F11 也可以。
scale-means = 窗口的大小。
music-volume-means = 音乐的音量。
effects-volume-means = 其他声音的音量。
ghost-opacity-means = 活着的幽灵看起来有多实。
backdrop-means = 调暗布景，让墙和机关更醒目。
large-text-means = 以两倍大小显示提示、卡片、询问和消息。
cards-means = 第一次遇到某样东西时显示卡片，每到一处时播放剧情。
shake-means = 发生重击时晃动画面。
flashing-means = 关闭后灯光不再闪动，死亡时也不会闪白。
game-speed-means = 放慢时间。规则不变，回放里会注明。
freeze-while-aiming-means = 瞄准时时间停止。回放里会注明。

## Files and data

open-a-file = 打开文件
not-replaced = 请换一个名字。这是另一种文件，没有保存：{ $file }
no-dialog = 没有出现文件对话框。请安装 xdg-desktop-portal 或 zenity，或把文件拖到窗口上。
code-use = 分享码是一行文字，可以粘贴到聊天里。
copy-level-code = 复制关卡分享码
copy-run-code = 复制本局分享码
paste-a-code = 粘贴分享码
share-failed = 无法分享。{ $cause }
no-clipboard = 剪贴板里没有文字，或游戏无权使用它。
copied = 已复制，共 { $count } 个字符。朋友在游戏的任一菜单粘贴即可。
no-levels-browser = 这里还是空的。制作一个关卡，粘贴朋友的分享码，或在标题画面打开朋友的文件。
my-data = 我的数据
data-in-folder = 你的进度、回放、关卡和设置保存在 { $folder }
data-in-browser = 你的进度、回放、关卡和设置保存在这个浏览器中。清除浏览器数据会删除它们。
data-use = “导出”把它们存成一个文件。“导入”把这样的文件合并进来，不会丢弃任何内容。
export = 导出
import = 导入
import-offer = 把这份导出中的 { $count } 个文件加入你的数据吗？现有内容不会丢失。
imported = 已导入。新增文件：{ $count } 个。
loading = 正在加载
load-failed = 游戏有一部分无法加载。请检查网络，稍后会自动重试。{ $cause }

## Controls

keyboard-and-mouse = 键盘和鼠标
gamepad = 手柄
reset-controls = 全部重置
press-a-key = 请为“{ $control }”按下键盘或鼠标按键，或等待 { $seconds } 秒
press-a-button = 请为“{ $control }”按下手柄按键，或等待 { $seconds } 秒
binding-taken = 该键已被占用，因此“{ $control }”的按键也变了。
binding-needed = 这是“{ $control }”唯一的按键，请先为它另设一个。
touch-jump = 跳
touch-grab = 抓取
touch-drop = 放下
touch-die = 熄灭
waiting-touch = 按任意按钮继续
control-left = 向左走
control-right = 向右走
control-jump = 跳跃
control-die = 就地死亡
control-grab = 抓起、瞄准、投掷
control-drop = 取消瞄准或放下
control-aim_up = 向上瞄准
control-aim_down = 向下瞄准
control-retry = 重试本回合
control-rewind = 倒回
control-forward = 快进
control-restart = 重开本关
control-take_back = 撤销
control-hint = 提示
control-pause = 暂停
key-none = 暂停菜单
key-space = 空格
key-escape = Esc
key-backspace = 退格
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
key-mouseleft = 鼠标左键
key-mouseright = 鼠标右键
key-mousemiddle = 鼠标中键
key-mouseback = 后退键
key-mouseforward = 前进键
key-metaleft = 左 Super
key-metaright = 右 Super
key-padsouth = 下方按键
key-padeast = 右侧按键
key-padwest = 左侧按键
key-padnorth = 上方按键
key-padup = 十字键上
key-paddown = 十字键下
key-padleft = 十字键左
key-padright = 十字键右
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = 左摇杆
key-padrightstick = 右摇杆
key-padselect = Select
key-padstart = Start
control-remove_ghost = 移除最新的幽灵
control-timeline = 时间线
control-inspect = 查看下一样东西
key-enter = 回车

## Credits

credits-made = Deadweight
credits-made-text = 代码、关卡、美术、音乐和文字均出自 Deadweight 的开发者，他们都是 AI 模型。
credits-translations = 翻译
credits-translations-text = 全部由 AI 模型撰写，未经母语者审读。手册里有更正的方法。
credits-font = 字体
credits-font-text = Deadweight Pixel，是 TakWolf 及贡献者所作 Fusion Pixel 的子集，采用 SIL Open Font License 1.1 许可。
credits-libraries = 所用技术
credits-libraries-text = Rust、ggez、wgpu、winit、glam、serde、rmp-serde、rodio、gilrs、Fluent，以及许多其他自由软件库。
credits-licence = 许可协议
credits-licence-text = MIT 或 Apache 2.0，任选其一。

## The editor

editor-welcome = 左键绘制，右键擦除，Tab 试玩。
unsaved = 未保存
tool-paint = 画笔
tool-erase = 擦除；也可用右键
tool-rectangle = 矩形
tool-fill = 填充
tool-pick = 从关卡中吸取
tool-select = 选择并移动；Ctrl+C、X、V 复制、剪切、粘贴
tool-settings = 机关设置
tool-guides = 显示跳跃和投掷的范围
tool-details = 名称、提示、作者、场景、音乐、标准和大小
tool-undo = 撤销
tool-redo = 重做
tool-zoom-out = 缩小；也可用滚轮
tool-zoom-in = 放大；用方向键或中键平移
tool-play = 试玩
tool-check = 检查关卡
tool-save = 保存
tool-leave = 离开
tool-more = 另存、分享、求解等
cell-sign = 告示牌：玩家靠近时显示文字
cell-scenery = 布景：仅供观赏
cell-cat = 守塔人的猫：只供寻找
sign-says = 告示牌上写什么？
scenery-floor = 放在地上
scenery-ceiling = 吊在顶上
scenery-wall = 挂在墙上
field-look = 样式
field-author = 作者
field-music = 音乐
own-music = 随场景
field-left = 列数（左侧）
field-right = 列数（右侧）
field-top = 行数（顶部）
field-bottom = 行数（底部）
paste-failed = 这不是地图的一部分。{ $cause }
save-as = 另存为
new-name = 新关卡的名称：
renamed = 它原名“{ $name }”。保留原关卡，把这个另存为新关卡吗？
save-as-new = 另存为新关卡
rename = 替换原关卡
reload = 重新载入
reloaded-in-editor = 已重新载入。Ctrl+Z 可找回你的修改。
solve = 求解
solved = 求解器找到了死亡 { $deaths } 次的走法，按键不准时通过率为 { $percent }%。存为解法并设为标准吗？
store-and-watch = 保存并观看
store-worse = 通关了：死亡 { $deaths } 次，用时 { $time }。已存的解法更好：死亡 { $best } 次，用时 { $besttime }。仍要替换吗？
load-solution = 载入解法
solution-broken = 已存的解法不能再通过这一关。
solution-mended = 已存的解法现在可以通关。
overview = 开关全图
tiled-kit = Tiled 用文件
watch-failure = 观看失败
check-brittle = 最脆弱的是第 { $turn } 回合 { $time } 的“{ $press }”：{ $slip }就会失败。
slip-early = 早 { $count }/60 秒
slip-late = 晚 { $count }/60 秒
slip-aim = 方向偏 { $count }°
cell-solid = 墙
cell-start = 起点
cell-exit = 出口
cell-shelf = 搁板：可从下方穿过，也可站在上面
cell-slope = 斜坡
cell-cracked = 裂墙：扔出的躯体能把它撞碎
cell-lamp = 吊灯：扔出的躯体能把它砸落
cell-spring = 弹簧
cell-water = 水：浇灭活人，浮起尸体
cell-brazier = 火盆：熔化尸体
cell-veil = 灵幕：只有幽灵和尸体能通过
cell-ward = 结界：只有玩家能通过
cell-spikes = 尖刺
cell-vent = 风口：它的风会吹灭活人
cell-plate = 踏板：控制符号相同的机关
cell-door = 门：踏板压下时打开
cell-gate = 闸：踏板压下时关闭
cell-heavy = 重踏板：需要两到三具躯体
cell-bell = 钟：让符号相同的机关启动一段时间
cell-ice = 冰：活着的火苗会融化它
cell-mirror = 镜子：对调幽灵的左右
cell-belt = 传送带：铺在地面上
cell-hatch = 传送口：通向同号的下一个
cell-eye = 眼睛：看到火苗时点亮符号
cell-cord = 引线：从线头拖到末端
cell-sconce = 壁烛：等人点亮，算是第二道谜题
eye-up = 向上看
eye-right = 向右看
eye-down = 向下看
eye-left = 向左看
cell-lift = 升降台：拖动以画出路线
cell-lift-shelf = 移动搁板：拖动以画出路线
cell-prompt = 按键提示
letter-none = 无
letter-a = 爱心
letter-b = 十字
letter-c = 月亮
letter-d = 菱形
way-up = 上
way-right = 右
way-down = 下
way-left = 左
field-letter = 符号
field-weight = 所需躯体数
field-seconds = 秒数
field-way = 方向
field-distance = 距离
field-width = 宽度
field-speed = 速度
field-name = 名称
field-hint = 提示
field-place = 场景
field-par = 标准死亡数
no-par = 无
resize-advice = 一屏为 40 x 20 格。按住 Shift 每次增减十格。
nothing-to-set = 请点击带有符号、路径或文字的东西。
too-many = 一个关卡最多有 { $most } 个机关。
too-many-alike = 这种机关在一个关卡中最多有 { $most } 个。
objects-shortened = 有 { $count } 条路线超出地图，已被缩短。
objects-removed = 有 { $count } 个机关放不下，已被移除。按 Ctrl+Z 可撤销。
palette-page = 更多素材：第 { $page } 页，共 { $pages } 页  [Page Down]
draft-damaged = 上次未保存的内容无法读取，现已移至 { $file }。{ $cause }
draft-found = “{ $name }”还留有上次未保存的修改。
recover = 恢复
discard = 放弃
later = 以后再说
unsaved-work = 本关有未保存的修改。
changed-on-disk = 文件在打开后已被其他程序修改。
save-a-copy = 保存副本
store-solution = 通关！要把本次挑战存为解法，并将标准死亡数设为 { $deaths } 吗？
store = 存为解法
not-now = 暂时不用
checking = 正在检查。你可以继续查看；编辑或按 K 会中止检查。
watch-shortcut = 观看捷径
check-passes = 关卡已通过检查。
check-fails = 关卡尚未通过检查。
check-no-start = 关卡没有起点。
check-no-exit = 关卡没有出口。
check-unworked = 没有东西能点亮这个符号：{ $letter }。
check-no-solution = 还没有保存解法。
check-not-solved = 已存的解法无法通关。
check-solved = 解法能以标准死亡数 { $deaths } 通关。
check-not-at-par = 解法的死亡数（{ $deaths }）与标准不符。
check-nothing-spare = 解法的每个回合都不可少。
check-spare = 少了回合 { $turns } 也能通关。
check-humane = 操作略有偏差时，通关率为 { $percent }%；要求达到 { $needed }%。
check-shortcut = 存在死亡数少于标准的捷径，只需死 { $deaths } 次。
check-found = 搜索找到了一条出路，死亡 { $deaths } 次。
check-no-clear = 搜索没有找到出路。请亲自通关并保存解法来证明它。
check-none-found = 尝试了 { $tries } 次，未发现低于标准死亡数的解法。
check-need-unmet = 解法没有用到所需的“{ $need }”。
check-way-round = 不用“{ $need }”也能轻松通关。
check-no-way-round = 未发现绕过“{ $need }”的简单办法。
field-idea = 思路

## The story

go-on = 按任意键继续，按 Esc 跳过。
go-on-touch = 点一下继续。
scene-cellar-1 =
    守塔人还在暴风雨里，她的房子一片漆黑。
    没有什么能为她指路。
scene-cellar-2 =
    地窖深处，还有一截蜡烛亮着。
scene-kitchen-1 =
    走到台阶顶上，它回头一看，
    原来自己不是独自来的。
scene-library-1 =
    她的晚饭还在桌上，早已凉透。
    蜡烛继续往上爬。
scene-chapel-1 =
    她的日志摊开着，最后一行写着：
    “去救遇难的船。点灯之前回来。”
scene-belfry-1 =
    别的蜡烛都在等待中燃尽了。
    可是头顶上，还挂着一口钟。
scene-conservatory-1 =
    它们一直敲到乌云散开，
    对着朝阳欢呼。
scene-conservatory-2 =
    可那太阳正在下山。
    钟声只能说岸已不远，灯光才能说岸在哪里。
scene-gallery-1 =
    它走过的地方，霜都化了。
    它虽然小，却是暖的。
scene-laundry-1 =
    七位守塔人看着它走过。
    他们谁也没有让灯熄灭过。
scene-ballroom-1 =
    隔着水汽，它看见了小船，看见了礁石，
    也看见两者已经多么近。
scene-beacon-1 =
    镜子照出蜡已所剩无几，
    也照出同来的有那么多。
scene-end-1 =
    它们谁也够不着灯芯。
    可它们一起，就够着了。
scene-end-2 =
    灯光越过海面，
    一条小船掉头回家。
scene-end-3 =
    清晨，她收起每一滴蜡，
    做成了一支蜡烛。

## Feats

feats = 奇招
feats-rule = 奇招要在房子里某一关的通关回合中做到才算数。
feat-done = 奇招达成：{ $feat }
feat-plus-one = 携伴出席
feat-plus-one-how = 抱着一具身体到达出口。
feat-threshold = 抬进门
feat-threshold-how = 站在别人头上到达出口。
feat-all-alight = 一个不少
feat-all-alight-how = 到达出口时至少有五个幽灵，而且全都活着。
feat-full-house = 座无虚席
feat-full-house-how = 死过二十五次之后到达出口。
feat-tower = 十层塔
feat-tower-how = 让十具身体叠成一座塔。
feat-five-hands = 击鼓传花
feat-five-hands-how = 让同一具身体经过五双手。
feat-catch = 接住了
feat-catch-how = 在空中接住被扔出的身体。
feat-juggler = 杂耍
feat-juggler-how = 让身体一共被抓起二十次。
feat-mime = 哑剧
feat-mime-how = 一共抓空二十次。
feat-fidget = 坐不住
feat-fidget-how = 大家一共跳一百次。
feat-long-wick = 长明
feat-long-wick-how = 连续燃烧五分钟。
feat-three-ends = 三种下场
feat-three-ends-how = 让幽灵以三种不同的方式死去。
feat-pressed = 压花
feat-pressed-how = 让三个幽灵被压扁。
feat-regatta = 赛船
feat-regatta-how = 让六个幽灵落水。
feat-fondue = 火锅
feat-fondue-how = 让五具尸体熔化。
feat-pincushion = 针插
feat-pincushion-how = 让身体挂上墙上的尖刺四次。
feat-peal = 十二点整
feat-peal-how = 让钟响十二次。
feat-bedsprings = 蹦床
feat-bedsprings-how = 让弹簧弹起三十次。
feat-second-thoughts = 左右为难
feat-second-thoughts-how = 让镜子把幽灵左右对调十二次。
feat-spin-cycle = 脱水
feat-spin-cycle-how = 让身体穿过传送口三十次。
secret = 秘密
feat-cat-kitchen = 最暖和的地方
feat-cat-kitchen-riddle = 这里还住着别人。她正在厨房里睡觉。
feat-cat-kitchen-how = 日志写道：“一只猫趴在舱盖上漂到了岸边。我不会留她。”
feat-cat-chapel = 会众
feat-cat-chapel-riddle = 礼拜堂里有位信徒打起了瞌睡。
feat-cat-chapel-how = 日志写道：“每有一条船出海，我就点一支蜡烛。猫负责数。”
feat-cat-gallery = 评论家
feat-cat-gallery-riddle = 画廊里有两只眼睛闭着，什么也不看。
feat-cat-gallery-how = 日志写道：“他们要把我的肖像挂上墙。没有猫可不行。”
feat-cat-beacon = 瞭望员
feat-cat-beacon-riddle = 在最高处，有谁一直等着没去睡。
feat-cat-beacon-how = 日志写道：“我在地窖里留了一截蜡烛没熄。她不喜欢黑。”
