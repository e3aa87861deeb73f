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
fewest-deaths = 最少死亡
best-time = 最短用时
edit = 编辑
edit-copy = 编辑副本
broken = 无法游玩
no-levels =
    这里还空着。做一个关卡，或把朋友的文件放进
    { $folder }

## Playing

hud-turn = 回合 { $turn }
hud-par = { $deaths } / 标准 { $par }
waiting = 按任意键继续
rewound-to-start = 再按一次 { $key }，倒回上一回合
out-of-turns = { $turns } 个回合已全部用完。请重试本回合，或重开本关。
restarted = 已重开本关。撤销：{ $key }
ghost-removed = 已移除最新的幽灵。撤销：{ $key }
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

## Paused

paused = 已暂停
resume = 继续
retry = 重试本回合
restart = 重开本关
take-back = 撤销刚才的操作
strike-out = 删去回合 { $turn }
hint = 提示
save-replay = 保存回放
leave-level = 离开

## Results

cleared = 已通关
at-par = 达标通关
under-par = 超越标准！
deaths = 死亡 { $deaths }
deaths-and-par = 死亡 { $deaths }（标准 { $par }）
time = 用时 { $time }
score = 得分 { $score }
new-best = 新纪录
no-best = 借来的挑战不计入纪录。
next-level = 下一关
to-the-roof = 登上屋顶
play-again = 再玩一次
watch = 观看
ending =
    太阳升起，没有人再需要蜡烛了。
    可你还是在屋顶多待了一会儿，每一个你都在。
    你在 { $levels } 个关卡留下了最佳纪录，其中共死了 { $deaths } 次。
    感谢游玩。

## Replays

slot = 栏位 { $number }
last = 上次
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
language-en = English
language-zhhans = 简体中文
language-zhhant = 繁體中文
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

## Files and data

open-a-file = 打开文件
no-dialog = 没有出现文件对话框。请安装 xdg-desktop-portal 或 zenity，或把文件拖到窗口上。
copy-text = 复制为文本
copied = 已复制。在游戏的任何菜单中粘贴，即可打开这个关卡。
no-levels-browser = 这里还是空的。做一个关卡，或在标题画面打开朋友的文件吧。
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

## Credits

credits-made = Deadweight
credits-made-text = 代码、关卡、美术、音乐和文字均出自 Deadweight 的开发者，他们都是 AI 模型。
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
tool-details = 名称、提示、场景、标准死亡数和大小
tool-undo = 撤销
tool-redo = 重做
tool-zoom-out = 缩小；也可用滚轮
tool-zoom-in = 放大；用方向键或中键平移
tool-play = 试玩
tool-check = 检查关卡
tool-save = 保存
tool-leave = 离开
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
field-columns = 横向格数
field-rows = 纵向格数
no-par = 无
resize-advice = 一屏为 40 x 20 格。按住 Shift 每次增减十格。
nothing-to-set = 请点击踏板、门、闸、钟、升降台或按键提示。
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
check-unworked = 没有踏板或钟带有这个符号：{ $letter }。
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
