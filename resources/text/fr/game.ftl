## Everywhere

back = Retour
cancel = Annuler
done = Terminé
save = Enregistrer
on = Oui
off = Non
untitled = Sans titre
no-name = (aucun)
cellar = Cave
kitchen = Cuisine
library = Bibliothèque
chapel = Chapelle
belfry = Clocher
conservatory = Serre
gallery = Galerie
laundry = Buanderie
ballroom = Salle de bal
beacon = Fanal
saved-as = Enregistré sous { $file }
save-failed = Échec de l'enregistrement. { $cause }
save-is-due = Pas encore enregistré ; le jeu va réessayer. { $cause }
saved-at-last = Tout est enregistré.
quit-unsaved =
    { $count } { $count ->
        [one] élément non enregistré sera perdu
       *[other] éléments non enregistrés seront perdus
    } si tu quittes.
    { $cause }
try-again = Réessayer
quit-anyway = Quitter quand même
working = Un instant
job-failed = Le jeu a eu une erreur interne, et cette tâche s'est arrêtée. { $cause }
open-failed = Ouverture impossible. { $cause }
settings-error = Une ligne de tes réglages est erronée, et sera ignorée. { $cause }
settings-damaged = Ton fichier de réglages était abîmé. Il s'appelle désormais { $file }, et les réglages par défaut s'appliquent.
control-unbound = "{ $control }" n'a pas de touche, car la sienne te sert à autre chose. Donne-lui-en une dans les options.
progress-damaged = Ton fichier de progression était abîmé. Il s'appelle désormais { $file }, et tes records ont été rétablis d'après leurs replays.
progress-newer = Ton fichier de progression vient d'une version plus récente du jeu : il reste tel quel.
stats-frame = Image { $time } ms
stats-tick = Tic { $time } us   Corps { $bodies }

## Title

tagline = On n'est jamais mieux servi que par feu soi-même.
play = Jouer
my-levels = Mes niveaux
make-a-level = Créer un niveau
crowd = Foule
replays = Replays
options = Options
credits = Crédits
quit = Quitter

## Choosing a level

the-house = La maison
locked = Réussis un niveau voisin pour ouvrir celui-ci.
not-cleared = Pas encore réussi
par = Par { $par }
bests = Minimum de morts { $deaths }     Meilleur temps { $time }
tally = Réussis { $cleared }/{ $all }     Dans le par { $par }
tally-sconces = Appliques { $count }
wants-sconces = Niveau difficile. Appliques à allumer dans cette pièce : { $count }
hard-levels = { $place } : dur
goal-sconce = Si tu veux : allume l'applique pendant le tour gagnant.
fewest-deaths = Moins de morts
best-time = Meilleur temps
edit = Modifier
edit-copy = Modifier une copie
by-author = { $title }, de { $author }
waiting-for-save = Corrige le fichier, enregistre-le, et le niveau démarrera.
duplicate = Dupliquer
duplicated = La copie est dans Mes niveaux.
copy-of = { $name } bis
deleted = Supprimé. "Restaurer" le fait revenir.
undo-delete = Restaurer
brought-back = Le revoilà dans Mes niveaux.
broken = Injouable
no-levels =
    Rien pour l'instant. Crée un niveau, ou mets le fichier d'un ami dans
    { $folder }
make-a-pack = Créer un pack
my-pack = Mon pack
pack-name = Comment s'appelle le pack ?
pack-of = Pack de { $count }
pack-tally = Réussis { $cleared }/{ $all }
pack-mistakes = Fichiers erronés écartés de ce pack : { $count }. { $cause }
pack-details = Nom et auteur
pack-details-use = Le mot de la fin s'affiche pour qui termine le pack.
field-ending = Mot de la fin
empty-pack = Ce pack est encore vide. Ajoute tes niveaux, mets-les dans l'ordre, et exporte un zip à envoyer.
add-a-level = Ajouter un niveau
choose-to-add = Le pack reçoit sa propre copie du niveau.
nothing-to-add = Rien à ajouter dans Mes niveaux. Crée d'abord un niveau.
take-out = Vers Mes niveaux
export-zip = Exporter le zip

## Playing

hud-turn = Tour { $turn }
hud-par = { $deaths } / par { $par }
waiting = Appuie sur une touche
rewound-to-start = Appuie encore sur { $key } pour remonter au tour d'avant
out-of-turns = C'était le dernier des { $turns } tours. Rejoue-le, ou recommence.
restarted = Niveau recommencé. Revenir dessus : { $key }
struck-out = Tour { $turn } rayé. Revenir dessus : { $key }
nothing-to-take-back = Il n'y a rien à défaire.
reloaded = Niveau rechargé.
playing-again = Les tours se rejouent
unfinished-offer =
    Tu as laissé ici une partie en cours.
    Morts { $deaths }     Temps { $time }
carry-on = Continuer
start-afresh = Recommencer
no-hint = Ce niveau n'a pas d'indice.
watch-solution = Voir la solution
prompt-walk = marcher
prompt-jump = sauter
prompt-die = mourir ici
prompt-grab = ramasser
prompt-throw = tenir, viser, lâcher
prompt-drop = poser
prompt-retry = rejouer ce tour
prompt-rewind = tenir : rembobiner
prompt-forward = tenir : accélérer
prompt-restart = recommencer
prompt-hint = indice
ready = Le temps attend ton premier geste
ready-or-still = Le temps attend ton premier geste. Démarrer sans bouger : { $key }
ready-again = Rejoue le tour { $turn }. Les suivants viendront après
fates-changed =
    { $count ->
        [one] Le fantôme { $turns } connaît
       *[other] Les fantômes { $turns } connaissent
    } une autre fin.
hint-more = Dis-moi l'astuce
watch-first-life = Voir la première vie

## Paused

resume = Reprendre
retry = Rejouer le tour
restart = Recommencer
take-back = Défaire
hint = Indice
save-replay = Enregistrer
leave-level = Sortir
timeline = Frise
remove-ghost = Ôter un fantôme
notebook = Carnet
notebook-empty = Tout ce que tu croiseras dans la maison sera noté ici.

## The timeline

table-close = Reprendre
table-sooner = Plus tôt
table-later = Plus tard
table-again = Rejouer ce tour
table-again-here = Rejouer d'ici
table-remove = Ôter
table-undo = Défaire
table-close-is = Retour au présent, la ligne dorée.
table-wait-is = Change de 0,1 s l'attente en surbrillance du fantôme { $turn }. Toute la suite se décale.
table-again-is = Tu rejoues le tour { $turn } depuis son début. Les suivants sont gardés.
table-again-here-is = Tu reprends le tour { $turn } à la ligne blanche. Les suivants sont gardés.
table-changed = Depuis ce changement, le fantôme { $turn } meurt ailleurs ou autrement. C'est peut-être voulu.
table-early = Le fantôme { $turn } meurt à la croix rouge, avant d'avoir refait tous tes gestes.
table-lit = Une barre montre quand son symbole est actif. Actif ici : { $what }.
part-start = part
table-remove-is = Raye le tour { $turn } et son fantôme.
table-undo-is = Défait le dernier changement.
table-no-ghosts = Chaque vie achevée a sa piste ici, et peut être retouchée.
table-pointer = Glisse en haut pour voir un instant. Déplace un repère ou un sablier pour changer un fantôme.
table-keys = Gauche, droite : temps.   Haut, bas : fantôme.   { $back }, { $on } : ses gestes.   { $menu } : boutons.
table-drag = Fantôme { $turn } : { $what }. Fais glisser pour changer.
table-take = Fantôme { $turn } { $what }. { $key } ou glisser : changer.   { $back }, { $on } : repères.   { $menu } : boutons.
table-dragging = Fantôme { $turn } : { $what } s. Lâche pour valider.
table-moving = Fantôme { $turn } : { $what } s. Gauche et droite règlent, { $key } valide, { $cancel } annule.
part-wait = attend
part-left = va à gauche
part-right = va à droite
part-stop = s'arrête
part-jump = saute
part-grab = ramasse
part-throw = lance
part-drop = pose
part-death = meurt
happens-bell = Une cloche sonne.
happens-lamp = Une lampe est touchée.
happens-lamp-landed = Une lampe atterrit.
happens-lift = Un ascenseur part.
happens-lift-stopped = Un ascenseur arrive.
happens-wall = Un mur se brise.
happens-ice = De la glace fond.
happens-cord = Une mèche s'allume.
happens-cord-end = Une mèche finit de brûler.

## Pointing at things

thing-you = Toi
thing-ghost = Le fantôme { $turn }, qui répète les touches du tour { $turn }.
thing-corpse = Le cadavre du tour { $turn }. Monte dessus, ou ramasse-le.
thing-astray = Flèche : il a quitté le chemin que tu avais pris.
thing-handled = Ruban : il a été porté, les fantômes plus anciens ne tiennent plus dessus.
thing-start = Le départ, où commence chaque tour
thing-exit = La sortie, qui n'est que pour toi
thing-shelf = Étagère
thing-cracked = Mur fissuré
thing-lamp = Lampe
thing-spring = Ressort
thing-water = Eau
thing-brazier = Brasero
thing-veil = Voile
thing-ward = Sceau
thing-spikes = Pics
thing-lift = Ascenseur
thing-vent = Courant d'air
thing-plate = Dalle
thing-door = Porte
thing-gate = Herse
thing-heavy = Dalle lourde
thing-bell = Cloche
thing-ice = Glace
thing-belt = Tapis roulant
thing-hatch = Hublot
thing-eye = Œil
thing-cord = Mèche
thing-mirror = Miroir
thing-mirrored = Deux flèches : un miroir a inversé sa gauche et sa droite.

## Cards

card-go-on = Appuie sur une touche. Cette fiche reste dans le carnet du menu pause.
card-go-on-touch = Touche l'écran. Cette fiche reste dans le carnet du menu pause.
card-shelf = Étagères
card-shelf-says = Tu peux traverser une étagère en sautant, puis te tenir dessus.
card-spikes = Pics
card-spikes-says = Les pics éteignent les vivants, mais ne font rien aux cadavres.
card-ghost = Fantômes
card-ghost-says = Chaque vie passée revient en fantôme, refait tes gestes, et laisse un cadavre sur lequel monter.
card-plate = Dalles et portes
card-plate-says = Une porte s'ouvre tant que chaque dalle à son symbole porte un corps. Elle ne se ferme pas sur un corps.
card-forward = Avance rapide
card-forward-says = Maintiens { $key } pour presser le temps quand tu attends un fantôme.
card-par = Le par
card-par-says = Meurs autant que tu veux, mais le par, c'est le nombre de morts qui suffit, et il vaut une médaille.
card-ride = À dos de fantôme
card-ride-says = Monte sur la tête d'un fantôme vivant, et il t'emmène partout où il va.
card-rewind = Rembobiner
card-rewind-says = Maintiens { $key } pour remonter le temps, même juste après une mort, et reprends là où tu lâches.
card-grab = Porter
card-grab-says = Appuie sur { $key } près d'un cadavre ou d'un fantôme pour le ramasser. Avec lui, tu sautes moins haut.
card-grab-touch = Touche Mains près d'un cadavre ou d'un fantôme pour le ramasser. Avec lui, tu sautes moins haut.
card-throw = Lancer
card-throw-says = Quand tu portes un corps, maintiens { $key } pour viser, et lâche pour lancer.
card-throw-touch = Quand tu portes un corps, glisse depuis Mains pour viser, et lâche pour lancer.
card-lamp = Lampes
card-lamp-says = Un corps lancé décroche une lampe : elle écrase qui est dessous, et reste là comme un bloc lourd.
card-timeline = La frise
card-timeline-says = Un fantôme est en avance ou en retard ? Appuie sur { $key } ou clique sur sa piste, et décale-le sans le rejouer.
card-timeline-touch = Un fantôme est en avance ou en retard ? Touche sa piste sous la salle, et décale-le sans le rejouer.
card-astray = Fantômes égarés
card-astray-says = Un fantôme répète tes touches, pas ton chemin : déplace-le, et il fera sa besogne ailleurs.
card-water = Eau
card-water-says = L'eau éteint les vivants, et les cadavres y flottent.
card-cracked = Murs fissurés
card-cracked-says = Un corps lancé brise un mur fissuré, et poursuit son vol.
card-brazier = Braseros
card-brazier-says = Un brasero tue les vivants, et fait fondre un cadavre en une seconde et demie.
card-lift = Ascenseurs
card-lift-says = Un ascenseur va et vient tout seul. S'il a un symbole, il va au bout tant que celui-ci est actif.
card-gate = Herses
card-gate-says = Une herse est une porte à l'envers : elle se ferme tant que son symbole est actif.
card-heavy = Dalles lourdes
card-heavy-says = Une dalle lourde veut autant de corps qu'elle l'indique, côte à côte ou empilés.
card-veil = Voiles
card-veil-says = Pour toi, un voile est un mur, mais fantômes et cadavres le traversent.
card-ward = Sceaux
card-ward-says = Tu traverses un sceau si tu as les mains vides, mais pour fantômes et cadavres, c'est un mur.
card-vent = Courants d'air
card-vent-says = Un courant d'air souffle toute flamme qu'il touche, et s'arrête au premier corps venu.
card-bell = Cloches
card-bell-says = Tout corps qui touche une cloche la fait sonner, ce qui active son symbole un moment.
card-spring = Ressorts
card-spring-says = Un ressort projette en l'air tout corps qui s'y pose, et un cadavre y rebondit sans fin.
card-ice = Glace
card-ice-says = La glace fond une demi-seconde après le contact d'une flamme vivante. Un cadavre ne fait qu'y glisser.
card-belt = Tapis roulants
card-belt-says = Un tapis emporte ce qui s'y tient, mort ou vif, deux fois moins vite que tu ne cours.
card-hatch = Hublots
card-hatch-says = Ce qui entre dans un hublot ressort par l'autre du même numéro, à la même vitesse.
card-eye = Yeux
card-eye-says = Un œil active son symbole tant qu'il voit une flamme vivante. Un cadavre lui bouche la vue.
card-cord = Mèches
card-cord-says = Une flamme vivante allume une mèche. L'étincelle file activer le symbole pour de bon, sauf si un cadavre la retient.
card-sconce = Appliques
card-sconce-says = Toute flamme vivante peut allumer une applique au tour gagnant. C'est facultatif, mais ça ouvre les niveaux difficiles.
card-mirror = Miroirs
card-mirror-says = Un miroir ne te fait rien, mais il inverse la gauche et la droite du fantôme qui le croise.

## Results

cleared = Réussi
at-par = Réussi dans le par
under-par = Sous le par !
deaths = Morts { $deaths }
deaths-and-par = Morts { $deaths } (par { $par })
time = Temps total { $time }
score = Score { $score }
new-best = Record
no-best = Partie empruntée : pas de record.
next-level = Suivant
light-the-lamp = Allumer
to-the-end = La fin
pack-ending = Ainsi s'achève { $pack }.
    Niveaux réussis : { $levels } sur { $all }. Total des morts, à ton meilleur : { $deaths }.
race = Duel
share = Partager
race-or-share = Duel, partage
race-it = Défier ce replay
lay-over = En superposer un
choose-rival = La partie choisie accompagne celle-ci en silhouette, sans toucher à rien.
choose-rival-uncleared = Choisis la partie d'un ami pour accompagner celle-ci. La tienne et celle de l'auteur viendront une fois le niveau réussi.
run-figures = { $name } : morts { $deaths }, temps { $time }
your-best-time = Ton meilleur temps
your-fewest-deaths = Ton minimum de morts
authors-solution = La solution de l'auteur
the-author = L'auteur
someone = Quelqu'un
no-rival = Personne
rival-turn = { $name } : tour { $turn }
rival-done = { $name } : sortie à { $time }
rival-unfinished = { $name } n'a pas atteint la sortie.
race-won = { $seconds } s d'avance sur { $name }. Morts : { $deaths } à { $theirs }.
race-lost = { $seconds } s de retard sur { $name }. Morts : { $deaths } à { $theirs }.
race-tied = Égalité avec { $name }. Morts : { $deaths } à { $theirs }.
play-again = Rejouer
watch = Regarder
ending =
    À ton meilleur, { $levels } de ces salles t'ont coûté { $deaths } { $deaths ->
        [one] mort
       *[other] morts
    } en tout.
    Merci d'avoir joué.
goal-own = Ensuite : réussis-le par toi-même.
goal-par =
    Ensuite : réussis-le dans le par, soit { $par } { $par ->
        [one] mort
       *[other] morts
    }.
goal-time = Si tu veux : bats ton temps de { $time }.
goal-authors-time = Si tu veux : bats le temps de l'auteur, { $time }.
authors-time = Auteur { $time }
trial = Contre la montre
trial-start = Partir
trial-best = Record
trial-last = Dernier
trial-rule = Enchaîne-les tous. Dans chaque niveau, le chrono court de ton premier geste à la sortie, et ne s'arrête qu'au menu pause.
trial-locked = Réussis tous ces niveaux pour les jouer contre la montre.

## Replays

slot = Case { $number }
last = Dern.
sent = Reçu
last-run = Ta dernière partie
empty-slot = Vide
damaged = Abîmé
unfinished = Inachevé
choose-slot = Choisis un replay à regarder ou à supprimer.
choose-slot-to-save = Choisis une case où enregistrer cette partie.
save-here = Enregistrer ici
saved-in = Enregistré : { $slot }
overwrite = Écraser
overwrite-slot = { $slot } : il y a déjà un replay. L'écraser ?
delete = Supprimer
delete-slot = { $slot } : supprimer ce replay pour de bon ?
rewinds = Retours { $count }
mode-plain = Sans aide
mode-slowed = Ralenti
mode-frozen = Visée figée
mode-borrowed = Emprunté
frame-rate = Images/seconde { $rate }
versions = Jeu { $game }, format { $format }
mode-edited = Retouché

## The viewer

previous-turn = Tour précédent  [Page préc.]
next-turn = Tour suivant  [Page suiv.]
tick-back = Un tic en arrière  [,]
tick-on = Un tic en avant  [.]
play-or-pause = Lecture ou pause  [Espace]
slower = Moins vite  [-]
faster = Plus vite  [=]
turn-of = Tour { $turn }/{ $turns }
take-over = Relayer
more = Plus
replay-ended = Fin du replay
replace-unfinished = Tu as une partie en cours dans ce niveau. Prendre le relais la remplacera.
save-gif = Créer un GIF
stop-gif = Arrêter le GIF
saving-gif = Création du GIF
play-level = Jouer ce niveau
keep-level = Garder ce niveau

## Options

language = Langue
language-system = Du système
name-is = Nom : { $name }
your-name = Ton nom
name-use = Il figure sur tes replays, et nulle part ailleurs. Tu peux le laisser vide.
rub-out = Effacer
controls = Commandes
fullscreen = Plein écran
scale = Taille de la fenêtre
scale-auto = Automatique
music-volume = Musique
effects-volume = Effets
ghost-opacity = Opacité des fantômes
shake = Secousses
flashing = Flashs et vacillement
game-speed = Aide : vitesse du jeu
freeze-while-aiming = Aide : visée figée
backdrop = Luminosité du décor
large-text = Texte agrandi
cards = Fiches et scènes
language-means = La langue des menus, des noms de niveaux et des indices.
name-is-means = Il figure sur tes replays, et nulle part ailleurs.
controls-means = Choisis les touches et les boutons de la manette.
fullscreen-means = Remplit tout l'écran. F11 le fait aussi.
scale-means = La place que prend la fenêtre.
music-volume-means = Le volume de la musique.
effects-volume-means = Le volume de tout le reste.
ghost-opacity-means = Rend les fantômes vivants plus ou moins transparents.
backdrop-means = Assombrit le décor pour faire ressortir murs et mécanismes.
large-text-means = Double la taille des indices, fiches, questions et messages.
cards-means = Montre une fiche à chaque découverte, et une scène à l'entrée de chaque lieu.
shake-means = Secoue l'image quand ça cogne fort.
flashing-means = Sans cela, les lumières sont fixes et une mort ne fait pas de flash.
game-speed-means = Ralentit le temps. Les règles restent les mêmes, et tes replays le mentionnent.
freeze-while-aiming-means = Arrête le temps pendant que tu vises. Tes replays le mentionnent.

## Files and data

open-a-file = Ouvrir un fichier
not-replaced = Choisis un autre nom. Ce fichier est d'un autre type et reste tel quel : { $file }
no-dialog = Aucun sélecteur de fichiers ne s'est ouvert. Installe xdg-desktop-portal ou zenity, ou dépose le fichier sur la fenêtre.
code-use = Un code est une ligne de texte, à coller dans un message.
copy-level-code = Code du niveau
copy-run-code = Code de la partie
paste-a-code = Coller un code
share-failed = Partage impossible. { $cause }
no-clipboard = Le presse-papiers est sans texte, ou le jeu n'y a pas accès.
copied = Copié : { $count } caractères. Un ami peut le coller dans tout menu du jeu.
no-levels-browser = Rien pour l'instant. Crée un niveau, colle le code d'un ami, ou ouvre son fichier depuis l'écran titre.
my-data = Mes données
data-in-folder = Ta progression, tes replays, tes niveaux et tes réglages sont dans { $folder }
data-in-browser = Ce navigateur garde ta progression, tes replays, tes niveaux et tes réglages. Effacer ses données les supprimerait.
data-use = Exporter met le tout dans un fichier. Importer ajoute un tel fichier à ce qui est ici, sans rien jeter.
export = Exporter
import = Importer
import-offer = Ajouter à tes données { $count } { $count ->
        [one] fichier
       *[other] fichiers
    } de cet export ? Tu ne perdras rien.
imported = Import terminé. Nouveaux fichiers : { $count }.
loading = Chargement
load-failed = Une partie du jeu n'a pas pu se charger. Vérifie ta connexion ; le jeu va réessayer. { $cause }

## Controls

keyboard-and-mouse = Clavier et souris
gamepad = Manette
reset-controls = Tout rétablir
press-a-key = Touche ou clic pour "{ $control }", ou attends { $seconds }
press-a-button = Bouton de manette pour "{ $control }", ou attends { $seconds }
binding-taken = C'était déjà pris : "{ $control }" a donc changé aussi.
binding-needed = "{ $control }" n'a rien d'autre. Donne-lui d'abord une autre touche.
touch-jump = Saut
touch-grab = Mains
touch-drop = Poser
touch-die = Mourir
waiting-touch = Touche un bouton
control-left = Aller à gauche
control-right = Aller à droite
control-jump = Sauter
control-die = Mourir sur place
control-grab = Ramasser, viser, lancer
control-drop = Ne plus viser, ou poser
control-aim_up = Viser plus haut
control-aim_down = Viser plus bas
control-retry = Rejouer ce tour
control-rewind = Rembobiner
control-forward = Avance rapide
control-restart = Recommencer le niveau
control-take_back = Défaire
control-hint = Indice
control-pause = Pause
key-none = menu pause
key-space = Espace
key-escape = Échap
key-backspace = Retour
key-arrowleft = Gauche
key-arrowright = Droite
key-arrowup = Haut
key-arrowdown = Bas
key-shiftleft = Maj gauche
key-shiftright = Maj droite
key-controlleft = Ctrl gauche
key-controlright = Ctrl droit
key-altleft = Alt
key-altright = Alt Gr
key-mouseleft = Clic gauche
key-mouseright = Clic droit
key-mousemiddle = Clic molette
key-mouseback = Clic arrière
key-mouseforward = Clic avant
key-metaleft = Super gauche
key-metaright = Super droit
key-padsouth = Sud
key-padeast = Est
key-padwest = Ouest
key-padnorth = Nord
key-padup = Croix haut
key-paddown = Croix bas
key-padleft = Croix gauche
key-padright = Croix droite
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Stick gauche
key-padrightstick = Stick droit
key-padselect = Select
key-padstart = Start
control-remove_ghost = Ôter le dernier fantôme
control-timeline = Frise
control-inspect = Nommer l'objet suivant
key-enter = Entrée

## Credits

credits-made = Deadweight
credits-made-text = Code, niveaux, dessins, musique et textes des développeurs de Deadweight, qui sont des modèles d'IA.
credits-translations = Traductions
credits-translations-text = Toutes écrites par des modèles d'IA, sans relecture par un locuteur natif. Le manuel dit comment les corriger.
credits-font = Police
credits-font-text = Deadweight Pixel, tirée de Fusion Pixel, de TakWolf et ses contributeurs, sous SIL Open Font License 1.1.
credits-libraries = Fait avec
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent et bien d'autres bibliothèques libres.
credits-licence = Licence
credits-licence-text = MIT ou Apache 2.0, au choix.

## The editor

editor-welcome = Clic gauche dessine, clic droit efface, Tab joue.
unsaved = Modifié
tool-paint = Peindre
tool-erase = Effacer ; le clic droit aussi
tool-rectangle = Rectangle
tool-fill = Remplir
tool-pick = Prélever dans le niveau
tool-select = Choisir, déplacer ; Ctrl+C, X, V : copier, couper, coller
tool-settings = Réglages d'un mécanisme
tool-guides = Voir la portée d'un saut et d'un lancer
tool-details = Nom, indices, auteur, lieu, musique, par et taille
tool-undo = Annuler
tool-redo = Rétablir
tool-zoom-out = Dézoomer ; la molette aussi
tool-zoom-in = Zoomer ; flèches ou clic molette pour défiler
tool-play = Jouer
tool-check = Vérifier le niveau
tool-save = Enregistrer
tool-leave = Sortir
tool-more = Enregistrer sous, partager, résoudre, etc.
cell-sign = Panneau : son texte s'affiche de près
cell-scenery = Décor : juste pour les yeux
cell-cat = Le chat de la gardienne : juste à trouver
sign-says = Que dit le panneau ?
scenery-floor = Au sol
scenery-ceiling = Au plafond
scenery-wall = Au mur
field-look = Modèle
field-author = Auteur
field-music = Musique
own-music = Celle du lieu
field-left = Colonnes, à gauche
field-right = Colonnes, à droite
field-top = Lignes, en haut
field-bottom = Lignes, en bas
paste-failed = Ce n'est pas un morceau de carte. { $cause }
save-as = Enregistrer sous
new-name = Le nom du nouveau niveau :
renamed = Il s'appelait "{ $name }". Garder ce niveau-là, et enregistrer celui-ci à part ?
save-as-new = Enregistrer à part
rename = Remplacer l'ancien
reload = Recharger
reloaded-in-editor = Rechargé. Ctrl+Z ramène tes changements.
solve = Résoudre
solved = Le solveur a trouvé une issue en { $deaths } { $deaths ->
        [one] mort
       *[other] morts
    }. En jeu approximatif, elle réussit { $percent }% des essais. La garder comme solution, et fixer le par ?
store-and-watch = Garder et voir
store-worse = Réussi (morts { $deaths }, en { $time }). La solution gardée est meilleure (morts { $best }, en { $besttime }). La remplacer quand même ?
load-solution = Charger la solution
solution-broken = La solution gardée ne résout plus ce niveau.
solution-mended = La solution gardée le résout à présent.
overview = Vue d'ensemble
tiled-kit = Fichiers pour Tiled
watch-failure = Voir l'échec
check-brittle = Le geste délicat est "{ $press }" à { $time }, au tour { $turn } : il échoue { $slip }.
slip-early = avec { $count }/60 s d'avance
slip-late = avec { $count }/60 s de retard
slip-aim = si la visée dévie de { $count }°
cell-solid = Mur
cell-start = Départ
cell-exit = Sortie
cell-shelf = Étagère : se traverse par-dessous, porte par-dessus
cell-slope = Pente
cell-cracked = Mur fissuré : un corps lancé le brise
cell-lamp = Lampe : un corps lancé la décroche
cell-spring = Ressort
cell-water = Eau : éteint les vivants, porte les cadavres
cell-brazier = Brasero : fait fondre les cadavres
cell-veil = Voile : seuls fantômes et cadavres passent
cell-ward = Sceau : seul le joueur passe
cell-spikes = Pics
cell-vent = Soupirail : son courant d'air éteint les vivants
cell-plate = Dalle : actionne ce qui porte son symbole
cell-door = Porte : ouverte si ses dalles sont enfoncées
cell-gate = Herse : fermée si ses dalles sont enfoncées
cell-heavy = Dalle lourde : veut deux ou trois corps
cell-bell = Cloche : active son symbole un moment
cell-ice = Glace : une flamme vivante la fait fondre
cell-mirror = Miroir : inverse gauche et droite d'un fantôme
cell-belt = Tapis roulant : à poser sur un sol
cell-hatch = Hublot : mène au suivant du même numéro
cell-eye = Œil : active son symbole s'il voit une flamme
cell-cord = Mèche : trace-la de l'amorce jusqu'au bout
cell-sconce = Applique : une bougie à allumer, en seconde énigme
eye-up = Vers le haut
eye-right = Vers la droite
eye-down = Vers le bas
eye-left = Vers la gauche
cell-lift = Ascenseur : glisse pour tracer son trajet
cell-lift-shelf = Étagère mobile : glisse pour tracer son trajet
cell-prompt = Rappel de touche
letter-none = Aucun
letter-a = Cœur
letter-b = Croix
letter-c = Lune
letter-d = Losange
way-up = Haut
way-right = Droite
way-down = Bas
way-left = Gauche
field-letter = Symbole
field-weight = Corps requis
field-seconds = Secondes
field-way = Direction
field-distance = Distance
field-width = Largeur
field-speed = Vitesse
field-name = Nom
field-hint = Indice
field-place = Lieu
field-par = Par
no-par = Aucun
resize-advice = Un écran fait 40 x 20. Maintiens Maj pour aller par dix.
nothing-to-set = Clique sur ce qui a un symbole, un trajet ou un texte.
too-many = Un niveau a au plus { $most } mécanismes.
too-many-alike = Un niveau en a au plus { $most }.
objects-shortened = { $count } { $count ->
        [one] trajet a été raccourci
       *[other] trajets ont été raccourcis
    } pour tenir dans la carte.
objects-removed = { $count } { $count ->
        [one] mécanisme ne tenait plus et a été ôté
       *[other] mécanismes ne tenaient plus et ont été ôtés
    }. Ctrl+Z annule.
palette-page = Autres pièces : page { $page } sur { $pages }  [Page suiv.]
draft-damaged = Un brouillon de la dernière fois est illisible. Il s'appelle désormais { $file }. { $cause }
draft-found = Il reste un brouillon de "{ $name }" de la dernière fois.
recover = Récupérer
discard = Jeter
later = Plus tard
unsaved-work = Ce niveau a des changements non enregistrés.
changed-on-disk = Le fichier a été modifié ailleurs depuis son ouverture.
save-a-copy = Faire une copie
store-solution = Réussi ! Garder cette partie comme solution, et fixer le par à { $deaths } ?
store = Garder
not-now = Plus tard
checking = Vérification. Tu peux regarder ; une retouche ou K l'arrête.
watch-shortcut = Voir le raccourci
check-passes = Le niveau est valide.
check-fails = Le niveau n'est pas encore valide.
check-no-start = Le niveau n'a pas de départ.
check-no-exit = Le niveau n'a pas de sortie.
check-unworked = Rien n'active ce symbole : { $letter }.
check-no-solution = Aucune solution n'est gardée.
check-not-solved = La solution gardée ne le résout pas.
check-solved = La solution le résout dans le par ({ $deaths }).
check-not-at-par = Les morts de la solution ({ $deaths }) diffèrent du par.
check-nothing-spare = Chacun de ses tours est utile.
check-spare = Elle réussit sans le tour { $turns }.
check-humane = En jeu approximatif, elle réussit { $percent }% des essais ; il en faut { $needed }%.
check-shortcut = Il existe une issue sous le par. Ses morts : { $deaths }.
check-found = La recherche a trouvé une issue. Ses morts : { $deaths }.
check-no-clear = La recherche n'a trouvé aucune issue. Réussis-le toi-même et garde la partie pour preuve.
check-none-found = Aucune issue sous le par en { $tries } essais.
check-need-unmet = La solution se passe de l'exigence "{ $need }".
check-way-round = On pourrait le réussir sans "{ $need }".
check-no-way-round = Aucun moyen facile d'éviter "{ $need }" n'a été trouvé.
field-idea = Astuce

## The story

go-on = Une touche pour continuer, Échap pour passer.
go-on-touch = Touche pour continuer.
scene-cellar-1 =
    La gardienne est en mer dans la tempête, et sa maison est noire.
    Elle n'a rien pour se guider.
scene-cellar-2 =
    Au fond de la cave, un bout de bougie brûle encore.
scene-kitchen-1 =
    En haut des marches, la bougie se retourne,
    et voit qu'elle n'est pas venue seule.
scene-library-1 =
    Le souper est sur la table, tout froid.
    La bougie monte encore.
scene-chapel-1 =
    Le journal est ouvert à la dernière ligne :
    "Partie pour un naufrage. Rentrerai avant l'heure d'allumer."
scene-belfry-1 =
    Tous les cierges se sont consumés à attendre.
    Mais là-haut pend une cloche.
scene-conservatory-1 =
    Elles sonnent à en fendre les nuages,
    et acclament le lever du soleil.
scene-conservatory-2 =
    Mais le soleil se couche.
    Une cloche dit que la terre est proche. Seule une lumière dit où.
scene-gallery-1 =
    Sur son passage, le givre lâche prise.
    Si petite soit-elle, elle réchauffe.
scene-laundry-1 =
    Sept gardiens la regardent passer.
    Pas un n'a jamais laissé le feu s'éteindre.
scene-ballroom-1 =
    À travers la vapeur, elle voit la barque, et les rochers,
    et le peu qui les sépare.
scene-beacon-1 =
    Le miroir montre le peu de cire qui reste.
    Il montre aussi combien sont venues.
scene-end-1 =
    Aucune ne peut atteindre la mèche.
    Toutes ensemble le peuvent.
scene-end-2 =
    La lumière s'étend sur les flots,
    et une petite barque met le cap sur la maison.
scene-end-3 =
    Au matin, la gardienne recueille chaque goutte de cire,
    et en fait une seule bougie.

## Feats

feats = Exploits
feats-rule = Un exploit compte au tour gagnant d'un niveau de la maison.
feat-done = Exploit : { $feat }
feat-plus-one = À emporter
feat-plus-one-how = Atteins la sortie avec un corps dans les bras.
feat-threshold = Porté en triomphe
feat-threshold-how = Atteins la sortie debout sur une tête.
feat-all-alight = Tout feu tout flamme
feat-all-alight-how = Atteins la sortie avec cinq fantômes ou plus, tous encore en vie.
feat-full-house = Salle comble
feat-full-house-how = Atteins la sortie après vingt-cinq morts.
feat-tower = Pièce montée
feat-tower-how = Fais tenir dix corps en une seule pile.
feat-five-hands = La patate chaude
feat-five-hands-how = Fais passer un corps par cinq paires de mains.
feat-catch = En de bonnes mains
feat-catch-how = Fais attraper au vol un corps lancé.
feat-juggler = Ramasse-miettes
feat-juggler-how = Fais ramasser des corps vingt fois.
feat-mime = Brasser du vent
feat-mime-how = Fais ramasser du vide vingt fois.
feat-fidget = La bougeotte
feat-fidget-how = Sautez cent fois à vous tous.
feat-long-wick = Faire long feu
feat-long-wick-how = Garde ta flamme cinq minutes.
feat-three-ends = Jamais deux sans trois
feat-three-ends-how = Fais mourir des fantômes de trois façons.
feat-pressed = La Chandeleur
feat-pressed-how = Fais aplatir trois fantômes.
feat-regatta = Tous à l'eau
feat-regatta-how = Envoie six fantômes à l'eau.
feat-fondue = Fondue savoyarde
feat-fondue-how = Fais fondre cinq cadavres.
feat-pincushion = Qui s'y frotte
feat-pincushion-how = Plante quatre fois un corps sur les pics d'un mur.
feat-peal = Les douze coups
feat-peal-how = Fais sonner les cloches douze fois.
feat-bedsprings = En dernier ressort
feat-bedsprings-how = Déclenche les ressorts trente fois.
feat-second-thoughts = Girouette
feat-second-thoughts-how = Fais inverser des fantômes douze fois par les miroirs.
feat-spin-cycle = Essorage
feat-spin-cycle-how = Fais passer trente fois un corps par un hublot.
secret = Un secret
feat-cat-kitchen = Au coin du feu
feat-cat-kitchen-riddle = Quelqu'un d'autre vit ici. Elle dort dans la cuisine.
feat-cat-kitchen-how = Au journal : "Une minette s'est échouée sur un panneau de cale. Elle ne reste pas."
feat-cat-chapel = La paroissienne
feat-cat-chapel-riddle = Une fidèle s'est assoupie dans la chapelle.
feat-cat-chapel-how = Au journal : "J'allume un cierge par bateau en mer. Minette tient les comptes."
feat-cat-gallery = La critique d'art
feat-cat-gallery-riddle = Dans la galerie, deux yeux sont clos et ne voient rien.
feat-cat-gallery-how = Au journal : "On veut mon portrait pour le mur. Pas sans Minette."
feat-cat-beacon = La vigie
feat-cat-beacon-riddle = Tout en haut, quelqu'un a veillé.
feat-cat-beacon-how = Au journal : "J'ai laissé brûler un bout de bougie à la cave. Elle n'aime pas le noir."
