## Cellar

mind-the-step-name = Attention à la marche
mind-the-step-hint = La sortie est juste au-dessus de toi, mais pas le chemin. Va voir à l'autre bout.
mind-the-step-idea = Va à droite, saute à travers les étagères, et reviens par le haut. Un saut maintenu monte plus haut.

stepping-stone-name = Feu moi-même
stepping-stone-hint = Personne ne franchit ça d'un bond. Essaie quand même, pour voir.
stepping-stone-idea = Saute le plus loin possible et meurs sur les pics. Au tour suivant, atterris sur ton cadavre et saute encore.

paperweight-name = Poids mort
paperweight-hint = La porte ne reste ouverte que si quelque chose est sur la dalle. Qu'as-tu à y laisser ?
paperweight-idea = Grimpe jusqu'à la dalle et meurs dessus. Au tour suivant, ton cadavre te tient la porte.

leg-up-name = La courte échelle
leg-up-hint = Un cadavre est une marche trop basse pour ce mur. Mais que peut faire une marche encore en vie ?
leg-up-idea = Attends au pied du mur, puis sautille un peu. Au tour suivant, monte sur ce fantôme et saute au sommet de son bond.

waste-not-name = Bouts de chandelle
waste-not-hint = Il te faut une marche et un poids, et tu n'as qu'un corps. Où va-t-il quand le sol s'ouvre ?
waste-not-idea = Meurs sur la trappe, au pied du mur. Monte par ce cadavre à la dalle du haut, puis va le chercher en bas et porte-le à l'autre dalle.

light-work-name = D'une pierre deux coups
light-work-hint = Deux dalles, et un seul corps à y laisser. Qu'y a-t-il d'autre de lourd ici ?
light-work-idea = Lance ton cadavre à travers la lampe, jusqu'à la dalle du fond. La lampe tombe sur la plus proche.

skittles-name = Jeu de quilles
skittles-hint = Qui descend jouer aux quilles ne remonte pas. Faut-il que ce soit la vie qui sort ?
skittles-idea = Meurs sur la dalle du haut. Puis descends ce cadavre et lance-le dans les lampes. Enfin, passe la première porte avant que ton fantôme ne le prenne.

running-errands-name = Garçon de courses
running-errands-hint = Aucun lancer n'atteint cette dalle. Mais un fantôme répète tes touches, pas ton chemin, où qu'il soit.
running-errands-idea = Attends près du mur, puis marche contre lui cinq secondes. Au tour suivant, lance ce fantôme là-haut pendant qu'il attend : il ira sur la dalle.

one-good-turn-name = À charge de revanche
one-good-turn-hint = Chaque caveau a la clé de l'autre. Le premier à descendre doit se fier à un ami qui n'est pas encore né.
one-good-turn-idea = Va à gauche, tiens la dalle, puis continue comme si la porte était ouverte. Ta vie suivante, à droite, l'ouvre, et peut passer en retour.

bottoms-up-name = Cul sec
bottoms-up-hint = Il y a deux fossés, et un lancer n'en franchit qu'un. Qui sera dans la cuve pour faire le second ?
bottoms-up-idea = Une vie ne fait que marcher. La suivante la lance par-dessus le fossé, puis mime une autre prise et un lancer. Lance le lanceur à sa suite, à temps pour le mime.

## Kitchen

stone-soup-name = La soupe au caillou
stone-soup-hint = Un cadavre flotte, mais la dalle en a plus besoin que toi. Sur quoi d'autre poser le pied ?
stone-soup-idea = Lance ton cadavre à travers les lampes pour qu'il tombe sur la dalle. Les lampes coulées te servent de gué.

through-the-crust-name = Casser la croûte
through-the-crust-hint = Il n'y a pas encore d'escalier. Quelle forme a le trou que laisse un corps lancé ?
through-the-crust-idea = Lance ton cadavre en biais dans le mur fissuré, et monte l'escalier qu'il y taille. Puis lance-le droit en l'air au-dessus du sol fissuré.

hot-on-your-heels-name = Charbons ardents
hot-on-your-heels-hint = La cire ne dure pas sur les braises. Mais elle ne fond pas d'un coup.
hot-on-your-heels-idea = Laisse une vie dans chaque feu, en partant à chaque tour sur les talons de la précédente. Passe sur chaque cadavre avant qu'il fonde.

after-you-name = Le pied dans la porte
after-you-hint = Tu auras besoin du portier en bas. À part une dalle, qu'est-ce qui empêche une porte de se fermer ?
after-you-idea = Tiens la dalle un moment, puis va pousser contre la porte. Au tour suivant, reste dans l'embrasure pour laisser passer ce fantôme, et fais-en ton radeau.

rising-damp-name = Refaire surface
rising-damp-hint = Le portier ne pourra jamais prendre l'escalier. Quoi d'autre relie les deux étages ?
rising-damp-idea = Tiens la dalle un moment, puis noie-toi au pied du tuyau. Le cadavre remonte à la citerne, où tu peux traverser sur lui.

serving-hatch-name = Le passe-plat
serving-hatch-hint = Il te faudra encore ta marche là-haut, et vivante. Elle pourrait faire la moitié du chemin.
serving-hatch-idea = Sautille sans arrêt sous le passe-plat. Au tour suivant, monte grâce à ce fantôme et ramasse-le à travers l'étagère quand il saute. Refais-le à l'étage.

out-of-the-fire-name = Les marrons du feu
out-of-the-fire-hint = Trois dalles, deux corps. Qui tombe par la cheminée a un instant avant de fondre.
out-of-the-fire-idea = Tiens la dalle du grenier, puis tombe dans la cheminée. Une deuxième vie tire ce cadavre du feu, et à deux ils lestent les autres dalles.

dinner-is-served-name = Madame est servie
dinner-is-served-hint = Trois couverts sont mis, et tu ne peux porter qu'un convive. Qu'y a-t-il sous chaque conduit ?
dinner-is-served-idea = Chaque portier attend sur sa dalle, puis tombe dans un conduit. Avant cela, lance un troisième corps à travers les deux bouchons, sur la dernière dalle.

crouton-name = Vieux croûton
crouton-hint = Tout ce qui passe le mur finit dans la soupe. Et si quelque chose y flottait déjà ?
crouton-idea = Lance un cadavre dans la marmite, puis de même un fantôme vivant. Il tombe sur le cadavre, et fait jusqu'au bord le saut que tu as mimé pour lui.

upper-crust-name = Le gratin
upper-crust-hint = Le portier est enfermé au grenier, et il te le faut en bas. De quoi est fait son plancher ?
upper-crust-idea = Tiens la dalle du grenier, puis marche longtemps à droite. Apporte un cadavre dessous et brise le sol sous ce fantôme : il tombe et va à la dalle du fond.

## Library

call-slip-name = Renvoi d'ascenseur
call-slip-hint = Les morts savent appeler un ascenseur, mais ne le laissent jamais repartir.
call-slip-idea = Reste sur la dalle le temps qu'un passager embarque, puis quitte-la. Au tour suivant, sois le passager.

cross-reference-name = Voir plus loin
cross-reference-hint = Une herse fermée est un plancher. Doit-elle être là dès ton premier passage ?
cross-reference-idea = Attends, puis marche vers la dalle du fond, et continue après ta chute. Au tour suivant, tiens la dalle proche : ton fantôme passe sur la herse fermée.

bookmark-name = Marque-page
bookmark-hint = L'étagère est toujours partie quand l'ascenseur arrive, et il n'y a nulle part où attendre. À quoi servent ces pics ?
bookmark-idea = Monte un cadavre par l'ascenseur et lance-le sur les pics du mur, où il se plante. Attends dessus l'étagère mobile.

interlibrary-loan-name = Prêt à porter
interlibrary-loan-hint = Un pour l'ascenseur, reste un pour la balance, qui en veut deux. Recompte.
interlibrary-loan-idea = Laisse un cadavre sur la balance et lances-en un autre sur l'ascenseur. Reste toi-même sur la balance jusqu'à ce qu'il soit livré.

overdue-name = Le temps perdu
overdue-hint = Ils sont réglés à la perfection, et ne se croisent donc jamais. Qu'est-ce qui retarderait un ascenseur ?
overdue-idea = Meurs là où accoste l'ascenseur proche, pour que ton cadavre le coince. Retire-le quand l'autre est au bout de sa course, et ils se rejoindront.

ghost-writer-name = Prête-plume
ghost-writer-hint = Qui entre là y reste, les mains vides. Mais seront-elles vides la prochaine fois ?
ghost-writer-idea = Dans la salle de lecture, sur l'étagère, ramasse du vide et lance-le vers la dalle. Au tour suivant, envoie un cadavre là-haut à temps pour cette prise.

light-reading-name = Insoutenable légèreté
light-reading-hint = Personne ne redescend de cette balance. Comment peser moins à trois, autrement ?
light-reading-idea = Un corps porté ne pèse rien. Fais-en tomber trois sur la balance. L'un en ramasse un autre tant qu'il te faut le pont, puis le repose.

all-returns-name = Les trois mousquetaires
all-returns-hint = La dernière balance en veut trois, et tous ont d'abord à faire. Où chacun pourrait-il être, sa tâche finie ?
all-returns-idea = Deux fantômes actionnent les ascenseurs depuis les petites balances, puis vont à la grande. Plante un cadavre aux pics comme appui ; la dalle du haut le libère.

between-the-lines-name = Entre les lignes
between-the-lines-hint = Deux doivent monter, et personne n'actionnera l'ascenseur avant le dernier tour. Un fantôme qui pousse un mur prend la première ouverture.
between-the-lines-idea = Deux vies montent dans l'ascenseur à l'arrêt, attendent le temps de passer les allées à pics, et poussent chacune un mur opposé. Actionne-le en dernier : chacune sort à son étage.

in-two-volumes-name = En deux tomes
in-two-volumes-hint = La trémie ne s'ouvre que d'en haut, et les six descendent donc ensemble. Comment en retenir trois ?
in-two-volumes-idea = Empile six cadavres sur la trappe. Appelle l'étagère jusqu'à ce qu'elle soit au milieu de la pile, puis seulement ouvre la trappe. Trois tombent, et l'étagère en porte trois à la balance du fond.

## Chapel

blind-faith-name = La foi du charbonnier
blind-faith-hint = Le voile t'arrête, mais pas ton fantôme. Que sait un fantôme de l'endroit où tu étais ?
blind-faith-idea = Pousse contre le voile le temps que prendrait l'escalier, puis marche cinq secondes à gauche. Ton fantôme fait tout cela de l'autre côté.

burden-of-proof-name = Porter sa croix
burden-of-proof-hint = Un sceau ne te laisse passer que les mains vides. Est-ce toujours gênant ?
burden-of-proof-idea = Lance un cadavre à travers le voile et reprends-le de l'autre côté. Avec lui dans les bras, le long sceau est un pont ; lâche-le au-dessus de la sortie.

single-file-name = La procession
single-file-hint = Un courant d'air s'arrête au premier corps venu. Qui pourrait aller là-haut ?
single-file-idea = Pousse contre le voile du haut pendant trois vies, chacune partant plus tard que la précédente. Chaque fantôme tombe dans un courant d'air, et abrite les suivants.

as-above-so-below-name = Sur terre comme au ciel
as-above-so-below-hint = Ton fantôme appuiera sur les mêmes touches que toi, mais pas au même étage.
as-above-so-below-idea = Ton fantôme tombe dans la salle du dessous. Saute ses pics et sa marche en plus de tes propres pics, et continue de pousser contre la porte.

rain-check-name = Un coin de parapluie
rain-check-hint = Deux courants d'air, et un seul parapluie. Tu n'es jamais sous les deux à la fois.
rain-check-idea = Lance un cadavre sur l'étagère mobile, attends, puis va sur la dalle. Au tour suivant, passe dessous, et attends qu'il atteigne le second courant d'air.

sunday-hat-name = Porter le chapeau
sunday-hat-hint = Un fantôme peut patauger sous le vent, où il n'abrite personne. Il lui manque un peu de hauteur.
sunday-hat-idea = Attends, puis va à droite, pour que ton fantôme patauge dans le voile. Ensuite, meurs sur sa tête avant son départ. Enfin, suis-le à l'abri de ce chapeau.

bring-out-your-dead-name = La levée du corps
bring-out-your-dead-hint = Les dalles veulent trois corps, et le soupirail en veut un. Pour combien de temps ?
bring-out-your-dead-idea = Bouche le soupirail avec un cadavre. Le dernier fantôme à passer l'emporte à travers le voile, le lance sur la dalle haute, et rejoint l'autre sur la basse.

jacobs-ladder-name = L'échelle de Jacob
jacobs-ladder-hint = Tu tombes à travers les sceaux, mais pas les fantômes. Comment en mettre un dans chaque travée ?
jacobs-ladder-idea = Fais tomber dans chaque travée un fantôme qui attend puis traverse. Monte sur chacun à son tour, et renvoie le premier à la dalle pour couper le vent.

life-after-death-name = La vie après la mort
life-after-death-hint = Un fantôme ne dure pas plus que la vie dont il vient. Qui a besoin de l'abri ?
life-after-death-idea = Envoie un fantôme à travers le voile boucher le soupirail. La vie suivante survit alors à sa chute par le sceau, et peut mimer tout le trajet de son fantôme jusqu'à la dalle.

robbing-peter-name = Déshabiller Pierre
robbing-peter-hint = Il te fallait un corps dans les bras pour aller si loin. Et à ton fantôme ?
robbing-peter-idea = Porte un cadavre sur le long sceau, pour vivre jusqu'au bout. Au tour suivant, prends-le avant ton fantôme : lui marche en bas les mains vides, et tu traverses avec le cadavre.

## Belfry

ring-and-run-name = Deux sons de cloche
ring-and-run-hint = Les cloches ne sonnent pas toutes aussi longtemps. Écoute-les avant de prévoir ta tournée.
ring-and-run-idea = Les deux portes doivent être ouvertes ensemble. Sonne d'abord la cloche lente en haut à gauche, puis la rapide à droite, et cours aux portes.

dead-ringer-name = Sonnerie aux morts
dead-ringer-hint = Un seul sonneur laisse un silence entre les coups, et le pont ne supporte pas le silence.
dead-ringer-idea = Laisse un cadavre rebondir sur chaque ressort. Va sur le second quand le premier est tout en haut, pour que chacun sonne dans le silence de l'autre.

funeral-march-name = Marche funèbre
funeral-march-hint = Quatre cloches, un cadavre, et quatre portes qui n'attendent pas. On ne presse pas un enterrement.
funeral-march-idea = Lance doucement un cadavre à travers le mur fissuré. Il rebondit et sonne chaque cloche, assez lentement pour que tu le suives en bas.

curfew-name = Couvre-feu
curfew-hint = Il te faut le carillon pour monter, et le silence pour continuer. Qu'est-ce qui pend au-dessus du sonneur ?
curfew-idea = Laisse un cadavre sonner sur le ressort, et un autre à l'étage. Monte et lance celui-ci sur la lampe, qui tombe et coiffe le ressort.

roman-candle-name = Monter en chandelle
roman-candle-hint = Un rebond est loin de suffire. Comment une fusée va-t-elle si haut ?
roman-candle-idea = Empilez-vous sur un fantôme qui attend puis marche sur le ressort. Chacun saute quand celui du dessous est au plus haut, et toi en dernier.

pass-it-on-name = Faites passer
pass-it-on-hint = Chaque cloche veut un lanceur et un projectile. Personne n'a dit qu'il devait être neuf.
pass-it-on-idea = Un fantôme lance un cadavre sur la première cloche, à travers le mur fissuré. Un autre le monte par le ressort et le lance sur la seconde. Reste en haut.

ringing-the-changes-name = Moutons de Panurge
ringing-the-changes-hint = Tous suivent le même chemin, et tombent dans le même trou. Faut-il que ce soit toujours un trou ?
ringing-the-changes-idea = Envoie trois fantômes à travers le voile, à quelques secondes d'écart. Sonne pour fermer les herses sous eux, afin que chacun tombe sur sa propre dalle.

like-clockwork-name = Comme une horloge
like-clockwork-hint = Chaque vie mène la suivante un peu plus haut, et aucune ne revient. Laisse du temps à celles qui suivent.
like-clockwork-idea = Une vie en lance une autre sur la dalle, à travers le mur fissuré. Une troisième sonne pour monter l'ascenseur, une quatrième plonge sur la dernière cloche, et une cinquième te porte.

bats-in-the-belfry-name = Esprit de clocher
bats-in-the-belfry-hint = Un cadavre sonnerait cette cloche sans fin. Qui pourrait s'arrêter, et faire autre chose ?
bats-in-the-belfry-idea = Une vie en lance une autre, vivante, dans la tour. Elle rebondit et sonne pendant que tu passes la première porte, puis dévie vers la dalle, et la cloche se tait.

for-whom-the-bell-tolls-name = Pour qui sonne le glas
for-whom-the-bell-tolls-hint = Les deux ascenseurs marchent tant qu'une cloche sonne, et le petit descend devant la sienne. Comment la faire sonner sans arrêt ?
for-whom-the-bell-tolls-idea = Empile six cadavres sur le petit ascenseur, puis monte dans le grand et sonne une fois. Chaque cadavre frappe la cloche en descendant, ce qui y amène le suivant.

## Conservatory

leaf-curl-name = Glissez, mortels
leaf-curl-hint = Cours à la dalle, et il ne restera plus de glace pour ta vie suivante. Seule une flamme la fait fondre.
leaf-curl-idea = Meurs en pleine course en arrivant à la glace. Ton cadavre glisse jusqu'à la dalle, et te laisse la glace intacte.

bed-of-roses-name = Envoyé sur les roses
bed-of-roses-hint = Ton marchepied ne reste pas où tu l'as laissé. Est-ce si grave ?
bed-of-roses-idea = Attends, puis cours dans les épines. Au tour suivant, monte sur ce fantôme avant son départ, et traverse sur son cadavre comme sur une luge.

windfall-name = Tombé du ciel
windfall-hint = Aucun cadavre n'entre par le sceau. De quoi est fait le toit ?
windfall-idea = Attends, puis cours dans les épines du toit. Au tour suivant, entre avant lui et bondis pour fondre un trou sur le trajet du cadavre.

the-quick-and-the-dead-name = Mort ou vif
the-quick-and-the-dead-hint = Tous les cadavres que tu lances là-haut finissent sur la même dalle.
the-quick-and-the-dead-idea = Lance un cadavre sur la glace : il glisse à la dalle du fond. Lance ensuite un fantôme vivant, qui la fait fondre et marche jusqu'à la dalle du dessous.

late-drop-name = Vendange tardive
late-drop-hint = La lampe a deux dalles à enfoncer, et tu dois être entre les portes quand elle en change.
late-drop-idea = Une vie en lance une autre sur la lampe, qui tombe sur la glace. Quand tu as passé la première porte, elle relance ce fantôme, vivant, pour fondre la glace.

bedding-out-name = En rang d'oignons
bedding-out-hint = Un cadavre qui glisse ne s'arrête jamais sur ces dalles. Un cadavre qu'on y porte, peut-être, et le toit s'abaisse.
bedding-out-idea = Empile cinq cadavres sur un fantôme qui attend puis court dans les épines. La pile glisse, et chaque marche du toit en fait tomber un sur une dalle.

take-a-cutting-name = Briser la glace
take-a-cutting-hint = Seul le haut de la vitre te gêne, mais une flamme la fait fondre jusqu'en bas. Qu'est-ce qui l'éteindrait à temps ?
take-a-cutting-idea = Lance un fantôme vivant en haut de la vitre, pour qu'il meure avant de glisser : un lancer bien haut finit dans les épines. Lance un cadavre par la brèche. La glace qui reste retient les courants d'air.

return-ticket-name = Effet de serre
return-ticket-hint = Tu ne peux pas te faire porter à travers le voile, mais un fantôme, si. Qu'aura-t-il sous la main en arrivant ?
return-ticket-idea = Un fantôme fait la luge, et un autre traverse le voile sur lui. Au bout, le passager la ramasse et la lance à l'étage, où elle revient en glissant à la dalle.

runners-name = Les saints de glace
runners-hint = Une luge s'arrête où finit la glace. Que pourrais-tu emmener qui démarre tout seul ?
runners-idea = Empile trois vies et monte au sommet. Celle du bas court dans les épines et fait la luge. Dès qu'une luge s'arrête, la vie suivante saute sur la glace nue et la remplace.

deadheading-name = L'herbe sous le pied
deadheading-hint = Une flamme debout sur un cadavre ne fait rien fondre. Comment descendra-t-elle le moment venu ?
deadheading-idea = Fais tomber un cadavre sur la balance du puits, et un fantôme vivant sur sa tête. Quand tu as passé le pont, le fantôme ramasse le cadavre sous ses pieds, fond la glace et descend avec lui à la balance du bas.

## Gallery

still-life-name = Nature morte
still-life-hint = Le piège se ferme dès que le portrait voit une flamme. Que mettre devant lui qui n'en soit pas une ?
still-life-idea = Dépasse le piège et meurs devant l'œil. Au tour suivant, ton cadavre te cache, et le piège reste ouvert.

eye-to-eye-name = Œil pour œil
eye-to-eye-hint = Chaque œil tient l'autre pont, et la glace ne laisse personne attendre sur place.
eye-to-eye-idea = Prends le chemin du bas, et continue de marcher après ta chute. Au tour suivant, passe le pont du haut au pas de ton fantôme : chacun soutient l'autre.

late-period-name = Œuvre posthume
late-period-hint = La porte veut que l'œil voie une flamme, et le pont veut le contraire. Un modèle peut faire les deux, mais pas à la fois.
late-period-idea = Reste immobile six secondes, puis meurs. Lance ce fantôme devant l'œil : vivant, il ouvre la porte ; mort, il te cache sur le pont.

throwing-shade-name = Une ombre au tableau
throwing-shade-hint = Aucun cadavre ne peut rester sous ce regard. Mais la herse n'a qu'à s'ouvrir un instant.
throwing-shade-idea = Laisse un cadavre. Puis attends un peu et lance-le par la lucarne. Enfin, pousse contre la herse au moment où il coupe le regard.

family-tree-name = Portrait de famille
family-tree-hint = Trois de ces yeux doivent voir une flamme, et les trois entre eux, non.
family-tree-idea = Empile six vies dans le puits, mortes et vivantes en alternance, pour que le pont ait toutes ses planches et que le courant d'air reste enfermé.

grandmothers-footsteps-name = Un, deux, trois, soleil
grandmothers-footsteps-hint = Le sol tient tant qu'il y a un cadavre devant toi. Celui que tu portes ne compte pas.
grandmothers-footsteps-idea = Laisse deux cadavres et fais-les avancer à saute-mouton : à l'ombre du plus lointain, ramasse le plus proche et lance-le plus loin.

the-unveiling-name = Le vernissage
the-unveiling-hint = La cloche tire le rideau une seconde. Qu'est-ce qui le garderait ouvert, et qu'est-ce qui tombe devant ?
the-unveiling-idea = Un œil qui voit une flamme par sa propre porte la garde ouverte. Une vie plonge à travers la cloche, et le modèle ramasse ce cadavre avant qu'elle se taise.

taking-sides-name = Le bon profil
taking-sides-hint = Ton fantôme a besoin d'un œil, puis de l'autre, puis des deux. Dans une salle vide, c'est les deux ou rien.
taking-sides-idea = Meurs entre les deux yeux, et envoie un fantôme à travers le voile. Tiens-toi à gauche du cadavre pour le premier pont, à droite pour le deuxième, et soulève-le pour le troisième.

travelling-exhibition-name = Ni vu ni connu
travelling-exhibition-hint = Le bac vient quand on te voit, et ne part que si on ne te voit plus. Qui le charge pendant que tu l'appelles ?
travelling-exhibition-idea = Laisse un cadavre. Puis attends un peu et lance-le par-dessus le mur, dans le conduit. Enfin, passe le sceau pour appeler le bac et embarque : le cadavre tombe devant toi, et tu vogues à son ombre.

hanging-committee-name = Le clou de l'exposition
hanging-committee-hint = Le portrait veut un modèle sur un lit de clous, et dès qu'il l'a, l'accès à l'ascenseur se ferme. Un modèle doit-il rester immobile ?
hanging-committee-idea = Lance un cadavre dans la niche en guise de siège, et un fantôme vivant dessus. Il sautille hors du regard pour te laisser passer la herse et prendre l'ascenseur, puis ne bouge plus.

## Laundry

pressing-engagement-name = À toute vapeur
pressing-engagement-hint = Personne ne sort vivant de la vapeur. Dans quel sens va le sol ?
pressing-engagement-idea = Le tapis voisin de la dalle va dans le mauvais sens. Grimpe sur celui du haut et meurs dans sa vapeur : il livre ton cadavre à la dalle.

out-of-order-name = En dérangement
out-of-order-hint = Un hublot ne fait rien si le suivant est bouché. Et cela ne se fait que de l'intérieur.
out-of-order-idea = Passe le hublot avec un cadavre et lance-le sur la lampe, qui tombe et bouche l'entrée. Au tour suivant, laisse ce fantôme passer d'abord, et dépasse le hublot en panne.

through-the-wringer-name = Tu repasseras
through-the-wringer-hint = Ici, un cadavre est un radeau. Il passe sous les essoreuses, et pas toi.
through-the-wringer-idea = Meurs en amont, puis voyage sur ton cadavre au-dessus de la vapeur. Escalade chaque essoreuse pendant qu'il passe dessous, et retombe sur lui à sa sortie.

up-the-spout-name = Un bon tuyau
up-the-spout-hint = Chaque hublot ne mène qu'au suivant. Tout ce qui monte redescend.
up-the-spout-idea = Lance un cadavre dedans en biais : il reste dans la deuxième salle. Lance l'autre droit en l'air : il retombe dans le deuxième hublot, et sort par le troisième.

clothes-peg-name = Pince à linge
clothes-peg-hint = Un cadavre arrêterait la vapeur, si seulement il restait en place. De quel côté de la lampe doit-il tomber ?
clothes-peg-idea = Lance ton cadavre à l'opposé de la lampe, par le hublot, pour qu'il la frappe par-derrière. Le tapis le coince alors contre elle, sous le soupirail.

spin-cycle-name = Tambour battant
spin-cycle-hint = Seul un corps lancé brise le bouchon, et un corps reste lancé tant qu'il n'a pas atterri. Est-ce si pressé ?
spin-cycle-idea = Lance un fantôme vivant dans le tambour, où il tombe sans fin. Puis va boucher le hublot du haut : il traverse le bouchon et marche à gauche jusqu'à l'œil.

rinse-and-repeat-name = Double rinçage
rinse-and-repeat-hint = Chaque lampe doit tomber quand tu es en bas, et le lanceur n'a qu'un projectile. Qui pourrait le lui renvoyer ?
rinse-and-repeat-idea = Lance un cadavre sur la lampe de gauche, attends, puis mime une prise et un lancer sur celle de droite. Au tour suivant, lâche ce cadavre dans la bonde, qui le rend à ton fantôme.

hand-me-down-name = Linge sale en famille
hand-me-down-hint = Qui arrive vivant à la cave aura besoin d'une marche. Elle peut venir par un autre chemin.
hand-me-down-idea = Une vie t'aide à en faire tomber une autre par la trappe, puis prend le hublot. Le tapis glisse son cadavre sous l'autre, qui sautille contre le mur.

between-the-sheets-name = Dans de beaux draps
between-the-sheets-hint = L'œil veut quelqu'un de vivant, tout le long du tapis. La vapeur vient d'en haut, et au ras du sol.
between-the-sheets-idea = Empile un cadavre, un fantôme vivant et un autre cadavre sur la trappe, tous contre le mur. Ouvre-la, et passe le pont pendant que le tapis porte ce sandwich vers l'œil.

sort-yourself-out-name = Torchons et serviettes
sort-yourself-out-hint = Chaque hublot prend un étage de la pile. Compte ce que veut chaque dalle.
sort-yourself-out-idea = Envoies-en six dans le conduit, avec des pauses. Sonne pour ouvrir la trappe afin qu'ils partent en piles de trois, deux et un : les hublots les trient par hauteur.

## Ballroom

two-left-feet-name = Du pied gauche
two-left-feet-hint = Vous tombez tous deux à travers le miroir. Regarde où va ton fantôme ensuite.
two-left-feet-idea = Monte l'escalier vide à droite et tiens-toi là où serait la dalle. Ton reflet monte l'escalier derrière le voile.

the-dying-swan-name = La mort du cygne
the-dying-swan-hint = Les miroirs ne renvoient que les vivants.
the-dying-swan-idea = Saute vers la dalle et meurs avant le premier miroir. Un cadavre garde son élan, et les traverse tous.

take-the-floor-name = Ouvrir le bal
take-the-floor-hint = Ce parquet porterait un fantôme jusqu'au bout, si tu vivais assez pour l'y envoyer. Où peux-tu marcher sans fin ?
take-the-floor-idea = Éloigne-toi du parquet, passe le miroir, et pousse contre le mur en sautillant. Ton fantôme fait demi-tour et traverse, avec toi sur sa tête.

swept-off-your-feet-name = Pas de deux
swept-off-your-feet-hint = Tu ne peux pousser qu'à gauche, donc tous ceux qui tombent par le miroir vont à droite. Inverse-t-il un fantôme qu'un autre porte ?
swept-off-your-feet-idea = Un fantôme en descend un autre dans ses bras à travers le miroir, puis le pose. Seul le porteur est inversé : la même touche les mène en sens contraires.

reverse-turn-name = Valse-hésitation
reverse-turn-hint = Chaque saut sous un miroir retourne ton fantôme, et tu n'as pas la place d'aller à gauche. De quel côté doit-il regarder avant de sauter ?
reverse-turn-idea = À chacune des deux premières marches, saute une fois sur place, pour que le vrai saut remette ton fantôme à l'endroit. À la troisième, ne saute qu'une fois : il revient à la dalle par le balcon.

side-to-side-name = Chassé-croisé
side-to-side-hint = Tu te noies d'un côté, et ton fantôme de l'autre. Comment aller plus loin que la dernière fois ?
side-to-side-idea = Va tour à tour à droite et à gauche. Chaque vie passe sur les cadavres d'un côté, et dure donc assez pour que son fantôme en ajoute un de l'autre.

the-dip-name = La révérence
the-dip-hint = Le miroir est tout en haut, et une dalle tout en bas. L'ascenseur doit-il aller jusqu'au bout ?
the-dip-idea = Ne monte un fantôme que jusqu'au miroir et redescends-le : inversé, il prend le chemin du bas. Envoie l'autre tout en haut.

the-last-waltz-name = La dernière valse
the-last-waltz-hint = Deux doivent aller à gauche, et un seul peut être porté en bas. Comment remettre un fantôme à l'endroit ? Attention : inversé, il lance de l'autre côté.
the-last-waltz-idea = Le dernier fantôme descend un partenaire sans l'inverser. Il lance l'autre à travers le lustre et le miroir du haut : vise donc à l'opposé pour ce lancer.

head-and-shoulders-name = Le porté
head-and-shoulders-hint = Tu ne peux pas sauter, et tes fantômes non plus. L'un peut lancer l'autre sur le miroir, mais qui soulèvera le lanceur ?
head-and-shoulders-idea = Fais tomber un fantôme sur la tête d'un autre, qui marche jusqu'au mur. Seul celui du haut est inversé. Il ramasse alors son porteur, appuie à droite, et le porte à gauche jusqu'à la balance.

wallflower-name = Faire tapisserie
wallflower-hint = Tu ne survis pas longtemps à gauche, et un seul fantôme peut être lancé sur le miroir. Comment son partenaire peut-il le suivre ?
wallflower-idea = Un fantôme lance l'autre sur le miroir. À son retour, fais tomber le lanceur sur sa tête. En appuyant à droite, il saute la marche et porte à gauche son partenaire, qui le lance sur la dalle.

## Beacon

over-my-dead-body-name = À mon corps défendant
over-my-dead-body-hint = Impossible de sortir sans l'allumer, ni d'arriver avant elle à la herse. Pourrait-on lui barrer la route ?
over-my-dead-body-idea = Devance l'étincelle et meurs sur la mèche. Au tour suivant, l'étincelle attend à ton cadavre et la herse reste ouverte.

pace-yourself-name = À petit feu
pace-yourself-hint = L'étincelle qui ferme la herse ouvre aussi la porte. Il ne faut pas l'arrêter, juste la ralentir.
pace-yourself-idea = Meurs sur le tapis, juste devant l'étincelle. Elle doit suivre ton cadavre à mi-vitesse, et arrive quand tu es entre la herse et la porte.

dead-mans-switch-name = Être de mèche
dead-mans-switch-hint = L'ascenseur ne monte qu'une fois, quand la mèche a brûlé. Arrêter l'étincelle n'est que la moitié du travail.
dead-mans-switch-idea = Meurs sur la mèche. Puis attends près de ce cadavre le temps que prend la descente, et ramasse-le. Enfin, sois sur l'ascenseur quand ton fantôme le fait.

both-ends-name = Par les deux bouts
both-ends-hint = Une mèche veut une flamme, et l'autre un cadavre. Tu n'as qu'une vie à donner : elle sera les deux.
both-ends-idea = Attends au bord. Au tour suivant, lance ce fantôme vivant à travers l'amorce qui pend, pour qu'il se plante, mort, aux pics du mur, en travers de l'autre mèche.

crossed-wires-name = Feux croisés
crossed-wires-hint = Quatre étincelles, et deux vies pour les arrêter. Le croisement le plus facile n'est pas l'un des deux bons.
crossed-wires-idea = Un cadavre sur un croisement retient deux étincelles. Lance un fantôme dans le tunnel, pour qu'il aille au croisement en haut à gauche, et meurs toi-même sur celui en bas à droite.

candle-clock-name = Vente à la bougie
candle-clock-hint = Un cadavre dans le feu fait gagner une seconde et demie. Trois qui brûlent ensemble, pas davantage.
candle-clock-idea = Empile trois vies dans le conduit, chacune sur la tête de la précédente. Elles fondent l'une après l'autre et l'étincelle attend chacune, le temps que tu passes la herse.

pulling-strings-name = Tirer les ficelles
pulling-strings-hint = L'étincelle doit arriver quand tu es entre herse et porte, et il ne reste personne pour la libérer. Le cadavre pourrait-il te suivre ?
pulling-strings-idea = Meurs sur la mèche. Au tour suivant, lance ce cadavre à l'étage au-dessus le long du sceau, devant l'étincelle, et prends l'escalier. Fais-le à chaque étage, et soulève-le une fois la herse passée.

many-happy-returns-name = Joyeux anniversaire
many-happy-returns-hint = Douze mèches, douze coupes. Chacun a sa place, et aucune lumière ne doit monter avant que tu sois sur l'ascenseur.
many-happy-returns-idea = Laisse une vie dans chaque coupe. Allume les douze mèches par-dessous, et prends le hublot vers l'ascenseur. La dernière mèche fait tomber les cadavres et libère toutes les étincelles.

order-of-precedence-name = Le juste milieu
order-of-precedence-hint = Trois étincelles suivent la même route, et seule celle du milieu est une amie. Un corps vivant n'en arrête aucune.
order-of-precedence-idea = Envoie un fantôme mourir loin, après le bout de la mèche du milieu, pour arrêter l'étincelle rapide. Un autre attend près de l'amorce, et meurt après le passage de celle du milieu, avant la lente.

pulling-the-rug-name = Filer à l'anglaise
pulling-the-rug-hint = Il faut être six pour atteindre la plus haute mèche, et personne ne peut aller ôter le cadavre du haut. Faut-il qu'ils soient tous morts ?
pulling-the-rug-idea = Empile cinq cadavres sur un fantôme vivant dans le puits, pour que chacun arrête une étincelle. Quand tu es entre les herses et la porte, ce fantôme sort par le voile et la pile descend.
