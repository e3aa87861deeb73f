# The wordings of errors, just as the game and its libraries make them. The window knows an error by its
# line here, and says the same id in the player's language. Changing a line here changes no error.

## Any file

mistake-not-text = this is not UTF-8 text; save the file as UTF-8
mistake-unreadable = cannot be read: { $cause }
mistake-file-size = a file is at most 16 MiB
mistake-tokens = a file has at most { $most } keys, values, marks and comments
mistake-twice = `{ $key }` is given twice
mistake-missing = missing field `{ $key }`
mistake-unknown-key = unknown field `{ $key }`, expected one of { $known }
mistake-too-long = `{ $key }` is at most { $most } letters
mistake-pasted = what was pasted is neither a code nor a level
advice-backslash = between " or """ a backslash starts an escape, so put text with a `\` between ''' instead
advice-ascii = type the plain ASCII mark in place of { $mark }
piece-full-width = the full-width { $mark }

## A level

mistake-no-start = the map has no start `@`
mistake-second-start = a second start `@` in column { $column }
mistake-empty-map = the map is empty
mistake-map-size = a map is at most { $width } x { $height } cells
mistake-cell = unknown cell { $symbol } in column { $column }
mistake-row = this row has { $cells } cells, but the first has { $first }
mistake-spaced = every second column is a space; write the cells with nothing between them
advice-empty-cell = an empty cell is `.`
advice-row-ends = at either end, an empty cell must be `.`
mistake-par = `par` is at most { $most }
mistake-place = unknown place `{ $name }`; the places are: { $known }
mistake-need = unknown need `{ $need }`; it is `letter a`, or perhaps `player`, `ghost` or `corpse` and then one of: { $known }
mistake-too-many = a level has at most { $most } { $things }
piece-mechanisms = mechanisms and objects
mistake-kind = unknown kind { $kind }, expected one of { $known }
mistake-text = `text` is at most { $most } letters, in quotes
mistake-value = `{ $key }` is { $expected }, not { $written }
piece-cell = [column, row]
piece-range = from { $least } to { $most }
piece-flag = true or false
piece-one-of = one of { $known }
mistake-outside = { $cell } is outside the map, which runs from [0, 0] to { $last }
mistake-no-base = there is no { $base } at { $cell } to make { $kind }; cells count from 0
mistake-path = a { $kind } goes to another cell in its own row or column
mistake-on-start = a solid { $kind } cannot begin on the start

## A level's solution

mistake-script-empty = the script is empty; each turn starts with a `turn` line
mistake-script-start = the script must start with a `turn` line
mistake-after-end = nothing may follow `end`, which is for the last turn only
mistake-after-die = this comes after the turn's `die`, so it would never be played; is a `turn` line missing?
mistake-order = tick { $tick } comes after tick { $last }; is a `turn` line missing?
mistake-no-action = a tick needs an action after it
mistake-action = unknown action `{ $word }`; the actions are: { $known }
mistake-extra-word = unexpected `{ $word }`; a comment starts with #
mistake-number = { $what } is a whole number from { $least } to { $most }, not `{ $word }`
piece-tick = a tick
piece-angle = an angle
piece-power = power
mistake-no-angle = a throw needs an angle
mistake-turns = a run has at most { $most } turns
mistake-alive = turn { $turn } is still alive { $ticks } ticks after its last line; end it with `die`

## A Tiled map

mistake-tile = tile { $tile } of `{ $tileset }`: its `cell` is `{ $symbol }`, which is no cell
mistake-tiled-needs = it needs `{ $file }`: { $cause }
advice-embed = put that beside the map, or embed it
mistake-tiled-open = Tiled would not open this: { $cause }
mistake-orientation = the map is { $kind }, and a level is orthogonal
mistake-tiled-limit = a Tiled map has at most { $limit }
mistake-tiles = a layer's tiles are damaged: { $cause }
mistake-xml = this is not XML: { $cause }
mistake-cut-short = the file is cut short inside its { $element }

## The settings

mistake-language = unknown language `{ $name }`; the languages are: { $known }
mistake-range = expected a number from { $least } to { $most }, not { $number }
mistake-name = a name is at most { $most } letters
mistake-source = unknown key or button `{ $name }`; names are like KeyA, Y, Space, MouseLeft and PadSouth
mistake-sources = a control has at most { $keys } keys and { $buttons } gamepad buttons
mistake-both = { $key } is given to both `{ $one }` and `{ $other }`
advice-mend = the options are saved once that is mended
advice-clash = the options clash with an edit of the file, and are not saved

## From the libraries that read TOML

toml-expected = { $mistake }, expected { $wanted }
toml-type = invalid type: { $found }, expected { $wanted }
toml-value = invalid value: { $found }, expected { $wanted }
toml-variant = unknown variant `{ $name }`, expected one of { $known }
toml-a-string = a string
toml-a-boolean = a boolean
toml-a-sequence = a sequence
toml-a-map = a map
toml-a-number = a whole number in range
toml-string = string { $value }
toml-integer = integer { $value }
toml-float = floating point { $value }
toml-boolean = boolean { $value }
toml-sequence = sequence
toml-map = map
toml-literal = literal string
toml-newline = newline, `#`
toml-duplicate = duplicate key
toml-unquoted = string values must be quoted
toml-opening-quote = missing opening quote
toml-basic = invalid basic string
toml-literal-string = invalid literal string
toml-long-basic = invalid multi-line basic string
toml-long-literal = invalid multi-line literal string
toml-escape = missing escaped value
toml-no-value = key with no value
toml-missing-value = missing value
toml-value-for-key = missing value for key
toml-stray = unexpected key or value
toml-key = invalid unquoted key
toml-empty-key = unquoted keys cannot be empty
toml-array = unclosed array
toml-table = unclosed table
toml-inline-table = unclosed inline table
toml-array-comma = missing comma between array elements
toml-table-comma = missing comma between key-value pairs
toml-extra-comma = extra comma in array
toml-assignment = missing assignment between key-value pairs
toml-extra-equals = extra `=`
toml-leading-zero = unexpected leading zero
