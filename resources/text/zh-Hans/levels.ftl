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

one-good-turn-name = 礼尚往来
one-good-turn-hint = 两边的地窖各管着对方的门。先下去的那个，得相信一位还没出生的朋友。
one-good-turn-idea = 往左走，压住踏板，再当作门已经开了，把剩下的路走完。下一条命去右边替它开门，它也会替你开门。

bottoms-up-name = 再来一杯
bottoms-up-hint = 坑有两个，扔一次只能过一个。谁在酒缸里扔第二次？
bottoms-up-idea = 第一条命只管走。第二条命把它扔过坑，再空手做一次抓和扔的动作。最后把第二个幽灵也扔过去，赶上那个动作。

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

crouton-name = 汤里的面包
crouton-hint = 扔过墙的东西都会掉进汤里。要是那里已经浮着什么呢？
crouton-idea = 先把尸体扔进锅里，再照样扔一个活着的幽灵。它会落在尸体上，照你事先做好的动作跳上岸。

upper-crust-name = 一层酥皮
upper-crust-hint = 看门的困在楼上，楼下却需要它。它脚下的地板是什么做的？
upper-crust-idea = 压住楼上的踏板，再一直往右走。把尸体搬到下面，打破那个幽灵脚下的地板，它就会掉下来，走到远处的踏板上。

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

between-the-lines-name = 字里行间
between-the-lines-hint = 两个人要上楼，却要到最后一回合才有人开升降台。靠着墙走的幽灵，一遇到开口就会进去。
between-the-lines-idea = 两条命先站上不动的升降台，等有尖刺的过道该过去了，再各朝一边的墙走。最后由你开动升降台，它们就会各到各的楼层。

in-two-volumes-name = 上下两册
in-two-volumes-hint = 井口只能在楼上打开，所以六具尸体会一起下去。怎样才能让其中三具不跟着掉下去？
in-two-volumes-idea = 让六具尸体叠成一堆落在活板上。先叫来搁板，等它插进这一堆的中间，再打开活板。三具落下，另外三具被搁板送到远处的重踏板上。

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

life-after-death-name = 死而后生
life-after-death-hint = 幽灵活不过留下它的那条命。需要挡风的到底是谁？
life-after-death-idea = 让一个幽灵穿过灵幕堵住风口。下一条命掉过结界后就能活下来，替自己的幽灵演完走到踏板的全程。

robbing-peter-name = 捷足先登
robbing-peter-hint = 你得抱着一具躯体才能走那么远。你的幽灵也需要吗？
robbing-peter-idea = 抱着尸体走过长长的结界，才能活着走完全程。下一回合，抢在幽灵之前拿走尸体：幽灵空着手在下面走，你抱着尸体过去。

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

bats-in-the-belfry-name = 见好就收
bats-in-the-belfry-hint = 尸体会把那口钟敲个不停。谁能停下来，再去做别的事？
bats-in-the-belfry-idea = 一条命把另一条活着扔进塔里。它弹跳着敲钟，让你通过第一道门，再转向踏板，钟声也就停了。

for-whom-the-bell-tolls-name = 钟为谁鸣
for-whom-the-bell-tolls-hint = 钟一响，两座升降台都会动，小的那座下降时还会经过一口钟。怎样才能让它一直响？
for-whom-the-bell-tolls-idea = 在小升降台上叠起六具尸体，再站上大的那座，敲一下钟。每具尸体下降时都会撞钟，又把下一具送到钟上。

## Conservatory

leaf-curl-name = 冰壶
leaf-curl-hint = 一路跑到踏板，下一个你就没有冰可走了。只有火苗才会让冰融化。
leaf-curl-idea = 跑到冰上的那一刻死去。尸体会一路滑到踏板上，把冰完好地留给你。

bed-of-roses-name = 玫瑰花床
bed-of-roses-hint = 你的垫脚石不会留在原地。这真是坏事吗？
bed-of-roses-idea = 先等一会儿，再冲进刺丛。下一回合，趁幽灵还没出发站到它头上，把它的尸体当雪橇滑过去。

windfall-name = 喜从天降
windfall-hint = 尸体过不了结界。屋顶是什么做的？
windfall-idea = 先等一会儿，再冲进屋顶的刺丛。下一回合抢先进屋，借弹簧跳上去，在尸体的去路上化出一个洞。

the-quick-and-the-dead-name = 生死殊途
the-quick-and-the-dead-hint = 扔上去的每具尸体，最后都停在同一块踏板上。
the-quick-and-the-dead-idea = 把尸体扔到冰上，它会滑到远处的踏板。再扔一个活着的幽灵，它会化开冰掉下去，走到下面的踏板上。

late-drop-name = 瓜熟蒂落
late-drop-hint = 吊灯要先后压住两块踏板，换过去的时候，你得在两道门之间。
late-drop-idea = 一条命把另一条扔向吊灯，让灯落在冰上。等你过了第一道门，它再把那个还活着的幽灵扔上去，把冰化掉。

bedding-out-name = 一个萝卜一个坑
bedding-out-hint = 滑行的尸体不会停在那些踏板上。被运过去的也许会，而且屋顶越来越低。
bedding-out-idea = 让一个幽灵先等着再冲进刺丛，在它头上叠五具尸体。这一叠往前滑时，屋顶每低一级，就把一具扫到踏板上。

take-a-cutting-name = 剪枝
take-a-cutting-hint = 挡路的只是冰墙的顶端，可火苗会把它一路化到底。怎么让火苗在那之前死去？
take-a-cutting-idea = 把活着的幽灵扔向冰墙顶端，让它在滑下去之前死去：扔得高一些，就会撞上刺丛。再把尸体从洞口扔过去。剩下的冰会替你挡风。

return-ticket-name = 往返票
return-ticket-hint = 你没法搭车穿过灵幕，幽灵却可以。到了那头，它手边会有什么？
return-ticket-idea = 一个幽灵当雪橇，另一个乘着它穿过灵幕。到了尽头，乘客抓起雪橇扔到楼上，让它滑回踏板。

runners-name = 雪橇接力
runners-hint = 雪橇一碰到石头地就停下。带上什么，它才能自己再出发？
runners-idea = 叠起三条命，你站在最上面。最下面的冲进刺丛当雪橇。每次雪橇停下，下一个就跳到空着的冰上，接着当雪橇。

deadheading-name = 花开二度
deadheading-hint = 站在尸体上的火苗化不开冰。到了时候，它要怎么下去？
deadheading-idea = 让一具尸体落在井里的重踏板上，再让活着的幽灵落在它头上。等你过了桥，幽灵抓起脚下的尸体，抱着它化开冰，落到下面的重踏板上。

## Gallery

still-life-name = 静物画
still-life-hint = 画像一看见火苗，活板就关上。什么能挡在它面前，又不是火苗？
still-life-idea = 走过活板，死在眼睛前面。下一回合，尸体替你挡住视线，活板就一直开着。

eye-to-eye-name = 互相照看
eye-to-eye-hint = 每只眼睛都撑着另一座桥，而冰不让任何人站着等。
eye-to-eye-idea = 走下面的路，掉下去后继续走。下一回合，和幽灵同步走过上面的桥：你们互相撑着对方。

late-period-name = 晚期作品
late-period-hint = 门要眼睛看见火苗，桥却要它看不见。一个模特两样都能办到，只是不能同时。
late-period-idea = 站着不动六秒再死。把这个幽灵扔到眼睛前：活着时它开门，死后它替桥上的你挡住视线。

throwing-shade-name = 过眼云烟
throwing-shade-hint = 那道视线里放不住尸体。不过闸只要开一下就够了。
throwing-shade-idea = 留下一具尸体。下一条命等一会儿，再把它向上扔过天窗。最后，在它穿过视线时顶着闸走。

family-tree-name = 全家福
family-tree-hint = 三只眼睛必须看见火苗，和它们相间的三只却不能看见。
family-tree-idea = 在井里叠起六条命，一死一活交替，让每块桥板同时出现，风也吹不出来。

grandmothers-footsteps-name = 一二三，木头人
grandmothers-footsteps-hint = 只要前面有尸体，地板就还在。扛着的不算。
grandmothers-footsteps-idea = 留下两具尸体，轮流往前送：躲在远的那具后面，抓起近的，扔到更远处。

the-unveiling-name = 揭幕
the-unveiling-hint = 钟只能把幕拉开一秒。什么能让它一直开着？又是什么掉下来挡了路？
the-unveiling-idea = 眼睛透过自己的门看见火苗，门就一直开着。一条命跳下去撞钟，模特要在钟声停下前抓起那具尸体。

taking-sides-name = 左右为难
taking-sides-hint = 幽灵先要一只眼睛，再要另一只，最后两只都要。空着的大厅只能全给或全不给。
taking-sides-idea = 死在两只眼睛中间，再让一个幽灵穿过灵幕。第一座桥站在尸体左边，第二座站在右边，第三座把它抓起来。

travelling-exhibition-name = 巡回展览
travelling-exhibition-hint = 眼睛看见你，渡船才来；看不见你，它才走。你叫船的时候，谁来装货？
travelling-exhibition-idea = 先留下一具尸体。下一回合等一会儿，把它扔过墙，落进竖井。最后穿过结界叫船上船：尸体落在你前面，替你挡住视线。

hanging-committee-name = 挂画委员会
hanging-committee-hint = 肖像要模特坐在钉床上，可模特一就位，去升降台的路就关了。模特非得一动不动吗？
hanging-committee-idea = 把尸体扔进凹洞当座位，再把活着的幽灵扔上去。它不停跳出视线，让你穿过闸、登上升降台，然后才坐定。

## Laundry

pressing-engagement-name = 蒸蒸日上
pressing-engagement-hint = 没人能活着穿过蒸汽。地板在往哪边走？
pressing-engagement-idea = 踏板旁的传送带方向不对。爬到上面那条，死在蒸汽里，它会把尸体送到踏板上。

out-of-order-name = 暂停使用
out-of-order-hint = 下一个传送口被堵住，这一个就不起作用。可是只能从里面堵。
out-of-order-idea = 扛着尸体穿过传送口，用它砸落吊灯，堵住入口。下一回合让那个幽灵先走，你再走过失灵的传送口。

through-the-wringer-name = 压力山大
through-the-wringer-hint = 尸体在这里就是木筏。它能从压衣机下面过去，你不能。
through-the-wringer-idea = 死在上游，再踩着尸体避开蒸汽。它从压衣机下面过时，你从上面翻过去，等它出来再落回它身上。

up-the-spout-name = 有起有落
up-the-spout-hint = 每个传送口只通向下一个。上去的总会下来。
up-the-spout-idea = 斜着扔进一具尸体，它会留在第二个房间。另一具笔直向上扔：它会落回第二个传送口，从第三个出来。

clothes-peg-name = 晾衣夹
clothes-peg-hint = 尸体能挡住蒸汽，只要它肯待着不动。它该落在吊灯的哪一边？
clothes-peg-idea = 背对吊灯把尸体扔进传送口，让它从后面砸中吊灯。传送带会把它顶在吊灯上，正好在风口下面。

spin-cycle-name = 高速脱水
spin-cycle-hint = 只有扔出的躯体能撞碎塞子，而落地之前都算扔出。它非得现在落地吗？
spin-cycle-idea = 把活着的幽灵扔进滚筒，让它不停地往下掉。再去堵住上面的传送口，它就会撞穿塞子，再向左走到眼睛前。

rinse-and-repeat-name = 再洗一遍
rinse-and-repeat-hint = 两盏吊灯都得等你到了楼下再落，可是能扔的东西只有一件。谁能把它送回去？
rinse-and-repeat-idea = 把尸体扔向左边的吊灯，等一会儿，再空手抓一下，朝右边的吊灯扔。下一回合，把那具尸体放进排水口，它就会回到幽灵手边。

hand-me-down-name = 旧衣新用
hand-me-down-hint = 活着到地窖的人需要一个台阶。台阶不必走同一条路。
hand-me-down-idea = 一条命帮你让另一条掉下活板，然后自己进传送口。另一条在墙边跳个不停，传送带会把尸体送到它脚下。

between-the-sheets-name = 夹心被子
between-the-sheets-hint = 眼睛要一路看着传送带上的活人。蒸汽从上面来，也贴着地板来。
between-the-sheets-idea = 在活板上靠墙叠起尸体、活着的幽灵和另一具尸体。打开活板，趁传送带把夹心送向眼睛时过桥。

sort-yourself-out-name = 分门别类
sort-yourself-out-hint = 每个传送口取走一叠中的一层。数数每块踏板要几具。
sort-yourself-out-idea = 让六条命下滑道，中间留出间隔。敲钟打开活板，让它们按三具、两具、一具分批离开，传送口会按高度分配。

## Ballroom

two-left-feet-name = 左右不分
two-left-feet-hint = 你和幽灵都会从镜子里落下。看看幽灵之后往哪边走。
two-left-feet-idea = 爬上右边空着的楼梯，站到本该有踏板的位置。你的镜像会爬上灵幕后面的楼梯。

the-dying-swan-name = 天鹅之死
the-dying-swan-hint = 镜子只会让活着的掉头。
the-dying-swan-idea = 朝踏板跳过去，在第一面镜子前死掉。尸体会保持速度，飞过所有镜子。

take-the-floor-name = 步入舞池
take-the-floor-hint = 那片地板能让幽灵一路走到头，只要你活得够久。在哪里可以一直走下去？
take-the-floor-idea = 背对舞池穿过镜子，顶着墙一直走，不时跳一下。幽灵会转身走过舞池，你就站在它头上。

swept-off-your-feet-name = 抱个满怀
swept-off-your-feet-hint = 你只能往左顶，所以从镜子里落下的都会往右走。镜子照得到被抱着的幽灵吗？
swept-off-your-feet-idea = 让一个幽灵抱着另一个落下，穿过镜子再放手。只有抱人的那个左右对调，同一个键就让它们各奔东西。

reverse-turn-name = 反身转
reverse-turn-hint = 幽灵在镜子下每跳一次就会转身，你又没有地方往左走。起跳之前，它该朝哪边？
reverse-turn-idea = 在前两级台阶前，先原地跳一下，真正起跳时幽灵就会转回前方。到第三级只跳一次，它就会沿着楼台往回走到踏板上。

side-to-side-name = 左右逢源
side-to-side-hint = 你淹死在这边，幽灵却淹死在那边。怎样才能比上次走得更远？
side-to-side-idea = 左右轮流走。每条命踩着一边的尸体多活一会儿，它的幽灵就能给另一边再添一具。

the-dip-name = 点到为止
the-dip-hint = 镜子在高处，有块踏板却在低处。升降台非得升到顶吗？
the-dip-idea = 把一个幽灵只升到镜子那里就放下来，让它转身走下面的路。再把另一个送到顶上。

the-last-waltz-name = 最后的圆舞曲
the-last-waltz-hint = 有两个得往左走，却只能抱一个下去。还有什么能让幽灵转回来？注意，左右对调的幽灵扔的方向也相反。
the-last-waltz-idea = 最后一个幽灵抱着一个舞伴下去，不让它被对调。再把另一个扔过吊灯和高处的镜子，所以扔的时候要朝反方向瞄准。

head-and-shoulders-name = 高人一头
head-and-shoulders-hint = 你不能跳，你的幽灵也一样。一个可以把另一个扔进镜子，可谁来把它自己抱起来？
head-and-shoulders-idea = 让一个幽灵落到另一个头上，下面的走到墙边。只有上面的会左右对调。它再抱起下面的，按着右，向左走到秤上。

wallflower-name = 壁花
wallflower-hint = 你往左走不了几步就会死，而能被扔进镜子的幽灵只有一个。它的舞伴怎么跟着去？
wallflower-idea = 第二个幽灵把第一个扔进镜子。等它回来，让第二个落到它头上。它按着右，跳上台阶，顶着舞伴向左走，再被舞伴扔到高处的踏板上。

## Beacon

over-my-dead-body-name = 除非我死
over-my-dead-body-hint = 不点燃它就出不去，你又没法比它先到闸前。能不能让什么挡住它？
over-my-dead-body-idea = 跑到火星前面，死在引线上。下一回合，火星停在尸体那里，闸就一直开着。

pace-yourself-name = 慢慢来
pace-yourself-hint = 关闸的火星也负责开门。不能让它停，只能让它慢。
pace-yourself-idea = 死在传送带上，就在火星前面。它只能以奔跑的一半速度跟着尸体，烧到头时你正好在闸和门之间。

dead-mans-switch-name = 死人开关
dead-mans-switch-hint = 引线烧完时，升降台只上去一次。拦住火星只是一半的工作。
dead-mans-switch-idea = 死在引线上。下一条命在尸体旁等够下楼的时间，再抓起它。最后，在幽灵动手时站在升降台上。

both-ends-name = 蜡烛两头烧
both-ends-hint = 一根引线要火苗，另一根要尸体。你只多一条命，所以它得两样都当。
both-ends-idea = 在坑边等着。下一回合，把活着的幽灵扔过悬空的线头，让它死在墙上的尖刺上，压住另一根引线。

crossed-wires-name = 纵横交错
crossed-wires-hint = 四颗火星，只有两条命去拦。最好到的交叉点，不在正确的那一对里。
crossed-wires-idea = 交叉点上的尸体能拦住两颗火星。把幽灵扔上通道，让它走到左上的交叉点，你自己死在右下那个。

candle-clock-name = 蜡烛钟
candle-clock-hint = 火里的一具尸体能换来一秒半。三具一起烧，也不会更久。
candle-clock-idea = 在烟道里叠起三条命，一个踩着一个。它们依次熔掉，火星每具都要等，你就有时间过闸。

pulling-strings-name = 穿针引线
pulling-strings-hint = 火星得在你走到闸和门之间时烧到头，却没有人留下来放行。能不能把尸体带上？
pulling-strings-idea = 死在引线上。下一回合，贴着结界把尸体扔到上一层，赶在火星前面，你自己走楼梯。每层都这样做，过了闸再把它抓起来。

many-happy-returns-name = 生日快乐
many-happy-returns-hint = 十二根引线，十二个烛杯。人人都有位置，你上升降台之前，谁的火都不能升上去。
many-happy-returns-idea = 往每个烛杯里送一条命。从下面点燃全部十二根引线，再经传送口去升降台。最后一根引线让尸体落下，放行所有火星。

order-of-precedence-name = 先来后到
order-of-precedence-hint = 三颗火花走同一条路，只有中间那颗是朋友。活着的躯体一颗也挡不住。
order-of-precedence-idea = 让一个幽灵跑过中间那条引线的尽头再死，挡住最快的火花。另一个在起点附近等着，在第二颗过去之后、最慢的到来之前死去。

pulling-the-rug-name = 釜底抽薪
pulling-the-rug-hint = 要叠六个才够得到最高的引线，可谁也没法把最上面那具尸体搬走。它们非得都是死的吗？
pulling-the-rug-idea = 在井里把五具尸体叠在一个活着的幽灵头上，让每具各挡住一个火花。等你到了两道闸和门之间，幽灵穿过灵幕走开，整叠就落了下去。
