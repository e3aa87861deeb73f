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

## Conservatory

## Gallery

## Laundry

## Beacon
