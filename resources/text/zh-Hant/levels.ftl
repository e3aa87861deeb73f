## Cellar

mind-the-step-name = 小心台階
mind-the-step-hint = 出口就在你頭頂，去那裡的路卻不在。到另一頭看看吧。
mind-the-step-idea = 往右走，從下面跳上一層層的層板，再沿著高處走回來。按住跳躍能跳得更高。

stepping-stone-name = 墊腳石
stepping-stone-hint = 誰也沒辦法一次跳過去。還是試試吧，看看會怎樣。
stepping-stone-idea = 盡量跳遠，死在尖刺上。下一回合落在自己的屍體上，再跳一次。

paperweight-name = 紙鎮
paperweight-hint = 踏板上壓著東西，門才會開著。你有什麼可以留在那裡？
paperweight-idea = 爬到踏板上，就地死亡。下一回合，你的屍體會替你把門開著。

leg-up-name = 更上一層頭
leg-up-hint = 拿屍體當台階，上不了那面牆。但台階要是還活著，它能做什麼？
leg-up-idea = 在牆腳下等一下，再跳幾次。下一回合站到那個幽靈頭上，等它跳到最高處時你再跳。

waste-not-name = 物盡其用
waste-not-hint = 你要一級台階，還要一件重物，軀體卻只有一具。地板打開時，它去了哪裡？
waste-not-idea = 死在牆腳下的活板門上。踩著屍體爬到上面的踏板，再到下面把它撿起來，搬到另一塊踏板上。

light-work-name = 燈量齊觀
light-work-hint = 踏板有兩塊，能騰出來的你卻只有一個。這屋裡還有什麼看起來很重？
light-work-idea = 丟出屍體，讓它撞過吊燈，落在遠處的踏板上。吊燈會掉在近處那塊上。

skittles-name = 保齡球
skittles-hint = 下去丟球的那位是回不來了。丟球的和出門的，非得是同一位嗎？
skittles-idea = 先死在上面的踏板上。再把屍體搬下去，丟向那些吊燈。最後，趁幽靈還沒搬走屍體，穿過第一道門。

running-errands-name = 鬼使神差
running-errands-hint = 怎麼丟也到不了那塊踏板。不過不管身在何處，幽靈重複的都是你的按鍵，而不是你的路線。
running-errands-idea = 先在牆邊等一下，再頂著牆走五秒。下一回合，趁幽靈還在等，把它丟上牆頭，它就會走到踏板上。

one-good-turn-name = 禮尚往來
one-good-turn-hint = 兩邊的地窖各管著對方的門。先下去的那個，得相信一位還沒出生的朋友。
one-good-turn-idea = 往左走，壓住踏板，再當作門已經開了，把剩下的路走完。下一條命去右邊替它開門，它也會替你開門。

bottoms-up-name = 再來一杯
bottoms-up-hint = 坑有兩個，丟一次只能過一個。誰在酒缸裡丟第二次？
bottoms-up-idea = 第一條命只管走。第二條命把它丟過坑，再空手做一次抓和丟的動作。最後把第二個幽靈也丟過去，趕上那個動作。

## Kitchen

stone-soup-name = 石頭湯
stone-soup-hint = 屍體浮得起來，但踏板更需要它。還有什麼能墊腳？
stone-soup-idea = 丟出屍體，讓它撞過吊燈，落在踏板上。沉進水裡的吊燈就是你的墊腳石。

through-the-crust-name = 一碰就酥
through-the-crust-hint = 樓梯還不存在。丟出去的軀體，會撞出什麼形狀的洞？
through-the-crust-idea = 把屍體斜著向上丟進裂牆，順著它撞出的樓梯爬上去。再站到裂開的地板上，把它垂直向上丟。

hot-on-your-heels-name = 趁熱
hot-on-your-heels-hint = 蠟在炭火上撐不了多久。但也不是一下子就沒了。
hot-on-your-heels-idea = 每個火盆裡各送一條命，每回合都緊跟著前一個出發。趁屍體還沒熔化，踩著它過去。

after-you-name = 您先請
after-you-hint = 到了樓下，你還用得到那位看門的。除了踏板，還有什麼能讓門關不上？
after-you-idea = 先壓住踏板，再走到門前一直頂著走。下一回合站在門口，讓幽靈也過來，再拿它當筏子。

rising-damp-name = 水漲蠟高
rising-damp-hint = 看門的永遠走不了樓梯。還有什麼連著樓上樓下？
rising-damp-idea = 先壓一陣子踏板，再淹死在水柱底下。屍體會浮到上面的水池裡，你就能踩著它過去。

serving-hatch-name = 出菜口
serving-hatch-hint = 到了樓上，你還用得到你的台階，而且要活的。它可以到半路跟你會合。
serving-hatch-idea = 站在出菜口下面，不停地跳。下一回合踩著幽靈上去，趁它跳起時隔著層板抓住它；到了樓上再來一遍。

out-of-the-fire-name = 火中取燭
out-of-the-fire-hint = 三塊踏板，兩具軀體。從煙囪下來的那位，熔化前還有一點時間。
out-of-the-fire-idea = 先壓住閣樓的踏板，再跳下煙囪。第二條命從火裡搶出那具屍體，兩個一起壓住另外兩塊踏板。

dinner-is-served-name = 請君入席
dinner-is-served-hint = 座位擺了三個，你只能抱一位客人進去。每條煙道底下是什麼？
dinner-is-served-idea = 讓兩位看門的各自在踏板上等一陣子，再跳下煙道。趕在那之前，丟出第三具軀體，撞穿兩處裂牆，落在最後一塊踏板上。

crouton-name = 湯裡的麵包
crouton-hint = 丟過牆的東西都會掉進湯裡。要是那裡已經浮著什麼呢？
crouton-idea = 先把屍體丟進鍋裡，再照樣丟一個活著的幽靈。它會落在屍體上，照你事先做好的動作跳上岸。

upper-crust-name = 一層酥皮
upper-crust-hint = 看門的困在樓上，樓下卻需要它。它腳下的地板是什麼做的？
upper-crust-idea = 壓住樓上的踏板，再一直往右走。把屍體搬到下面，打破那個幽靈腳下的地板，它就會掉下來，走到遠處的踏板上。

## Library

call-slip-name = 調閱單
call-slip-hint = 死者也能叫來升降台，只是再也不肯放它走。
call-slip-idea = 在踏板上多站一下，留夠乘客上升降台的時間，然後走開。下一回合，你來當乘客。

cross-reference-name = 前後參照
cross-reference-hint = 關上的閘就是地板。你第一次走那條路時，它非得在那裡嗎？
cross-reference-idea = 先等一下，再朝遠處的踏板走，掉下去了也繼續走。下一回合壓住近處的踏板，幽靈就會從關上的閘上走過去。

bookmark-name = 書籤
bookmark-hint = 升降台上來時，層板總是不在，又沒有地方可等。牆上那些尖刺是做什麼用的？
bookmark-idea = 抱著屍體搭升降台上去，把它丟到牆上的尖刺上掛住。站在它上面，等移動層板過來。

interlibrary-loan-name = 館際借閱
interlibrary-loan-hint = 一個上了升降台，秤上就只剩一個，但秤要兩個。再數數看。
interlibrary-loan-idea = 在秤上留一具屍體，把另一具丟上升降台。你自己也站到秤上，直到它被送到為止。

overdue-name = 逾期未還
overdue-hint = 它們分秒不差，所以永遠碰不到面。什麼能讓升降台遲到？
overdue-idea = 死在近處那座升降台停靠的地方，用屍體卡住它。等另一座到了最遠端，再把屍體拉出來，兩座就能碰上。

ghost-writer-name = 幽靈寫手
ghost-writer-hint = 進去的就出不來，而且兩手空空。但下一回合，那雙手還會是空的嗎？
ghost-writer-idea = 進了閱覽室，站在層板上空抓一把，再朝踏板空丟一下。下一回合，趕在那一抓之前，把屍體丟上去。

light-reading-name = 輕小說
light-reading-hint = 上了那座秤，就別想再下來。三個都在上面，還有別的辦法變輕嗎？
light-reading-idea = 被抱著的軀體沒有重量。讓三個都掉到秤上，其中一個抱起另一個，等你過完橋再放下。

all-returns-name = 如數歸還
all-returns-hint = 最後那座秤要三個，但這三個都先有別的事要做。做完之後，各自能到哪裡？
all-returns-idea = 兩個幽靈在小秤上操縱升降台，然後走向大秤。把屍體掛在尖刺上墊腳；頂上的踏板會讓它掉下去。

between-the-lines-name = 字裡行間
between-the-lines-hint = 兩個人要上樓，卻要到最後一回合才有人開升降台。靠著牆走的幽靈，一遇到開口就會進去。
between-the-lines-idea = 兩條命先站上不動的升降台，等有尖刺的走道該過去了，再各朝一邊的牆走。最後由你開動升降台，它們就會各到各的樓層。

in-two-volumes-name = 上下兩冊
in-two-volumes-hint = 井口只能在樓上打開，所以六具屍體會一起下去。怎樣才能讓其中三具不跟著掉下去？
in-two-volumes-idea = 讓六具屍體疊成一堆落在活板上。先叫來層板，等它插進這一堆的中間，再打開活板。三具落下，另外三具被層板送到遠處的重踏板上。

## Chapel

blind-faith-name = 心誠則靈
blind-faith-hint = 靈幕擋得住你，擋不住你的幽靈。你到底走到了哪裡，幽靈知道嗎？
blind-faith-idea = 頂著靈幕走，估計夠下完樓梯了，再往左走五秒。你的幽靈會在另一邊照做一遍。

burden-of-proof-name = 負重前行
burden-of-proof-hint = 空著手才能穿過結界。這一定是壞事嗎？
burden-of-proof-idea = 把屍體丟過靈幕，再到另一邊撿起來。抱著它，那條長長的結界就是橋；到了出口上方再放手。

single-file-name = 前仆後繼
single-file-hint = 風只能吹到擋路的第一具軀體為止。誰能到那上面去？
single-file-idea = 連續三條命都頂著上面的靈幕走，一次比一次晚出發。每個幽靈都會倒在一股風裡，替後來的擋風。

as-above-so-below-name = 上行下效
as-above-so-below-hint = 你的幽靈會和你按同樣的鍵，只是不在同一層樓。
as-above-so-below-idea = 你的幽靈會掉到樓下。除了自己這層的尖刺，也要替它跳過樓下的尖刺和台階，到了門前還要繼續走。

rain-check-name = 風雨無阻
rain-check-hint = 兩股風，一把傘。還好你不會同時站在兩股風底下。
rain-check-idea = 把屍體丟上移動層板，等一下，再站到踏板上。下一回合從它底下過去，再等它移到第二股風那裡。

sunday-hat-name = 戴高帽
sunday-hat-hint = 幽靈能在風底下一路鑽過去，但那樣誰也護不住。它的個子還差一點。
sunday-hat-idea = 先等一下再往右走，讓幽靈在靈幕裡前進。下一條命趁它還沒出發，死在它頭上。然後跟在這頂帽子後面避風。

bring-out-your-dead-name = 一個都不能少
bring-out-your-dead-hint = 踏板要三具軀體，風口也要一具。風口要用多久呢？
bring-out-your-dead-idea = 用屍體堵住風口。最後過去的幽靈抱著它穿過靈幕，丟到高處的踏板上，再和另一個幽靈一起壓住低處那塊。

jacobs-ladder-name = 雅各的天梯
jacobs-ladder-hint = 你會從結界上掉下去，幽靈卻不會。怎樣讓每一格裡都有一個？
jacobs-ladder-idea = 每一格都放下一個幽靈，讓它先等著，再走到對面。你依序站在它們頭上過去；第一個還要回到踏板上，把風擋住。

life-after-death-name = 死而後生
life-after-death-hint = 幽靈活不過留下它的那條命。需要擋風的到底是誰？
life-after-death-idea = 讓一個幽靈穿過靈幕堵住風口。下一條命掉過結界後就能活下來，替自己的幽靈演完走到踏板的全程。

robbing-peter-name = 捷足先登
robbing-peter-hint = 你得抱著一具軀體才能走那麼遠。你的幽靈也需要嗎？
robbing-peter-idea = 抱著屍體走過長長的結界，才能活著走完全程。下一回合，搶在幽靈之前拿走屍體：幽靈空著手在下面走，你抱著屍體過去。

## Belfry

ring-and-run-name = 敲完就跑
ring-and-run-hint = 鐘聲有長有短。每口都聽一聽，再想怎麼走。
ring-and-run-idea = 兩道門得同時開著。先敲左上方響得久的那口鐘，再敲右邊響得短的那口，然後朝門跑。

dead-ringer-name = 死也要撞鐘
dead-ringer-hint = 只有一個撞鐘的，兩聲之間總有空檔，但那座橋容不得空檔。
dead-ringer-idea = 在兩個彈簧上各留一具屍體彈著。等第一具彈到最高處，再踏上第二個彈簧，讓兩邊的鐘聲互相補上空檔。

funeral-march-name = 送葬進行曲
funeral-march-hint = 四口鐘，一具屍體，還有四道不等人的門。送葬可急不得。
funeral-march-idea = 把屍體輕輕丟過裂牆。它會一路彈過去，依序敲響每口鐘，慢得足夠讓你在下面跟上。

curfew-name = 宵禁
curfew-hint = 往上要鐘響，往前要安靜。撞鐘的那位頭頂上掛著什麼？
curfew-idea = 留一具屍體在彈簧上撞鐘，再留一具在樓上。搭升降台上去，把樓上那具丟向吊燈，吊燈落下就會蓋住彈簧。

roman-candle-name = 一飛沖天
roman-candle-hint = 只彈一下，還差得遠。火箭是怎麼飛那麼高的？
roman-candle-idea = 讓一個幽靈先等著，再走上彈簧，其餘的都疊在它頭上。每一個都等腳下那個升到最高處再跳，你最後跳。

pass-it-on-name = 擊鐘傳花
pass-it-on-hint = 每口鐘都得有人來丟，也得有東西可丟。但沒人說非得用新的。
pass-it-on-idea = 一個幽靈把屍體丟過裂牆，敲響第一口鐘。另一個抱著它借彈簧上去，丟向第二口。你留在樓上。

ringing-the-changes-name = 同途殊歸
ringing-the-changes-hint = 它們走的都是同一條路，掉的也是同一個洞。那裡非得一直是個洞嗎？
ringing-the-changes-idea = 讓三個幽靈相隔幾秒，先後穿過靈幕。敲鐘關上它們腳下的閘，讓它們各自落在不同的踏板上。

like-clockwork-name = 環環相扣
like-clockwork-hint = 每條命都把下一條送高一點，而且全都有去無回。替後來的留足時間。
like-clockwork-idea = 一條命把另一條丟過裂牆，送它去踏板。第三條敲鐘讓升降台上去，第四條跳下去撞最後一口鐘，你再站在第五條頭上去彈簧。

bats-in-the-belfry-name = 見好就收
bats-in-the-belfry-hint = 屍體會把那口鐘敲個不停。誰能停下來，再去做別的事？
bats-in-the-belfry-idea = 一條命把另一條活著丟進塔裡。它彈跳著敲鐘，讓你通過第一道門，再轉向踏板，鐘聲也就停了。

for-whom-the-bell-tolls-name = 鐘為誰鳴
for-whom-the-bell-tolls-hint = 鐘一響，兩座升降台都會動，小的那座下降時還會經過一口鐘。怎樣才能讓它一直響？
for-whom-the-bell-tolls-idea = 在小升降台上疊起六具屍體，再站上大的那座，敲一下鐘。每具屍體下降時都會撞鐘，又把下一具送到鐘上。

## Conservatory

leaf-curl-name = 冰壺
leaf-curl-hint = 一路跑到踏板，下一個你就沒有冰可走了。只有火苗才會讓冰融化。
leaf-curl-idea = 跑到冰上的那一刻死去。屍體會一路滑到踏板上，把冰完好地留給你。

bed-of-roses-name = 玫瑰花床
bed-of-roses-hint = 你的墊腳石不會留在原地。這真是壞事嗎？
bed-of-roses-idea = 先等一下，再衝進刺叢。下一回合，趁幽靈還沒出發站到它頭上，把它的屍體當雪橇滑過去。

windfall-name = 喜從天降
windfall-hint = 屍體過不了結界。屋頂是什麼做的？
windfall-idea = 先等一下，再衝進屋頂的刺叢。下一回合搶先進屋，靠彈簧跳上去，在屍體的去路上融出一個洞。

the-quick-and-the-dead-name = 生死殊途
the-quick-and-the-dead-hint = 丟上去的每具屍體，最後都停在同一塊踏板上。
the-quick-and-the-dead-idea = 把屍體丟到冰上，它會滑到遠處的踏板。再丟一個活著的幽靈，它會融開冰掉下去，走到下面的踏板上。

late-drop-name = 瓜熟蒂落
late-drop-hint = 吊燈要先後壓住兩塊踏板，換過去的時候，你得在兩道門之間。
late-drop-idea = 一條命把另一條丟向吊燈，讓燈落在冰上。等你過了第一道門，它再把那個還活著的幽靈丟上去，把冰融掉。

bedding-out-name = 一個蘿蔔一個坑
bedding-out-hint = 滑行的屍體不會停在那些踏板上。被載過去的也許會，而且屋頂越來越低。
bedding-out-idea = 讓一個幽靈先等著再衝進刺叢，在它頭上疊五具屍體。這一疊往前滑時，屋頂每低一階，就把一具掃到踏板上。

take-a-cutting-name = 剪枝
take-a-cutting-hint = 擋路的只是冰牆的頂端，可是火苗會把它一路融到底。怎麼讓火苗在那之前死去？
take-a-cutting-idea = 把活著的幽靈丟向冰牆頂端，讓它在滑下去之前死去：丟得高一些，就會撞上刺叢。再把屍體從洞口丟過去。剩下的冰會替你擋風。

return-ticket-name = 來回票
return-ticket-hint = 你沒辦法搭車穿過靈幕，幽靈卻可以。到了那頭，它手邊會有什麼？
return-ticket-idea = 一個幽靈當雪橇，另一個乘著它穿過靈幕。到了盡頭，乘客抓起雪橇丟到樓上，讓它滑回踏板。

runners-name = 雪橇接力
runners-hint = 雪橇一碰到石頭地就停下。帶上什麼，它才能自己再出發？
runners-idea = 疊起三條命，你站在最上面。最下面的衝進刺叢當雪橇。每次雪橇停下，下一個就跳到空著的冰上，接著當雪橇。

deadheading-name = 花開二度
deadheading-hint = 站在屍體上的火苗融不了冰。時候到了，它要怎麼下去？
deadheading-idea = 讓一具屍體落在井裡的重踏板上，再讓活著的幽靈落在它頭上。等你過了橋，幽靈抓起腳下的屍體，抱著它融開冰，落到下面的重踏板上。

## Gallery

still-life-name = 靜物畫
still-life-hint = 畫像一看見火苗，活板就關上。什麼能擋在它面前，又不是火苗？
still-life-idea = 走過活板，死在眼睛前面。下一回合，屍體替你擋住視線，活板就一直開著。

eye-to-eye-name = 互相照看
eye-to-eye-hint = 每隻眼睛都撐著另一座橋，而冰不讓任何人站著等。
eye-to-eye-idea = 走下面的路，掉下去後繼續走。下一回合，和幽靈同步走過上面的橋：你們互相撐著對方。

late-period-name = 晚期作品
late-period-hint = 門要眼睛看見火苗，橋卻要它看不見。一個模特兒兩樣都能辦到，只是不能同時。
late-period-idea = 站著不動六秒再死。把這個幽靈丟到眼睛前：活著時它開門，死後它替橋上的你擋住視線。

throwing-shade-name = 過眼雲煙
throwing-shade-hint = 那道視線裡放不住屍體。不過閘只要開一下就夠了。
throwing-shade-idea = 留下一具屍體。下一條命等一會兒，再把它往上丟過天窗。最後，在它穿過視線時頂著閘走。

family-tree-name = 全家福
family-tree-hint = 三隻眼睛必須看見火苗，和它們相間的三隻卻不能看見。
family-tree-idea = 在井裡疊起六條命，一死一活交替，讓每塊橋板同時出現，風也吹不出來。

grandmothers-footsteps-name = 一二三，木頭人
grandmothers-footsteps-hint = 只要前面有屍體，地板就還在。扛著的不算。
grandmothers-footsteps-idea = 留下兩具屍體，輪流往前送：躲在遠的那具後面，抓起近的，丟到更遠處。

the-unveiling-name = 揭幕
the-unveiling-hint = 鐘只能把幕拉開一秒。什麼能讓它一直開著？又是什麼掉下來擋了路？
the-unveiling-idea = 眼睛透過自己的門看見火苗，門就一直開著。一條命跳下去撞鐘，模特兒要在鐘聲停下前抓起那具屍體。

taking-sides-name = 左右為難
taking-sides-hint = 幽靈先要一隻眼睛，再要另一隻，最後兩隻都要。空著的大廳只能全給或全不給。
taking-sides-idea = 死在兩隻眼睛中間，再讓一個幽靈穿過靈幕。第一座橋站在屍體左邊，第二座站在右邊，第三座把它抓起來。

travelling-exhibition-name = 巡迴展覽
travelling-exhibition-hint = 眼睛看見你，渡船才來；看不見你，它才走。你叫船的時候，誰來裝貨？
travelling-exhibition-idea = 先留下一具屍體。下一回合等一下，把它丟過牆，落進豎井。最後穿過結界叫船上船：屍體落在你前面，替你擋住視線。

hanging-committee-name = 掛畫委員會
hanging-committee-hint = 肖像要模特兒坐在釘床上，但模特兒一就位，去升降台的路就關了。模特兒非得一動也不動嗎？
hanging-committee-idea = 把屍體丟進凹洞當座位，再把活著的幽靈丟上去。它不停跳出視線，讓你穿過閘、登上升降台，然後才坐定。

## Laundry

pressing-engagement-name = 蒸蒸日上
pressing-engagement-hint = 沒人能活著穿過蒸氣。地板在往哪邊走？
pressing-engagement-idea = 踏板旁的輸送帶方向不對。爬到上面那條，死在蒸氣裡，它會把屍體送到踏板上。

out-of-order-name = 暫停使用
out-of-order-hint = 下一個傳送口被堵住，這一個就沒有作用。可是只能從裡面堵。
out-of-order-idea = 扛著屍體穿過傳送口，用它砸落吊燈，堵住入口。下一回合讓那個幽靈先走，你再走過失靈的傳送口。

through-the-wringer-name = 壓力山大
through-the-wringer-hint = 屍體在這裡就是木筏。它能從壓衣機下面過去，你不能。
through-the-wringer-idea = 死在上游，再踩著屍體避開蒸氣。它從壓衣機下面過時，你從上面翻過去，等它出來再落回它身上。

up-the-spout-name = 有起有落
up-the-spout-hint = 每個傳送口只通往下一個。上去的總會下來。
up-the-spout-idea = 斜著丟進一具屍體，它會留在第二個房間。另一具筆直往上丟：它會落回第二個傳送口，從第三個出來。

clothes-peg-name = 曬衣夾
clothes-peg-hint = 屍體能擋住蒸氣，只要它肯待著不動。它該落在吊燈的哪一邊？
clothes-peg-idea = 背對吊燈把屍體丟進傳送口，讓它從後面砸中吊燈。輸送帶會把它頂在吊燈上，正好在風口下面。

spin-cycle-name = 高速脫水
spin-cycle-hint = 只有丟出的軀體能撞碎塞子，而落地之前都算丟出。它非得現在落地嗎？
spin-cycle-idea = 把活著的幽靈丟進滾筒，讓它不停地往下掉。再去堵住上面的傳送口，它就會撞穿塞子，再向左走到眼睛前。

rinse-and-repeat-name = 再洗一遍
rinse-and-repeat-hint = 兩盞吊燈都得等你到了樓下再落，可是能丟的東西只有一件。誰能把它送回去？
rinse-and-repeat-idea = 把屍體丟向左邊的吊燈，等一下，再空手抓一次，朝右邊的吊燈丟。下一回合，把那具屍體放進排水口，它就會回到幽靈手邊。

hand-me-down-name = 舊衣新用
hand-me-down-hint = 活著到地窖的人需要一個台階。台階不必走同一條路。
hand-me-down-idea = 一條命幫你讓另一條掉下活板，然後自己進傳送口。另一條在牆邊跳個不停，輸送帶會把屍體送到它腳下。

between-the-sheets-name = 夾心被子
between-the-sheets-hint = 眼睛要一路看著輸送帶上的活人。蒸氣從上面來，也貼著地板來。
between-the-sheets-idea = 在活板上靠牆疊起屍體、活著的幽靈和另一具屍體。打開活板，趁輸送帶把夾心送向眼睛時過橋。

sort-yourself-out-name = 分門別類
sort-yourself-out-hint = 每個傳送口取走一疊中的一層。數數每塊踏板要幾具。
sort-yourself-out-idea = 讓六條命下滑道，中間留出間隔。敲鐘打開活板，讓它們按三具、兩具、一具分批離開，傳送口會按高度分配。

## Ballroom

two-left-feet-name = 左右不分
two-left-feet-hint = 你和幽靈都會從鏡子裡落下。看看幽靈之後往哪邊走。
two-left-feet-idea = 爬上右邊空著的樓梯，站到本該有踏板的位置。你的鏡像會爬上靈幕後面的樓梯。

the-dying-swan-name = 垂死的天鵝
the-dying-swan-hint = 鏡子只會讓活著的掉頭。
the-dying-swan-idea = 朝踏板跳過去，在第一面鏡子前死掉。屍體會保持速度，飛過所有鏡子。

take-the-floor-name = 步入舞池
take-the-floor-hint = 那片地板能讓幽靈一路走到底，只要你活得夠久。在哪裡可以一直走下去？
take-the-floor-idea = 背對舞池穿過鏡子，頂著牆一直走，不時跳一下。幽靈會轉身走過舞池，你就站在它頭上。

swept-off-your-feet-name = 抱個滿懷
swept-off-your-feet-hint = 你只能往左頂，所以從鏡子裡落下的都會往右走。鏡子照得到被抱著的幽靈嗎？
swept-off-your-feet-idea = 讓一個幽靈抱著另一個落下，穿過鏡子再放手。只有抱人的那個左右對調，同一個鍵就讓它們各奔東西。

reverse-turn-name = 反身轉
reverse-turn-hint = 幽靈在鏡子下每跳一次就會轉身，你又沒有地方往左走。起跳之前，它該朝哪邊？
reverse-turn-idea = 在前兩級台階前，先原地跳一下，真正起跳時幽靈就會轉回前方。到第三級只跳一次，它就會沿著樓台往回走到踏板上。

side-to-side-name = 左右逢源
side-to-side-hint = 你淹死在這邊，幽靈卻淹死在那邊。怎樣才能比上次走得更遠？
side-to-side-idea = 左右輪流走。每條命踩著一邊的屍體多活一會兒，它的幽靈就能替另一邊再添一具。

the-dip-name = 點到為止
the-dip-hint = 鏡子在高處，有塊踏板卻在低處。升降台非得升到頂嗎？
the-dip-idea = 把一個幽靈只升到鏡子那裡就放下來，讓它轉身走下面的路。再把另一個送到頂上。

the-last-waltz-name = 最後的華爾滋
the-last-waltz-hint = 有兩個得往左走，卻只能抱一個下去。還有什麼能讓幽靈轉回來？注意，左右對調的幽靈丟的方向也相反。
the-last-waltz-idea = 最後一個幽靈抱著一個舞伴下去，不讓它被對調。再把另一個丟過吊燈和高處的鏡子，所以丟的時候要朝反方向瞄準。

head-and-shoulders-name = 高人一等
head-and-shoulders-hint = 你不能跳，你的幽靈也一樣。一個可以把另一個丟進鏡子，但誰來把它自己抱起來？
head-and-shoulders-idea = 讓一個幽靈落到另一個頭上，下面的走到牆邊。只有上面的會左右對調。它再抱起下面的，按著右，向左走到秤上。

wallflower-name = 壁花
wallflower-hint = 你往左走不了幾步就會死，而能被丟進鏡子的幽靈只有一個。它的舞伴怎麼跟著去？
wallflower-idea = 第二個幽靈把第一個丟進鏡子。等它回來，讓第二個落到它頭上。它按著右，跳上台階，頂著舞伴向左走，再被舞伴丟到高處的踏板上。

## Beacon

over-my-dead-body-name = 除非我死
over-my-dead-body-hint = 不點燃它就出不去，你又沒辦法比它先到閘前。能不能讓什麼擋住它？
over-my-dead-body-idea = 跑到火星前面，死在引線上。下一回合，火星停在屍體那裡，閘就一直開著。

pace-yourself-name = 慢慢來
pace-yourself-hint = 關閘的火星也負責開門。不能讓它停，只能讓它慢。
pace-yourself-idea = 死在輸送帶上，就在火星前面。它只能以奔跑的一半速度跟著屍體，燒到頭時你正好在閘和門之間。

dead-mans-switch-name = 死人開關
dead-mans-switch-hint = 引線燒完時，升降台只上去一次。攔住火星只是一半的工作。
dead-mans-switch-idea = 死在引線上。下一條命在屍體旁等夠下樓的時間，再抓起它。最後，在幽靈動手時站在升降台上。

both-ends-name = 蠟燭兩頭燒
both-ends-hint = 一根引線要火苗，另一根要屍體。你只多一條命，所以它得兩樣都當。
both-ends-idea = 在坑邊等著。下一回合，把活著的幽靈丟過懸空的線頭，讓它死在牆上的尖刺上，壓住另一根引線。

crossed-wires-name = 縱橫交錯
crossed-wires-hint = 四顆火星，只有兩條命去攔。最好到的交叉點，不在正確的那一對裡。
crossed-wires-idea = 交叉點上的屍體能攔住兩顆火星。把幽靈丟上通道，讓它走到左上的交叉點，你自己死在右下那個。

candle-clock-name = 蠟燭鐘
candle-clock-hint = 火裡的一具屍體能換來一秒半。三具一起燒，也不會更久。
candle-clock-idea = 在煙道裡疊起三條命，一個踩著一個。它們依序熔掉，火星每具都要等，你就有時間過閘。

pulling-strings-name = 穿針引線
pulling-strings-hint = 火星得在你走到閘和門之間時燒到頭，卻沒有人留下來放行。能不能把屍體帶著走？
pulling-strings-idea = 死在引線上。下一回合，貼著結界把屍體丟到上一層，趕在火星前面，你自己走樓梯。每層都這樣做，過了閘再把它抓起來。

many-happy-returns-name = 生日快樂
many-happy-returns-hint = 十二根引線，十二個燭杯。人人都有位置，你上升降台之前，誰的火都不能升上去。
many-happy-returns-idea = 往每個燭杯裡送一條命。從下面點燃全部十二根引線，再經傳送口去升降台。最後一根引線讓屍體落下，放行所有火星。

order-of-precedence-name = 先來後到
order-of-precedence-hint = 三顆火花走同一條路，只有中間那顆是朋友。活著的軀體一顆也擋不住。
order-of-precedence-idea = 讓一個幽靈跑過中間那條引線的盡頭再死，擋住最快的火花。另一個在起點附近等著，在第二顆過去之後、最慢的到來之前死去。

pulling-the-rug-name = 釜底抽薪
pulling-the-rug-hint = 要疊六個才碰得到最高的引線，但誰也沒辦法把最上面那具屍體搬走。它們非得都是死的嗎？
pulling-the-rug-idea = 在井裡把五具屍體疊在一個活著的幽靈頭上，讓每具各擋住一個火花。等你到了兩道閘和門之間，幽靈穿過靈幕走開，整疊就落了下去。
