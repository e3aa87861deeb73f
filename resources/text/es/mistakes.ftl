# Los mensajes de error. Lo que va entre acentos graves es sintaxis de archivo y no se traduce.

## Any file

mistake-not-text = esto no es texto UTF-8; guarda el archivo como UTF-8
mistake-unreadable = no se puede leer: { $cause }
mistake-file-size = un archivo ocupa como máximo 16 MiB
mistake-tokens = un archivo admite hasta { $most } claves, valores, signos y comentarios
mistake-twice = `{ $key }` aparece dos veces
mistake-missing = falta el campo `{ $key }`
mistake-unknown-key = campo desconocido `{ $key }`; se esperaba uno de estos: { $known }
mistake-too-long = `{ $key }` admite hasta { $most } caracteres
mistake-pasted = lo que se pegó no es un código ni un nivel
advice-backslash = entre " o """ la barra invertida inicia un escape, así que pon el texto con `\` entre '''
advice-ascii = escribe el signo ASCII normal donde está { $mark }
piece-full-width = el { $mark } de ancho completo

## A level

mistake-no-start = el mapa no tiene inicio `@`
mistake-second-start = un segundo inicio `@` en la columna { $column }
mistake-empty-map = el mapa está vacío
mistake-map-size = un mapa mide como máximo { $width } x { $height } celdas
mistake-cell = celda desconocida { $symbol } en la columna { $column }
mistake-row = esta fila tiene { $cells } celdas, pero la primera tiene { $first }
mistake-spaced = una de cada dos columnas es un espacio; escribe las celdas sin nada entre ellas
advice-empty-cell = una celda vacía es `.`
advice-row-ends = en los extremos, una celda vacía debe ser `.`
mistake-par = `par` es como máximo { $most }
mistake-place = lugar desconocido `{ $name }`; los lugares son: { $known }
mistake-need = requisito desconocido `{ $need }`; es `letter a`, o bien `player`, `ghost` o `corpse` (opcional) y luego uno de estos: { $known }
mistake-too-many = un nivel admite hasta { $most } { $things }
piece-mechanisms = mecanismos y objetos
mistake-kind = tipo desconocido { $kind }; se esperaba uno de estos: { $known }
mistake-text = `text` admite hasta { $most } caracteres, entre comillas
mistake-value = `{ $key }` debe ser { $expected }, no { $written }
piece-cell = [columna, fila]
piece-range = de { $least } a { $most }
piece-flag = true o false
piece-one-of = uno de estos: { $known }
mistake-outside = { $cell } está fuera del mapa, que va de [0, 0] a { $last }
mistake-no-base = no hay { $base } en { $cell } para hacer { $kind }; las celdas se cuentan desde 0
mistake-path = un { $kind } va a otra celda de su misma fila o columna
mistake-on-start = un { $kind } sólido no puede empezar sobre el inicio

## A level's solution

mistake-script-empty = el guion está vacío; cada turno empieza con una línea `turn`
mistake-script-start = el guion debe empezar con una línea `turn`
mistake-after-end = nada puede ir tras `end`, que es solo para el último turno
mistake-after-die = esto va tras el `die` del turno, así que nunca se jugaría; ¿falta una línea `turn`?
mistake-order = el tic { $tick } va después del tic { $last }; ¿falta una línea `turn`?
mistake-no-action = tras un tic debe ir una acción
mistake-action = acción desconocida `{ $word }`; las acciones son: { $known }
mistake-extra-word = no se esperaba `{ $word }`; un comentario empieza con #
mistake-number = { $what } es un número entero de { $least } a { $most }, no `{ $word }`
piece-tick = un tic
piece-angle = un ángulo
piece-power = la fuerza
mistake-no-angle = un lanzamiento necesita un ángulo
mistake-turns = una partida admite hasta { $most } turnos
mistake-alive = el turno { $turn } sigue vivo { $ticks } tics después de su última línea; termínalo con `die`

## A Tiled map

mistake-tile = patrón { $tile } de `{ $tileset }`: su `cell` es `{ $symbol }`, que no es una celda
mistake-tiled-needs = necesita `{ $file }`: { $cause }
advice-embed = ponlo junto al mapa o incrústalo
mistake-tiled-open = Tiled no abriría esto: { $cause }
mistake-orientation = el mapa es { $kind }, y un nivel es ortogonal
mistake-tiled-limit = un mapa de Tiled admite hasta { $limit }
mistake-tiles = los patrones de una capa están dañados: { $cause }
mistake-xml = esto no es XML: { $cause }
mistake-cut-short = el archivo se corta dentro de su { $element }

## The settings

mistake-language = idioma desconocido `{ $name }`; los idiomas son: { $known }
mistake-range = se esperaba un número de { $least } a { $most }, no { $number }
mistake-name = un nombre admite hasta { $most } caracteres
mistake-source = tecla o botón desconocido `{ $name }`; los nombres son como KeyA, Y, Space, MouseLeft y PadSouth
mistake-sources = un control admite hasta { $keys } teclas y { $buttons } botones del mando
mistake-both = { $key } se asigna tanto a `{ $one }` como a `{ $other }`
advice-mend = las opciones se guardarán cuando se corrija
advice-clash = las opciones chocan con un cambio en el archivo y no se guardan

## From the libraries that read TOML

toml-expected = { $mistake }; se esperaba { $wanted }
toml-type = tipo no válido: { $found }; se esperaba { $wanted }
toml-value = valor no válido: { $found }; se esperaba { $wanted }
toml-variant = variante desconocida `{ $name }`; se esperaba una de estas: { $known }
toml-a-string = una cadena
toml-a-boolean = un booleano
toml-a-sequence = una lista
toml-a-map = una tabla
toml-a-number = un entero dentro del rango
toml-string = cadena { $value }
toml-integer = entero { $value }
toml-float = decimal { $value }
toml-boolean = booleano { $value }
toml-sequence = lista
toml-map = tabla
toml-literal = cadena literal
toml-newline = salto de línea, `#`
toml-duplicate = clave repetida
toml-unquoted = las cadenas deben ir entre comillas
toml-opening-quote = faltan las comillas de apertura
toml-basic = cadena básica no válida
toml-literal-string = cadena literal no válida
toml-long-basic = cadena básica multilínea no válida
toml-long-literal = cadena literal multilínea no válida
toml-escape = falta el valor del escape
toml-no-value = clave sin valor
toml-missing-value = falta un valor
toml-value-for-key = falta el valor de la clave
toml-stray = clave o valor inesperado
toml-key = clave sin comillas no válida
toml-empty-key = una clave sin comillas no puede estar vacía
toml-array = lista sin cerrar
toml-table = tabla sin cerrar
toml-inline-table = tabla en línea sin cerrar
toml-array-comma = falta una coma entre elementos de la lista
toml-table-comma = falta una coma entre pares de clave y valor
toml-extra-comma = sobra una coma en la lista
toml-assignment = falta la asignación entre clave y valor
toml-extra-equals = sobra un `=`
toml-leading-zero = cero inicial inesperado
