# As mensagens de erro. O que está entre crases é sintaxe de arquivo e não se traduz.

## Any file

mistake-not-text = isto não é texto UTF-8; salve o arquivo como UTF-8
mistake-unreadable = não pode ser lido: { $cause }
mistake-file-size = um arquivo tem no máximo 16 MiB
mistake-tokens = um arquivo tem no máximo { $most } chaves, valores, sinais e comentários
mistake-twice = `{ $key }` aparece duas vezes
mistake-missing = falta o campo `{ $key }`
mistake-unknown-key = campo desconhecido `{ $key }`; esperava-se um destes: { $known }
mistake-too-long = `{ $key }` tem no máximo { $most } caracteres
mistake-pasted = o que foi colado não é um código nem uma fase
advice-backslash = entre " ou """ a barra invertida inicia um escape, então ponha o texto com `\` entre '''
advice-ascii = digite o sinal ASCII comum onde está { $mark }
piece-full-width = o { $mark } de largura total

## A level

mistake-no-start = o mapa não tem início `@`
mistake-second-start = um segundo início `@` na coluna { $column }
mistake-empty-map = o mapa está vazio
mistake-map-size = um mapa tem no máximo { $width } x { $height } células
mistake-cell = célula desconhecida { $symbol } na coluna { $column }
mistake-row = esta linha tem { $cells } células, mas a primeira tem { $first }
mistake-spaced = uma a cada duas colunas é um espaço; escreva as células sem nada entre elas
advice-empty-cell = uma célula vazia é `.`
advice-row-ends = nas pontas, uma célula vazia deve ser `.`
mistake-par = `par` é no máximo { $most }
mistake-place = lugar desconhecido `{ $name }`; os lugares são: { $known }
mistake-need = requisito desconhecido `{ $need }`; é `letter a`, ou então `player`, `ghost` ou `corpse` (opcional) e depois um destes: { $known }
mistake-too-many = uma fase tem no máximo { $most } { $things }
piece-mechanisms = mecanismos e objetos
mistake-kind = tipo desconhecido { $kind }; esperava-se um destes: { $known }
mistake-text = `text` tem no máximo { $most } caracteres, entre aspas
mistake-value = `{ $key }` deve ser { $expected }, não { $written }
piece-cell = [coluna, linha]
piece-range = de { $least } a { $most }
piece-flag = true ou false
piece-one-of = um destes: { $known }
mistake-outside = { $cell } está fora do mapa, que vai de [0, 0] a { $last }
mistake-no-base = não há { $base } em { $cell } para fazer { $kind }; as células contam a partir de 0
mistake-path = um { $kind } vai a outra célula da mesma linha ou coluna
mistake-on-start = um { $kind } sólido não pode começar sobre o início

## A level's solution

mistake-script-empty = o roteiro está vazio; cada turno começa com uma linha `turn`
mistake-script-start = o roteiro deve começar com uma linha `turn`
mistake-after-end = nada pode vir após `end`, que é só para o último turno
mistake-after-die = isto vem após o `die` do turno, então nunca seria jogado; falta uma linha `turn`?
mistake-order = o tique { $tick } vem depois do tique { $last }; falta uma linha `turn`?
mistake-no-action = um tique precisa de uma ação depois dele
mistake-action = ação desconhecida `{ $word }`; as ações são: { $known }
mistake-extra-word = não se esperava `{ $word }`; um comentário começa com #
mistake-number = { $what } é um número inteiro de { $least } a { $most }, não `{ $word }`
piece-tick = um tique
piece-angle = um ângulo
piece-power = a força
mistake-no-angle = um arremesso precisa de um ângulo
mistake-turns = uma partida tem no máximo { $most } turnos
mistake-alive = o turno { $turn } segue vivo { $ticks } tiques após sua última linha; encerre-o com `die`

## A Tiled map

mistake-tile = tile { $tile } de `{ $tileset }`: seu `cell` é `{ $symbol }`, que não é uma célula
mistake-tiled-needs = precisa de `{ $file }`: { $cause }
advice-embed = ponha-o ao lado do mapa ou incorpore-o
mistake-tiled-open = o Tiled não abriria isto: { $cause }
mistake-orientation = o mapa é { $kind }, e uma fase é ortogonal
mistake-tiled-limit = um mapa do Tiled tem no máximo { $limit }
mistake-tiles = os tiles de uma camada estão danificados: { $cause }
mistake-xml = isto não é XML: { $cause }
mistake-cut-short = o arquivo está cortado dentro de { $element }

## The settings

mistake-language = idioma desconhecido `{ $name }`; os idiomas são: { $known }
mistake-range = esperava-se um número de { $least } a { $most }, não { $number }
mistake-name = um nome tem no máximo { $most } caracteres
mistake-source = tecla ou botão desconhecido `{ $name }`; os nomes são como KeyA, Y, Space, MouseLeft e PadSouth
mistake-sources = um comando tem no máximo { $keys } teclas e { $buttons } botões do controle
mistake-both = { $key } serve tanto a `{ $one }` quanto a `{ $other }`
advice-mend = as opções serão salvas quando isso for corrigido
advice-clash = as opções conflitam com uma edição do arquivo e não foram salvas

## From the libraries that read TOML

toml-expected = { $mistake }; esperava-se { $wanted }
toml-type = tipo inválido: { $found }; esperava-se { $wanted }
toml-value = valor inválido: { $found }; esperava-se { $wanted }
toml-variant = variante desconhecida `{ $name }`; esperava-se uma destas: { $known }
toml-a-string = um texto
toml-a-boolean = um booleano
toml-a-sequence = uma lista
toml-a-map = uma tabela
toml-a-number = um inteiro dentro do intervalo
toml-string = texto { $value }
toml-integer = inteiro { $value }
toml-float = decimal { $value }
toml-boolean = booleano { $value }
toml-sequence = lista
toml-map = tabela
toml-literal = texto literal
toml-newline = quebra de linha, `#`
toml-duplicate = chave repetida
toml-unquoted = textos devem vir entre aspas
toml-opening-quote = faltam as aspas de abertura
toml-basic = texto básico inválido
toml-literal-string = texto literal inválido
toml-long-basic = texto básico multilinha inválido
toml-long-literal = texto literal multilinha inválido
toml-escape = falta o valor do escape
toml-no-value = chave sem valor
toml-missing-value = falta um valor
toml-value-for-key = falta o valor da chave
toml-stray = chave ou valor inesperado
toml-key = chave sem aspas inválida
toml-empty-key = uma chave sem aspas não pode ser vazia
toml-array = lista não fechada
toml-table = tabela não fechada
toml-inline-table = tabela em linha não fechada
toml-array-comma = falta uma vírgula entre itens da lista
toml-table-comma = falta uma vírgula entre pares de chave e valor
toml-extra-comma = vírgula a mais na lista
toml-assignment = falta a atribuição entre chave e valor
toml-extra-equals = `=` a mais
toml-leading-zero = zero à esquerda inesperado
