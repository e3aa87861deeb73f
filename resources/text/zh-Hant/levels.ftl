## Cellar

mind-the-step-name = 小心台階
mind-the-step-hint = 想出去就得繞遠路。層板可以從下面跳上去，按住跳躍能跳得更高。

stepping-stone-name = 墊腳石
stepping-stone-hint = 誰也沒辦法一次跳過去。還是試試吧：你留下的那部分可不怕尖刺。

paperweight-name = 紙鎮
paperweight-hint = 踏板只要有東西壓著就好，至於還有沒有呼吸，它不挑。

leg-up-name = 更上一層頭
leg-up-hint = 在牆腳下多跳一陣子。下一回合站到那顆頭上，它跳你也跳。

waste-not-name = 物盡其用
waste-not-hint = 踩過的台階，拿來壓東西照樣好用。看看它落在哪裡，去撿回來。

light-work-name = 燈量齊觀
light-work-hint = 踏板有兩塊，能騰出來的你卻只有一個。那盞吊燈看起來很重，掛得也不太牢。

skittles-name = 保齡球
skittles-hint = 下去丟球的那位是回不來了。不過幽靈會全部重做一遍，手上的動作也不例外。

running-errands-name = 鬼使神差
running-errands-hint = 朝牆走，撞上了也再走好一陣子。不管落在哪裡，幽靈都會重複你的按鍵。

## Kitchen

stone-soup-name = 石頭湯
stone-soup-hint = 屍體浮得起來，但踏板更需要它。還有什麼能墊腳？

through-the-crust-name = 一碰就酥
through-the-crust-hint = 樓梯還不存在。丟出去的軀體會自己開路，沒碰到的則原樣留著。

hot-on-your-heels-name = 趁熱
hot-on-your-heels-hint = 蠟在炭火上撐不了多久。誰掉進去，就緊跟在誰後面。

after-you-name = 您先請
after-you-hint = 替你開門的那位，你還用得到。門從來不夾人。

rising-damp-name = 水漲蠟高
rising-damp-hint = 看門的永遠走不了樓梯。不過只要有水，蠟就會往上浮。

serving-hatch-name = 出菜口
serving-hatch-hint = 到了樓上，你還用得到你的台階，而且要活的。它可以到半路跟你會合。

out-of-the-fire-name = 火中取燭
out-of-the-fire-hint = 三塊踏板，兩具軀體。從煙囪下來的那位，熔化前還有一點時間。

dinner-is-served-name = 請君入席
dinner-is-served-hint = 座位擺了三個，你只能抱一位客人進去。趁其他人還沒下來，先打通煙道。

## Library

call-slip-name = 調閱單
call-slip-hint = 死者也能叫來升降台，只是再也不肯放它走。

cross-reference-name = 前後參照
cross-reference-hint = 關上的閘就是地板。先把那段長路走完，回頭再替它鋪地板。

bookmark-name = 書籤
bookmark-hint = 升降台上來時，層板總是不在。丟點什麼過去，就能替你留個位置。

interlibrary-loan-name = 館際借閱
interlibrary-loan-hint = 一個上了升降台，秤上就只剩一個，但秤要兩個。再數數看。

overdue-name = 逾期未還
overdue-hint = 它們分秒不差，所以永遠碰不到面。讓其中一個遲到吧。

ghost-writer-name = 幽靈寫手
ghost-writer-hint = 進去的就出不來，而且兩手空空。先把動作做足，缺的可以之後再送上去。

light-reading-name = 輕小說
light-reading-hint = 上了那座秤，就別想再下來。不過，被抱著的東西沒有重量。

all-returns-name = 如數歸還
all-returns-hint = 最後那座秤要大家全都回來：操縱升降台的兩位，還有被你踩過的那位。

## Chapel

blind-faith-name = 心誠則靈
blind-faith-hint = 靈幕擋得住你，擋不住你的幽靈。就算寸步難行，也要繼續走。

burden-of-proof-name = 負重前行
burden-of-proof-hint = 空著手才能穿過結界。當門，這很礙事；當地板，可就不同了。

single-file-name = 前仆後繼
single-file-hint = 不用瞄準。風會讓每個幽靈停在最有用的地方，下一個就能走得更遠。

as-above-so-below-name = 上行下效
as-above-so-below-hint = 你的幽靈會在你正下方，只隔一層樓。留意自己腳下，也要留意它的。

rain-check-name = 風雨無阻
rain-check-hint = 一把傘就夠了，只要你走到半路時，有人把它往前送。

sunday-hat-name = 戴高帽
sunday-hat-hint = 幽靈能在風底下一路鑽過去。要是再高出一個身子就好了，而且那個身子得是死的。

bring-out-your-dead-name = 一個都不能少
bring-out-your-dead-hint = 沒有多餘的軀體留給風口。最後過去的那位，得把塞子一起帶走。

jacobs-ladder-name = 雅各的天梯
jacobs-ladder-hint = 每一格都放下一個擺渡的，每到一根柱子就換乘。頭一個還來得及回去。

## Belfry

ring-and-run-name = 敲完就跑
ring-and-run-hint = 鐘聲有長有短。先遇到的那口，不一定要先敲。

dead-ringer-name = 死也要撞鐘
dead-ringer-hint = 只有一個撞鐘的，兩聲之間總有空檔。等它彈到最高處，再添上第二個。

funeral-march-name = 送葬進行曲
funeral-march-hint = 彈簧上的屍體，給它多快，它就一直多快。送葬可急不得。

curfew-name = 宵禁
curfew-hint = 往上要鐘響，往前要安靜。幫它蓋上蓋子吧。

roman-candle-name = 一飛沖天
roman-candle-hint = 彈簧彈起一整疊，和彈起一個同樣輕鬆。火箭是一節一節升空的。

pass-it-on-name = 擊鐘傳花
pass-it-on-hint = 每口鐘都得有人來丟，也得有東西可丟。但沒人說非得用新的。

ringing-the-changes-name = 同途殊歸
ringing-the-changes-hint = 它們走的都是同一條路。誰在哪裡掉下去，全看敲鐘的那位。

like-clockwork-name = 環環相扣
like-clockwork-hint = 每條命都把下一條送高一點，而且全都有去無回。替後來的留足時間。
