## Cellar

mind-the-step-name = 急がば回れ
mind-the-step-hint = 出口は真上。でも、そこへの道は真上にない。向こう端を見てこよう。
mind-the-step-idea = 右へ行き、棚をジャンプで上り、上の道を戻ってくる。ジャンプは長押しで高くなる。

stepping-stone-name = 捨て石
stepping-stone-hint = ひと跳びではだれにも越せない。それでも跳んで、どうなるか見てみよう。
stepping-stone-idea = できるだけ遠くへ跳んで、トゲで死ぬ。次のターンで自分のなきがらに着地し、もう一度跳ぶ。

paperweight-name = つけもの石
paperweight-hint = 扉が開くのは、スイッチに何かが乗っている間だけ。置いていけるものは？
paperweight-idea = スイッチまで上り、その上で死ぬ。次のターンは、なきがらが扉を開けておいてくれる。

leg-up-name = 肩車
leg-up-hint = なきがらの踏み台では、あの壁には低すぎる。踏み台がまだ生きていたら？
leg-up-idea = 壁の下で待ってから、何度か跳ぶ。次のターンでそのおばけの頭に乗り、いちばん高いところで跳ぶ。

waste-not-name = もったいないおばけ
waste-not-hint = 踏み台も重しもいるのに、体はひとつ。床が開いたら、その体はどこへ行く？
waste-not-idea = 壁の下の床扉で死ぬ。なきがらを踏んで上のスイッチへ行き、落ちたなきがらを拾って、もうひとつのスイッチへ運ぶ。

light-work-name = 一石二鳥
light-work-hint = スイッチはふたつ、使える命はひとつ。この部屋で、ほかに重そうなものは？
light-work-idea = なきがらを投げてランプに当て、そのまま奥のスイッチに乗せる。ランプは手前のスイッチに落ちる。

skittles-name = 将棋倒し
skittles-hint = 下へ投げに行った者は戻れない。出口へ行くのは、別のだれかでもいいのでは？
skittles-idea = 上のスイッチで死ぬ。次に、そのなきがらを下へ運び、ランプの列に投げる。最後は、おばけが持ち去る前に最初の扉を抜ける。

running-errands-name = はじめてのおつかい
running-errands-hint = あのスイッチには投げても届かない。でもおばけは、どこにいても道ではなく操作をなぞる。
running-errands-idea = 壁ぎわで待ってから、壁に向かって5秒歩く。次のターン、待っているおばけを上へ投げると、スイッチまで歩いていく。

one-good-turn-name = 情けは人のためならず
one-good-turn-hint = ふたつの蔵は、たがいの鍵を持っている。先に降りる者は、まだ生まれていない友を信じるしかない。
one-good-turn-idea = 左へ行ってスイッチを踏み、そのあと扉が開いているつもりで先へ歩く。次の命が右でその扉を開け、お返しに通してもらう。

bottoms-up-name = はしご酒
bottoms-up-hint = 穴はふたつ、ひと投げで越せるのはひとつ。たるの中で二投目を投げるのはだれ？
bottoms-up-idea = 1人目は歩くだけ。2人目はそれを穴の向こうへ投げ、もう一度持って投げるふりをする。そのふりに間に合うよう、2人目も投げこむ。

## Kitchen

stone-soup-name = 沈む瀬あれば
stone-soup-hint = なきがらは浮くけれど、スイッチに必要だ。ほかに足場になるものは？
stone-soup-idea = なきがらを投げてランプを落とし、そのままスイッチに乗せる。沈んだランプが飛び石になる。

through-the-crust-name = 虫食い階段
through-the-crust-hint = 階段はまだない。投げた体は、どんな形の穴をあける？
through-the-crust-idea = なきがらを斜め上に投げてひび壁を壊し、できた階段を上る。次に、ひびの床の上で真上に投げる。

hot-on-your-heels-name = ろうは熱いうちに
hot-on-your-heels-hint = ろうは炭火の上では長くもたない。でも、すぐには消えない。
hot-on-your-heels-idea = 火ひとつに命をひとつ使い、毎ターン前の命のすぐ後ろを行く。なきがらがとける前に渡る。

after-you-name = お先にどうぞ
after-you-hint = 扉番は下の階でも必要になる。スイッチのほかに、扉を閉まらなくするものは？
after-you-idea = しばらくスイッチを踏み、扉へ行って押し続ける。次のターンは戸口に立っておばけを通し、いかだにする。

rising-damp-name = 浮かばれる話
rising-damp-hint = 扉番は階段を使えない。ほかに上と下をつないでいるものは？
rising-damp-idea = しばらくスイッチを踏み、管の根もとでおぼれる。なきがらは上の水槽まで浮かぶので、それを踏んで渡る。

serving-hatch-name = お持ち帰り
serving-hatch-hint = 踏み台は上でもまた、生きたまま必要になる。途中まで来てもらえないかな。
serving-hatch-idea = 配ぜん口の下で跳び続ける。次のターン、そのおばけで上り、跳んだところを棚ごしに持つ。上でも同じようにする。

out-of-the-fire-name = 火中の栗
out-of-the-fire-hint = スイッチは3つ、体は2つ。煙突を落ちた者がとけるまでには、少し間がある。
out-of-the-fire-idea = 屋根裏のスイッチを踏んでから、煙突に落ちる。2人目がそのなきがらを火から拾い、ふたりで残りのスイッチを押さえる。

dinner-is-served-name = 三名様ご案内
dinner-is-served-hint = 席は3つ、運びこめる客はひとり。それぞれの煙突の下には何がある？
dinner-is-served-idea = 扉番はそれぞれスイッチで待ってから、煙突に落ちる。その前に、3つ目の体を投げて栓をふたつとも壊し、最後のスイッチに乗せる。

crouton-name = 落としぶた
crouton-hint = 壁を越えたものはみなスープに落ちる。先に何かが浮いていたら？
crouton-idea = なきがらを鍋に投げ、生きたおばけも同じように投げる。おばけはなきがらに着地し、先に演じておいたジャンプで岸へ渡る。

upper-crust-name = 棚からぼたもち
upper-crust-hint = 扉番は屋根裏に閉じこめられ、でも下で必要だ。そこの床は何でできている？
upper-crust-idea = 屋根裏のスイッチを踏んでから、長く右へ歩く。下になきがらを運び、おばけの足もとの床を壊す。落ちたおばけは奥のスイッチへ歩く。

## Library

call-slip-name = 呼び出し番号
call-slip-hint = 死者はリフトを呼べる。でも、二度と手放さない。
call-slip-idea = 客が乗りこめるだけの間スイッチに立ち、それから降りる。次のターンは自分がその客になる。

cross-reference-name = 伏線回収
cross-reference-hint = 閉じた格子は床になる。初めてそこを歩くときにも、床は必要？
cross-reference-idea = 待ってから奥のスイッチへ歩き、落ちても歩き続ける。次のターンで手前のスイッチを踏むと、おばけは閉じた格子を渡る。

bookmark-name = しおり
bookmark-hint = リフトが上がると、棚はいつも留守。待つ場所もない。あのトゲは何のため？
bookmark-idea = なきがらをリフトで運び上げ、壁のトゲに投げて刺す。その上で動く棚を待つ。

interlibrary-loan-name = 自分を勘定に入れて
interlibrary-loan-hint = リフトにひとつ使うと、はかりにはひとつ。はかりはふたつほしい。もう一度数えてみよう。
interlibrary-loan-idea = なきがらをひとつはかりに置き、もうひとつをリフトに投げる。それが届くまで、自分もはかりに乗る。

overdue-name = 延滞のすすめ
overdue-hint = どちらも時間に正確だから、決して出会わない。リフトを遅らせるには？
overdue-idea = 手前のリフトが着く場所で死に、なきがらでつかえさせる。もう一台が向こう端にいるときに引き抜けば、二台は出会う。

ghost-writer-name = ゴーストライター
ghost-writer-hint = 入った者は手ぶらのまま出られない。でも、次も手ぶらとはかぎらない。
ghost-writer-idea = 閲覧室の棚に立ち、何もないところをつかんでスイッチへ投げる。次のターン、つかむ瞬間に合わせてなきがらを投げ上げる。

light-reading-name = 軽い読みもの
light-reading-hint = あのはかりからは、だれも降りられない。3人のまま軽くなる方法は？
light-reading-idea = 持たれた体に重さはない。はかりに3人落とし、橋が必要な間だけひとりに別のひとりを持たせ、あとで置かせる。

all-returns-name = 全巻返却
all-returns-hint = 最後のはかりには3人いる。でも3人とも先に仕事がある。終わったとき、どこにいられる？
all-returns-idea = おばけ2人が小さいはかりでリフトを動かし、それから大きいはかりへ歩く。なきがらはトゲに刺して足場にする。上のスイッチでそれが外れる。

between-the-lines-name = 行間を読む
between-the-lines-hint = 乗るのはふたり。リフトを動かす者は最後のターンまでいない。壁を押すおばけは、最初のすきまに入る。
between-the-lines-idea = ふたりが止まったリフトに乗り、トゲの通路を過ぎるころまで待って、左右別々の壁を押す。最後にリフトを動かすと、それぞれの階で降りる。

in-two-volumes-name = 上巻と下巻
in-two-volumes-hint = 落とし口は上からしか開かず、6つとも一緒に落ちてしまう。3つだけ引き止めるには？
in-two-volumes-idea = 床扉の上になきがらを6つ積む。棚を呼んで山の真ん中に差しこみ、それから床扉を開く。3つは落ち、3つは棚が奥のはかりへ運ぶ。

## Chapel

blind-faith-name = 信じる者は
blind-faith-hint = とばりはきみを止めるが、おばけは止めない。きみがどこまで行けたか、おばけは知っている？
blind-faith-idea = 階段にかかる時間だけとばりを押し、それから左へ5秒歩く。おばけが向こう側でそのとおりに動く。

burden-of-proof-name = 重荷を負うて
burden-of-proof-hint = 結界は手ぶらでないと通れない。それは、いつも困ること？
burden-of-proof-idea = なきがらをとばりの向こうへ投げ、回りこんで拾う。持っていれば長い結界は橋になる。出口の上で手放す。

single-file-name = 風よけ巡礼
single-file-hint = すきま風は、最初にぶつかる体までしか吹かない。あそこへ上がれるのはだれ？
single-file-idea = 3つの命で、少しずつ出発を遅らせて上のとばりを押す。おばけは順に風の中で倒れ、後の者の風よけになる。

as-above-so-below-name = 天にも地にも
as-above-so-below-hint = おばけはきみと同じキーを押す。ただし、別の階で。
as-above-so-below-idea = おばけは下の部屋に落ちる。自分のトゲだけでなく、下のトゲと段差のぶんも跳び、扉を押し続ける。

rain-check-name = 置き傘
rain-check-hint = 風はふたつ、傘は一本。でも両方の下に同時に立つことはない。
rain-check-idea = なきがらを動く棚に投げ、待ってからスイッチに乗る。次のターンはその下をくぐり、ふたつ目の風まで動くのを待つ。

sunday-hat-name = かさ地蔵
sunday-hat-hint = おばけは風の下を歩けるが、それでは風よけにならない。背が少し足りない。
sunday-hat-idea = 待ってから右へ歩き、おばけにとばりの中を進ませる。次は、動きだす前にその頭の上で死ぬ。最後は、そのかさの陰について行く。

bring-out-your-dead-name = 野辺送り
bring-out-your-dead-hint = スイッチに体が3つ、風穴に1つ。風穴には、いつまで必要？
bring-out-your-dead-idea = なきがらで風穴をふさぐ。最後に渡るおばけがそれを持ってとばりを抜け、高いスイッチに投げ、低いほうでもうひとりと並ぶ。

jacobs-ladder-name = 三途の渡し
jacobs-ladder-hint = きみは結界を抜けて落ちるが、おばけは落ちない。それぞれの区画へ、どうやって入れる？
jacobs-ladder-idea = 各区画におばけを落とし、待ってから渡らせる。順に乗り継ぎ、最初のおばけはスイッチへ戻して風を止める。

life-after-death-name = 後生大事
life-after-death-hint = おばけは、元の命より長くは生きない。風よけが必要なのはだれ？
life-after-death-idea = おばけをひとり、とばりの先へ送って風穴をふさぐ。次の命は結界を落ちても生き残り、おばけがスイッチまで歩く道のりを演じきれる。

robbing-peter-name = お株をうばう
robbing-peter-hint = きみは体を持っていないと、あそこまで歩けなかった。おばけはどう？
robbing-peter-idea = なきがらを持って長い結界を渡り、最後まで歩く。次のターンはおばけより先にそれを取る。おばけは手ぶらで下を歩き、きみは持って渡る。

## Belfry

ring-and-run-name = ピンポンダッシュ
ring-and-run-hint = 鐘によって鳴る長さは違う。回る順を決める前に、聞きくらべよう。
ring-and-run-idea = 扉はふたつ同時に開ける。まず左上の長く鳴る鐘、次に右の短い鐘を鳴らして、扉へ走る。

dead-ringer-name = あうんの呼吸
dead-ringer-hint = 鳴らし手がひとりだと、音に切れ目ができる。橋は切れ目に耐えられない。
dead-ringer-idea = 両方のバネでなきがらをはねさせる。ひとつ目が頂点にいるときにふたつ目に乗れば、たがいの切れ目を埋めて鳴る。

funeral-march-name = 葬送行進曲
funeral-march-hint = 鐘が4つ、なきがらが1つ、待ってくれない扉が4つ。葬列は急ぐものではない。
funeral-march-idea = なきがらを弱く投げてひび壁を抜く。はねながら順に鐘を鳴らすので、下をついて行ける。

curfew-name = 鳴りをひそめて
curfew-hint = 上るには鐘の音、進むには静けさがいる。鳴らし手の上には何が下がっている？
curfew-idea = なきがらをひとつバネで鳴らさせ、もうひとつを上に残す。上ってそれをランプに投げると、ランプが落ちてバネをふさぐ。

roman-candle-name = たまや、かぎや
roman-candle-hint = 一回はねたくらいでは全然足りない。ロケットはどうやってあんなに高く上がる？
roman-candle-idea = 待ってからバネへ歩くおばけの上に積み重なる。下の者が頂点に来たら順に跳び、最後にきみが跳ぶ。

pass-it-on-name = 鐘は天下の回りもの
pass-it-on-hint = どの鐘にも、投げ手と投げるものがいる。新品でなくてもかまわない。
pass-it-on-idea = おばけがなきがらを投げ、ひび壁ごしに最初の鐘に当てる。別のおばけがそれを持ってバネで上がり、次の鐘に投げる。きみは上で待つ。

ringing-the-changes-name = 同じ穴のむじな
ringing-the-changes-hint = みな同じ道を歩き、同じ穴に落ちる。そこは、いつも穴でなくてもいいのでは？
ringing-the-changes-idea = おばけ3人を、数秒ずつずらしてとばりの先へ送る。鐘で足もとの格子を閉め、別々のスイッチに落とす。

like-clockwork-name = からくり時計
like-clockwork-hint = どの命も次の命を少し高く上げ、戻ってはこない。後から来る者の時間を残そう。
like-clockwork-idea = 1人が別の1人を投げ、ひび壁ごしにスイッチへ。3人目が鐘でリフトを上げ、4人目が最後の鐘に飛びこみ、きみは5人目に乗る。

bats-in-the-belfry-name = 鐘の切れ目
bats-in-the-belfry-hint = なきがらは、あの鐘をいつまでも鳴らす。途中でやめて、別の仕事に移れるのはだれ？
bats-in-the-belfry-idea = 1人が別の1人を生きたまま塔へ投げる。きみが最初の扉を抜ける間ははねて鳴らし、それからスイッチへそれると、鐘がやむ。

for-whom-the-bell-tolls-name = 除夜の鐘
for-whom-the-bell-tolls-hint = 鐘が鳴る間、リフトは二台とも動く。小さいほうは別の鐘の横を下りる。それを鳴らし続けるには？
for-whom-the-bell-tolls-idea = 小さいリフトになきがらを6つ積み、大きいリフトに乗って一度鳴らす。なきがらが下りながら鐘を打ち、それで次のなきがらが鐘まで下りる。

## Conservatory

leaf-curl-name = すべりこみ往生
leaf-curl-hint = スイッチまで走ると、次のきみの氷が残らない。氷をとかすのは火だけ。
leaf-curl-idea = 走ったまま、氷の手前で死ぬ。なきがらはスイッチまですべり、氷はそのまま残る。

bed-of-roses-name = いばらの道
bed-of-roses-hint = 踏み石は、置いた場所にじっとしていない。それは悪いこと？
bed-of-roses-idea = 待ってからトゲへ走る。次のターン、動きだす前のおばけに乗り、そのなきがらをそりにして渡る。

windfall-name = 果報は下で待て
windfall-hint = なきがらは結界から入れない。屋根は何でできている？
windfall-idea = 待ってから屋根のトゲへ走る。次のターンは先に中へ入り、バネで跳んで、なきがらの通り道に穴をとかしておく。

the-quick-and-the-dead-name = 生死の分かれ目
the-quick-and-the-dead-hint = 上へ投げたなきがらは、みな同じスイッチに行きつく。
the-quick-and-the-dead-idea = なきがらを氷に投げると、奥のスイッチまですべる。続けて生きたおばけを投げると、氷をとかして落ち、下のスイッチへ歩く。

late-drop-name = 二段オチ
late-drop-hint = ランプが押すスイッチはふたつ。切り替わるとき、きみは扉と扉の間にいること。
late-drop-idea = 1人が別の1人をランプに投げ、氷の上に落とす。きみが最初の扉を抜けたら、同じおばけを生きたままもう一度投げ、氷をとかす。

bedding-out-name = 田植え
bedding-out-hint = すべるなきがらは、あのスイッチでは止まらない。運ばれたものなら？ 屋根はだんだん低くなる。
bedding-out-idea = 待ってからトゲへ走るおばけに、なきがらを5つ積む。山がすべると、屋根の段ごとにひとつずつスイッチへ落ちる。

take-a-cutting-name = 氷の切り窓
take-a-cutting-hint = じゃまなのは氷の壁の上だけ。でも火は下までとかしてしまう。その前に火を消すには？
take-a-cutting-idea = 生きたおばけを氷の壁の上へ投げ、すべり落ちる前に死なせる。高く投げればトゲに当たる。あいた穴へなきがらを投げる。残った氷が風よけになる。

return-ticket-name = とんぼ返り
return-ticket-hint = きみは乗ったままとばりを抜けられないが、おばけならできる。着いたとき、手もとに何がある？
return-ticket-idea = おばけ1人がそりになり、もう1人が乗ってとばりを抜ける。向こう端で乗り手がそりを持って上へ投げると、スイッチまですべって戻る。

runners-name = そりが合う
runners-hint = 氷が終わると、そりも止まる。自分で走りだすものを積んでいけないかな。
runners-idea = 命を3つ積んで、上に乗る。いちばん下がトゲへ走ってそりになる。そりが止まるたび、次の命がむき出しの氷へ跳んで次のそりになる。

deadheading-name = 足もとを見る
deadheading-hint = なきがらの上に立つ火は、何もとかさない。いざというとき、どうやって下りる？
deadheading-idea = 縦穴のはかりになきがらを落とし、その上に生きたおばけを落とす。きみが橋を渡ったら、おばけが足もとのなきがらを持ち、氷をとかして下のはかりへ落ちる。

## Gallery

still-life-name = 静物画
still-life-hint = 肖像が火を見ると、わなが閉じる。視線をさえぎれて、火ではないものは？
still-life-idea = わなを通りすぎて、目の前で死ぬ。次のターンはなきがらの陰になり、わなは開いたまま。

eye-to-eye-name = 目には目を
eye-to-eye-hint = それぞれの目が、相手の橋を支える。氷の上では立ち止まって待てない。
eye-to-eye-idea = 下の道を行き、落ちても歩き続ける。次のターンは、おばけと足並みをそろえて上の橋を渡る。たがいに支え合える。

late-period-name = 死後の名声
late-period-hint = 扉のためには火を見せたい。橋のためには見せたくない。モデルひとりで両方できる。同時でなければ。
late-period-idea = 6秒じっとしてから死ぬ。そのおばけを目の前へ投げ上げる。生きている間は扉を開け、死んだら橋のきみを隠す。

throwing-shade-name = 目を盗む
throwing-shade-hint = あの視線の中に、なきがらは置けない。でも格子は一瞬開けばいい。
throwing-shade-idea = なきがらを残す。次は、少し待ってから天窓へ投げ上げる。最後は、それが視線を横切るときに格子を押している。

family-tree-name = 半死半生
family-tree-hint = 3つの目には火を見せ、その間の3つには見せてはいけない。
family-tree-idea = 縦穴に6つの命を、死者と生者が交互になるよう積む。橋の板がすべてそろい、すきま風も閉じこめられる。

grandmothers-footsteps-name = だるまさんがころんだ
grandmothers-footsteps-hint = 前になきがらがある間、床はもつ。持っているものは数に入らない。
grandmothers-footsteps-idea = なきがらをふたつ残し、交互に先へ送る。奥のものの陰で手前のものを拾い、さらに先へ投げる。

the-unveiling-name = 除幕式
the-unveiling-hint = 鐘で幕が1秒だけ開く。開けたままにするには？ そして、何が落ちてきてじゃまをする？
the-unveiling-idea = 自分の扉ごしに火を見た目は、扉を開けたままにする。1人が鐘へ飛びこみ、鳴りやむ前にモデル役がそのなきがらを持ち上げる。

taking-sides-name = 右目と左目
taking-sides-hint = おばけには片方の目、もう片方、そして両方がいる。空の広間では、両方かゼロかだ。
taking-sides-idea = ふたつの目の間で死に、おばけをとばりの先へ送る。最初の橋ではなきがらの左、次の橋では右に立ち、3つ目では持ち上げる。

travelling-exhibition-name = お忍びの船旅
travelling-exhibition-hint = 渡し船は、見られると来て、見られている間は出ない。きみが呼ぶ間、だれが荷を積む？
travelling-exhibition-idea = なきがらを残す。次は、少し待って壁ごしに落とし口へ投げる。最後は結界を抜けて船を呼び、乗る。前に落ちたなきがらの陰で船が出る。

hanging-committee-name = 針のむしろ
hanging-committee-hint = 肖像は針の上にモデルをほしがる。でも座るとリフトへの道が閉じる。モデルは動いてはだめ？
hanging-committee-idea = くぼみになきがらを投げて座席にし、生きたおばけを乗せる。おばけは跳んで視線を外し続け、きみが格子を抜けてリフトに乗ったら、じっとする。

## Laundry

pressing-engagement-name = 命の洗濯
pressing-engagement-hint = 蒸気を生きて抜けられる者はいない。床はどちらへ動いている？
pressing-engagement-idea = スイッチの横のベルトは向きが逆。上のベルトに上って蒸気で死ぬと、なきがらがスイッチまで届く。

out-of-order-name = 故障中
out-of-order-hint = 次のハッチがふさがると、ハッチは働かない。ふさげるのは中からだけ。
out-of-order-idea = なきがらを持ってハッチを抜け、ランプに投げて入り口をふさぐ。次のターンはおばけを先に行かせ、止まったハッチの前を通る。

through-the-wringer-name = しぼられて
through-the-wringer-hint = ここでは、なきがらがいかだになる。ローラーの下をくぐれるが、きみは無理。
through-the-wringer-idea = 上流で死に、なきがらに乗って蒸気の上を行く。なきがらがローラーをくぐる間に上を越え、出てきたらまた飛び乗る。

up-the-spout-name = 天につばする
up-the-spout-hint = ハッチは次のハッチにしか通じない。上がったものは、必ず落ちる。
up-the-spout-idea = ひとつは斜めに投げ入れ、2つ目の部屋に残す。もうひとつは真上に投げる。2つ目のハッチに落ちて戻り、3つ目から出る。

clothes-peg-name = 洗濯ばさみ
clothes-peg-hint = なきがらがじっとしていれば、蒸気を止められるのに。ランプのどちら側に落とせばいい？
clothes-peg-idea = ランプと反対向きに投げてハッチを通し、後ろから当てる。ベルトがなきがらをランプに押しつけ、風穴の下で止める。

spin-cycle-name = 脱水中
spin-cycle-hint = 栓を壊せるのは投げた体だけ。着地するまでは投げた体のまま。まだ着地しなくてもいいのでは？
spin-cycle-idea = 生きたおばけをドラムに投げ入れ、落ち続けさせる。それから上のハッチをふさぐと、栓を破って落ち、左の目の前へ歩いていく。

rinse-and-repeat-name = すすぎは二回
rinse-and-repeat-hint = どちらのランプも、きみが下にいる間に落としたい。投げるものはひとつ。だれが送り返す？
rinse-and-repeat-idea = 左のランプになきがらを投げ、待ってから、持って右のランプへ投げるふりをする。次のターン、そのなきがらを排水口に落とすと、おばけの手もとに戻る。

hand-me-down-name = おさがり
hand-me-down-hint = 生きて地下に着いた者には、踏み台がいる。同じ道で来なくてもいい。
hand-me-down-idea = 1人が、別の1人を床扉から落とすのを手伝い、それからハッチに入る。そのなきがらをベルトが運び、壁ぎわで跳ぶもう1人の下に入れる。

between-the-sheets-name = 布団蒸し
between-the-sheets-hint = ベルトの端から端まで、目には生きた者を見せたい。蒸気は上からも、床ぞいにも来る。
between-the-sheets-idea = 床扉の上に、なきがら、生きたおばけ、なきがらの順で壁に寄せて積む。床扉を開き、ベルトが中身を目のほうへ運ぶ間に橋を渡る。

sort-yourself-out-name = 洗濯の選択
sort-yourself-out-hint = ハッチはそれぞれ、山の一段だけを取る。どのスイッチにいくついるか数えよう。
sort-yourself-out-idea = 6人を間をあけて落とし口へ送る。鐘で床扉を開き、3人、2人、1人の山にして流すと、ハッチが高さごとに配る。

## Ballroom

two-left-feet-name = 回れ右
two-left-feet-hint = ふたりとも鏡を抜けて落ちる。そのあと、おばけがどちらへ行くか見てみよう。
two-left-feet-idea = 右の何もない階段を上り、スイッチがあるはずの場所に立つ。鏡写しのおばけが、とばりの奥の階段を上る。

the-dying-swan-name = 白鳥の最期
the-dying-swan-hint = 鏡が追い返すのは、生きている者だけ。
the-dying-swan-idea = スイッチへ向けて跳び、最初の鏡の手前で死ぬ。なきがらは勢いのまま、すべての鏡を抜ける。

take-the-floor-name = 壁とダンスを
take-the-floor-hint = きみが長生きさえすれば、おばけはあの床を渡りきれる。いつまでも歩ける場所は？
take-the-floor-idea = 床と反対へ歩いて鏡を抜け、壁を押しながら跳び続ける。おばけは向きを変え、きみを頭に乗せて渡る。

swept-off-your-feet-name = お姫さまだっこ
swept-off-your-feet-hint = 押せるのは左だけなので、鏡を落ちた者はみな右へ行く。抱かれたおばけも向きが変わる？
swept-off-your-feet-idea = おばけがもう1人を持って鏡を落ち、下で置く。向きが変わるのは運び手だけなので、同じキーで逆へ進む。

reverse-turn-name = 裏の裏は表
reverse-turn-hint = 鏡の下で跳ぶたび、おばけは向きを変える。左を押す余地はない。跳ぶ前にどちらを向かせる？
reverse-turn-idea = 最初の2段では、先にその場で一度跳び、本番のジャンプで前向きに戻す。3段目は一度だけ跳ぶと、おばけはバルコニーを戻ってスイッチへ行く。

side-to-side-name = 右往左往
side-to-side-hint = きみは片側で、おばけは反対側でおぼれる。どうすれば前より遠くへ行ける？
side-to-side-idea = 右と左へ交互に行く。片側のなきがらを渡って長生きしたぶん、そのおばけが反対側になきがらをひとつ足す。

the-dip-name = 上げて落とす
the-dip-hint = 鏡は高く、スイッチのひとつは低い。リフトは上まで行かないとだめ？
the-dip-idea = おばけ1人を鏡の高さまで上げて戻すと、向きが変わって下の道を行く。もう1人はてっぺんまで送る。

the-last-waltz-name = ラストダンスは私に
the-last-waltz-hint = 左へ行くのはふたり、抱いて下りられるのはひとり。向きを戻すほかの手は？ 逆向きのおばけは投げる向きも逆。
the-last-waltz-idea = 最後のおばけが、ひとりを向きを変えずに運び下ろす。もうひとりはランプと高い鏡へ投げて通す。その一投は反対向きに狙っておく。

head-and-shoulders-name = 頭ひとつ抜けて
head-and-shoulders-hint = きみもおばけも跳べない。ひとりがもうひとりを鏡へ投げることはできる。では、投げた者はだれが持ち上げる？
head-and-shoulders-idea = おばけを別のおばけの頭に落とし、下の者が壁まで歩く。向きが変わるのは上の者だけ。上の者が下の者を持ち、右を押して、左のはかりへ運ぶ。

wallflower-name = 壁の花
wallflower-hint = 左へ長く歩けば死ぬ。鏡へ投げられるおばけは1人だけ。もう1人がついて行くには？
wallflower-idea = 2人目が1人目を鏡へ投げる。戻ってきたら、その頭に2人目を落とす。1人目は右を押したまま段を跳んで左へ運び、2人目が上のスイッチへ投げ上げる。

## Beacon

over-my-dead-body-name = しかばねを越えて
over-my-dead-body-hint = 火をつけずには出られず、格子まで火花には勝てない。何かでじゃまできないかな。
over-my-dead-body-idea = 火花より先へ走り、導火線の上で死ぬ。次のターンは火花がなきがらで止まり、格子は開いたまま。

pace-yourself-name = 牛歩戦術
pace-yourself-hint = 格子を閉める火花が、扉も開ける。止めずに、遅らせよう。
pace-yourself-idea = 火花のすぐ前、ベルトの上で死ぬ。火花は走る速さの半分でなきがらについて行き、きみが格子と扉の間にいるときに着く。

dead-mans-switch-name = 待てば海路の日和
dead-mans-switch-hint = リフトが上がるのは、導火線が燃えつきたときの一度だけ。火花を止めるだけでは半分。
dead-mans-switch-idea = 導火線の上で死ぬ。次は、下りるのにかかる時間だけなきがらのそばで待ち、持ち上げる。最後は、そのときリフトに乗っている。

both-ends-name = 一人二役
both-ends-hint = 片方の導火線には火が、もう片方にはなきがらがいる。使える命はひとつ。両方やるしかない。
both-ends-idea = がけのふちで待つ。次のターン、そのおばけを生きたまま投げて垂れた火口に通し、壁のトゲに刺して、もう一本の導火線をふさぐ。

crossed-wires-name = 混線注意
crossed-wires-hint = 火花は4つ、止める命は2つ。いちばん楽な交差点は、正解の組に入っていない。
crossed-wires-idea = 交差点のなきがらは火花をふたつ止める。おばけをトンネルへ投げ上げて左上の交差点まで歩かせ、自分は右下の交差点で死ぬ。

candle-clock-name = 風前のともしび
candle-clock-hint = 火の中のなきがらで、1.5秒かせげる。3つ一緒に燃えても同じだ。
candle-clock-idea = 煙突に命を3つ、頭の上へ順に積む。ひとつずつとけ、火花はそのたびに待つので、格子を抜ける時間ができる。

pulling-strings-name = 先手先手
pulling-strings-hint = 火花は、きみが格子と扉の間にいるときに着いてほしい。放す役はいない。なきがらを連れていけたら？
pulling-strings-idea = 導火線の上で死ぬ。次のターン、なきがらを結界ぞいに上の階の火花の先へ投げ、自分は階段で上る。各階でくり返し、格子を過ぎたら持ち上げる。

many-happy-returns-name = 十二支そろいぶみ
many-happy-returns-hint = 導火線が12本、受け皿が12個。全員に席がある。きみがリフトに乗るまで、どの火も上げてはいけない。
many-happy-returns-idea = 受け皿すべてに命をひとつずつ落とす。下から12本に火をつけ、ハッチでリフトへ。最後の一本がなきがらを落とし、すべての火花を放す。

order-of-precedence-name = 前門の虎、後門の狼
order-of-precedence-hint = 3つの火花が一本の道を行く。味方は真ん中だけ。生きた体では、どれも止まらない。
order-of-precedence-idea = 1人を広間の奥へ送り、真ん中の導火線の端より先で死なせて、速い火花を止める。もう1人は火口の近くで待ち、真ん中の火花の後、遅い火花の前に死ぬ。

pulling-the-rug-name = だるま落とし
pulling-the-rug-hint = いちばん高い導火線に届くには6人いる。いちばん上のなきがらをどけに行ける者はいない。全員死んでいないとだめ？
pulling-the-rug-idea = 縦穴で生きたおばけになきがらを5つ積み、それぞれで火花を止める。きみが格子と扉の間に来たら、おばけがとばりから抜け、山が沈む。
