## Everywhere

back = Zurück
cancel = Abbrechen
done = Fertig
save = Speichern
on = An
off = Aus
untitled = Ohne Titel
no-name = (keiner)
cellar = Keller
kitchen = Küche
library = Bibliothek
chapel = Kapelle
belfry = Glockenturm
conservatory = Wintergarten
gallery = Galerie
laundry = Waschküche
ballroom = Ballsaal
beacon = Leuchtfeuer
saved-as = Gespeichert als { $file }
save-failed = Speichern fehlgeschlagen. { $cause }
save-is-due = Noch nicht gespeichert; das Spiel versucht es weiter. { $cause }
saved-at-last = Jetzt ist alles gespeichert.
quit-unsaved =
    { $count } { $count ->
        [one] Sache ist nicht gespeichert und geht
       *[other] Sachen sind nicht gespeichert und gehen
    } beim Beenden verloren.
    { $cause }
try-again = Noch einmal
quit-anyway = Trotzdem beenden
working = Einen Moment
job-failed = Das Spiel hatte einen internen Fehler und hat den Vorgang abgebrochen. { $cause }
open-failed = Öffnen fehlgeschlagen. { $cause }
settings-error = Eine Zeile deiner Einstellungen ist fehlerhaft und wird übergangen. { $cause }
settings-damaged = Deine Einstellungsdatei war beschädigt. Sie heißt jetzt { $file }, und es gelten die Standardwerte.
control-unbound = "{ $control }" hat keine Taste, weil du die übliche anders nutzt. Vergib eine in den Optionen.
progress-damaged = Dein Spielstand war beschädigt. Er heißt jetzt { $file }, und deine Rekorde wurden aus ihren Replays wiederhergestellt.
progress-newer = Dein Spielstand stammt aus einer neueren Version des Spiels und bleibt, wie er ist.
stats-frame = Bild { $time } ms
stats-tick = Tick { $time } us   Körper { $bodies }

## Title

tagline = Wer stirbt, dem wird geholfen.
play = Spielen
my-levels = Meine Level
make-a-level = Level bauen
crowd = Gewimmel
replays = Replays
options = Optionen
credits = Mitwirkende
quit = Beenden

## Choosing a level

the-house = Das Haus
locked = Schaffe ein Level daneben, um dieses zu öffnen.
not-cleared = Noch nicht geschafft
par = Par { $par }
bests = Wenigste Tode { $deaths }     Bestzeit { $time }
tally = Geschafft { $cleared }/{ $all }     Mit Par { $par }
tally-sconces = Leuchter { $count }
wants-sconces = Ein schweres Level. Noch anzuzündende Leuchter im Raum: { $count }
hard-levels = { $place }: schwer
goal-sconce = Wenn du magst: Zünde den Leuchter in der Siegrunde an.
fewest-deaths = Wenigste Tode
best-time = Bestzeit
edit = Bearbeiten
edit-copy = Kopie bearbeiten
by-author = { $title }, von { $author }
waiting-for-save = Korrigiere und speichere die Datei, dann startet das Level.
duplicate = Kopieren
duplicated = Die Kopie liegt unter Meine Level.
copy-of = { $name } Kopie
deleted = Gelöscht. "Zurückholen" bringt es wieder.
undo-delete = Zurückholen
brought-back = Es liegt wieder unter Meine Level.
broken = Nicht spielbar
no-levels =
    Noch nichts da. Bau ein Level, oder lege die Datei eines Freundes in
    { $folder }
make-a-pack = Paket schnüren
my-pack = Mein Paket
pack-name = Wie heißt das Paket?
pack-of = Paket mit { $count }
pack-tally = Geschafft { $cleared }/{ $all }
pack-mistakes = Fehlerhafte Dateien, die in diesem Paket ausgelassen werden: { $count }. { $cause }
pack-details = Name und Autor
pack-details-use = Das Schlusswort sieht, wer das Paket durchspielt.
field-ending = Schlusswort
empty-pack = Dieses Paket ist noch leer. Füge eigene Level hinzu, ordne sie und exportiere ein Zip zum Verschicken.
add-a-level = Level hinzufügen
choose-to-add = Das Paket bekommt eine eigene Kopie des Levels.
nothing-to-add = Unter Meine Level liegt noch nichts. Bau erst eins.
take-out = Nach Meine Level
export-zip = Zip exportieren

## Playing

hud-turn = Runde { $turn }
hud-par = { $deaths } / Par { $par }
waiting = Weiter mit beliebiger Taste
rewound-to-start = Drücke noch einmal { $key }, um in die Runde davor zu spulen
out-of-turns = Das war die letzte von { $turns } Runden. Wiederhole sie oder starte neu.
restarted = Neu gestartet. Rückgängig: { $key }
struck-out = Runde { $turn } gestrichen. Rückgängig: { $key }
nothing-to-take-back = Es gibt nichts rückgängig zu machen.
reloaded = Level neu geladen.
playing-again = Die Runden laufen erneut ab
unfinished-offer =
    Du hast hier einen Lauf nicht beendet.
    Tode { $deaths }     Zeit { $time }
carry-on = Fortsetzen
start-afresh = Neu anfangen
no-hint = Dieses Level hat keinen Tipp.
watch-solution = Lösung ansehen
prompt-walk = laufen
prompt-jump = springen
prompt-die = hier sterben
prompt-grab = aufheben
prompt-throw = halten, zielen, loslassen
prompt-drop = absetzen
prompt-retry = Runde wiederholen
prompt-rewind = halten: zurückspulen
prompt-forward = halten: vorspulen
prompt-restart = Neustart
prompt-hint = Tipp
ready = Die Zeit wartet auf deinen ersten Schritt
ready-or-still = Die Zeit wartet auf deinen ersten Schritt. Im Stehen beginnen: { $key }
ready-again = Spiele Runde { $turn } neu. Die späteren folgen danach
fates-changed =
    { $count ->
        [one] Geist { $turns } nimmt
       *[other] Die Geister { $turns } nehmen
    } nun ein anderes Ende.
hint-more = Verrate den Kniff
watch-first-life = Erstes Leben ansehen

## Paused

resume = Weiter
retry = Runde neu
restart = Level neu
take-back = Rückgängig
hint = Tipp
save-replay = Speichern
leave-level = Verlassen
timeline = Zeitleiste
remove-ghost = Geist streichen
notebook = Notizbuch
notebook-empty = Was dir im Haus begegnet, wird hier festgehalten.

## The timeline

table-close = Weiter
table-sooner = Früher
table-later = Später
table-again = Runde neu
table-again-here = Neu ab Linie
table-remove = Streichen
table-undo = Rückgängig
table-close-is = Zurück in die Gegenwart, zur goldenen Linie.
table-wait-is = Ändert die markierte Wartezeit von Geist { $turn } um 0,1 s. Alles Spätere rückt mit.
table-again-is = Du spielst Runde { $turn } von vorn. Spätere Runden bleiben erhalten.
table-again-here-is = Du übernimmst Runde { $turn } an der weißen Linie. Spätere Runden bleiben erhalten.
table-changed = Seit der letzten Änderung stirbt Geist { $turn } anders oder anderswo. Vielleicht willst du das.
table-early = Geist { $turn } stirbt am roten Kreuz, bevor er alles getan hat, was du getan hast.
table-lit = Ein Balken zeigt, wann sein Symbol aktiv ist. Hier aktiv: { $what }.
part-start = läuft los
table-remove-is = Streicht Runde { $turn } samt ihrem Geist.
table-undo-is = Macht die letzte Änderung rückgängig.
table-no-ghosts = Jedes beendete Leben bekommt hier eine Spur und lässt sich ändern.
table-pointer = Zieh oben entlang, um jeden Moment zu sehen. Zieh Marken oder Sanduhren, um Geister zu ändern.
table-keys = Links, rechts: Zeit.   Hoch, runter: Geist.   { $back }, { $on }: seine Marken.   { $menu }: Knöpfe unten.
table-drag = Geist { $turn }: { $what }. Zum Ändern ziehen.
table-take = Geist { $turn } { $what }. { $key } oder Ziehen ändert das.   { $back }, { $on }: Marken.   { $menu }: Knöpfe.
table-dragging = Geist { $turn }: { $what } s. Loslassen übernimmt es.
table-moving = Geist { $turn }: { $what } s. Links und rechts ändern, { $key } übernimmt, { $cancel } verwirft.
part-wait = wartet
part-left = geht links
part-right = geht rechts
part-stop = hält an
part-jump = springt
part-grab = greift
part-throw = wirft
part-drop = setzt ab
part-death = stirbt
happens-bell = Eine Glocke schlägt an.
happens-lamp = Eine Lampe wird getroffen.
happens-lamp-landed = Eine Lampe landet.
happens-lift = Ein Lift fährt los.
happens-lift-stopped = Ein Lift kommt an.
happens-wall = Eine Wand bricht.
happens-ice = Eis schmilzt.
happens-cord = Eine Lunte fängt Feuer.
happens-cord-end = Eine Lunte ist abgebrannt.

## Pointing at things

thing-you = Du
thing-ghost = Geist { $turn }, der die Tasten aus Runde { $turn } wiederholt.
thing-corpse = Die Leiche aus Runde { $turn }. Steig darauf oder heb sie auf.
thing-astray = Pfeil: von deinem Weg abgekommen.
thing-handled = Schleife: wurde getragen, ältere Geister können nicht darauf stehen.
thing-start = Der Start, an dem jede Runde beginnt
thing-exit = Der Ausgang, den nur du nehmen kannst
thing-shelf = Brett
thing-cracked = Rissige Wand
thing-lamp = Lampe
thing-spring = Feder
thing-water = Wasser
thing-brazier = Feuerkorb
thing-veil = Schleier
thing-ward = Bann
thing-spikes = Stacheln
thing-lift = Lift
thing-vent = Luftzug
thing-plate = Platte
thing-door = Tür
thing-gate = Gitter
thing-heavy = Schwere Platte
thing-bell = Glocke
thing-ice = Eis
thing-belt = Förderband
thing-hatch = Luke
thing-eye = Auge
thing-cord = Lunte
thing-mirror = Spiegel
thing-mirrored = Zwei Pfeile: Ein Spiegel hat links und rechts vertauscht.

## Cards

card-go-on = Weiter mit jeder Taste. Die Karte bleibt im Notizbuch im Pausenmenü.
card-go-on-touch = Weiter mit Tippen. Die Karte bleibt im Notizbuch im Pausenmenü.
card-shelf = Bretter
card-shelf-says = Du kannst von unten durch ein Brett springen und dann darauf stehen.
card-spikes = Stacheln
card-spikes-says = Stacheln löschen Lebende aus, tun einer Leiche aber nichts.
card-ghost = Geister
card-ghost-says = Jedes frühere Leben kehrt als Geist zurück, tut genau, was du getan hast, und lässt eine Leiche als Stufe da.
card-plate = Platten und Türen
card-plate-says = Eine Tür ist offen, solange auf jeder Platte mit ihrem Symbol ein Körper ist. Ein Körper in der Tür hält sie auf.
card-forward = Vorspulen
card-forward-says = Halte { $key }, damit die Zeit schneller vergeht, wenn du auf einen Geist wartest.
card-par = Par
card-par-says = Stirb, sooft du willst. Par ist die Zahl der Tode, die ein Raum braucht, und bringt seine Medaille.
card-ride = Huckepack
card-ride-says = Stell dich auf den Kopf eines lebenden Geistes, und er trägt dich, wohin er auch geht.
card-rewind = Zurückspulen
card-rewind-says = Halte { $key }, um die Zeit zurückzudrehen, auch kurz nach einem Tod. Wo du loslässt, spielst du weiter.
card-grab = Tragen
card-grab-says = Drücke { $key } neben einer Leiche oder einem Geist zum Aufheben. Mit Last springst du weniger hoch.
card-grab-touch = Tippe neben einer Leiche oder einem Geist zum Aufheben auf Hände. Mit Last springst du weniger hoch.
card-throw = Werfen
card-throw-says = Trägst du einen Körper, halte { $key } zum Zielen und lass zum Werfen los.
card-throw-touch = Trägst du einen Körper, zieh zum Zielen von Hände weg und lass zum Werfen los.
card-lamp = Lampen
card-lamp-says = Ein geworfener Körper holt eine Lampe herunter. Sie erschlägt, wer darunter ist, und bleibt als schwerer Block.
card-timeline = Die Zeitleiste
card-timeline-says = Ist ein Geist zu früh oder zu spät, drücke { $key } oder klicke auf seine Spur und verschiebe ihn, ohne neu zu spielen.
card-timeline-touch = Ist ein Geist zu früh oder zu spät, tippe auf seine Spur unter dem Raum und verschiebe ihn, ohne neu zu spielen.
card-astray = Geister auf Abwegen
card-astray-says = Ein Geist wiederholt deine Tasten, nicht deinen Weg. Versetzt du ihn, tut er sein Werk eben anderswo.
card-water = Wasser
card-water-says = Wasser löscht Lebende aus, und Leichen schwimmen darin.
card-cracked = Rissige Wände
card-cracked-says = Ein geworfener Körper durchbricht eine rissige Wand und fliegt weiter.
card-brazier = Feuerkörbe
card-brazier-says = Ein Feuerkorb tötet Lebende und schmilzt eine Leiche in anderthalb Sekunden.
card-lift = Lifte
card-lift-says = Ein Lift pendelt von selbst. Hat er ein Symbol, fährt er ans andere Ende, solange es aktiv ist.
card-gate = Gitter
card-gate-says = Ein Gitter ist eine Tür andersherum: Es ist zu, solange sein Symbol aktiv ist.
card-heavy = Schwere Platten
card-heavy-says = Eine schwere Platte braucht so viele Körper, wie sie anzeigt, nebeneinander oder gestapelt.
card-veil = Schleier
card-veil-says = Für dich ist ein Schleier eine Wand, doch Geister und Leichen kommen hindurch.
card-ward = Der Bann
card-ward-says = Mit leeren Händen kommst du durch einen Bann, doch für Geister und Leichen ist er eine Wand.
card-vent = Luftzug
card-vent-says = Ein Luftzug bläst jede Flamme aus, die er trifft, und endet am ersten Körper im Weg.
card-bell = Glocken
card-bell-says = Jeder Körper, der eine Glocke berührt, läutet sie. Ihr Symbol ist dann eine Weile aktiv.
card-spring = Federn
card-spring-says = Eine Feder schleudert jeden Körper hoch, und eine Leiche hüpft ewig darauf.
card-ice = Eis
card-ice-says = Berührt eine lebende Flamme Eis, schmilzt es nach einer halben Sekunde. Eine Leiche rutscht nur darauf.
card-belt = Förderbänder
card-belt-says = Ein Band trägt alles, was darauf steht, tot oder lebendig, mit halbem Lauftempo fort.
card-hatch = Luken
card-hatch-says = Was in eine Luke gerät, kommt genauso schnell aus der anderen mit ihrer Nummer heraus.
card-eye = Augen
card-eye-says = Ein Auge hält sein Symbol aktiv, solange es eine lebende Flamme sieht. Eine Leiche nimmt ihm die Sicht.
card-cord = Lunten
card-cord-says = Eine lebende Flamme zündet die Lunte. Ihr Funke aktiviert das Symbol für immer, wenn keine Leiche ihn aufhält.
card-sconce = Leuchter
card-sconce-says = Jede lebende Flamme kann in der Siegrunde einen Leuchter anzünden. Das muss nicht sein, öffnet aber die schweren Level.
card-mirror = Spiegel
card-mirror-says = Du gehst an einem Spiegel vorbei, doch bei einem Geist vertauscht er links und rechts.

## Results

cleared = Geschafft
at-par = Mit Par geschafft
under-par = Unter Par!
deaths = Tode { $deaths }
deaths-and-par = Tode { $deaths } (Par { $par })
time = Gesamtzeit { $time }
score = Punkte { $score }
new-best = Rekord
no-best = Geliehener Lauf: kein Rekord.
next-level = Weiter
light-the-lamp = Licht machen
to-the-end = Zum Ende
pack-ending = Das war alles aus { $pack }.
    Du hast { $levels } von { $all } geschafft. Tode in deinen besten Läufen: { $deaths }.
race = Duell
share = Teilen
race-or-share = Duell, Teilen
race-it = Dagegen antreten
lay-over = Lauf darüberlegen
choose-rival = Der gewählte Lauf begleitet diesen als Umriss und berührt nichts.
choose-rival-uncleared = Wähle den Lauf eines Freundes als Begleiter. Deinen und den des Autors gibt es, sobald du das Level geschafft hast.
run-figures = { $name }: Tode { $deaths }, Zeit { $time }
your-best-time = Deine Bestzeit
your-fewest-deaths = Deine wenigsten Tode
authors-solution = Die Lösung des Autors
the-author = Autor
someone = Jemand
no-rival = Keiner
rival-turn = { $name }: Runde { $turn }
rival-done = { $name }: im Ziel nach { $time }
rival-unfinished = { $name } kam nie zum Ausgang.
race-won = { $seconds } s vor { $name }. Tode: { $deaths } zu { $theirs }.
race-lost = { $seconds } s hinter { $name }. Tode: { $deaths } zu { $theirs }.
race-tied = Gleichauf mit { $name }. Tode: { $deaths } zu { $theirs }.
play-again = Noch einmal
watch = Ansehen
ending =
    In deinen besten Läufen kosteten { $levels } dieser Räume zusammen { $deaths } { $deaths ->
        [one] Tod
       *[other] Tode
    }.
    Danke fürs Spielen.
goal-own = Als Nächstes: Schaffe es mit einem eigenen Lauf.
goal-par =
    Als Nächstes: Schaffe es mit Par, also { $par } { $par ->
        [one] Tod
       *[other] Toden
    }.
goal-time = Wenn du magst: Schlage deine Zeit von { $time }.
goal-authors-time = Wenn du magst: Schlage die Zeit des Autors, { $time }.
authors-time = Autor { $time }
trial = Zeitrennen
trial-start = Start
trial-best = Rekord
trial-last = Zuletzt
trial-rule = Spiele alle am Stück. In jedem Level läuft die Uhr vom ersten Schritt bis zum Ausgang und hält nur im Pausenmenü an.
trial-locked = Schaffe all diese Level, um sie gegen die Uhr zu spielen.

## Replays

slot = Platz { $number }
last = Neu
sent = Post
last-run = Dein letzter Lauf
empty-slot = Leer
damaged = Beschädigt
unfinished = Unbeendet
choose-slot = Wähle ein Replay zum Ansehen oder Löschen.
choose-slot-to-save = Wähle einen Platz für diesen Lauf.
save-here = Hier speichern
saved-in = Gespeichert: { $slot }
overwrite = Ersetzen
overwrite-slot = { $slot } hat schon ein Replay. Ersetzen?
delete = Löschen
delete-slot = { $slot }: dieses Replay für immer löschen?
rewinds = Gespult { $count }
mode-plain = Ohne Hilfen
mode-slowed = Verlangsamt
mode-frozen = Zielpause
mode-borrowed = Geliehen
frame-rate = Bilder/Sekunde { $rate }
versions = Spiel { $game }, Format { $format }
mode-edited = Bearbeitet

## The viewer

previous-turn = Vorige Runde  [Bild auf]
next-turn = Nächste Runde  [Bild ab]
tick-back = Ein Tick zurück  [,]
tick-on = Ein Tick vor  [.]
play-or-pause = Start oder Pause  [Leertaste]
slower = Langsamer  [-]
faster = Schneller  [=]
turn-of = Runde { $turn }/{ $turns }
take-over = Übernehmen
more = Mehr
replay-ended = Replay zu Ende
replace-unfinished = Du hast in diesem Level einen unbeendeten Lauf. Wenn du übernimmst, wird er ersetzt.
save-gif = GIF speichern
stop-gif = GIF stoppen
saving-gif = GIF entsteht
play-level = Level spielen
keep-level = Level behalten

## Options

language = Sprache
language-system = Wie das System
name-is = Name: { $name }
your-name = Dein Name
name-use = Er steht auf deinen Replays und sonst nirgends. Du kannst ihn leer lassen.
rub-out = Löschen
controls = Steuerung
fullscreen = Vollbild
scale = Fenstergröße
scale-auto = Automatisch
music-volume = Musik
effects-volume = Effekte
ghost-opacity = Geister-Deckkraft
shake = Bildwackeln
flashing = Blitzen und Flackern
game-speed = Hilfe: Spieltempo
freeze-while-aiming = Hilfe: Pause beim Zielen
backdrop = Helligkeit der Kulisse
large-text = Größerer Text
cards = Karten und Szenen
language-means = Die Sprache der Menüs, Levelnamen und Tipps.
name-is-means = Er steht auf deinen Replays und sonst nirgends.
controls-means = Wähle Tasten und Gamepad-Knöpfe.
fullscreen-means = Füllt den ganzen Bildschirm. Geht auch mit F11.
scale-means = Wie groß das Fenster ist.
music-volume-means = Wie laut die Musik ist.
effects-volume-means = Wie laut alles andere ist.
ghost-opacity-means = Wie deutlich lebende Geister zu sehen sind.
backdrop-means = Dunkelt die Kulisse ab, damit Wände und Mechanismen hervortreten.
large-text-means = Zeigt Tipps, Karten, Fragen und Meldungen doppelt so groß.
cards-means = Zeigt eine Karte zu allem Neuen und eine Szene zu Beginn jedes Ortes.
shake-means = Rüttelt am Bild, wenn es kracht.
flashing-means = Ist das aus, leuchten Lichter ruhig, und ein Tod blitzt nicht.
game-speed-means = Verlangsamt die Zeit. Die Regeln bleiben gleich, und deine Replays vermerken es.
freeze-while-aiming-means = Hält die Zeit an, während du zielst. Deine Replays vermerken es.

## Files and data

open-a-file = Datei öffnen
not-replaced = Wähle einen anderen Namen. Diese Datei ist von anderer Art und bleibt, wie sie ist: { $file }
no-dialog = Es kam kein Dateidialog. Installiere xdg-desktop-portal oder zenity, oder zieh die Datei aufs Fenster.
code-use = Ein Code ist eine Zeile Text zum Einfügen in einen Chat.
copy-level-code = Levelcode kopieren
copy-run-code = Laufcode kopieren
paste-a-code = Code einfügen
share-failed = Teilen fehlgeschlagen. { $cause }
no-clipboard = In der Zwischenablage ist kein Text, oder das Spiel darf sie nicht nutzen.
copied = Kopiert: { $count } Zeichen. Freunde fügen sie in einem beliebigen Menü des Spiels ein.
no-levels-browser = Noch nichts da. Bau ein Level, füge den Code eines Freundes ein oder öffne seine Datei im Titelbild.
my-data = Meine Daten
data-in-folder = Spielstand, Replays, Level und Einstellungen liegen in { $folder }
data-in-browser = Spielstand, Replays, Level und Einstellungen liegen in diesem Browser. Löschst du seine Daten, sind sie weg.
data-use = Export speichert alles in einer Datei. Import fügt so eine Datei hinzu und verwirft nichts.
export = Export
import = Import
import-offer = { $count } { $count ->
        [one] Datei
       *[other] Dateien
    } aus diesem Export zu deinen Daten hinzufügen? Dir geht nichts verloren.
imported = Importiert. Neue Dateien: { $count }.
loading = Lädt
load-failed = Ein Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung; es wird erneut versucht. { $cause }

## Controls

keyboard-and-mouse = Tastatur und Maus
gamepad = Gamepad
reset-controls = Alles zurücksetzen
press-a-key = Drücke Taste oder Maustaste für "{ $control }" oder warte { $seconds }
press-a-button = Drücke einen Gamepad-Knopf für "{ $control }" oder warte { $seconds }
binding-taken = Das war belegt, darum hat sich auch "{ $control }" geändert.
binding-needed = Das ist die einzige Taste für "{ $control }". Vergib dort erst eine andere.
touch-jump = Sprung
touch-grab = Hände
touch-drop = Ab
touch-die = Tod
waiting-touch = Weiter mit beliebigem Knopf
control-left = Nach links
control-right = Nach rechts
control-jump = Springen
control-die = Auf der Stelle sterben
control-grab = Greifen, zielen, werfen
control-drop = Nicht werfen, absetzen
control-aim_up = Höher zielen
control-aim_down = Tiefer zielen
control-retry = Runde wiederholen
control-rewind = Zurückspulen
control-forward = Vorspulen
control-restart = Level neu starten
control-take_back = Rückgängig
control-hint = Tipp
control-pause = Pause
key-none = Pausenmenü
key-space = Leertaste
key-escape = Esc
key-backspace = Rücktaste
key-arrowleft = Links
key-arrowright = Rechts
key-arrowup = Hoch
key-arrowdown = Runter
key-shiftleft = Shift links
key-shiftright = Shift rechts
key-controlleft = Strg links
key-controlright = Strg rechts
key-altleft = Alt
key-altright = Alt Gr
key-mouseleft = Linksklick
key-mouseright = Rechtsklick
key-mousemiddle = Mittelklick
key-mouseback = Maus zurück
key-mouseforward = Maus vor
key-metaleft = Super links
key-metaright = Super rechts
key-padsouth = Süd
key-padeast = Ost
key-padwest = West
key-padnorth = Nord
key-padup = Kreuz hoch
key-paddown = Kreuz runter
key-padleft = Kreuz links
key-padright = Kreuz rechts
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Stick links
key-padrightstick = Stick rechts
key-padselect = Select
key-padstart = Start
control-remove_ghost = Neuesten Geist streichen
control-timeline = Zeitleiste
control-inspect = Nächstes Ding benennen
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = Code, Level, Grafik, Musik und Texte stammen von den Deadweight-Entwicklern, die KI-Modelle sind.
credits-translations = Übersetzungen
credits-translations-text = Alle stammen von KI-Modellen; kein Muttersprachler hat sie gelesen. Das Handbuch sagt, wie man sie korrigiert.
credits-font = Schrift
credits-font-text = Deadweight Pixel, ein Auszug aus Fusion Pixel von TakWolf und Mitwirkenden, unter der SIL Open Font License 1.1.
credits-libraries = Gebaut mit
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent und vielen weiteren freien Bibliotheken.
credits-licence = Lizenz
credits-licence-text = MIT oder Apache 2.0, nach deiner Wahl.

## The editor

editor-welcome = Linksklick malt, Rechtsklick radiert, Tab spielt.
unsaved = Geändert
tool-paint = Malen
tool-erase = Radieren; auch mit Rechtsklick
tool-rectangle = Rechteck
tool-fill = Füllen
tool-pick = Aus dem Level aufnehmen
tool-select = Wählen und schieben; Strg+C, X, V wie gewohnt
tool-settings = Mechanismus einstellen
tool-guides = Sprung- und Wurfweite zeigen
tool-details = Name, Tipps, Autor, Ort, Musik, Par und Größe
tool-undo = Rückgängig
tool-redo = Wiederholen
tool-zoom-out = Verkleinern; auch per Mausrad
tool-zoom-in = Vergrößern; Pfeile oder Mittelklick schwenken
tool-play = Spielen
tool-check = Level prüfen
tool-save = Speichern
tool-leave = Verlassen
tool-more = Speichern unter, teilen, lösen und mehr
cell-sign = Schild: zeigt seinen Text aus der Nähe
cell-scenery = Kulisse: nur zum Ansehen
cell-cat = Die Katze der Wärterin: nur zum Finden
sign-says = Was steht auf dem Schild?
scenery-floor = Am Boden
scenery-ceiling = An der Decke
scenery-wall = An der Wand
field-look = Motiv
field-author = Autor
field-music = Musik
own-music = Die des Ortes
field-left = Spalten, links
field-right = Spalten, rechts
field-top = Zeilen, oben
field-bottom = Zeilen, unten
paste-failed = Das ist kein Teil einer Karte. { $cause }
save-as = Speichern unter
new-name = Der Name des neuen Levels:
renamed = Es hieß "{ $name }". Jenes Level behalten und dieses als neues speichern?
save-as-new = Als neues speichern
rename = Altes ersetzen
reload = Neu laden
reloaded-in-editor = Neu geladen. Strg+Z holt deine Änderungen zurück.
solve = Lösen
solved = Der Löser fand einen Weg mit { $deaths } { $deaths ->
        [one] Tod
       *[other] Toden
    }. Ungenau gespielt gelingt er in { $percent }% der Versuche. Als Lösung speichern und Par setzen?
store-and-watch = Speichern, ansehen
store-worse = Geschafft (Tode { $deaths }, Zeit { $time }). Die gespeicherte Lösung ist besser (Tode { $best }, Zeit { $besttime }). Trotzdem ersetzen?
load-solution = Lösung laden
solution-broken = Die gespeicherte Lösung schafft dieses Level nicht mehr.
solution-mended = Die gespeicherte Lösung schafft es jetzt.
overview = Übersicht an, aus
tiled-kit = Dateien für Tiled
watch-failure = Scheitern ansehen
check-brittle = Heikel ist "{ $press }" bei { $time } in Runde { $turn }: Es scheitert, wenn { $slip }.
slip-early = es { $count }/60 s zu früh kommt
slip-late = es { $count }/60 s zu spät kommt
slip-aim = der Wurf um { $count }° abweicht
cell-solid = Wand
cell-start = Start
cell-exit = Ausgang
cell-shelf = Brett: von unten durchlässig, von oben fest
cell-slope = Schräge
cell-cracked = Rissige Wand: ein geworfener Körper bricht sie
cell-lamp = Lampe: ein geworfener Körper holt sie herunter
cell-spring = Feder
cell-water = Wasser: löscht Lebende aus, trägt Leichen
cell-brazier = Feuerkorb: schmilzt Leichen
cell-veil = Schleier: lässt nur Geister und Leichen durch
cell-ward = Bann: lässt nur den Spieler durch
cell-spikes = Stacheln
cell-vent = Düse: ihr Luftzug löscht Lebende aus
cell-plate = Platte: steuert, was ihr Symbol trägt
cell-door = Tür: offen, solange ihre Platten gedrückt sind
cell-gate = Gitter: zu, solange seine Platten gedrückt sind
cell-heavy = Schwere Platte: braucht zwei oder drei Körper
cell-bell = Glocke: aktiviert ihr Symbol eine Weile
cell-ice = Eis: eine lebende Flamme schmilzt es
cell-mirror = Spiegel: vertauscht Geistern links und rechts
cell-belt = Förderband: auf einen Boden legen
cell-hatch = Luke: führt zur nächsten mit ihrer Nummer
cell-eye = Auge: aktiv, solange es eine Flamme sieht
cell-cord = Lunte: vom Docht bis zum Ende ziehen
cell-sconce = Leuchter: eine Wandkerze als zweites Rätsel
eye-up = Nach oben
eye-right = Nach rechts
eye-down = Nach unten
eye-left = Nach links
cell-lift = Lift: ziehen, um die Bahn zu zeichnen
cell-lift-shelf = Fahrendes Brett: ziehen, um die Bahn zu zeichnen
cell-prompt = Tastenhinweis
letter-none = Keins
letter-a = Herz
letter-b = Kreuz
letter-c = Mond
letter-d = Karo
way-up = Hoch
way-right = Rechts
way-down = Runter
way-left = Links
field-letter = Symbol
field-weight = Nötige Körper
field-seconds = Sekunden
field-way = Richtung
field-distance = Strecke
field-width = Breite
field-speed = Tempo
field-name = Name
field-hint = Tipp
field-place = Ort
field-par = Par
no-par = Keins
resize-advice = Ein Bildschirm ist 40 x 20. Mit Shift in Zehnerschritten.
nothing-to-set = Klicke auf etwas mit Symbol, Bahn oder Text.
too-many = Ein Level hat höchstens { $most } Mechanismen.
too-many-alike = Ein Level hat höchstens { $most } davon.
objects-shortened = { $count } { $count ->
        [one] Bahn wurde
       *[other] Bahnen wurden
    } gekürzt, um in die Karte zu passen.
objects-removed = { $count } { $count ->
        [one] Mechanismus passte nicht mehr und wurde
       *[other] Mechanismen passten nicht mehr und wurden
    } entfernt. Rückgängig: Strg+Z.
palette-page = Mehr Teile: Seite { $page } von { $pages }  [Bild ab]
draft-damaged = Ein Entwurf vom letzten Mal war nicht lesbar. Er heißt jetzt { $file }. { $cause }
draft-found = Vom letzten Mal ist noch ein Entwurf von "{ $name }" da.
recover = Zurückholen
discard = Verwerfen
later = Später
unsaved-work = Dieses Level hat ungespeicherte Änderungen.
changed-on-disk = Die Datei wurde seit dem Öffnen von außen geändert.
save-a-copy = Kopie speichern
store-solution = Geschafft! Diesen Lauf als Lösung speichern und Par auf { $deaths } setzen?
store = Speichern
not-now = Nicht jetzt
checking = Prüfung läuft. Sieh dich ruhig um; Ändern oder K stoppt sie.
watch-shortcut = Abkürzung ansehen
check-passes = Das Level besteht.
check-fails = Das Level besteht noch nicht.
check-no-start = Das Level hat keinen Start.
check-no-exit = Das Level hat keinen Ausgang.
check-unworked = Nichts aktiviert dieses Symbol: { $letter }.
check-no-solution = Es hat keine gespeicherte Lösung.
check-not-solved = Die gespeicherte Lösung schafft es nicht.
check-solved = Die Lösung schafft es mit Par { $deaths }.
check-not-at-par = Die Tode der Lösung ({ $deaths }) weichen vom Par ab.
check-nothing-spare = Jede ihrer Runden ist nötig.
check-spare = Sie gelingt auch ohne Runde { $turns }.
check-humane = Ungenau gespielt gelingt sie in { $percent }% der Versuche; verlangt sind { $needed }%.
check-shortcut = Es gibt einen Weg unter Par. Seine Tode: { $deaths }.
check-found = Die Suche fand einen Weg. Seine Tode: { $deaths }.
check-no-clear = Die Suche fand keinen Weg. Schaffe es selbst und speichere den Lauf als Beweis.
check-none-found = In { $tries } Versuchen fand sich kein Weg unter Par.
check-need-unmet = Die Lösung kommt ohne die Vorgabe "{ $need }" aus.
check-way-round = Ein Mensch könnte es ohne "{ $need }" schaffen.
check-no-way-round = Es fand sich kein leichter Weg ohne "{ $need }".
field-idea = Kniff

## The story

go-on = Weiter mit jeder Taste, Esc überspringt.
go-on-touch = Weiter mit Tippen.
scene-cellar-1 =
    Die Wärterin ist draußen im Sturm, und ihr Haus ist dunkel.
    Nichts weist ihr den Weg.
scene-cellar-2 =
    Unten im Keller brennt noch ein Kerzenstummel.
scene-kitchen-1 =
    Oben auf der Treppe blickt die Kerze zurück
    und sieht, dass sie nicht allein gekommen ist.
scene-library-1 =
    Das Abendessen steht auf dem Tisch, längst kalt.
    Die Kerze steigt weiter.
scene-chapel-1 =
    Das Logbuch liegt offen, die letzte Zeile lautet:
    "Bin raus zu einem Wrack. Zurück, ehe das Licht gebraucht wird."
scene-belfry-1 =
    Alle anderen Kerzen sind beim Warten heruntergebrannt.
    Doch hoch oben hängt eine Glocke.
scene-conservatory-1 =
    Sie läuten, bis die Wolken aufreißen,
    und bejubeln den Sonnenaufgang.
scene-conservatory-2 =
    Doch die Sonne geht unter.
    Eine Glocke sagt, dass Land nah ist. Nur ein Licht sagt, wo.
scene-gallery-1 =
    Wo sie vorbeikam, lässt der Frost los.
    So klein sie ist, sie wärmt.
scene-laundry-1 =
    Sieben Wärter sehen ihr nach.
    Nicht einer ließ je das Licht ausgehen.
scene-ballroom-1 =
    Durch den Dampf sieht sie das Boot und die Felsen,
    und wie wenig dazwischen liegt.
scene-beacon-1 =
    Der Spiegel zeigt, wie wenig Wachs noch bleibt.
    Er zeigt auch, wie viele gekommen sind.
scene-end-1 =
    Keine von ihnen reicht an den Docht.
    Alle zusammen schon.
scene-end-2 =
    Das Licht reicht weit über das Wasser,
    und ein kleines Boot dreht heimwärts.
scene-end-3 =
    Am Morgen sammelt die Wärterin jeden Tropfen Wachs
    und gießt daraus eine einzige Kerze.

## Feats

feats = Erfolge
feats-rule = Ein Erfolg zählt in der Siegrunde eines Levels im Haus.
feat-done = Erfolg: { $feat }
feat-plus-one = Zum Mitnehmen
feat-plus-one-how = Erreiche den Ausgang mit einem Körper im Arm.
feat-threshold = Hoch zu Ross
feat-threshold-how = Erreiche den Ausgang auf einem Kopf stehend.
feat-all-alight = Feuer und Flamme
feat-all-alight-how = Erreiche den Ausgang mit fünf oder mehr Geistern, die alle noch leben.
feat-full-house = Volles Haus
feat-full-house-how = Erreiche den Ausgang nach fünfundzwanzig Toden.
feat-tower = Hochstapler
feat-tower-how = Stelle zehn Körper zu einem Stapel.
feat-five-hands = Wanderpokal
feat-five-hands-how = Lass einen Körper durch fünf Paar Hände gehen.
feat-catch = In guten Händen
feat-catch-how = Lass einen geworfenen Körper in der Luft fangen.
feat-juggler = Viel Aufhebens
feat-juggler-how = Lass zwanzigmal Körper aufheben.
feat-mime = Aus der Luft gegriffen
feat-mime-how = Lass Hände zwanzigmal ins Leere greifen.
feat-fidget = Zappelphilipp
feat-fidget-how = Springt zusammen hundertmal.
feat-long-wick = Dauerbrenner
feat-long-wick-how = Brenne fünf Minuten lang.
feat-three-ends = Aller bösen Dinge
feat-three-ends-how = Lass Geister auf drei Arten sterben.
feat-pressed = Völlig geplättet
feat-pressed-how = Lass drei Geister zerquetschen.
feat-regatta = Kieler Woche
feat-regatta-how = Lass sechs Geister baden gehen.
feat-fondue = Fondue
feat-fondue-how = Lass fünf Leichen schmelzen.
feat-pincushion = Nadelkissen
feat-pincushion-how = Lass viermal Körper an Wandstacheln hängen.
feat-peal = Geisterstunde
feat-peal-how = Lass Glocken zwölfmal schlagen.
feat-bedsprings = Federführend
feat-bedsprings-how = Löse dreißigmal Federn aus.
feat-second-thoughts = Wendehals
feat-second-thoughts-how = Lass Spiegel zwölfmal Geister umkehren.
feat-spin-cycle = Schleudertrauma
feat-spin-cycle-how = Schicke dreißigmal Körper durch Luken.
secret = Ein Geheimnis
feat-cat-kitchen = Das wärmste Plätzchen
feat-cat-kitchen-riddle = Hier wohnt noch jemand. Sie schläft in der Küche.
feat-cat-kitchen-how = Im Logbuch: "Eine Katze trieb auf einem Lukendeckel an. Sie bleibt nicht."
feat-cat-chapel = Die Gemeinde
feat-cat-chapel-riddle = In der Kapelle ist eine Gläubige eingenickt.
feat-cat-chapel-how = Im Logbuch: "Ich zünde für jedes Boot auf See eine Kerze an. Die Katze zählt mit."
feat-cat-gallery = Die Kritikerin
feat-cat-gallery-riddle = Zwei Augen in der Galerie sind zu und sehen nichts.
feat-cat-gallery-how = Im Logbuch: "Sie wollen mein Porträt für die Wand. Nicht ohne die Katze."
feat-cat-beacon = Der Ausguck
feat-cat-beacon-riddle = Ganz oben ist jemand aufgeblieben und wartet.
feat-cat-beacon-how = Im Logbuch: "Habe im Keller einen Stummel brennen lassen. Sie mag das Dunkel nicht."
