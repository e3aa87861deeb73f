# Сообщения об ошибках. Текст в обратных кавычках - синтаксис файлов, он не переводится.

## Any file

mistake-not-text = это не текст в UTF-8; сохрани файл в UTF-8
mistake-unreadable = не читается: { $cause }
mistake-file-size = файл не может быть больше 16 МиБ
mistake-tokens = ключей, значений, символов разметки и комментариев в файле может быть не больше { $most }
mistake-twice = `{ $key }` указано дважды
mistake-missing = нет поля `{ $key }`
mistake-unknown-key = неизвестное поле `{ $key }`, есть такие: { $known }
mistake-too-long = символов в `{ $key }` может быть не больше { $most }
mistake-pasted = вставленный текст - не код и не уровень
advice-backslash = внутри " или """ обратная косая черта экранирует, поэтому текст с `\` заключи в '''
advice-ascii = здесь нужен обычный символ ASCII, а не { $mark }
piece-full-width = широкий { $mark }

## A level

mistake-no-start = на карте нет старта `@`
mistake-second-start = второй старт `@` в столбце { $column }
mistake-empty-map = карта пуста
mistake-map-size = карта не может быть больше { $width } x { $height } клеток
mistake-cell = неизвестная клетка { $symbol } в столбце { $column }
mistake-row = клеток в этой строке { $cells }, а в первой { $first }
mistake-spaced = каждый второй столбец - пробел; пиши клетки слитно
advice-empty-cell = пустая клетка - это `.`
advice-row-ends = по краям строки пустая клетка пишется как `.`
mistake-par = `par` не может быть больше { $most }
mistake-place = неизвестное место `{ $name }`; есть такие: { $known }
mistake-need = неизвестное условие `{ $need }`; пиши `letter a` или слово из списка, можно после `player`, `ghost` или `corpse`: { $known }
mistake-too-many = превышен предел для уровня ({ $most }): { $things }
piece-mechanisms = механизмы и предметы
mistake-kind = неизвестный вид { $kind }, есть такие: { $known }
mistake-text = `text` пишется в кавычках, символов в нём не больше { $most }
mistake-value = `{ $key }` - это { $expected }, а не { $written }
piece-cell = [столбец, строка]
piece-range = число от { $least } до { $most }
piece-flag = true или false
piece-one-of = одно из { $known }
mistake-outside = { $cell } вне карты, которая идёт от [0, 0] до { $last }
mistake-no-base = в { $cell } нет { $base }, чтобы сделать { $kind }; клетки считаются с 0
mistake-path = { $kind } должен вести в другую клетку своей строки или столбца
mistake-on-start = сплошной { $kind } не может начинаться на старте

## A level's solution

mistake-script-empty = сценарий пуст; каждый ход начинается строкой `turn`
mistake-script-start = сценарий должен начинаться строкой `turn`
mistake-after-end = после `end` ничего быть не может: это только для последнего хода
mistake-after-die = это стоит после `die` и никогда не выполнится; не пропущена ли строка `turn`?
mistake-order = такт { $tick } стоит после такта { $last }; не пропущена ли строка `turn`?
mistake-no-action = после такта нужно действие
mistake-action = неизвестное действие `{ $word }`; есть такие: { $known }
mistake-extra-word = лишнее `{ $word }`; комментарий начинается с #
mistake-number = { $what } - целое число от { $least } до { $most }, а не `{ $word }`
piece-tick = такт
piece-angle = угол
piece-power = сила
mistake-no-angle = броску нужен угол
mistake-turns = ходов в забеге может быть не больше { $most }
mistake-alive = ход { $turn } не кончился после последней строки (прошло тактов: { $ticks }); закончи его словом `die`

## A Tiled map

mistake-tile = тайл { $tile } из `{ $tileset }`: его `cell` равно `{ $symbol }`, а такой клетки нет
mistake-tiled-needs = нужен `{ $file }`: { $cause }
advice-embed = положи его рядом с картой или встрой в неё
mistake-tiled-open = Tiled этого не откроет: { $cause }
mistake-orientation = тип карты - { $kind }, а уровню нужен orthogonal
mistake-tiled-limit = предел для карты Tiled: { $limit }
mistake-tiles = тайлы слоя повреждены: { $cause }
mistake-xml = это не XML: { $cause }
mistake-cut-short = файл обрывается внутри { $element }

## The settings

mistake-language = неизвестный язык `{ $name }`; есть такие: { $known }
mistake-range = нужно число от { $least } до { $most }, а не { $number }
mistake-name = символов в имени может быть не больше { $most }
mistake-source = неизвестная клавиша или кнопка `{ $name }`; примеры имён: KeyA, Y, Space, MouseLeft, PadSouth
mistake-sources = у действия может быть клавиш не больше { $keys }, а кнопок геймпада не больше { $buttons }
mistake-both = { $key } назначено и на `{ $one }`, и на `{ $other }`
advice-mend = настройки сохранятся, когда это будет исправлено
advice-clash = настройки расходятся с правкой в файле и не сохранены

## From the libraries that read TOML

toml-expected = { $mistake }, ожидается { $wanted }
toml-type = неверный тип: { $found }, ожидается { $wanted }
toml-value = неверное значение: { $found }, ожидается { $wanted }
toml-variant = неизвестный вариант `{ $name }`, есть такие: { $known }
toml-a-string = строка
toml-a-boolean = логическое значение
toml-a-sequence = массив
toml-a-map = таблица
toml-a-number = целое число в допустимых пределах
toml-string = строка { $value }
toml-integer = целое число { $value }
toml-float = дробное число { $value }
toml-boolean = логическое значение { $value }
toml-sequence = массив
toml-map = таблица
toml-literal = литеральная строка
toml-newline = перевод строки или `#`
toml-duplicate = ключ повторяется
toml-unquoted = строки пишутся в кавычках
toml-opening-quote = нет открывающей кавычки
toml-basic = ошибка в обычной строке
toml-literal-string = ошибка в литеральной строке
toml-long-basic = ошибка в многострочном тексте
toml-long-literal = ошибка в многострочном литеральном тексте
toml-escape = нет экранируемого символа
toml-no-value = ключ без значения
toml-missing-value = нет значения
toml-value-for-key = у ключа нет значения
toml-stray = лишний ключ или значение
toml-key = недопустимый ключ без кавычек
toml-empty-key = ключ без кавычек не может быть пустым
toml-array = массив не закрыт
toml-table = таблица не закрыта
toml-inline-table = встроенная таблица не закрыта
toml-array-comma = нет запятой между элементами массива
toml-table-comma = нет запятой между парами ключ-значение
toml-extra-comma = лишняя запятая в массиве
toml-assignment = нет знака равенства между ключом и значением
toml-extra-equals = лишний `=`
toml-leading-zero = лишний ноль в начале числа
