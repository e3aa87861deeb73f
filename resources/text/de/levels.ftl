## Cellar

mind-the-step-name = Vorsicht, Stufe
mind-the-step-hint = Der Ausgang ist direkt über dir, der Weg dorthin nicht. Sieh mal am anderen Ende nach.
mind-the-step-idea = Geh nach rechts, spring durch die Bretter hoch und komm oben zurück. Ein gehaltener Sprung geht höher.

stepping-stone-name = Über Leichen gehen
stepping-stone-hint = Das schafft niemand mit einem Satz. Versuch es trotzdem und sieh, was daraus wird.
stepping-stone-idea = Spring so weit du kannst und stirb auf den Stacheln. Lande in der nächsten Runde auf deiner Leiche und spring weiter.

paperweight-name = Briefbeschwerer
paperweight-hint = Die Tür bleibt nur offen, solange etwas auf der Platte ist. Was könntest du dort lassen?
paperweight-idea = Klettere zur Platte und stirb darauf. In der nächsten Runde hält dir deine Leiche die Tür auf.

leg-up-name = Räuberleiter
leg-up-hint = Eine Leiche ist als Stufe zu niedrig für diese Wand. Aber was kann eine Stufe, solange sie noch lebt?
leg-up-idea = Warte an der Wand und hüpfe dann ein paarmal. Stell dich in der nächsten Runde auf diesen Geist und spring ab, wenn er ganz oben ist.

waste-not-name = Leiche im Keller
waste-not-hint = Du brauchst eine Stufe und ein Gewicht und hast nur einen Körper. Wo landet er, wenn der Boden aufgeht?
waste-not-idea = Stirb auf der Falltür an der Wand. Steig über die Leiche zur oberen Platte, hol sie dann unten ab und trag sie zur anderen Platte.

light-work-name = Zwei auf einen Streich
light-work-hint = Zwei Platten, und du kannst dich nur einmal entbehren. Was sieht hier sonst noch schwer aus?
light-work-idea = Wirf deine Leiche durch die Lampe auf die hintere Platte. Die Lampe fällt auf die vordere.

skittles-name = Alle neune
skittles-hint = Wer zum Kegeln hinuntergeht, kommt nicht zurück. Muss das derselbe sein, der hinausgeht?
skittles-idea = Stirb auf der oberen Platte. Trag dann die Leiche hinunter und wirf sie durch die Lampen. Geh zuletzt durch die erste Tür, bevor dein Geist sie holt.

running-errands-name = Dienstbarer Geist
running-errands-hint = Kein Wurf reicht bis zu dieser Platte. Doch ein Geist wiederholt deine Tasten, nicht deinen Weg, wo er auch ist.
running-errands-idea = Warte an der Wand und lauf dann fünf Sekunden dagegen. Wirf diesen Geist in der nächsten Runde hinauf, solange er wartet, und er läuft zur Platte.

one-good-turn-name = Wie du mir
one-good-turn-hint = Jedes Gewölbe hat den Schlüssel zum anderen. Wer zuerst hinabsteigt, muss einem Freund trauen, der noch nicht geboren ist.
one-good-turn-idea = Geh nach links, halte die Platte und geh dann weiter, als wäre die Tür offen. Dein nächstes Leben öffnet sie von rechts und wird dafür selbst durchgelassen.

bottoms-up-name = Hoch die Tassen
bottoms-up-hint = Es sind zwei Gruben, und ein Wurf schafft nur eine. Wer steht im Fass und macht den zweiten?
bottoms-up-idea = Ein Leben läuft nur. Das nächste wirft es über die Grube und mimt dann noch einen Griff und Wurf. Wirf den Werfer rechtzeitig dafür hinterher.

## Kitchen

stone-soup-name = Steinsuppe
stone-soup-hint = Eine Leiche schwimmt, doch die Platte braucht sie dringender. Worauf könntest du sonst stehen?
stone-soup-idea = Wirf deine Leiche durch die Lampen, sodass sie auf der Platte landet. Die versunkenen Lampen sind dein Trittstein.

through-the-crust-name = Kopf durch die Wand
through-the-crust-hint = Noch gibt es keine Treppe. Welche Form hat das Loch, das ein geworfener Körper hinterlässt?
through-the-crust-idea = Wirf deine Leiche schräg hinauf durch die rissige Wand und steig die Stufen hoch, die sie schlägt. Wirf sie dann über dem rissigen Boden senkrecht hoch.

hot-on-your-heels-name = Auf heißen Kohlen
hot-on-your-heels-hint = Wachs hält auf der Glut nicht lange. Aber es ist auch nicht sofort weg.
hot-on-your-heels-idea = Lass in jedem Feuer ein Leben und lauf jede Runde dicht hinter dem letzten los. Geh über jede Leiche, bevor sie schmilzt.

after-you-name = Zwischen Tür und Angel
after-you-hint = Du brauchst den Pförtner noch unten. Was außer einer Platte hält eine Tür offen?
after-you-idea = Halte die Platte eine Weile, lauf dann zur Tür und drück weiter dagegen. Stell dich in der nächsten Runde in die Tür, lass den Geist durch und nimm ihn als Floß.

rising-damp-name = Fett schwimmt oben
rising-damp-hint = Der Pförtner kann nie die Treppe nehmen. Was verbindet die beiden Etagen noch?
rising-damp-idea = Halte die Platte eine Weile und ertrinke dann am Fuß des Rohrs. Die Leiche treibt zur Zisterne hinauf, wo du auf ihr hinüberkommst.

serving-hatch-name = Durchreiche
serving-hatch-hint = Du brauchst deine Stufe oben noch einmal, und zwar lebend. Sie könnte dir entgegenkommen.
serving-hatch-idea = Hüpfe immerzu unter der Durchreiche. Steig in der nächsten Runde über den Geist hinauf und greif ihn durchs Brett, wenn er hüpft. Mach es oben genauso.

out-of-the-fire-name = Kastanien aus dem Feuer
out-of-the-fire-hint = Drei Platten, zwei Körper. Wer durch den Kamin kommt, schmilzt nicht sofort.
out-of-the-fire-idea = Halte die Platte unterm Dach und fall dann durch den Kamin. Ein zweites Leben holt die Leiche aus dem Feuer, und beide beschweren die anderen Platten.

dinner-is-served-name = Leichenschmaus
dinner-is-served-hint = Für drei ist gedeckt, und du kannst nur einen Gast hereintragen. Was liegt unter jedem Schlot?
dinner-is-served-idea = Jeder Pförtner wartet auf seiner Platte und fällt dann in einen Schlot. Wirf vorher einen dritten Körper durch beide Pfropfen auf die letzte Platte.

crouton-name = Suppeneinlage
crouton-hint = Was über die Wand fliegt, landet in der Suppe. Und wenn dort schon etwas schwämme?
crouton-idea = Wirf eine Leiche in den Topf, dann genauso einen lebenden Geist. Er landet auf der Leiche und macht den Sprung ans Ufer, den du ihm vorgemacht hast.

upper-crust-name = Alles Gute von oben
upper-crust-hint = Der Pförtner sitzt auf dem Speicher fest, und du brauchst ihn unten. Woraus ist sein Boden?
upper-crust-idea = Halte die Platte im Speicher und lauf dann lange nach rechts. Bring unten eine Leiche herein und brich den Boden unter dem Geist: Er fällt und läuft zur hinteren Platte.

## Library

call-slip-name = Erster Aufzug
call-slip-hint = Tote können einen Lift rufen, aber sie lassen ihn nie wieder fahren.
call-slip-idea = Bleib auf der Platte, bis ein Fahrgast einsteigen konnte, und geh dann herunter. Sei in der nächsten Runde der Fahrgast.

cross-reference-name = Querverweis
cross-reference-hint = Ein geschlossenes Gitter ist ein Boden. Muss er schon da sein, wenn du zum ersten Mal dort gehst?
cross-reference-idea = Warte, lauf dann zur hinteren Platte und nach dem Sturz einfach weiter. Halte in der nächsten Runde die vordere Platte, und dein Geist geht über das Gitter.

bookmark-name = Lesezeichen
bookmark-hint = Das Brett ist immer fort, wenn der Lift oben ankommt, und warten kann man nirgends. Wozu sind die Stacheln da?
bookmark-idea = Fahr mit einer Leiche hinauf und wirf sie an die Wandstacheln, wo sie hängen bleibt. Warte auf ihr, bis das Brett kommt.

interlibrary-loan-name = Fernleihe
interlibrary-loan-hint = Einer für den Lift, bleibt einer für die Waage, und die will zwei. Zähl noch mal.
interlibrary-loan-idea = Lass eine Leiche auf der Waage und wirf eine zweite auf den Lift. Stell dich selbst auf die Waage, bis sie geliefert ist.

overdue-name = Überfällig
overdue-hint = Sie sind auf die Sekunde pünktlich und treffen sich deshalb nie. Was könnte einen Lift verspäten?
overdue-idea = Stirb, wo der vordere Lift anlegt, damit deine Leiche ihn blockiert. Zieh sie heraus, wenn der andere am fernen Ende ist, dann treffen sich beide.

ghost-writer-name = Ghostwriter
ghost-writer-hint = Wer hineingeht, bleibt drin, mit leeren Händen. Aber sind sie beim nächsten Mal auch leer?
ghost-writer-idea = Greif im Lesesaal auf dem Brett ins Leere und wirf das Nichts zur Platte. Wirf in der nächsten Runde rechtzeitig für diesen Griff eine Leiche hinauf.

light-reading-name = Leichte Lektüre
light-reading-hint = Von dieser Waage kommt niemand mehr herunter. Wie können drei sonst noch weniger wiegen?
light-reading-idea = Ein getragener Körper wiegt nichts. Lass drei auf die Waage fallen. Einer hebt einen anderen auf, solange du die Brücke brauchst, und setzt ihn dann ab.

all-returns-name = Gesammelte Werke
all-returns-hint = Die letzte Waage will drei, und alle drei haben vorher zu tun. Wo könnte jeder sein, wenn er fertig ist?
all-returns-idea = Zwei Geister steuern die Lifte von den kleinen Waagen aus und gehen dann zur großen. Häng eine Leiche als Sims an die Stacheln; die oberste Platte löst sie.

between-the-lines-name = Zwischen den Zeilen
between-the-lines-hint = Zwei müssen fahren, und erst in der letzten Runde bedient jemand den Lift. Ein Geist, der gegen eine Wand drückt, nimmt die erste Öffnung.
between-the-lines-idea = Zwei Leben steigen in den stehenden Lift, warten, bis die Stachelgänge vorbei wären, und drücken gegen je eine Wand. Bediene den Lift zuletzt, und jedes steigt auf seiner Etage aus.

in-two-volumes-name = In zwei Bänden
in-two-volumes-hint = Der Trichter öffnet sich nur von oben, also fallen alle sechs zusammen. Was könnte drei von ihnen zurückhalten?
in-two-volumes-idea = Staple sechs Leichen auf der Falltür. Ruf das Brett, bis es mitten im Stapel steckt, und öffne erst dann die Falltür. Drei fallen, und drei bringt das Brett zur hinteren Waage.

## Chapel

blind-faith-name = Blindes Vertrauen
blind-faith-hint = Der Schleier hält dich auf, deinen Geist nicht. Was weiß ein Geist davon, wie weit du kamst?
blind-faith-idea = Drück so lange gegen den Schleier, wie die Treppe dauern würde, und lauf dann fünf Sekunden nach links. Dein Geist tut all das auf der anderen Seite.

burden-of-proof-name = Des anderen Last
burden-of-proof-hint = Ein Bann lässt dich nur mit leeren Händen durch. Ist das immer lästig?
burden-of-proof-idea = Wirf eine Leiche durch den Schleier und hol sie drüben ab. Mit ihr im Arm ist der lange Bann eine Brücke; lass über dem Ausgang los.

single-file-name = Prozession
single-file-hint = Ein Luftzug weht nur bis zum ersten Körper im Weg. Wer käme dort hinauf?
single-file-idea = Drück drei Leben lang gegen den oberen Schleier, jedes Mal später als zuvor. Jeder Geist fällt in einem Luftzug und schützt alle, die folgen.

as-above-so-below-name = Wie im Himmel
as-above-so-below-hint = Dein Geist drückt dieselben Tasten wie du, aber nicht auf derselben Etage.
as-above-so-below-idea = Dein Geist fällt in den Raum darunter. Spring über seine Stacheln und seine Stufe ebenso wie über deine Stacheln, und drück weiter gegen die Tür.

rain-check-name = Schirmherrschaft
rain-check-hint = Zweimal Luftzug und nur ein Schirm. Du stehst nie unter beiden zugleich.
rain-check-idea = Wirf eine Leiche auf das fahrende Brett, warte und stell dich dann auf die Platte. Geh in der nächsten Runde darunter durch und warte, bis es den zweiten Luftzug erreicht.

sunday-hat-name = Wohlbehütet
sunday-hat-hint = Ein Geist kann unter dem Wind entlangwaten, wo er niemanden schützt. Er ist nicht ganz groß genug.
sunday-hat-idea = Warte und lauf dann nach rechts, damit dein Geist durch den Schleier watet. Stirb danach auf seinem Kopf, bevor er losgeht. Folge dann im Windschatten dieses Hutes.

bring-out-your-dead-name = Das letzte Geleit
bring-out-your-dead-hint = Die Platten wollen drei Körper, und die Düse will einen. Wie lange braucht sie ihn?
bring-out-your-dead-idea = Verstopfe die Düse mit einer Leiche. Der letzte Geist trägt sie durch den Schleier, wirft sie auf die hohe Platte und stellt sich zum anderen auf die tiefe.

jacobs-ladder-name = Himmelsleiter
jacobs-ladder-hint = Du fällst durch jeden Bann, Geister nicht. Wie käme einer in jede Nische?
jacobs-ladder-idea = Lass in jede Nische einen Geist fallen, der wartet und dann hinübergeht. Reite auf einem nach dem anderen und schick den ersten zur Platte zurück, um den Wind auszusperren.

life-after-death-name = Leben nach dem Tod
life-after-death-hint = Ein Geist hält nicht länger als das Leben, aus dem er stammt. Wer braucht den Schutz?
life-after-death-idea = Schick einen Geist durch den Schleier vor die Düse. Das nächste Leben übersteht nun den Fall durch den Bann und kann seinem Geist den ganzen Weg zur Platte vormachen.

robbing-peter-name = Nehmen ist seliger
robbing-peter-hint = Du brauchtest einen Körper im Arm, um so weit zu kommen. Dein Geist auch?
robbing-peter-idea = Trag eine Leiche über den langen Bann, damit du den ganzen Weg überlebst. Nimm sie in der nächsten Runde vor deinem Geist: Er geht unten mit leeren Händen, du oben mit der Leiche.

## Belfry

ring-and-run-name = Klingelstreich
ring-and-run-hint = Nicht alle Glocken klingen gleich lang. Hör dir jede an, bevor du deinen Weg planst.
ring-and-run-idea = Beide Türen müssen zugleich offen sein. Läute erst die langsame Glocke oben links, dann die schnelle rechts, und renn zu den Türen.

dead-ringer-name = Totengeläut
dead-ringer-hint = Ein Glöckner allein lässt Stille zwischen den Schlägen, und die Brücke erträgt keine Stille.
dead-ringer-idea = Lass auf jeder Feder eine Leiche hüpfen. Tritt auf die zweite, wenn die erste ganz oben ist, damit jede in die Stille der anderen läutet.

funeral-march-name = Trauermarsch
funeral-march-hint = Vier Glocken, eine Leiche und vier Türen, die nicht warten. Bei einem Begräbnis hetzt man nicht.
funeral-march-idea = Wirf eine Leiche sanft durch die rissige Wand. Sie hüpft weiter und läutet Glocke um Glocke, so langsam, dass du unten mitkommst.

curfew-name = Ruhe sanft
curfew-hint = Hinauf kommst du nur mit Geläut, weiter nur mit Stille. Was hängt über dem Glöckner?
curfew-idea = Lass eine Leiche auf der Feder läuten und eine zweite oben. Fahr hinauf und wirf diese an die Lampe, die fällt und die Feder abdeckt.

roman-candle-name = Wunderkerze
roman-candle-hint = Ein Hüpfer reicht längst nicht. Wie kommt eine Rakete so hoch?
roman-candle-idea = Stapelt euch auf einem Geist, der wartet und dann auf die Feder geht. Jeder springt, wenn der unter ihm ganz oben ist, und du springst zuletzt.

pass-it-on-name = An die große Glocke
pass-it-on-hint = Jede Glocke braucht einen Werfer und etwas zum Werfen. Von etwas Neuem war nie die Rede.
pass-it-on-idea = Ein Geist wirft eine Leiche durch die rissige Wand an die erste Glocke. Ein anderer nimmt sie über die Feder mit hoch und wirft sie an die zweite. Bleib oben.

ringing-the-changes-name = Von Fall zu Fall
ringing-the-changes-hint = Alle gehen denselben Weg, und alle fallen ins selbe Loch. Muss es immer ein Loch sein?
ringing-the-changes-idea = Schick drei Geister mit ein paar Sekunden Abstand durch den Schleier. Läute die Gitter unter ihnen zu, sodass jeder auf eine andere Platte fällt.

like-clockwork-name = Schlag auf Schlag
like-clockwork-hint = Jedes Leben bringt das nächste etwas höher, und keins kommt zurück. Lass denen Zeit, die folgen.
like-clockwork-idea = Ein Leben wirft ein anderes durch die rissige Wand zur Platte. Ein drittes läutet den Lift hoch, ein viertes stürzt sich auf die letzte Glocke, und du reitest auf einem fünften.

bats-in-the-belfry-name = Heiliger Bimbam
bats-in-the-belfry-hint = Eine Leiche würde diese Glocke ewig läuten. Wer könnte aufhören und sich andere Arbeit suchen?
bats-in-the-belfry-idea = Ein Leben wirft ein anderes lebend in den Turm. Es hüpft und läutet, während du die erste Tür passierst, lenkt dann hinaus zur Platte, und die Glocke verstummt.

for-whom-the-bell-tolls-name = Wem die Stunde schlägt
for-whom-the-bell-tolls-hint = Beide Lifte fahren, solange eine Glocke klingt, und der kleine sinkt an seiner eigenen vorbei. Was hielte die am Läuten?
for-whom-the-bell-tolls-idea = Staple sechs Leichen auf dem kleinen Lift, steig in den großen und läute einmal. Jede Leiche schlägt im Sinken die Glocke an, und das senkt die nächste zu ihr hinab.

## Conservatory

leaf-curl-name = Guten Rutsch
leaf-curl-hint = Rennst du zur Platte, bleibt deinem nächsten Leben kein Eis. Nur eine Flamme schmilzt es.
leaf-curl-idea = Stirb in vollem Lauf, wenn du das Eis erreichst. Deine Leiche rutscht bis zur Platte und lässt dir das Eis heil.

bed-of-roses-name = Auf Rosen gebettet
bed-of-roses-hint = Dein Trittstein bleibt nicht, wo du ihn gelassen hast. Ist das so schlimm?
bed-of-roses-idea = Warte und renn dann in die Dornen. Stell dich in der nächsten Runde auf den Geist, bevor er losläuft, und fahr auf seiner Leiche wie auf einem Schlitten hinüber.

windfall-name = Fallobst
windfall-hint = Durch den Bann kommt keine Leiche herein. Woraus ist das Dach?
windfall-idea = Warte und renn dann in die Dornen auf dem Dach. Sei in der nächsten Runde zuerst drinnen und federe hoch, um ein Loch in die Bahn der Leiche zu schmelzen.

the-quick-and-the-dead-name = Tot oder lebendig
the-quick-and-the-dead-hint = Jede Leiche, die du dort hinaufwirfst, endet auf derselben Platte.
the-quick-and-the-dead-idea = Wirf eine Leiche aufs Eis, und sie rutscht zur hinteren Platte. Wirf einen lebenden Geist hinterher: Er schmilzt hindurch und geht zur Platte darunter.

late-drop-name = Spätlese
late-drop-hint = Die Lampe muss zwei Platten drücken, und beim Wechsel musst du zwischen den Türen sein.
late-drop-idea = Ein Leben wirft ein anderes an die Lampe, die auf dem Eis landet. Bist du durch die erste Tür, wirft es den Geist noch einmal, lebend, damit er das Eis schmilzt.

bedding-out-name = Ableger
bedding-out-hint = Eine rutschende Leiche hält auf diesen Platten nie an. Eine getragene vielleicht, und das Dach wird niedriger.
bedding-out-idea = Staple fünf Leichen auf einem Geist, der wartet und dann in die Dornen rennt. Der Stapel rutscht, und jede Stufe des Dachs streift eine auf eine Platte ab.

take-a-cutting-name = Eisblume
take-a-cutting-hint = Nur das obere Ende der Scheibe ist im Weg, doch eine Flamme schmilzt sie bis ganz unten. Was könnte sie rechtzeitig löschen?
take-a-cutting-idea = Wirf einen lebenden Geist oben an die Scheibe, sodass er stirbt, bevor er hinabrutscht: Ein steiler Wurf endet in den Dornen. Wirf eine Leiche durch die Lücke. Das übrige Eis hält den Luftzug ab.

return-ticket-name = Retourkutsche
return-ticket-hint = Du kannst nicht durch den Schleier fahren, ein Geist schon. Was hat er zur Hand, wenn er ankommt?
return-ticket-idea = Ein Geist ist der Schlitten, ein anderer fährt auf ihm durch den Schleier. Am Ende greift er ihn und wirft ihn nach oben, wo er zur Platte zurückrutscht.

runners-name = Die Eisheiligen
runners-hint = Ein Schlitten hält, wo das Eis endet. Was könntest du mitnehmen, das von selbst losfährt?
runners-idea = Staple drei Leben und stell dich obendrauf. Das unterste rennt in die Dornen und ist der Schlitten. Hält ein Schlitten, springt das nächste Leben aufs blanke Eis und wird der nächste.

deadheading-name = Am eigenen Ast
deadheading-hint = Eine Flamme, die auf einer Leiche steht, schmilzt nichts. Wie kommt sie hinunter, wenn es so weit ist?
deadheading-idea = Lass eine Leiche auf die Waage im Schacht fallen und einen lebenden Geist auf ihren Kopf. Bist du über die Brücke, hebt er die Leiche unter sich auf und schmilzt sich mit ihr zur unteren Waage durch.

## Gallery

still-life-name = Stillleben
still-life-hint = Die Falle schnappt zu, sobald das Porträt eine Flamme sieht. Was könnte davor stehen und keine sein?
still-life-idea = Geh an der Falle vorbei und stirb vor dem Auge. In der nächsten Runde verdeckt dich deine Leiche, und die Falle bleibt offen.

eye-to-eye-name = Auge um Auge
eye-to-eye-hint = Jedes Auge hält die andere Brücke, und das Eis lässt niemanden stehen und warten.
eye-to-eye-idea = Nimm den unteren Weg und lauf nach dem Sturz weiter. Geh in der nächsten Runde im Gleichschritt mit deinem Geist über die obere Brücke: Ihr haltet euch gegenseitig.

late-period-name = Spätwerk
late-period-hint = Für die Tür soll das Auge eine Flamme sehen, für die Brücke nicht. Ein Modell kann beides, nur nicht zugleich.
late-period-idea = Steh sechs Sekunden still und stirb dann. Wirf diesen Geist zum Auge hinauf: Lebend öffnet er die Tür, tot verdeckt er dich auf der Brücke.

throwing-shade-name = Nur ein Augenblick
throwing-shade-hint = In diesem Blick kann keine Leiche liegen. Doch das Gitter muss nur kurz aufgehen.
throwing-shade-idea = Hinterlasse eine Leiche. Warte dann eine Weile und wirf sie durchs Oberlicht hinauf. Drück zuletzt gegen das Gitter, wenn sie den Blick kreuzt.

family-tree-name = Ahnengalerie
family-tree-hint = Drei dieser Augen müssen eine Flamme sehen, die drei dazwischen dürfen es nicht.
family-tree-idea = Staple sechs Leben im Schacht, abwechselnd tot und lebendig, damit jede Planke der Brücke da ist und der Luftzug eingesperrt bleibt.

grandmothers-footsteps-name = Ochs am Berg
grandmothers-footsteps-hint = Der Boden hält, solange eine Leiche vor dir ist. Eine in deinem Arm zählt nicht.
grandmothers-footsteps-idea = Hinterlasse zwei Leichen und lass sie Bock springen: Heb im Schatten der ferneren die nähere auf und wirf sie weiter nach vorn.

the-unveiling-name = Vorhang auf
the-unveiling-hint = Die Glocke öffnet den Vorhang für eine Sekunde. Was hielte ihn offen, und was fällt in den Weg?
the-unveiling-idea = Ein Auge, das durch seine eigene Tür eine Flamme sieht, hält sie offen. Ein Leben stürzt durch die Glocke, und das Modell hebt die Leiche auf, bevor das Läuten endet.

taking-sides-name = Ein Auge zudrücken
taking-sides-hint = Dein Geist braucht ein Auge, dann das andere, dann beide. Ein leerer Saal gibt ihm nur beide oder keins.
taking-sides-idea = Stirb zwischen den Augen und schick einen Geist durch den Schleier. Steh für die erste Brücke links der Leiche, für die zweite rechts, und heb sie für die dritte auf.

travelling-exhibition-name = Wanderausstellung
travelling-exhibition-hint = Die Fähre kommt, wenn man dich sieht, und fährt erst, wenn nicht mehr. Wer belädt sie, während du sie rufst?
travelling-exhibition-idea = Hinterlasse eine Leiche. Warte dann und wirf sie über die Wand in den Schacht. Geh zuletzt durch den Bann, ruf die Fähre und steig ein: Die Leiche fällt vor dich, und du fährst in ihrem Schatten.

hanging-committee-name = Bitte recht freundlich
hanging-committee-hint = Das Porträt will ein Modell auf dem Nagelbrett, und hat es eins, ist der Weg zum Lift zu. Muss ein Modell stillhalten?
hanging-committee-idea = Wirf eine Leiche als Sitz in die Nische und einen lebenden Geist darauf. Er hüpft immer wieder aus dem Blick, damit du durchs Gitter und auf den Lift kommst, und hält dann still.

## Laundry

pressing-engagement-name = Hansdampf
pressing-engagement-hint = Durch den Dampf kommt niemand lebend. Wohin läuft der Boden?
pressing-engagement-idea = Das Band neben der Platte läuft verkehrt. Klettere zum oberen und stirb in seinem Dampf, dann liefert es deine Leiche zur Platte.

out-of-order-name = Luken dicht
out-of-order-hint = Eine Luke tut nichts, wenn die nächste versperrt ist. Das geht nur von innen.
out-of-order-idea = Trag eine Leiche durch die Luke und wirf sie an die Lampe, die fällt und den Zugang versperrt. Lass in der nächsten Runde den Geist vor und geh an der toten Luke vorbei.

through-the-wringer-name = In die Mangel genommen
through-the-wringer-hint = Eine Leiche ist hier ein Floß. Sie passt unter den Mangeln durch, du nicht.
through-the-wringer-idea = Stirb am Anfang des Bands und fahr auf deiner Leiche über dem Dampf. Klettere über jede Mangel, während sie darunter durchfährt, und spring dahinter wieder auf.

up-the-spout-name = Rohrpost
up-the-spout-hint = Jede Luke führt nur zur nächsten. Was hochfliegt, kommt auch wieder herunter.
up-the-spout-idea = Wirf eine Leiche schräg hinein, und sie bleibt im zweiten Raum. Wirf die andere senkrecht hoch: Sie fällt in die zweite Luke zurück und aus der dritten heraus.

clothes-peg-name = Wäscheklammer
clothes-peg-hint = Eine Leiche hielte den Dampf auf, wenn sie nur liegen bliebe. Auf welcher Seite der Lampe sollte sie landen?
clothes-peg-idea = Wirf deine Leiche von der Lampe weg durch die Luke, sodass sie von hinten trifft. Das Band klemmt sie dann unter der Düse an die Lampe.

spin-cycle-name = Schleudergang
spin-cycle-hint = Nur ein geworfener Körper bricht den Pfropfen, und geworfen ist er, bis er landet. Muss er schon landen?
spin-cycle-idea = Wirf einen lebenden Geist in die Trommel, wo er endlos fällt. Versperre dann die obere Luke: Er stürzt durch den Pfropfen und geht nach links zum Auge.

rinse-and-repeat-name = Zweiter Spülgang
rinse-and-repeat-hint = Jede Lampe muss fallen, während du unten bist, und der Werfer hat nur eins zum Werfen. Wer könnte es zurückschicken?
rinse-and-repeat-idea = Wirf eine Leiche an die linke Lampe, warte und mime dann Griff und Wurf zur rechten. Lass die Leiche in der nächsten Runde in den Abfluss fallen, der sie deinem Geist zurückgibt.

hand-me-down-name = Untergeschoben
hand-me-down-hint = Wer den Keller lebend erreicht, braucht eine Stufe. Sie muss nicht denselben Weg nehmen.
hand-me-down-idea = Ein Leben hilft dir, ein anderes durch die Falltür zu schicken, und nimmt dann die Luke. Das Band schiebt seine Leiche unter das andere, das an der Wand hüpft.

between-the-sheets-name = Unter einer Decke
between-the-sheets-hint = Das Auge will jemand Lebendigen, das ganze Band entlang. Der Dampf kommt von oben und am Boden entlang.
between-the-sheets-idea = Staple Leiche, lebenden Geist und Leiche auf der Falltür, alle an der Wand. Öffne sie und geh über die Brücke, während das Band dieses Sandwich zum Auge trägt.

sort-yourself-out-name = Die Guten ins Töpfchen
sort-yourself-out-hint = Jede Luke nimmt eine Lage des Stapels. Zähl nach, was jede Platte will.
sort-yourself-out-idea = Schick sechs mit Pausen in den Schacht. Läute die Falltür so auf, dass sie in Stapeln zu drei, zwei und eins abfahren, und die Luken verteilen sie nach Höhe.

## Ballroom

two-left-feet-name = Zwei linke Füße
two-left-feet-hint = Ihr fallt beide durch den Spiegel. Achte darauf, wohin dein Geist danach geht.
two-left-feet-idea = Steig die leere Treppe rechts hinauf und stell dich dorthin, wo die Platte wäre. Dein Spiegelbild steigt die Treppe hinter dem Schleier hoch.

the-dying-swan-name = Der sterbende Schwan
the-dying-swan-hint = Die Spiegel schicken nur Lebende zurück.
the-dying-swan-idea = Spring zur Platte und stirb vor dem ersten Spiegel. Eine Leiche behält ihren Schwung und segelt durch alle hindurch.

take-the-floor-name = Darf ich bitten?
take-the-floor-hint = Dieses Parkett trüge einen Geist bis hinüber, wenn du nur lange genug lebtest. Wo kannst du ewig laufen?
take-the-floor-idea = Geh vom Parkett weg durch den Spiegel und drück hüpfend gegen die Wand. Dein Geist kehrt um und geht hinüber, mit dir auf dem Kopf.

swept-off-your-feet-name = Auf Händen getragen
swept-off-your-feet-hint = Du kannst nur nach links drücken, also gehen alle, die durch den Spiegel fallen, nach rechts. Kehrt er auch einen getragenen Geist um?
swept-off-your-feet-idea = Ein Geist trägt den anderen durch den Spiegel hinab und setzt ihn ab. Nur der Träger wird umgekehrt, also führt dieselbe Taste sie auseinander.

reverse-turn-name = Den Dreh raushaben
reverse-turn-hint = Jeder Hüpfer unter einem Spiegel kehrt deinen Geist um, und nach links hast du keinen Platz. Wohin sollte er vor dem Sprung blicken?
reverse-turn-idea = Hüpfe an den ersten beiden Stufen je einmal auf der Stelle, damit der echte Sprung deinen Geist wieder nach vorn dreht. Spring an der dritten nur einmal, und er geht über den Balkon zur Platte zurück.

side-to-side-name = Wechselschritt
side-to-side-hint = Du ertrinkst auf der einen Seite, dein Geist auf der anderen. Wie kommst du je weiter als zuvor?
side-to-side-idea = Geh abwechselnd nach rechts und links. Jedes Leben geht über die Leichen der einen Seite und hält so lange genug, dass sein Geist auf der anderen eine hinzufügt.

the-dip-name = Hofknicks
the-dip-hint = Der Spiegel hängt hoch, und eine Platte liegt tief. Muss der Lift ganz hinauffahren?
the-dip-idea = Fahr einen Geist nur bis zum Spiegel und wieder zurück, sodass er umgekehrt ist und den unteren Weg nimmt. Schick den anderen ganz nach oben.

the-last-waltz-name = Der letzte Walzer
the-last-waltz-hint = Zwei müssen nach links, und nur einer lässt sich hinabtragen. Was dreht einen Geist sonst zurück? Achtung: Umgekehrt wirft er auch andersherum.
the-last-waltz-idea = Der letzte Geist trägt einen Partner ungedreht hinab. Den anderen wirft er durch den Lüster und den hohen Spiegel, also ziele bei diesem Wurf von ihnen weg.

head-and-shoulders-name = Huckepack
head-and-shoulders-hint = Du kannst nicht springen, deine Geister also auch nicht. Einer kann den anderen zum Spiegel werfen, aber wer hebt den Werfer?
head-and-shoulders-idea = Lass einen Geist auf den Kopf eines anderen fallen, der zur Wand geht. Nur der obere wird umgekehrt. Dann hebt er seinen Träger auf, drückt rechts und trägt ihn nach links zur Waage.

wallflower-name = Mauerblümchen
wallflower-hint = Nach links überlebst du nicht lange, und nur ein Geist lässt sich zum Spiegel werfen. Wie kommt sein Partner mit?
wallflower-idea = Ein Geist wirft den anderen zum Spiegel. Kommt der zurück, lass den Werfer auf seinen Kopf fallen. Er drückt rechts, hüpft auf die Stufe und trägt den Partner nach links, der ihn zur Platte hochwirft.

## Beacon

over-my-dead-body-name = Nur über meine Leiche
over-my-dead-body-hint = Ohne sie zu zünden, kommst du nicht hinaus, und am Gitter ist sie vor dir. Könnte ihr etwas in die Quere kommen?
over-my-dead-body-idea = Lauf dem Funken voraus und stirb auf der Lunte. In der nächsten Runde wartet der Funke an deiner Leiche, und das Gitter bleibt offen.

pace-yourself-name = Auf Sparflamme
pace-yourself-hint = Der Funke, der das Gitter schließt, öffnet auch die Tür. Du darfst ihn nicht stoppen, nur bremsen.
pace-yourself-idea = Stirb auf dem Band, knapp vor dem Funken. Er muss deiner Leiche mit halbem Lauftempo folgen und kommt an, wenn du zwischen Gitter und Tür bist.

dead-mans-switch-name = Spätzünder
dead-mans-switch-hint = Der Lift fährt nur einmal hoch, wenn die Lunte abgebrannt ist. Den Funken zu stoppen ist die halbe Arbeit.
dead-mans-switch-idea = Stirb auf der Lunte. Warte dann bei der Leiche so lange, wie der Weg hinab dauert, und heb sie auf. Steh zuletzt auf dem Lift, wenn dein Geist das tut.

both-ends-name = An beiden Enden
both-ends-hint = Eine Lunte will eine Flamme, die andere eine Leiche. Du hast nur ein Leben übrig, also muss es beides sein.
both-ends-idea = Warte am Rand. Wirf diesen Geist in der nächsten Runde lebend durch den hängenden Docht, sodass er tot an den Wandstacheln hängt, quer über der anderen Lunte.

crossed-wires-name = Kreuzfeuer
crossed-wires-hint = Vier Funken, und zwei Leben, um sie zu stoppen. Die leichteste Kreuzung gehört nicht zum richtigen Paar.
crossed-wires-idea = Eine Leiche auf einer Kreuzung hält zwei Funken. Wirf einen Geist zum Tunnel hinauf, damit er zur Kreuzung oben links geht, und stirb selbst auf der unten rechts.

candle-clock-name = Erst eins, dann zwei
candle-clock-hint = Eine Leiche im Feuer bringt anderthalb Sekunden. Drei, die zugleich brennen, bringen auch nicht mehr.
candle-clock-idea = Staple drei Leben im Schlot, jedes auf dem Kopf des vorigen. Sie schmelzen nacheinander, und der Funke wartet auf jedes. So hast du Zeit für das Gitter.

pulling-strings-name = Strippenzieher
pulling-strings-hint = Der Funke muss ankommen, wenn du zwischen Gitter und Tür bist, und niemand ist übrig, ihn zu befreien. Könnte die Leiche mitkommen?
pulling-strings-idea = Stirb auf der Lunte. Wirf die Leiche in der nächsten Runde am Bann hinauf eine Etage höher, vor den Funken, und nimm die Treppe. Tu das auf jeder Etage und heb sie ab, sobald du durchs Gitter bist.

many-happy-returns-name = Hoch soll sie leben
many-happy-returns-hint = Zwölf Lunten, zwölf Schalen. Jeder hat seinen Platz, und kein Licht darf aufsteigen, bevor du auf dem Lift bist.
many-happy-returns-idea = Lass in jede Schale ein Leben fallen. Zünde alle zwölf Lunten von unten und nimm die Luke zum Lift. Die letzte Lunte lässt die Leichen fallen und befreit alle Funken.

order-of-precedence-name = Die goldene Mitte
order-of-precedence-hint = Drei Funken teilen sich einen Weg, und nur der mittlere ist ein Freund. Ein lebender Körper stoppt keinen.
order-of-precedence-idea = Ein Geist stirbt weit hinten, nach dem Ende der mittleren Lunte, und stoppt den schnellen Funken. Ein anderer wartet nahe am Docht und stirbt nach dem mittleren Funken und vor dem langsamen.

pulling-the-rug-name = Stadtmusikanten
pulling-the-rug-hint = Erst sechs reichen bis zur höchsten Lunte, und niemand kommt an die oberste Leiche, um sie abzuheben. Müssen alle tot sein?
pulling-the-rug-idea = Staple im Schacht fünf Leichen auf einem lebenden Geist, sodass jede einen Funken stoppt. Bist du zwischen den Gittern und der Tür, geht der Geist durch den Schleier hinaus, und der Stapel sinkt.
