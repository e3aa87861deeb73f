## Everywhere

back = Volver
cancel = Cancelar
done = Listo
save = Guardar
on = Sí
off = No
untitled = Sin título
no-name = (ninguno)
cellar = Bodega
kitchen = Cocina
library = Biblioteca
chapel = Capilla
belfry = Campanario
conservatory = Invernadero
gallery = Galería
laundry = Lavadero
ballroom = Salón
beacon = Faro
saved-as = Guardado como { $file }
save-failed = No se pudo guardar. { $cause }
save-is-due = Aún sin guardar; el juego seguirá intentándolo. { $cause }
saved-at-last = Ya está todo guardado.
quit-unsaved =
    Hay { $count } { $count ->
        [one] cosa sin guardar, que se perderá
       *[other] cosas sin guardar, que se perderán
    } si sales.
    { $cause }
try-again = Reintentar
quit-anyway = Salir igual
working = Un momento
job-failed = El juego tuvo un fallo interno y la tarea se detuvo. { $cause }
open-failed = No se pudo abrir. { $cause }
settings-error = Una línea de tus ajustes tiene un error y se omite. { $cause }
settings-damaged = Tu archivo de ajustes estaba dañado. Ahora es { $file }, y se usan los valores iniciales.
control-unbound = "{ $control }" no tiene tecla, porque usas la suya para otra cosa. Dale una en Opciones.
progress-damaged = Tu archivo de progreso estaba dañado. Ahora es { $file }, y tus récords se han rehecho con sus replays.
progress-newer = Tu archivo de progreso es de una versión más nueva del juego, así que se deja como está.
stats-frame = Cuadro { $time } ms
stats-tick = Tic { $time } us   Cuerpos { $bodies }

## Title

tagline = Si quieres ayuda, muere.
play = Jugar
my-levels = Mis niveles
make-a-level = Crear nivel
crowd = Multitud
replays = Replays
options = Opciones
credits = Créditos
quit = Salir

## Choosing a level

the-house = La casa
locked = Supera un nivel cercano para abrir este.
not-cleared = Sin superar
par = Par { $par }
bests = Menos muertes { $deaths }     Mejor tiempo { $time }
tally = Superados { $cleared } de { $all }     Al par { $par }
tally-sconces = Candiles { $count }
wants-sconces = Nivel difícil. Candiles por encender en esta sala: { $count }
hard-levels = { $place }: difícil
goal-sconce = Ahora, si quieres: enciende el candil en el turno en que sales.
fewest-deaths = Menos muertes
best-time = Mejor tiempo
edit = Editar
edit-copy = Editar copia
by-author = { $title }, de { $author }
waiting-for-save = Corrige el archivo y guárdalo, y el nivel empezará.
duplicate = Duplicar
duplicated = La copia está en Mis niveles.
copy-of = { $name } copia
deleted = Borrado. Con Restaurar lo recuperas.
undo-delete = Restaurar
brought-back = Ha vuelto a Mis niveles.
broken = No se puede jugar
no-levels =
    Aún no hay nada. Crea un nivel o pon el archivo de un amigo en
    { $folder }
make-a-pack = Crear paquete
my-pack = Mi paquete
pack-name = ¿Cómo se llama el paquete?
pack-of = Paquete de { $count }
pack-tally = Superados { $cleared } de { $all }
pack-mistakes = Archivos del paquete que tienen errores y quedan fuera: { $count }. { $cause }
pack-details = Nombre y autor
pack-details-use = Quien termine el paquete verá la despedida.
field-ending = Despedida
empty-pack = Este paquete aún no tiene niveles. Añade los tuyos, ordénalos y exporta un zip para enviarlo.
add-a-level = Añadir nivel
choose-to-add = El paquete recibe su propia copia del nivel.
nothing-to-add = Aún no hay nada en Mis niveles. Crea uno primero.
take-out = Mover a Mis niveles
export-zip = Exportar zip

## Playing

hud-turn = Turno { $turn }
hud-par = { $deaths } / par { $par }
waiting = Presiona una tecla para seguir
rewound-to-start = Presiona { $key } otra vez para volver al turno anterior
out-of-turns = Era el último de { $turns } turnos. Repítelo o reinicia.
restarted = Reiniciado. Deshacer: { $key }
struck-out = Turno { $turn } quitado. Deshacer: { $key }
nothing-to-take-back = No hay nada que deshacer.
reloaded = Nivel recargado.
playing-again = Repasando los turnos
unfinished-offer =
    Dejaste aquí una partida a medias.
    Muertes { $deaths }     Tiempo { $time }
carry-on = Continuar
start-afresh = Desde cero
no-hint = Este nivel no tiene pista.
watch-solution = Ver la solución
prompt-walk = caminar
prompt-jump = saltar
prompt-die = morir aquí
prompt-grab = agarrar
prompt-throw = mantén, apunta, suelta
prompt-drop = dejar
prompt-retry = repetir turno
prompt-rewind = mantén: rebobinar
prompt-forward = mantén: acelerar
prompt-restart = reiniciar
prompt-hint = pista
ready = El tiempo espera a que te muevas
ready-or-still = El tiempo espera a que te muevas. Para empezar sin moverte: { $key }
ready-again = Vuelve a jugar el turno { $turn }. Después vendrán los siguientes
fates-changed =
    { $count ->
        [one] El fantasma { $turns } tiene
       *[other] Los fantasmas { $turns } tienen
    } ahora otro final.
hint-more = Dime la idea
watch-first-life = Ver la primera vida

## Paused

resume = Continuar
retry = Repetir turno
restart = Reiniciar nivel
take-back = Deshacer
hint = Pista
save-replay = Grabar replay
leave-level = Salir
timeline = Cronología
remove-ghost = Quitar fantasma
notebook = Cuaderno
notebook-empty = Aquí se anotará lo que encuentres en la casa.

## The timeline

table-close = Seguir
table-sooner = Menos espera
table-later = Más espera
table-again = Rehacer turno
table-again-here = Rehacer de aquí
table-remove = Quitar
table-undo = Deshacer
table-close-is = Vuelve al presente, que es la línea dorada.
table-wait-is = Cambia 0.1 s la espera marcada del fantasma { $turn }. Todo lo que hace después se mueve también.
table-again-is = Juegas otra vez el turno { $turn } desde el principio. Los siguientes se conservan.
table-again-here-is = Retomas el turno { $turn } en la línea blanca. Los siguientes se conservan.
table-changed = Con el último cambio, el fantasma { $turn } muere en otro sitio o de otro modo. Quizá buscabas eso.
table-early = El fantasma { $turn } muere en la cruz roja, antes de hacer todo lo que hiciste.
table-lit = Cada barra indica cuándo está activo su símbolo. Activo aquí: { $what }.
part-start = arranca
table-remove-is = Quita el turno { $turn } y su fantasma.
table-undo-is = Deshace el último cambio.
table-no-ghosts = Cada vida que acaba tiene aquí su carril, y se puede cambiar.
table-pointer = Arrastra por arriba para ver otro momento. Mueve una marca o un reloj para cambiar un fantasma.
table-keys = Lados: tiempo.   Arriba, abajo: fantasma.   { $back }, { $on }: acciones y esperas.   { $menu }: botones.
table-drag = Fantasma { $turn }: { $what }. Arrastra para cambiarlo.
table-take = Fantasma { $turn } { $what }. Cambiar: { $key } o arrastra.   { $back }, { $on }: marcas.   { $menu }: botones.
table-dragging = Fantasma { $turn }: { $what } s. Suelta para dejarlo así.
table-moving = Fantasma { $turn }: { $what } s. Izquierda y derecha lo cambian, { $key } acepta y { $cancel } cancela.
part-wait = espera
part-left = va a la izquierda
part-right = va a la derecha
part-stop = se detiene
part-jump = salta
part-grab = agarra
part-throw = lanza
part-drop = deja la carga
part-death = muere
happens-bell = Suena una campana.
happens-lamp = Golpean una lámpara.
happens-lamp-landed = Una lámpara toca el suelo.
happens-lift = Sale un ascensor.
happens-lift-stopped = Llega un ascensor.
happens-wall = Se rompe un muro.
happens-ice = Se derrite el hielo.
happens-cord = Se enciende una mecha.
happens-cord-end = Se consume una mecha.

## Pointing at things

thing-you = Tú
thing-ghost = Fantasma { $turn }, que repite las teclas del turno { $turn }.
thing-corpse = El cadáver del turno { $turn }. Súbete a él o agárralo.
thing-astray = Flecha: se ha salido del camino que seguiste.
thing-handled = Lazo: lo han cargado, y los fantasmas anteriores no pueden subirse a él.
thing-start = El inicio, donde empieza cada turno
thing-exit = La salida, que solo tú puedes usar
thing-shelf = Estante
thing-cracked = Muro agrietado
thing-lamp = Lámpara
thing-spring = Resorte
thing-water = Agua
thing-brazier = Brasero
thing-veil = Velo
thing-ward = Sello
thing-spikes = Púas
thing-lift = Ascensor
thing-vent = Corriente
thing-plate = Placa
thing-door = Puerta
thing-gate = Reja
thing-heavy = Balanza
thing-bell = Campana
thing-ice = Hielo
thing-belt = Cinta
thing-hatch = Escotilla
thing-eye = Ojo
thing-cord = Mecha
thing-mirror = Espejo
thing-mirrored = Dos flechas: un espejo le ha invertido izquierda y derecha.

## Cards

card-go-on = Sigue con cualquier tecla. La ficha queda en el cuaderno, en la pausa.
card-go-on-touch = Toca para seguir. La ficha queda en el cuaderno, en la pausa.
card-shelf = Estantes
card-shelf-says = Puedes atravesar un estante de un salto y quedarte encima.
card-spikes = Púas
card-spikes-says = Las púas apagan a los vivos, pero no le hacen nada a un cadáver.
card-ghost = Fantasmas
card-ghost-says = Cada vida anterior vuelve como fantasma, hace lo mismo que hiciste y deja un cadáver al que subirte.
card-plate = Placas y puertas
card-plate-says = Una puerta se abre mientras haya un cuerpo en cada placa con su símbolo, y no se cierra sobre un cuerpo.
card-forward = Acelerar
card-forward-says = Mantén { $key } para acelerar el tiempo mientras esperas a un fantasma.
card-par = Par
card-par-says = Muere cuanto quieras, pero el par son las muertes justas que pide un nivel, y te da su medalla.
card-ride = Montar un fantasma
card-ride-says = Súbete a la cabeza de un fantasma vivo y te llevará adonde vaya.
card-rewind = Rebobinar
card-rewind-says = Mantén { $key } para volver atrás, incluso justo después de morir, y sigue desde donde sueltes.
card-grab = Cargar
card-grab-says = Presiona { $key } junto a un cadáver o un fantasma para agarrarlo; con él a cuestas saltas menos.
card-grab-touch = Toca Manos junto a un cadáver o un fantasma para agarrarlo; con él a cuestas saltas menos.
card-throw = Lanzar
card-throw-says = Mientras cargas un cuerpo, mantén { $key } para apuntar y suelta para lanzar.
card-throw-touch = Mientras cargas un cuerpo, arrastra desde Manos para apuntar y suelta para lanzar.
card-lamp = Lámparas
card-lamp-says = Un cuerpo lanzado derriba una lámpara, que aplasta a quien esté debajo y queda como un bloque pesado.
card-timeline = La cronología
card-timeline-says = Si un fantasma llega pronto o tarde, presiona { $key } o haz clic en su carril, y ajústalo sin volver a jugarlo.
card-timeline-touch = Si un fantasma llega pronto o tarde, toca su carril, bajo el nivel, y ajústalo sin volver a jugarlo.
card-astray = Fantasmas desviados
card-astray-says = Un fantasma repite tus teclas, no tu camino: si lo mueves, hace su recado en otra parte.
card-water = Agua
card-water-says = El agua apaga a los vivos, y los cadáveres flotan en ella.
card-cracked = Muros agrietados
card-cracked-says = Un cuerpo lanzado rompe un muro agrietado y sigue volando.
card-brazier = Braseros
card-brazier-says = Un brasero mata a los vivos y derrite un cadáver en un segundo y medio.
card-lift = Ascensores
card-lift-says = Un ascensor va y viene solo o, si tiene símbolo, va al otro extremo mientras este siga activo.
card-gate = Rejas
card-gate-says = Una reja es una puerta al revés: se cierra mientras su símbolo está activo.
card-heavy = Balanzas
card-heavy-says = Una balanza es una placa que pide tantos cuerpos como indica, en fila o apilados.
card-veil = Velos
card-veil-says = Un velo es un muro para ti, pero los fantasmas y los cadáveres lo atraviesan.
card-ward = Sellos
card-ward-says = Atraviesas un sello si vas con las manos vacías, pero para fantasmas y cadáveres es un muro.
card-vent = Corrientes
card-vent-says = Una corriente apaga toda llama que toca, y se detiene en el primer cuerpo que encuentra.
card-bell = Campanas
card-bell-says = Cualquier cuerpo que toque una campana la hace sonar, y eso activa su símbolo un rato.
card-spring = Resortes
card-spring-says = Un resorte impulsa a todo cuerpo que lo pisa, y un cadáver rebota en él para siempre.
card-ice = Hielo
card-ice-says = El hielo se derrite medio segundo después de que lo toque una llama viva; un cadáver solo resbala.
card-belt = Cintas
card-belt-says = Una cinta lleva lo que tenga encima, vivo o muerto, a la mitad de tu velocidad.
card-hatch = Escotillas
card-hatch-says = Lo que entra por una escotilla sale por la otra con su número, tan rápido como entró.
card-eye = Ojos
card-eye-says = Un ojo activa su símbolo mientras ve una llama viva, y no ve más allá de un cadáver.
card-cord = Mechas
card-cord-says = Una llama viva prende la mecha, y su chispa corre a activar el símbolo para siempre, si no la pisa un cadáver.
card-sconce = Candiles
card-sconce-says = Toda llama viva puede encender un candil en el turno en que sales. Es opcional, pero abre los niveles difíciles.
card-mirror = Espejos
card-mirror-says = Tú pasas de largo ante un espejo, pero a un fantasma le invierte la izquierda y la derecha.

## Results

cleared = Superado
at-par = Superado al par
under-par = ¡Bajo par!
deaths = Muertes { $deaths }
deaths-and-par = Muertes { $deaths } (par { $par })
time = Tiempo total { $time }
score = Puntos { $score }
new-best = Nuevo récord
no-best = Una partida prestada no da récord.
next-level = Siguiente
light-the-lamp = Encender el faro
to-the-end = Fin
pack-ending =
    Ese era el último de { $pack }.
    Has superado { $levels } de { $all }. Muertes en total, según tus récords: { $deaths }.
race = Retar
share = Enviar
race-or-share = Retar o enviar
race-it = Retar a esta
lay-over = Superponer otra
choose-rival = La partida que elijas irá junto a esta como una silueta, sin tocar nada.
choose-rival-uncleared = Elige la partida de un amigo para ir junto a esta. Las tuyas y la del autor aparecen al superar el nivel.
run-figures = { $name }: muertes { $deaths }, tiempo { $time }
your-best-time = Tu mejor tiempo
your-fewest-deaths = Tu mínimo de muertes
authors-solution = La solución del autor
the-author = Autor
someone = Alguien
no-rival = Ninguna
rival-turn = { $name }: turno { $turn }
rival-done = { $name }: salió en { $time }
rival-unfinished = { $name } no llegó a la salida.
race-won = { $seconds } s antes que { $name }. Muertes: { $deaths } a { $theirs }.
race-lost = { $seconds } s detrás de { $name }. Muertes: { $deaths } a { $theirs }.
race-tied = Empate con { $name }. Muertes: { $deaths } a { $theirs }.
play-again = Otra vez
watch = Ver
ending =
    Según tus récords, { $levels } de estos niveles te costaron { $deaths } { $deaths ->
        [one] muerte
       *[other] muertes
    } en total.
    Gracias por jugar.
goal-own = Ahora: supéralo con una partida tuya.
goal-par =
    Ahora: supéralo al par, con { $par } { $par ->
        [one] muerte
       *[other] muertes
    }.
goal-time = Ahora, si quieres: mejora tu tiempo de { $time }.
goal-authors-time = Ahora, si quieres: mejora el tiempo del autor, { $time }.
authors-time = Autor { $time }
trial = Contrarreloj
trial-start = Empezar
trial-best = Récord
trial-last = Último
trial-rule = Juégalos todos seguidos. En cada nivel, el reloj corre desde que te mueves hasta la salida, y solo se detiene en la pausa.
trial-locked = Supera todos estos niveles para jugarlos a contrarreloj.

## Replays

slot = Ranura { $number }
last = Últ.
sent = Otro
last-run = Tu última partida
empty-slot = Vacía
damaged = Dañado
unfinished = A medias
choose-slot = Elige un replay para verlo o borrarlo.
choose-slot-to-save = Elige una ranura para guardar esta partida.
save-here = Guardar aquí
saved-in = Guardado: { $slot }
overwrite = Reemplazar
overwrite-slot = { $slot } ya tiene un replay. ¿Reemplazarlo?
delete = Borrar
delete-slot = { $slot }: ¿borrar este replay para siempre?
rewinds = Rebobinados { $count }
mode-plain = Sin ayudas
mode-slowed = Lento
mode-frozen = Mira en pausa
mode-borrowed = Prestado
frame-rate = Cuadros por segundo { $rate }
versions = Juego { $game }, formato { $format }
mode-edited = Editado

## The viewer

previous-turn = Turno anterior  [Re Pág]
next-turn = Turno siguiente  [Av Pág]
tick-back = Un tic atrás  [,]
tick-on = Un tic adelante  [.]
play-or-pause = Reproducir o pausar  [Espacio]
slower = Más lento  [-]
faster = Más rápido  [=]
turn-of = Turno { $turn }/{ $turns }
take-over = Retomar
more = Más
replay-ended = Fin del replay
replace-unfinished = Tienes una partida a medias en este nivel. Si retomas esta, la reemplazará.
save-gif = Guardar GIF
stop-gif = Detener GIF
saving-gif = Guardando GIF
play-level = Jugar el nivel
keep-level = Añadir a Mis niveles

## Options

language = Idioma
language-system = El del sistema
name-is = Nombre: { $name }
your-name = Tu nombre
name-use = Solo aparece en los replays que guardes. Puedes dejarlo vacío.
rub-out = Borrar
controls = Controles
fullscreen = Pantalla completa
scale = Escala de ventana
scale-auto = Automática
music-volume = Música
effects-volume = Efectos
ghost-opacity = Opacidad de fantasmas
shake = Temblor de pantalla
flashing = Destellos y parpadeo
game-speed = Ayuda: velocidad
freeze-while-aiming = Ayuda: pausa al apuntar
backdrop = Brillo del fondo
large-text = Texto grande
cards = Fichas y escenas
language-means = El idioma de los menús, los nombres de nivel y las pistas.
name-is-means = Solo aparece en los replays que guardes.
controls-means = Elige las teclas y los botones del mando.
fullscreen-means = Ocupa toda la pantalla. También con F11.
scale-means = El tamaño de la ventana.
music-volume-means = El volumen de la música.
effects-volume-means = El volumen de todo lo demás.
ghost-opacity-means = Lo sólidos que se ven los fantasmas vivos.
backdrop-means = Oscurece el decorado para que destaquen muros y mecanismos.
large-text-means = Muestra pistas, fichas, preguntas y avisos al doble de tamaño.
cards-means = Muestra una ficha con cada cosa nueva y una escena al llegar a cada lugar.
shake-means = Sacude la imagen con los golpes fuertes.
flashing-means = Si lo quitas, las luces quedan fijas y no hay destello al morir.
game-speed-means = Frena el tiempo. Las reglas no cambian, y tus replays indican que lo usaste.
freeze-while-aiming-means = Detiene el tiempo mientras apuntas. Tus replays indican que lo usaste.

## Files and data

open-a-file = Abrir archivo
not-replaced = Elige otro nombre. Este archivo es de otro tipo y se queda como está: { $file }
no-dialog = No se abrió el selector de archivos. Instala xdg-desktop-portal o zenity, o suelta el archivo en la ventana.
code-use = Un código es una línea de texto para pegar en un chat.
copy-level-code = Código del nivel
copy-run-code = Código de partida
paste-a-code = Pegar código
share-failed = No se pudo enviar. { $cause }
no-clipboard = El portapapeles no tiene texto, o el juego no puede usarlo.
copied = Copiado: { $count } caracteres. Tu amigo puede pegarlo en cualquier menú del juego.
no-levels-browser = Aún no hay nada. Crea un nivel, pega el código de un amigo o abre su archivo desde el menú principal.
my-data = Mis datos
data-in-folder = Tu progreso, replays, niveles y ajustes están en { $folder }
data-in-browser = Este navegador guarda tu progreso, replays, niveles y ajustes. Si borras sus datos, se perderán.
data-use = Exportar lo guarda todo en un archivo. Importar suma uno de esos archivos a lo que hay, sin descartar nada.
export = Exportar
import = Importar
import-offer =
    ¿Añadir a tus datos { $count } { $count ->
        [one] archivo
       *[other] archivos
    } de esta exportación? No perderás nada de lo que tienes.
imported = Importado. Archivos nuevos: { $count }.
loading = Cargando
load-failed = No se pudo cargar parte del juego. Revisa tu conexión; se volverá a intentar. { $cause }

## Controls

keyboard-and-mouse = Teclado y ratón
gamepad = Mando
reset-controls = Restablecer
press-a-key = Presiona una tecla o botón del ratón para "{ $control }", o espera { $seconds }
press-a-button = Presiona un botón del mando para "{ $control }", o espera { $seconds }
binding-taken = Ya estaba en uso, así que "{ $control }" también cambió.
binding-needed = "{ $control }" no tiene otra tecla. Dale otra primero.
touch-jump = Salto
touch-grab = Manos
touch-drop = Dejar
touch-die = Morir
waiting-touch = Toca un botón para seguir
control-left = Ir a la izquierda
control-right = Ir a la derecha
control-jump = Saltar
control-die = Morir en el acto
control-grab = Agarrar, apuntar y lanzar
control-drop = Cancelar el tiro o dejar
control-aim_up = Subir la mira
control-aim_down = Bajar la mira
control-retry = Repetir el turno
control-rewind = Rebobinar
control-forward = Acelerar
control-restart = Reiniciar el nivel
control-take_back = Deshacer
control-hint = Pista
control-pause = Pausa
key-none = menú de pausa
key-space = Espacio
key-escape = Esc
key-backspace = Retroceso
key-arrowleft = Izquierda
key-arrowright = Derecha
key-arrowup = Arriba
key-arrowdown = Abajo
key-shiftleft = Mayús izq.
key-shiftright = Mayús der.
key-controlleft = Ctrl izq.
key-controlright = Ctrl der.
key-altleft = Alt izq.
key-altright = Alt der.
key-mouseleft = Clic izq.
key-mouseright = Clic der.
key-mousemiddle = Clic central
key-mouseback = Botón atrás
key-mouseforward = Botón adelante
key-metaleft = Super izq.
key-metaright = Super der.
key-padsouth = Sur
key-padeast = Este
key-padwest = Oeste
key-padnorth = Norte
key-padup = Cruz arriba
key-paddown = Cruz abajo
key-padleft = Cruz izq.
key-padright = Cruz der.
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Stick izq.
key-padrightstick = Stick der.
key-padselect = Select
key-padstart = Start
control-remove_ghost = Quitar el último fantasma
control-timeline = Cronología
control-inspect = Nombrar otra cosa
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = Código, niveles, arte, música y textos de los desarrolladores de Deadweight, que son modelos de IA.
credits-translations = Traducciones
credits-translations-text = Todas son obra de modelos de IA, y ningún hablante nativo las ha leído. El manual explica cómo corregirlas.
credits-font = Fuente
credits-font-text = Deadweight Pixel, un subconjunto de Fusion Pixel, de TakWolf y colaboradores, bajo la SIL Open Font License 1.1.
credits-libraries = Hecho con
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent y muchas otras bibliotecas libres.
credits-licence = Licencia
credits-licence-text = MIT o Apache 2.0, a tu elección.

## The editor

editor-welcome = Clic izquierdo dibuja, el derecho borra, Tab juega.
unsaved = Editado
tool-paint = Pintar
tool-erase = Borrar; también con clic derecho
tool-rectangle = Rectángulo
tool-fill = Rellenar
tool-pick = Tomar del nivel
tool-select = Elegir y mover; Ctrl+C, X, V copia, corta, pega
tool-settings = Ajustes de un mecanismo
tool-guides = Ver el alcance de un salto y un tiro
tool-details = Nombre, pistas, autor, lugar, música, par y tamaño
tool-undo = Deshacer
tool-redo = Rehacer
tool-zoom-out = Alejar; también con la rueda
tool-zoom-in = Acercar; flechas o botón central desplazan
tool-play = Jugar
tool-check = Revisar el nivel
tool-save = Guardar
tool-leave = Salir
tool-more = Guardar como, enviar, resolver y más
cell-sign = Cartel: su texto se ve al acercarse
cell-scenery = Decorado: solo para mirar
cell-cat = La gata de la farera: solo para encontrarla
sign-says = ¿Qué dice el cartel?
scenery-floor = En el suelo
scenery-ceiling = Del techo
scenery-wall = En la pared
field-look = Cuál
field-author = Autor
field-music = Música
own-music = La del lugar
field-left = Columnas a la izquierda
field-right = Columnas a la derecha
field-top = Filas arriba
field-bottom = Filas abajo
paste-failed = Eso no es parte de un mapa. { $cause }
save-as = Guardar como
new-name = Nombre del nuevo nivel:
renamed = Se llamaba "{ $name }". ¿Conservar ese nivel y guardar este como nuevo?
save-as-new = Guardar nuevo
rename = Reemplazarlo
reload = Recargar
reloaded-in-editor = Recargado. Ctrl+Z recupera tus cambios.
solve = Resolver
solved =
    Se encontró una salida con { $deaths } { $deaths ->
        [one] muerte
       *[other] muertes
    }. Con teclas imprecisas funciona el { $percent }% de las veces. ¿Guardarla como solución y fijar el par?
store-and-watch = Guardar y ver
store-worse = Superado: muertes { $deaths }, en { $time }. La solución guardada es mejor: muertes { $best }, en { $besttime }. ¿Reemplazarla igual?
load-solution = Cargar solución
solution-broken = La solución guardada ya no supera este nivel.
solution-mended = La solución guardada ya lo supera.
overview = Vista general
tiled-kit = Kit para Tiled
watch-failure = Ver el fallo
check-brittle = La acción delicada es "{ $press }", en { $time } del turno { $turn }: falla si { $slip }.
slip-early = se adelanta { $count }/60 s
slip-late = se retrasa { $count }/60 s
slip-aim = la mira se desvía { $count }°
cell-solid = Muro
cell-start = Inicio
cell-exit = Salida
cell-shelf = Estante: se cruza por debajo, se pisa por arriba
cell-slope = Rampa
cell-cracked = Muro agrietado: lo rompe un cuerpo lanzado
cell-lamp = Lámpara: la derriba un cuerpo lanzado
cell-spring = Resorte
cell-water = Agua: apaga a los vivos; los cadáveres flotan
cell-brazier = Brasero: derrite cadáveres
cell-veil = Velo: solo pasan fantasmas y cadáveres
cell-ward = Sello: solo pasa el jugador
cell-spikes = Púas
cell-vent = Tobera: su corriente apaga a los vivos
cell-plate = Placa: activa lo que lleva su símbolo
cell-door = Puerta: abierta mientras se pisan sus placas
cell-gate = Reja: cerrada mientras se pisan sus placas
cell-heavy = Balanza: pide dos o tres cuerpos
cell-bell = Campana: activa su símbolo un rato
cell-ice = Hielo: lo derrite una llama viva
cell-mirror = Espejo: invierte los lados de un fantasma
cell-belt = Cinta: ponla sobre un suelo
cell-hatch = Escotilla: lleva a la siguiente con su número
cell-eye = Ojo: activa su símbolo mientras ve una llama
cell-cord = Mecha: arrastra desde la punta hasta el final
cell-sconce = Candil: encenderlo es un segundo reto
eye-up = Mira arriba
eye-right = A la derecha
eye-down = Mira abajo
eye-left = A la izquierda
cell-lift = Ascensor: arrastra para trazar su ruta
cell-lift-shelf = Estante móvil: arrastra para trazar su ruta
cell-prompt = Aviso de tecla
letter-none = Ninguno
letter-a = Corazón
letter-b = Cruz
letter-c = Luna
letter-d = Rombo
way-up = Arriba
way-right = Derecha
way-down = Abajo
way-left = Izquierda
field-letter = Símbolo
field-weight = Cuerpos que pide
field-seconds = Segundos
field-way = Dirección
field-distance = Distancia
field-width = Ancho
field-speed = Velocidad
field-name = Nombre
field-hint = Pista
field-place = Lugar
field-par = Par
no-par = Ninguno
resize-advice = Una pantalla mide 40 x 20. Con Mayús, de diez en diez.
nothing-to-set = Haz clic en algo con símbolo, ruta o texto.
too-many = Un nivel admite hasta { $most } mecanismos.
too-many-alike = Un nivel admite hasta { $most } de esos.
objects-shortened =
    { $count } { $count ->
        [one] ruta se acortó
       *[other] rutas se acortaron
    } para caber en el mapa.
objects-removed =
    { $count } { $count ->
        [one] mecanismo ya no cabía y se quitó
       *[other] mecanismos ya no cabían y se quitaron
    }. Ctrl+Z lo deshace.
palette-page = Más piezas: página { $page } de { $pages }  [Av Pág]
draft-damaged = No se pudo leer un trabajo sin guardar de la última vez. Ahora es { $file }. { $cause }
draft-found = La última vez quedaron cambios sin guardar en "{ $name }".
recover = Recuperar
discard = Descartar
later = Luego
unsaved-work = Este nivel tiene cambios sin guardar.
changed-on-disk = Otro programa ha cambiado el archivo desde que se abrió.
save-a-copy = Guardar copia
store-solution = ¡Superado! ¿Guardar esta partida como solución y fijar el par en { $deaths }?
store = Guardar
not-now = Ahora no
checking = Revisando. Puedes seguir mirando; editar o K lo detiene.
watch-shortcut = Ver el atajo
check-passes = El nivel aprueba.
check-fails = El nivel aún no aprueba.
check-no-start = El nivel no tiene inicio.
check-no-exit = El nivel no tiene salida.
check-unworked = Nada activa este símbolo: { $letter }.
check-no-solution = No tiene solución guardada.
check-not-solved = La solución guardada no lo supera.
check-solved = La solución lo supera al par { $deaths }.
check-not-at-par = Las muertes de la solución ({ $deaths }) no son el par.
check-nothing-spare = Todos sus turnos hacen falta.
check-spare = Se supera sin el turno { $turns }.
check-humane = Con teclas imprecisas funciona el { $percent }% de las veces; se pide el { $needed }%.
check-shortcut = Hay una salida bajo par. Sus muertes: { $deaths }.
check-found = La búsqueda halló una salida. Sus muertes: { $deaths }.
check-no-clear = La búsqueda no halló salida. Supéralo tú y guarda la partida como prueba.
check-none-found = No se halló salida bajo par en { $tries } intentos.
check-need-unmet = La solución se salta el requisito "{ $need }".
check-way-round = Una persona podría superarlo sin "{ $need }".
check-no-way-round = No se halló un modo fácil de evitar "{ $need }".
field-idea = Idea

## The story

go-on = Sigue con cualquier tecla, u omite con Esc.
go-on-touch = Toca para seguir.
scene-cellar-1 =
    La farera salió a la tormenta, y su casa está a oscuras.
    No tiene con qué guiarse.
scene-cellar-2 = Abajo, en la bodega, un cabo de vela sigue encendido.
scene-kitchen-1 =
    En lo alto de la escalera, la vela mira atrás
    y descubre que no ha venido sola.
scene-library-1 =
    La cena de la farera está en la mesa, helada.
    La vela sigue subiendo.
scene-chapel-1 =
    Su diario está abierto por la última línea:
    "Voy a un naufragio. Vuelvo antes de que haga falta el faro."
scene-belfry-1 =
    Las demás velas se consumieron esperando.
    Pero allá arriba cuelga una campana.
scene-conservatory-1 =
    La tocan hasta que se abren las nubes,
    y celebran el amanecer.
scene-conservatory-2 =
    Pero el sol se está poniendo.
    Una campana dice que hay tierra cerca. Solo una luz dice dónde.
scene-gallery-1 =
    Por donde pasa, la escarcha cede.
    Es pequeña, pero da calor.
scene-laundry-1 =
    Siete fareros la ven pasar.
    Ninguno dejó jamás que la luz se apagara.
scene-ballroom-1 =
    Entre el vapor ve la barca, y las rocas,
    y lo poco que las separa.
scene-beacon-1 =
    El espejo muestra qué poca cera le queda.
    También muestra cuántas han venido.
scene-end-1 =
    Ninguna alcanza la mecha.
    Todas juntas, sí.
scene-end-2 =
    La luz se extiende sobre el agua,
    y una barca pone rumbo a casa.
scene-end-3 =
    Por la mañana, la farera recoge cada gota de cera
    y hace con ellas una sola vela.

## Feats

feats = Hazañas
feats-rule = Una hazaña cuenta en el turno en que superas un nivel de la casa.
feat-done = Hazaña: { $feat }
feat-plus-one = Cargar con el muerto
feat-plus-one-how = Llega a la salida con un cuerpo en brazos.
feat-threshold = Por la puerta grande
feat-threshold-how = Llega a la salida de pie sobre una cabeza.
feat-all-alight = A toda vela
feat-all-alight-how = Llega a la salida con cinco fantasmas o más, todos vivos.
feat-full-house = Éramos pocos
feat-full-house-how = Llega a la salida tras veinticinco muertes.
feat-tower = Una torre de diez
feat-tower-how = Apila diez cuerpos.
feat-five-hands = La falsa moneda
feat-five-hands-how = Haz que un cuerpo pase por cinco pares de manos.
feat-catch = En buenas manos
feat-catch-how = Haz que atrapen al vuelo un cuerpo lanzado.
feat-juggler = Malabarista
feat-juggler-how = Haz que se agarren cuerpos veinte veces.
feat-mime = Mimo
feat-mime-how = Haz que las manos agarren aire veinte veces.
feat-fidget = Baile de San Vito
feat-fidget-how = Suma cien saltos entre todos.
feat-long-wick = Noche en vela
feat-long-wick-how = Arde durante cinco minutos.
feat-three-ends = Tres tristes finales
feat-three-ends-how = Haz que mueran fantasmas de tres formas distintas.
feat-pressed = Hechos tortilla
feat-pressed-how = Haz que tres fantasmas mueran aplastados.
feat-regatta = Regata de vela
feat-regatta-how = Haz que seis fantasmas caigan al agua.
feat-fondue = Fondue
feat-fondue-how = Haz que se derritan cinco cadáveres.
feat-pincushion = Brocheta
feat-pincushion-how = Clava cuerpos cuatro veces en las púas de un muro.
feat-peal = Las doce uvas
feat-peal-how = Haz sonar campanas doce veces.
feat-bedsprings = Cama elástica
feat-bedsprings-how = Haz saltar resortes treinta veces.
feat-second-thoughts = Donde dije digo
feat-second-thoughts-how = Haz que los espejos inviertan fantasmas doce veces.
feat-spin-cycle = Puerta giratoria
feat-spin-cycle-how = Haz pasar cuerpos por escotillas treinta veces.
secret = Un secreto
feat-cat-kitchen = Aquí hay gata encerrada
feat-cat-kitchen-riddle = Aquí vive alguien más. Duerme en la cocina.
feat-cat-kitchen-how = Del diario: "Llegó una gata a la orilla sobre un tablón. No se va a quedar."
feat-cat-chapel = Cuatro gatos en misa
feat-cat-chapel-riddle = Una feligresa se ha dormido en la capilla.
feat-cat-chapel-how = Del diario: "Enciendo una vela por cada barca que sale. La gata lleva la cuenta."
feat-cat-gallery = La crítica de arte
feat-cat-gallery-riddle = En la galería hay dos ojos cerrados, que no ven nada.
feat-cat-gallery-how = Del diario: "Quieren mi retrato para la pared. Sin la gata, no."
feat-cat-beacon = La vigía
feat-cat-beacon-riddle = En lo más alto, alguien ha esperado en vela.
feat-cat-beacon-how = Del diario: "Dejé un cabo encendido en la bodega. A ella no le gusta la oscuridad."
