## Cellar

mind-the-step-name = 小心台阶
mind-the-step-hint = 出口就在你头顶，去那里的路却不在。到另一头看看吧。
mind-the-step-idea = 往右走，从下面跳上一层层搁板，再沿着高处走回来。按住跳跃能跳得更高。

stepping-stone-name = 垫脚石
stepping-stone-hint = 谁也没法一下跳过去。还是试试吧，看看会怎样。
stepping-stone-idea = 尽量跳远，死在尖刺上。下一回合落在自己的尸体上，再跳一次。

paperweight-name = 镇纸
paperweight-hint = 踏板上压着东西，门才会开着。你有什么可以留在那里？
paperweight-idea = 爬到踏板上，就地死亡。下一回合，你的尸体会替你把门开着。

leg-up-name = 更上一层头
leg-up-hint = 拿尸体当台阶，够不着那堵墙。可台阶要是还活着，它能做什么？
leg-up-idea = 在墙根下等一会儿，再跳几下。下一回合站到那个幽灵头上，等它跳到最高处时你再跳。

waste-not-name = 物尽其用
waste-not-hint = 你要一级台阶，还要一件重物，躯体却只有一具。地板打开时，它去了哪里？
waste-not-idea = 死在墙根下的活板门上。踩着尸体爬到上面的踏板，再到下面把它捡起来，搬到另一块踏板上。

light-work-name = 灯量齐观
light-work-hint = 踏板有两块，能腾出来的你却只有一个。这屋里还有什么看着挺沉？
light-work-idea = 扔出尸体，让它撞过吊灯，落在远处的踏板上。吊灯会掉在近处那块上。

skittles-name = 保龄球
skittles-hint = 下去扔球的那位是回不来了。扔球的和出门的，非得是同一位吗？
skittles-idea = 先死在上面的踏板上。再把尸体搬下去，扔向那些吊灯。最后，趁幽灵还没搬走尸体，穿过第一道门。

running-errands-name = 鬼使神差
running-errands-hint = 怎么扔也够不着那块踏板。不过不管身在何处，幽灵重复的都是你的按键，而不是你的路线。
running-errands-idea = 先在墙边等一会儿，再顶着墙走五秒。下一回合，趁幽灵还在等，把它扔上墙头，它就会走到踏板上。

## Kitchen

stone-soup-name = 石头汤
stone-soup-hint = 尸体浮得起来，可踏板更需要它。还有什么能垫脚？
stone-soup-idea = 扔出尸体，让它撞过吊灯，落在踏板上。沉进水里的吊灯就是你的垫脚石。

through-the-crust-name = 一碰就酥
through-the-crust-hint = 楼梯还不存在。扔出去的躯体，会撞出什么形状的洞？
through-the-crust-idea = 把尸体斜着向上扔进裂墙，顺着它撞出的楼梯爬上去。再站到开裂的地板上，把它垂直向上扔。

hot-on-your-heels-name = 趁热
hot-on-your-heels-hint = 蜡在炭火上撑不了多久。可也不是一下子就没了。
hot-on-your-heels-idea = 每个火盆里各送一条命，每回合都紧跟着前一个出发。趁尸体还没熔化，踩着它过去。

after-you-name = 您先请
after-you-hint = 到了楼下，你还用得着那位看门的。除了踏板，还有什么能让门关不上？
after-you-idea = 先压住踏板，再走到门前一直顶着走。下一回合站在门洞里，让幽灵也过来，再拿它当筏子。

rising-damp-name = 水涨蜡高
rising-damp-hint = 看门的永远走不了楼梯。还有什么连着楼上楼下？
rising-damp-idea = 先压一会儿踏板，再淹死在水柱底下。尸体会浮到上面的水池里，你就能踩着它过去。

serving-hatch-name = 传菜口
serving-hatch-hint = 到了楼上，你还用得着你的台阶，而且要活的。它可以到半路来迎你。
serving-hatch-idea = 站在传菜口下面，不停地跳。下一回合踩着幽灵上去，趁它跳起时隔着搁板抓住它；到了楼上再来一遍。

out-of-the-fire-name = 火中取烛
out-of-the-fire-hint = 三块踏板，两具躯体。从烟囱下来的那位，熔化前还有片刻工夫。
out-of-the-fire-idea = 先压住阁楼的踏板，再跳下烟囱。第二条命从火里抢出那具尸体，两个一起压住另外两块踏板。

dinner-is-served-name = 请君入席
dinner-is-served-hint = 席位摆了三个，你只能抱一位客人进去。每条烟道底下是什么？
dinner-is-served-idea = 让两位看门的各自在踏板上等一阵，再跳下烟道。赶在那之前，扔出第三具躯体，撞穿两处裂墙，落在最后一块踏板上。

## Library

call-slip-name = 索书单
call-slip-hint = 死者也能叫来升降台，只是再也不肯放它走。
call-slip-idea = 在踏板上多站一会儿，留够乘客上升降台的时间，然后走开。下一回合，你来当乘客。

cross-reference-name = 前后参照
cross-reference-hint = 关上的闸就是地板。你头一回走那条路时，它非得在那里吗？
cross-reference-idea = 先等一会儿，再朝远处的踏板走，掉下去了也继续走。下一回合压住近处的踏板，幽灵就会从关上的闸上走过去。

bookmark-name = 书签
bookmark-hint = 升降台上来时，搁板总是不在，又没有地方可等。墙上那些尖刺是做什么用的？
bookmark-idea = 抱着尸体乘升降台上去，把它扔到墙上的尖刺上挂住。站在它上面，等移动搁板过来。

interlibrary-loan-name = 馆际互借
interlibrary-loan-hint = 一个上了升降台，秤上就只剩一个，可秤要两个。再数数看。
interlibrary-loan-idea = 在秤上留一具尸体，把另一具扔上升降台。你自己也站到秤上，直到它被送到为止。

overdue-name = 逾期未还
overdue-hint = 它们分秒不差，所以永远碰不上面。什么能让升降台迟到？
overdue-idea = 死在近处那座升降台停靠的地方，用尸体卡住它。等另一座到了最远端，再把尸体拉出来，两座就能碰上。

ghost-writer-name = 幽灵写手
ghost-writer-hint = 进去的就出不来，而且两手空空。可下一回合，那双手还会是空的吗？
ghost-writer-idea = 进了阅览室，站在搁板上空抓一把，再朝踏板空扔一下。下一回合，赶在那一抓之前，把尸体扔上去。

light-reading-name = 轻松读物
light-reading-hint = 上了那台秤，就别想再下来。三个都在上面，还有别的办法变轻吗？
light-reading-idea = 被抱着的躯体没有重量。让三个都掉到秤上，其中一个抱起另一个，等你过完桥再放下。

all-returns-name = 如数归还
all-returns-hint = 最后那台秤要三个，可这三个都先有别的活要干。干完之后，各自能到哪里？
all-returns-idea = 两个幽灵在小秤上操纵升降台，然后走向大秤。把尸体挂在尖刺上垫脚；顶上的踏板会让它掉下去。

## Chapel

blind-faith-name = 心诚则灵
blind-faith-hint = 灵幕拦得住你，拦不住你的幽灵。你到底走到了哪里，幽灵知道吗？
blind-faith-idea = 顶着灵幕走，估计够下完楼梯了，再往左走五秒。你的幽灵会在另一边照做一遍。

burden-of-proof-name = 负重前行
burden-of-proof-hint = 空着手才能穿过结界。这一定是坏事吗？
burden-of-proof-idea = 把尸体扔过灵幕，再到另一边捡起来。抱着它，那条长长的结界就是桥；到了出口上方再放手。

single-file-name = 前仆后继
single-file-hint = 风只能吹到挡路的第一具躯体为止。谁能到那上面去？
single-file-idea = 连着三条命都顶着上面的灵幕走，一次比一次晚出发。每个幽灵都会倒在一股风里，替后来的挡风。

as-above-so-below-name = 上行下效
as-above-so-below-hint = 你的幽灵会和你按同样的键，只是不在同一层楼。
as-above-so-below-idea = 你的幽灵会掉到楼下。除了自己这层的尖刺，也要替它跳过楼下的尖刺和台阶，到了门前还要继续走。

rain-check-name = 风雨无阻
rain-check-hint = 两股风，一把伞。好在你不会同时站在两股风底下。
rain-check-idea = 把尸体扔上移动搁板，等一会儿，再站到踏板上。下一回合从它底下过去，再等它移到第二股风那里。

sunday-hat-name = 戴高帽
sunday-hat-hint = 幽灵能在风底下一路钻过去，可那样谁也护不住。它的个子还差一点。
sunday-hat-idea = 先等一会儿再往右走，让幽灵在灵幕里前进。下一条命趁它还没出发，死在它头上。然后跟在这顶帽子后面避风。

bring-out-your-dead-name = 一个都不能少
bring-out-your-dead-hint = 踏板要三具躯体，风口也要一具。风口要用多久呢？
bring-out-your-dead-idea = 用尸体堵住风口。最后过去的幽灵抱着它穿过灵幕，扔到高处的踏板上，再和另一个幽灵一起压住低处那块。

jacobs-ladder-name = 雅各的天梯
jacobs-ladder-hint = 你会从结界上掉下去，幽灵却不会。怎样让每一格里都有一个？
jacobs-ladder-idea = 每一格都放下一个幽灵，让它先等着，再走到对面。你依次站在它们头上过去；头一个还要回到踏板上，把风挡住。

## Belfry

ring-and-run-name = 敲完就跑
ring-and-run-hint = 钟声有长有短。每口都听一听，再想怎么走。
ring-and-run-idea = 两道门得同时开着。先敲左上方响得久的那口钟，再敲右边响得短的那口，然后朝门跑。

dead-ringer-name = 死也要撞钟
dead-ringer-hint = 只有一个撞钟的，两声之间总有空当，可那座桥容不得空当。
dead-ringer-idea = 在两个弹簧上各留一具尸体弹着。等第一具弹到最高处，再踏上第二个弹簧，让两边的钟声互相补上空当。

funeral-march-name = 葬礼进行曲
funeral-march-hint = 四口钟，一具尸体，还有四道不等人的门。送葬可急不得。
funeral-march-idea = 把尸体轻轻扔过裂墙。它会一路弹过去，依次敲响每口钟，慢得足够让你在下面跟上。

curfew-name = 宵禁
curfew-hint = 往上要钟响，往前要安静。撞钟的那位头顶上挂着什么？
curfew-idea = 留一具尸体在弹簧上撞钟，再留一具在楼上。乘升降台上去，把楼上那具扔向吊灯，吊灯落下就会盖住弹簧。

roman-candle-name = 一飞冲天
roman-candle-hint = 只弹一下，还差得远。火箭是怎么飞那么高的？
roman-candle-idea = 让一个幽灵先等着，再走上弹簧，其余的都叠在它头上。每一个都等脚下那个升到最高处再跳，你最后跳。

pass-it-on-name = 击钟传花
pass-it-on-hint = 每口钟都得有人来扔，也得有东西可扔。可没人说非得用新的。
pass-it-on-idea = 一个幽灵把尸体扔过裂墙，敲响第一口钟。另一个抱着它借弹簧上去，扔向第二口。你留在楼上。

ringing-the-changes-name = 同途殊归
ringing-the-changes-hint = 它们走的都是同一条路，掉的也是同一个洞。那里非得一直是个洞吗？
ringing-the-changes-idea = 让三个幽灵相隔几秒，先后穿过灵幕。敲钟关上它们脚下的闸，让它们各自落在不同的踏板上。

like-clockwork-name = 环环相扣
like-clockwork-hint = 每条命都把下一条送高一点，而且全都有去无回。给后来的留足时间。
like-clockwork-idea = 一条命把另一条扔过裂墙，送它去踏板。第三条敲钟让升降台上去，第四条跳下去撞最后一口钟，你再站在第五条头上去弹簧。

## Conservatory

## Gallery

## Laundry

## Beacon
