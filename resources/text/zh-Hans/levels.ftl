## Cellar

mind-the-step-name = 小心台阶
mind-the-step-hint = 想出去就得绕远路。搁板可以从下面跳上去，按住跳跃能跳得更高。

stepping-stone-name = 垫脚石
stepping-stone-hint = 谁也没法一下跳过去。还是试试吧：你留下的那部分可不怕尖刺。

paperweight-name = 镇纸
paperweight-hint = 踏板只要有东西压着就行，至于还喘不喘气，它不挑。

leg-up-name = 更上一层头
leg-up-hint = 在墙根下多蹦一会儿。下一回合站到那颗脑袋上，它跳你也跳。

waste-not-name = 物尽其用
waste-not-hint = 踩过的台阶，拿来压东西照样好用。看看它落在哪里，去捡回来。

light-work-name = 灯量齐观
light-work-hint = 踏板有两块，能腾出来的你却只有一个。那盏吊灯看着挺沉，挂得也不太牢。

skittles-name = 保龄球
skittles-hint = 下去扔球的那位是回不来了。不过幽灵会全部重做一遍，手上的活也不例外。

running-errands-name = 鬼使神差
running-errands-hint = 朝墙走，撞上了也再走好一阵。不管落在哪里，幽灵都会重复你的按键。

## Kitchen

stone-soup-name = 石头汤
stone-soup-hint = 尸体浮得起来，可踏板更需要它。还有什么能垫脚？

through-the-crust-name = 一碰就酥
through-the-crust-hint = 楼梯还不存在。扔出去的躯体会自己开路，没碰到的则原样留着。

hot-on-your-heels-name = 趁热
hot-on-your-heels-hint = 蜡在炭火上撑不了多久。谁掉进去，就紧跟在谁后面。

after-you-name = 您先请
after-you-hint = 替你开门的那位，你还用得着。门从来不夹人。

rising-damp-name = 水涨蜡高
rising-damp-hint = 看门的永远走不了楼梯。不过只要有水，蜡就会往上浮。

serving-hatch-name = 传菜口
serving-hatch-hint = 到了楼上，你还用得着你的台阶，而且要活的。它可以到半路来迎你。

out-of-the-fire-name = 火中取烛
out-of-the-fire-hint = 三块踏板，两具躯体。从烟囱下来的那位，熔化前还有片刻工夫。

dinner-is-served-name = 请君入席
dinner-is-served-hint = 席位摆了三个，你只能抱一位客人进去。趁其他人还没下来，先打通烟道。

## Library

call-slip-name = 索书单
call-slip-hint = 死者也能叫来升降台，只是再也不肯放它走。

cross-reference-name = 前后参照
cross-reference-hint = 关上的闸就是地板。先把那段长路走了，回头再给它铺地板。

bookmark-name = 书签
bookmark-hint = 升降台上来时，搁板总是不在。扔点什么过去，就能替你留个位置。

interlibrary-loan-name = 馆际互借
interlibrary-loan-hint = 一个上了升降台，秤上就只剩一个，可秤要两个。再数数看。

overdue-name = 逾期未还
overdue-hint = 它们分秒不差，所以永远碰不上面。让其中一个迟到吧。

ghost-writer-name = 幽灵写手
ghost-writer-hint = 进去的就出不来，而且两手空空。先把动作做足，缺的可以随后送上去。

light-reading-name = 轻松读物
light-reading-hint = 上了那台秤，就别想再下来。不过，被抱着的东西没有重量。

all-returns-name = 如数归还
all-returns-hint = 最后那台秤要大家全都回来：操纵升降台的两位，还有被你踩过的那位。

## Chapel

blind-faith-name = 心诚则灵
blind-faith-hint = 灵幕拦得住你，拦不住你的幽灵。哪怕寸步难进，也要继续走。

burden-of-proof-name = 负重前行
burden-of-proof-hint = 空着手才能穿过结界。当门，这很碍事；当地板，可就不同了。

single-file-name = 前仆后继
single-file-hint = 不用瞄准。风会让每个幽灵停在最有用的地方，下一个就能走得更远。

as-above-so-below-name = 上行下效
as-above-so-below-hint = 你的幽灵会在你正下方，只隔一层楼。留神自己脚下，也要留神它的。

rain-check-name = 风雨无阻
rain-check-hint = 一把伞就够了，只要你走到半路时，有人把它往前送。

sunday-hat-name = 戴高帽
sunday-hat-hint = 幽灵能在风底下一路钻过去。要是再高出一个身子就好了，而且那个身子得是死的。

bring-out-your-dead-name = 一个都不能少
bring-out-your-dead-hint = 没有多余的躯体留给风口。最后过去的那位，得把塞子一起带走。

jacobs-ladder-name = 雅各的天梯
jacobs-ladder-hint = 每一格都放下一个摆渡的，每到一根柱子就换乘。头一个还来得及回去。

## Belfry

ring-and-run-name = 敲完就跑
ring-and-run-hint = 钟声有长有短。先遇到的那口，不一定要先敲。

dead-ringer-name = 死也要撞钟
dead-ringer-hint = 只有一个撞钟的，两声之间总有空当。等它弹到最高处，再添上第二个。

funeral-march-name = 葬礼进行曲
funeral-march-hint = 弹簧上的尸体，给它多快，它就一直多快。送葬可急不得。

curfew-name = 宵禁
curfew-hint = 往上要钟响，往前要安静。给它盖上盖子吧。

roman-candle-name = 一飞冲天
roman-candle-hint = 弹簧弹起一整摞，和弹起一个同样轻松。火箭是一级一级升空的。

pass-it-on-name = 击钟传花
pass-it-on-hint = 每口钟都得有人来扔，也得有东西可扔。可没人说非得用新的。

ringing-the-changes-name = 同途殊归
ringing-the-changes-hint = 它们走的都是同一条路。谁在哪里掉下去，全看敲钟的那位。

like-clockwork-name = 环环相扣
like-clockwork-hint = 每条命都把下一条送高一点，而且全都有去无回。给后来的留足时间。
