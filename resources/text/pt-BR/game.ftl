## Everywhere

back = Voltar
cancel = Cancelar
done = Pronto
save = Salvar
on = Sim
off = Não
untitled = Sem título
no-name = (nenhum)
cellar = Porão
kitchen = Cozinha
library = Biblioteca
chapel = Capela
belfry = Campanário
conservatory = Estufa
gallery = Galeria
laundry = Lavanderia
ballroom = Salão
beacon = Farol
saved-as = Salvo como { $file }
save-failed = Não foi possível salvar. { $cause }
save-is-due = Ainda não foi salvo; o jogo vai continuar tentando. { $cause }
saved-at-last = Agora está tudo salvo.
quit-unsaved =
    { $count } { $count ->
        [one] item não foi salvo e será perdido
       *[other] itens não foram salvos e serão perdidos
    } se você sair.
    { $cause }
try-again = Tentar de novo
quit-anyway = Sair assim mesmo
working = Um momento
job-failed = O jogo teve uma falha interna, e a tarefa foi interrompida. { $cause }
open-failed = Não foi possível abrir. { $cause }
settings-error = Uma linha dos seus ajustes tem um erro e foi ignorada. { $cause }
settings-damaged = Seu arquivo de ajustes estava danificado. Agora ele é { $file }, e valem os ajustes padrão.
control-unbound = "{ $control }" está sem tecla, pois você usa a padrão para outra coisa. Escolha uma em Opções.
progress-damaged = Seu arquivo de progresso estava danificado. Agora ele é { $file }, e seus recordes foram refeitos pelos replays.
progress-newer = Seu arquivo de progresso é de uma versão mais nova do jogo, então fica como está.
stats-frame = Quadro { $time } ms
stats-tick = Tique { $time } us   Corpos { $bodies }

## Title

tagline = Quer ajuda? É só morrer.
play = Jogar
my-levels = Minhas fases
make-a-level = Criar fase
crowd = Multidão
replays = Replays
options = Opções
credits = Créditos
quit = Sair

## Choosing a level

the-house = A casa
locked = Vença uma fase vizinha para abrir esta.
not-cleared = Ainda não vencida
par = Par { $par }
bests = Menos mortes { $deaths }     Melhor tempo { $time }
tally = Vencidas { $cleared } de { $all }     No par { $par }
tally-sconces = Arandelas { $count }
wants-sconces = Fase difícil. Arandelas por acender neste cômodo: { $count }
hard-levels = { $place }: difícil
goal-sconce = Agora, se quiser: acenda a arandela no turno da vitória.
fewest-deaths = Menos mortes
best-time = Melhor tempo
edit = Editar
edit-copy = Editar cópia
by-author = { $title }, de { $author }
waiting-for-save = Corrija e salve o arquivo, e a fase começa.
duplicate = Duplicar
duplicated = A cópia está em Minhas fases.
copy-of = { $name } cópia
deleted = Excluída. Restaurar a traz de volta.
undo-delete = Restaurar
brought-back = Ela voltou para Minhas fases.
broken = Não dá para jogar
no-levels =
    Nada aqui ainda. Crie uma fase ou ponha o arquivo de um amigo em
    { $folder }
make-a-pack = Criar pacote
my-pack = Meu pacote
pack-name = Qual é o nome do pacote?
pack-of = Pacote com { $count }
pack-tally = Vencidas { $cleared } de { $all }
pack-mistakes = Arquivos do pacote que têm erro e ficam de fora: { $count }. { $cause }
pack-details = Nome e autor
pack-details-use = Quem terminar o pacote verá a despedida.
field-ending = Despedida
empty-pack = Este pacote ainda não tem fases. Adicione as suas, ponha em ordem e exporte um zip para enviar.
add-a-level = Adicionar fase
choose-to-add = O pacote ganha sua própria cópia da fase.
nothing-to-add = Ainda não há nada em Minhas fases. Crie uma antes.
take-out = Para Minhas fases
export-zip = Exportar zip

## Playing

hud-turn = Turno { $turn }
hud-par = { $deaths } / par { $par }
waiting = Aperte uma tecla para seguir
rewound-to-start = Aperte { $key } de novo para voltar ao turno anterior
out-of-turns = Esse foi o último de { $turns } turnos. Repita-o ou reinicie.
restarted = Reiniciada. Desfazer: { $key }
struck-out = Turno { $turn } removido. Desfazer: { $key }
nothing-to-take-back = Não há nada para desfazer.
reloaded = Fase recarregada.
playing-again = Repassando os turnos
unfinished-offer =
    Você deixou uma partida pela metade.
    Mortes { $deaths }     Tempo { $time }
carry-on = Continuar
start-afresh = Recomeçar
no-hint = Esta fase não tem dica.
watch-solution = Ver a solução
prompt-walk = andar
prompt-jump = pular
prompt-die = morrer aqui
prompt-grab = pegar
prompt-throw = segure, mire, solte
prompt-drop = largar
prompt-retry = repetir turno
prompt-rewind = segure: rebobinar
prompt-forward = segure: acelerar
prompt-restart = reiniciar
prompt-hint = dica
ready = O tempo espera você se mexer
ready-or-still = O tempo espera você se mexer. Para começar sem andar: { $key }
ready-again = Jogue o turno { $turn } de novo. Os seguintes vêm depois dele
fates-changed =
    { $count ->
        [one] O fantasma { $turns } agora tem
       *[other] Os fantasmas { $turns } agora têm
    } outro fim.
hint-more = Conte a ideia
watch-first-life = Ver a primeira vida

## Paused

resume = Continuar
retry = Repetir turno
restart = Reiniciar fase
take-back = Desfazer
hint = Dica
save-replay = Salvar replay
leave-level = Sair
timeline = Linha do tempo
remove-ghost = Tirar fantasma
notebook = Caderno
notebook-empty = O que você encontrar na casa fica anotado aqui.

## The timeline

table-close = Seguir
table-sooner = Menos espera
table-later = Mais espera
table-again = Refazer turno
table-again-here = Refazer daqui
table-remove = Remover
table-undo = Desfazer
table-close-is = Volta ao presente, que é a linha dourada.
table-wait-is = Muda em 0,1 s a espera marcada do fantasma { $turn }. Tudo o que ele faz depois se move junto.
table-again-is = Você joga de novo o turno { $turn } desde o início. Os seguintes são mantidos.
table-again-here-is = Você assume o turno { $turn } na linha branca. Os seguintes são mantidos.
table-changed = Com a última mudança, o fantasma { $turn } morre em outro lugar ou de outro jeito. Talvez seja a ideia.
table-early = O fantasma { $turn } morre na cruz vermelha, antes de fazer tudo o que você fez.
table-lit = Cada barra mostra quando seu símbolo está ativo. Ativo aqui: { $what }.
part-start = parte
table-remove-is = Remove o turno { $turn } e seu fantasma.
table-undo-is = Desfaz a última mudança.
table-no-ghosts = Cada vida que acaba ganha uma faixa aqui e pode ser alterada.
table-pointer = Arraste no topo para ver outro momento. Arraste uma marca ou ampulheta para mudar um fantasma.
table-keys = Lados: tempo.   Cima, baixo: fantasma.   { $back }, { $on }: ações e esperas.   { $menu }: botões.
table-drag = Fantasma { $turn }: { $what }. Arraste para mudar.
table-take = Fantasma { $turn } { $what }. Mudar: { $key } ou arraste.   { $back }, { $on }: marcas.   { $menu }: botões.
table-dragging = Fantasma { $turn }: { $what } s. Solte para manter.
table-moving = Fantasma { $turn }: { $what } s. Esquerda e direita mudam, { $key } confirma e { $cancel } cancela.
part-wait = espera
part-left = vai à esquerda
part-right = vai à direita
part-stop = para
part-jump = pula
part-grab = pega
part-throw = arremessa
part-drop = larga
part-death = morre
happens-bell = Um sino toca.
happens-lamp = Um lustre é atingido.
happens-lamp-landed = Um lustre chega ao chão.
happens-lift = Um elevador parte.
happens-lift-stopped = Um elevador chega.
happens-wall = Uma parede quebra.
happens-ice = O gelo derrete.
happens-cord = Um estopim é aceso.
happens-cord-end = Um estopim chega ao fim.

## Pointing at things

thing-you = Você
thing-ghost = Fantasma { $turn }, que repete as teclas do turno { $turn }.
thing-corpse = O cadáver do turno { $turn }. Suba nele ou pegue-o.
thing-astray = Seta: ele saiu do caminho que você fez.
thing-handled = Laço: já foi carregado, e fantasmas mais velhos não sobem nele.
thing-start = O início, onde todo turno começa
thing-exit = A saída, que só você pode usar
thing-shelf = Prateleira
thing-cracked = Parede rachada
thing-lamp = Lustre
thing-spring = Mola
thing-water = Água
thing-brazier = Braseiro
thing-veil = Véu
thing-ward = Selo
thing-spikes = Espinhos
thing-lift = Elevador
thing-vent = Rajada
thing-plate = Placa
thing-door = Porta
thing-gate = Grade
thing-heavy = Balança
thing-bell = Sino
thing-ice = Gelo
thing-belt = Esteira
thing-hatch = Escotilha
thing-eye = Olho
thing-cord = Estopim
thing-mirror = Espelho
thing-mirrored = Duas setas: um espelho trocou sua esquerda e sua direita.

## Cards

card-go-on = Siga com qualquer tecla. A ficha fica no caderno, no menu de pausa.
card-go-on-touch = Toque para seguir. A ficha fica no caderno, no menu de pausa.
card-shelf = Prateleiras
card-shelf-says = Você pode pular através de uma prateleira e ficar em cima dela.
card-spikes = Espinhos
card-spikes-says = Espinhos apagam os vivos, mas não fazem nada a um cadáver.
card-ghost = Fantasmas
card-ghost-says = Cada vida passada volta como fantasma, faz tudo o que você fez e deixa um cadáver para você subir.
card-plate = Placas e portas
card-plate-says = Uma porta abre enquanto houver um corpo em cada placa com seu símbolo, e não fecha sobre um corpo.
card-forward = Acelerar
card-forward-says = Segure { $key } para acelerar o tempo enquanto espera um fantasma.
card-par = Par
card-par-says = Morra quanto quiser, mas o par é o número de mortes que a fase exige, e vale a medalha dela.
card-ride = Carona de fantasma
card-ride-says = Suba na cabeça de um fantasma vivo, e ele leva você aonde for.
card-rewind = Rebobinar
card-rewind-says = Segure { $key } para voltar no tempo, mesmo logo após morrer, e siga de onde soltar.
card-grab = Carregar
card-grab-says = Aperte { $key } perto de um cadáver ou fantasma para pegá-lo; com ele no colo, você pula mais baixo.
card-grab-touch = Toque em Mãos perto de um cadáver ou fantasma para pegá-lo; com ele no colo, você pula mais baixo.
card-throw = Arremessar
card-throw-says = Com um corpo no colo, segure { $key } para mirar e solte para arremessar.
card-throw-touch = Com um corpo no colo, arraste a partir de Mãos para mirar e solte para arremessar.
card-lamp = Lustres
card-lamp-says = Um corpo arremessado derruba um lustre, que esmaga quem estiver embaixo e vira um bloco pesado.
card-timeline = A linha do tempo
card-timeline-says = Se um fantasma se adianta ou se atrasa, aperte { $key } ou clique na faixa dele e ajuste-o sem jogar de novo.
card-timeline-touch = Se um fantasma se adianta ou se atrasa, toque na faixa dele, abaixo da fase, e ajuste-o sem jogar de novo.
card-astray = Fantasmas desviados
card-astray-says = Um fantasma repete suas teclas, não seu caminho: mude-o de lugar, e ele cumpre a tarefa por lá.
card-water = Água
card-water-says = A água apaga os vivos, e os cadáveres boiam nela.
card-cracked = Paredes rachadas
card-cracked-says = Um corpo arremessado quebra uma parede rachada e segue voando.
card-brazier = Braseiros
card-brazier-says = Um braseiro mata os vivos e derrete um cadáver em um segundo e meio.
card-lift = Elevadores
card-lift-says = Um elevador vai e vem sozinho ou, se tem um símbolo, vai à outra ponta enquanto este estiver ativo.
card-gate = Grades
card-gate-says = Uma grade é uma porta ao contrário: fecha enquanto seu símbolo está ativo.
card-heavy = Balanças
card-heavy-says = Uma balança é uma placa que pede tantos corpos quantos mostra, lado a lado ou empilhados.
card-veil = Véus
card-veil-says = Um véu é uma parede para você, mas fantasmas e cadáveres passam por ele.
card-ward = Selos
card-ward-says = Você passa por um selo se estiver de mãos vazias, mas para fantasmas e cadáveres ele é uma parede.
card-vent = Rajadas
card-vent-says = Uma rajada apaga toda chama que toca, e só vai até o primeiro corpo no caminho.
card-bell = Sinos
card-bell-says = Qualquer corpo que esbarre num sino o faz tocar, o que ativa seu símbolo por um tempo.
card-spring = Molas
card-spring-says = Uma mola joga para o alto todo corpo que pisa nela, e um cadáver quica ali para sempre.
card-ice = Gelo
card-ice-says = O gelo derrete meio segundo após o toque de uma chama viva, mas um cadáver só desliza nele.
card-belt = Esteiras
card-belt-says = Uma esteira leva o que estiver em cima, vivo ou morto, à metade da sua velocidade.
card-hatch = Escotilhas
card-hatch-says = O que entra numa escotilha sai pela outra de mesmo número, tão rápido quanto entrou.
card-eye = Olhos
card-eye-says = Um olho ativa seu símbolo enquanto vê uma chama viva, e não enxerga além de um cadáver.
card-cord = Estopins
card-cord-says = Uma chama viva acende o estopim, e a faísca corre e ativa o símbolo de vez, se não houver um cadáver em cima.
card-sconce = Arandelas
card-sconce-says = Toda chama viva pode acender uma arandela no turno da vitória. É opcional, mas elas abrem as fases difíceis.
card-mirror = Espelhos
card-mirror-says = Você passa direto por um espelho, mas um fantasma sai dele com a esquerda e a direita trocadas.

## Results

cleared = Fase vencida
at-par = Vencida no par
under-par = Abaixo do par!
deaths = Mortes { $deaths }
deaths-and-par = Mortes { $deaths } (par { $par })
time = Tempo total { $time }
score = Pontos { $score }
new-best = Novo recorde
no-best = Partida emprestada não vale recorde.
next-level = Próxima fase
light-the-lamp = Acender o farol
to-the-end = Fim
pack-ending =
    Essa foi a última de { $pack }.
    Você venceu { $levels } de { $all }. Total de mortes, nos seus recordes: { $deaths }.
race = Duelar
share = Enviar
race-or-share = Duelar, enviar
race-it = Duelar com esta
lay-over = Sobrepor outra
choose-rival = A partida escolhida corre ao lado desta como uma silhueta, sem tocar em nada.
choose-rival-uncleared = Escolha a partida de um amigo para correr ao lado desta. As suas e a do autor surgem ao vencer a fase.
run-figures = { $name }: mortes { $deaths }, tempo { $time }
your-best-time = Seu melhor tempo
your-fewest-deaths = Seu mínimo de mortes
authors-solution = A solução do autor
the-author = Autor
someone = Alguém
no-rival = Nenhuma
rival-turn = { $name }: turno { $turn }
rival-done = { $name }: saiu em { $time }
rival-unfinished = { $name } não chegou à saída.
race-won = { $seconds } s à frente de { $name }. Mortes: { $deaths } a { $theirs }.
race-lost = { $seconds } s atrás de { $name }. Mortes: { $deaths } a { $theirs }.
race-tied = Empate com { $name }. Mortes: { $deaths } a { $theirs }.
play-again = Jogar de novo
watch = Assistir
ending =
    Nos seus recordes, { $levels } destas fases custaram { $deaths } { $deaths ->
        [0] mortes
        [one] morte
       *[other] mortes
    } ao todo.
    Valeu por jogar.
goal-own = Agora: vença com uma partida sua.
goal-par =
    Agora: vença no par, com { $par } { $par ->
        [0] mortes
        [one] morte
       *[other] mortes
    }.
goal-time = Agora, se quiser: bata seu tempo de { $time }.
goal-authors-time = Agora, se quiser: bata o tempo do autor, { $time }.
authors-time = Autor { $time }
trial = Contra o tempo
trial-start = Começar
trial-best = Recorde
trial-last = Última
trial-rule = Jogue todas em sequência. Em cada fase, o relógio corre do primeiro passo até a saída, e só para no menu de pausa.
trial-locked = Vença todas estas fases para jogá-las contra o tempo.

## Replays

slot = Espaço { $number }
last = Últ.
sent = Amigo
last-run = Sua última partida
empty-slot = Vazio
damaged = Danificado
unfinished = Incompleto
choose-slot = Escolha um replay para assistir ou excluir.
choose-slot-to-save = Escolha um espaço para salvar esta partida.
save-here = Salvar aqui
saved-in = Salvo: { $slot }
overwrite = Substituir
overwrite-slot = { $slot } já tem um replay. Substituir?
delete = Excluir
delete-slot = { $slot }: excluir este replay para sempre?
rewinds = Rebobinadas { $count }
mode-plain = Sem ajudas
mode-slowed = Lento
mode-frozen = Mira pausada
mode-borrowed = Emprestado
frame-rate = Quadros por segundo { $rate }
versions = Jogo { $game }, formato { $format }
mode-edited = Editado

## The viewer

previous-turn = Turno anterior  [Page Up]
next-turn = Próximo turno  [Page Down]
tick-back = Voltar um tique  [,]
tick-on = Avançar um tique  [.]
play-or-pause = Reproduzir ou pausar  [Espaço]
slower = Mais lento  [-]
faster = Mais rápido  [=]
turn-of = Turno { $turn }/{ $turns }
take-over = Assumir
more = Mais
replay-ended = Fim do replay
replace-unfinished = Você tem uma partida pela metade nesta fase. Assumir esta vai substituí-la.
save-gif = Salvar GIF
stop-gif = Parar o GIF
saving-gif = Salvando GIF
play-level = Jogar esta fase
keep-level = Pôr em Minhas fases

## Options

language = Idioma
language-system = O do sistema
name-is = Nome: { $name }
your-name = Seu nome
name-use = Só aparece nos replays que você salvar. Pode deixar em branco.
rub-out = Apagar
controls = Controles
fullscreen = Tela cheia
scale = Escala da janela
scale-auto = Automática
music-volume = Música
effects-volume = Efeitos
ghost-opacity = Opacidade dos fantasmas
shake = Tremor de tela
flashing = Clarões e cintilação
game-speed = Ajuda: velocidade
freeze-while-aiming = Ajuda: pausar ao mirar
backdrop = Brilho do fundo
large-text = Texto maior
cards = Fichas e cenas
language-means = O idioma dos menus, dos nomes das fases e das dicas.
name-is-means = Só aparece nos replays que você salvar.
controls-means = Escolha as teclas e os botões do controle.
fullscreen-means = Ocupa a tela toda. F11 faz o mesmo.
scale-means = O tamanho da janela.
music-volume-means = O volume da música.
effects-volume-means = O volume de todo o resto.
ghost-opacity-means = O quanto os fantasmas vivos parecem sólidos.
backdrop-means = Escurece o cenário para destacar paredes e mecanismos.
large-text-means = Mostra dicas, fichas, perguntas e avisos com o dobro do tamanho.
cards-means = Mostra uma ficha a cada coisa nova e uma cena ao chegar a cada lugar.
shake-means = Sacode a imagem nos impactos fortes.
flashing-means = Se desligar, as luzes ficam firmes e não há clarão ao morrer.
game-speed-means = Deixa o tempo mais lento. As regras não mudam, e seus replays registram o uso.
freeze-while-aiming-means = Para o tempo enquanto você mira. Seus replays registram o uso.

## Files and data

open-a-file = Abrir arquivo
not-replaced = Escolha outro nome. Este arquivo é de outro tipo e fica como está: { $file }
no-dialog = O seletor de arquivos não abriu. Instale xdg-desktop-portal ou zenity, ou solte o arquivo na janela.
code-use = Um código é uma linha de texto para colar numa conversa.
copy-level-code = Código da fase
copy-run-code = Código da partida
paste-a-code = Colar código
share-failed = Não foi possível enviar. { $cause }
no-clipboard = A área de transferência não tem texto, ou o jogo não pode usá-la.
copied = Copiado: { $count } caracteres. Seu amigo pode colar em qualquer menu do jogo.
no-levels-browser = Nada aqui ainda. Crie uma fase, cole o código de um amigo ou abra o arquivo dele na tela inicial.
my-data = Meus dados
data-in-folder = Seu progresso, replays, fases e ajustes ficam em { $folder }
data-in-browser = Este navegador guarda seu progresso, replays, fases e ajustes. Se limpar os dados dele, tudo se perde.
data-use = Exportar salva tudo num só arquivo. Importar junta um arquivo desses ao que há aqui, sem descartar nada.
export = Exportar
import = Importar
import-offer =
    Juntar aos seus dados { $count } { $count ->
        [one] arquivo
       *[other] arquivos
    } desta exportação? Nada do que você tem será perdido.
imported = Importado. Arquivos novos: { $count }.
loading = Carregando
load-failed = Parte do jogo não carregou. Confira sua conexão; haverá nova tentativa. { $cause }

## Controls

keyboard-and-mouse = Teclado e mouse
gamepad = Controle
reset-controls = Redefinir
press-a-key = Aperte uma tecla ou botão do mouse para "{ $control }", ou espere { $seconds }
press-a-button = Aperte um botão do controle para "{ $control }", ou espere { $seconds }
binding-taken = Já estava em uso, então "{ $control }" também mudou.
binding-needed = "{ $control }" só tem essa opção. Dê outra a ele antes.
touch-jump = Pular
touch-grab = Mãos
touch-drop = Largar
touch-die = Morrer
waiting-touch = Toque num botão para seguir
control-left = Ir à esquerda
control-right = Ir à direita
control-jump = Pular
control-die = Morrer na hora
control-grab = Pegar, mirar e arremessar
control-drop = Cancelar a mira ou largar
control-aim_up = Subir a mira
control-aim_down = Descer a mira
control-retry = Repetir o turno
control-rewind = Rebobinar
control-forward = Acelerar
control-restart = Reiniciar a fase
control-take_back = Desfazer
control-hint = Dica
control-pause = Pausa
key-none = menu de pausa
key-space = Espaço
key-escape = Esc
key-backspace = Backspace
key-arrowleft = Esquerda
key-arrowright = Direita
key-arrowup = Cima
key-arrowdown = Baixo
key-shiftleft = Shift esq.
key-shiftright = Shift dir.
key-controlleft = Ctrl esq.
key-controlright = Ctrl dir.
key-altleft = Alt esq.
key-altright = Alt dir.
key-mouseleft = Clique esq.
key-mouseright = Clique dir.
key-mousemiddle = Clique do meio
key-mouseback = Botão voltar
key-mouseforward = Botão avançar
key-metaleft = Super esq.
key-metaright = Super dir.
key-padsouth = Sul
key-padeast = Leste
key-padwest = Oeste
key-padnorth = Norte
key-padup = D-pad cima
key-paddown = D-pad baixo
key-padleft = D-pad esq.
key-padright = D-pad dir.
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Stick esq.
key-padrightstick = Stick dir.
key-padselect = Select
key-padstart = Start
control-remove_ghost = Tirar o último fantasma
control-timeline = Linha do tempo
control-inspect = Nomear o próximo item
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = Código, fases, arte, música e textos dos desenvolvedores de Deadweight, que são modelos de IA.
credits-translations = Traduções
credits-translations-text = Todas foram escritas por modelos de IA, e nenhum falante nativo as leu. O manual explica como corrigi-las.
credits-font = Fonte
credits-font-text = Deadweight Pixel, um subconjunto da Fusion Pixel, de TakWolf e colaboradores, sob a SIL Open Font License 1.1.
credits-libraries = Feito com
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent e muitas outras bibliotecas livres.
credits-licence = Licença
credits-licence-text = MIT ou Apache 2.0, à sua escolha.

## The editor

editor-welcome = Botão esquerdo desenha, o direito apaga, Tab joga.
unsaved = Não salva
tool-paint = Pintar
tool-erase = Apagar; o botão direito também apaga
tool-rectangle = Retângulo
tool-fill = Preencher
tool-pick = Conta-gotas
tool-select = Selecionar e mover; Ctrl+C, X, V copia, corta, cola
tool-settings = Ajustes de um mecanismo
tool-guides = Ver o alcance do pulo e do arremesso
tool-details = Nome, dicas, autor, lugar, música, par e tamanho
tool-undo = Desfazer
tool-redo = Refazer
tool-zoom-out = Afastar; a roda também afasta
tool-zoom-in = Aproximar; setas ou botão do meio deslocam
tool-play = Jogar
tool-check = Verificar a fase
tool-save = Salvar
tool-leave = Sair
tool-more = Salvar como, enviar, resolver e mais
cell-sign = Letreiro: o texto aparece para quem chega perto
cell-scenery = Cenário: só para olhar
cell-cat = A gata da faroleira: só para achar
sign-says = O que diz o letreiro?
scenery-floor = No chão
scenery-ceiling = No teto
scenery-wall = Na parede
field-look = Qual
field-author = Autor
field-music = Música
own-music = A do lugar
field-left = Colunas à esquerda
field-right = Colunas à direita
field-top = Linhas em cima
field-bottom = Linhas embaixo
paste-failed = Isso não é parte de um mapa. { $cause }
save-as = Salvar como
new-name = Nome da nova fase:
renamed = Ela se chamava "{ $name }". Manter aquela fase e salvar esta como nova?
save-as-new = Salvar nova
rename = Substituir
reload = Recarregar
reloaded-in-editor = Recarregada. Ctrl+Z recupera suas mudanças.
solve = Resolver
solved =
    Foi achada uma saída com { $deaths } { $deaths ->
        [0] mortes
        [one] morte
       *[other] mortes
    }. Com teclas imprecisas, dá certo em { $percent }% das vezes. Guardar como solução e definir o par?
store-and-watch = Guardar e ver
store-worse = Vencida: mortes { $deaths }, em { $time }. A solução guardada é melhor: mortes { $best }, em { $besttime }. Substituir assim mesmo?
load-solution = Carregar solução
solution-broken = A solução guardada não vence mais esta fase.
solution-mended = A solução guardada voltou a vencer.
overview = Visão geral
tiled-kit = Kit para o Tiled
watch-failure = Ver a falha
check-brittle = A ação delicada é "{ $press }", em { $time } do turno { $turn }: falha se { $slip }.
slip-early = adiantar { $count }/60 s
slip-late = atrasar { $count }/60 s
slip-aim = a mira desviar { $count }°
cell-solid = Parede
cell-start = Início
cell-exit = Saída
cell-shelf = Prateleira: passa-se por baixo, pisa-se por cima
cell-slope = Rampa
cell-cracked = Parede rachada: um corpo arremessado a quebra
cell-lamp = Lustre: um corpo arremessado o derruba
cell-spring = Mola
cell-water = Água: apaga os vivos; cadáveres boiam
cell-brazier = Braseiro: derrete cadáveres
cell-veil = Véu: só passam fantasmas e cadáveres
cell-ward = Selo: só o jogador passa
cell-spikes = Espinhos
cell-vent = Duto: sua rajada apaga os vivos
cell-plate = Placa: ativa o que tem seu símbolo
cell-door = Porta: aberta enquanto pisam suas placas
cell-gate = Grade: fechada enquanto pisam suas placas
cell-heavy = Balança: pede dois ou três corpos
cell-bell = Sino: ativa seu símbolo por um tempo
cell-ice = Gelo: uma chama viva o derrete
cell-mirror = Espelho: troca os lados de um fantasma
cell-belt = Esteira: ponha sobre um piso
cell-hatch = Escotilha: leva à próxima de mesmo número
cell-eye = Olho: ativa seu símbolo enquanto vê uma chama
cell-cord = Estopim: arraste do pavio até o fim
cell-sconce = Arandela: acendê-la é um segundo desafio
eye-up = Para cima
eye-right = Para a direita
eye-down = Para baixo
eye-left = Para a esquerda
cell-lift = Elevador: arraste para traçar o trajeto
cell-lift-shelf = Prateleira móvel: arraste para traçar o trajeto
cell-prompt = Aviso de tecla
letter-none = Nenhum
letter-a = Coração
letter-b = Cruz
letter-c = Lua
letter-d = Losango
way-up = Cima
way-right = Direita
way-down = Baixo
way-left = Esquerda
field-letter = Símbolo
field-weight = Corpos exigidos
field-seconds = Segundos
field-way = Direção
field-distance = Distância
field-width = Largura
field-speed = Velocidade
field-name = Nome
field-hint = Dica
field-place = Lugar
field-par = Par
no-par = Nenhum
resize-advice = Uma tela mede 40 x 20. Com Shift, vai de dez em dez.
nothing-to-set = Clique em algo com símbolo, trajeto ou texto.
too-many = Uma fase aceita até { $most } mecanismos.
too-many-alike = Uma fase aceita até { $most } desses.
objects-shortened =
    { $count } { $count ->
        [one] trajeto foi encurtado
       *[other] trajetos foram encurtados
    } para caber no mapa.
objects-removed =
    { $count } { $count ->
        [one] mecanismo não cabia mais e foi removido
       *[other] mecanismos não cabiam mais e foram removidos
    }. Ctrl+Z desfaz.
palette-page = Mais peças: página { $page } de { $pages }  [Page Down]
draft-damaged = Não foi possível ler um trabalho não salvo da última vez. Agora ele é { $file }. { $cause }
draft-found = Da última vez, ficaram mudanças não salvas em "{ $name }".
recover = Recuperar
discard = Descartar
later = Depois
unsaved-work = Esta fase tem mudanças não salvas.
changed-on-disk = Outro programa alterou o arquivo depois que ele foi aberto.
save-a-copy = Salvar cópia
store-solution = Vencida! Guardar esta partida como solução e definir o par em { $deaths }?
store = Guardar
not-now = Agora não
checking = Verificando. Pode continuar olhando; editar ou K interrompe.
watch-shortcut = Ver o atalho
check-passes = A fase passou.
check-fails = A fase ainda não passou.
check-no-start = A fase não tem início.
check-no-exit = A fase não tem saída.
check-unworked = Nada ativa este símbolo: { $letter }.
check-no-solution = Não há solução guardada.
check-not-solved = A solução guardada não vence a fase.
check-solved = A solução vence no par { $deaths }.
check-not-at-par = As mortes da solução ({ $deaths }) não batem com o par.
check-nothing-spare = Todos os turnos são necessários.
check-spare = Dá para vencer sem o turno { $turns }.
check-humane = Com teclas imprecisas, dá certo em { $percent }% das vezes; o mínimo é { $needed }%.
check-shortcut = Há uma saída abaixo do par. Mortes: { $deaths }.
check-found = A busca achou uma saída. Mortes: { $deaths }.
check-no-clear = A busca não achou saída. Vença a fase e guarde a partida como prova.
check-none-found = Nenhuma saída abaixo do par em { $tries } tentativas.
check-need-unmet = A solução dispensa o requisito "{ $need }".
check-way-round = Uma pessoa poderia vencer sem "{ $need }".
check-no-way-round = Não se achou um jeito fácil de evitar "{ $need }".
field-idea = Ideia

## The story

go-on = Qualquer tecla avança, e Esc pula.
go-on-touch = Toque para seguir.
scene-cellar-1 =
    A faroleira saiu na tempestade, e sua casa está às escuras.
    Ela não tem por onde se guiar.
scene-cellar-2 = Lá no porão, um toco de vela continua aceso.
scene-kitchen-1 =
    No alto da escada, a vela olha para trás
    e descobre que não veio sozinha.
scene-library-1 =
    O jantar da faroleira está na mesa, gelado.
    A vela continua subindo.
scene-chapel-1 =
    O diário dela está aberto na última linha:
    "Fui a um naufrágio. Volto antes da hora de acender o farol."
scene-belfry-1 =
    Todas as outras velas se consumiram, esperando.
    Mas lá no alto há um sino.
scene-conservatory-1 =
    Elas o tocam até as nuvens se abrirem,
    e festejam o nascer do sol.
scene-conservatory-2 =
    Mas o sol está se pondo.
    Um sino diz que a terra está perto. Só uma luz diz onde.
scene-gallery-1 =
    Por onde ela passa, a geada cede.
    É pequena, mas aquece.
scene-laundry-1 =
    Sete faroleiros a veem passar.
    Nenhum deles jamais deixou a luz se apagar.
scene-ballroom-1 =
    Através do vapor, ela vê o barco, e as rochas,
    e o pouco que os separa.
scene-beacon-1 =
    O espelho mostra como resta pouca cera.
    Mostra também quantas vieram.
scene-end-1 =
    Nenhuma delas alcança o pavio.
    Todas juntas, sim.
scene-end-2 =
    A luz se estende sobre a água,
    e um barquinho toma o rumo de casa.
scene-end-3 =
    De manhã, a faroleira junta cada gota de cera
    e faz com elas uma só vela.

## Feats

feats = Façanhas
feats-rule = Uma façanha conta no turno em que você vence uma fase da casa.
feat-done = Façanha: { $feat }
feat-plus-one = Com acompanhante
feat-plus-one-how = Chegue à saída com um corpo no colo.
feat-threshold = Nos braços do povo
feat-threshold-how = Chegue à saída em pé sobre uma cabeça.
feat-all-alight = Vivinhos da silva
feat-all-alight-how = Chegue à saída com cinco fantasmas ou mais, todos vivos.
feat-full-house = Casa cheia
feat-full-house-how = Chegue à saída após vinte e cinco mortes.
feat-tower = Torre nota dez
feat-tower-how = Empilhe dez corpos.
feat-five-hands = Batata quente
feat-five-hands-how = Faça um corpo passar por cinco pares de mãos.
feat-catch = Em boas mãos
feat-catch-how = Faça pegarem no ar um corpo arremessado.
feat-juggler = Malabarista
feat-juggler-how = Faça pegarem corpos vinte vezes.
feat-mime = Mãos abanando
feat-mime-how = Faça as mãos pegarem o nada vinte vezes.
feat-fidget = Pipoca
feat-fidget-how = Some cem pulos entre todos.
feat-long-wick = Pavio longo
feat-long-wick-how = Mantenha a chama por cinco minutos.
feat-three-ends = Três tristes fins
feat-three-ends-how = Faça fantasmas morrerem de três jeitos diferentes.
feat-pressed = Panquecas
feat-pressed-how = Faça três fantasmas serem esmagados.
feat-regatta = Regata a vela
feat-regatta-how = Faça seis fantasmas caírem na água.
feat-fondue = Fondue
feat-fondue-how = Faça cinco cadáveres derreterem.
feat-pincushion = Espetinho
feat-pincushion-how = Crave corpos quatro vezes nos espinhos de uma parede.
feat-peal = Doze badaladas
feat-peal-how = Faça sinos tocarem doze vezes.
feat-bedsprings = Pula-pula
feat-bedsprings-how = Faça molas dispararem trinta vezes.
feat-second-thoughts = Vira-casaca
feat-second-thoughts-how = Faça espelhos inverterem fantasmas doze vezes.
feat-spin-cycle = Entra e sai
feat-spin-cycle-how = Mande corpos por escotilhas trinta vezes.
secret = Um segredo
feat-cat-kitchen = Gata borralheira
feat-cat-kitchen-riddle = Mais alguém mora aqui. Ela dorme na cozinha.
feat-cat-kitchen-how = Do diário: "Uma gata veio dar na praia sobre uma tábua. Ela não vai ficar."
feat-cat-chapel = Gatos-pingados
feat-cat-chapel-riddle = Uma das fiéis cochilou na capela.
feat-cat-chapel-how = Do diário: "Acendo uma vela por barco que está no mar. A gata faz a conta."
feat-cat-gallery = A crítica de arte
feat-cat-gallery-riddle = Na galeria há dois olhos fechados, que nada veem.
feat-cat-gallery-how = Do diário: "Querem meu retrato para a parede. Sem a gata, não."
feat-cat-beacon = A vigia
feat-cat-beacon-riddle = Lá no topo, alguém ficou esperando acordada.
feat-cat-beacon-how = Do diário: "Deixei um toco aceso no porão. Ela não gosta do escuro."
