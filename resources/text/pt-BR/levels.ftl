## Cellar

mind-the-step-name = Olha o degrau
mind-the-step-hint = A saída está bem acima de você, mas o caminho até ela não. Dê uma olhada na outra ponta.
mind-the-step-idea = Vá à direita, suba pulando pelas prateleiras e volte por cima. Segurando o pulo, você vai mais alto.

stepping-stone-name = Caminho das pedras
stepping-stone-hint = Ninguém passa isso num pulo só. Tente assim mesmo e veja no que dá.
stepping-stone-idea = Pule o mais longe que puder e morra nos espinhos. No turno seguinte, caia sobre seu cadáver e pule de novo.

paperweight-name = Peso morto
paperweight-hint = A porta só fica aberta enquanto há algo na placa. O que você tem para deixar ali?
paperweight-idea = Suba até a placa e morra nela. No turno seguinte, seu cadáver segura a porta para você.

leg-up-name = Subiu à cabeça
leg-up-hint = Um cadáver é um degrau baixo demais para essa parede. Mas o que um degrau pode fazer enquanto está vivo?
leg-up-idea = Espere ao pé da parede e dê alguns pulos. No turno seguinte, suba na cabeça desse fantasma e pule no alto do pulo dele.

waste-not-name = Nada se perde
waste-not-hint = Você precisa de um degrau e de um peso, e tem um corpo. Para onde ele vai quando o chão se abre?
waste-not-idea = Morra no alçapão, ao pé da parede. Suba por esse cadáver até a placa de cima; depois busque-o lá embaixo e leve-o à outra placa.

light-work-name = Uma cajadada só
light-work-hint = Duas placas, e só uma vida de sobra. O que mais parece pesado por aqui?
light-work-idea = Jogue seu cadáver através do lustre até a placa distante. O lustre cai na mais próxima.

skittles-name = Boliche do além
skittles-hint = Quem descer para jogar boliche não volta. Precisa ser quem vai sair?
skittles-idea = Morra na placa de cima. Depois, desça com esse cadáver e jogue-o através dos lustres. Por fim, passe a primeira porta antes que seu fantasma o pegue.

running-errands-name = Funcionário fantasma
running-errands-hint = Nenhum arremesso alcança aquela placa. Mas um fantasma repete suas teclas, não seu caminho, esteja onde estiver.
running-errands-idea = Espere junto à parede e ande contra ela por cinco segundos. No turno seguinte, jogue esse fantasma lá em cima enquanto ele espera, e ele anda até a placa.

one-good-turn-name = Uma mão lava a outra
one-good-turn-hint = Cada câmara guarda a chave da outra. Quem descer primeiro tem de confiar num amigo que ainda não nasceu.
one-good-turn-idea = Vá à esquerda, fique um tempo na placa e siga como se a porta estivesse aberta. Sua próxima vida, à direita, a abre e em troca pode passar.

bottoms-up-name = Vira, vira, virou
bottoms-up-hint = São dois vãos, e um arremesso só passa de um. Quem estará no tonel para fazer o segundo?
bottoms-up-idea = Uma vida só anda. A seguinte a joga sobre o vão e finge pegar e arremessar de novo. Jogue o arremessador atrás dela, a tempo para a mímica.

## Kitchen

stone-soup-name = Sopa de pedra
stone-soup-hint = Um cadáver boia, mas a placa precisa mais dele. Em que mais você poderia pisar?
stone-soup-idea = Jogue seu cadáver através dos lustres, para que caia na placa. Atravesse pisando nos lustres afundados.

through-the-crust-name = Casca grossa
through-the-crust-hint = Ainda não há escada. Que formato tem o buraco que um corpo arremessado deixa?
through-the-crust-idea = Jogue seu cadáver na diagonal pela parede rachada e suba a escada que ele abre. Depois jogue-o reto para cima sobre o piso rachado.

hot-on-your-heels-name = Pisando em brasas
hot-on-your-heels-hint = Cera não dura nas brasas. Mas também não some de uma vez.
hot-on-your-heels-idea = Gaste uma vida em cada fogo e, a cada turno, saia logo atrás da anterior. Atravesse sobre cada cadáver antes que derreta.

after-you-name = Você primeiro
after-you-hint = Você vai precisar do porteiro lá embaixo. Além de uma placa, o que impede uma porta de fechar?
after-you-idea = Fique um tempo na placa, vá até a porta e não pare de empurrá-la. No turno seguinte, fique no vão para esse fantasma passar, e use-o como jangada.

rising-damp-name = Tudo vem à tona
rising-damp-hint = O porteiro nunca poderá usar a escada. O que mais liga os dois andares?
rising-damp-idea = Fique um tempo na placa e afogue-se ao pé do cano. O cadáver sobe boiando até a cisterna, onde você atravessa sobre ele.

serving-hatch-name = Passa-prato
serving-hatch-hint = Você vai precisar do seu degrau de novo lá em cima, vivo. Ele podia vir ao seu encontro.
serving-hatch-idea = Fique sob o vão e pule sem parar. No turno seguinte, suba por esse fantasma e pegue-o através da prateleira quando ele pular; faça o mesmo em cima.

out-of-the-fire-name = Mão no fogo
out-of-the-fire-hint = Três placas, dois corpos. Quem desce pela chaminé tem um instante antes de derreter.
out-of-the-fire-idea = Fique um tempo na placa do sótão e caia pela chaminé. Uma segunda vida tira esse cadáver do fogo, e os dois pesam nas outras placas.

dinner-is-served-name = Tá na mesa
dinner-is-served-hint = A mesa é para três, e você só pode trazer um convidado. O que há sob cada chaminé?
dinner-is-served-idea = Faça cada porteiro esperar na sua placa e depois cair por uma chaminé. Antes disso, jogue um terceiro corpo através dos dois tampões até a última placa.

crouton-name = Dando sopa
crouton-hint = Tudo o que passa da parede cai na sopa. E se já houvesse algo boiando ali?
crouton-idea = Jogue um cadáver na panela, e depois um fantasma vivo do mesmo jeito. Ele cai sobre o cadáver e dá o pulo até a margem que você ensaiou para ele.

upper-crust-name = Alta gastronomia
upper-crust-hint = O porteiro está preso no sótão, e você precisa dele embaixo. De que é feito o piso dele?
upper-crust-idea = Fique um tempo na placa do sótão e ande muito à direita. Entre por baixo com um cadáver e quebre o piso sob esse fantasma: ele cai e vai à placa distante.

## Library

call-slip-name = Chamada de rodapé
call-slip-hint = Os mortos sabem chamar o elevador, mas nunca o liberam.
call-slip-idea = Fique na placa o bastante para um passageiro embarcar, e saia. No turno seguinte, seja o passageiro.

cross-reference-name = Referência cruzada
cross-reference-hint = Uma grade fechada é um piso. Ela precisa estar lá na primeira vez que você passa?
cross-reference-idea = Espere, vá rumo à placa distante e continue andando depois de cair. No turno seguinte, fique na placa próxima, e seu fantasma cruza a grade fechada.

bookmark-name = Marca-página
bookmark-hint = A prateleira nunca está quando o elevador sobe, e não há onde esperar. Para que servem esses espinhos?
bookmark-idea = Suba no elevador com um cadáver e jogue-o nos espinhos da parede, onde ele fica cravado. Espere sobre ele a prateleira móvel.

interlibrary-loan-name = Livro emprestado
interlibrary-loan-hint = Um para o elevador deixa um para a balança, que pede dois. Conte de novo.
interlibrary-loan-idea = Deixe um cadáver na balança e jogue outro no elevador. Fique você na balança até ele ser entregue.

overdue-name = Multa por atraso
overdue-hint = São tão pontuais que nunca se encontram. O que poderia atrasar um elevador?
overdue-idea = Morra onde o elevador próximo encosta, para seu cadáver emperrá-lo. Tire o cadáver quando o outro estiver na ponta distante, e os dois vão se encontrar.

ghost-writer-name = Obra psicografada
ghost-writer-hint = Quem entra fica lá dentro, de mãos vazias. Mas estarão vazias da próxima vez?
ghost-writer-idea = Na sala de leitura, suba na prateleira, pegue o nada e jogue-o na placa. No turno seguinte, jogue um cadáver lá em cima a tempo de ser pego.

light-reading-name = Leitura leve
light-reading-hint = Ninguém sai mais daquela balança. Há outro jeito de três pesarem menos?
light-reading-idea = Um corpo no colo não pesa. Deixe cair três na balança e faça um segurar outro enquanto você precisar da ponte, e depois largá-lo.

all-returns-name = Obras reunidas
all-returns-hint = A última balança pede três, e os três têm outro serviço antes. Onde cada um poderia estar ao terminar?
all-returns-idea = Dois fantasmas movem os elevadores da balança pequena e depois vão à grande. Crave um cadáver nos espinhos como apoio; a placa do alto o solta.

between-the-lines-name = Nas entrelinhas
between-the-lines-hint = Dois precisam subir, e ninguém move o elevador para eles até o último turno. Um fantasma que empurra a parede entra no primeiro vão.
between-the-lines-idea = Duas vidas entram no elevador parado, esperam o tempo de passarem os corredores com espinhos e empurram paredes opostas. Mova-o por último, e cada uma sai no seu andar.

in-two-volumes-name = Em dois volumes
in-two-volumes-hint = O funil só abre lá de cima, então os seis descem juntos. O que impediria três de cair com os outros?
in-two-volumes-idea = Empilhe seis cadáveres no alçapão. Chame a prateleira até ela entrar no meio da pilha, e só então abra o alçapão. Três caem, e a prateleira leva três à balança distante.

## Chapel

blind-faith-name = Fé cega
blind-faith-hint = O véu barra você, mas não seu fantasma. O que um fantasma sabe de até onde você chegou?
blind-faith-idea = Empurre o véu pelo tempo que a escada levaria, e ande à esquerda por cinco segundos. Seu fantasma faz tudo isso do outro lado.

burden-of-proof-name = Cada um com sua cruz
burden-of-proof-hint = Um selo só deixa você passar de mãos vazias. Isso sempre atrapalha?
burden-of-proof-idea = Jogue um cadáver através do véu e pegue-o do outro lado. Com ele no colo, o selo longo é uma ponte; largue-o acima da saída.

single-file-name = Procissão
single-file-hint = Uma rajada só vai até o primeiro corpo no caminho. Quem conseguiria subir ali?
single-file-idea = Empurre o véu de cima por três vidas, cada uma saindo mais tarde que a anterior. Cada fantasma cai numa rajada e protege quem vem depois.

as-above-so-below-name = Na terra como no céu
as-above-so-below-hint = Seu fantasma vai apertar as mesmas teclas que você, mas não no mesmo andar.
as-above-so-below-idea = Seu fantasma cai na sala de baixo. Pule os espinhos e o degrau dele, além dos seus espinhos, e não pare de empurrar a porta.

rain-check-name = Quem está na chuva
rain-check-hint = Duas rajadas e um guarda-chuva. Você nunca está sob as duas ao mesmo tempo.
rain-check-idea = Jogue um cadáver na prateleira móvel, espere e pise na placa. No turno seguinte, passe por baixo dele e espere que chegue à segunda rajada.

sunday-hat-name = Chapéu de domingo
sunday-hat-hint = Um fantasma pode seguir por baixo do vento, onde não protege ninguém. Falta-lhe um pouco de altura.
sunday-hat-idea = Espere e ande à direita, para seu fantasma seguir por dentro do véu. Depois, morra na cabeça dele antes que parta. Então vá atrás, ao abrigo desse chapéu.

bring-out-your-dead-name = Missa de corpo presente
bring-out-your-dead-hint = As placas pedem três corpos, e o duto pede um. Por quanto tempo o duto precisa dele?
bring-out-your-dead-idea = Tape o duto com um cadáver. O último fantasma a cruzar o leva através do véu, joga-o na placa alta e se junta ao outro na baixa.

jacobs-ladder-name = A escada de Jacó
jacobs-ladder-hint = Você cai através dos selos, e os fantasmas não. Como um deles chegaria a cada vão?
jacobs-ladder-idea = Deixe cair um fantasma em cada vão, para esperar e depois atravessar. Pegue carona em um por vez, e mande o primeiro de volta à placa para cortar o vento.

life-after-death-name = Desta para melhor
life-after-death-hint = Um fantasma não dura mais que a vida que o criou. Quem precisa do abrigo?
life-after-death-idea = Mande um fantasma pelo véu para tapar o duto. A vida seguinte assim sobrevive à queda pelo selo, e pode ensaiar todo o caminho do seu fantasma até a placa.

robbing-peter-name = Despir um santo
robbing-peter-hint = Você precisou de um corpo no colo para ir tão longe. Seu fantasma precisa?
robbing-peter-idea = Cruze o selo longo com um cadáver, para viver o caminho todo. No turno seguinte, pegue-o antes do seu fantasma: ele segue por baixo de mãos vazias, e você cruza com o cadáver.

## Belfry

ring-and-run-name = Toca e sai correndo
ring-and-run-hint = Nem todo sino toca pelo mesmo tempo. Ouça cada um antes de planejar a ronda.
ring-and-run-idea = As duas portas têm de estar abertas juntas. Toque primeiro o sino lento, no alto à esquerda, depois o rápido, à direita, e corra para as portas.

dead-ringer-name = Dobre de finados
dead-ringer-hint = Um sineiro só deixa silêncio entre as badaladas, e a ponte não suporta silêncio.
dead-ringer-idea = Deixe um cadáver quicando em cada mola. Pise na segunda quando o primeiro estiver no alto, para cada um tocar no silêncio do outro.

funeral-march-name = Marcha fúnebre
funeral-march-hint = Quatro sinos, um cadáver e quatro portas que não esperam. Enterro não combina com pressa.
funeral-march-idea = Jogue um cadáver de leve pela parede rachada. Ele vai quicando e toca um sino por vez, devagar o bastante para você acompanhar por baixo.

curfew-name = Toque de recolher
curfew-hint = Você precisa do sino para subir e do silêncio para seguir. O que há pendurado sobre o sineiro?
curfew-idea = Deixe um cadáver tocando na mola e outro lá em cima. Suba e jogue este no lustre, que cai e tampa a mola.

roman-candle-name = Soltando rojão
roman-candle-hint = Um quique não dá nem para o começo. Como um foguete sobe tanto?
roman-candle-idea = Faça uma pilha sobre um fantasma que espera e depois anda até a mola. Cada um pula quando o de baixo está no ponto mais alto, e você pula por último.

pass-it-on-name = Passa adiante
pass-it-on-hint = Cada sino pede alguém que jogue e algo para jogar. Ninguém disse que tem de ser algo novo.
pass-it-on-idea = Um fantasma joga um cadáver pela parede rachada no primeiro sino. Outro sobe com ele pela mola e o joga no segundo. Fique lá em cima.

ringing-the-changes-name = Cada um no seu quadrado
ringing-the-changes-hint = Todos vão pelo mesmo caminho e caem no mesmo buraco. Precisa ser sempre um buraco?
ringing-the-changes-idea = Mande três fantasmas pelo véu, com alguns segundos entre eles. Toque para fechar as grades sob eles, de modo que cada um caia numa placa diferente.

like-clockwork-name = Feito um reloginho
like-clockwork-hint = Cada vida leva a próxima um pouco mais alto, e nenhuma volta. Deixe tempo para quem vem depois.
like-clockwork-idea = Uma vida joga outra pela parede rachada até a placa. A terceira sobe o elevador com o sino, a quarta mergulha no último sino, e você pega carona na quinta.

bats-in-the-belfry-name = Chega de badalação
bats-in-the-belfry-hint = Um cadáver tocaria esse sino para sempre. Quem poderia parar e arranjar outro serviço?
bats-in-the-belfry-idea = Uma vida joga outra, viva, na torre. Ela quica e toca enquanto você passa a primeira porta; depois desvia para a placa, e o sino se cala.

for-whom-the-bell-tolls-name = Por quem o sino dobra
for-whom-the-bell-tolls-hint = Os dois elevadores andam enquanto um sino toca, e o pequeno desce por um sino só dele. O que o manteria tocando?
for-whom-the-bell-tolls-idea = Empilhe seis cadáveres no elevador pequeno, entre no grande e toque uma vez. Cada cadáver bate no sino ao passar, o que faz o próximo descer até ele.

## Conservatory

leaf-curl-name = Um pequeno deslize
leaf-curl-hint = Se você correr até a placa, não sobra gelo para a próxima vida. Só uma chama o derrete.
leaf-curl-idea = Morra correndo ao chegar ao gelo. Seu cadáver desliza até a placa e deixa o gelo inteiro para você.

bed-of-roses-name = Mar de rosas
bed-of-roses-hint = Seu apoio não fica onde você o deixou. Isso é tão ruim assim?
bed-of-roses-idea = Espere e corra para os espinhos. No turno seguinte, suba nesse fantasma antes que ele parta, e atravesse no cadáver dele como num trenó.

windfall-name = Caiu do céu
windfall-hint = Nenhum cadáver entra pelo selo. De que é feito o telhado?
windfall-idea = Espere e corra para os espinhos do telhado. No turno seguinte, entre antes e suba pela mola para derreter um buraco no caminho do cadáver.

the-quick-and-the-dead-name = Morto-vivo
the-quick-and-the-dead-hint = Todo cadáver que você joga lá em cima acaba na mesma placa.
the-quick-and-the-dead-idea = Jogue um cadáver no gelo, e ele desliza até a placa distante. Depois jogue um fantasma vivo, que derrete o gelo, cai e anda até a placa de baixo.

late-drop-name = Caindo de maduro
late-drop-hint = O lustre tem duas placas para apertar, e você deve estar entre as portas na hora da troca.
late-drop-idea = Uma vida joga outra no lustre, que cai no gelo. Quando você tiver passado a primeira porta, ela joga esse fantasma de novo, vivo, para derreter o gelo.

bedding-out-name = Capim pela raiz
bedding-out-hint = Um cadáver que desliza nunca para nessas placas. Um que vá de carona talvez pare, e o teto vai baixando.
bedding-out-idea = Empilhe cinco cadáveres sobre um fantasma que espera e depois corre para os espinhos. Com a pilha deslizando, cada degrau do teto derruba um numa placa.

take-a-cutting-name = Quebra-galho
take-a-cutting-hint = Só o alto da vidraça atrapalha, mas uma chama a derrete até embaixo. O que poderia apagá-la a tempo?
take-a-cutting-idea = Jogue um fantasma vivo no alto da vidraça, para que morra antes de escorregar: um arremesso íngreme acaba nos espinhos. Jogue um cadáver pela brecha. O gelo que sobra segura as rajadas.

return-ticket-name = Bate e volta
return-ticket-hint = Você não cruza o véu de carona, mas um fantasma sim. O que ele terá à mão quando chegar?
return-ticket-idea = Um fantasma é o trenó, e outro cruza o véu sobre ele. Lá na ponta, o passageiro o pega e o joga para cima, para voltar deslizando até a placa.

runners-name = Planta rasteira
runners-hint = Um trenó para onde o gelo acaba. O que você poderia levar que dê a partida sozinho?
runners-idea = Empilhe três vidas e suba no topo. A de baixo corre para os espinhos e vira trenó. Sempre que um trenó para, a vida seguinte salta para o gelo livre e vira o próximo.

deadheading-name = Serrando o próprio galho
deadheading-hint = Uma chama em cima de um cadáver não derrete nada. Como ela vai descer quando chegar a hora?
deadheading-idea = Deixe cair um cadáver na balança do poço, e um fantasma vivo sobre ele. Quando você tiver cruzado a ponte, o fantasma pega o cadáver sob os pés e desce com ele, derretendo o gelo, até a outra balança.

## Gallery

still-life-name = Natureza-morta
still-life-hint = A armadilha fecha sempre que o retrato vê uma chama. O que poderia ficar na frente sem ser uma?
still-life-idea = Passe a armadilha e morra diante do olho. No turno seguinte, seu cadáver esconde você, e a armadilha fica aberta.

eye-to-eye-name = Olho no olho
eye-to-eye-hint = Cada olho sustenta a outra ponte, e o gelo não deixa ninguém parar para esperar.
eye-to-eye-idea = Vá por baixo e continue andando depois de cair. No turno seguinte, cruze a ponte de cima no passo do seu fantasma: um sustenta o outro.

late-period-name = Obra póstuma
late-period-hint = A porta quer que o olho veja uma chama, e a ponte, que não veja. Um modelo pode fazer os dois, mas não de uma vez.
late-period-idea = Fique imóvel por seis segundos e morra. Jogue esse fantasma até o olho: vivo, ele abre a porta; morto, esconde você na ponte.

throwing-shade-name = Num piscar de olhos
throwing-shade-hint = Nenhum cadáver pode ficar sob aquele olhar. Mas a grade só precisa abrir por um instante.
throwing-shade-idea = Deixe um cadáver. Depois, espere um pouco e jogue-o pela claraboia. Por fim, esteja empurrando a grade quando ele cruzar o olhar.

family-tree-name = Retrato de família
family-tree-hint = Três desses olhos devem ver uma chama, e os três entre eles, não.
family-tree-idea = Empilhe seis vidas no poço, alternando mortas e vivas, para a ponte ter todas as tábuas e a rajada continuar presa.

grandmothers-footsteps-name = Batatinha frita 1, 2, 3
grandmothers-footsteps-hint = O chão aguenta enquanto há um cadáver à sua frente. O que está no colo não conta.
grandmothers-footsteps-idea = Deixe dois cadáveres e avance revezando os dois: à sombra do mais distante, pegue o mais próximo e jogue-o mais longe.

the-unveiling-name = Vernissage
the-unveiling-hint = O sino abre a cortina por um segundo. O que a manteria aberta, e o que cai no caminho?
the-unveiling-idea = Um olho que vê uma chama pela própria porta a mantém aberta. Uma vida mergulha pelo sino, e o modelo pega esse cadáver antes que o toque acabe.

taking-sides-name = Meu melhor ângulo
taking-sides-hint = Seu fantasma precisa de um olho, depois do outro, depois dos dois. Uma sala vazia só dá os dois ou nenhum.
taking-sides-idea = Morra entre os dois olhos e mande um fantasma pelo véu. Fique à esquerda do cadáver para a primeira ponte, à direita para a segunda, e erga-o para a terceira.

travelling-exhibition-name = Mostra itinerante
travelling-exhibition-hint = A balsa vem quando veem você, e só parte quando não veem mais. Quem a carrega enquanto você a chama?
travelling-exhibition-idea = Deixe um cadáver. Depois, espere um pouco e jogue-o sobre a parede, na calha. Por fim, cruze o selo para chamar a balsa e embarque: o cadáver cai à sua frente, e você navega à sombra dele.

hanging-committee-name = Modelo vivo
hanging-committee-hint = O retrato quer um modelo numa cama de pregos e, quando o tem, fecha o caminho do elevador. Um modelo precisa ficar parado?
hanging-committee-idea = Jogue um cadáver no nicho como assento, e um fantasma vivo sobre ele. Este fica pulando para fora do olhar, para você passar a grade e entrar no elevador, e depois sossega.

## Laundry

pressing-engagement-name = A todo vapor
pressing-engagement-hint = Ninguém passa pelo vapor com vida. Para que lado vai o chão?
pressing-engagement-idea = A esteira junto à placa vai para o lado errado. Suba à de cima e morra no vapor, e ela entrega seu cadáver na placa.

out-of-order-name = Em manutenção
out-of-order-hint = Uma escotilha não faz nada se a seguinte está tapada. Isso só se faz por dentro.
out-of-order-idea = Cruze a escotilha com um cadáver e jogue-o no lustre, que cai e tapa a entrada. No turno seguinte, deixe esse fantasma ir antes e passe direto pela escotilha inativa.

through-the-wringer-name = Passando aperto
through-the-wringer-hint = Aqui um cadáver é uma jangada. Ele cabe sob os rolos, e você não.
through-the-wringer-idea = Morra no começo da esteira e vá sobre seu cadáver, acima do vapor. Passe por cima de cada rolo enquanto ele vai por baixo, e caia nele quando sair.

up-the-spout-name = Entrando pelo cano
up-the-spout-hint = Cada escotilha só leva à seguinte. Tudo o que sobe desce.
up-the-spout-idea = Jogue um cadáver na diagonal, e ele fica na segunda sala. Jogue o outro reto para cima: ele cai de volta na segunda escotilha e sai pela terceira.

clothes-peg-name = Pregador de roupa
clothes-peg-hint = Um cadáver taparia o vapor, se parasse quieto. De que lado do lustre ele deve cair?
clothes-peg-idea = Jogue seu cadáver para longe do lustre, pela escotilha, para acertá-lo por trás. A esteira então o prende contra o lustre, sob o duto.

spin-cycle-name = Centrifugação
spin-cycle-hint = Só um corpo arremessado quebra o tampão, e o arremesso dura até ele pousar. Precisa pousar já?
spin-cycle-idea = Jogue um fantasma vivo no tambor, onde ele cai sem fim. Depois vá tapar a escotilha de cima: ele atravessa o tampão e anda para a esquerda até o olho.

rinse-and-repeat-name = Lavou, tá novo
rinse-and-repeat-hint = Cada lustre deve cair com você lá embaixo, e o arremessador só tem uma coisa para jogar. Quem poderia devolvê-la?
rinse-and-repeat-idea = Jogue um cadáver no lustre esquerdo, espere e finja pegar e arremessar no direito. No turno seguinte, largue esse cadáver no ralo, que o devolve ao seu fantasma.

hand-me-down-name = De segunda mão
hand-me-down-hint = Quem chegar com vida ao porão vai precisar de um degrau. Ele não tem de vir pelo mesmo caminho.
hand-me-down-idea = Uma vida ajuda você a derrubar outra pelo alçapão, e depois entra na escotilha. A esteira leva o cadáver dela para baixo da outra, que pula junto à parede.

between-the-sheets-name = Em maus lençóis
between-the-sheets-hint = O olho quer alguém vivo, ao longo de toda a esteira. O vapor vem de cima e rente ao chão.
between-the-sheets-idea = Empilhe um cadáver, um fantasma vivo e outro cadáver no alçapão, todos contra a parede. Abra-o e cruze a ponte enquanto a esteira leva o recheio rumo ao olho.

sort-yourself-out-name = Brancas e coloridas
sort-yourself-out-hint = Cada escotilha leva uma camada da pilha. Conte o que cada placa pede.
sort-yourself-out-idea = Mande seis pela calha, com pausas. Abra o alçapão com o sino para que saiam em pilhas de três, dois e um, e as escotilhas os separam por altura.

## Ballroom

two-left-feet-name = Dois pés esquerdos
two-left-feet-hint = Vocês dois caem pelo espelho. Veja para que lado seu fantasma vai depois.
two-left-feet-idea = Suba a escada vazia da direita e fique onde a placa estaria. Seu reflexo sobe a escada atrás do véu.

the-dying-swan-name = A morte do cisne
the-dying-swan-hint = Os espelhos só fazem voltar os vivos.
the-dying-swan-idea = Salte rumo à placa e morra antes do primeiro espelho. Um cadáver mantém a velocidade e passa por todos.

take-the-floor-name = Na pista
take-the-floor-hint = Essa pista aguentaria um fantasma até o fim, se você vivesse o bastante para mandá-lo. Onde dá para andar sem fim?
take-the-floor-idea = Afaste-se da pista, passe pelo espelho e não pare de empurrar a parede e pular. Seu fantasma dá meia-volta e atravessa, com você na cabeça.

swept-off-your-feet-name = Tira o pé do chão
swept-off-your-feet-hint = Você só pode empurrar à esquerda, então todos que caem pelo espelho vão à direita. Ele inverte um fantasma que está no colo?
swept-off-your-feet-idea = Faça um fantasma descer pelo espelho com o outro no colo, e largá-lo. Só quem carrega se inverte, então a mesma tecla os leva a lados opostos.

reverse-turn-name = Anarriê
reverse-turn-hint = Cada pulo sob um espelho inverte seu fantasma, e você não tem espaço para ir à esquerda. Para onde ele deve olhar antes de pular?
reverse-turn-idea = Nos dois primeiros degraus, pule antes uma vez no lugar, para o pulo de verdade desvirar seu fantasma. No terceiro, pule só uma vez, e ele volta pela sacada até a placa.

side-to-side-name = Dois pra lá, dois pra cá
side-to-side-hint = Você se afoga de um lado, e seu fantasma do outro. Como ir mais longe que da última vez?
side-to-side-idea = Alterne direita e esquerda. Cada vida cruza os cadáveres de um lado, e assim dura o bastante para seu fantasma somar um ao outro lado.

the-dip-name = Meia-volta, volver
the-dip-hint = O espelho fica lá no alto, e uma placa, lá embaixo. O elevador precisa ir até o fim?
the-dip-idea = Suba um fantasma só até o espelho e traga-o de volta, para ele se inverter e ir por baixo. Mande o outro até o topo.

the-last-waltz-name = A última valsa
the-last-waltz-hint = Dois devem ir à esquerda, e só um pode descer no colo. O que mais desviraria um fantasma? Atenção: invertido, ele arremessa ao contrário.
the-last-waltz-idea = O último fantasma desce com um parceiro no colo, sem invertê-lo. O outro ele joga pelo lustre e pelo espelho alto, então mire esse arremesso para o lado oposto.

head-and-shoulders-name = Cabeça, ombro, joelho
head-and-shoulders-hint = Você não pode pular, e seus fantasmas também não. Um pode jogar o outro no espelho, mas quem levanta quem joga?
head-and-shoulders-idea = Deixe um fantasma cair na cabeça de outro, que anda até a parede. Só o de cima se inverte. Depois ele pega o de baixo, aperta direita e o leva à esquerda, até a balança.

wallflower-name = Chá de cadeira
wallflower-hint = Indo à esquerda você não vive muito, e só um fantasma pode ser jogado no espelho. Como o parceiro pode ir junto?
wallflower-idea = Um fantasma joga o outro no espelho. Quando ele voltar, deixe quem jogou cair na cabeça dele. Apertando direita, ele pula o degrau e leva à esquerda o parceiro, que o joga até a placa.

## Beacon

over-my-dead-body-name = Só sobre o meu cadáver
over-my-dead-body-hint = Não dá para sair sem acendê-lo, nem chegar à grade antes da faísca. E se algo ficasse no caminho?
over-my-dead-body-idea = Corra à frente da faísca e morra sobre o estopim. No turno seguinte, a faísca espera no seu cadáver e a grade fica aberta.

pace-yourself-name = Devagar com o andor
pace-yourself-hint = A faísca que fecha a grade também abre a porta. Não é para detê-la, só atrasá-la.
pace-yourself-idea = Morra na esteira, logo à frente da faísca. Ela terá de seguir seu cadáver a meia velocidade, e chega quando você está entre a grade e a porta.

dead-mans-switch-name = De levantar defunto
dead-mans-switch-hint = O elevador sobe uma vez, quando o estopim acaba. Deter a faísca é metade do serviço.
dead-mans-switch-idea = Morra sobre o estopim. Depois, espere junto a esse cadáver o tempo que leva a descida, e pegue-o. Por fim, esteja no elevador quando seu fantasma fizer isso.

both-ends-name = Entre dois fogos
both-ends-hint = Um estopim quer uma chama, e o outro, um cadáver. Só há uma vida de sobra, então ela será os dois.
both-ends-idea = Espere na beirada. No turno seguinte, jogue esse fantasma vivo pelo pavio pendurado, para ele ficar cravado nos espinhos da parede, morto, sobre o outro estopim.

crossed-wires-name = Linha cruzada
crossed-wires-hint = Quatro faíscas, e duas vidas para detê-las. O cruzamento mais fácil não é um dos dois certos.
crossed-wires-idea = Um cadáver num cruzamento segura duas faíscas. Jogue um fantasma no túnel, para ele ir ao cruzamento de cima à esquerda, e morra você no de baixo à direita.

candle-clock-name = Fazendo cera
candle-clock-hint = Um cadáver no fogo rende um segundo e meio. Três queimando juntos não rendem mais.
candle-clock-idea = Empilhe três vidas na chaminé, cada uma na cabeça da anterior. Elas derretem uma a uma e a faísca espera por cada uma, o que dá tempo de passar a grade.

pulling-strings-name = O fio da meada
pulling-strings-hint = A faísca deve chegar quando você estiver entre a grade e a porta, e não sobra ninguém para soltá-la. E se o cadáver fosse junto?
pulling-strings-idea = Morra sobre o estopim. No turno seguinte, jogue esse cadáver pelo selo ao andar de cima, à frente da faísca, e suba a escada. Repita em cada andar, e tire-o depois de passar a grade.

many-happy-returns-name = Muitos anos de vida
many-happy-returns-hint = Doze estopins, doze taças. Cada um tem seu lugar, e nenhuma luz pode subir antes de você estar no elevador.
many-happy-returns-idea = Deixe cair uma vida em cada taça. Acenda os doze estopins por baixo e vá ao elevador pela escotilha. O último estopim derruba os cadáveres e solta todas as faíscas.

order-of-precedence-name = A ordem dos fatores
order-of-precedence-hint = Três faíscas dividem um caminho, e só a do meio é amiga. Um corpo vivo não detém nenhuma.
order-of-precedence-idea = Mande um fantasma ao fundo, para morrer além do fim do estopim do meio e deter a faísca rápida. Outro espera perto do pavio, e morre depois da faísca do meio e antes da lenta.

pulling-the-rug-name = Puxada de tapete
pulling-the-rug-hint = São precisos seis para alcançar o estopim mais alto, e ninguém chega ao cadáver de cima para tirá-lo. Todos precisam estar mortos?
pulling-the-rug-idea = Empilhe cinco cadáveres sobre um fantasma vivo no poço, para cada um deter uma faísca. Com você entre as grades e a porta, esse fantasma sai pelo véu e a pilha desce.
