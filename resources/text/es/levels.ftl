## Cellar

mind-the-step-name = Ojo con el escalón
mind-the-step-hint = La salida está justo encima, pero el camino no. Echa un vistazo al otro extremo.
mind-the-step-idea = Ve a la derecha, sube saltando por los estantes y vuelve por arriba. Si mantienes el salto, llegas más alto.

stepping-stone-name = Un pie en la tumba
stepping-stone-hint = Nadie cruza eso de un salto. Inténtalo igual, a ver qué pasa.
stepping-stone-idea = Salta lo más lejos que puedas y muere en las púas. Al turno siguiente, cae sobre tu cadáver y vuelve a saltar.

paperweight-name = Peso muerto
paperweight-hint = La puerta solo se abre mientras hay algo en la placa. ¿Qué tienes para dejar ahí?
paperweight-idea = Sube a la placa y muere en ella. Al turno siguiente, tu cadáver te sostiene la puerta.

leg-up-name = Se te sube a la cabeza
leg-up-hint = Un cadáver es poco escalón para ese muro. Pero ¿qué puede hacer un escalón mientras sigue vivo?
leg-up-idea = Espera al pie del muro y da unos saltos. Al turno siguiente, súbete a ese fantasma y salta en lo más alto de su salto.

waste-not-name = Aquí no se tira nada
waste-not-hint = Necesitas un escalón y un peso, y tienes un cuerpo. ¿Adónde va cuando se abre el suelo?
waste-not-idea = Muere en la trampilla, al pie del muro. Sube por ese cadáver a la placa de arriba; luego recógelo abajo y llévalo a la otra placa.

light-work-name = Dos pájaros de un tiro
light-work-hint = Dos placas, y solo te sobra una vida. ¿Qué más parece pesado por aquí?
light-work-idea = Lanza tu cadáver a través de la lámpara hasta la placa lejana. La lámpara cae en la cercana.

skittles-name = Bolos de ultratumba
skittles-hint = Quien baje a jugar a los bolos no volverá. ¿Tiene que ser quien salga?
skittles-idea = Muere en la placa de arriba. Luego baja ese cadáver y lánzalo a través de las lámparas. Por último, cruza la primera puerta antes de que tu fantasma se lo lleve.

running-errands-name = Alma mandadera
running-errands-hint = Ningún tiro llega a esa placa. Pero un fantasma repite tus teclas, no tu camino, esté donde esté.
running-errands-idea = Espera junto al muro y camina contra él cinco segundos. Al turno siguiente, lanza arriba a ese fantasma mientras espera, y caminará hasta la placa.

one-good-turn-name = Hoy por ti
one-good-turn-hint = Cada bóveda guarda la llave de la otra. Quien baje primero debe confiar en un amigo que aún no ha nacido.
one-good-turn-idea = Ve a la izquierda, pisa un rato la placa y sigue como si la puerta estuviera abierta. Tu siguiente vida, a la derecha, la abre y a cambio puede pasar.

bottoms-up-name = Arriba, abajo, adentro
bottoms-up-hint = Hay dos fosos, y un tiro solo salva uno. ¿Quién estará en la cuba para hacer el segundo?
bottoms-up-idea = Una vida solo camina. La siguiente la lanza sobre el foso y finge agarrar y lanzar otra vez. Lanza detrás al lanzador, a tiempo para ese gesto.

## Kitchen

stone-soup-name = Sopa de piedra
stone-soup-hint = Un cadáver flota, pero la placa lo necesita más. ¿Qué otra cosa podrías pisar?
stone-soup-idea = Lanza tu cadáver a través de las lámparas para que caiga en la placa. Cruza pisando las lámparas hundidas.

through-the-crust-name = Romper el cascarón
through-the-crust-hint = Aún no hay escalera. ¿Qué forma tiene el agujero que deja un cuerpo lanzado?
through-the-crust-idea = Lanza tu cadáver en diagonal por el muro agrietado y sube la escalera que abre. Luego lánzalo en vertical sobre el suelo agrietado.

hot-on-your-heels-name = Sobre ascuas
hot-on-your-heels-hint = La cera no dura en las brasas. Pero tampoco se va de golpe.
hot-on-your-heels-idea = Gasta una vida en cada fuego, y en cada turno sal justo detrás de la anterior. Cruza sobre cada cadáver antes de que se derrita.

after-you-name = Usted primero
after-you-hint = Necesitarás al portero abajo. Aparte de una placa, ¿qué impide que se cierre una puerta?
after-you-idea = Pisa un rato la placa, ve a la puerta y no dejes de empujarla. Al turno siguiente, quédate en el umbral para que pase ese fantasma, y úsalo de balsa.

rising-damp-name = Todo sale a flote
rising-damp-hint = El portero nunca podrá usar la escalera. ¿Qué más une los dos pisos?
rising-damp-idea = Pisa un rato la placa y ahógate al pie del caño. El cadáver sube flotando a la cisterna, donde puedes cruzar sobre él.

serving-hatch-name = Pasaplatos
serving-hatch-hint = Arriba volverás a necesitar tu escalón, y vivo. Podría salir a tu encuentro.
serving-hatch-idea = Ponte bajo el hueco y salta sin parar. Al turno siguiente, sube por ese fantasma y agárralo a través del estante cuando salte; haz lo mismo arriba.

out-of-the-fire-name = Las castañas del fuego
out-of-the-fire-hint = Tres placas, dos cuerpos. Quien baja por la chimenea tiene un momento antes de derretirse.
out-of-the-fire-idea = Pisa un rato la placa del desván y tírate por la chimenea. Una segunda vida saca ese cadáver del fuego, y entre los dos pisan las otras placas.

dinner-is-served-name = La mesa está servida
dinner-is-served-hint = Hay tres cubiertos, y solo puedes traer a un invitado. ¿Qué hay bajo cada chimenea?
dinner-is-served-idea = Haz que cada portero espere en su placa y luego se tire por una chimenea. Antes de eso, lanza un tercer cuerpo a través de ambos tapones hasta la última placa.

crouton-name = Hasta en la sopa
crouton-hint = Todo lo que salta el muro cae en la sopa. ¿Y si ya hubiera algo flotando?
crouton-idea = Lanza un cadáver a la olla, y luego un fantasma vivo del mismo modo. Caerá sobre el cadáver y dará el salto a la orilla que ensayaste para él.

upper-crust-name = Alta cocina
upper-crust-hint = El portero está encerrado en el desván, y lo necesitas abajo. ¿De qué está hecho su suelo?
upper-crust-idea = Pisa un rato la placa del desván y camina mucho a la derecha. Entra por abajo con un cadáver y rompe el suelo bajo ese fantasma: caerá e irá a la placa lejana.

## Library

call-slip-name = Llamada al pie
call-slip-hint = Los muertos saben llamar al ascensor, pero nunca lo sueltan.
call-slip-idea = Quédate en la placa lo justo para que suba un pasajero, y apártate. Al turno siguiente, el pasajero eres tú.

cross-reference-name = Referencia cruzada
cross-reference-hint = Una reja cerrada es un suelo. ¿Tiene que estar ahí la primera vez que pasas?
cross-reference-idea = Espera, ve hacia la placa lejana y sigue caminando tras caer. Al turno siguiente, pisa la placa cercana, y tu fantasma cruzará sobre la reja cerrada.

bookmark-name = Marcapáginas
bookmark-hint = El estante nunca está cuando sube el ascensor, y no hay dónde esperar. ¿Para qué son esas púas?
bookmark-idea = Sube con un cadáver en el ascensor y lánzalo a las púas del muro, donde se clava. Espera sobre él al estante móvil.

interlibrary-loan-name = Préstamo a domicilio
interlibrary-loan-hint = Uno para el ascensor deja uno para la balanza, que pide dos. Vuelve a contar.
interlibrary-loan-idea = Deja un cadáver en la balanza y lanza otro al ascensor. Quédate tú en la balanza hasta que llegue a su destino.

overdue-name = Fuera de plazo
overdue-hint = Son tan puntuales que nunca coinciden. ¿Qué podría retrasar un ascensor?
overdue-idea = Muere donde para el ascensor cercano, para que tu cadáver lo atasque. Sácalo cuando el otro esté en su extremo lejano, y los dos coincidirán.

ghost-writer-name = Escritor fantasma
ghost-writer-hint = Quien entra se queda dentro, con las manos vacías. Pero ¿lo estarán la próxima vez?
ghost-writer-idea = En la sala de lectura, súbete al estante, agarra el aire y lánzalo a la placa. Al turno siguiente, lanza allí un cadáver a tiempo para ese gesto.

light-reading-name = Lectura ligera
light-reading-hint = Nadie sale de esa balanza. ¿Hay otra forma de que tres pesen menos?
light-reading-idea = Un cuerpo en brazos no pesa. Deja caer a tres en la balanza, y haz que uno cargue a otro mientras necesites el puente y luego lo deje.

all-returns-name = Obras completas
all-returns-hint = La última balanza pide tres, y los tres tienen antes otra tarea. ¿Dónde podría estar cada uno al acabarla?
all-returns-idea = Dos fantasmas mueven los ascensores desde la balanza pequeña y luego van a la grande. Clava un cadáver en las púas como repisa; la placa de arriba lo libera.

between-the-lines-name = Entre líneas
between-the-lines-hint = Deben subir dos, y nadie les moverá el ascensor hasta el último turno. Un fantasma que empuja un muro entra por el primer hueco.
between-the-lines-idea = Dos vidas suben al ascensor parado, esperan lo que tardarían en pasar los pasillos con púas y empujan muros opuestos. Muévelo al final, y cada una baja en su piso.

in-two-volumes-name = En dos tomos
in-two-volumes-hint = La tolva solo se abre desde arriba, así que los seis bajan juntos. ¿Qué impediría que tres cayeran con los demás?
in-two-volumes-idea = Apila seis cadáveres sobre la trampilla. Llama al estante hasta que entre en mitad de la pila, y solo entonces abre la trampilla. Caen tres, y el estante lleva tres a la balanza lejana.

## Chapel

blind-faith-name = Fe ciega
blind-faith-hint = El velo te frena a ti, pero no a tu fantasma. ¿Qué sabe un fantasma de hasta dónde llegaste?
blind-faith-idea = Empuja el velo lo que tardarías en la escalera, y camina cinco segundos a la izquierda. Tu fantasma lo hará todo al otro lado.

burden-of-proof-name = Cada cual con su cruz
burden-of-proof-hint = Un sello solo te deja pasar con las manos vacías. ¿Es siempre un estorbo?
burden-of-proof-idea = Lanza un cadáver a través del velo y recógelo al otro lado. Con él en brazos, el sello largo es un puente; suéltalo sobre la salida.

single-file-name = La procesión
single-file-hint = Una corriente solo llega hasta el primer cuerpo que encuentra. ¿Quién podría subir ahí?
single-file-idea = Empuja el velo de arriba durante tres vidas, cada una más tarde que la anterior. Cada fantasma cae en una corriente y protege al que sigue.

as-above-so-below-name = Así en la tierra
as-above-so-below-hint = Tu fantasma usará las mismas teclas que tú, pero no en el mismo piso.
as-above-so-below-idea = Tu fantasma cae a la sala de abajo. Salta sus púas y su escalón además de tus propias púas, y no dejes de empujar la puerta.

rain-check-name = Bajo palio
rain-check-hint = Dos corrientes y un solo paraguas. Nunca estás bajo las dos a la vez.
rain-check-idea = Lanza un cadáver al estante móvil, espera y pisa la placa. Al turno siguiente, pasa por debajo y espera a que llegue a la segunda corriente.

sunday-hat-name = Sombrero de domingo
sunday-hat-hint = Un fantasma puede avanzar por debajo del viento, donde no protege a nadie. Le falta un poco de altura.
sunday-hat-idea = Espera y ve a la derecha, para que tu fantasma vadee el velo. Luego muere sobre su cabeza antes de que arranque. Después síguelo al abrigo de ese sombrero.

bring-out-your-dead-name = Vela en este entierro
bring-out-your-dead-hint = Las placas piden tres cuerpos, y la tobera, uno. ¿Hasta cuándo lo necesita la tobera?
bring-out-your-dead-idea = Tapa la tobera con un cadáver. El último fantasma en cruzar lo lleva a través del velo, lo lanza a la placa alta y se une al otro en la baja.

jacobs-ladder-name = La escala de Jacob
jacobs-ladder-hint = Tú caes a través de los sellos, y los fantasmas no. ¿Cómo llegaría uno a cada tramo?
jacobs-ladder-idea = Deja caer un fantasma en cada tramo, para que espere y luego cruce. Móntalos uno tras otro, y haz que el primero vuelva a la placa para cortar el viento.

life-after-death-name = El más allá
life-after-death-hint = Un fantasma no dura más que la vida que lo creó. ¿Quién necesita el refugio?
life-after-death-idea = Manda un fantasma por el velo a tapar la tobera. La vida siguiente sobrevive así a su caída por el sello, y puede ensayar todo el camino de su fantasma hasta la placa.

robbing-peter-name = Desvestir a un santo
robbing-peter-hint = Necesitaste un cuerpo en brazos para llegar tan lejos. ¿Lo necesita tu fantasma?
robbing-peter-idea = Cruza el sello largo con un cadáver, para vivir todo el camino. Al turno siguiente, agárralo antes que tu fantasma: él irá por abajo con las manos vacías, y tú cruzas con el cadáver.

## Belfry

ring-and-run-name = Toca y corre
ring-and-run-hint = No todas las campanas suenan el mismo rato. Escucha cada una antes de planear tu ronda.
ring-and-run-idea = Las dos puertas deben estar abiertas a la vez. Toca primero la campana lenta, arriba a la izquierda, luego la rápida de la derecha, y corre a las puertas.

dead-ringer-name = Tocar a muerto
dead-ringer-hint = Un solo campanero deja silencios entre toques, y el puente no soporta el silencio.
dead-ringer-idea = Deja un cadáver rebotando en cada resorte. Pisa el segundo cuando el primero esté arriba, para que cada uno toque en el silencio del otro.

funeral-march-name = Marcha fúnebre
funeral-march-hint = Cuatro campanas, un cadáver y cuatro puertas que no esperan. Un funeral no admite prisas.
funeral-march-idea = Lanza un cadáver con suavidad por el muro agrietado. Irá rebotando y tocando cada campana, tan despacio que podrás seguirlo por abajo.

curfew-name = Toque de queda
curfew-hint = Necesitas el repique para subir, y silencio para seguir. ¿Qué cuelga sobre el campanero?
curfew-idea = Deja un cadáver tocando en el resorte y otro arriba. Sube y lanza este a la lámpara, que cae y tapa el resorte.

roman-candle-name = Como un cohete
roman-candle-hint = Un rebote no basta ni de lejos. ¿Cómo sube tanto un cohete?
roman-candle-idea = Haz una pila sobre un fantasma que espera y luego va al resorte. Cada uno salta cuando el de abajo está en lo más alto, y tú saltas al final.

pass-it-on-name = Pasar el muerto
pass-it-on-hint = Cada campana pide alguien que lance y algo que lanzar. Nadie dijo que deba ser algo nuevo.
pass-it-on-idea = Un fantasma lanza un cadáver por el muro agrietado a la primera campana. Otro lo sube por el resorte y lo lanza a la segunda. Quédate arriba.

ringing-the-changes-name = Cada uno a su toque
ringing-the-changes-hint = Todos van por el mismo camino y caen por el mismo agujero. ¿Tiene que ser siempre un agujero?
ringing-the-changes-idea = Manda tres fantasmas por el velo, separados por unos segundos. Cierra las rejas bajo sus pies a campanadas, para que cada uno caiga en una placa distinta.

like-clockwork-name = Como un reloj
like-clockwork-hint = Cada vida sube un poco más a la siguiente, y ninguna vuelve. Deja tiempo a las que vienen detrás.
like-clockwork-idea = Una vida lanza a otra por el muro agrietado a la placa. La tercera sube el ascensor con la campana, la cuarta se tira a la última campana y tú montas la quinta.

bats-in-the-belfry-name = Repicar y andar
bats-in-the-belfry-hint = Un cadáver tocaría esa campana para siempre. ¿Quién podría dejarlo y buscar otro trabajo?
bats-in-the-belfry-idea = Una vida lanza a otra, viva, a la torre. Esta rebota y toca mientras cruzas la primera puerta; luego se desvía a la placa, y la campana calla.

for-whom-the-bell-tolls-name = Doblan por ti
for-whom-the-bell-tolls-hint = Ambos ascensores andan mientras suene una campana, y el pequeño baja junto a la suya. ¿Qué la haría seguir sonando?
for-whom-the-bell-tolls-idea = Apila seis cadáveres en el ascensor pequeño, sube al grande y toca una vez. Cada cadáver toca la campana al pasar, y eso baja al siguiente hasta ella.

## Conservatory

leaf-curl-name = Un pequeño desliz
leaf-curl-hint = Si corres hasta la placa, no dejas hielo para tu próxima vida. Solo una llama lo derrite.
leaf-curl-idea = Muere a la carrera al llegar al hielo. Tu cadáver resbala hasta la placa y te deja el hielo entero.

bed-of-roses-name = Camino de rosas
bed-of-roses-hint = Tu punto de apoyo no se queda donde lo dejaste. ¿Tan malo es?
bed-of-roses-idea = Espera y corre a las espinas. Al turno siguiente, súbete a ese fantasma antes de que arranque, y cruza sobre su cadáver como en trineo.

windfall-name = Caído del cielo
windfall-hint = Ningún cadáver puede entrar por el sello. ¿De qué está hecho el techo?
windfall-idea = Espera y corre a las espinas del techo. Al turno siguiente, entra tú antes y sube con el resorte a derretir un agujero en el camino del cadáver.

the-quick-and-the-dead-name = El muerto al hoyo
the-quick-and-the-dead-hint = Todo cadáver que lances ahí arriba acaba en la misma placa.
the-quick-and-the-dead-idea = Lanza un cadáver al hielo, y resbalará hasta la placa lejana. Luego lanza un fantasma vivo, que lo derrite, cae y camina a la placa de abajo.

late-drop-name = Fruta madura
late-drop-hint = La lámpara tiene dos placas que pisar, y debes estar entre las puertas cuando pase de una a otra.
late-drop-idea = Una vida lanza a otra a la lámpara, que cae en el hielo. Cuando hayas pasado la primera puerta, vuelve a lanzar a ese fantasma, vivo, para derretir el hielo.

bedding-out-name = Criar malvas
bedding-out-hint = Un cadáver que resbala nunca para en esas placas. Uno al que lleven quizá sí, y el techo va bajando.
bedding-out-idea = Apila cinco cadáveres sobre un fantasma que espera y luego corre a las espinas. Al resbalar la pila, cada escalón del techo tira uno a una placa.

take-a-cutting-name = Cortar por lo sano
take-a-cutting-hint = Solo estorba lo alto del panel, pero una llama lo derrite hasta abajo. ¿Qué podría apagarla a tiempo?
take-a-cutting-idea = Lanza un fantasma vivo a lo alto del panel, para que muera antes de resbalar: un tiro empinado acaba en las espinas. Lanza un cadáver por el hueco. El hielo que queda frena las corrientes.

return-ticket-name = Ida y vuelta
return-ticket-hint = Tú no puedes cruzar el velo en trineo, pero un fantasma sí. ¿Qué tendrá a mano al llegar?
return-ticket-idea = Un fantasma es el trineo y otro cruza el velo sobre él. Al final, el jinete lo agarra y lo lanza arriba, para que vuelva resbalando hasta la placa.

runners-name = Planta rastrera
runners-hint = Un trineo para donde acaba el hielo. ¿Qué podrías llevar que arranque por sí solo?
runners-idea = Apila tres vidas y súbete encima. La de abajo corre a las espinas y hace de trineo. Cada vez que un trineo para, la vida siguiente salta al hielo libre y toma el relevo.

deadheading-name = Arrancar de raíz
deadheading-hint = Una llama subida a un cadáver no derrite nada. ¿Cómo bajará cuando llegue la hora?
deadheading-idea = Deja caer un cadáver en la balanza del pozo, y un fantasma vivo encima. Cuando hayas cruzado el puente, el fantasma agarra el cadáver que pisa y baja con él, derritiendo el hielo, a la otra balanza.

## Gallery

still-life-name = Naturaleza muerta
still-life-hint = La trampa se cierra cuando el retrato ve una llama. ¿Qué podría ponerse delante sin serlo?
still-life-idea = Pasa la trampa y muere delante del ojo. Al turno siguiente, tu cadáver te tapa y la trampa sigue abierta.

eye-to-eye-name = Ojo por ojo
eye-to-eye-hint = Cada ojo sostiene el otro puente, y el hielo no deja que nadie se pare a esperar.
eye-to-eye-idea = Ve por abajo y sigue caminando tras caer. Al turno siguiente, cruza el puente de arriba al paso de tu fantasma: cada uno sostiene al otro.

late-period-name = Obra póstuma
late-period-hint = La puerta quiere que el ojo vea una llama, y el puente, que no. Un modelo puede hacer ambas cosas, pero no a la vez.
late-period-idea = No te muevas en seis segundos, y muere. Lanza ese fantasma hasta el ojo: vivo abre la puerta, y muerto te tapa en el puente.

throwing-shade-name = Visto y no visto
throwing-shade-hint = Ningún cadáver puede quedarse ante esa mirada. Pero basta con que la reja se abra un instante.
throwing-shade-idea = Deja un cadáver. Luego espera un rato y lánzalo por el tragaluz. Por último, empuja la reja mientras el cadáver cruza la mirada.

family-tree-name = Retrato de familia
family-tree-hint = Tres de esos ojos deben ver una llama, y los tres de en medio, no.
family-tree-idea = Apila seis vidas en el pozo, alternando muertas y vivas, para que estén todas las tablas del puente y la corriente siga encerrada.

grandmothers-footsteps-name = Ojos que no ven
grandmothers-footsteps-hint = El suelo aguanta mientras haya un cadáver delante de ti. El que llevas en brazos no cuenta.
grandmothers-footsteps-idea = Deja dos cadáveres y avanza alternándolos: a la sombra del lejano, agarra el cercano y lánzalo más allá.

the-unveiling-name = Se abre el telón
the-unveiling-hint = La campana abre la cortina un segundo. ¿Qué la mantendría abierta, y qué cae en medio?
the-unveiling-idea = Un ojo que ve una llama por su propia puerta la mantiene abierta. Una vida se tira a través de la campana, y el modelo agarra ese cadáver antes de que deje de sonar.

taking-sides-name = Mi mejor perfil
taking-sides-hint = Tu fantasma necesita un ojo, luego el otro, luego ambos. Una sala vacía solo puede darle ambos o ninguno.
taking-sides-idea = Muere entre los dos ojos y manda un fantasma por el velo. Ponte a la izquierda del cadáver para el primer puente, a la derecha para el segundo, y levántalo para el tercero.

travelling-exhibition-name = Muestra itinerante
travelling-exhibition-hint = La barca viene cuando te ven, y no sale hasta que dejan de verte. ¿Quién la carga mientras la llamas?
travelling-exhibition-idea = Deja un cadáver. Luego espera un rato y lánzalo sobre el muro al conducto. Por último, cruza el sello para llamar a la barca y sube: el cadáver cae delante de ti, y navegas a su sombra.

hanging-committee-name = Por amor al arte
hanging-committee-hint = El retrato quiere un modelo sobre una cama de clavos, y al tenerlo cierra el paso al ascensor. ¿Debe un modelo estarse quieto?
hanging-committee-idea = Lanza un cadáver al nicho como asiento, y un fantasma vivo encima. Este sale de la mirada a saltos, para dejarte cruzar la reja y subir al ascensor, y luego se queda quieto.

## Laundry

pressing-engagement-name = A todo vapor
pressing-engagement-hint = Nadie cruza el vapor con vida. ¿Hacia dónde va el suelo?
pressing-engagement-idea = La cinta junto a la placa va al revés. Sube a la de arriba y muere en su vapor, y ella llevará tu cadáver a la placa.

out-of-order-name = Fuera de servicio
out-of-order-hint = Una escotilla no hace nada si la siguiente está tapada. Eso solo se logra desde dentro.
out-of-order-idea = Cruza la escotilla con un cadáver y lánzalo a la lámpara, que cae y tapa la entrada. Al turno siguiente, deja ir antes a ese fantasma y pasa de largo la escotilla anulada.

through-the-wringer-name = Escurrir el bulto
through-the-wringer-hint = Aquí un cadáver es una balsa. Él cabe bajo los rodillos, y tú no.
through-the-wringer-idea = Muere al principio de la cinta y viaja sobre tu cadáver, por encima del vapor. Pasa cada rodillo por arriba mientras él va por debajo, y cáele encima cuando salga.

up-the-spout-name = Todo lo que sube
up-the-spout-hint = Cada escotilla lleva solo a la siguiente. Todo lo que sube baja.
up-the-spout-idea = Lanza un cadáver en diagonal, y se queda en la segunda sala. Lanza el otro en vertical: vuelve a caer en la segunda escotilla y sale por la tercera.

clothes-peg-name = Sujeto con pinzas
clothes-peg-hint = Un cadáver taparía el vapor, si se estuviera quieto. ¿A qué lado de la lámpara debe caer?
clothes-peg-idea = Lanza tu cadáver en sentido contrario a la lámpara, por la escotilla, para que le dé por detrás. La cinta lo sujeta entonces contra ella, bajo la tobera.

spin-cycle-name = Centrifugado
spin-cycle-hint = Solo un cuerpo lanzado rompe el tapón, y sigue lanzado hasta que aterriza. ¿Tiene que aterrizar ya?
spin-cycle-idea = Lanza un fantasma vivo al tambor, donde cae sin fin. Luego ve a tapar la escotilla de arriba: atravesará el tapón y caminará a la izquierda hasta el ojo.

rinse-and-repeat-name = Doble enjuague
rinse-and-repeat-hint = Cada lámpara debe caer mientras estás abajo, y el lanzador solo tiene una cosa que lanzar. ¿Quién podría devolvérsela?
rinse-and-repeat-idea = Lanza un cadáver a la lámpara izquierda, espera y finge agarrarlo y lanzarlo a la otra. Al turno siguiente, echa ese cadáver al desagüe, que se lo devuelve a tu fantasma.

hand-me-down-name = Ropa heredada
hand-me-down-hint = Quien llegue con vida al sótano necesitará un escalón. No tiene por qué venir por el mismo camino.
hand-me-down-idea = Una vida te ayuda a dejar caer a otra por la trampilla, y luego entra en la escotilla. La cinta desliza su cadáver bajo la otra, que salta contra el muro.

between-the-sheets-name = Entre sábanas
between-the-sheets-hint = El ojo quiere a alguien vivo, a lo largo de toda la cinta. El vapor viene de arriba y a ras de suelo.
between-the-sheets-idea = Apila un cadáver, un fantasma vivo y otro cadáver en la trampilla, pegados al muro. Ábrela y cruza el puente mientras la cinta lleva el relleno hacia el ojo.

sort-yourself-out-name = Blanca y de color
sort-yourself-out-hint = Cada escotilla se lleva una capa de la pila. Cuenta lo que pide cada placa.
sort-yourself-out-idea = Manda a seis por el conducto, con pausas. Abre la trampilla con la campana para que salgan en pilas de tres, dos y uno, y las escotillas los reparten por altura.

## Ballroom

two-left-feet-name = Dos pies izquierdos
two-left-feet-hint = Caes por el espejo, y tu fantasma también. Mira hacia dónde va él después.
two-left-feet-idea = Sube la escalera vacía de la derecha y ponte donde estaría la placa. Tu reflejo sube la escalera de detrás del velo.

the-dying-swan-name = La muerte del cisne
the-dying-swan-hint = Los espejos solo hacen volver a los vivos.
the-dying-swan-idea = Salta hacia la placa y muere antes del primer espejo. Un cadáver conserva su velocidad y los atraviesa todos.

take-the-floor-name = Sacar a bailar
take-the-floor-hint = Esa pista aguantaría a un fantasma hasta el final, si vivieras lo bastante para mandarlo. ¿Dónde puedes caminar sin fin?
take-the-floor-idea = Aléjate de la pista, cruza el espejo y no dejes de empujar el muro y saltar. Tu fantasma da media vuelta y cruza, contigo sobre la cabeza.

swept-off-your-feet-name = En volandas
swept-off-your-feet-hint = Solo puedes empujar a la izquierda, así que todo el que cae por el espejo va a la derecha. ¿Invierte a un fantasma que va en brazos?
swept-off-your-feet-idea = Haz que un fantasma baje con el otro en brazos por el espejo, y lo deje. Solo se invierte el que carga, así que la misma tecla los lleva a lados opuestos.

reverse-turn-name = Un pasito para atrás
reverse-turn-hint = Cada salto bajo un espejo invierte a tu fantasma, y no tienes sitio para ir a la izquierda. ¿Hacia dónde debe mirar antes de saltar?
reverse-turn-idea = En los dos primeros escalones, salta antes una vez en el sitio, para que el salto de verdad enderece a tu fantasma. En el tercero salta solo una vez, y volverá por el balcón hasta la placa.

side-to-side-name = Vaivén
side-to-side-hint = Tú te ahogas en un lado, y tu fantasma en el otro. ¿Cómo llegarás más lejos que la última vez?
side-to-side-idea = Alterna derecha e izquierda. Cada vida cruza los cadáveres de un lado, y así dura lo bastante para que su fantasma añada uno al otro.

the-dip-name = Media vuelta
the-dip-hint = El espejo está muy arriba, y una placa, muy abajo. ¿Tiene que subir del todo el ascensor?
the-dip-idea = Sube a un fantasma solo hasta el espejo y bájalo, para que se invierta y vaya por abajo. Manda al otro hasta arriba.

the-last-waltz-name = El último vals
the-last-waltz-hint = Dos deben ir a la izquierda, y solo uno puede bajar en brazos. ¿Qué más enderezaría a un fantasma? Ojo: uno invertido lanza al revés.
the-last-waltz-idea = El último fantasma baja en brazos a una pareja, sin invertirla. A la otra la lanza por la lámpara y el espejo alto, así que apunta ese tiro al lado contrario.

head-and-shoulders-name = A hombros
head-and-shoulders-hint = No puedes saltar, y tus fantasmas tampoco. Uno puede lanzar al otro al espejo, pero ¿quién levanta al que lanza?
head-and-shoulders-idea = Deja caer un fantasma sobre la cabeza de otro, que va hasta el muro. Solo se invierte el de arriba. Luego carga al de abajo, presiona derecha y lo lleva a la izquierda, hasta la balanza.

wallflower-name = Bailar con la pared
wallflower-hint = Hacia la izquierda no vives mucho, y solo se puede lanzar un fantasma al espejo. ¿Cómo puede acompañarlo su pareja?
wallflower-idea = Un fantasma lanza al otro al espejo. Cuando vuelva, deja caer al lanzador sobre su cabeza. Presionando derecha, salta el escalón y lleva a la izquierda a su pareja, que lo lanza arriba, a la placa.

## Beacon

over-my-dead-body-name = Sobre mi cadáver
over-my-dead-body-hint = No puedes salir sin encenderla, ni llegar a la reja antes que ella. ¿Y si algo se le cruzara?
over-my-dead-body-idea = Adelántate a la chispa y muere sobre la mecha. Al turno siguiente, la chispa espera ante tu cadáver y la reja sigue abierta.

pace-yourself-name = A fuego lento
pace-yourself-hint = La chispa que cierra la reja también abre la puerta. No hay que pararla, solo frenarla.
pace-yourself-idea = Muere en la cinta, justo delante de la chispa. Tendrá que seguir a tu cadáver a media velocidad, y llegará cuando estés entre reja y puerta.

dead-mans-switch-name = Levantar el muerto
dead-mans-switch-hint = El ascensor sube una vez, al consumirse la mecha. Parar la chispa es la mitad del trabajo.
dead-mans-switch-idea = Muere sobre la mecha. Luego espera junto a ese cadáver lo que se tarda en bajar, y agárralo. Por último, ponte en el ascensor antes de que tu fantasma lo haga.

both-ends-name = Entre dos fuegos
both-ends-hint = Una mecha pide una llama y la otra un cadáver. Solo te sobra una vida, así que será las dos cosas.
both-ends-idea = Espera en el borde. Al turno siguiente, lanza vivo a ese fantasma por la punta de mecha que cuelga, para que quede clavado en las púas del muro, muerto, sobre la otra mecha.

crossed-wires-name = Cables cruzados
crossed-wires-hint = Cuatro chispas, y dos vidas para pararlas. El cruce más fácil no es de los dos que sirven.
crossed-wires-idea = Un cadáver en un cruce retiene dos chispas. Lanza un fantasma al túnel para que vaya al cruce de arriba a la izquierda, y muere tú en el de abajo a la derecha.

candle-clock-name = La cera que arde
candle-clock-hint = Un cadáver en el fuego te da segundo y medio. Tres que ardan a la vez no dan más.
candle-clock-idea = Apila tres vidas en la chimenea, cada una sobre la anterior. Se derriten una a una y la chispa espera a cada una, lo que te da tiempo para pasar la reja.

pulling-strings-name = Mover los hilos
pulling-strings-hint = La chispa debe llegar cuando estés entre reja y puerta, y no queda nadie para liberarla. ¿Y si el cadáver te acompaña?
pulling-strings-idea = Muere sobre la mecha. Al turno siguiente, lanza ese cadáver por el sello al piso de arriba, delante de la chispa, y sube la escalera. Repítelo en cada piso, y quítalo tras pasar la reja.

many-happy-returns-name = Que cumplas muchos más
many-happy-returns-hint = Doce mechas, doce copas. Cada cual tiene su sitio, y ninguna luz debe subir antes de que estés en el ascensor.
many-happy-returns-idea = Deja caer una vida en cada copa. Enciende las doce mechas desde abajo y ve al ascensor por la escotilla. La última mecha deja caer los cadáveres y libera todas las chispas.

order-of-precedence-name = En el medio, la virtud
order-of-precedence-hint = Tres chispas comparten camino, y solo la del medio es amiga. Un cuerpo vivo no para a ninguna.
order-of-precedence-idea = Manda un fantasma al fondo, a morir pasado el final de la mecha del medio y parar la chispa rápida. Otro espera cerca de la punta, y muere después de la chispa del medio y antes de la lenta.

pulling-the-rug-name = Mover el piso
pulling-the-rug-hint = Hacen falta seis para llegar a la mecha más alta, y nadie alcanza el cadáver de arriba para quitarlo. ¿Deben estar todos muertos?
pulling-the-rug-idea = Apila cinco cadáveres sobre un fantasma vivo en el pozo, para que cada uno pare una chispa. Cuando estés entre las rejas y la puerta, ese fantasma sale por el velo y la pila baja.
